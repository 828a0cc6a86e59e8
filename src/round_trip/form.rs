//! The forms that a module is written in, and what each of them keeps.

use std::fmt;

use crate::builtin::ModuleOp;
use crate::bytecode::{self, LATEST_VERSION, WriteOptions};
use crate::{Context, Print, PrintOptions, Result, WalkOrder};

/// The first version of the bytecode that has a place for the properties of an unregistered op.
const WITH_PROPERTIES: u64 = 5;

#[derive(Clone, Copy)]
pub(super) enum Form {
    Text { is_generic: bool, has_locations: bool },
    Bytecode { version: u64 },
}

impl Form {
    pub fn all() -> Vec<Self> {
        let mut forms = Vec::new();
        for has_locations in [false, true] {
            for is_generic in [false, true] {
                forms.push(Self::Text { is_generic, has_locations });
            }
        }
        forms.extend((0..=LATEST_VERSION).rev().map(|version| Self::Bytecode { version }));
        forms
    }

    pub fn is_custom(self) -> bool {
        matches!(self, Self::Text { is_generic: false, .. })
    }

    pub fn has_locations(self) -> bool {
        !matches!(self, Self::Text { has_locations: false, .. })
    }

    /// Whether the format has a place for all of `module`. If not, the writer refuses it, and so
    /// nothing is lost.
    pub fn can_hold(self, cx: &Context, module: ModuleOp) -> bool {
        let Self::Bytecode { version: ..WITH_PROPERTIES } = self else { return true };
        let mut unregistered = module.walk(cx, WalkOrder::Pre).filter(|op| op.spec(cx).is_none());
        unregistered.all(|op| op.properties(cx).iter().all(Option::is_none))
    }

    /// How a text form is printed, for a module that verifies.
    pub fn print_options(self) -> Option<PrintOptions> {
        let Self::Text { is_generic, has_locations } = self else { return None };
        Some(PrintOptions::new().generic(is_generic).locations(has_locations).assume_verified(true))
    }

    /// `module` must verify.
    pub fn write(self, cx: &Context, module: ModuleOp) -> Result<Vec<u8>> {
        if let Self::Bytecode { version } = self {
            let options = WriteOptions::new().version(version).assume_verified(true);
            return bytecode::write(cx, module, options);
        }
        let mut text = Vec::new();
        module.display_with(cx, self.print_options().unwrap_or_default()).write_to(&mut text)?;
        Ok(text)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text { is_generic, has_locations } => {
                f.write_str(if is_generic { "the generic form" } else { "the custom form" })?;
                f.write_str(if has_locations { " with locations" } else { "" })
            }
            Self::Bytecode { version } => write!(f, "bytecode of version {version}"),
        }
    }
}

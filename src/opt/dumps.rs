//! `--mlir-print-ir-before` and its kin.

use crate::passes::{Pass, PassEvent, PassRun};
use crate::{Context, Diagnostic, Print, PrintOptions, Result};

/// Around which passes the IR is shown.
#[derive(Default)]
pub(super) struct Dumps {
    pub before: Selection,
    pub after: Selection,
    pub after_failure: bool,
}

#[derive(Default)]
pub(super) struct Selection {
    pub all: bool,
    names: Vec<String>,
}

impl Selection {
    /// Adds the passes of a list such as `cse,inline`.
    pub fn add(&mut self, list: &str) {
        self.names.extend(list.split(',').map(|name| name.trim().to_owned()));
    }

    fn holds(&self, pass: &Pass) -> bool {
        self.all || self.names.iter().any(|name| name == pass.name())
    }
}

impl Dumps {
    /// Refuses a misspelt name, which would only show nothing.
    pub fn check_names(&self, known: &[Pass]) -> Result<()> {
        for name in self.before.names.iter().chain(&self.after.names) {
            if !known.iter().any(|pass| pass.name() == name) {
                let error =
                    Diagnostic::new(format_args!("there is no pass `{name}` to show the IR at"));
                return Err(error.with_suggestion(name, known.iter().map(Pass::name)));
            }
        }
        Ok(())
    }

    /// What to show at `event`, if anything.
    pub fn text(&self, cx: &Context, event: PassEvent, options: PrintOptions) -> Option<String> {
        let (title, op) = match event {
            PassEvent::Before { pass, op, .. } if self.before.holds(pass) => {
                (format!("Before {}", pass.name()), op)
            }
            PassEvent::After(PassRun { pass, op, .. }) if self.after.holds(pass) => {
                (format!("After {}", pass.name()), op)
            }
            PassEvent::Failed { pass, op, .. } if self.after_failure || self.after.holds(pass) => {
                (format!("After {} Failed", pass.name()), op)
            }
            _ => return None,
        };
        if op.is_erased(cx) {
            return None;
        }
        let has_failed = matches!(event, PassEvent::Failed { .. });
        let mut options = options.assume_verified(!has_failed);
        // Or else each function's dump would number the values of the whole module.
        if op.parent_block(cx).is_some() {
            options = options.local_scope(true);
        }
        let text = op.display_with(cx, options);
        Some(format!("// -----// IR Dump {title} //----- //\n{text}\n\n"))
    }
}

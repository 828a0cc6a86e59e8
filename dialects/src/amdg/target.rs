//! What the GPU that a module names in `ttg.target` can do.

use std::fmt;

use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

pub fn module_around(cx: &Context, op: Op) -> Option<Op> {
    op.ancestors(cx).find(|outer| outer.is::<ModuleOp>(cx))
}

/// A name such as `hip:gfx950`.
#[derive(Clone, Copy)]
pub struct Target<'cx>(&'cx str);

impl<'cx> Target<'cx> {
    /// The target of the nearest module around `op`, if that names a GPU.
    pub fn of(cx: &'cx Context, op: Op) -> Option<Self> {
        let name: &str = module_around(cx, op)?.attr(cx, "ttg.target")?.cast(cx)?;
        (name != "hip:").then_some(Self(name))
    }

    pub fn loads_buffers_to_local(self) -> bool {
        matches!(self.0, "hip:gfx942" | "hip:gfx950")
    }

    /// Whether it is gfx1250, or differs from that only in its stepping.
    pub fn is_gfx125x(self) -> bool {
        self.0.strip_prefix("hip:gfx125").is_some_and(|stepping| stepping.len() == 1)
    }

    /// Whether one instruction widens small floats and scales them.
    pub fn has_scaled_upcasts(self) -> bool {
        self.0 == "hip:gfx950" || self.is_gfx125x()
    }
}

impl fmt::Display for Target<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

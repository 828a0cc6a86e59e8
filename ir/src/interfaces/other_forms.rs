//! Reading the text of a dialect's other releases.

use std::panic::RefUnwindSafe;

use crate::spec::OpSpec;
use crate::{Context, Op, Result};

/// A dialect's interface for reading the forms that its ops have in other releases.
///
/// The parser asks for it only once today's declarations have refused the text, so today's text pays
/// nothing. It reads the whole file first, then upgrades each op of the dialect, and then verifies.
///
/// ```
/// use smalti::dialect::*;
/// use smalti::interfaces::OtherForms;
///
/// mod old {
///     use smalti::dialect::*;
///     ops! {
///         /// What `toy.wait` was called before.
///         op SleepOp = "toy.sleep" { format "attr-dict" }
///     }
/// }
///
/// ops! {
///     /// Does nothing for a while.
///     op WaitOp = "toy.wait" { format "attr-dict" }
/// }
///
/// fn upgrade(cx: &mut Context, op: Op) -> Result<bool> {
///     if !op.is::<old::SleepOp>(cx) {
///         return Ok(false);
///     }
///     let r = &mut Rewriter::new(cx, op);
///     wait().build(r)?;
///     r.erase(op)?;
///     Ok(true)
/// }
///
/// static FORMS: OtherForms = OtherForms::new(upgrade).with_ops(old::OPS);
/// static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]).with_interfaces(&[&FORMS]);
///
/// fn main() -> Result<()> {
///     use smalti::Print;
///     let cx = &mut Context::with_dialects(&[&TOY]);
///     let module = smalti::parse_module(cx, "toy.sleep")?;
///     assert_eq!(module.display(cx).to_string(), "module {\n  toy.wait\n}");
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OtherForms {
    upgrade: fn(&mut Context, Op) -> Result<bool>,
    ops: &'static [&'static OpSpec],
    segment_counts: &'static [(&'static str, usize)],
}

// Declarations never change, though the types of their own interfaces do not say so.
impl RefUnwindSafe for OtherForms {}

impl OtherForms {
    /// `upgrade` rewrites an op into today's ops if it is in another release's form, and says whether it
    /// was. The op has not been verified.
    pub const fn new(upgrade: fn(&mut Context, Op) -> Result<bool>) -> Self {
        Self { upgrade, ops: &[], segment_counts: &[] }
    }

    /// Sets declarations that the dialect does not list: of ops that are gone, and of ops whose custom
    /// form is another. They cannot have regions or successors, and the upgrade must leave no op of theirs.
    #[must_use]
    pub const fn with_ops(self, ops: &'static [&'static OpSpec]) -> Self {
        Self { ops, ..self }
    }

    /// Names ops whose `operandSegmentSizes` has another length than today's, each with that length.
    #[must_use]
    pub const fn with_segment_counts(self, counts: &'static [(&'static str, usize)]) -> Self {
        Self { segment_counts: counts, ..self }
    }

    /// The other declaration of the op with this whole name.
    pub(crate) fn find_op(&self, name: &[u8]) -> Option<&'static OpSpec> {
        self.ops.iter().copied().find(|spec| spec.name.as_bytes() == name)
    }

    /// Whether the op of this name has `count` operand segments in another release.
    pub(crate) fn has_segment_count(&self, name: &str, count: usize) -> bool {
        self.segment_counts.contains(&(name, count))
    }

    /// Calls the function that [`OtherForms::new`] was given.
    pub(crate) fn upgrade(&self, cx: &mut Context, op: Op) -> Result<bool> {
        (self.upgrade)(cx, op)
    }
}

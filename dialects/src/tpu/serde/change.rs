//! The kinds of change that a version can make to an op, each in both directions.

use smalti_ir::dialect::*;

use super::rewrites::{join_core_ids, split_core_id};
use super::serialized_op::{SEGMENTS, SerializedOp};
use crate::tpu::ReductionKind;

pub(super) type Rewrite = fn(&mut Context, SerializedOp) -> Result<()>;

pub(super) enum Change {
    /// No older form of the op is written.
    FirstWritten,
    /// What the phrase names and the function detects became valid.
    Allowed(&'static str, fn(&Context, SerializedOp) -> bool),
    /// A new boolean attribute, which is false for older ops.
    NewFlag(&'static str),
    /// A new attribute with a default. It does not affect the result, so older versions do without.
    NewHint(&'static str),
    /// An array of integer attributes became a dense array. It is only ever upgraded.
    DenseList(&'static str),
    /// `dimension` became the list `dimensions`.
    SeveralDimensions,
    /// The op got `operandSegmentSizes`. Until then, the number of operands picked one of `before`.
    Segmented { before: &'static [&'static [i32]], new: &'static str },
    /// A new last group of operands.
    NewSegment { segment: usize, new: &'static str },
    /// A new last operand, `subcore_id`, which until then was a part of the `core_id` before it.
    SubcoreId { segment: usize },
    /// The reduction kinds `max` and `min` were split by type. On integers they meant these.
    TypedExtremes { max: ReductionKind, min: ReductionKind },
    /// The form became valid, and older versions say the same in another way. That way is still valid, so
    /// it is read as it is.
    Respelled(Rewrite),
    /// Any other change.
    Rewritten { upgrade: Rewrite, downgrade: Rewrite },
}

impl Change {
    /// Makes the change. An error says how the op is malformed.
    pub fn upgrade(&self, cx: &mut Context, op: SerializedOp) -> Result<()> {
        match *self {
            Self::FirstWritten | Self::Allowed(..) | Self::NewHint(_) | Self::Respelled(_) => {
                Ok(())
            }
            Self::NewFlag(name) => op.set_attr(cx, name, false),
            Self::DenseList(name) => {
                let elements = op.required::<&[Attr]>(cx, name)?.iter();
                match elements.map(|element| element.as_integer(cx)).collect::<Option<Vec<_>>>() {
                    Some(integers) => op.set_attr(cx, name, &integers[..]),
                    None => bail!("`{name}` must hold only integers"),
                }
            }
            Self::SeveralDimensions => {
                let dimension: i32 = op.required(cx, "dimension")?;
                op.remove_attr(cx, "dimension")?;
                op.set_attr(cx, "dimensions", &[dimension])
            }
            Self::Segmented { before, .. } => {
                let count = op.operands(cx).len();
                match before.iter().find(|sizes| sizes.iter().sum::<i32>() as usize == count) {
                    Some(&sizes) => op.set_attr(cx, SEGMENTS, sizes),
                    None => bail!("the op cannot have {}", counted(count, "operand")),
                }
            }
            Self::NewSegment { segment, .. } => {
                let mut segments = op.segments(cx, segment)?;
                segments.push(Vec::new());
                op.set_segments(cx, &segments)
            }
            Self::SubcoreId { segment } => split_core_id(cx, op, segment),
            Self::TypedExtremes { max, min } => {
                let is_float = op.input_vector(cx)?.element_or_self(cx).is_float(cx);
                let kind = match (op.required(cx, "kind")?, is_float) {
                    (ReductionKind::Max, true) => ReductionKind::MaxF,
                    (ReductionKind::Min, true) => ReductionKind::MinF,
                    (ReductionKind::Max, false) => max,
                    (ReductionKind::Min, false) => min,
                    (kind, _) => kind,
                };
                op.set_attr(cx, "kind", kind)
            }
            Self::Rewritten { upgrade, .. } => upgrade(cx, op),
        }
    }

    /// Undoes the change on a valid op. An error is a noun phrase for what needs the change.
    pub fn downgrade(&self, cx: &mut Context, op: SerializedOp) -> Result<()> {
        match *self {
            Self::FirstWritten | Self::DenseList(_) => bail!("this op"),
            Self::Allowed(what, is_present) => {
                ensure!(!is_present(cx, op), "{what}");
                Ok(())
            }
            Self::NewFlag(name) => {
                ensure!(op.attr(cx, name) != Some(Attr::TRUE), "`{name} = true`");
                op.remove_attr(cx, name)
            }
            Self::NewHint(name) => op.remove_attr(cx, name),
            Self::SeveralDimensions => {
                let &[dimension] = op.required::<&[i32]>(cx, "dimensions")? else {
                    bail!("any number of `dimensions` but one")
                };
                op.remove_attr(cx, "dimensions")?;
                op.set_attr(cx, "dimension", dimension)
            }
            Self::Segmented { before, new } => {
                ensure!(before.contains(&op.required(cx, SEGMENTS)?), "{new}");
                op.remove_attr(cx, SEGMENTS)
            }
            Self::NewSegment { segment, new } => {
                let segments = op.segments(cx, segment + 1)?;
                ensure!(segments[segment].is_empty(), "{new}");
                op.set_segments(cx, &segments[..segment])
            }
            Self::SubcoreId { segment } => join_core_ids(cx, op, segment),
            Self::TypedExtremes { max, min } => {
                use ReductionKind::*;
                let kind = match op.required(cx, "kind")? {
                    kind if kind == MaxF || kind == max => Max,
                    kind if kind == MinF || kind == min => Min,
                    kind @ (MaxSI | MinSI | MaxUI | MinUI) => bail!("the kind `{kind}`"),
                    kind => kind,
                };
                op.set_attr(cx, "kind", kind)
            }
            Self::Respelled(downgrade) | Self::Rewritten { downgrade, .. } => downgrade(cx, op),
        }
    }
}

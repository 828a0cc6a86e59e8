//! Reading the text of other jaxlibs.
//!
//! Text has no version. So an op's own form tells which version it is from, and it is then upgraded as a
//! payload of that version would be.
//!
//! Hazard: these ops have not been verified, so they are read as warily as serialized ones.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::OtherForms;

use super::other_ops;
use super::serialized_op::{SEGMENTS, SerializedOp};
use super::versions::{Version, changes_since, unmarked_change};

pub(in crate::tpu) static OTHER_FORMS: OtherForms =
    OtherForms::new(upgrade).with_ops(other_ops::OPS).with_segment_counts(&[
        ("tpu.enqueue_dma", 6),
        ("tpu.reinterpret_cast", 3),
        ("tpu.sem_signal", 4),
        ("tpu.store", 5),
        ("tpu.wait_dma", 6),
    ]);

/// What gives an older form away.
enum Sign {
    Lacks(&'static str),
    /// It has `dimension` in the place of `dimensions`.
    OneDimension,
    Segments(usize),
    /// It was read by its older declaration, and its result has a lower rank than its operand.
    DroppedAxis,
}

/// Each older form, with the last version that had it.
static OLDER_FORMS: &[(&str, Sign, u8)] = &[
    ("tpu.dynamic_gather", Sign::OneDimension, 4),
    ("tpu.iota", Sign::OneDimension, 5),
    ("tpu.wait_dma2", Sign::Lacks(SEGMENTS), 6),
    ("tpu.matmul", Sign::Lacks("transpose_lhs_hint"), 12),
    ("tpu.enqueue_dma", Sign::Segments(6), 13),
    ("tpu.sem_signal", Sign::Segments(4), 13),
    ("tpu.wait_dma", Sign::Segments(6), 13),
    ("tpu.reinterpret_cast", Sign::Lacks(SEGMENTS), 14),
    ("tpu.reinterpret_cast", Sign::Segments(3), 15),
    ("tpu.scan", Sign::Lacks("dimension"), 16),
    ("tpu.reduce_index", Sign::DroppedAxis, 19),
];

impl Sign {
    fn is_on(&self, cx: &Context, op: SerializedOp) -> bool {
        match *self {
            Self::Lacks(name) => op.attr(cx, name).is_none(),
            Self::OneDimension => {
                op.attr(cx, "dimension").is_some() && op.attr(cx, "dimensions").is_none()
            }
            Self::Segments(count) => {
                op.required::<&[i32]>(cx, SEGMENTS).is_ok_and(|sizes| sizes.len() == count)
            }
            Self::DroppedAxis => {
                let rank = |value: Value| value.ty(cx).shape_or_empty(cx).len();
                op.is::<other_ops::ReduceIndexOp>(cx)
                    && op.unary(cx).is_ok_and(|(input, output)| rank(output) + 1 == rank(input))
            }
        }
    }
}

fn upgrade(cx: &mut Context, op: Op) -> Result<bool> {
    let Some(spec) = op.spec(cx) else { return Ok(false) };
    rewrite(cx, SerializedOp(op), spec.name()).map_err(|error| op.error(cx, error.message()))
}

fn rewrite(cx: &mut Context, op: SerializedOp, name: &str) -> Result<bool> {
    if let Some(rewrite) = unmarked_change(cx, op, name) {
        rewrite(cx, op)?;
        return Ok(true);
    }
    let form = OLDER_FORMS.iter().find(|(of, sign, _)| *of == name && sign.is_on(cx, op));
    let has_other_declaration = op.spec(cx) != cx.find_op(name);
    if has_other_declaration {
        op.rename(cx, name)?;
    }
    let Some(&(_, _, last)) = form else { return Ok(has_other_declaration) };
    for change in changes_since(Version::new(last.into())?, name) {
        change.upgrade(cx, op)?;
    }
    Ok(true)
}

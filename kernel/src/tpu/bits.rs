//! Narrow numbers inside wide ones.

use smalti_dialects::tpu as mosaic;
use smalti_ir::{Result, bail, ensure};

use super::{Expr, Kernel};
use crate::emitter::Term;
use crate::{BOOL, DType, U8, U16, U32};

impl Expr<'_> {
    /// The bits as `dtype`, of any width. The second-last axis makes up for it: row `r` of 32 bits
    /// holds the rows `2r` and `2r + 1` of 16 bits, the first in its low half.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// assert_eq!(k.zeros([8, 128], U32).bitcast_rows(DType::I4).shape(), [64, 128]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn bitcast_rows(self, dtype: DType) -> Self {
        self.k.make(|e| {
            if dtype.width() == self.dtype().width() {
                return e.bitcast(self.term, dtype);
            }
            let shape = repacked_shape(&e.shape(self.term)?, 2, self.dtype(), dtype)?;
            let ty = e.make_type(&shape, dtype)?;
            Ok(Term { value: mosaic::bitcast(self.value(), ty).build(e)?, dtype })
        })
    }

    /// The field `index` of each integer, counted from its low bits, read as `packed` and widened to
    /// `dtype`. That is as wide as the integers are. It undoes [`pack_elementwise`](Kernel::pack_elementwise).
    #[track_caller]
    #[must_use]
    pub fn unpack_elementwise(self, index: usize, packed: DType, dtype: DType) -> Self {
        let field = self.k.make(|e| {
            let (from, shape) = (self.dtype(), e.shape(self.term)?);
            ensure!(
                from.is_integer() && from.width() == dtype.width(),
                "`{dtype}` is unpacked from integers of its width, not from `{from}`"
            );
            let (field, ty) = (e.make_type(&[], packed)?, e.make_type(&shape, dtype)?);
            let index = i32::try_from(index).unwrap_or(i32::MAX);
            let value = mosaic::unpack_elementwise(self.value(), field, index, ty).build(e)?;
            Ok(Term { value, dtype })
        });
        // The op always extends the sign.
        if packed.is_unsigned() && packed.width() < dtype.width() {
            return field & ((1i64 << packed.width().min(32)) - 1);
        }
        field
    }
}

impl<'k> Kernel<'k> {
    /// Narrows each of `parts` to `packed`, and joins them into unsigned integers of their old width,
    /// the first in the low bits. `F32` packs as `BF16`, and an integer as a narrower one.
    #[track_caller]
    #[must_use]
    pub fn pack_elementwise(self, parts: &[Expr<'k>], packed: DType) -> Expr<'k> {
        self.make(|e| {
            let Some(first) = parts.first() else { bail!("there is nothing to pack") };
            let (wide, shape) = (first.dtype(), e.shape(first.term)?);
            let word = [U8, U16, U32].into_iter().find(|word| word.width() == wide.width());
            let Some(dtype) = word else { bail!("`{wide}` cannot be packed") };
            let mut values = Vec::new();
            for part in parts {
                values.push(e.coerce(part.term.into(), wide, &shape)?.value);
            }
            let field = e.make_type(&[], packed)?;
            Ok(Term { value: mosaic::pack_elementwise(&values, field).build(e)?, dtype })
        })
    }
}

/// The shape with the same bits as `to`, where the `nth` axis from the end changes its size.
pub(super) fn repacked_shape(
    shape: &[i64],
    nth: usize,
    from: DType,
    to: DType,
) -> Result<Vec<i64>> {
    let mut repacked = shape.to_vec();
    if from.width() == to.width() {
        return Ok(repacked);
    }
    ensure!(from != BOOL && to != BOOL, "`{from}` cannot be bitcast to `{to}`");
    let Some(axis) = shape.len().checked_sub(nth) else {
        bail!("the shape {shape:?} has too few axes for a change of width");
    };
    let (bits, width) = (shape[axis].checked_mul(from.width().into()), i64::from(to.width()));
    let Some(bits) = bits.filter(|bits| bits % width == 0) else {
        bail!("axis {axis} of `{from}` in the shape {shape:?} holds no whole number of `{to}`");
    };
    repacked[axis] = bits / width;
    Ok(repacked)
}

//! What the vector subcore does across the lanes of a vector.

use smalti_dialects::tpu::{self as mosaic, PackFormat, ReductionKind};
use smalti_dialects::vector;
use smalti_ir::{Result, Value, bail, ensure};

use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Input, Term};
use crate::operand::ToInput;
use crate::tpu::bits::repacked_shape;
use crate::tpu::{Expr, Kernel, Tpu};
use crate::{BOOL, DType, I32, Operand, U32};

impl<'k> Expr<'k> {
    /// In each lane, the sum of the lanes up to it where `mask` holds. It is undefined before the
    /// first of those. Pass `true` for no mask.
    #[track_caller]
    #[must_use]
    pub fn cumsum_masked(self, mask: impl Operand<'k, Tpu>) -> Self {
        self.scanned(Binary::Add, mask.input())
    }

    /// As [`cumsum_masked`](Self::cumsum_masked), for the largest.
    #[track_caller]
    #[must_use]
    pub fn cummax_masked(self, mask: impl Operand<'k, Tpu>) -> Self {
        self.scanned(Binary::Max, mask.input())
    }

    /// As [`cumsum_masked`](Self::cumsum_masked), for the smallest.
    #[track_caller]
    #[must_use]
    pub fn cummin_masked(self, mask: impl Operand<'k, Tpu>) -> Self {
        self.scanned(Binary::Min, mask.input())
    }

    /// Of the lanes where `mask` holds: how often each one's value has come so far, and whether it
    /// is the last with its value.
    #[track_caller]
    #[must_use]
    pub fn scan_count(self, mask: impl Operand<'k, Tpu>) -> (Self, Self) {
        let results = self.k.step(|e| {
            let lanes = self.lanes(e)?;
            let mask = e.coerce(mask.input(), BOOL, &[lanes])?;
            let op = mosaic::scan_count(mask.value, self.value()).build(e)?;
            Ok((Term { value: op.counts(e), dtype: I32 }, Term { value: op.out_mask(e), ..mask }))
        });
        let (counts, is_last) = results.unzip();
        (self.k.wrap(counts), self.k.wrap(is_last))
    }

    /// These keys in ascending order, `values` moved with them, and a mask of the pairs that took
    /// part. Those where `mask` does not hold come last. Equal keys keep their order.
    #[track_caller]
    #[must_use]
    pub fn sort_key_val(self, values: Self, mask: impl Operand<'k, Tpu>) -> [Self; 3] {
        self.sorted(values, mask.input(), false)
    }

    /// As [`sort_key_val`](Self::sort_key_val), with the largest key first.
    #[track_caller]
    #[must_use]
    pub fn sort_key_val_descending(self, values: Self, mask: impl Operand<'k, Tpu>) -> [Self; 3] {
        self.sorted(values, mask.input(), true)
    }

    /// In every lane, the number of lanes in which this mask holds.
    #[track_caller]
    #[must_use]
    pub fn population_count(self) -> Self {
        self.mask_reduced(ReductionKind::Sum)
    }

    /// In every lane, the first lane in which this mask holds, or else the number of lanes.
    #[track_caller]
    #[must_use]
    pub fn find_first_set(self) -> Self {
        self.mask_reduced(ReductionKind::FindFirstSet)
    }

    /// The bits as `dtype`, of any width. The last axis makes up for it, the low bits first.
    #[track_caller]
    #[must_use]
    pub fn bitcast_lanes(self, dtype: DType) -> Self {
        self.k.make(|e| {
            self.k.target().require_vector_subcore()?;
            let shape = repacked_shape(&e.shape(self.term)?, 1, self.dtype(), dtype)?;
            let ty = e.make_type(&shape, dtype)?;
            if ty == self.value().ty(e) {
                return Ok(Term { dtype, ..self.term });
            }
            Ok(Term { value: vector::bitcast(self.value(), ty).build(e)?, dtype })
        })
    }

    /// The two vectors that [`pack`](Kernel::pack) made this of, as `dtype`, which is twice as wide.
    #[track_caller]
    #[must_use]
    pub fn unpack(self, format: PackFormat, dtype: DType) -> [Self; 2] {
        let halves = self.k.step(|e| {
            self.k.target().require_registers()?;
            check_halves(self.dtype(), dtype)?;
            let shape = e.shape(self.term)?;
            let lanes = shape.iter().product::<i64>() / 2;
            ensure!(
                shape == packed_shape(format, lanes),
                "the shape {shape:?} is not that of two vectors packed as `{format}`"
            );
            let ty = e.make_type(&[lanes], dtype)?;
            let mut half = |index| {
                let op = mosaic::unpack_subelements(self.value(), index, format, ty);
                op.unsigned_integers(dtype.is_unsigned()).build(e)
            };
            Ok([half(0)?, half(1)?])
        });
        [0, 1].map(|n| self.k.wrap(halves.map(|halves| Term { value: halves[n], dtype })))
    }

    fn lanes(self, e: &Emitter<'_, '_>) -> Result<i64> {
        self.k.target().require_vector_subcore()?;
        lanes(e, self.term)
    }

    #[track_caller]
    fn scanned(self, by: Binary, mask: Input) -> Self {
        self.k.make(|e| {
            self.k.target().require_vector_subcore()?;
            scan(e, self.term, by, mask)
        })
    }

    #[track_caller]
    fn sorted(self, values: Self, mask: Input, descends: bool) -> [Self; 3] {
        let results = self.k.step(|e| {
            let shape = [self.lanes(e)?];
            let (values, mask) = (e.broadcast(values.term, &shape)?, e.coerce(mask, BOOL, &shape)?);
            let keys = flip_sign_bit(e, self.term)?;
            let sort = mosaic::sort(keys.value, values.value).mask(mask.value);
            let sort = sort.descending(descends).build(e)?;
            let keys = Term { value: sort.sorted_keys(e), ..keys };
            Ok([
                flip_sign_bit(e, keys)?,
                Term { value: sort.sorted_values(e), ..values },
                Term { value: sort.output_mask(e), ..mask },
            ])
        });
        [0, 1, 2].map(|n| self.k.wrap(results.map(|results| results[n])))
    }

    #[track_caller]
    fn mask_reduced(self, kind: ReductionKind) -> Self {
        self.k.make(|e| {
            let shape = [self.lanes(e)?];
            let (mask, ty) = (e.coerce(self.input(), BOOL, &shape)?, e.make_type(&shape, I32)?);
            Ok(Term { value: mosaic::all_reduce(mask.value, 0, kind, ty).build(e)?, dtype: I32 })
        })
    }
}

impl<'k> Kernel<'k> {
    /// Two vectors of `n` lanes in one register, as `dtype`, which is half as wide. `Interleaved`
    /// gives the shape `[2 * n]`, with an element of each in turn, and `Compressed` gives `[n, 2]`,
    /// with all of the first and then all of the second.
    #[track_caller]
    #[must_use]
    pub fn pack(self, [a, b]: [Expr<'k>; 2], format: PackFormat, dtype: DType) -> Expr<'k> {
        self.make(|e| {
            self.target().require_registers()?;
            let (parts, wide) = e.unify([a.input(), b.input()])?;
            check_halves(dtype, wide)?;
            let lanes = lanes(e, Term { value: parts[0], dtype: wide })?;
            let ty = e.make_type(&packed_shape(format, lanes), dtype)?;
            let pack = mosaic::pack_subelements(&parts, &[0, 1], format, ty);
            Ok(Term { value: pack.unsigned_integers(dtype.is_unsigned()).build(e)?, dtype })
        })
    }
}

impl Tpu {
    fn require_registers(&self) -> Result<()> {
        let has_them = matches!(self.core, crate::tpu::Core::Vector { lanes: Some(_) });
        ensure!(has_them, "this needs a kernel of `VectorSubcores` that is written `by_register`");
        Ok(())
    }
}

/// A reduction, as the last lane of a scan.
pub(in crate::tpu) fn reduce(e: &mut Emitter<'_, '_>, source: Term, by: Binary) -> Result<Value> {
    let scanned = scan(e, source, by, Input::Literal(true.into(), BOOL))?;
    vector::extract(scanned.value, &[lanes(e, source)? - 1]).build(e)
}

fn lanes(e: &Emitter<'_, '_>, vector: Term) -> Result<i64> {
    match e.shape(vector)?[..] {
        [lanes] => Ok(lanes),
        ref shape => bail!("a SparseCore does this for one axis, but the shape is {shape:?}"),
    }
}

fn scan(e: &mut Emitter<'_, '_>, source: Term, by: Binary, mask: Input) -> Result<Term> {
    let (shape, dtype) = ([lanes(e, source)?], source.dtype);
    ensure!(
        dtype.is_float() || [I32, U32].contains(&dtype),
        "a SparseCore scans floats and 32-bit integers, not `{dtype}`; convert it with `.to(…)`"
    );
    let mask = e.coerce(mask, BOOL, &shape)?.value;
    let kind = match (by, dtype.is_float()) {
        (Binary::Max, true) => ReductionKind::MaxF,
        (Binary::Max, false) => ReductionKind::MaxUI,
        (Binary::Min, true) => ReductionKind::MinF,
        (Binary::Min, false) => ReductionKind::MinUI,
        _ => {
            let sums = mosaic::scan(source.value, ReductionKind::Sum, 0).mask(mask).build(e)?;
            return Ok(Term { value: sums, dtype });
        }
    };
    let keys = flip_sign_bit(e, source)?;
    let extremes = mosaic::scan(keys.value, kind, 0).mask(mask).build(e)?;
    flip_sign_bit(e, Term { value: extremes, dtype })
}

/// A SparseCore orders integers as unsigned. Signed ones have that order with the top bit flipped.
fn flip_sign_bit(e: &mut Emitter<'_, '_>, keys: Term) -> Result<Term> {
    if keys.dtype != I32 {
        return Ok(keys);
    }
    binary(e, Binary::BitXor, keys.into(), Input::Literal(i32::MIN.into(), I32))
}

fn check_halves(narrow: DType, wide: DType) -> Result<()> {
    ensure!(
        narrow.class() == wide.class() && narrow.width() * 2 == wide.width(),
        "`{narrow}` is not of the kind of `{wide}` and half as wide"
    );
    Ok(())
}

fn packed_shape(format: PackFormat, lanes: i64) -> Vec<i64> {
    if format == PackFormat::Compressed { vec![lanes, 2] } else { vec![lanes.saturating_mul(2)] }
}

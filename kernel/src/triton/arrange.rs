//! Putting tensors together, taking them apart, and moving their elements.

use smalti_dialects::triton as tt;
use smalti_ir::{Result, ensure};

use super::{Expr, Kernel, Triton};
use crate::dtype::Class;
use crate::emitter::{Emitter, Input, Term};
use crate::operand::ToInput;
use crate::{DType, I8, I16, I32, I64, Operand};

impl<'k> Kernel<'k> {
    /// The `parts`, one after another along `axis`. They must have one shape, and since every size
    /// is a power of two, so must their number be.
    #[track_caller]
    #[must_use]
    pub fn concatenate(self, parts: &[Expr<'k>], axis: usize) -> Expr<'k> {
        self.step(|e| {
            let count = parts.len();
            ensure!(count.is_power_of_two(), "there must be a power of two of parts, not {count}");
            e.check_axis(parts[0].term, axis)?;
            let first = e.shape(parts[0].term)?;
            for part in parts {
                let shape = e.shape(part.term)?;
                ensure!(shape == first, "the parts have the shapes {first:?} and {shape:?}");
            }
            Ok(())
        });
        match parts {
            [] => self.wrap(None),
            [only] => *only,
            _ => {
                let (front, back) = parts.split_at(parts.len() / 2);
                let (front, back) = (self.concatenate(front, axis), self.concatenate(back, axis));
                self.make(|e| append(e, front.term, back.term, axis))
            }
        }
    }
}

impl<'k> Expr<'k> {
    /// Pairs each element with that of `other`, along a new last axis of size 2.
    #[track_caller]
    #[must_use]
    pub fn join(self, other: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| join(e, self.input(), other.input()))
    }

    /// The first and the second of each pair along the last axis, which undoes [`join`](Self::join).
    #[track_caller]
    #[must_use]
    pub fn split(self) -> (Self, Self) {
        let halves = self.k.step(|e| {
            let shape = e.shape(self.term)?;
            ensure!(
                shape.last() == Some(&2),
                "the last size must be 2, but the shape is {shape:?}"
            );
            // The op gives tensors, so a lone pair needs one more axis.
            let is_one_pair = shape.len() == 1;
            let pairs = if is_one_pair { e.expand_dims(self.term, 0)? } else { self.term };
            let op = tt::split(pairs.value).build(e)?;
            let mut halves = Vec::new();
            for half in op.results(e) {
                let value = if is_one_pair { tt::unsplat(half).build(e)? } else { half };
                halves.push(Term { value, ..self.term });
            }
            Ok((halves[0], halves[1]))
        });
        let (first, second) = halves.unzip();
        (self.k.wrap(first), self.k.wrap(second))
    }

    /// The elements of this and of `other` in turn, along the last axis.
    #[track_caller]
    #[must_use]
    pub fn interleave(self, other: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| {
            let pairs = join(e, self.input(), other.input())?;
            match e.shape(pairs)?.as_slice() {
                [leading @ .., last, 2] => reshape(e, pairs, &[leading, &[last * 2]].concat()),
                _ => Ok(pairs),
            }
        })
    }

    /// All the elements along one axis, in row-major order.
    #[track_caller]
    #[must_use]
    pub fn flatten(self) -> Self {
        self.k.make(|e| match e.shape(self.term)?.as_slice() {
            [] | [_] => at_least_one_axis(e, self.term),
            shape => reshape(e, self.term, &[shape.iter().product()]),
        })
    }

    /// Without `axis`, whose size must be 1. This undoes [`expand_dims`](Self::expand_dims).
    #[track_caller]
    #[must_use]
    pub fn squeeze(self, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let mut shape = e.shape(self.term)?;
            ensure!(
                shape[axis] == 1,
                "the size of axis {axis} must be 1, but the shape is {shape:?}"
            );
            shape.remove(axis);
            if shape.is_empty() {
                return Ok(Term { value: tt::unsplat(self.value()).build(e)?, ..self.term });
            }
            reshape(e, self.term, &shape)
        })
    }

    /// Picks elements along `axis`: for axis 1, `result[i][j]` is `self[i][indices[i][j]]`. Along
    /// the other axes `indices` is broadcast to this shape. Each index must be in range.
    #[track_caller]
    #[must_use]
    pub fn gather(self, indices: Self, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let (mut shape, given) = (e.shape(self.term)?, e.shape(indices.term)?);
            let dtype = indices.dtype();
            ensure!(dtype.is_integer(), "the indices must be integers, not `{dtype}`");
            ensure!(
                given.len() == shape.len(),
                "the indices need as many axes as {shape:?}, but have the shape {given:?}"
            );
            shape[axis] = given[axis];
            // An index is read as signed, so a narrow unsigned one needs room for its top bit.
            let indices = e.cast(indices.term, dtype.at_least_32_bits())?;
            let indices = e.broadcast(indices, &shape)?;
            // The backends abort on a gather of pointers, so their addresses are gathered.
            let is_pointer = self.dtype().class() == Class::Pointer;
            let source = if is_pointer { e.cast(self.term, I64)? } else { self.term };
            let value = tt::gather(source.value, indices.value, axis as i32).build(e)?;
            e.cast(Term { value, ..source }, self.dtype())
        })
    }

    /// The elements in reverse order along `axis`.
    #[track_caller]
    #[must_use]
    pub fn flip(self, axis: usize) -> Self {
        self.k.step(|e| e.check_axis(self.term, axis));
        let dtype = self.dtype();
        let is_float = dtype.class() == Class::Float;
        let mut bits = match dtype.class() {
            Class::Float => self.bitcast(signed_like(dtype)),
            Class::Bool | Class::Pointer => self.to(signed_like(dtype)),
            Class::Signed | Class::Unsigned => self,
        };
        // Counting backwards inverts each bit of an index.
        for bit in 0..self.shape()[axis].ilog2() {
            bits = bits.partners(axis, 1 << bit);
        }
        if is_float { bits.bitcast(dtype) } else { bits.to(dtype) }
    }

    /// For integers: at each index along `axis`, the element at `index ^ distance`.
    ///
    /// The exclusive or of a pair, with one of the two, leaves the other. Triton makes such a
    /// reduction from registers and shuffles, wherever the pair lies in one warp.
    #[track_caller]
    pub(super) fn partners(self, axis: usize, distance: i64) -> Self {
        let pairs = self.in_pairs(axis, distance);
        (pairs ^ pairs.xor_sum(1).expand_dims(1)).reshape(self.shape())
    }

    /// With three axes, so that the middle one pairs the elements at `index` and `index ^ distance`.
    #[track_caller]
    pub(super) fn in_pairs(self, axis: usize, distance: i64) -> Self {
        self.k.make(|e| {
            let shape = e.shape(self.term)?;
            let stride = distance * shape[axis + 1..].iter().product::<i64>();
            reshape(e, self.term, &[shape.iter().product::<i64>() / stride / 2, 2, stride])
        })
    }

    /// The index of each element along `axis`, in a shape that broadcasts to this one.
    #[track_caller]
    pub(super) fn positions(self, axis: usize) -> Self {
        let shape = self.shape();
        let mut positions = self.k.arange(0..shape[axis]);
        for other in 0..shape.rank() {
            if other != axis {
                positions = positions.expand_dims(other);
            }
        }
        positions
    }
}

/// The narrowest signed integer that holds the bits of `dtype`.
pub(super) fn signed_like(dtype: DType) -> DType {
    if dtype.class() == Class::Pointer {
        return I64;
    }
    [I8, I16, I32].into_iter().find(|each| each.width() >= dtype.width()).unwrap_or(I64)
}

fn at_least_one_axis(e: &mut Emitter<'_, '_>, term: Term) -> Result<Term> {
    if e.shape(term)?.is_empty() { e.expand_dims(term, 0) } else { Ok(term) }
}

fn reshape(e: &mut Emitter<'_, '_>, term: Term, shape: &[i64]) -> Result<Term> {
    let ty = e.make_type(shape, term.dtype)?;
    Ok(Term { value: tt::reshape(term.value, ty).build(e)?, ..term })
}

fn join(e: &mut Emitter<'_, '_>, first: Input, second: Input) -> Result<Term> {
    let (values, dtype) = e.unify([first, second])?;
    let [first, second] = values.map(|value| Term { value, dtype });
    let are_scalars = e.shape(first)?.is_empty();
    let (first, second) = (at_least_one_axis(e, first)?, at_least_one_axis(e, second)?);
    let pairs = Term { value: tt::join(first.value, second.value).build(e)?, dtype };
    if are_scalars { reshape(e, pairs, &[2]) } else { Ok(pairs) }
}

/// `back` after `front`. Triton's own `tt.cat` would leave the elements in any order.
fn append(e: &mut Emitter<'_, '_>, front: Term, back: Term, axis: usize) -> Result<Term> {
    let mut shape = e.shape(front)?;
    let pairs = join(e, front.into(), back.into())?;
    shape[axis] *= 2;
    let order: Vec<_> = (0..axis).chain([shape.len()]).chain(axis..shape.len()).collect();
    let value = e.target.transpose(e.b, pairs.value, &order)?;
    reshape(e, Term { value, ..pairs }, &shape)
}

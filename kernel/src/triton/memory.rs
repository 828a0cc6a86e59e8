//! Loads, stores and atomics through pointers.

use smalti_dialects::triton::{self as tt, MemSemantic, MemSyncScope, RMWOp};
use smalti_ir::{Number, Result, Value, bail, ensure};

use super::{Expr, Triton, ptr};
use crate::dtype::Class::{Float, Signed, Unsigned};
use crate::elementwise::Binary;
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, DType, F64, I64, Operand};

/// The operands of an access, in one shape.
struct Access {
    pointer: Value,
    dtype: DType,
    mask: Option<Value>,
    values: Vec<Value>,
}

fn access(e: &mut Emitter<'_, '_>, pointer: Term, mask: Input, values: &[Input]) -> Result<Access> {
    let dtype = pointer.dtype.pointee()?;
    let shape = e.common_shape(&[pointer.into(), mask])?;
    let values = values.iter().map(|&value| e.coerce(value, dtype, &shape).map(|term| term.value));
    let values = values.collect::<Result<_>>()?;
    let mask = match mask {
        Input::Literal(number, BOOL) if number == true.into() => None,
        _ => Some(e.coerce(mask, BOOL, &shape)?.value),
    };
    Ok(Access { pointer: e.broadcast(pointer, &shape)?.value, dtype, mask, values })
}

/// As [`access`], for one that writes. Broadcasting the pointers would have several elements race
/// for one address, so only the mask and the values are broadcast.
fn write_access(
    e: &mut Emitter<'_, '_>,
    pointer: Term,
    mask: Input,
    values: &[Input],
) -> Result<Access> {
    let (pointers, masked) = (e.shape(pointer)?, e.common_shape(&[pointer.into(), mask])?);
    ensure!(
        pointers.iter().product::<i64>() == masked.iter().product::<i64>(),
        "the mask has the shape {:?}, but the pointers only {pointers:?}; \
         to write to one address many times, use `.broadcast_to(…)` on them",
        e.shape(mask)?
    );
    access(e, pointer, mask, values)
}

/// The mask of an access that was given none.
const EVERYWHERE: Input = Input::Literal(Number::Integer(1), BOOL);

const ORDER: MemSemantic = MemSemantic::AcquireRelease;
const SCOPE: MemSyncScope = MemSyncScope::Gpu;

macro_rules! atomics {
    ($($name:ident $masked:ident $how:expr, $doc:literal;)*) => {$(
        #[doc = $doc]
        ///
        /// It gives what was there before. The elements must have 32 bits or more, except that
        /// [`atomic_add`](Self::atomic_add) takes `f16` and `bf16` too.
        #[track_caller]
        pub fn $name(self, value: impl Operand<'k, Triton>) -> Self {
            self.$masked(value, true)
        }

        #[doc = concat!("[`", stringify!($name), "`](Self::", stringify!($name), ")")]
        /// through each pointer under `mask`. The other elements of the result are undefined.
        #[track_caller]
        pub fn $masked(self, value: impl Operand<'k, Triton>, mask: impl Operand<'k, Triton>) -> Self {
            self.k.make(|e| atomic(e, $how, self.term, value.input(), mask.input()))
        }
    )*};
}

impl<'k> Expr<'k> {
    /// What each pointer points to.
    #[track_caller]
    pub fn load(self) -> Self {
        self.load_masked(true)
    }

    /// What each pointer under `mask` points to. The other elements are undefined.
    #[track_caller]
    pub fn load_masked(self, mask: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| load(e, self.term, mask.input(), &[]))
    }

    /// What each pointer under `mask` points to, and `other` elsewhere.
    #[track_caller]
    pub fn load_or(self, mask: impl Operand<'k, Triton>, other: impl Operand<'k, Triton>) -> Self {
        self.k.make(|e| load(e, self.term, mask.input(), &[other.input()]))
    }

    /// Writes `value` through each pointer. It is never narrowed to fit: use [`to`](Self::to).
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Triton>) {
        self.store_masked(value, true);
    }

    /// Writes `value` through each pointer under `mask`. Both are broadcast to the pointers' shape.
    #[track_caller]
    pub fn store_masked(self, value: impl Operand<'k, Triton>, mask: impl Operand<'k, Triton>) {
        self.k.step(|e| {
            let Access { pointer, mask, values, .. } =
                write_access(e, self.term, mask.input(), &[value.input()])?;
            tt::store(pointer, values[0]).mask(mask).build(e)
        });
    }

    atomics! {
        atomic_add atomic_add_masked Some(Binary::Add), "Atomically adds `value` to what each pointer points to.";
        atomic_max atomic_max_masked Some(Binary::Max), "Atomically keeps the larger of two integers.";
        atomic_min atomic_min_masked Some(Binary::Min), "Atomically keeps the smaller of two integers.";
        atomic_and atomic_and_masked Some(Binary::BitAnd), "Atomically keeps the bits that `value` has too.";
        atomic_or atomic_or_masked Some(Binary::BitOr), "Atomically sets the bits of `value`.";
        atomic_xor atomic_xor_masked Some(Binary::BitXor), "Atomically flips the bits of `value`.";
        atomic_xchg atomic_xchg_masked None, "Atomically writes `value`.";
    }

    /// Atomically writes `value` where memory holds `expected`, and gives what was there before.
    #[track_caller]
    pub fn atomic_cas(
        self,
        expected: impl Operand<'k, Triton>,
        value: impl Operand<'k, Triton>,
    ) -> Self {
        self.k.make(|e| {
            let Access { pointer, dtype, values, .. } =
                write_access(e, self.term, EVERYWHERE, &[expected.input(), value.input()])?;
            ensure!(dtype.width() >= 16, "`{dtype}` is too narrow for this atomic");
            let value = tt::atomic_cas(pointer, values[0], values[1], ORDER, SCOPE).build(e)?;
            Ok(Term { value, dtype })
        })
    }
}

fn load(e: &mut Emitter<'_, '_>, pointer: Term, mask: Input, other: &[Input]) -> Result<Term> {
    let Access { pointer, dtype, mask, values } = access(e, pointer, mask, other)?;
    let other = mask.and(values.first().copied());
    Ok(Term { value: tt::load(pointer).mask(mask).other(other).build(e)?, dtype })
}

fn atomic(
    e: &mut Emitter<'_, '_>,
    how: Option<Binary>,
    pointer: Term,
    value: Input,
    mask: Input,
) -> Result<Term> {
    let Access { pointer, dtype, mask, values } = write_access(e, pointer, mask, &[value])?;
    let kind = match (how, dtype.class()) {
        (None, _) => RMWOp::Xchg,
        (Some(Binary::Add), Float) => RMWOp::FAdd,
        (Some(Binary::Add), _) => RMWOp::Add,
        (Some(Binary::Max), Signed) => RMWOp::Max,
        (Some(Binary::Max), Unsigned) => RMWOp::UMax,
        (Some(Binary::Min), Signed) => RMWOp::Min,
        (Some(Binary::Min), Unsigned) => RMWOp::UMin,
        (Some(Binary::BitAnd), Signed | Unsigned) => RMWOp::And,
        (Some(Binary::BitOr), Signed | Unsigned) => RMWOp::Or,
        (Some(Binary::BitXor), Signed | Unsigned) => RMWOp::Xor,
        (Some(how), _) => bail!("there is no atomic `{}` of `{dtype}`", how.spelling()),
    };
    ensure!(
        dtype.width() >= 32 || kind == RMWOp::FAdd && dtype.width() == 16,
        "`{dtype}` is too narrow for this atomic"
    );
    // The op can go without a mask, but then the backend for cuda:80 fails to add `bf16`s.
    let shape = e.type_of(pointer)?.shape_or_empty(e).to_vec();
    let mask = match mask {
        Some(mask) => mask,
        None => e.coerce(EVERYWHERE, BOOL, &shape)?.value,
    };
    let update = |e: &mut Emitter<'_, '_>, pointer, value| {
        tt::atomic_rmw(pointer, value, ORDER, SCOPE, kind).mask(mask).build(e)
    };
    if kind == RMWOp::Xchg && dtype == F64 {
        // The backend for AMD aborts on this exchange, but not on one of the same bits as integers.
        let pointer = e.bitcast(Term { value: pointer, dtype: ptr(F64) }, ptr(I64))?;
        let bits = e.bitcast(Term { value: values[0], dtype }, I64)?;
        let old = update(e, pointer.value, bits.value)?;
        return e.bitcast(Term { value: old, dtype: I64 }, dtype);
    }
    Ok(Term { value: update(e, pointer, values[0])?, dtype })
}

//! Accesses that are atomic for each element.

use smalti_dialects::triton::{self as tt, MemSemantic, MemSyncScope, RMWOp};
use smalti_ir::{Result, bail, ensure};

use super::memory::{EVERYWHERE, Lanes, lanes, written_lanes};
use super::{Expr, Triton, ptr};
use crate::dtype::Class::{Float, Signed, Unsigned};
use crate::elementwise::{Binary, Comparison, binary, compare, invert, select};
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, F64, I32, I64, Operand, U64};

/// An atomic access that has yet to be made. [`Expr::atomic`] starts one.
///
/// The methods that update memory give what was there before, which is undefined outside the mask.
///
/// ```
/// # use smalti::triton::{self, *};
/// use smalti::triton::library::{MemSemantic, MemSyncScope};
///
/// # triton::kernel(&mut smalti::context(), "k", [ptr(I32), ptr(I32)], |k, [count, flag]| {
/// count.atomic().semantic(MemSemantic::Relaxed).fetch_add(1);
/// flag.atomic().scope(MemSyncScope::System).store(1);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is accessed until a method such as `fetch_add`"]
pub struct Atomic<'k> {
    pointers: Expr<'k>,
    mask: Input,
    semantic: Option<MemSemantic>,
    scope: MemSyncScope,
}

macro_rules! updates {
    ($($method:ident $name:ident $masked:ident $how:expr, $doc:literal;)*) => {
        impl<'k> Atomic<'k> {$(
            #[doc = $doc]
            #[track_caller]
            pub fn $method(self, value: impl Operand<'k, Triton>) -> Expr<'k> {
                self.pointers.k.make(|e| self.update(e, $how, value.input()))
            }
        )*}

        impl<'k> Expr<'k> {$(
            #[doc = $doc]
            ///
            /// It gives what was there before. The elements must have 32 bits or more, except that
            /// [`atomic_add`](Self::atomic_add) takes `f16` and `bf16` too.
            #[track_caller]
            pub fn $name(self, value: impl Operand<'k, Triton>) -> Self {
                self.atomic().$method(value)
            }

            #[doc = concat!("[`", stringify!($name), "`](Self::", stringify!($name), ")")]
            /// through each pointer under `mask`. The other elements of the result are undefined.
            #[track_caller]
            pub fn $masked(
                self,
                value: impl Operand<'k, Triton>,
                mask: impl Operand<'k, Triton>,
            ) -> Self {
                self.atomic().mask(mask).$method(value)
            }
        )*}
    };
}

updates! {
    fetch_add atomic_add atomic_add_masked Some(Binary::Add), "Atomically adds `value` to what each pointer points to.";
    fetch_max atomic_max atomic_max_masked Some(Binary::Max), "Atomically keeps the larger. Floats are ordered as by `f32::total_cmp`.";
    fetch_min atomic_min atomic_min_masked Some(Binary::Min), "Atomically keeps the smaller. Floats are ordered as by `f32::total_cmp`.";
    fetch_and atomic_and atomic_and_masked Some(Binary::BitAnd), "Atomically keeps the bits that `value` has too.";
    fetch_or atomic_or atomic_or_masked Some(Binary::BitOr), "Atomically sets the bits of `value`.";
    fetch_xor atomic_xor atomic_xor_masked Some(Binary::BitXor), "Atomically flips the bits of `value`.";
    swap atomic_xchg atomic_xchg_masked None, "Atomically writes `value`.";
}

impl<'k> Expr<'k> {
    /// Starts an atomic access through these pointers, whose semantic and scope can be chosen.
    pub fn atomic(self) -> Atomic<'k> {
        Atomic { pointers: self, mask: EVERYWHERE, semantic: None, scope: MemSyncScope::Gpu }
    }

    /// Atomically writes `value` where memory holds `expected`, and gives what was there before.
    #[track_caller]
    pub fn atomic_cas(
        self,
        expected: impl Operand<'k, Triton>,
        value: impl Operand<'k, Triton>,
    ) -> Self {
        self.atomic().compare_and_swap(expected, value)
    }
}

impl<'k> Atomic<'k> {
    /// Goes only through the pointers where `mask` holds. A poll and a compare-and-swap take no mask.
    pub fn mask(self, mask: impl Operand<'k, Triton>) -> Self {
        Self { mask: mask.input(), ..self }
    }

    /// Says how the access orders those around it. Otherwise a read acquires, a write releases, and
    /// an update does both.
    pub fn semantic(self, semantic: MemSemantic) -> Self {
        Self { semantic: Some(semantic), ..self }
    }

    /// Says for which threads the access is atomic and ordered. Otherwise it is for the whole GPU.
    pub fn scope(self, scope: MemSyncScope) -> Self {
        Self { scope, ..self }
    }

    /// Atomically writes `value` where memory holds `expected`.
    #[track_caller]
    pub fn compare_and_swap(
        self,
        expected: impl Operand<'k, Triton>,
        value: impl Operand<'k, Triton>,
    ) -> Expr<'k> {
        self.pointers.k.make(|e| {
            let operands = [expected.input(), value.input()];
            let Lanes { pointer, dtype, mask, values } =
                written_lanes(e, self.pointers.term, self.mask, &operands)?;
            ensure!(mask.is_none(), "a compare-and-swap takes no mask");
            ensure!(dtype.width() >= 16, "`{dtype}` is too narrow for this atomic");
            let swap = tt::atomic_cas(pointer, values[0], values[1], self.both_ways(), self.scope);
            Ok(Term { value: swap.build(e)?, dtype })
        })
    }

    /// Atomically reads what each pointer points to.
    #[track_caller]
    #[must_use]
    pub fn load(self) -> Expr<'k> {
        self.pointers.k.make(|e| {
            let semantic = self.one_way("load", MemSemantic::Acquire)?;
            let Lanes { pointer, dtype, mask, .. } = lanes(e, self.pointers.term, self.mask, &[])?;
            let value = tt::atomic_load(pointer, semantic, self.scope).mask(mask).build(e)?;
            Ok(Term { value, dtype })
        })
    }

    /// Atomically writes `value` through each pointer.
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Triton>) {
        self.pointers.k.step(|e| {
            let semantic = self.one_way("store", MemSemantic::Release)?;
            let Lanes { pointer, mask, values, .. } =
                written_lanes(e, self.pointers.term, self.mask, &[value.input()])?;
            tt::atomic_store(pointer, values[0], semantic, self.scope).mask(mask).build(e)
        });
    }

    /// Waits until each pointer points to the integer `expected`.
    #[track_caller]
    pub fn poll(self, expected: impl Operand<'k, Triton>) {
        self.pointers.k.step(|e| self.wait(e, expected.input(), None));
    }

    /// As [`poll`](Self::poll), but gives up after `nanoseconds`. It tells where `expected` was seen.
    #[track_caller]
    pub fn poll_for(
        self,
        expected: impl Operand<'k, Triton>,
        nanoseconds: impl Operand<'k, Triton>,
    ) -> Expr<'k> {
        self.pointers.k.make(|e| self.wait(e, expected.input(), Some(nanoseconds.input())))
    }

    fn wait(self, e: &mut Emitter<'_, '_>, expected: Input, limit: Option<Input>) -> Result<Term> {
        let semantic = self.one_way("poll", MemSemantic::Acquire)?;
        let Lanes { pointer, dtype, mask, values } =
            lanes(e, self.pointers.term, self.mask, &[expected])?;
        ensure!(mask.is_none(), "a poll takes no mask");
        ensure!(
            dtype.is_integer() && dtype.width() >= 16,
            "a poll needs integers of 16 bits or more, not `{dtype}`"
        );
        let timeout = match limit {
            Some(Input::Term(term)) if term.dtype.is_integer() => {
                let wide = e.cast(term, U64)?;
                Some(e.broadcast(wide, &[])?.value)
            }
            Some(other) => Some(e.coerce(other, U64, &[])?.value),
            None => None,
        };
        let poll = tt::atomic_poll(pointer, values[0], semantic, self.scope).timeout(timeout);
        Ok(Term { value: poll.build(e)?, dtype: BOOL })
    }

    fn both_ways(self) -> MemSemantic {
        self.semantic.unwrap_or(MemSemantic::AcquireRelease)
    }

    /// The semantic of an access that only reads or only writes, and so can order in one direction.
    fn one_way(self, noun: &str, ordered: MemSemantic) -> Result<MemSemantic> {
        let semantic = self.semantic.unwrap_or(ordered);
        ensure!(
            semantic == ordered || semantic == MemSemantic::Relaxed,
            "an atomic {noun} must be `{ordered}` or `relaxed`, not `{semantic}`"
        );
        Ok(semantic)
    }

    /// Combines `value` into memory by `how`, or without one puts it there.
    fn update(self, e: &mut Emitter<'_, '_>, how: Option<Binary>, value: Input) -> Result<Term> {
        let Lanes { pointer, dtype, mask, values } =
            written_lanes(e, self.pointers.term, self.mask, &[value])?;
        let (pointer, value) =
            (Term { value: pointer, dtype: ptr(dtype) }, Term { value: values[0], dtype });
        let is_float_sum = how == Some(Binary::Add) && dtype.class() == Float;
        ensure!(
            dtype.width() >= 32 || is_float_sum && dtype.width() == 16,
            "`{dtype}` is too narrow for this atomic"
        );
        // The op can go without a mask, but then the backend for cuda:80 fails to add `bf16`s.
        let mask = match mask {
            Some(value) => Term { value, dtype: BOOL },
            None => e.coerce(EVERYWHERE, BOOL, &e.shape(pointer)?)?,
        };
        let kind = match (how, dtype.class()) {
            (None, _) if dtype == F64 => {
                // The backend for AMD aborts on this exchange, but not on one of integers.
                let (pointer, bits) = (e.bitcast(pointer, ptr(I64))?, e.bitcast(value, I64)?);
                let old = self.read_modify_write(e, RMWOp::Xchg, pointer, bits, mask)?;
                return e.bitcast(old, dtype);
            }
            (Some(Binary::Max), Float) => {
                return self.update_by_sign(e, [RMWOp::Max, RMWOp::UMin], pointer, value, mask);
            }
            (Some(Binary::Min), Float) => {
                return self.update_by_sign(e, [RMWOp::Min, RMWOp::UMax], pointer, value, mask);
            }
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
        self.read_modify_write(e, kind, pointer, value, mask)
    }

    /// The devices compare only integers atomically. Against a positive float, any float's bits
    /// compare rightly as signed integers. Against a negative one, they compare backwards as
    /// unsigned integers. So each element takes one of two updates.
    fn update_by_sign(
        self,
        e: &mut Emitter<'_, '_>,
        [if_positive, if_negative]: [RMWOp; 2],
        pointer: Term,
        value: Term,
        mask: Term,
    ) -> Result<Term> {
        let integer = if value.dtype == F64 { I64 } else { I32 };
        let (pointer, bits) = (e.bitcast(pointer, ptr(integer))?, e.bitcast(value, integer)?);
        let is_negative = compare(e, Comparison::Lt, bits.into(), Input::Literal(0.into(), I32))?;
        let is_positive = invert(e, is_negative)?;
        let mut update = |kind, sign: Term| {
            let mask = binary(e, Binary::BitAnd, mask.into(), sign.into())?;
            self.read_modify_write(e, kind, pointer, bits, mask)
        };
        let positive = update(if_positive, is_positive)?;
        let negative = update(if_negative, is_negative)?;
        let old = select(e, is_negative.into(), negative.into(), positive.into())?;
        e.bitcast(old, value.dtype)
    }

    fn read_modify_write(
        self,
        e: &mut Emitter<'_, '_>,
        kind: RMWOp,
        pointer: Term,
        value: Term,
        mask: Term,
    ) -> Result<Term> {
        let op = tt::atomic_rmw(pointer.value, value.value, self.both_ways(), self.scope, kind);
        Ok(Term { value: op.mask(mask.value).build(e)?, ..value })
    }
}

//! Loads and stores through pointers.

use smalti_dialects::triton::{self as tt, CacheModifier, CachePolicyAttr, EvictionPolicy};
use smalti_ir::{Number, Result, Value, bail, ensure};

use super::{Expr, Triton};
use crate::dtype::Class::Pointer;
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, DType, I64, Operand, U64};

/// The mask of an access that was given none.
pub(super) const EVERYWHERE: Input = Input::Literal(Number::Integer(1), BOOL);

impl<'k> Expr<'k> {
    /// What each pointer points to.
    #[track_caller]
    #[must_use]
    pub fn load(self) -> Self {
        self.access().load()
    }

    /// What each pointer under `mask` points to. The other elements are undefined.
    #[track_caller]
    #[must_use]
    pub fn load_masked(self, mask: impl Operand<'k, Triton>) -> Self {
        self.access().mask(mask).load()
    }

    /// What each pointer under `mask` points to, and `other` elsewhere.
    #[track_caller]
    #[must_use]
    pub fn load_or(self, mask: impl Operand<'k, Triton>, other: impl Operand<'k, Triton>) -> Self {
        self.access().mask(mask).load_or(other)
    }

    /// Writes `value` through each pointer. It is never narrowed to fit: use [`to`](Self::to).
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Triton>) {
        self.access().store(value);
    }

    /// Writes `value` through each pointer under `mask`. Both are broadcast to the pointers' shape.
    #[track_caller]
    pub fn store_masked(self, value: impl Operand<'k, Triton>, mask: impl Operand<'k, Triton>) {
        self.access().mask(mask).store(value);
    }

    /// Starts a load or a store through these pointers that says how it uses the caches.
    pub fn access(self) -> Access<'k> {
        let (cache, eviction) = (CacheModifier::None, EvictionPolicy::Normal);
        Access { pointers: self, mask: EVERYWHERE, cache, eviction, is_volatile: false }
    }
}

/// A load or a store that has yet to be made. [`Expr::access`] starts one. It can have one of
/// [`cache`](Self::cache), [`evict`](Self::evict) and [`volatile`](Self::volatile).
///
/// ```
/// # use smalti::triton::{self, *};
/// use smalti::triton::library::{CacheModifier, EvictionPolicy};
///
/// # triton::kernel(&mut smalti::context(), "k", [ptr(F32), ptr(F32), I32], |k, [x, out, n]| {
/// let at = k.arange(0..64);
/// let row = (x + at).access().mask(at.lt(n)).evict(EvictionPolicy::EvictFirst).load_or(0.0);
/// (out + at).access().cache(CacheModifier::Cs).store(row);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is accessed until `load` or `store`"]
pub struct Access<'k> {
    pointers: Expr<'k>,
    mask: Input,
    cache: CacheModifier,
    eviction: EvictionPolicy,
    is_volatile: bool,
}

impl<'k> Access<'k> {
    /// Goes only through the pointers where `mask` holds.
    pub fn mask(self, mask: impl Operand<'k, Triton>) -> Self {
        Self { mask: mask.input(), ..self }
    }

    /// Picks the caches to go through. `Ca` and `Cv` are for loads, and `Wb` and `Wt` for stores.
    pub fn cache(self, cache: CacheModifier) -> Self {
        Self { cache, ..self }
    }

    /// Says how soon the data should leave the cache.
    pub fn evict(self, eviction: EvictionPolicy) -> Self {
        Self { eviction, ..self }
    }

    /// Makes a load happen even if it repeats another, or if its result is unused.
    pub fn volatile(self) -> Self {
        Self { is_volatile: true, ..self }
    }

    /// What each pointer points to. Outside the mask, the elements are undefined.
    #[track_caller]
    #[must_use]
    pub fn load(self) -> Expr<'k> {
        self.pointers.k.make(|e| self.read(e, &[]))
    }

    /// What each pointer points to, and `other` outside the mask.
    #[track_caller]
    #[must_use]
    pub fn load_or(self, other: impl Operand<'k, Triton>) -> Expr<'k> {
        self.pointers.k.make(|e| self.read(e, &[other.input()]))
    }

    /// Writes `value` through each pointer.
    #[track_caller]
    pub fn store(self, value: impl Operand<'k, Triton>) {
        self.pointers.k.step(|e| {
            ensure!(!self.is_volatile, "only a load can be volatile");
            let policy = self.policy("store", [CacheModifier::Ca, CacheModifier::Cv])?;
            let Lanes { pointer, mask, values, .. } =
                written_lanes(e, self.pointers.term, self.mask, &[value.input()])?;
            let mut store = tt::store(pointer, values[0]).mask(mask);
            if let Some(policy) = policy {
                store = store.cache_policy(policy);
            }
            store.build(e)
        });
    }

    fn read(self, e: &mut Emitter<'_, '_>, other: &[Input]) -> Result<Term> {
        let policy = self.policy("load", [CacheModifier::Wb, CacheModifier::Wt])?;
        let Lanes { pointer, dtype, mask, values } =
            lanes(e, self.pointers.term, self.mask, other)?;
        // The op takes `other` only together with a mask.
        let mut load = tt::load(pointer).mask(mask).other(mask.and(values.first().copied()));
        if let Some(policy) = policy {
            load = load.cache_policy(policy);
        }
        if self.is_volatile {
            load = load.is_volatile(true);
        }
        Ok(Term { value: load.build(e)?, dtype })
    }

    /// The attribute for the hints, unless none was given.
    fn policy(self, noun: &str, refused: [CacheModifier; 2]) -> Result<Option<CachePolicyAttr>> {
        let Self { cache, eviction, .. } = self;
        ensure!(!refused.contains(&cache), "a {noun} cannot have the cache modifier `{cache}`");
        let (has_cache, has_eviction) =
            (cache != CacheModifier::None, eviction != EvictionPolicy::Normal);
        // Triton passes them all on, and NVIDIA's assembler then refuses the instruction.
        ensure!(
            [has_cache, has_eviction, self.is_volatile].iter().filter(|&&has| has).count() <= 1,
            "a {noun} can have only one of `cache`, `evict` and `volatile`"
        );
        if !has_cache && !has_eviction {
            return Ok(None);
        }
        Ok(Some(CachePolicyAttr::new(cache, eviction)))
    }
}

/// The operands of an access, in one shape.
pub(super) struct Lanes {
    pub pointer: Value,
    pub dtype: DType,
    pub mask: Option<Value>,
    pub values: Vec<Value>,
}

pub(super) fn lanes(
    e: &mut Emitter<'_, '_>,
    pointer: Term,
    mask: Input,
    values: &[Input],
) -> Result<Lanes> {
    let dtype = pointer.dtype.pointee()?;
    let shape = e.common_shape(&[pointer.into(), mask])?;
    let values = values.iter().map(|&value| e.coerce(value, dtype, &shape).map(|term| term.value));
    let values = values.collect::<Result<_>>()?;
    let mask = match mask {
        Input::Literal(number, BOOL) if number == true.into() => None,
        _ => Some(e.coerce(mask, BOOL, &shape)?.value),
    };
    Ok(Lanes { pointer: e.broadcast(pointer, &shape)?.value, dtype, mask, values })
}

/// As [`lanes`], for an access that writes. Broadcasting the pointers would have several elements
/// race for one address, so only the mask and the values are broadcast.
pub(super) fn written_lanes(
    e: &mut Emitter<'_, '_>,
    pointer: Term,
    mask: Input,
    values: &[Input],
) -> Result<Lanes> {
    let (pointers, masked) = (e.shape(pointer)?, e.common_shape(&[pointer.into(), mask])?);
    ensure!(
        pointers.iter().product::<i64>() == masked.iter().product::<i64>(),
        "the mask has the shape {:?}, but the pointers only {pointers:?}; \
         to write to one address many times, use `.broadcast_to(…)` on them",
        e.shape(mask)?
    );
    lanes(e, pointer, mask, values)
}

pub(super) fn convert_pointer(e: &mut Emitter<'_, '_>, source: Term, to: DType) -> Result<Term> {
    let from = source.dtype;
    let ty = e.make_type(&e.shape(source)?, to)?;
    let value = match (from, to) {
        (_, I64 | U64) => tt::ptr_to_int(source.value, ty).build(e)?,
        (I64 | U64, _) => tt::int_to_ptr(source.value, ty).build(e)?,
        _ if from.class() == Pointer && to.class() == Pointer => return e.bitcast(source, to),
        _ => bail!("`{from}` cannot be converted to `{to}`; an address is an `i64` or a `u64`"),
    };
    Ok(Term { value, dtype: to })
}

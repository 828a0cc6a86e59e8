//! Reductions and scans with a combining function of one's own.

use smalti_dialects::triton as tt;
use smalti_ir::{Builder, Op, Result, Value, ensure};

use super::{Kernel, Triton};
use crate::Bundle;
use crate::bundle::{refill, terms};
use crate::control::check_alike;
use crate::dtype::Class;

type Combiner<'a> = &'a dyn Fn(&mut Builder<'_>, &[Value]) -> Result<Vec<Value>>;

impl<'k> Kernel<'k> {
    /// Combines the elements along `axis`, which the result lacks. `combine` takes scalars, and must
    /// be associative and commutative. Several `values` of one shape are reduced together. They cannot
    /// be pointers or 8-bit floats.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32)], |k, [x]| {
    /// let at = k.arange(0..64);
    /// let (max, arg_max) = k.reduce(((x + at).load(), at), 0, |(a, i), (b, j)| {
    ///     let is_first = a.gt(b) | a.eq(b) & i.lt(j);
    ///     (a.maximum(b), k.select(is_first, i, j))
    /// });
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn reduce<B: Bundle<'k, Triton>>(
        self,
        values: B,
        axis: usize,
        combine: impl FnOnce(B, B) -> B,
    ) -> B {
        self.combine(values, axis, combine, |b, values, combine| {
            tt::reduce(values, axis as i32, combine).build(b).map(Op::from)
        })
    }

    /// Combines each element with all those before it along `axis`. `combine` takes scalars, and must
    /// be associative. Several `values` of one shape are scanned together. They cannot be pointers or
    /// 8-bit floats.
    #[track_caller]
    #[must_use]
    pub fn scan<B: Bundle<'k, Triton>>(
        self,
        values: B,
        axis: usize,
        combine: impl FnOnce(B, B) -> B,
    ) -> B {
        self.combine(values, axis, combine, |b, values, combine| {
            tt::scan(values, axis as i32, combine).build(b).map(Op::from)
        })
    }

    /// As [`scan`](Self::scan), from the last element to the first.
    #[track_caller]
    #[must_use]
    pub fn scan_reverse<B: Bundle<'k, Triton>>(
        self,
        values: B,
        axis: usize,
        combine: impl FnOnce(B, B) -> B,
    ) -> B {
        self.combine(values, axis, combine, |b, values, combine| {
            tt::scan(values, axis as i32, combine).reverse(true).build(b).map(Op::from)
        })
    }

    #[track_caller]
    fn combine<B: Bundle<'k, Triton>>(
        self,
        values: B,
        axis: usize,
        combine: impl FnOnce(B, B) -> B,
        build: impl FnOnce(&mut Builder<'_>, &[Value], Combiner<'_>) -> Result<Op>,
    ) -> B {
        let (traced, (taken, given)) = self.trace(
            |e| {
                for term in terms(values) {
                    e.check_axis(term, axis)?;
                    // Triton's verifier takes pointers and 8-bit floats, but its backends do not.
                    ensure!(
                        term.dtype.class() != Class::Pointer,
                        "pointers cannot be combined; combine their offsets"
                    );
                    term.dtype.check_has_arithmetic()?;
                }
                terms((values, values)).iter().map(|term| e.make_type(&[], term.dtype)).collect()
            },
            |arguments| {
                let (a, b) = refill((values, values), arguments.iter().copied());
                (a, combine(a, b))
            },
        );
        let results = self.step(|e| {
            check_alike(e, taken, given, "the function takes", "gives")?;
            let given = terms(given);
            let sources: Vec<_> = terms(values).iter().map(|term| term.value).collect();
            Ok(build(e, &sources, &|b, arguments| traced.splice(b, arguments, &given))?.results(e))
        });
        refill(values, results.into_iter().flatten())
    }
}

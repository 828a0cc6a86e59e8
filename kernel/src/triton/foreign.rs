//! Code that runs on each element by itself: a closure, a library's function, or assembly.

use smalti_dialects::triton as tt;
use smalti_ir::{Result, Value, ensure};

use super::{Expr, Kernel, Triton};
use crate::bundle::{refill, terms};
use crate::emitter::{Emitter, Input, Term, positive_i32};
use crate::{Bundle, DType};

impl<'k> Kernel<'k> {
    /// Runs `function` on the scalars at each place of `values`, which are broadcast together. Unlike
    /// code on tensors it can branch for each element. It cannot write to memory.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let x = k.arange(0..64);
    /// let next = k.map_elementwise(x, |x| k.if_((x % 2).eq(0), || x / 2, || x * 3 + 1));
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn map_elementwise<A: Bundle<'k, Triton>, B: Bundle<'k, Triton>>(
        self,
        values: A,
        function: impl FnOnce(A) -> B,
    ) -> B {
        let taken = terms(values);
        let (sources, shape) = self.step(|e| in_one_shape(e, &taken)).unwrap_or_default();
        if shape.is_empty() {
            return function(values);
        }
        let (traced, scalars) = self.trace(
            |e| taken.iter().map(|term| e.make_type(&[], term.dtype)).collect(),
            |arguments| function(refill(values, arguments.iter().copied())),
        );
        let given = terms(scalars);
        let results = self.step(|e| {
            ensure!(!given.is_empty(), "the function must give something");
            let mut types = Vec::new();
            for &term in &given {
                let own = e.shape(term)?;
                ensure!(own.is_empty(), "the function must give scalars, not the shape {own:?}");
                types.push(e.make_type(&shape, term.dtype)?);
            }
            let op = tt::map_elementwise(&sources, 1, &types, |b, x| traced.splice(b, x, &given));
            Ok(op.build(e)?.results(e))
        });
        refill(scalars, results.into_iter().flatten())
    }

    /// Calls the function `symbol` of the GPU's device library on each element of `arguments`, which
    /// are broadcast together. It must give a `dtype`, and do nothing else.
    ///
    /// A symbol belongs to one vendor and one type: `__nv_j0f` is NVIDIA's for `f32`, and
    /// `__ocml_j0_f32` is AMD's. The common functions, such as [`Expr::pow`], need no symbol.
    #[track_caller]
    #[must_use]
    pub fn extern_elementwise(
        self,
        symbol: &str,
        arguments: impl Bundle<'k, Triton>,
        dtype: DType,
    ) -> Expr<'k> {
        self.make(|e| {
            // The dot is for LLVM's intrinsics, which are called in the same way.
            let is_plain = |each: char| each.is_ascii_alphanumeric() || "_.$".contains(each);
            ensure!(
                !symbol.is_empty() && symbol.chars().all(is_plain),
                "{symbol:?} is not the symbol of a function"
            );
            let (values, shape) = in_one_shape(e, &terms(arguments))?;
            let ty = e.make_type(&shape, dtype)?;
            let call = tt::extern_elementwise(&values, "", "", symbol, ty).pure(true);
            Ok(Term { value: call.build(e)?, dtype })
        })
    }

    /// A piece of PTX or of AMD's assembly, to [`call`](InlineAsm::call) on each element.
    /// `constraints` has LLVM's notation: the registers of the results, then those of the arguments.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [F32], |k, [x]| {
    /// let [tanh] = k.inline_asm("tanh.approx.f32 $0, $1;", "=f,f").call(x, [F32]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn inline_asm<'a>(self, assembly: &'a str, constraints: &'a str) -> InlineAsm<'a, 'k> {
        InlineAsm { k: self, assembly, constraints, pack: 1, is_pure: true }
    }
}

/// Assembly that has yet to be called. [`Kernel::inline_asm`] makes it.
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing runs until `call`"]
pub struct InlineAsm<'a, 'k> {
    k: Kernel<'k>,
    assembly: &'a str,
    constraints: &'a str,
    pack: i64,
    is_pure: bool,
}

impl<'k> InlineAsm<'_, 'k> {
    /// Has each run take `count` elements of each tensor. Narrow ones share registers of 32 bits.
    pub fn pack(self, count: i64) -> Self {
        Self { pack: count, ..self }
    }

    /// Says that it does more than compute its results, so that it is never moved or dropped.
    pub fn side_effects(self) -> Self {
        Self { is_pure: false, ..self }
    }

    /// Runs it on `arguments`, which are broadcast together. There is a result for each of `dtypes`,
    /// and must be one at least.
    #[track_caller]
    pub fn call<const N: usize>(
        self,
        arguments: impl Bundle<'k, Triton>,
        dtypes: [DType; N],
    ) -> [Expr<'k>; N] {
        let results = self.k.step(|e| {
            ensure!(N > 0, "assembly must have a result, even if nothing uses it");
            let (arguments, pack) = (terms(arguments), positive_i32("the pack", self.pack)?);
            let (values, shape) = in_one_shape(e, &arguments)?;
            ensure!(
                shape.iter().product::<i64>() % self.pack == 0,
                "the shape {shape:?} does not divide into packs of {pack}"
            );
            let types = dtypes.iter().map(|&dtype| e.make_type(&shape, dtype));
            let types = types.collect::<Result<Vec<_>>>()?;
            let op =
                tt::elementwise_inline_asm(&values, self.assembly, self.constraints, pack, &types);
            Ok(op.pure(self.is_pure).build(e)?.results(e).collect::<Vec<_>>())
        });
        std::array::from_fn(|at| {
            self.k.wrap(results.as_ref().map(|all| Term { value: all[at], dtype: dtypes[at] }))
        })
    }
}

/// The values of `terms`, broadcast together, and their shape.
fn in_one_shape(e: &mut Emitter<'_, '_>, terms: &[Term]) -> Result<(Vec<Value>, Vec<i64>)> {
    let inputs: Vec<Input> = terms.iter().map(|&term| term.into()).collect();
    let shape = e.common_shape(&inputs)?;
    let values = terms.iter().map(|&term| Ok(e.broadcast(term, &shape)?.value));
    Ok((values.collect::<Result<_>>()?, shape))
}

//! A kernel while it is being written.
//!
//! Operators cannot return a `Result`, so all building goes through [`Kernel::step`], which keeps the
//! first error. After it no step runs, and new expressions hold a placeholder. So code outside a step
//! must not read the IR, and must cope with any type and shape.
//!
//! Hazard: a step borrows the builder, so it cannot make expressions or start another step.

use std::cell::{OnceCell, RefCell, RefMut};
use std::fmt;

use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Block, Builder, Context, Diagnostic, Location, Result, SourcePosition, Type, Value, ensure,
};
use typed_arena::Arena;

use crate::callers::with_callers;
use crate::elementwise::select;
use crate::emitter::{Emitter, Term};
use crate::{DType, Expr, I32, Operand, Shape, Target};

/// The kernel being written: the source of constants and of control flow.
///
/// `triton::kernel` and `tpu::kernel` hand one to their closure. It is a `Copy` handle.
pub struct Kernel<'k, T> {
    state: &'k State<'k, T>,
}

/// Nested expressions cannot each borrow the builder mutably, so it lies in a cell.
struct State<'k, T> {
    builder: RefCell<Builder<'k>>,
    error: FirstError,
    /// What expressions hold after a mistake.
    placeholder: Value,
    lists: Arena<Expr<'k, T>>,
    target: T,
}

/// Once this is set, nothing more is built.
#[derive(Default)]
pub(crate) struct FirstError(OnceCell<Diagnostic>);

impl FirstError {
    /// Keeps the error of `outcome`, placed at the caller's line, unless there was an earlier one.
    #[track_caller]
    pub(crate) fn keep<R>(&self, outcome: Result<R>) -> Option<R> {
        match outcome {
            Ok(result) => Some(result),
            Err(error) => {
                self.keep_error(error);
                None
            }
        }
    }

    #[cold]
    #[track_caller]
    fn keep_error(&self, error: Diagnostic) {
        let caller = std::panic::Location::caller();
        let position = SourcePosition::new(caller.file(), caller.line(), caller.column());
        self.0.get_or_init(|| with_callers(error.at(position)));
    }
}

/// Runs `write` at the end of `block`, and hands back `module` if all went well.
pub(crate) fn trace<T: Target>(
    cx: &mut Context,
    module: ModuleOp,
    block: Block,
    target: T,
    write: impl for<'k> FnOnce(Kernel<'k, T>),
) -> Result<ModuleOp> {
    let placeholder = Value::placeholder(cx, Type::I32);
    let builder = RefCell::new(Builder::at_end(cx, block));
    let (error, lists) = (FirstError::default(), Arena::new());
    let state = State { builder, error, placeholder, lists, target };
    write(Kernel { state: &state });
    let outcome = match state.error.0.get() {
        Some(error) => Err(error.clone()),
        None => module.verify(cx),
    };
    if let Err(error) = outcome {
        module.erase(cx)?;
        return Err(error);
    }
    Ok(module)
}

impl<'k, T: Target> Kernel<'k, T> {
    /// Runs one step of building at the caller's line, unless an earlier one has failed.
    #[track_caller]
    pub(crate) fn step<R>(self, run: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<R>) -> Option<R> {
        let mut b = self.begin_step()?;
        let outcome = run(&mut Emitter { b: &mut b, target: &self.state.target });
        self.state.error.keep(outcome)
    }

    /// The builder, at the caller's line. It stands apart since `step` is compiled for each caller.
    #[inline(never)]
    #[track_caller]
    fn begin_step(self) -> Option<RefMut<'k, Builder<'k>>> {
        if self.state.error.0.get().is_some() {
            return None;
        }
        let Ok(mut b) = self.state.builder.try_borrow_mut() else {
            self.state.error.keep_error(Diagnostic::new(
                "expressions cannot be made while the builder is lent out; make them first",
            ));
            return None;
        };
        let location = Location::caller(&mut b);
        b.set_location(location);
        Some(b)
    }

    /// A step that finds a shape.
    #[track_caller]
    pub(crate) fn measure(
        self,
        run: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<Vec<i64>>,
    ) -> Shape<'k> {
        Shape::new(self.step(run), &self.state.error)
    }

    /// A step that makes an expression.
    #[track_caller]
    pub(crate) fn make(
        self,
        run: impl FnOnce(&mut Emitter<'_, 'k>) -> Result<Term>,
    ) -> Expr<'k, T> {
        self.wrap(self.step(run))
    }

    pub(crate) fn wrap(self, term: Option<Term>) -> Expr<'k, T> {
        Expr { k: self, term: term.unwrap_or(Term { value: self.state.placeholder, dtype: I32 }) }
    }

    pub(crate) fn target(self) -> &'k T {
        &self.state.target
    }

    /// A scalar of `dtype`. Rust numbers become one by themselves wherever they meet an expression.
    #[track_caller]
    #[must_use]
    pub fn scalar(self, value: impl Operand<'k, T>, dtype: DType) -> Expr<'k, T> {
        self.full([], value, dtype)
    }

    /// `value` in every element.
    #[track_caller]
    #[must_use]
    pub fn full(
        self,
        shape: impl AsRef<[i64]>,
        value: impl Operand<'k, T>,
        dtype: DType,
    ) -> Expr<'k, T> {
        self.make(|e| e.coerce(value.input(), dtype, shape.as_ref()))
    }

    /// Zero in every element.
    #[track_caller]
    #[must_use]
    pub fn zeros(self, shape: impl AsRef<[i64]>, dtype: DType) -> Expr<'k, T> {
        self.full(shape, 0, dtype)
    }

    /// `values` as a slice that lives as long as the kernel. It is a [`Bundle`](crate::Bundle), for
    /// loops and branches whose number of values is known only when the kernel is written.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # let count = 3;
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32), I32], |k, [x, n]| {
    /// let zeros = k.list(vec![k.scalar(0.0, F32); count]);
    /// let totals = k.for_(0, n, 1, zeros, |i, totals| {
    ///     k.list((0..count).map(|column| totals[column] + (x + i * count + column).load()))
    /// });
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn list(self, values: impl IntoIterator<Item = Expr<'k, T>>) -> &'k [Expr<'k, T>] {
        // The iterator may make lists of its own, so it must end before the arena is entered.
        let values: Vec<_> = values.into_iter().collect();
        self.state.lists.alloc_extend(values)
    }

    /// `then` where `condition` holds, and `otherwise` elsewhere. Both are computed.
    #[track_caller]
    #[must_use]
    pub fn select(
        self,
        condition: impl Operand<'k, T>,
        then: impl Operand<'k, T>,
        otherwise: impl Operand<'k, T>,
    ) -> Expr<'k, T> {
        self.make(|e| select(e, condition.input(), then.input(), otherwise.input()))
    }

    /// An expression from typed builders, for an op that has no method here. [`Expr::value`] gives
    /// their operands. An integer result counts as signed; [`expr_as`](Self::expr_as) can say otherwise.
    /// Nothing else of the kernel can be used inside `build`: make the expressions first.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// use smalti::dialects::triton::precise_sqrt;
    ///
    /// # triton::kernel(&mut smalti::context(), "k", [F32], |k, [x]| {
    /// let square = x * x;
    /// let root = k.expr(|b| precise_sqrt(square.value()).build(b));
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn expr(self, build: impl FnOnce(&mut Builder<'_>) -> Result<Value>) -> Expr<'k, T> {
        self.make(|e| {
            let value = build(e)?;
            Ok(Term { value, dtype: e.target.dtype_of(e, e.type_of(value)?.element_or_self(e))? })
        })
    }

    /// [`expr`](Self::expr), with the type of its elements given. The IR's integers have no sign,
    /// so this is how a result stays unsigned, or a pointer to unsigned integers.
    #[track_caller]
    #[must_use]
    pub fn expr_as(
        self,
        dtype: DType,
        build: impl FnOnce(&mut Builder<'_>) -> Result<Value>,
    ) -> Expr<'k, T> {
        self.make(|e| {
            let value = build(e)?;
            let (ty, shape) = (e.type_of(value)?, e.shape(Term { value, dtype })?);
            let expected = e.make_type(&shape, dtype)?;
            ensure!(ty == expected, "a `{}` is not an expression of `{dtype}`", ty.display(e));
            Ok(Term { value, dtype })
        })
    }

    /// Runs typed builders at this point of the kernel, for their effect. An error that `build`
    /// returns is the kernel's. It gives `None` then, and after an earlier mistake, when `build` is
    /// not run.
    #[track_caller]
    pub fn build<R>(self, build: impl FnOnce(&mut Builder<'_>) -> Result<R>) -> Option<R> {
        self.step(|e| build(e))
    }
}

impl<T> Clone for Kernel<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kernel<'_, T> {}

impl<T> fmt::Debug for Kernel<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel").field("error", &self.state.error.0.get()).finish_non_exhaustive()
    }
}

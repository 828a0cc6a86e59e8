//! The level below expressions, where errors are `Result`s: a builder, the target's ops, and the rules
//! that bring operands to one type and shape.
//!
//! Hazard: an expression is `Copy`, so the user can keep one after its loop or branch has ended, when
//! its value may be erased. Call [`Emitter::type_of`] or [`Emitter::shape`] on a user's value before
//! reading anything else of it.

use std::ops::{Deref, DerefMut};

use smalti_dialects::arith;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Block, Builder, Context, InsertionPoint, Number, Op, Result, Type, Typed, Value, bail, ensure,
};

use crate::DType;
use crate::shape::{check_axis, check_shape};
use crate::target::Lowering;

/// A value, with the signedness that its type in the IR lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub value: Value,
    pub dtype: DType,
}

/// What a user passed for an operand.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input {
    Term(Term),
    /// A Rust number, and the type that it takes if it meets no expression.
    Literal(Number, DType),
}

impl From<Term> for Input {
    fn from(term: Term) -> Self {
        Self::Term(term)
    }
}

impl Input {
    pub fn dtype(self) -> DType {
        let (Self::Term(Term { dtype, .. }) | Self::Literal(_, dtype)) = self;
        dtype
    }
}

/// The integer that `value` is, if it is a constant.
pub(crate) fn constant_integer(cx: &Context, value: Value) -> Option<i128> {
    match value.constant(cx)?.cast(cx)? {
        Number::Integer(integer) => Some(integer),
        _ => None,
    }
}

/// A promised divisor or length, as the ops hold it.
pub(crate) fn positive_i32(noun: &str, number: i64) -> Result<i32> {
    ensure!(number > 0, "{noun} must be positive, but is {number}");
    i32::try_from(number).or_else(|_| bail!("{number} does not fit in `i32`"))
}

pub(crate) struct Emitter<'a, 'cx> {
    pub b: &'a mut Builder<'cx>,
    pub target: &'a dyn Lowering,
}

impl<'cx> Deref for Emitter<'_, 'cx> {
    type Target = Builder<'cx>;

    fn deref(&self) -> &Builder<'cx> {
        self.b
    }
}

impl<'cx> DerefMut for Emitter<'_, 'cx> {
    fn deref_mut(&mut self) -> &mut Builder<'cx> {
        self.b
    }
}

impl Emitter<'_, '_> {
    /// The type of `value`, or an error if it cannot be used where ops now go.
    pub fn type_of(&self, value: Value) -> Result<Type> {
        ensure!(
            !value.is_erased(self)
                && value.parent_block(self).is_none_or(|block| self.is_open(block)),
            "this value belongs to a loop, branch or combiner that has ended; return it from there"
        );
        let owner = value.parent_block(self).and_then(|block| self.function_of(block));
        if let (Some(owner), Some(current)) = (owner, self.function()) {
            ensure!(
                owner == current,
                "this value belongs to another function; pass it as an argument or a result"
            );
        }
        Ok(value.ty(self))
    }

    /// The function that ops now go into, unless a typed builder is filling a region.
    pub fn function(&self) -> Option<Op> {
        self.function_of(self.block()?)
    }

    /// The block that ops now go into.
    pub fn block(&self) -> Option<Block> {
        match self.insertion_point()? {
            InsertionPoint::Start(block) | InsertionPoint::End(block) => Some(block),
            InsertionPoint::Before(op) | InsertionPoint::After(op) => op.parent_block(self),
            _ => None,
        }
    }

    fn function_of(&self, block: Block) -> Option<Op> {
        let owner = block.parent_op(self)?;
        owner.parent_op(self)?.is::<ModuleOp>(self).then_some(owner)
    }

    /// Whether the values of `block` can still be used. A traced block lies directly in the function
    /// while its closure runs, and its ops are nested deeper once their op is built.
    fn is_open(&self, block: Block) -> bool {
        let above = block.parent_op(self).and_then(|op| op.parent_op(self));
        above.is_none_or(|op| op.is::<ModuleOp>(self))
            || self.insertion_point() == Some(InsertionPoint::End(block))
    }

    /// Whether ops now go into a loop, branch or combiner, or follow an early return.
    #[cfg(feature = "triton")]
    pub fn is_in_region(&self) -> bool {
        self.block().is_some_and(|block| !block.is_entry(self))
    }

    pub fn shape(&self, input: impl Into<Input>) -> Result<Vec<i64>> {
        match input.into() {
            Input::Term(term) => Ok(self.type_of(term.value)?.shape_or_empty(self).to_vec()),
            Input::Literal(..) => Ok(Vec::new()),
        }
    }

    /// A scalar type for the empty shape.
    pub fn make_type(&mut self, shape: &[i64], dtype: DType) -> Result<Type> {
        check_shape(shape)?;
        let element = self.target.element_type(self.b, dtype)?;
        if shape.is_empty() { Ok(element) } else { self.target.shaped_type(self.b, shape, element) }
    }

    /// `inputs` as scalars of `dtype`.
    pub fn scalars(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        dtype: DType,
    ) -> Result<Vec<Value>> {
        inputs.into_iter().map(|input| Ok(self.coerce(input, dtype, &[])?.value)).collect()
    }

    /// `input` as it is, or a literal as a scalar of its own type.
    pub fn lift(&mut self, input: Input) -> Result<Term> {
        self.coerce(input, input.dtype(), &self.shape(input)?)
    }

    /// `input` as `dtype` and in `shape`, if that changes no value.
    pub fn coerce(&mut self, input: Input, dtype: DType, shape: &[i64]) -> Result<Term> {
        let term = match input {
            Input::Term(term) => term,
            Input::Literal(number, _) => {
                dtype.check_holds(number)?;
                let ty = self.make_type(shape, dtype)?;
                return Ok(Term { value: arith::constant(Typed(number, ty)).build(self)?, dtype });
            }
        };
        if !dtype.is_pointer() {
            term.dtype.check_is_loaded()?;
        }
        ensure!(
            term.dtype.widens_to(dtype),
            "expected `{dtype}`, but got `{}`; convert it with `.to(…)`",
            term.dtype
        );
        let widened = self.cast(term, dtype)?;
        self.broadcast(widened, shape)
    }

    /// The type that all of `inputs` take.
    pub fn common_dtype(&self, inputs: &[Input]) -> Result<DType> {
        // Only `select` takes pointers here, and then nothing else.
        if inputs.iter().any(|input| !input.dtype().is_pointer()) {
            for input in inputs {
                input.dtype().check_is_loaded()?;
            }
        }
        let has_terms = inputs.iter().any(|input| matches!(input, Input::Term(_)));
        // Literals adapt to the expressions beside them, and decide only if there are none.
        let deciding = inputs.iter().filter(|input| !has_terms || matches!(input, Input::Term(_)));
        let mut dtypes = deciding.map(|input| input.dtype());
        let mut common = dtypes.next().unwrap_or(crate::I32);
        // Among literals alone, an integer may also become a float.
        let converts =
            |from: DType, to: DType| from.widens_to(to) || !has_terms && to == crate::F32;
        for next in dtypes {
            if converts(common, next) {
                common = next;
            } else if !converts(next, common) {
                bail!("`{common}` and `{next}` do not mix; convert one with `.to(…)`");
            }
        }
        Ok(common)
    }

    /// The shape that all of `inputs` broadcast to.
    pub fn common_shape(&self, inputs: &[Input]) -> Result<Vec<i64>> {
        let mut known = Vec::new();
        for &input in inputs {
            let next = self.shape(input)?;
            let (mut merged, other) = if known.len() < next.len() {
                (next.clone(), &known)
            } else {
                (known.clone(), &next)
            };
            for (size, &other) in merged.iter_mut().rev().zip(other.iter().rev()) {
                ensure!(
                    *size == other || *size == 1 || other == 1,
                    "the shapes {known:?} and {next:?} do not broadcast together"
                );
                *size = other.max(*size);
            }
            known = merged;
        }
        Ok(known)
    }

    /// All of `inputs` in one type and shape.
    pub fn unify<const N: usize>(&mut self, inputs: [Input; N]) -> Result<([Value; N], DType)> {
        let dtype = self.common_dtype(&inputs)?;
        Ok((self.unify_as(inputs, dtype)?, dtype))
    }

    /// All of `inputs` as `dtype`, in one shape.
    pub fn unify_as<const N: usize>(
        &mut self,
        inputs: [Input; N],
        dtype: DType,
    ) -> Result<[Value; N]> {
        let shape = self.common_shape(&inputs)?;
        let values = inputs.map(|input| self.coerce(input, dtype, &shape).map(|term| term.value));
        let values: Vec<_> = values.into_iter().collect::<Result<_>>()?;
        Ok(std::array::from_fn(|index| values[index]))
    }

    pub fn broadcast(&mut self, mut term: Term, shape: &[i64]) -> Result<Term> {
        let from = self.shape(term)?;
        let stretches = |(from, to): (&i64, &i64)| from == to || *from == 1;
        ensure!(
            from.len() <= shape.len() && from.iter().rev().zip(shape.iter().rev()).all(stretches),
            "the shape {from:?} does not broadcast to {shape:?}"
        );
        // A target broadcasts only from a scalar or from the same rank.
        if !from.is_empty() {
            for _ in from.len()..shape.len() {
                term = self.expand_dims(term, 0)?;
            }
        }
        if self.shape(term)? != shape {
            let ty = self.make_type(shape, term.dtype)?;
            term.value = self.target.broadcast(self.b, term.value, ty)?;
        }
        Ok(term)
    }

    pub fn expand_dims(&mut self, term: Term, axis: usize) -> Result<Term> {
        let mut shape = self.shape(term)?;
        ensure!(axis <= shape.len(), "the shape {shape:?} has no place {axis} for a new axis");
        if shape.is_empty() {
            return self.broadcast(term, &[1]);
        }
        shape.insert(axis, 1);
        let ty = self.make_type(&shape, term.dtype)?;
        Ok(Term { value: self.target.expand_dims(self.b, term.value, axis, ty)?, ..term })
    }

    pub fn check_axis(&self, term: Term, axis: usize) -> Result<()> {
        check_axis(&self.shape(term)?, axis)
    }
}

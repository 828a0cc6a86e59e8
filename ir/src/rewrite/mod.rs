//! What folds and patterns are written with. The driver that applies them is a pass.

mod journal;
mod splice;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use journal::Change;
pub(crate) use journal::Journal;
use smallvec::SmallVec;

use crate::{
    Attr, AttrKind, Builder, Context, InsertionPoint, Op, Result, Type, TypeInterner, TypeKind,
    TypeList, Value,
};

/// What a result folds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folded {
    /// A value that exists already.
    Value(Value),
    /// A constant, for which the op's dialect makes an op.
    Attr(Attr),
}

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attr> for Folded {
    fn from(attr: Attr) -> Self {
        Self::Attr(attr)
    }
}

/// What all the results of an op fold to.
pub struct FoldedResults(pub SmallVec<[Folded; 2]>);

impl<T: Into<Folded>> From<T> for FoldedResults {
    fn from(only: T) -> Self {
        Self(smallvec::smallvec![only.into()])
    }
}

impl<T: Into<Folded>> From<Vec<T>> for FoldedResults {
    fn from(results: Vec<T>) -> Self {
        Self(results.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Folded>, const N: usize> From<[T; N]> for FoldedResults {
    fn from(results: [T; N]) -> Self {
        Self(results.into_iter().map(T::into).collect())
    }
}

impl Op {
    /// Whether the op has the trait `SameOperandsAndResultType`, but with types that are merely
    /// compatible, such as `tensor<?xf32>` and `tensor<4xf32>`.
    ///
    /// An operand of such an op cannot replace its result, so the op's own folds are not run. A
    /// pattern must check this itself, and so must a fold that looks through another op.
    #[inline]
    pub fn mixes_compatible_types(self, cx: &Context) -> bool {
        let mut types = self.operands(cx).iter().map(|each| each.ty(cx));
        self.has_traits(cx, crate::spec::Traits::SameOperandsAndResultType)
            && self.results(cx).get(0).is_some_and(|result| types.any(|ty| ty != result.ty(cx)))
    }
}

/// What a pattern edits the IR through: a [`Builder`] that stands before the op being matched, and
/// gives new ops that op's location.
///
/// A pattern is a function `fn(&mut Rewriter, View) -> Result<()>`. It need not say whether it
/// matched, and may use any way of editing, since the context notes each change for the driver. So it
/// should build nothing until it is sure to go through with it.
pub struct Rewriter<'cx>(Builder<'cx>);

impl<'cx> Rewriter<'cx> {
    /// A rewriter for a pattern that is about to look at `op`.
    ///
    /// # Panics
    ///
    /// If `op` was erased.
    pub fn new(cx: &'cx mut Context, op: Op) -> Self {
        let location = op.location(cx);
        let mut builder = Builder::new(cx, InsertionPoint::Before(op));
        builder.set_location(location);
        Self(builder)
    }

    /// Makes the uses of the results of `op` use `values`, and erases it. The types must stay the same;
    /// [`Op::replace_with`] lets them change.
    pub fn replace(&mut self, op: impl Into<Op>, values: &[Value]) -> Result<()> {
        self.replace_op(op.into(), values)
    }

    /// It is not generic, so that it is compiled once and not for each kind of op.
    fn replace_op(&mut self, op: Op, values: &[Value]) -> Result<()> {
        op.check_live(self)?;
        for value in values {
            value.check_live(self)?;
        }
        let (old, new) = (op.results(self).types(self), values.iter().map(|value| value.ty(self)));
        if !old.clone().eq(new.clone()) {
            let (old, new) = (TypeList::new(self, old), TypeList::new(self, new));
            return Err(
                op.error(self, format_args!("its results {old} cannot be replaced by {new}"))
            );
        }
        drop((old, new));
        self.keeping_place(op, |cx| op.replace_with(cx, values))
    }

    /// Erases `op`, whose results must be unused.
    pub fn erase(&mut self, op: impl Into<Op>) -> Result<()> {
        let op = op.into();
        op.check_live(self)?;
        self.keeping_place(op, |cx| op.erase(cx))
    }

    /// Runs `erase`. If the builder stood before `op`, it then stands before what followed `op`.
    fn keeping_place(
        &mut self,
        op: Op,
        erase: impl FnOnce(&mut Context) -> Result<()>,
    ) -> Result<()> {
        let is_before_op = self.insertion_point() == Some(InsertionPoint::Before(op));
        let place = if is_before_op { InsertionPoint::After(op).resolve(self).ok() } else { None };
        erase(self)?;
        if let Some((block, next)) = place {
            self.set_insertion_point(
                next.map_or(InsertionPoint::End(block), InsertionPoint::Before),
            );
        }
        Ok(())
    }
}

impl<'cx> Deref for Rewriter<'cx> {
    type Target = Builder<'cx>;

    fn deref(&self) -> &Builder<'cx> {
        &self.0
    }
}

impl<'cx> DerefMut for Rewriter<'cx> {
    fn deref_mut(&mut self) -> &mut Builder<'cx> {
        &mut self.0
    }
}

impl crate::Sealed for Rewriter<'_> {}

impl TypeInterner for Rewriter<'_> {
    fn context(&self) -> &Context {
        self
    }

    fn intern_type(&mut self, kind: TypeKind) -> Result<Type> {
        self.0.intern_type(kind)
    }

    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr> {
        self.0.intern_attr(kind)
    }
}

impl fmt::Debug for Rewriter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rewriter").field(&self.0).finish()
    }
}

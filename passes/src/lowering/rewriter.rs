//! What the patterns of a lowering edit the IR through.

use std::fmt;
use std::ops::{Deref, DerefMut};

use smalti_ir::__private::{OpInternals, ValueInternals};
use smalti_ir::{
    Attr, AttrKind, Context, Op, Result, Rewriter, Type, TypeInterner, TypeKind, Value, builtin,
};

use super::types::TypeRules;

/// A [`Rewriter`] that knows what types become. A pattern of a [`Lowering`](super::Lowering) takes
/// its operands through [`lowered`](Self::lowered), builds with the new types, and ends with
/// [`replace`](Self::replace).
pub struct LoweringRewriter<'cx, 'rules> {
    rewriter: Rewriter<'cx>,
    types: &'rules TypeRules<'rules>,
}

impl<'cx, 'rules> LoweringRewriter<'cx, 'rules> {
    pub(super) fn new(cx: &'cx mut Context, op: Op, types: &'rules TypeRules<'rules>) -> Self {
        Self { rewriter: Rewriter::new(cx, op), types }
    }

    /// What `ty` becomes.
    pub fn lowered_type(&mut self, ty: Type) -> Result<Type> {
        self.types.lower(&mut self.rewriter, ty)
    }

    /// `value` with its new type. This may build a cast, so ask only once the pattern is sure to match.
    pub fn lowered(&mut self, value: Value) -> Result<Value> {
        value.check_live(self)?;
        let ty = self.lowered_type(value.ty(self))?;
        self.cast(value, ty)
    }

    /// Replaces `op` with `values`, which must have the types that those of its results become.
    pub fn replace(&mut self, op: impl Into<Op>, values: &[Value]) -> Result<()> {
        let op = op.into();
        op.check_live(self)?;
        let mut values = values.to_vec();
        for (value, result) in values.iter_mut().zip(op.results(self)) {
            value.check_live(self)?;
            let old = result.ty(self);
            let (wanted, found) = (self.lowered_type(old)?, value.ty(self));
            if found != wanted && found != old {
                let [old, wanted, found] = [old, wanted, found].map(|ty| ty.display(self));
                return Err(op.error(
                    self,
                    format_args!("`{old}` becomes `{wanted}`, but the pattern gives `{found}`"),
                ));
            }
            *value = self.cast(*value, old)?;
        }
        self.rewriter.replace(op, &values)
    }

    fn cast(&mut self, value: Value, ty: Type) -> Result<Value> {
        if value.ty(self) == ty {
            return Ok(value);
        }
        let cast = builtin::unrealized_conversion_cast(&[value], &[ty]).build(self)?;
        Ok(cast.required(self, cast.outputs(self).next()))
    }
}

impl<'cx> Deref for LoweringRewriter<'cx, '_> {
    type Target = Rewriter<'cx>;

    fn deref(&self) -> &Rewriter<'cx> {
        &self.rewriter
    }
}

impl<'cx> DerefMut for LoweringRewriter<'cx, '_> {
    fn deref_mut(&mut self) -> &mut Rewriter<'cx> {
        &mut self.rewriter
    }
}

impl smalti_ir::__private::Sealed for LoweringRewriter<'_, '_> {}

impl TypeInterner for LoweringRewriter<'_, '_> {
    fn context(&self) -> &Context {
        self
    }

    fn intern_type(&mut self, kind: TypeKind) -> Result<Type> {
        self.rewriter.intern_type(kind)
    }

    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr> {
        self.rewriter.intern_attr(kind)
    }
}

impl fmt::Debug for LoweringRewriter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LoweringRewriter").field(&self.rewriter).finish()
    }
}

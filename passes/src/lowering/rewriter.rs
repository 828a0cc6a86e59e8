//! What the patterns of a lowering edit the IR through.

use std::fmt;
use std::ops::{Deref, DerefMut};

use smalti_ir::__private::{ContextInternals, OpInternals, ValueInternals};
use smalti_ir::{
    Attr, AttrKind, Context, Op, Result, Rewriter, Type, TypeInterner, TypeKind, TypeList, Value,
    builtin, counted,
};

use super::types::{TypeRules, only_type};

/// A [`Rewriter`] that knows what types become. A pattern of a [`Lowering`](super::Lowering) takes
/// its operands through [`lowered`](Self::lowered), builds with the new types, and ends with
/// [`replace`](Self::replace).
pub struct LoweringRewriter<'cx, 'rules> {
    rewriter: Rewriter<'cx>,
    types: &'rules TypeRules<'rules>,
    /// The casts that were built for the pattern, and how many of the recorded edits they make up.
    casts: Vec<Op>,
    cast_edits: usize,
}

impl<'cx, 'rules> LoweringRewriter<'cx, 'rules> {
    /// Runs `pattern` for `op`. If it only asked for lowered values, their casts are taken back, or
    /// the driver would take them for progress and try the pattern without end.
    pub(super) fn run(
        cx: &'cx mut Context,
        op: Op,
        types: &'rules TypeRules<'rules>,
        pattern: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let earlier_edits = cx.recorded_count();
        let mut r =
            Self { rewriter: Rewriter::new(cx, op), types, casts: Vec::new(), cast_edits: 0 };
        pattern(&mut r)?;
        if r.recorded_count() == earlier_edits + r.cast_edits {
            while let Some(cast) = r.casts.pop() {
                cast.erase(&mut r)?;
            }
            r.forget_recorded(earlier_edits);
        }
        Ok(())
    }

    /// What `ty` becomes. It is an error if that is not one type.
    pub fn lowered_type(&mut self, ty: Type) -> Result<Type> {
        let types = self.types.lower_once(&mut self.rewriter, ty)?;
        only_type(self, ty, &types, || "`lowered_type` gives just one: use `lowered_types`".into())
    }

    /// What `ty` becomes, which may be any number of types.
    pub fn lowered_types(&mut self, ty: Type) -> Result<Vec<Type>> {
        Ok(self.types.lower_once(&mut self.rewriter, ty)?.into_vec())
    }

    /// `value` with its new type. This may build a cast, which goes again if the pattern changes
    /// nothing else.
    pub fn lowered(&mut self, value: Value) -> Result<Value> {
        value.check_live(self)?;
        let old = value.ty(self);
        let types = self.lowered_types(old)?;
        let ty = only_type(self, old, &types, || {
            "`lowered` gives one value: use `lowered_parts`".into()
        })?;
        Ok(self.cast(&[value], &[ty])?[0])
    }

    /// Like [`lowered`](Self::lowered), for a value that may become any number of values.
    pub fn lowered_parts(&mut self, value: Value) -> Result<Vec<Value>> {
        value.check_live(self)?;
        let types = self.lowered_types(value.ty(self))?;
        self.cast(&[value], &types)
    }

    /// Replaces `op` with `values`, which must have the types that those of its results become.
    pub fn replace(&mut self, op: impl Into<Op>, values: &[Value]) -> Result<()> {
        let parts: Vec<_> = values.iter().map(std::slice::from_ref).collect();
        self.replace_with_parts(op, &parts)
    }

    /// Like [`replace`](Self::replace), with a list of values for each result.
    pub fn replace_with_parts(&mut self, op: impl Into<Op>, parts: &[&[Value]]) -> Result<()> {
        let op = op.into();
        op.check_live(self)?;
        let results = op.results(self);
        if results.len() != parts.len() {
            let wanted = counted(results.len(), "result");
            let error = op.error(
                self,
                format_args!("it has {wanted}, but the pattern gives {}", parts.len()),
            );
            return Err(
                error.with_note("`replace_with_parts` takes one list of values for each result")
            );
        }
        let mut values = Vec::new();
        for (result, parts) in results.zip(parts) {
            let old = result.ty(self);
            self.check_parts(op, old, parts)?;
            values.extend(self.cast(parts, &[old])?);
        }
        self.rewriter.replace(op, &values)
    }

    /// A result may also be replaced by a value that still has the old type.
    fn check_parts(&mut self, op: Op, old: Type, parts: &[Value]) -> Result<()> {
        let mut found = Vec::new();
        for part in parts {
            part.check_live(self)?;
            found.push(part.ty(self));
        }
        let wanted = self.lowered_types(old)?;
        if found == wanted || found == [old] {
            return Ok(());
        }
        let [old, wanted, found] = [vec![old], wanted, found].map(|types| match types[..] {
            [only] => format!("`{}`", only.display(self)),
            _ => TypeList::new(self, types).to_string(),
        });
        Err(op.error(self, format_args!("{old} becomes {wanted}, but the pattern gives {found}")))
    }

    /// A value of each of `types`.
    fn cast(&mut self, values: &[Value], types: &[Type]) -> Result<Vec<Value>> {
        if types.is_empty() {
            return Ok(Vec::new());
        }
        if values.iter().map(|value| value.ty(self)).eq(types.iter().copied()) {
            return Ok(values.to_vec());
        }
        let earlier_edits = self.recorded_count();
        let cast = builtin::unrealized_conversion_cast(values, types).build(self)?;
        self.cast_edits += self.recorded_count() - earlier_edits;
        self.casts.push(*cast);
        Ok(cast.outputs(self).collect())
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

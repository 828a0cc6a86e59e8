//! Constants, and the names that they print under.

use smalti_ir::dialect::*;
use smalti_ir::{Index, Number};

ops! {
    /// A number, or a vector or tensor of numbers, that is known now.
    ///
    /// Its builder takes whatever converts to such an attribute: `1i32`, `0.5f32`, `true`,
    /// [`Typed(0.5, ty)`](smalti_ir::Typed) for a number or a splat of any type, or
    /// [`Dense::new(&values, ty)`](smalti_ir::Dense).
    op ConstantOp = "arith.constant" {
        results { result: ANY = value }
        attributes {
            /// An integer, a float, or dense, sparse or resource elements.
            value: Attr,
        }
        traits { Pure, ConstantLike }
        interfaces { ResultName::from_signature(name_result) }
        format "attr-dict $value"
        verify_signature verify_constant
    }
}

/// An `arith.constant` of type `index`.
pub fn constant_index(value: i64) -> ConstantBuilder<'static, Index> {
    constant(Index(value))
}

/// Builds the op for a constant that a fold gave: `ub.poison` or `arith.constant`. It is for
/// [`Dialect::with_constants`], of any dialect whose constants are arith's.
pub fn materialize_constant(b: &mut Builder<'_>, value: Attr, ty: Type) -> Result<Value> {
    match value.cast::<crate::ub::PoisonAttr>(b) {
        Some(_) => crate::ub::poison(ty).build(b),
        None => constant(value).build(b),
    }
}

impl ConstantOp {
    /// The value, if it is one number or a splat of one.
    pub fn literal(self, cx: &Context) -> Option<Number> {
        self.value(cx).cast(cx)
    }
}

fn verify_constant(cx: &Context, op: ConstantOp) -> Result<()> {
    let (value, ty) = (op.value(cx), op.result(cx).ty(cx));
    let is_splat = match value.kind(cx) {
        AttrKind::Integer { .. } | AttrKind::Float { .. } => true,
        AttrKind::DenseElements(elements) => elements.is_splat(),
        AttrKind::DenseStrings { values, .. } => values.len() == 1,
        AttrKind::DenseResource { .. } | AttrKind::Sparse { .. } => false,
        _ => bail!(
            "the value must be an integer, a float or elements, but is `{}`",
            value.display(cx)
        ),
    };
    ensure!(
        ty.element_or_self(cx).signedness(cx).is_none_or(|each| each == Signedness::Signless),
        "integer constants must be signless, but the type is `{}`",
        ty.display(cx)
    );
    ensure!(
        is_splat || !ty.is_scalable(cx),
        "the length of `{}` is not known, so its value must be a dense splat",
        ty.display(cx)
    );
    Ok(())
}

/// `true`, `false`, `c7` for an index, `c-7_i32` for another integer, and `cst` for all else.
fn name_result(cx: &Context, op: Op, name: &mut String) {
    let kind = op.property(cx, ConstantOp::VALUE).map(|value| value.kind(cx));
    let Some(AttrKind::Integer { ty, value }) = kind else {
        name.push_str("cst");
        return;
    };
    if *ty == Type::I1 {
        name.push_str(if value.is_zero() { "false" } else { "true" });
        return;
    }
    name.push('c');
    match value.to_i64() {
        Some(small) => name.push_str(itoa::Buffer::new().format(small)),
        None => name.push_str(&value.to_literal(Signedness::Signed)),
    }
    if *ty != Type::INDEX {
        name.push_str("_i");
        name.push_str(itoa::Buffer::new().format(value.width()));
    }
}

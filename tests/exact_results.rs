//! Which result types a builder asks for.

use smalti::builtin::ModuleOp;
use smalti::constraints;
use smalti::dialect::*;

const E5M2: TypeConstraint = TypeConstraint::exactly(Type::float(FloatKind::F8E5M2), "`f8E5M2`");

ops! {
    op BareOp = "toy.bare" { results { result: I32 } }
    op MarkedOp = "toy.marked" { results { result: constraints::I32 = _ } format "attr-dict" }
    op OwnOp = "toy.own" { results { result: E5M2 = _ } }
    op PathOp = "toy.path" { results { result: constraints::I32 } }
}

static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]);

#[test]
fn an_exact_constraint_gives_the_type_under_any_spelling() -> Result<()> {
    let cx = &mut Context::with_dialects(&[&TOY]);
    let module = smalti::parse_module(cx, "%0 = toy.marked")?;
    let b = &mut Builder::at_end(cx, module.body(cx));
    let values = [bare().build(b)?, marked().build(b)?, own().build(b)?];
    assert_eq!(
        values.map(|value| value.ty(b)),
        [Type::I32, Type::I32, Type::float(FloatKind::F8E5M2)]
    );
    module.verify(b)
}

#[test]
fn a_path_without_the_mark_keeps_its_parameter() -> Result<()> {
    let cx = &mut Context::with_dialects(&[&TOY]);
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    let b = &mut Builder::at_end(cx, module.body(cx));
    assert_eq!(path(Type::I32).build(b)?.ty(b), Type::I32);
    assert!(path(Type::I64).build(b).is_err());
    Ok(())
}

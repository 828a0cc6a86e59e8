//! Lowering a dialect with its types.

use smalti::Print;
use smalti::dialect::*;
use smalti::dialects::arith;
use smalti::passes::{Lowering, LoweringRewriter};

types! { struct CountType = "toy.count"; }

ops! {
    op ZeroOp = "toy.zero" {
        results { result: CountType::CONSTRAINT }
        format "attr-dict `:` type($result)"
    }
}

static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]).with_types(&[TYPES]);

const ZERO: &str = "func.func @f() -> !toy.count {
  %zero = toy.zero : !toy.count
  return %zero : !toy.count
}";

fn lower_zero(r: &mut LoweringRewriter, op: ZeroOp) -> Result<()> {
    let zero = arith::constant(0).build(r)?;
    r.replace(op, &[zero])
}

fn counts_as(ty: Type) -> Lowering<'static> {
    Lowering::of(&TOY).with_type(move |_, _: CountType| Ok(ty))
}

fn lower(lowering: Lowering, text: &str) -> Result<String> {
    let cx = &mut smalti::context();
    cx.register_dialect(&TOY);
    let module = smalti::parse_module(cx, text).unwrap();
    lowering.apply(cx, module)?;
    module.verify(cx).unwrap();
    Ok(module.display(cx).to_string())
}

#[test]
fn types_change_wherever_they_stand() {
    let text = "
        func.func private @g(tuple<!toy.count, f32>, tensor<4x!toy.count>, (!toy.count) -> f32)
            attributes {my.types = [{first = !toy.count}]}
        func.func @f(%c: i1, %a: !toy.count, %b: !toy.count) -> !toy.count {
          cf.cond_br %c, ^join(%a : !toy.count), ^other
        ^other:
          %x = func.call @f(%c, %b, %a) : (i1, !toy.count, !toy.count) -> !toy.count
          cf.br ^join(%x : !toy.count)
        ^join(%result: !toy.count):
          return %result : !toy.count
        }";
    let wanted = lower(Lowering::of(&TOY), &text.replace("!toy.count", "i32")).unwrap();
    assert_eq!(lower(counts_as(Type::I32), text).unwrap(), wanted);
}

#[test]
fn no_cast_is_left() {
    let output = lower(counts_as(Type::I32).with(lower_zero), ZERO).unwrap();
    assert!(output.contains("return %c0_i32 : i32") && !output.contains("cast"), "{output}");
}

#[test]
fn what_cannot_be_lowered_is_an_error_at_its_op() {
    for (lowering, text, line, message) in [
        (counts_as(Type::I32), ZERO, 2, "no pattern lowers it"),
        (
            Lowering::of(&TOY),
            "func.func private @f(!toy.count)",
            1,
            "no rule lowers the type `!toy.count`",
        ),
        (
            counts_as(Type::I64).with(lower_zero),
            ZERO,
            2,
            "`!toy.count` becomes `i64`, but the pattern gives `i32`",
        ),
    ] {
        let error = lower(lowering, text).unwrap_err();
        assert!(error.message().contains(message), "{error}");
        assert_eq!(error.position().map(|position| position.line()), Some(line), "{error}");
    }
}

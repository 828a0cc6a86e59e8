//! Type rules that make attributes.

use smalti::Print;
use smalti::dialect::*;
use smalti::dialects::func;

attributes! {
    struct Slice = "toy.slice" {
        fields { dimension: i32, parent: Attr }
        format "`<` $dimension `,` $parent `>`"
        verify verify_slice
    }
}

fn verify_slice(_: &Context, slice: &Slice) -> Result<()> {
    ensure!(slice.parent != Attr::UNIT, "`unit` is no layout");
    Ok(())
}

ops! {
    op SumOp = "toy.sum" {
        operands { input: RANKED_TENSOR }
        results { result: RANKED_TENSOR }
        attributes { axis: i32 }
        infer sum_type
        format "$input $axis attr-dict `:` type($input)"
    }
    op WrapOp = "toy.wrap" {
        operands { input: RANKED_TENSOR }
        results { result: RANKED_TENSOR = wrapped(input) }
        format "$input attr-dict `:` type($input)"
    }
}

static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]).with_attributes(&[ATTRIBUTES]);

fn sum_type(cx: &mut dyn TypeInterner, op: SumOp) -> Result<Vec<Type>> {
    let (input, axis) = (op.input(cx).ty(cx), op.axis(cx));
    let (mut shape, element) = (input.shape_or_empty(cx).to_vec(), input.element_or_self(cx));
    shape.remove(axis as usize);
    let layout =
        input.encoding(cx).map(|parent| Slice::new(axis, parent).intern(cx)).transpose()?;
    Ok(vec![Type::encoded_tensor(cx, &shape, element, layout)?])
}

/// The encoding goes into a builtin array.
fn wrapped(cx: &mut dyn TypeInterner, input: Type) -> Result<Type> {
    let (shape, element) = (input.shape_or_empty(cx).to_vec(), input.element_or_self(cx));
    let encodings = input.encoding(cx).into_iter().collect();
    let array = cx.intern_attr(AttrKind::Array(encodings))?;
    Type::encoded_tensor(cx, &shape, element, Some(array))
}

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&TOY);
    cx
}

fn parse(cx: &mut Context, encoding: &str, op: &str) -> Result<Op> {
    let text = format!(
        "!in = tensor<4x8xf32, {encoding}>\nfunc.func @f(%x: !in) {{\n%y = {op}\nreturn }}"
    );
    let function = smalti::parse_op(cx, &*text)?;
    Ok(function.regions(cx)[0].ops(cx).next().unwrap())
}

#[test]
fn the_parser_makes_the_attribute() {
    for (op, wanted) in [
        ("toy.sum %x 1 : !in", r#"tensor<4xf32, #toy.slice<1, "rows">>"#),
        ("toy.wrap %x : !in", r#"tensor<4x8xf32, ["rows"]>"#),
    ] {
        let cx = &mut context();
        let op = parse(cx, r#""rows""#, op).unwrap();
        assert_eq!(op.results(cx).types(cx).next().unwrap().display(cx).to_string(), wanted);
    }
}

#[test]
fn the_builder_makes_the_attribute() {
    let cx = &mut context();
    let input = smalti::parse_type(cx, r#"tensor<4x8xf32, "rows">"#).unwrap();
    let module = smalti::builtin::ModuleOp::new(cx, Location::UNKNOWN);
    let b = &mut Builder::at_end(cx, module.body(cx));
    let signature = FunctionType::new(&[input], &[]);
    let function = func::func("f", &signature).body(|b, arguments| {
        wrap(sum(arguments[0], 0).build(b)?).build(b)?;
        Ok(Vec::new())
    });
    function.build(b).unwrap();
    module.verify(b).unwrap();
    let text = module.display_with(b, smalti::PrintOptions::new().generic(true)).to_string();
    assert!(text.contains(r#"-> tensor<8xf32, [#toy.slice<0, "rows">]>"#), "{text}");
}

#[test]
fn the_verifier_names_the_attribute_that_is_missing() {
    for (op, wanted) in [
        (
            r#""toy.sum"(%x) <{axis = 1 : i32}> : (!in) -> tensor<4xf32, #toy.slice<0, "rows">>"#,
            r#"`#toy.slice<1, "rows">` is called for"#,
        ),
        (r#""toy.wrap"(%x) : (!in) -> !in"#, r#"`["rows"]` is called for"#),
    ] {
        let error = parse(&mut context(), r#""rows""#, op).unwrap_err();
        assert!(error.message().contains(wanted), "{error}");
        assert_eq!(error.position().map(|position| position.line()), Some(3), "{error}");
    }
}

#[test]
fn an_attribute_that_a_rule_makes_is_verified() {
    for op in ["toy.sum %x 1 : !in", r#""toy.sum"(%x) <{axis = 1 : i32}> : (!in) -> tensor<4xf32>"#]
    {
        let error = parse(&mut context(), "unit", op).unwrap_err();
        assert!(error.message().contains("`unit` is no layout"), "{error}");
    }
}

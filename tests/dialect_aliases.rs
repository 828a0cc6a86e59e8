//! Aliases that a dialect chooses.

use smalti::dialect::*;
use smalti::interfaces::{AttrAlias, TypeAlias};
use smalti::{AsmState, Print, PrintOptions};

attributes! {
    struct Blocked = "toy.blocked" {
        fields { size: u32 }
        format "`<` $size `>`"
        interfaces { AttrAlias::named("blocked") }
    }
    struct Slice = "toy.slice" { fields { parent: Attr } format "`<` $parent `>`" }
    struct Named = "toy.named" {
        fields { name: String, part: Attr }
        format "`<` $name `,` $part `>`"
        interfaces { AttrAlias::new(|cx, attr| Some(attr.cast::<Named>(cx)?.name)) }
    }
}

types! {
    struct TileType = "toy.tile" {
        fields { element: Type }
        format "`<` $element `>`"
        interfaces { TypeAlias::named("tile") }
    }
    struct PlainType = "toy.plain";
}

ops! {
    op HintOp = "toy.hint" {
        attributes { layout: Blocked, slice: Slice }
        format "$layout `,` $slice attr-dict"
    }
}

static TOY: Dialect =
    Dialect::new("toy").with_ops(&[OPS]).with_types(&[TYPES]).with_attributes(&[ATTRIBUTES]);

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&TOY);
    cx.allow_unregistered_dialects(true);
    cx
}

/// Prints `text`, and checks that the output reads back as the same IR.
fn print_with(text: &str, options: PrintOptions) -> String {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    let output = module.display_with(cx, options).to_string();
    let again =
        smalti::parse_module(cx, &*output).unwrap_or_else(|error| panic!("{error}\n{output}"));
    let in_full = |op: Op| op.display_with(cx, options.local_scope(true)).to_string();
    assert_eq!(in_full(*again), in_full(*module));
    output
}

fn print(text: &str) -> String {
    print_with(text, PrintOptions::new())
}

/// The names that are defined for a list of attributes, in order.
fn defined_names(attributes: &str) -> Vec<String> {
    let output = print(&format!("module attributes {{my.all = [{attributes}]}} {{}}"));
    let definitions = output.lines().take_while(|line| !line.starts_with("module"));
    definitions.map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

fn names_for(names: &[&str]) -> Vec<String> {
    let attributes: Vec<_> = names
        .iter()
        .enumerate()
        .map(|(part, name)| format!("#toy.named<{name:?}, {part}>"))
        .collect();
    defined_names(&attributes.join(", "))
}

const FUNCTION: &str = "func.func private @f(tensor<4xf32, #toy.slice<#toy.blocked<2>>>, \
    !toy.tile<tensor<4xf32, #toy.blocked<1>>>, !toy.tile<f32>, tensor<8xf32, #toy.blocked<2>>)";

#[test]
fn definitions_go_by_depth_kind_name_and_first_use() {
    assert_eq!(
        print(FUNCTION),
        "!tile = !toy.tile<f32>
#blocked = #toy.blocked<2>
#blocked1 = #toy.blocked<1>
!tile1 = !toy.tile<tensor<4xf32, #blocked1>>
module {
  func.func private @f(tensor<4xf32, #toy.slice<#blocked>>, !tile1, !tile, tensor<8xf32, #blocked>)
}"
    );
    let mixed = r#"#toy.named<"a", #toy.blocked<1>>, #toy.named<"z", 0>, affine_map<(d0) -> (d0)>"#;
    assert_eq!(defined_names(mixed), ["#blocked", "#map", "#z", "#a"]);
}

#[test]
fn a_part_that_declines_its_alias_adds_no_depth() {
    let attributes = r#"#toy.blocked<1>, #toy.named<"a", #toy.named<"", 0>>"#;
    assert_eq!(defined_names(attributes), ["#a", "#blocked"]);
}

#[test]
fn names_are_made_readable() {
    assert_eq!(
        names_for(&["a b", "a.b", "1st", "é", ".", "x-$"]),
        ["#C3A9", "#_1st", "#_2E", "#a2Eb", "#a_b", "#x-$"]
    );
}

#[test]
fn no_name_is_given_twice() {
    assert_eq!(names_for(&["a", "a", "a1", "a1"]), ["#a", "#a1", "#a1_1", "#a1_2"]);
    assert_eq!(names_for(&["a b", "a_b"]), ["#a_b", "#a_b1"]);
    assert_eq!(defined_names(r#"#toy.named<"tile", 0>, !toy.tile<f32>"#), ["!tile", "#tile1"]);
    assert_eq!(defined_names(r#"#toy.named<"map", 0>, affine_map<() -> ()>"#), ["#map", "#map1"]);
}

#[test]
fn locations_keep_clear_of_a_dialects_names() {
    let text = r#""my.op"() {a = #toy.named<"loc", 0>, b = #toy.named<"loc1", 0>} : () -> ()
        loc(fused<#toy.blocked<7>>["a":1:1, "b":2:2])"#;
    let output = print_with(text, PrintOptions::new().locations(true));
    assert!(output.contains("} loc(#loc)\n#blocked = #toy.blocked<7>"), "{output}");
    assert!(output.contains("b = #loc1_1}"), "{output}");
}

#[test]
fn a_name_in_unregistered_text_is_not_defined() {
    assert_eq!(defined_names("#toy.blocked<1>, tuple<!other.t<#blocked>>"), ["#blocked1"]);
}

#[test]
fn an_alias_takes_the_place_of_the_short_form() {
    let text = "toy.hint <4>, <#toy.blocked<5>>";
    assert!(print(text).contains("toy.hint #blocked, <#blocked1>"));
    assert!(print_with(text, PrintOptions::new().local_scope(true)).contains(text));
    let generic = print_with(text, PrintOptions::new().generic(true));
    assert!(generic.contains("<{layout = #blocked, slice = #toy.slice<#blocked1>}>"), "{generic}");
}

#[test]
fn pieces_and_bytecode_have_no_aliases() {
    let cx = &mut context();
    let module = smalti::parse_module(cx, FUNCTION).unwrap();
    let function = module.body(cx).first_op(cx).unwrap();
    assert_eq!(function.display(cx).to_string(), FUNCTION);
    let state = AsmState::new(cx, module, PrintOptions::new());
    assert_eq!(state.op(function).to_string(), FUNCTION);
    assert_eq!(state.op(module).to_string(), print(FUNCTION));

    let bytes = smalti::bytecode::write(cx, module, Default::default()).unwrap();
    let other = &mut context();
    let copy = smalti::bytecode::read(other, &bytes).unwrap();
    assert_eq!(copy.display(other).to_string(), print(FUNCTION));
}

#[test]
fn an_alias_can_come_after_the_ir() {
    const TEXT: &str = "func.func private @f(tuple<!toy.plain>, tensor<f32, #toy.slice<1>>)";
    let cx = &mut context();
    let module = smalti::parse_module(cx, TEXT).unwrap();
    assert!(module.display(cx).to_string().contains("tuple<!toy.plain>"));

    static PLAIN: TypeAlias = TypeAlias::named("plain");
    let plain = PlainType.intern(cx).unwrap();
    cx.attach_type_interface(plain, &PLAIN).unwrap();
    assert!(module.display(cx).to_string().contains("@f(tuple<!plain>, "));

    static ANY_OTHER: AttrAlias = AttrAlias::named("other");
    cx.attach_dialect_interface("toy", &ANY_OTHER).unwrap();
    assert!(module.display(cx).to_string().contains("tensor<f32, #other>"));
    let blocked = Blocked::new(1).into_attr(cx).unwrap();
    assert_eq!(blocked.alias_name(cx).as_deref(), Some("blocked"));

    let error = cx.attach_type_interface(Type::F32, &PLAIN).unwrap_err();
    assert!(error.message().contains("`f32` is builtin"), "{error}");
}

#[test]
fn a_dialect_with_aliases_can_be_registered_after_the_ir() {
    static NAMING: Dialect =
        Dialect::new("toy").with_types(&[TYPES]).with_interfaces(&[&TypeAlias::named("any")]);
    let cx = &mut context();
    let module = smalti::parse_module(cx, "func.func private @f(!toy.plain)").unwrap();
    cx.register_dialect(&NAMING);
    assert!(module.display(cx).to_string().starts_with("!any = !toy.plain\n"));
}

#[test]
fn aliases_nest_as_deep_as_attributes_do() {
    let depth = smalti::limits::ATTRIBUTE_DEPTH - 8;
    let chain = format!("{}0{}", r#"#toy.named<"a", "#.repeat(depth), ">".repeat(depth));
    assert_eq!(defined_names(&chain).len(), depth);
}

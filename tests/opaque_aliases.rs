//! Aliases in the text of an unknown dialect's types and attributes.

use smalti::bytecode::{WriteOptions, write};
use smalti::prelude::*;

fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

fn holding(definitions: &str, attribute: &str) -> String {
    format!("{definitions}\n\"t.op\"() {{a = {attribute}}} : () -> ()\n")
}

fn printed(source: &[u8]) -> String {
    let cx = &mut context();
    smalti::read_module(cx, source).unwrap().display(cx).to_string()
}

fn refusal(text: &str) -> Diagnostic {
    smalti::parse_module(&mut context(), text).unwrap_err()
}

#[test]
fn an_alias_is_written_out_in_text_and_in_bytecode() {
    let cases = [
        ("#row = #t.row<4>", "#t.grid<of = #row, #row>", "#t.grid<of = #t.row<4>, #t.row<4>>"),
        ("#row = #t.row<4>", "#t<#row>", "#t<#t.row<4>>"),
        ("!p = !tt.ptr<f32>", "!t.fn<!p->!p>", "!t.fn<!tt.ptr<f32>->!tt.ptr<f32>>"),
        ("#a = #t.a\n#b = [#t.b<#a>]", "!t.c<#b>", "!t.c<[#t.b<#t.a>]>"),
        ("#map1 = affine_map<(i) -> (i)>", "#t.by<#map1>", "#t.by<affine_map<(d0) -> (d0)>>"),
        ("#loc2 = loc(\"f\":1:2)", "#t.at<#loc2>", "#t.at<loc(\"f\":1:2)>"),
        ("#loc2 = loc(\"f\":1:2)", "#t.at<loc(\"n\"(#loc2))>", "#t.at<loc(\"n\"(\"f\":1:2))>"),
    ];
    for (definitions, attribute, expected) in cases {
        let cx = &mut context();
        let module = smalti::parse_module(cx, &holding(definitions, attribute)).unwrap();
        let expected = printed(holding("", expected).as_bytes());
        assert_eq!(module.display(cx).to_string(), expected);
        assert_eq!(printed(&write(cx, module, WriteOptions::new()).unwrap()), expected);
    }
}

#[test]
fn what_only_looks_like_an_alias_is_left_alone() {
    let attribute = r##"#t.x<"#row \" #row", #rows, #row.a, #row<1>, !row, #7, # row, a != b>"##;
    assert!(printed(holding("#row = #t.row<4>", attribute).as_bytes()).contains(attribute));
}

#[test]
fn what_no_text_can_stand_for_is_refused_at_its_use() {
    let cases = [
        ("#x = distinct[0]<unit>", "a distinct attribute"),
        ("#x = dense_resource<blob> : tensor<1xi8>", "a resource"),
        ("#x = affine_set<(i) : (i >= 0)>", "a `>`"),
    ];
    for (definition, reason) in cases {
        let error = refusal(&holding(definition, "#t.a<1,\n  #x>"));
        assert!(error.message().contains(reason), "{error}");
        assert_eq!(error.position().map(|at| (at.line(), at.column())), Some((3, 3)));
    }
}

#[test]
fn a_definition_below_its_use_is_refused() {
    let error = refusal(&(holding("", "#t.grid<#row>") + "#row = #t.row<4>"));
    assert_eq!(error.message(), "the alias `#row` must be defined above its first use");
}

/// Such text was once printed: the name lost its definition, and was then given to an op's location.
#[test]
fn a_generated_name_may_be_defined_below() {
    let text = holding("", "#t.at<#loc1>") + "#loc1 = loc(unknown)";
    assert!(printed(text.as_bytes()).contains("#t.at<#loc1>"));
}

#[test]
fn aliases_that_double_are_refused() {
    let levels = |next: fn(usize) -> String, count| (0..count).map(next).collect::<String>();
    let pairs = levels(|n| format!("#a{} = #t.pair<#a{n}, #a{n}>\n", n + 1), 60);
    assert!(refusal(&format!("#a0 = #t.leaf\n{pairs}")).message().contains("too large"));

    let sites = levels(|n| format!("#loc{} = loc(callsite(#loc{n} at #loc{n}))\n", n + 1), 16);
    let definitions = format!("#loc0 = loc(\"{}\")\n{sites}", "x".repeat(1000));
    assert!(refusal(&holding(&definitions, "#t.at<#loc16>")).message().contains("too large"));
}

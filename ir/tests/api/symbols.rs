//! Symbol tables.

use smalti_ir::{
    Block, Context, Identifier, InsertionPoint, Op, SymbolRef, SymbolTable, SymbolTables,
    Visibility,
};

use crate::support::{compute, context, holder, module};

/// Appends a module, which is both a symbol and a table.
fn named(cx: &mut Context, block: Block, name: &str) -> (Op, Block) {
    let (op, body) = module(cx);
    op.set_attr(cx, "sym_name", name).unwrap();
    op.move_to(cx, InsertionPoint::End(block)).unwrap();
    (op, body)
}

fn resolve(cx: &mut Context, user: Op, path: &[&str]) -> Option<Op> {
    let names: Vec<_> = path.iter().map(|name| Identifier::new(cx, name)).collect();
    SymbolTables::new().resolve(cx, user, &SymbolRef::new(names[0], &names[1..]))
}

#[test]
fn a_reference_starts_at_the_nearest_table() {
    let cx = &mut context();
    let (_, body) = module(cx);
    let (outer, outer_body) = named(cx, body, "outer");
    let (inner, _) = named(cx, outer_body, "inner");
    let [top_user, nested_user] = [body, outer_body].map(|at| compute(cx, at, "test.a", &[]).0);

    assert_eq!(resolve(cx, top_user, &["outer"]), Some(outer));
    assert_eq!(resolve(cx, top_user, &["outer", "inner"]), Some(inner));
    assert_eq!(resolve(cx, top_user, &["inner"]), None);
    assert_eq!(resolve(cx, top_user, &["outer", "missing"]), None);
    assert_eq!(resolve(cx, nested_user, &["inner"]), Some(inner));
    assert_eq!(resolve(cx, nested_user, &["outer"]), None);
}

#[test]
fn an_unregistered_op_hides_the_tables_around_it() {
    let cx = &mut context();
    let (_, body) = module(cx);
    named(cx, body, "symbol");
    let (_, [block]) = holder(cx, body, "test.holder");
    let (user, _) = compute(cx, block, "test.a", &[]);
    assert_eq!(resolve(cx, user, &["symbol"]), None);
}

#[test]
fn a_name_is_defined_once_in_each_table() {
    let cx = &mut context();
    let (top, body) = module(cx);
    let (_, inner_body) = named(cx, body, "twice");
    named(cx, inner_body, "twice");
    assert_eq!(SymbolTable::new(cx, top).unwrap().names().count(), 1);
    assert_eq!(top.verify(cx), Ok(()));

    let (second, _) = named(cx, body, "twice");
    let error = top.verify(cx).unwrap_err();
    assert!(error.message().contains("`@twice` is defined twice"), "{error}");
    assert_eq!(error.op(), Some(second));
}

#[test]
fn a_symbol_is_public_unless_it_says_otherwise() {
    let cx = &mut context();
    let (top, body) = module(cx);
    let (symbol, _) = named(cx, body, "symbol");
    assert_eq!(symbol.visibility(cx), Visibility::Public);
    for &visibility in Visibility::ALL {
        symbol.set_attr(cx, "sym_visibility", visibility.name()).unwrap();
        assert_eq!(symbol.visibility(cx), visibility);
    }
    symbol.set_attr(cx, "sym_visibility", "secret").unwrap();
    assert_eq!(top.verify(cx).unwrap_err().op(), Some(symbol));
}

#[test]
fn a_symbol_is_inserted_under_a_name_that_is_free() {
    let cx = &mut context();
    let (top, body) = module(cx);
    let (first, _) = named(cx, body, "f");
    named(cx, body, "f_1");
    let mut tables = SymbolTables::new();
    for (wanted, given) in [("g", "g"), ("f", "f_0"), ("f", "f_2")] {
        let (symbol, _) = module(cx);
        symbol.set_attr(cx, "sym_name", wanted).unwrap();
        let name = tables.insert(cx, top, symbol).unwrap();
        assert_eq!(name.to_string_lossy(cx), given);
        assert_eq!(symbol.symbol_name(cx), Some(name));
        assert_eq!(tables.table(cx, top).unwrap().get(name), Some(symbol));
        assert_eq!(body.last_op(cx), Some(symbol));
    }
    assert_eq!(top.verify(cx), Ok(()));

    let (nameless, _) = module(cx);
    let (no_table, [_]) = holder(cx, body, "test.holder");
    for (table, symbol, part) in [
        (top, nameless, "defines no symbol"),
        (top, first, "in a block already"),
        (no_table, first, "not a symbol table"),
    ] {
        assert!(tables.insert(cx, table, symbol).unwrap_err().message().contains(part));
    }
}

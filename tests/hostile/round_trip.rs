//! What must hold of any input: it is refused, or it survives all that is done to a module.

use smalti::bytecode::{self, WriteOptions};
use smalti::dialects::tpu::serde::{self, Version};
use smalti::passes::PassManager;
use smalti::prelude::*;

pub fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

fn text(cx: &Context, module: ModuleOp, options: PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    module.display_with(cx, options).write_to(&mut text).unwrap();
    text
}

/// Without aliases, since locations that print alike need not stay apart.
fn generic() -> PrintOptions {
    PrintOptions::new().generic(true).local_scope(true)
}

fn whole(cx: &mut Context, module: ModuleOp) -> Vec<u8> {
    text(cx, module, generic().locations(true))
}

/// As in MLIR, the custom form has no place for the location of a terminator that it leaves out, and
/// does not say whether an optional attribute is absent or holds its default.
fn what_custom_form_keeps(cx: &mut Context, module: ModuleOp) -> Vec<u8> {
    let copy = module.deep_clone(cx, &mut smalti::IrMapping::new()).unwrap();
    for op in copy.walk(cx, WalkOrder::Pre).collect::<Vec<_>>() {
        for declared in op.spec(cx).map_or(&[][..], |spec| spec.attributes) {
            if op.attr(cx, declared.name).is_some_and(|value| declared.is_default(cx, value)) {
                op.remove_attr(cx, declared.name).unwrap();
            }
        }
    }
    text(cx, copy.cast(cx).unwrap(), generic())
}

fn assert_reads_back(written: &[u8], expected: &[u8], view: fn(&mut Context, ModuleOp) -> Vec<u8>) {
    let cx = &mut context();
    let again = smalti::read_module(cx, written)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(written)));
    let found = view(cx, again);
    if found != expected {
        let [found, expected] = [&found, expected].map(String::from_utf8_lossy);
        let is_regrouped =
            found != expected && with_sums_regrouped(&found) == with_sums_regrouped(&expected);
        assert!(is_regrouped, "{expected}\nreads back as\n{found}");
    }
}

/// MLIR writes the affine `a + (b + 3)` without its parentheses, and reading that may simplify it
/// further. So each map and set is read and printed until it settles.
fn with_sums_regrouped(text: &str) -> String {
    let cx = &mut context();
    let settle = |piece: &str| {
        let start = piece.rfind("affine_").unwrap_or(piece.len());
        let mut affine = piece[start..].to_owned();
        while let Ok(attr) = smalti::parse_attr(cx, &affine)
            && let again = attr.display(cx).to_string()
            && again != affine
        {
            affine = again;
        }
        [&piece[..start], &affine].concat()
    };
    text.split_inclusive(")>").map(settle).collect()
}

/// Panics if `input` is accepted, but does not read back or is broken by a pass.
pub fn check(input: &[u8]) -> Result<()> {
    let cx = &mut context();
    let module = smalti::read_module(cx, input)?;
    let located = PrintOptions::new().locations(true);
    let expected = what_custom_form_keeps(cx, module);
    for custom in [located, located.names_from_locations(true)] {
        assert_reads_back(&text(cx, module, custom), &expected, what_custom_form_keeps);
    }
    let expected = whole(cx, module);
    assert_reads_back(&text(cx, module, located.generic(true)), &expected, whole);
    if let Ok(bytes) = bytecode::write(cx, module, WriteOptions::new()) {
        assert_reads_back(&bytes, &expected, whole);
    }
    // The older versions leave out the properties of unregistered ops, and so need only be read.
    let older = WriteOptions::new().version(input.len() as u64 % bytecode::LATEST_VERSION);
    if let Ok(bytes) = bytecode::write(cx, module, older) {
        bytecode::read(&mut context(), &bytes).unwrap();
    }
    let other = &mut context();
    module.deep_clone_into(cx, other).unwrap().verify(other).unwrap();
    for pass in smalti::passes::all() {
        let copy = module.deep_clone(cx, &mut smalti::IrMapping::new()).unwrap();
        PassManager::new().with(pass).run(cx, copy).unwrap();
        copy.erase(cx).unwrap();
    }
    check_mosaic_forms(cx, module, input.len());
    Ok(())
}

/// Either direction may refuse a module, but neither may panic.
fn check_mosaic_forms(cx: &mut Context, module: ModuleOp, choice: usize) {
    if serde::is_serialized(cx, module) {
        _ = serde::deserialize(cx, module);
        return;
    }
    let version = Version::new(1 + choice as i64 % Version::NEWEST.number()).unwrap();
    if let Ok(serialized) = serde::serialize(cx, module, version) {
        _ = serde::deserialize(cx, serialized);
    }
}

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

/// Panics if `input` is accepted, but does not read back or is broken by a pass.
pub fn check(input: &[u8]) -> Result<()> {
    let cx = &mut context();
    let module = smalti::read_module(cx, input)?;
    // Without aliases, since locations that print alike need not stay apart.
    let whole = PrintOptions::new().generic(true).locations(true).local_scope(true);
    let located = PrintOptions::new().locations(true);
    // As in MLIR, a terminator that the custom form leaves out has no location there.
    let custom = (text(cx, module, located), whole.locations(false));
    let generic = (text(cx, module, located.generic(true)), whole);
    let named = (text(cx, module, located.names_from_locations(true)), whole.locations(false));
    let binary = bytecode::write(cx, module, WriteOptions::new()).map(|bytes| (bytes, whole));
    for (written, compared) in [custom, named, generic].into_iter().chain(binary) {
        let (expected, cx) = (text(cx, module, compared), &mut context());
        let shown = || String::from_utf8_lossy(&written);
        let again = smalti::read_module(cx, &written)
            .unwrap_or_else(|error| panic!("{error}\n{}", shown()));
        let found = text(cx, again, compared);
        let [found_text, expected_text] =
            [&found, &expected].map(|text| String::from_utf8_lossy(text));
        assert!(found == expected, "{expected_text}\nreads back as\n{found_text}");
    }
    // The older versions leave out the properties of unregistered ops, and so need only be read.
    let older = WriteOptions::new().version(input.len() as u64 % bytecode::LATEST_VERSION);
    if let Ok(bytes) = bytecode::write(cx, module, older) {
        bytecode::read(&mut context(), &bytes).unwrap();
    }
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
    let version = Version::new(1 + choice as i64 % Version::LATEST.number()).unwrap();
    if let Ok(serialized) = serde::serialize(cx, module, version) {
        _ = serde::deserialize(cx, serialized);
    }
}

//! What must hold of any input: it is refused, or it survives all that is done to a module.

use smalti::dialects::tpu::serde::{self, Version};
use smalti::passes::PassManager;
use smalti::prelude::*;
use smalti::testing::check_round_trip;

pub fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

/// Panics if `input` is accepted, but does not read back or is broken by a pass.
pub fn check(input: &[u8]) -> Result<()> {
    let cx = &mut context();
    let module = smalti::read_module(cx, input)?;
    if let Err(error) = check_round_trip(cx, module) {
        panic!("{error}");
    }
    let mut named = Vec::new();
    let options = PrintOptions::new().locations(true).names_from_locations(true);
    module.display_with(cx, options).write_to(&mut named).unwrap();
    smalti::read_module(&mut context(), &named).unwrap();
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

//! Files that a release wrote, which every later one must open. They are never written again: a
//! release adds a folder, with `tests/stored/add-release`.

use std::path::Path;

use smalti::dialects::{tpu, triton};
use smalti::prelude::*;
use smalti::{Equivalence, mosaic};

/// The modules that are stored as text and as bytecode, each with the number of its ops.
const MODULES: [(&str, usize); 4] =
    [("0.1/ops", 1631), ("0.1.1/builtin", 643), ("0.1.1/ops", 1677), ("0.1.1/ttgir", 348)];

fn open(cx: &mut Context, name: &str) -> Result<ModuleOp> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name);
    let module = smalti::read_module(cx, &std::fs::read(path)?)?;
    // A reader warns of what it leaves out.
    assert_eq!(cx.take_diagnostics().len(), 0, "{name}");
    Ok(module)
}

/// Each reading makes new distinct attributes and resources, so the forms are compared as text.
#[test]
fn what_each_release_wrote_opens_whole() -> Result<()> {
    for (name, ops) in MODULES {
        let in_generic_form = |extension: &str| -> Result<String> {
            let cx = &mut smalti::context();
            // The builtin types and attributes stand on unregistered ops.
            cx.allow_unregistered_dialects(name.ends_with("builtin"));
            let module = open(cx, &format!("{name}.{extension}"))?;
            assert_eq!(module.walk(cx, WalkOrder::Pre).count(), ops, "{name}.{extension}");
            Ok(module.display_with(cx, PrintOptions::new().generic(true)).to_string())
        };
        let text = in_generic_form("mlir")?;
        for extension in ["v0.mlirbc", "v6.mlirbc"] {
            assert!(in_generic_form(extension)? == text, "{name}.{extension}");
        }
    }
    Ok(())
}

#[test]
fn what_an_op_gained_later_is_read_as_its_property() -> Result<()> {
    let cx = &mut smalti::context();
    let module = open(cx, "0.1.1/ops.v6.mlirbc")?;
    let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).collect();
    let mut loads = ops.iter().filter_map(|op| op.cast::<triton::LoadOp>(cx));
    assert!(loads.any(|load| load.boundary_check(cx).is_some()));
    let mut unpacks = ops.iter().filter_map(|op| op.cast::<tpu::UnpackSubelementsOp>(cx));
    assert!(unpacks.any(|unpack| unpack.subelement_pairing(cx).is_some()));
    Ok(())
}

#[test]
fn each_mosaic_payload_opens_whole() -> Result<()> {
    for (name, ops) in [("0.1.1/mosaic-20", 265), ("0.1.1/mosaic-23", 692)] {
        let cx = &mut smalti::context();
        let payload = open(cx, &format!("{name}.mlirbc"))?;
        let opened = mosaic::deserialize(cx, payload)?;
        opened.remove_attr(cx, "stable_mosaic.version")?;
        assert_eq!(opened.walk(cx, WalkOrder::Pre).count(), ops, "{name}");
        let text = open(cx, &format!("{name}.mlir"))?;
        let equivalence = Equivalence::new().ignore_locations(true);
        assert!(text.is_equivalent(cx, *opened, equivalence), "{name}");
    }
    Ok(())
}

//! The IR of the other tests, which has every op.

use std::path::Path;

use smalti::prelude::*;

/// The modules in the folders under `tests/{folder}`, each with the name of its file.
pub fn modules(cx: &mut Context, folder: &str) -> Vec<(String, ModuleOp)> {
    let entries = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let mut paths: Vec<_> = entries(root).flat_map(entries).collect();
    paths.sort();

    cx.allow_unregistered_dialects(true);
    let mut modules = Vec::new();
    for path in paths {
        let name = path.display().to_string();
        if name.ends_with("invalid.mlir") || name.ends_with(".out.mlir") {
            continue;
        }
        for part in std::fs::read_to_string(&path).unwrap().split("// -----") {
            modules.push((name.clone(), smalti::parse_module(cx, part).unwrap()));
        }
    }
    modules
}

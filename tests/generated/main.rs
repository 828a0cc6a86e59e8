//! Our dialects and passes on generated IR. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer search.

mod passes;
mod printers;

use std::path::Path;

use smalti::testing::Generator;

/// The text of each valid file in the folders under `tests` that have these paths.
fn files(folders: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for folder in folders {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
        paths.extend(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    }
    paths.sort();
    let is_input = |name: &str| !name.ends_with("invalid.mlir") && !name.ends_with(".out.mlir");
    paths.retain(|path| is_input(&path.to_string_lossy()));
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// Some examples hold unregistered ops.
fn generator(names: &[&str], examples: &[String]) -> Generator {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    let mut generator = Generator::new(&cx, names.iter().copied()).unwrap();
    for text in examples {
        generator = generator.with_example(text).unwrap();
    }
    generator
}

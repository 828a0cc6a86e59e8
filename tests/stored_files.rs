//! Files that a release wrote, which every later one must open. They are never written again: a
//! release whose forms differ adds a folder.

use smalti::Equivalence;
use smalti::prelude::*;

#[test]
fn what_each_release_wrote_opens_whole() -> Result<()> {
    let releases = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    for release in std::fs::read_dir(releases).unwrap().map(|entry| entry.unwrap().path()) {
        let cx = &mut smalti::context();
        let mut open = |name| smalti::read_module(cx, &std::fs::read(release.join(name)).unwrap());
        let text = open("ops.mlir")?;
        for binary in [open("ops.v0.mlirbc")?, open("ops.v6.mlirbc")?] {
            assert!(text.is_equivalent(cx, *binary, Equivalence::new().ignore_locations(true)));
        }
        assert!(text.walk(cx, WalkOrder::Pre).count() > 1000);
    }
    Ok(())
}

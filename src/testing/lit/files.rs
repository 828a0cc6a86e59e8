//! Which files are tests, and reading files.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{Result, bail, ensure};

pub(super) fn has_name_of_test(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    name.ends_with(".mlir") && !name.ends_with(".out.mlir")
}

pub(super) fn tests_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut tests = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != "Inputs") {
        let entry = entry.or_else(|error| bail!("cannot list the tests: {error}"))?;
        if entry.file_type().is_file() && has_name_of_test(entry.path()) {
            tests.push(entry.into_path());
        }
    }
    ensure!(!tests.is_empty(), "`{}` holds no `.mlir` file that is a test", folder.display());
    Ok(tests)
}

/// `/dev/null` is empty on every system.
pub(super) fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    if path == Path::new("/dev/null") {
        return Ok(Vec::new());
    }
    fs::read(path).or_else(|error| bail!("cannot read `{}`: {error}", path.display()))
}

pub(super) fn is_same(one: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}

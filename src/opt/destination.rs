//! Where output goes. A file is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::{Result, bail};

/// Runs `produce` on the file at `path`, or else on `stdout`.
pub(super) fn write(
    path: Option<&Path>,
    stdout: &mut dyn Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let written = match path {
        Some(path) => replace(path, produce),
        None => produce(stdout).and_then(|()| stdout.flush()),
    };
    match (written, path) {
        // Whoever closed the pipe has read all they want.
        (Err(error), _) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        (Err(error), Some(path)) => bail!("cannot write `{}`: {error}", path.display()),
        (Err(error), None) => bail!("cannot write to standard output: {error}"),
        (Ok(()), _) => Ok(()),
    }
}

fn replace(path: &Path, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe cannot be renamed over.
        return produce(&mut File::create(path)?);
    }
    // Through a link, it is the file behind it that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".smalti-{}.tmp", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = produce(&mut file).and_then(|()| {
        existing.map_or(Ok(()), |metadata| file.set_permissions(metadata.permissions()))
    });
    drop(file);
    written.and_then(|()| fs::rename(&draft, &target)).inspect_err(|_| _ = fs::remove_file(&draft))
}

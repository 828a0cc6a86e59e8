//! Where output goes.
//!
//! Invariant: a regular file is replaced whole or not at all, since it may be the input too. The output
//! goes to a temporary file beside it, which is then renamed over it.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
        (Err(error), Some(path)) => {
            bail!("cannot write `{}`: {error}", super::report::printable(&path.to_string_lossy()))
        }
        (Err(error), None) => bail!("cannot write to standard output: {error}"),
        (Ok(()), _) => Ok(()),
    }
}

fn replace(path: &Path, produce: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A rename ignores the old file's permissions, so opening it checks that it may be written.
    let mut old = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let metadata = old.as_ref().and_then(|file| file.metadata().ok());
    let target = follow_links(path);
    // A device, a pipe or a descriptor that the shell has opened cannot be renamed over.
    if let Some(stream) = &mut old
        && (is_descriptor(&target) || !metadata.as_ref().is_some_and(Metadata::is_file))
    {
        return produce(stream);
    }
    drop(old);
    let (temporary, mut file) = create_beside(&target)?;
    let written = match metadata {
        Some(metadata) => inherit(&file, &metadata)
            .and_then(|()| produce(&mut file))
            .and_then(|()| make_durable(&file)),
        None => produce(&mut file),
    };
    drop(file);
    let replaced = written.and_then(|()| fs::rename(&temporary, &target));
    if replaced.is_err() {
        _ = fs::remove_file(&temporary);
    }
    replaced
}

/// The old file may be the only copy of the input, and a network drive may not report that it is full
/// before this.
fn make_durable(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_data() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// The file behind any links, which need not exist.
fn follow_links(path: &Path) -> PathBuf {
    /// More than any system follows. Opening the path has refused a loop already.
    const MOST_LINKS: usize = 64;

    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = path.with_file_name("").join(next),
            _ => break,
        }
    }
    path
}

fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

/// A name can be taken by another thread, or left by a killed process that had the same id.
fn create_beside(target: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0u64;
    loop {
        let temporary =
            target.with_file_name(format!(".smalti-{}-{attempt}.tmp", std::process::id()));
        match File::create_new(&temporary) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            created => return Ok((temporary, created?)),
        }
    }
}

/// Gives `file` the owner and the permissions of the old one. Call it before writing the content, which
/// may be private.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but any member may give it to a group.
        _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

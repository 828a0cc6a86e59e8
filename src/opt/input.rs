//! Where input comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{Result, bail};

/// The parser takes no more, and an endless stream has to end somewhere.
const MOST_BYTES: u64 = u32::MAX as u64;

/// The name and the bytes of the file at `path`, or else of `stdin`.
pub(super) fn read(path: Option<&Path>, stdin: &mut dyn Read) -> Result<(String, Vec<u8>)> {
    let (name, bytes) = match path {
        Some(path) => (path.to_string_lossy().into_owned(), read_file(path)),
        None => ("<stdin>".to_owned(), read_stream(stdin, 0)),
    };
    match bytes {
        Ok(bytes) => Ok((name, bytes)),
        Err(error) => bail!("cannot read `{}`: {error}", super::report::printable(&name)),
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    read_stream(&mut file, size)
}

fn read_stream(stream: &mut dyn Read, likely_size: u64) -> io::Result<Vec<u8>> {
    check_size(likely_size)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(likely_size as usize)?;
    // One byte past the limit is enough to tell that the input is too long.
    let size = stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(size as u64)?;
    Ok(bytes)
}

fn check_size(size: u64) -> io::Result<()> {
    if size > MOST_BYTES {
        return Err(io::Error::other("it is too long: the limit is 4 GiB"));
    }
    Ok(())
}

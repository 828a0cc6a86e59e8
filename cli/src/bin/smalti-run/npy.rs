//! NumPy's `.npy` files.

use std::io::{self, Write};
use std::path::Path;

use ndarray::{ArrayViewD, IxDyn};
use ndarray_npy::npy::header::{Header, Layout};
use smalti::__private::{read_input, write_file};
use smalti::run::{Array, ElementType};
use smalti::{Diagnostic, FloatKind, Result, bail, ensure};

/// NumPy's letter for the kind of an element: `f`, `i`, `u`, `b`, or `V` for bytes that it has no
/// name for, as which it saves the types of `ml_dtypes`.
pub type Kind = char;

/// The kind as which NumPy knows an element type, or else that of its bits.
pub fn natural_kind(element: ElementType) -> Kind {
    match element {
        ElementType::Integer(1) => 'b',
        ElementType::Integer(_) => 'i',
        ElementType::Float(FloatKind::F16 | FloatKind::F32 | FloatKind::F64) => 'f',
        _ => 'u',
    }
}

/// Reads an array that must hold `element`s, or their bits.
pub fn read(path: &Path, element: ElementType) -> Result<(Array, Kind)> {
    let (name, bytes) = read_input(path)?;
    parse(bytes, element)
        .map_err(|error| Diagnostic::new(format_args!("`{name}` {}", error.message())))
}

/// The error is the end of a sentence about the file.
fn parse(mut bytes: Vec<u8>, element: ElementType) -> Result<(Array, Kind)> {
    let (header, length) = parse_header(&bytes)?;
    let description = header.type_descriptor.as_string().map_or("a record", String::as_str);
    let (size, mut letters) = (element.size(), description.chars());
    let (order, kind) = (letters.next(), letters.next().unwrap_or(' '));
    let holds_it = match (kind, element) {
        ('u' | 'V', _) | ('i', ElementType::Integer(_)) | ('b', ElementType::Integer(1 | 8)) => {
            true
        }
        ('f', ElementType::Float(FloatKind::F8E5M2)) => true,
        _ => kind == natural_kind(element),
    };
    ensure!(
        holds_it && letters.as_str() == size.to_string(),
        "holds `{description}`, but the kernel takes {element}, which NumPy calls `<{}{size}`",
        natural_kind(element)
    );

    bytes.drain(..length);
    let (shape, found) = (header.shape, bytes.len());
    let expected = shape.iter().try_fold(size, |product, &next| product.checked_mul(next));
    ensure!(
        expected == Some(found),
        "is damaged or cut short: its {found} bytes of data do not make the shape {shape:?} of `{description}`"
    );
    if order == Some('>') {
        for element in bytes.chunks_exact_mut(size) {
            element.reverse();
        }
    }
    if header.layout == Layout::Fortran && found != 0 {
        bytes = to_row_major(&bytes, &shape, size)?;
    }
    Ok((Array::from_bytes(element, &shape, bytes)?, kind))
}

/// The header, and how many bytes it takes.
fn parse_header(bytes: &[u8]) -> Result<(Header, usize)> {
    /// NumPy itself reads no longer header.
    const LONGEST: usize = 10_000;
    /// The library parses a header by recursion and backtracking, which nesting would defeat.
    const MOST_BRACKETS: usize = 8;

    ensure!(
        !bytes.starts_with(b"PK"),
        "is an archive, such as `.npz`; pass one `.npy` for each array"
    );
    let length = match bytes.strip_prefix(b"\x93NUMPY") {
        Some(&[1, _, a, b, ..]) => 10 + usize::from(u16::from_le_bytes([a, b])),
        Some(&[_, _, a, b, c, d, ..]) => 12 + u32::from_le_bytes([a, b, c, d]) as usize,
        _ => bail!("is no `.npy` file, as `numpy.save` writes"),
    };
    ensure!(
        length <= bytes.len() && length <= LONGEST,
        "is damaged or cut short: it says that its header has {length} bytes"
    );
    let mut text = &bytes[..length];
    let brackets = text[10..].iter().filter(|byte| b"([{".contains(byte)).count();
    ensure!(brackets <= MOST_BRACKETS, "holds records, and not plain numbers");
    match Header::from_reader(&mut text) {
        Ok(header) => Ok((header, length)),
        Err(error) => {
            bail!("has a damaged header: {}", error.to_string().lines().next().unwrap_or_default())
        }
    }
}

fn to_row_major(bytes: &[u8], shape: &[usize], size: usize) -> Result<Vec<u8>> {
    // In Fortran's order the dimensions are reversed, but not the bytes of an element.
    let stored: Vec<_> = shape.iter().rev().copied().chain([size]).collect();
    let order: Vec<_> = (0..shape.len()).rev().chain([shape.len()]).collect();
    let view = ArrayViewD::from_shape(IxDyn(&stored), bytes).map_err(Diagnostic::new)?;
    Ok(view.permuted_axes(order).iter().copied().collect())
}

/// Writes `arrays`, which are alike, as one array of `shape`.
pub fn write(path: &Path, kind: Kind, shape: Vec<usize>, arrays: &[Array]) -> Result<()> {
    let size = arrays.first().map_or(1, |array| array.element().size());
    let description = format!("'{}{kind}{size}'", if size == 1 && kind != 'f' { '|' } else { '<' });
    write_file(path, |file: &mut dyn Write| {
        let type_descriptor = description.parse().map_err(io::Error::other)?;
        Header { type_descriptor, layout: Layout::Standard, shape }
            .write(&mut *file)
            .map_err(io::Error::other)?;
        for array in arrays {
            file.write_all(array.bytes())?;
        }
        Ok(())
    })
}

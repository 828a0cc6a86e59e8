//! The reader.
//!
//! A file is a header and then sections, in any order. `tables` indexes the strings, op names and
//! entries (the attributes and types), `entries` decodes each when it is first used, and `ops` builds the IR.
//!
//! Invariant: no number in the file is trusted. Each index is checked against its table, and each count
//! against the bytes that are left, before memory is set aside for it.

mod affine;
mod attributes;
mod cursor;
mod entries;
mod op_head;
mod ops;
mod properties;
mod tables;
mod types;
mod use_orders;

use smalti_ir::builtin::ModuleOp;
use smalti_ir::{Context, Diagnostic, DiagnosticKind, Location, Result};

use self::cursor::{Cursor, error_at};
use self::tables::Tables;
use crate::format::{LATEST_VERSION, MAGIC, is_bytecode, section, since};
use crate::producer::Producer;

/// Reads and verifies bytecode. Unless its only op is a module, its ops are put in a new one.
///
/// Damage is an error that gives the byte at which it was noticed. External resources are left out,
/// with a [warning](Context::emit).
pub fn read(cx: &mut Context, bytes: &[u8]) -> Result<ModuleOp> {
    let module = decode(cx, bytes).map_err(|error| error.with_kind(DiagnosticKind::Bytecode))?;
    module.verify(cx)?;
    Ok(module)
}

/// The table of strings. Unlike the rest of a file, it can be read without knowing its dialects.
pub fn strings(bytes: &[u8]) -> Result<Vec<&[u8]>> {
    let read = || {
        let (version, _, file) = header(bytes)?;
        let sections = Sections::split(file)?;
        // A file that is cut off between two sections shows it only by lacking one.
        sections.get(section::IR)?;
        if version >= since::PROPERTIES {
            sections.get(section::PROPERTIES)?;
        }
        tables::strings(sections.get(section::STRINGS)?, |text| text)
    };
    read().map_err(|error| error.with_kind(DiagnosticKind::Bytecode))
}

/// The version, the producer, and the rest of the file.
fn header(bytes: &[u8]) -> Result<(u64, Producer<'_>, Cursor<'_>)> {
    let mut file = Cursor::new(bytes);
    if !is_bytecode(bytes) {
        return Err(file.error("this is not MLIR bytecode"));
    }
    file.take(MAGIC.len() as u64)?;
    let version = file.unsigned()?;
    let Some(length) = file.rest().iter().position(|&byte| byte == 0) else {
        return Err(file.error("the data is cut short, in the name of its producer"));
    };
    let producer = Producer(&file.take(length as u64 + 1)?.rest()[..length]);
    if version > LATEST_VERSION {
        return Err(producer.explain(Diagnostic::new(format_args!(
            "the bytecode has version {version}, but only 0 to {LATEST_VERSION} are known"
        ))));
    }
    Ok((version, producer, file))
}

fn decode(cx: &mut Context, bytes: &[u8]) -> Result<ModuleOp> {
    let (version, producer, file) = header(bytes)?;
    producer.check_op_versions(cx)?;
    let sections = Sections::split(file)?;
    let tables = Tables::read(cx, version, producer, &sections)?;

    let holder = ModuleOp::new(cx, Location::UNKNOWN);
    ops::read_top_level(cx, tables, sections.get(section::IR)?, holder)?;
    let first = holder.body(cx).first_op(cx).and_then(|op| op.cast::<ModuleOp>(cx));
    if let Some(module) = first
        && module.next(cx).is_none()
    {
        module.detach(cx);
        holder.erase(cx)?;
        return Ok(module);
    }
    Ok(holder)
}

struct Sections<'a> {
    contents: [Option<Cursor<'a>>; section::COUNT],
    end: usize,
}

impl<'a> Sections<'a> {
    fn split(mut file: Cursor<'a>) -> Result<Self> {
        let mut contents = [None; section::COUNT];
        while !file.rest().is_empty() {
            let start = file.offset;
            let (id, content) = file.section()?;
            match contents.get_mut(usize::from(id)) {
                None => return Err(error_at(start, format_args!("there is no section {id}"))),
                Some(Some(_)) => {
                    return Err(error_at(start, format_args!("section {id} comes twice")));
                }
                Some(slot) => *slot = Some(content),
            }
        }
        Ok(Self { contents, end: file.offset })
    }

    fn find(&self, id: u8) -> Option<Cursor<'a>> {
        self.contents[usize::from(id)]
    }

    fn get(&self, id: u8) -> Result<Cursor<'a>> {
        self.find(id)
            .ok_or_else(|| error_at(self.end, format_args!("the data ends without section {id}")))
    }
}

//! The tables that the IR refers to by index.
//!
//! Entries and properties are only cut out here. They are decoded when an op uses them.

use smalti_ir::__private::{Allowance, DiagnosticInternals, DiagnosticKindInternals};
use smalti_ir::{
    Blob, Context, Diagnostic, DiagnosticKind, Identifier, OpName, Resource, Result, Severity,
};

use super::Sections;
use super::cursor::{Cursor, error_at};
use super::entries::{Entry, at_byte};
use crate::format::{BLOB_RESOURCE, check_name_length, section, since};
use crate::producer::Producer;

pub struct Tables<'a> {
    pub version: u64,
    pub producer: Producer<'a>,
    pub strings: Vec<Identifier>,
    dialects: Vec<Identifier>,
    pub op_names: Vec<OpEntry>,
    /// The attributes, and then the types.
    pub entries: Vec<Entry<'a>>,
    pub attr_count: usize,
    pub resources: Vec<Resource>,
    pub properties: Vec<Cursor<'a>>,
    pub allowance: Allowance,
}

#[derive(Clone, Copy)]
pub struct OpEntry {
    pub name: OpName,
    /// Whether its writer knew the op, and so encoded its properties one by one.
    pub was_registered: bool,
}

const NEWEST_BUILTIN_VERSION: u64 = 1;

impl<'a> Tables<'a> {
    pub(super) fn read(
        cx: &mut Context,
        version: u64,
        producer: Producer<'a>,
        sections: &Sections<'a>,
    ) -> Result<Self> {
        let mut tables = Self {
            version,
            producer,
            strings: strings(sections.get(section::STRINGS)?, |text| Identifier::new(cx, text))?,
            dialects: Vec::new(),
            op_names: Vec::new(),
            entries: Vec::new(),
            attr_count: 0,
            resources: Vec::new(),
            properties: Vec::new(),
            allowance: Allowance::for_file(sections.end),
        };
        let mut dialects = sections.get(section::DIALECTS)?;
        tables.read_dialects(cx, &mut dialects)?;
        tables.read_op_names(cx, dialects)?;
        tables.read_entries(
            cx,
            sections.get(section::ENTRY_SIZES)?,
            sections.get(section::ENTRIES)?,
        )?;
        if let Some(sizes) = sections.find(section::RESOURCE_SIZES) {
            tables.read_resources(cx, sizes, sections.get(section::RESOURCES)?)?;
        }
        if version >= since::PROPERTIES {
            let mut data = sections.get(section::PROPERTIES)?;
            let count = if data.rest().is_empty() { 0 } else { data.count()? };
            tables.properties = (0..count).map(|_| data.blob()).collect::<Result<_>>()?;
            data.expect_end("the table of properties")?;
        }
        Ok(tables)
    }

    pub fn string(&self, data: &mut Cursor<'_>) -> Result<Identifier> {
        Ok(self.strings[data.index(self.strings.len(), "string")?])
    }

    /// A string, with a flag from `first_version` on.
    fn flagged_string(
        &self,
        data: &mut Cursor<'_>,
        first_version: u64,
    ) -> Result<(Identifier, bool)> {
        if self.version < first_version {
            return Ok((self.string(data)?, false));
        }
        let (index, flag) = data.flagged()?;
        Ok((self.strings[data.check_index(index, self.strings.len(), "string")?], flag))
    }

    fn dialect(&self, data: &mut Cursor<'_>) -> Result<Identifier> {
        Ok(self.dialects[data.index(self.dialects.len(), "dialect")?])
    }

    fn read_dialects(&mut self, cx: &Context, data: &mut Cursor<'a>) -> Result<()> {
        let mut builtin_version = 0;
        for _ in 0..data.count()? {
            let (name, has_version) = self.flagged_string(data, since::DIALECT_VERSIONS)?;
            self.dialects.push(name);
            if has_version {
                let mut version = data.expect_section(section::DIALECT_VERSION)?;
                if name.as_bytes(cx) == b"builtin" {
                    builtin_version = version.unsigned()?;
                }
            }
        }
        if builtin_version > NEWEST_BUILTIN_VERSION {
            return Err(data.error(format_args!(
                "the builtin dialect has version {builtin_version}, but only 0 to {NEWEST_BUILTIN_VERSION} are known"
            )));
        }
        Ok(())
    }

    fn read_op_names(&mut self, cx: &mut Context, mut data: Cursor<'a>) -> Result<()> {
        if self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
            data.count()?;
        }
        // Each name is built once, since a small file could list one long name many times.
        let mut known = foldhash::HashMap::default();
        while !data.rest().is_empty() {
            let dialect = self.dialect(&mut data)?;
            for _ in 0..data.count()? {
                let start = data.offset;
                let (suffix, was_registered) = self.flagged_string(&mut data, since::PROPERTIES)?;
                let name =
                    known.entry((dialect, suffix)).or_insert_with(|| op_name(cx, dialect, suffix));
                let name = name.clone().map_err(|error| at_byte(start, error))?;
                self.op_names.push(OpEntry { name, was_registered });
            }
        }
        Ok(())
    }

    fn read_entries(
        &mut self,
        cx: &Context,
        mut sizes: Cursor<'a>,
        mut data: Cursor<'a>,
    ) -> Result<()> {
        self.attr_count = sizes.count()?;
        let total = self.attr_count + sizes.count()?;
        while !sizes.rest().is_empty() {
            let dialect = self.dialect(&mut sizes)?;
            for _ in 0..sizes.count()? {
                let (size, is_binary) = sizes.flagged()?;
                if is_binary && dialect.as_bytes(cx) != b"builtin" {
                    let dialect = dialect.to_string_lossy(cx);
                    return Err(data.error(format_args!(
                        "the encoding of the {dialect} dialect is not known"
                    )));
                }
                self.entries.push(Entry::new(data.take(size)?, is_binary));
            }
        }
        let found = self.entries.len();
        if found != total {
            return Err(sizes
                .error(format_args!("expected {total} attributes and types, but found {found}")));
        }
        Ok(())
    }

    fn read_resources(
        &mut self,
        cx: &mut Context,
        mut sizes: Cursor<'a>,
        mut data: Cursor<'a>,
    ) -> Result<()> {
        // The first groups belong to the tool that wrote the file. As in MLIR, they are left out.
        let mut external = sizes.count()?;
        let mut external_owners = foldhash::HashSet::default();
        while !sizes.rest().is_empty() {
            let is_external = external > 0;
            let owner =
                if is_external { self.string(&mut sizes) } else { self.dialect(&mut sizes) }?;
            external = external.saturating_sub(1);
            // Many groups can share one long name, which is worth one warning.
            if is_external && external_owners.insert(owner) {
                let kind = DiagnosticKind::external_resources(owner.as_bytes(cx));
                cx.emit(Diagnostic::of_kind(kind).with_severity(Severity::Warning));
            }
            for _ in 0..sizes.count()? {
                let (key, size, kind) =
                    (self.string(&mut sizes)?, sizes.unsigned()?, sizes.byte()?);
                let mut value = data.take(size)?;
                if is_external {
                    continue;
                }
                if owner.as_bytes(cx) != b"builtin" || kind != BLOB_RESOURCE {
                    return Err(
                        sizes.error("the only resources known are blobs of the builtin dialect")
                    );
                }
                let key = check_name_length(key.as_bytes(cx), "a resource's key")
                    .map_err(|error| at_byte(sizes.offset, error))?
                    .to_vec();
                let resource = Resource::new(cx, key);
                self.resources.push(resource);
                if size > 0 {
                    let (alignment, length) = (value.alignment()?, value.unsigned()?);
                    value.skip_padding(alignment)?;
                    resource
                        .set_blob(cx, Blob::new(value.take(length)?.rest().to_vec(), alignment)?);
                }
            }
        }
        Ok(())
    }
}

fn op_name(cx: &mut Context, dialect: Identifier, suffix: Identifier) -> Result<OpName> {
    let (dialect, suffix) = (
        check_name_length(dialect.as_bytes(cx), "an op's name")?,
        check_name_length(suffix.as_bytes(cx), "an op's name")?,
    );
    let name = if suffix.is_empty() { dialect.to_vec() } else { [dialect, suffix].join(&b'.') };
    OpName::new(cx, name)
}

/// The lengths come last string first, and count a final NUL.
pub(super) fn strings<'a, T>(
    mut data: Cursor<'a>,
    mut keep: impl FnMut(&'a [u8]) -> T,
) -> Result<Vec<T>> {
    let lengths: Vec<_> = (0..data.count()?).map(|_| data.unsigned()).collect::<Result<_>>()?;
    let mut strings = Vec::with_capacity(lengths.len());
    for &length in lengths.iter().rev() {
        let start = data.offset;
        let [text @ .., _] = data.take(length)?.rest() else {
            return Err(error_at(start, "a string lacks its final NUL"));
        };
        strings.push(keep(text));
    }
    data.expect_end("the table of strings")?;
    Ok(strings)
}

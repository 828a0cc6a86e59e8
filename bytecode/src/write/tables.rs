//! The tables that the IR refers to by index.
//!
//! Invariant: an index, once given, stays. The tables only grow, also while they are being written, so
//! `Tables::write` must write each one after all that can add to it.

use std::hash::Hash;

use smalti_ir::{
    Attr, AttrKind, Context, Identifier, Location, OpName, Resource, Result, Type, ensure, limits,
};

use super::bytes::Bytes;
use crate::format::{BLOB_RESOURCE, check_name_length, section, since};
use crate::producer::OpVersions;

type Table<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;

/// An entry of the table of attributes. Many are no attribute of the context, which the writer cannot
/// add to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum AttrEntry {
    Attr(Attr),
    Location(Location),
    /// By its index in the table of strings.
    String(usize),
    FlatSymbolRef(Identifier),
    IdentityMap(usize),
    /// The indices of names and values, in turn.
    Dictionary(Box<[usize]>),
}

/// Caches table indices by a handle's own index, for the lookups that each op makes. Each is stored
/// plus one, so that 0 means none.
#[derive(Default)]
struct Cache(Vec<u32>);

impl Cache {
    #[inline]
    fn get(&self, key: usize) -> Option<usize> {
        self.0.get(key).and_then(|&index| index.checked_sub(1)).map(|index| index as usize)
    }

    fn set(&mut self, key: usize, index: usize) -> usize {
        self.0.resize(self.0.len().max(key + 1), 0);
        self.0[key] = index as u32 + 1;
        index
    }
}

pub struct Tables<'cx> {
    pub cx: &'cx Context,
    pub version: u64,
    pub op_versions: OpVersions,
    strings: Table<&'cx [u8]>,
    dialects: Table<&'cx [u8]>,
    op_names: Vec<OpName>,
    attrs: Table<AttrEntry>,
    types: Vec<Type>,
    resources: Table<Resource>,
    properties: Table<Box<[u8]>>,
    /// The bytes of padding, wide integers and text so far. These can make a file far larger than its IR.
    overhead: usize,
    known_op_names: Cache,
    known_attrs: Cache,
    known_types: Cache,
    known_names: Cache,
    locations: foldhash::HashMap<Location, u32>,
}

/// Whether an entry was written in the builtin dialect's encoding, or else the dialect of its text.
pub enum Encoding<'cx> {
    Binary,
    Text { dialect: &'cx [u8] },
}

/// The entries of one table, with their dialects, sizes and whether they are binary.
#[derive(Default)]
struct Encoded {
    data: Bytes,
    sizes: Vec<(usize, (usize, bool))>,
}

const BUILTIN: usize = 0;

impl<'cx> Tables<'cx> {
    pub fn new(cx: &'cx Context, version: u64) -> Self {
        Self {
            cx,
            version,
            op_versions: OpVersions::default(),
            strings: Table::default(),
            dialects: [&b"builtin"[..]].into_iter().collect(),
            op_names: Vec::new(),
            attrs: Table::default(),
            types: Vec::new(),
            resources: Table::default(),
            properties: Table::default(),
            overhead: 0,
            known_op_names: Cache::default(),
            known_attrs: Cache::default(),
            known_types: Cache::default(),
            known_names: Cache::default(),
            locations: Default::default(),
        }
    }

    pub fn string(&mut self, text: &'cx [u8]) -> usize {
        self.strings.insert_full(text).0
    }

    #[inline]
    pub fn op_name(&mut self, name: OpName) -> usize {
        if let Some(index) = self.known_op_names.get(name.id()) {
            return index;
        }
        self.op_names.push(name);
        self.known_op_names.set(name.id(), self.op_names.len() - 1)
    }

    #[inline]
    pub fn ty(&mut self, ty: Type) -> usize {
        if let Some(index) = self.known_types.get(ty.id()) {
            return index;
        }
        self.types.push(ty);
        self.known_types.set(ty.id(), self.types.len() - 1)
    }

    #[inline]
    pub fn attr(&mut self, attr: Attr) -> usize {
        if let Some(index) = self.known_attrs.get(attr.id()) {
            return index;
        }
        let index = match *attr.kind(self.cx) {
            AttrKind::String { value, ty: None } => self.name(value),
            AttrKind::Location(location) => self.location(location),
            _ => self.entry(AttrEntry::Attr(attr)),
        };
        self.known_attrs.set(attr.id(), index)
    }

    /// The string attribute of `name`.
    pub fn name(&mut self, name: Identifier) -> usize {
        if let Some(index) = self.known_names.get(name.id()) {
            return index;
        }
        let index = self.string_attr(name.as_bytes(self.cx));
        self.known_names.set(name.id(), index)
    }

    pub fn string_attr(&mut self, text: &'cx [u8]) -> usize {
        let string = self.string(text);
        self.entry(AttrEntry::String(string))
    }

    #[inline]
    pub fn location(&mut self, location: Location) -> usize {
        if let Some(&index) = self.locations.get(&location) {
            return index as usize;
        }
        let index = self.entry(AttrEntry::Location(location));
        self.locations.insert(location, index as u32);
        index
    }

    #[inline]
    pub fn entry(&mut self, entry: AttrEntry) -> usize {
        self.attrs.insert_full(entry).0
    }

    pub fn resource(&mut self, resource: Resource) -> usize {
        self.resources.insert_full(resource).0
    }

    pub fn properties(&mut self, encoded: &[u8]) -> usize {
        // Looking it up first saves copying it.
        match self.properties.get_index_of(encoded) {
            Some(index) => index,
            None => self.properties.insert_full(encoded.into()).0,
        }
    }

    pub fn add_overhead(&mut self, bytes: usize) -> Result<()> {
        self.overhead += bytes;
        smalti_ir::ensure_limit!(
            self.overhead <= limits::BYTECODE_OVERHEAD,
            "the bytecode would hold too much padding and text: the limit is {} MiB",
            limits::BYTECODE_OVERHEAD >> 20
        );
        Ok(())
    }

    /// Writes every section but the IR. Each adds to the tables of those after it.
    pub fn write(mut self, file: &mut Bytes) -> Result<()> {
        self.write_entries(file)?;
        self.write_resources(file)?;
        self.write_dialects(file)?;
        let mut strings = Bytes::default();
        strings.count(self.strings.len());
        for text in self.strings.iter().rev() {
            strings.count(text.len() + 1);
        }
        for text in &self.strings {
            strings.0.extend_from_slice(text);
            strings.byte(0);
        }
        file.section(section::STRINGS, &strings);
        if self.version >= since::PROPERTIES {
            let mut properties = Bytes::default();
            properties.count(self.properties.len());
            for encoded in &self.properties {
                properties.blob(encoded);
            }
            file.section(section::PROPERTIES, &properties);
        }
        Ok(())
    }

    /// Encoding an entry adds its parts to the ends of the tables, so nothing recurses.
    fn write_entries(&mut self, file: &mut Bytes) -> Result<()> {
        let (mut attrs, mut types) = (Encoded::default(), Encoded::default());
        loop {
            let (attr_start, type_start) = (attrs.data.0.len(), types.data.0.len());
            let (encoding, encoded, start) =
                if let Some(entry) = self.attrs.get_index(attrs.sizes.len()) {
                    (self.encode_attr(&mut attrs.data, &entry.clone())?, &mut attrs, attr_start)
                } else if let Some(&ty) = self.types.get(types.sizes.len()) {
                    (self.encode_type(&mut types.data, ty), &mut types, type_start)
                } else {
                    break;
                };
            let dialect = match encoding {
                Encoding::Binary => BUILTIN,
                Encoding::Text { dialect } => {
                    ensure!(
                        !encoded.data.0[start..].contains(&0),
                        "bytecode cannot hold a type or an attribute whose text has a NUL byte"
                    );
                    encoded.data.byte(0);
                    self.add_overhead(encoded.data.0.len() - start)?;
                    self.dialects.insert_full(dialect).0
                }
            };
            let is_binary = matches!(encoding, Encoding::Binary);
            encoded.sizes.push((dialect, (encoded.data.0.len() - start, is_binary)));
        }
        let mut sizes = Bytes::default();
        for table in [&attrs, &types] {
            sizes.count(table.sizes.len());
        }
        for table in [&attrs, &types] {
            sizes.groups(&table.sizes, |out, &(size, is_binary)| out.flagged(size, is_binary));
        }
        file.section(section::ENTRY_SIZES, &sizes);
        attrs.data.0.append(&mut types.data.0);
        file.section(section::ENTRIES, &attrs.data);
        Ok(())
    }

    fn write_resources(&mut self, file: &mut Bytes) -> Result<()> {
        let (mut data, mut entries, mut alignment) = (Bytes::default(), Vec::new(), 1);
        for resource in std::mem::take(&mut self.resources) {
            let (key, start) = (resource.key(self.cx), data.0.len());
            if let Some(blob) = resource.blob(self.cx) {
                let (key, limit) = (key.to_string_lossy(self.cx), limits::BLOB_ALIGNMENT);
                smalti_ir::ensure_limit!(
                    blob.alignment() <= limit,
                    "the resource `{key}` asks for too much alignment: the limit is {limit} bytes"
                );
                data.unsigned(blob.alignment().into());
                data.count(blob.bytes().len());
                data.pad(blob.alignment());
                self.add_overhead(data.0.len() - start)?;
                data.0.extend_from_slice(blob.bytes());
                alignment = alignment.max(blob.alignment());
            }
            let key = self.string(check_name_length(key.as_bytes(self.cx), "a resource's key")?);
            entries.push((BUILTIN, (key, data.0.len() - start)));
        }
        let mut sizes = Bytes::default();
        // There are no external resources.
        sizes.count(0);
        sizes.groups(&entries, |out, &(key, size)| {
            out.count(key);
            out.count(size);
            out.byte(BLOB_RESOURCE);
        });
        file.section(section::RESOURCE_SIZES, &sizes);
        file.aligned_section(section::RESOURCES, &data, alignment);
        Ok(())
    }

    fn write_dialects(&mut self, file: &mut Bytes) -> Result<()> {
        let (cx, version) = (self.cx, self.version);
        for name in &self.op_names {
            check_name_length(name.identifier(cx).as_bytes(cx), "an op's name")?;
        }
        let flagged_since = |out: &mut Bytes, index: usize, flag: bool, first_version: u64| {
            if version >= first_version { out.flagged(index, flag) } else { out.count(index) }
        };
        let mut names = Vec::new();
        for name in std::mem::take(&mut self.op_names) {
            let (dialect, suffix) = split_op_name(name.identifier(cx).as_bytes(cx));
            let dialect = self.dialects.insert_full(dialect).0;
            names.push((dialect, (self.string(suffix), name.spec(cx).is_some())));
        }
        let mut out = Bytes::default();
        out.count(self.dialects.len());
        for dialect in std::mem::take(&mut self.dialects) {
            flagged_since(&mut out, self.string(dialect), false, since::DIALECT_VERSIONS);
        }
        if version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
            out.count(names.len());
        }
        out.groups(&names, |out, &(name, is_registered)| {
            flagged_since(out, name, is_registered, since::PROPERTIES)
        });
        file.section(section::DIALECTS, &out);
        Ok(())
    }
}

/// The dialect and the rest. An empty rest is read without a dot, so a final dot stays with the dialect.
fn split_op_name(name: &[u8]) -> (&[u8], &[u8]) {
    match name.iter().position(|&byte| byte == b'.') {
        Some(dot) if dot + 1 < name.len() => (&name[..dot], &name[dot + 1..]),
        _ => (name, &[]),
    }
}

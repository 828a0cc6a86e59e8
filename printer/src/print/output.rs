//! The printer's state, and the file around the ops: aliases, types, attributes and resources.
//!
//! Hazard: the buffer may be flushed before any type or attribute, since shared parts can make one line
//! longer than memory. An offset into it is good only while `flushes` stays the same.

use std::io;

use indexmap::IndexSet;
use smalti_ir::__private::spell_attr;
use smalti_ir::asm::{AsmWriter, AsmWriterExt, TypeElision};
use smalti_ir::{Attr, Context, Location, Op, Resource, Type};

use super::PrintOptions;
use super::aliases::{Alias, Aliases, Entity};
use super::buffer::{Buffer, LONGEST_CACHED, SpellingCache};
use super::names::Names;
use super::templates::Templates;

/// The buffer is handed on once it holds this much.
const CHUNK: usize = 1 << 16;

type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<()>;
type OrderedSet<T> = IndexSet<T, foldhash::fast::FixedState>;

pub(super) struct Printer<'a> {
    pub cx: &'a Context,
    pub options: PrintOptions,
    pub names: &'a Names,
    pub buffer: Buffer,
    /// How many regions deep the current op is.
    pub depth: usize,
    pub default_dialect: &'static str,
    /// The first failure, after which nothing more is printed.
    pub failure: Option<io::Error>,
    pub templates: Templates,
    sink: Sink<'a>,
    flushes: usize,
    is_file: bool,
    aliases: Aliases,
    /// With the number of its alias. Ops in a row tend to share one.
    last_location: Option<(Location, u32)>,
    types: SpellingCache,
    attrs: SpellingCache,
    distinct: OrderedSet<u32>,
    resources: OrderedSet<Resource>,
}

impl<'a> Printer<'a> {
    pub fn new(
        cx: &'a Context,
        op: Op,
        options: PrintOptions,
        names: &'a Names,
        sink: Sink<'a>,
    ) -> Self {
        let is_top_level = op.parent_block(cx).is_none();
        let is_file = is_top_level && !options.local_scope;
        Self {
            cx,
            options,
            names,
            buffer: Buffer::default(),
            depth: 0,
            default_dialect: "builtin",
            failure: None,
            templates: Templates::new(is_top_level),
            sink,
            flushes: 0,
            is_file,
            aliases: if is_file { Aliases::choose(cx, op, options) } else { Aliases::default() },
            last_location: None,
            types: SpellingCache::new(is_top_level),
            attrs: SpellingCache::new(is_top_level),
            distinct: OrderedSet::default(),
            resources: OrderedSet::default(),
        }
    }

    /// Prints all but the last newline.
    pub fn print_root(mut self, op: Op) -> io::Result<()> {
        self.write_alias_definitions(false);
        self.write_op(op);
        self.write_alias_definitions(true);
        if self.is_file {
            self.write_resources();
        }
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }

    #[inline]
    pub fn flush_if_full(&mut self) {
        if self.buffer.0.len() >= CHUNK {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = (self.sink)(&self.buffer.0).err();
        }
        self.buffer.0.clear();
        self.flushes += 1;
    }

    /// Writes the definitions that stand below the ops if `deferred`, and otherwise those above.
    fn write_alias_definitions(&mut self, deferred: bool) {
        for position in 0.. {
            let Some((entity, alias)) = self.aliases.definition(position) else { return };
            if alias.deferred != deferred {
                continue;
            }
            if deferred {
                self.write("\n");
            }
            self.write_alias_name(entity, alias);
            let is_location = matches!(entity, Entity::Location(_));
            self.write(if is_location { " = loc(" } else { " = " });
            entity.spell(self.cx, self);
            if is_location {
                self.write(")");
            }
            if !deferred {
                self.write("\n");
            }
            self.flush_if_full();
        }
    }

    fn write_alias_name(&mut self, entity: Entity, alias: Alias) {
        match entity {
            Entity::Location(_) => return self.write_location_alias(alias.number),
            Entity::Type(_) => self.write("!"),
            Entity::Attr(_) => self.write("#"),
        }
        let names = &self.aliases.names;
        self.buffer.push(names.text(alias.stem));
        if alias.number > 0 {
            self.buffer.push(names.separator(alias.stem));
            self.buffer.push_number(alias.number);
        }
    }

    #[inline(always)]
    fn write_location_alias(&mut self, number: u32) {
        self.write("#loc");
        if number > 0 {
            self.buffer.push_number(number);
        }
    }

    /// Writes the entity's alias, and returns whether it has one.
    fn write_alias(&mut self, entity: Entity) -> bool {
        let Some(alias) = self.aliases.get(entity) else { return false };
        self.write_alias_name(entity, alias);
        true
    }

    fn write_resources(&mut self) {
        let cx = self.cx;
        let resources = std::mem::take(&mut self.resources);
        let mut is_open = false;
        for resource in resources {
            let Some(blob) = resource.blob(cx) else { continue };
            let key = resource.key(cx);
            if is_open {
                self.write(",\n      ");
            } else {
                self.write("\n\n{-#\n  dialect_resources: {\n    builtin: {\n      ");
                is_open = true;
            }
            self.write_keyword_or_string(key.as_bytes(cx));
            self.write(": \"0x");
            self.write_hex(&blob.alignment().to_le_bytes());
            for chunk in blob.bytes().chunks(CHUNK) {
                self.write_hex(chunk);
                self.flush_if_full();
            }
            self.write("\"");
        }
        if is_open {
            self.write("\n    }\n  }\n#-}");
        }
    }

    /// Runs `spell`, and returns where its text starts if all of that is still in the buffer.
    #[inline]
    pub fn spell_in_pieces(&mut self, spell: impl FnOnce(&mut Self)) -> Option<usize> {
        self.flush_if_full();
        let (start, flushes) = (self.buffer.0.len(), self.flushes);
        if self.failure.is_none() {
            spell(self);
        }
        (self.flushes == flushes).then_some(start)
    }

    #[cold]
    fn write_new_type(&mut self, ty: Type) {
        let start = self.spell_in_pieces(|printer| {
            if !printer.write_alias(Entity::Type(ty)) {
                Entity::Type(ty).spell(printer.cx, printer);
            }
        });
        if let Some(start) = start {
            self.types.insert(ty.id(), &self.buffer.0[start..]);
        }
    }
}

impl smalti_ir::__private::Sealed for Printer<'_> {}

impl AsmWriter for Printer<'_> {
    #[inline]
    fn write_bytes(&mut self, bytes: &[u8]) {
        self.buffer.push(bytes);
    }

    #[inline]
    fn write_type(&mut self, ty: Type) {
        match self.types.get(ty.id()) {
            Some(spelling) => self.buffer.0.extend_from_slice(spelling),
            None => self.write_new_type(ty),
        }
    }

    fn write_attr_eliding(&mut self, attr: Attr, elision: TypeElision) {
        // Only the full spelling is cached: what is elided depends on where the attribute stands.
        let is_full = elision == TypeElision::Never;
        if is_full && let Some(spelling) = self.attrs.get(attr.id()) {
            return self.buffer.0.extend_from_slice(spelling);
        }
        let cx = self.cx;
        let start = self.spell_in_pieces(|printer| {
            if !printer.write_attr_alias(attr) {
                spell_attr(cx, printer, attr, elision);
            }
        });
        let Some(start) = start else { return };
        let spelling = &self.buffer.0[start..];
        if is_full && spelling.len() <= LONGEST_CACHED / 4 {
            self.attrs.insert(attr.id(), spelling);
        }
    }

    fn write_attr_alias(&mut self, attr: Attr) -> bool {
        attr.holds_aliased(self.cx) && self.write_alias(Entity::of_attr(self.cx, attr))
    }

    #[inline]
    fn write_location(&mut self, location: Location) {
        let entity = Entity::Location(location);
        if self.last_location.is_none_or(|(last, _)| last != location) {
            self.last_location = self.aliases.get(entity).map(|alias| (location, alias.number));
        }
        match self.last_location {
            Some((_, number)) => self.write_location_alias(number),
            None => {
                self.spell_in_pieces(|printer| entity.spell(printer.cx, printer));
            }
        }
    }

    fn distinct_number(&mut self, id: u32) -> usize {
        self.distinct.insert_full(id).0
    }

    fn mention_resource(&mut self, resource: Resource) {
        self.resources.insert(resource);
    }

    fn elements_limit(&self) -> Option<u64> {
        self.options.elements_limit
    }
}

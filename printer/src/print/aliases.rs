//! Choosing the aliases: a dry run of printing that notes what would be written.
//!
//! Definitions are ordered by depth, then types before attributes, then by stem, and last by first
//! use. Each one thus stands below those that it mentions.
//!
//! Hazard: the dry run must meet things in the order in which MLIR's does, which for a generic op is
//! not the order of its text. That order decides the numbers.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use indexmap::map::Entry;
use smalti_ir::__private::{
    ContextInternals, OpInternals, check_region_depth, spell_attr, spell_location, spell_type,
};
use smalti_ir::asm::{AsmWriter, AsmWriterExt, OpPrinter, RegionStyle, TypeElision};
use smalti_ir::spec::AttrField;
use smalti_ir::{
    Attr, AttrKind, Block, Context, Dictionary, Identifier, Location, LocationKind, Op, Region,
    Type, TypeKind, Value,
};

use super::PrintOptions;
use super::alias_names::{AliasNames, Stem};
use super::format::{CustomForm, placed_bits, write_attr_dict};
use super::id_map::IdMap;
use super::ops::{printed_ops, properties_by_name};
use super::templates::depends_on_signature_alone;
use crate::parse::kept_alias_names;

/// Something that has an alias, or holds something that does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entity {
    Type(Type),
    Attr(Attr),
    Location(Location),
}

/// Leaves out the variant, so that one word is hashed and not two.
impl Hash for Entity {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Type(ty) => ty.hash(state),
            Self::Attr(attr) => attr.hash(state),
            Self::Location(location) => location.hash(state),
        }
    }
}

impl Entity {
    pub fn of_attr(cx: &Context, attr: Attr) -> Self {
        attr.cast(cx).map_or(Self::Attr(attr), Self::Location)
    }

    /// The text that is kept for a type or an attribute of an unregistered dialect.
    fn opaque_body(self, cx: &Context) -> Option<Identifier> {
        match self {
            Self::Type(ty) => match ty.kind(cx) {
                TypeKind::Opaque { body, .. } => Some(*body),
                _ => None,
            },
            Self::Attr(attr) => match attr.kind(cx) {
                AttrKind::Opaque { body, .. } => Some(*body),
                _ => None,
            },
            Self::Location(_) => None,
        }
    }

    /// Spells the entity itself. A location is spelled without `loc(…)`.
    pub fn spell(self, cx: &Context, out: &mut dyn AsmWriter) {
        match self {
            Self::Type(ty) => spell_type(cx, out, ty),
            Self::Attr(attr) => spell_attr(cx, out, attr, TypeElision::Never),
            Self::Location(location) => spell_location(cx, out, location),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Alias {
    pub stem: Stem,
    /// What tells it from other aliases of its stem.
    pub number: u32,
    /// Whether only the locations of ops use it, which lets it be defined below them.
    pub deferred: bool,
}

type EntityMap<T> = IndexMap<Entity, T, foldhash::fast::RandomState>;

/// The aliases of one file.
#[derive(Default)]
pub(super) struct Aliases {
    /// In the order of their definitions. Each has a stem.
    entries: EntityMap<Visited>,
    pub names: AliasNames,
}

impl Aliases {
    /// Chooses the aliases for printing `root` as a file.
    pub fn choose(cx: &Context, root: Op, options: PrintOptions) -> Self {
        let mut collector = Collector {
            cx,
            options,
            visited: EntityMap::default(),
            names: AliasNames::default(),
            deepest_part: 0,
            deferring: false,
            last_location: None,
            region_depth: 0,
            settled: IdMap::dense(0),
        };
        if options.locations || cx.holds_aliased() {
            collector.visited.reserve(cx.op_id_bound().min(256));
            collector.visit_op(root);
        }
        let Collector { visited: mut entries, mut names, .. } = collector;
        entries.retain(|_, visited| visited.stem.is_some());
        let ranks = names.ranks();
        entries.sort_by_cached_key(|entity, visited| {
            let is_attr = !matches!(entity, Entity::Type(_));
            (visited.depth, is_attr, visited.stem.map(|stem| ranks[stem.index()]))
        });
        for visited in entries.values_mut() {
            if let Some(stem) = visited.stem {
                visited.number = names.take_number(stem);
            }
        }
        Self { entries, names }
    }

    #[inline]
    pub fn get(&self, entity: Entity) -> Option<Alias> {
        self.entries.get(&entity)?.alias()
    }

    /// The definition at a position, or `None` after the last.
    pub fn definition(&self, position: usize) -> Option<(Entity, Alias)> {
        let (&entity, visited) = self.entries.get_index(position)?;
        Some((entity, visited.alias()?))
    }
}

/// What the dry run knows of an entity.
#[derive(Clone, Copy)]
struct Visited {
    /// `None` if it has no alias itself.
    stem: Option<Stem>,
    number: u32,
    /// 0 if neither it nor a part has an alias. Otherwise one more than that of its deepest part.
    depth: u16,
    deferred: bool,
}

impl Visited {
    #[inline]
    fn alias(&self) -> Option<Alias> {
        Some(Alias { stem: self.stem?, number: self.number, deferred: self.deferred })
    }
}

struct Collector<'cx> {
    cx: &'cx Context,
    options: PrintOptions,
    visited: EntityMap<Visited>,
    names: AliasNames,
    /// The greatest depth among the parts met so far of the entity being visited.
    deepest_part: u16,
    /// Whether an op's own location is being visited.
    deferring: bool,
    /// That of the op before, which the next tends to share.
    last_location: Option<Location>,
    region_depth: usize,
    /// By the id of a signature: whether its further ops can show no alias that the first did not.
    settled: IdMap<bool>,
}

impl Collector<'_> {
    fn visit(&mut self, entity: Entity) {
        let entry = self.visited.entry(entity);
        let (index, is_new) = (entry.index(), matches!(entry, Entry::Vacant(_)));
        let visited = entry.or_insert(Visited { stem: None, number: 0, depth: 0, deferred: true });
        // What can no longer be deferred is gone through again, since its parts cannot be either.
        if is_new || visited.deferred && !self.deferring {
            visited.deferred = self.deferring;
            if is_new {
                self.visited[index].stem = self.choose_stem(entity);
            }
            let deepest_sibling = std::mem::take(&mut self.deepest_part);
            // A place in a file, which most locations are, has no parts.
            if !matches!(entity, Entity::Location(location) if matches!(*location.kind(self.cx), LocationKind::File { .. }))
            {
                entity.spell(self.cx, self);
            }
            let visited = &mut self.visited[index];
            if visited.stem.is_some() || self.deepest_part > 0 {
                visited.depth = self.deepest_part + 1;
            }
            self.deepest_part = deepest_sibling;
        }
        self.deepest_part = self.deepest_part.max(self.visited[index].depth);
    }

    /// Also reserves the names that the entity's text has, if it is opaque.
    fn choose_stem(&mut self, entity: Entity) -> Option<Stem> {
        if let Some(body) = entity.opaque_body(self.cx) {
            for name in kept_alias_names(body.as_bytes(self.cx)) {
                self.names.reserve(name);
            }
        }
        match entity {
            Entity::Type(ty) => Some(self.names.stem(&ty.alias_name(self.cx)?)),
            Entity::Attr(attr) => Some(self.names.stem(&attr.alias_name(self.cx)?)),
            Entity::Location(_) => Some(Stem::LOC),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit_op(&mut self, op: Op) {
        let cx = self.cx;
        if self.options.locations && self.last_location != Some(op.location(cx)) {
            self.last_location = Some(op.location(cx));
            self.deferring = true;
            self.write_location(op.location(cx));
            self.deferring = false;
        }
        if !op.signature(cx).is_some_and(|signature| self.settled.get(signature.id())) {
            self.visit_form(op);
        }
    }

    #[inline(never)]
    fn visit_form(&mut self, op: Op) {
        let cx = self.cx;
        let may_show_alias =
            !op.regions(cx).is_empty() || cx.holds_aliased() && mentions_aliased(cx, op);
        if let Some(signature) = op.signature(cx)
            && (!may_show_alias || depends_on_signature_alone(cx, op, self.options))
        {
            self.settled.set(signature.id(), true);
        }
        if !may_show_alias {
            return;
        }
        match CustomForm::of(cx, op, self.options) {
            Some(form) => form.write(self),
            None => self.visit_generic_op(op),
        }
    }

    fn visit_generic_op(&mut self, op: Op) {
        let cx = self.cx;
        for &region in op.regions(cx) {
            self.write_region(region, RegionStyle::FULL);
        }
        self.write_types(
            op.operands(cx).iter().copied().chain(op.results(cx)).map(|value| value.ty(cx)),
        );
        if let Some(spec) = op.spec(cx) {
            for (_, value) in properties_by_name(cx, op, spec) {
                self.write_attr(value);
            }
        } else {
            for &value in op.properties(cx).iter().flatten() {
                self.write_attr(value);
            }
        }
        for entry in op.discardable_attrs(cx).entries(cx) {
            self.write_attr(entry.value);
        }
    }
}

fn mentions_aliased(cx: &Context, op: Op) -> bool {
    op.operands(cx).iter().any(|operand| operand.ty(cx).holds_aliased(cx))
        || op.results(cx).types(cx).any(|ty| ty.holds_aliased(cx))
        || op.properties(cx).iter().flatten().any(|attr| attr.holds_aliased(cx))
        || Attr::from(op.discardable_attrs(cx)).holds_aliased(cx)
}

impl smalti_ir::__private::Sealed for Collector<'_> {}

impl AsmWriter for Collector<'_> {
    fn write_bytes(&mut self, _: &[u8]) {}

    fn write_type(&mut self, ty: Type) {
        if ty.holds_aliased(self.cx) {
            self.visit(Entity::Type(ty));
        }
    }

    fn write_attr_eliding(&mut self, attr: Attr, _: TypeElision) {
        if attr.holds_aliased(self.cx) {
            self.visit(Entity::of_attr(self.cx, attr));
        }
    }

    fn write_attr_alias(&mut self, attr: Attr) -> bool {
        // Even if it has no alias, this finds those of its fields, so the caller need not spell them.
        self.write_attr(attr);
        true
    }

    fn write_location(&mut self, location: Location) {
        self.visit(Entity::Location(location));
    }

    fn distinct_number(&mut self, _: u32) -> usize {
        0
    }
}

impl OpPrinter for Collector<'_> {
    fn write_operand(&mut self, _: Value) {}

    fn write_successor(&mut self, _: Block) {}

    fn write_newline(&mut self) {}

    fn write_argument(&mut self, argument: Value, attributes: Dictionary) {
        self.write_type(argument.ty(self.cx));
        if self.options.locations {
            self.write_location(argument.location(self.cx));
        }
        for entry in attributes.entries(self.cx) {
            self.write_attr(entry.value);
        }
    }

    fn write_region(&mut self, region: Region, style: RegionStyle) {
        let cx = self.cx;
        if self.options.skip_regions || check_region_depth(self.region_depth).is_err() {
            return;
        }
        self.region_depth += 1;
        for block in region.blocks(cx) {
            if style.entry_arguments || !block.is_entry(cx) {
                for &argument in block.arguments(cx) {
                    self.write_argument(argument, Dictionary::EMPTY);
                }
            }
            for op in printed_ops(cx, block, style) {
                self.visit_op(op);
            }
        }
        self.region_depth -= 1;
    }

    fn write_attr_dict_as(&mut self, op: Op, placed: &[AttrField], keyword: bool) {
        if let Some(spec) = op.spec(self.cx) {
            write_attr_dict(self.cx, self, op, spec, placed_bits(spec, placed), keyword);
        }
    }
}

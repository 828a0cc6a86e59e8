//! Choosing the aliases: a dry run of printing that notes what would be written.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use smalti_ir::__private::{check_region_depth, spell_attr, spell_location, spell_type};
use smalti_ir::asm::{AsmWriter, AsmWriterExt, OpPrinter, RegionStyle, TypeElision};
use smalti_ir::spec::AttrField;
use smalti_ir::{Attr, Block, Context, Dictionary, Location, Op, Region, Type, Value};

use super::PrintOptions;
use super::format::{CustomForm, placed_bits, write_attr_dict};
use super::ops::{printed_ops, properties_by_name};

/// Something that has an alias, or holds something that does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entity {
    Type(Type),
    Attr(Attr),
    Location(Location),
}

/// One word, where the derived hash would take two.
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

    pub fn alias_stem(self, cx: &Context) -> Option<&'static str> {
        match self {
            Self::Type(ty) => ty.kind(cx).alias(),
            Self::Attr(attr) => attr.kind(cx).alias(),
            Self::Location(_) => Some("loc"),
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
    /// What tells it from other aliases of its stem.
    pub number: u32,
    /// One more than that of the deepest part, so that parts are defined first.
    depth: u16,
    /// Whether only the locations of ops use it, which lets it be defined below them.
    pub deferred: bool,
}

/// The aliases, in the order of their definitions.
pub(super) type Aliases = IndexMap<Entity, Alias, foldhash::fast::RandomState>;

pub(super) fn choose(cx: &Context, root: Op, options: PrintOptions) -> Aliases {
    let mut collector = Collector {
        cx,
        options,
        seen: Aliases::default(),
        deepest: 0,
        deferring: false,
        last_location: None,
        region_depth: 0,
    };
    if options.locations || cx.holds_aliased() {
        collector.visit_op(root);
    }
    let mut aliases = collector.seen;
    aliases.retain(|entity, _| entity.alias_stem(cx).is_some());
    aliases.sort_by_cached_key(|entity, alias| {
        (alias.depth, !matches!(entity, Entity::Type(_)), entity.alias_stem(cx))
    });
    let mut counts = foldhash::HashMap::default();
    for (entity, alias) in &mut aliases {
        let count = counts.entry(entity.alias_stem(cx)).or_insert(0);
        alias.number = std::mem::replace(count, *count + 1);
    }
    aliases
}

struct Collector<'cx> {
    cx: &'cx Context,
    options: PrintOptions,
    seen: Aliases,
    /// The greatest depth among the parts met so far of the entity being visited.
    deepest: u16,
    deferring: bool,
    /// That of the op before, which the next tends to share.
    last_location: Option<Location>,
    region_depth: usize,
}

impl Collector<'_> {
    fn visit(&mut self, entity: Entity) {
        let entry = self.seen.entry(entity);
        let index = entry.index();
        // A new entity is deferred and of no depth. One that can no longer be deferred is gone
        // through again, to tell its parts.
        let alias = entry.or_insert(Alias { number: 0, depth: 0, deferred: true });
        if alias.depth == 0 || alias.deferred && !self.deferring {
            alias.deferred = self.deferring;
            let siblings = std::mem::take(&mut self.deepest);
            entity.spell(self.cx, self);
            self.seen[index].depth = std::mem::replace(&mut self.deepest, siblings) + 1;
        }
        self.deepest = self.deepest.max(self.seen[index].depth);
    }

    fn visit_op(&mut self, op: Op) {
        let cx = self.cx;
        if self.options.locations && self.last_location != Some(op.location(cx)) {
            (self.deferring, self.last_location) = (true, Some(op.location(cx)));
            self.write_location(op.location(cx));
            self.deferring = false;
        }
        if op.regions(cx).is_empty() && !(cx.holds_aliased() && mentions_aliased(cx, op)) {
            return;
        }
        match (!self.options.generic).then(|| CustomForm::of(cx, op)).flatten() {
            Some(form) => form.write(self),
            None => self.visit_generic_op(op),
        }
    }

    fn visit_generic_op(&mut self, op: Op) {
        let cx = self.cx;
        op.regions(cx).iter().for_each(|&region| self.write_region(region, RegionStyle::FULL));
        self.write_types(
            op.operands(cx).iter().copied().chain(op.results(cx)).map(|value| value.ty(cx)),
        );
        let discardable = op.discardable_attrs(cx).entries(cx).iter().map(|entry| entry.value);
        match op.spec(cx) {
            Some(spec) => {
                properties_by_name(cx, op, spec).for_each(|(_, value)| self.write_attr(value))
            }
            None => op.properties(cx).iter().flatten().for_each(|&value| self.write_attr(value)),
        }
        discardable.for_each(|value| self.write_attr(value));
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
        attributes.entries(self.cx).iter().for_each(|entry| self.write_attr(entry.value));
    }

    fn write_region(&mut self, region: Region, style: RegionStyle) {
        let cx = self.cx;
        if self.options.skip_regions || check_region_depth(self.region_depth).is_err() {
            return;
        }
        self.region_depth += 1;
        for block in region.blocks(cx) {
            if style.entry_arguments || !block.is_entry(cx) {
                block
                    .arguments(cx)
                    .iter()
                    .for_each(|&argument| self.write_argument(argument, Dictionary::EMPTY));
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

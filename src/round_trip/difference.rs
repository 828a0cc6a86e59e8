//! Finding the first op that differs between two modules of one context.

use super::WRITTEN;
use super::form::Form;
use crate::interfaces::Callable;
use crate::spec::{Parameter, Traits};
use crate::{
    AsmState, Attr, AttrKind, Block, Context, Dictionary, IrMapping, Location, Op, PrintOptions,
    Type, TypeKind, WalkOrder, parse_attr,
};

pub(super) struct Difference {
    /// Of the op, in pre-order.
    pub position: usize,
    /// Such as "the attribute `size`".
    pub part: String,
    /// A line with `-` for what was written, and one with `+` for what was read.
    pub diff: String,
}

/// A part of an op that differs.
struct Part {
    name: String,
    /// It before and after, where the op's own line may not show it.
    details: Option<[String; 2]>,
}

impl Part {
    fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), details: None }
    }
}

pub(super) fn first(
    cx: &mut Context,
    form: Form,
    may_regroup: bool,
    expected: Op,
    found: Op,
) -> Option<Difference> {
    // The walks keep in step up to the first op whose blocks have other lengths, where comparing ends.
    let walks = expected.walk(cx, WalkOrder::Pre).zip(found.walk(cx, WalkOrder::Pre));
    let pairs: Vec<_> = walks.collect();
    let mut comparison = Comparison { cx, form, may_regroup, mapping: IrMapping::new() };
    let (position, part) = comparison.first_part(&pairs)?;

    let options = PrintOptions::new().generic(true).skip_regions(true).local_scope(true);
    let line = |root, op| AsmState::new(cx, root, options).op(op).to_string();
    let (before, after) = pairs[position];
    let mut lines = [line(expected, before), line(found, after)];
    if let Some(details) = part.details.filter(|_| lines[0] == lines[1]) {
        lines = details;
    }
    let diff = format!("- {}\n+ {}", lines[0], lines[1]);
    Some(Difference { position, part: part.name, diff })
}

struct Comparison<'a> {
    cx: &'a mut Context,
    form: Form,
    /// Whether affine expressions may have been grouped anew. They keep their value, so that is no loss.
    may_regroup: bool,
    /// From the values and blocks that were written to those that were read.
    mapping: IrMapping,
}

/// `Err` is the part that differs.
type Verdict = Result<(), Part>;

impl Comparison<'_> {
    fn first_part(&mut self, pairs: &[(Op, Op)]) -> Option<(usize, Part)> {
        let mut first = None;
        for (position, &(a, b)) in pairs.iter().enumerate() {
            if let Err(part) = self.definitions(a, b) {
                first = Some((position, part));
                break;
            }
        }
        // Uses come in a second pass, because one may stand before its definition.
        let end = first.as_ref().map_or(pairs.len(), |(position, _)| *position);
        for (position, &(a, b)) in pairs[..end].iter().enumerate() {
            if let Err(part) = self.uses(a, b) {
                return Some((position, part));
            }
        }
        first
    }

    fn definitions(&mut self, a: Op, b: Op) -> Verdict {
        let cx = &*self.cx;
        same(a.name(cx), b.name(cx), "its name")?;
        same(a.operands(cx).len(), b.operands(cx).len(), "the number of its operands")?;
        same(a.results(cx).len(), b.results(cx).len(), "the number of its results")?;
        same(block_sizes(cx, a), block_sizes(cx, b), "what its regions hold")
            .map_err(|part| Part { details: Some([a, b].map(|op| outline(cx, op))), ..part })?;
        for (index, (a, b)) in a.results(cx).zip(b.results(cx)).enumerate() {
            self.mapping.map_value(a, b);
            let types = [a.ty(self.cx), b.ty(self.cx)];
            self.types(types, || format!("the type of result #{index}"))?;
        }
        self.attributes(a, b)?;
        for (a, b) in blocks(self.cx, a).into_iter().zip(blocks(self.cx, b)) {
            self.arguments(a, b)?;
        }
        let locations = [a.location(self.cx), b.location(self.cx)];
        // As in MLIR, a custom form may leave out a terminator, and its location with it.
        if self.form.is_custom() && a.has_traits(self.cx, Traits::Terminator) {
            let of_parent = b.parent_op(self.cx).map(|parent| parent.location(self.cx));
            if of_parent == Some(locations[1]) || self.is_made_up(locations[1]) {
                return Ok(());
            }
        }
        self.locations(locations, "its location")
    }

    fn attributes(&mut self, a: Op, b: Op) -> Verdict {
        let declared = a.spec(self.cx).map(|spec| spec.attributes);
        for index in 0..a.properties(self.cx).len() {
            let mut values = [a, b].map(|op| op.properties(self.cx)[index]);
            let Some(declared) = declared.map(|declared| &declared[index]) else {
                self.attrs(values, || "its properties".to_owned())?;
                continue;
            };
            // The custom form does not say whether an attribute is absent, holds its default, or lists nothing.
            if self.form.is_custom() {
                let is_said = |&value: &Attr| {
                    let lists_nothing = declared.optional && is_list_of_nothing(self.cx, value);
                    !(lists_nothing || declared.is_default(self.cx, value))
                };
                values = values.map(|value| value.filter(is_said));
            }
            self.attrs(values, || format!("the attribute `{}`", declared.name))?;
        }

        let dictionaries = [a, b].map(|op| op.discardable_attrs(self.cx));
        if dictionaries[0] == dictionaries[1] {
            return Ok(());
        }
        for entry in dictionaries.map(|each| each.entries(self.cx)).concat() {
            let name = entry.name.as_bytes(self.cx).to_vec();
            let values = dictionaries.map(|each| each.get(self.cx, &name));
            self.attrs(values, || format!("the attribute `{}`", String::from_utf8_lossy(&name)))?;
        }
        Ok(())
    }

    fn arguments(&mut self, a: Block, b: Block) -> Verdict {
        self.mapping.map_block(a, b);
        // As in MLIR, the `%i` in the header of a loop has no place for a location. A function's
        // parameters have one.
        let is_function = |op: Op| op.interface::<Callable>(self.cx).is_some();
        let is_in_header = a.is_entry(self.cx) && !a.parent_op(self.cx).is_some_and(is_function);
        for index in 0..a.arguments(self.cx).len() {
            let [a, b] = [a, b].map(|block| block.arguments(self.cx)[index]);
            self.mapping.map_value(a, b);
            let types = [a.ty(self.cx), b.ty(self.cx)];
            self.types(types, || format!("the type of block argument #{index}"))?;
            let locations = [a.location(self.cx), b.location(self.cx)];
            if !(is_in_header && self.is_made_up(locations[1])) {
                self.locations(locations, "the location of a block argument")?;
            }
        }
        Ok(())
    }

    fn uses(&self, a: Op, b: Op) -> Verdict {
        let cx = &*self.cx;
        for (index, (&a, &b)) in a.operands(cx).iter().zip(b.operands(cx)).enumerate() {
            let mapped = self.mapping.value(a);
            // A value without a partner is defined after an op that differs.
            if mapped != a && mapped != b {
                return Err(Part::named(format!("operand #{index}")));
            }
        }
        let successors = a.successors(cx).iter().map(|&block| self.mapping.block(block));
        same(&successors.collect::<Vec<_>>()[..], b.successors(cx), "its successors")
    }

    /// Whether the parser found no location in a custom form, and so gave the place in the text.
    fn is_made_up(&self, location: Location) -> bool {
        let position = location.position(self.cx);
        self.form.is_custom() && position.is_some_and(|position| position.file() == WRITTEN)
    }

    fn locations(&mut self, locations: [Location; 2], name: &str) -> Verdict {
        if locations[0] == locations[1] || !self.form.has_locations() {
            return Ok(());
        }
        let attrs = locations.map(|location| Attr::new(self.cx, AttrKind::Location(location)).ok());
        self.attrs(attrs, || name.to_owned())
    }

    fn types(&mut self, types: [Type; 2], name: impl Fn() -> String) -> Verdict {
        if types[0] == types[1] {
            return Ok(());
        }
        let attrs = types.map(|ty| Attr::new(self.cx, AttrKind::Type(ty)).ok());
        self.attrs(attrs, name)
    }

    fn attrs(&mut self, attrs: [Option<Attr>; 2], name: impl Fn() -> String) -> Verdict {
        if attrs[0] == attrs[1] {
            return Ok(());
        }
        if let [Some(a), Some(b)] = attrs
            && self.may_regroup
            && a.display(self.cx).to_string().contains("affine_")
            && settle(self.cx, a) == settle(self.cx, b)
        {
            return Ok(());
        }
        let describe = |attr: Option<Attr>| match attr {
            Some(attr) => describe_attr(self.cx, attr),
            None => "none".to_owned(),
        };
        Err(Part { name: name(), details: Some(attrs.map(describe)) })
    }
}

/// Such as a function's `arg_attrs = [{}, {}]`.
fn is_list_of_nothing(cx: &Context, attr: Attr) -> bool {
    let elements = attr.cast::<&[Attr]>(cx);
    elements.is_some_and(|all| all.iter().all(|&each| each == Dictionary::EMPTY.into()))
}

fn same<T: PartialEq>(a: T, b: T, name: &str) -> Verdict {
    if a == b { Ok(()) } else { Err(Part::named(name)) }
}

fn blocks(cx: &Context, op: Op) -> Vec<Block> {
    op.regions(cx).iter().flat_map(|region| region.blocks(cx)).collect()
}

/// The number of arguments and of ops in each block of each region.
fn block_sizes(cx: &Context, op: Op) -> Vec<Vec<[usize; 2]>> {
    let size = |block: Block| [block.arguments(cx).len(), block.ops(cx).count()];
    op.regions(cx).iter().map(|region| region.blocks(cx).map(size).collect()).collect()
}

/// The regions of `op`, with only the types of the arguments and the names of the ops.
fn outline(cx: &Context, op: Op) -> String {
    let mut words = Vec::new();
    for region in op.regions(cx) {
        words.push("{".to_owned());
        for block in region.blocks(cx) {
            let types: Vec<_> =
                block.argument_types(cx).map(|ty| ty.display(cx).to_string()).collect();
            words.push(format!("^({}):", types.join(", ")));
            words.extend(block.ops(cx).map(|op| op.name(cx).display(cx).to_string()));
        }
        words.push("}".to_owned());
    }
    words.join(" ")
}

/// What an attribute becomes when it is printed and read until it stays the same.
fn settle(cx: &mut Context, mut attr: Attr) -> Attr {
    // A broken printer may never come to rest.
    for _ in 0..16 {
        let text = attr.display(cx).to_string();
        match parse_attr(cx, &text) {
            Ok(again) if again != attr => attr = again,
            _ => break,
        }
    }
    attr
}

/// With its stored fields, since its own printer may be what is wrong.
fn describe_type(cx: &Context, ty: Type) -> String {
    match ty.element_or_self(cx).kind(cx) {
        TypeKind::Dialect(own) => {
            format!("{}, whose fields are {}", ty.display(cx), list(cx, own.parameters()))
        }
        _ => ty.display(cx).to_string(),
    }
}

fn describe_attr(cx: &Context, attr: Attr) -> String {
    match attr.kind(cx) {
        AttrKind::Dialect(own) => {
            format!("{}, whose fields are {}", attr.display(cx), list(cx, own.parameters()))
        }
        AttrKind::Type(ty) => describe_type(cx, *ty),
        AttrKind::Float { value, .. } => {
            format!("{}, whose bits are {:#x}", attr.display(cx), value.to_bits())
        }
        _ => attr.display(cx).to_string(),
    }
}

fn list(cx: &Context, parameters: &[Parameter]) -> String {
    let describe = |parameter: &Parameter| match parameter {
        Parameter::Integer(value) => value.to_string(),
        Parameter::Unsigned(value) => value.to_string(),
        Parameter::Float(bits) => format!("{:?}", f64::from_bits(*bits)),
        Parameter::String(text) => format!("{text:?}"),
        Parameter::Type(ty) => describe_type(cx, *ty),
        Parameter::Attr(attr) => describe_attr(cx, *attr),
        Parameter::List(items) => list(cx, items),
        _ => "none".to_owned(),
    };
    format!("[{}]", parameters.iter().map(describe).collect::<Vec<_>>().join(", "))
}

//! What there is to say about the layouts of a file.

use std::collections::{BTreeMap, HashMap, HashSet};

use smalti::SourcePosition;
use smalti::dialect::Traits;
use smalti::dialects::triton;
use smalti::dialects::ttg::{self, ConversionCost, Layout, LayoutKind, MemDescType, SharedAccess};
use smalti::prelude::*;

use crate::file::File;

#[derive(Default)]
pub struct Listing {
    pub layouts: Vec<LayoutEntry>,
    pub conversions: Vec<Move<ConversionCost>>,
    pub accesses: Vec<Move<SharedAccess>>,
    /// How many other ops use shared memory, by why they are not among the accesses and by name.
    pub uncounted: BTreeMap<&'static str, BTreeMap<String, usize>>,
}

pub struct LayoutEntry {
    pub alias: Option<String>,
    pub definition: String,
    /// Those of the tensors and buffers that have it.
    pub shapes: Vec<String>,
}

/// An op that takes a tensor from one layout to another.
pub struct Move<Cost> {
    pub op: String,
    pub line: Option<u32>,
    pub source: Option<SourcePosition>,
    /// The shape and the element, as in `16x32xf16`.
    pub tensor: String,
    pub from: String,
    pub to: String,
    /// The reason, if it cannot be told.
    pub cost: Result<Cost>,
}

impl Listing {
    pub fn of(cx: &Context, file: &File) -> Self {
        let mut listing = Self { layouts: layouts(cx, file), ..Self::default() };
        for op in file.module.walk(cx, WalkOrder::Pre) {
            if let Some(convert) = op.cast::<ttg::ConvertLayoutOp>(cx) {
                let (from, to) = (convert.src(cx).ty(cx), convert.result(cx).ty(cx));
                let cost = ConversionCost::of_op(cx, convert);
                listing.conversions.push(Move::new(cx, file, op, from, to, cost));
            } else if let Some((from, to)) = shared_access(cx, op) {
                let (tensor, memdesc) = if from.is_tensor(cx) { (from, to) } else { (to, from) };
                if is_for_amd(cx, op) {
                    listing.leave_out(cx, op, "AMD's GPUs group their lanes in other ways");
                } else {
                    let cost = SharedAccess::of_types(cx, tensor, memdesc);
                    listing.accesses.push(Move::new(cx, file, op, from, to, cost));
                }
            } else if uses_shared_memory(cx, op) {
                listing.leave_out(cx, op, "they are not plain loads or stores of a tensor");
            }
        }
        listing
    }

    fn leave_out(&mut self, cx: &Context, op: Op, reason: &'static str) {
        let name = op.name(cx).display(cx).to_string();
        *self.uncounted.entry(reason).or_default().entry(name).or_default() += 1;
    }
}

/// The types that `op` moves a tensor from and to, if one is in registers and one in shared memory.
fn shared_access(cx: &Context, op: Op) -> Option<(Type, Type)> {
    let (from, to) = if let Some(load) = op.cast::<ttg::LocalLoadOp>(cx) {
        (load.src(cx), load.result(cx))
    } else if let Some(store) = op.cast::<ttg::LocalStoreOp>(cx) {
        (store.src(cx), store.dst(cx))
    } else {
        let alloc = op.cast::<ttg::LocalAllocOp>(cx)?;
        (alloc.src(cx)?, alloc.result(cx))
    };
    Some((from.ty(cx), to.ty(cx)))
}

/// Whether `op` may read or write a buffer that it is given, and does not just pass it on or free it.
fn uses_shared_memory(cx: &Context, op: Op) -> bool {
    let is_buffer = |value: &Value| {
        Layout::of_type(cx, value.ty(cx)).is_some_and(|layout| layout.kind() == LayoutKind::Shared)
    };
    op.operands(cx).iter().any(is_buffer)
        && op.regions(cx).is_empty()
        && !op.has_traits(cx, Traits::Terminator)
        && !op.has_no_memory_effect(cx)
        && op.cast::<ttg::LocalDeallocOp>(cx).is_none()
        && op.cast::<triton::CallOp>(cx).is_none()
}

/// AMD's GPUs group their lanes and banks in other ways than [`SharedAccess`] assumes.
fn is_for_amd(cx: &Context, op: Op) -> bool {
    let mut around = std::iter::successors(Some(op), |op| op.parent_op(cx));
    let target = around.find_map(|op| op.attr(cx, "ttg.target")?.cast::<&str>(cx));
    target.is_some_and(|target| target.starts_with("hip:"))
}

impl<Cost> Move<Cost> {
    fn new(cx: &Context, file: &File, op: Op, from: Type, to: Type, cost: Result<Cost>) -> Self {
        let name = |ty: Type| {
            let encoding = Layout::of_type(cx, ty).map(Layout::attr).or(ty.encoding(cx));
            encoding.map_or("no layout".to_owned(), |encoding| file.name(cx, encoding))
        };
        let tensor = if from.is_tensor(cx) { from } else { to };
        let (shape, element) = (tensor.shape_or_empty(cx), tensor.element_or_self(cx));
        let (line, source) = file.places(cx, op);
        let tensor = format!("{}x{}", shape_text(shape), element.display(cx));
        let op = op.name(cx).display(cx).to_string();
        Self { op, line, source, tensor, from: name(from), to: name(to), cost }
    }
}

fn shape_text(shape: &[i64]) -> String {
    shape.iter().map(i64::to_string).collect::<Vec<_>>().join("x")
}

/// Those with an alias in the order of the text, and then the others by their first use.
fn layouts(cx: &Context, file: &File) -> Vec<LayoutEntry> {
    let mut uses: Vec<_> = file.aliases.iter().map(|&(_, layout)| (layout, None)).collect();
    let mut seen = HashSet::new();
    for op in file.module.walk(cx, WalkOrder::Pre) {
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        for value in op.results(cx).chain(blocks.flat_map(|block| block.arguments(cx).to_vec())) {
            let ty = value.ty(cx);
            if !seen.insert(ty) {
                continue;
            }
            let Some(layout) = Layout::of_type(cx, ty) else { continue };
            let shape = match ty.cast::<MemDescType>(cx) {
                Some(memdesc) => shape_text(memdesc.buffer_shape(cx)),
                None => shape_text(ty.shape_or_empty(cx)),
            };
            uses.push((layout.attr(), Some(shape)));
        }
    }

    let (mut entries, mut positions) = (Vec::new(), HashMap::new());
    for (layout, shape) in uses {
        let position = *positions.entry(layout).or_insert_with(|| {
            let alias = file.alias(layout).map(str::to_owned);
            let definition = file.definition(cx, layout);
            entries.push(LayoutEntry { alias, definition, shapes: Vec::new() });
            entries.len() - 1
        });
        let shapes = &mut entries[position].shapes;
        if shape.as_ref().is_some_and(|shape| !shapes.contains(shape)) {
            shapes.extend(shape);
        }
    }
    entries
}

//! How large a module is, and whether two are the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{all_ops, attributes, sizes, substitutes};
use crate::{Context, Op, Print, PrintOptions, Result};

/// The size of a module. The first field that differs decides, so an edit may raise the later ones,
/// as turning an op into a parameter does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Measure {
    /// The ops other than those that could stand in for a removed value.
    working_ops: usize,
    ops: usize,
    blocks: usize,
    /// Operands, results and block arguments.
    values: usize,
    /// The sum of the sizes in types.
    sizes: u128,
    attributes: usize,
    locations: usize,
    text_length: usize,
}

impl Measure {
    pub fn of(cx: &mut Context, root: Op, text_length: usize) -> Result<Self> {
        let mut measure = Self { text_length, ..Self::default() };
        for op in all_ops(cx, root) {
            measure.ops += 1;
            measure.working_ops += usize::from(!substitutes::is_substitute(cx, op));
            measure.values += op.operands(cx).len() + op.results(cx).len();
            for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
                measure.blocks += 1;
                measure.values += block.arguments(cx).len();
            }
        }
        for size in sizes::all(cx, root) {
            measure.sizes += u128::from(size.unsigned_abs());
        }
        measure.attributes = attributes::count_set(cx, root)?;
        measure.locations = attributes::located(cx, root).len();
        Ok(measure)
    }
}

/// The hash and the length of the module's text. That is the generic form, since a custom printer may
/// be the very thing that is broken.
pub fn fingerprint(cx: &Context, root: Op) -> (u64, usize) {
    let options = PrintOptions::new().generic(true).locations(true).assume_verified(true);
    let text = root.display_with(cx, options).to_string();
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    (hasher.finish(), text.len())
}

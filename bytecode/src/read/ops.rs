//! Ops, regions and blocks.
//!
//! Values are numbered in each region, on from the regions around it. An operand that is not yet defined
//! gets a placeholder, which its definition replaces.
//!
//! Hazard: `regions`, `region` and `block` recurse on nesting, so the large frames of `op` and `arguments`
//! are kept out of them with `#[inline(never)]`.

use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;
use smalti_ir::__private::{OpInternals, Signature, check_region_depth};
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Attr, Block, Context, Dictionary, Location, Op, OpState, Region, Result, Type, Value,
};

use super::cursor::Cursor;
use super::entries::at_byte;
use super::op_head::{Head, list_length, skip_shared_parts};
use super::tables::Tables;
use super::use_orders::{self, UseOrder};
use crate::format::{has, section, since};

struct Reader<'r, 'a> {
    cx: &'r mut Context,
    tables: Tables<'a>,
    /// A slot for each value of the open regions: its definition, or the placeholder for it.
    values: Vec<Option<Value>>,
    /// How many more blocks, regions and values the file is long enough to hold.
    items_left: usize,
    /// Most ops are like an earlier one, and are made from its signature. It is found by [`Head::key`].
    signatures: HashMap<u128, Signature>,
    /// Where decoded properties lie in `properties`, by the index of the op's name and of the entry.
    known_properties: HashMap<(usize, usize), Range<usize>>,
    properties: Vec<Option<Attr>>,
    /// The values whose uses are not yet in order. The last order given for one counts.
    unordered: HashMap<Value, Option<UseOrder>>,
    /// Buffers for the op being read, which all ops share.
    operands: Vec<Value>,
    result_types: Vec<Type>,
}

/// The region being read.
struct Scope {
    depth: usize,
    blocks: Vec<Block>,
    /// The slot that operands count from: the first of the nearest isolated region.
    first_visible: usize,
    /// The slots that are still to be defined.
    undefined: Range<usize>,
}

/// What few ops have.
#[derive(Default)]
struct Extras {
    successors: Vec<Block>,
    orders: Vec<UseOrder>,
    regions: Vec<Region>,
    /// `None` without regions.
    is_isolated: Option<bool>,
}

pub fn read_top_level<'a>(
    cx: &mut Context,
    tables: Tables<'a>,
    mut data: Cursor<'a>,
    holder: ModuleOp,
) -> Result<()> {
    let body = holder.body(cx);
    let mut reader = Reader {
        cx,
        tables,
        values: Vec::new(),
        items_left: data.rest().len(),
        signatures: HashMap::default(),
        known_properties: HashMap::default(),
        properties: Vec::new(),
        unordered: HashMap::default(),
        operands: Vec::new(),
        result_types: Vec::new(),
    };
    let scope = &mut Scope { depth: 0, blocks: vec![body], first_visible: 0, undefined: 0..0 };
    reader.block(&mut data, body, scope)?;
    data.expect_end("the IR")?;
    let mut unordered: Vec<_> = reader.unordered.into_iter().collect();
    unordered.sort_unstable_by_key(|each| each.0);
    for (value, order) in unordered {
        use_orders::apply(cx, value, order.as_ref())?;
    }
    Ok(())
}

impl<'a> Reader<'_, 'a> {
    /// A count for which memory is set aside before the items are read.
    fn reserve(&mut self, data: &Cursor<'_>, count: u64) -> Result<usize> {
        if count > self.items_left as u64 {
            return Err(data.error(format_args!("the data is too short for {count} more items")));
        }
        self.items_left -= count as usize;
        Ok(count as usize)
    }

    fn regions(
        &mut self,
        data: &mut Cursor<'a>,
        op: Op,
        is_isolated: bool,
        outer: &Scope,
    ) -> Result<()> {
        check_region_depth(outer.depth + 1).map_err(|error| at_byte(data.offset, error))?;
        let mut own_section = None;
        if is_isolated && self.tables.version >= since::REGION_SECTIONS {
            own_section = Some(data.expect_section(section::IR)?);
        }
        let first_visible = if is_isolated { self.values.len() } else { outer.first_visible };
        for index in 0..op.regions(self.cx).len() {
            let region = op.regions(self.cx)[index];
            self.region(
                own_section.as_mut().unwrap_or(data),
                region,
                outer.depth + 1,
                first_visible,
            )?;
        }
        own_section.map_or(Ok(()), |section| section.expect_end("a region"))
    }

    fn region(
        &mut self,
        data: &mut Cursor<'a>,
        region: Region,
        depth: usize,
        first_visible: usize,
    ) -> Result<()> {
        let blocks = data.unsigned()?;
        let blocks = self.reserve(data, blocks)?;
        if blocks == 0 {
            return Ok(());
        }
        let values = data.unsigned()?;
        let values = self.reserve(data, values)?;
        let first = self.values.len();
        self.values.resize(first + values, None);
        let blocks = (0..blocks).map(|_| region.append_block(self.cx)).collect();
        let scope = &mut Scope { depth, blocks, first_visible, undefined: first..first + values };
        for index in 0..scope.blocks.len() {
            self.block(data, scope.blocks[index], scope)?;
        }
        if self.values[scope.undefined.clone()].iter().any(Option::is_some) {
            return Err(data.error("a value of this region is used, but never defined"));
        }
        self.values.truncate(first);
        Ok(())
    }

    fn block(&mut self, data: &mut Cursor<'a>, block: Block, scope: &mut Scope) -> Result<()> {
        let (ops, has_arguments) = data.flagged()?;
        if has_arguments {
            self.arguments(data, block, scope)?;
        }
        for _ in 0..ops {
            let (op, is_isolated) = self.op(data, block, scope)?;
            if let Some(is_isolated) = is_isolated {
                self.regions(data, op, is_isolated, scope)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn arguments(&mut self, data: &mut Cursor<'a>, block: Block, scope: &mut Scope) -> Result<()> {
        let count = data.count()?;
        for _ in 0..count {
            let may_omit_location = self.tables.version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
            let (ty, has_location) =
                if may_omit_location { data.flagged()? } else { (data.unsigned()?, true) };
            let ty = self.tables.type_at(self.cx, ty, data)?;
            let location =
                if has_location { self.tables.location(self.cx, data)? } else { Location::UNKNOWN };
            let argument = block.add_argument(self.cx, ty, location);
            self.define(data, argument, scope)?;
        }
        if self.tables.version >= since::USE_ORDERS && data.byte()? != 0 {
            for order in use_orders::read(data, count)? {
                self.unordered.insert(block.arguments(self.cx)[order.position], Some(order));
            }
        }
        Ok(())
    }

    /// Reads all but the content of the op's regions, and says whether any it has are isolated.
    #[inline(never)]
    fn op(
        &mut self,
        data: &mut Cursor<'a>,
        block: Block,
        scope: &mut Scope,
    ) -> Result<(Op, Option<bool>)> {
        let start = data.offset;
        let name_index = data.index(self.tables.op_names.len(), "op name")?;
        let parts = data.byte()?;
        let location = self.tables.location(self.cx, data)?;
        let shared = *data;
        let result_count = skip_shared_parts(data, parts)?;
        let shared_length = data.offset - shared.offset;
        let operand_types = self.operands(data, parts, scope)?;
        let head = Head { name_index, parts, shared, shared_length, operand_types };
        let mut extras = None;
        if parts & (has::SUCCESSORS | has::USE_ORDERS | has::REGIONS) != 0 {
            extras = Some(self.extras(data, parts, result_count, scope)?);
        }
        let op = match self.known_signature(&head) {
            Some(signature) if extras.is_none() => {
                signature.create(self.cx, location, &self.operands)
            }
            _ => self.new_op(head, location, extras.as_ref(), start)?,
        };
        op.append_to(self.cx, block);
        let (results, mut is_isolated) = (op.results(self.cx), None);
        if let Some(extras) = extras {
            is_isolated = extras.is_isolated;
            for order in extras.orders {
                if let Some(result) = results.get(order.position) {
                    self.unordered.insert(result, Some(order));
                }
            }
        }
        for result in results {
            self.define(data, result, scope)?;
        }
        Ok((op, is_isolated))
    }

    /// Fills the buffer of operands, and returns a digest of their types.
    #[inline]
    fn operands(&mut self, data: &mut Cursor<'a>, parts: u8, scope: &Scope) -> Result<u32> {
        self.operands.clear();
        let (visible, mut digest) = (&mut self.values[scope.first_visible..], 0u32);
        for _ in 0..list_length(data, parts & has::OPERANDS != 0)? {
            let slot = &mut visible[data.index(visible.len(), "value")?];
            let operand = *slot.get_or_insert_with(|| Value::placeholder(self.cx, Type::NONE));
            digest = digest.rotate_left(11) ^ operand.ty(self.cx).id() as u32;
            self.operands.push(operand);
        }
        Ok(digest)
    }

    #[inline]
    fn known_signature(&self, head: &Head<'a>) -> Option<Signature> {
        let signature = *self.signatures.get(&head.key()?)?;
        let (types, _) = signature.types(self.cx);
        let fits = types.len() == self.operands.len()
            && self.operands.iter().zip(types).all(|(operand, &ty)| operand.ty(self.cx) == ty);
        fits.then_some(signature)
    }

    /// Makes an op that is like no earlier one.
    #[inline(never)]
    fn new_op(
        &mut self,
        head: Head<'a>,
        location: Location,
        extras: Option<&Extras>,
        start: usize,
    ) -> Result<Op> {
        let (mut shared, entry) = (head.shared, self.tables.op_names[head.name_index]);
        let data = &mut shared;
        let has = |part: u8| head.parts & part != 0;
        let attributes = if has(has::ATTRIBUTES) {
            self.tables.dictionary(self.cx, data)?
        } else {
            Dictionary::EMPTY
        };
        let mut properties = 0..0;
        if has(has::PROPERTIES) {
            let index = data.index(self.tables.properties.len(), "list of properties")?;
            properties = match self.known_properties.entry((head.name_index, index)) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(slot) => {
                    let start = self.properties.len();
                    self.properties.extend(self.tables.decode_properties(self.cx, entry, index)?);
                    slot.insert(start..self.properties.len()).clone()
                }
            };
        }
        self.result_types.clear();
        for _ in 0..list_length(data, has(has::RESULTS))? {
            self.result_types.push(self.tables.type_at(self.cx, data.unsigned()?, data)?);
        }
        let mut state = OpState::new(entry.name, location)
            .operands(&self.operands)
            .result_types(&self.result_types)
            .properties(&self.properties[properties])
            .discardable_attrs(attributes);
        if let Some(extras) = extras {
            state = state.regions(&extras.regions).successors(&extras.successors);
        }
        let op = state.create(self.cx).map_err(|error| at_byte(start, error))?;
        if let (Some(key), Some(signature)) = (head.key(), op.signature(self.cx)) {
            self.signatures.insert(key, signature);
        }
        Ok(op)
    }

    #[inline(never)]
    fn extras(
        &mut self,
        data: &mut Cursor<'a>,
        parts: u8,
        result_count: usize,
        scope: &Scope,
    ) -> Result<Extras> {
        let (has, mut extras) = (|part: u8| parts & part != 0, Extras::default());
        for _ in 0..list_length(data, has(has::SUCCESSORS))? {
            extras.successors.push(scope.blocks[data.index(scope.blocks.len(), "block")?]);
        }
        if has(has::USE_ORDERS) && self.tables.version >= since::USE_ORDERS {
            extras.orders = use_orders::read(data, result_count)?;
        }
        if has(has::REGIONS) {
            let (count, flag) = data.flagged()?;
            extras.regions =
                (0..self.reserve(data, count)?).map(|_| Region::new(self.cx)).collect();
            extras.is_isolated = (count > 0).then_some(flag);
        }
        Ok(extras)
    }

    #[inline]
    fn define(&mut self, data: &Cursor<'_>, value: Value, scope: &mut Scope) -> Result<()> {
        let slot = scope
            .undefined
            .next()
            .ok_or_else(|| data.error("the region defines more values than it says"))?;
        if let Some(placeholder) = self.values[slot].replace(value) {
            placeholder.replace_all_uses_with(self.cx, value)?;
            self.unordered.entry(value).or_default();
        }
        Ok(())
    }
}

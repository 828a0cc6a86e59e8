//! Replacing each value whose type becomes several types, or none, with that many values.
//!
//! Hazard: a use may come before its definition in the walk, as it does across blocks. So all new
//! values are made first, then all operands are replaced, and only then do the old values go.

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::interfaces::{Branch, Callable};
use smalti_ir::spec::ValueField;
use smalti_ir::{
    Attr, AttrKind, Block, Context, InsertionPoint, Op, OpState, Region, Result, Type, Value, bail,
    counted, ensure,
};

use super::types::{TypeRules, Types};

const SEGMENT_SIZES: &str = "operandSegmentSizes";
/// MLIR's names for the lists that have a dictionary for each argument or result of a function or a call.
const ARG_ATTRS: &str = "arg_attrs";
const RES_ATTRS: &str = "res_attrs";

#[derive(Default)]
pub struct Splitter {
    /// The values to split, with the types of their parts.
    types: HashMap<Value, Types>,
    parts: HashMap<Value, SmallVec<[Value; 2]>>,
    old_ops: Vec<Op>,
    /// Each block whose first so many arguments are the old ones.
    old_arguments: Vec<(Block, usize)>,
}

impl Splitter {
    pub fn add(&mut self, value: Value, types: Types) {
        self.types.insert(value, types);
    }

    pub fn is_empty(&self) -> bool {
        self.types.is_empty()
    }

    /// Splits the values that were added. `ops` are `root` and all that it holds.
    pub fn run(mut self, cx: &mut Context, root: Op, mut ops: Vec<Op>) -> Result<()> {
        if root.results(cx).any(|result| self.is_split(result)) {
            return Err(root.error(
                cx,
                "its results cannot be split, since it is the op that is being lowered",
            ));
        }
        for &op in &ops {
            self.check_fields(cx, op).map_err(|error| op.error(cx, error.message()))?;
        }
        for op in &mut ops {
            self.repeat_call_attrs(cx, *op)?;
            let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
            for block in blocks.collect::<Vec<_>>() {
                self.split_arguments(cx, block)?;
            }
            if op.results(cx).any(|result| self.is_split(result)) {
                *op = self.split_results(cx, *op)?;
            }
        }
        for &op in &ops {
            self.split_operands(cx, op)?;
        }
        for op in self.old_ops {
            op.erase(cx)?;
        }
        for (block, count) in self.old_arguments {
            block.erase_arguments(cx, |index| index < count)?;
        }
        Ok(())
    }

    fn is_split(&self, value: Value) -> bool {
        self.types.contains_key(&value)
    }

    fn new_types(&self, cx: &Context, value: Value) -> Types {
        self.types.get(&value).cloned().unwrap_or_else(|| Types::from_slice(&[value.ty(cx)]))
    }

    /// Only a variadic field can take another number of values.
    fn check_fields(&self, cx: &Context, op: Op) -> Result<()> {
        let Some(spec) = op.spec(cx) else {
            let mut values = op.operands(cx).iter().copied().chain(op.results(cx));
            ensure!(
                !values.any(|value| self.is_split(value)),
                "it is not registered, so its operands and results cannot be split"
            );
            return Ok(());
        };
        let operands = spec.operand_fields().filter(|each| !each.is_variadic());
        let results = spec.result_fields().filter(|each| !each.is_variadic());
        let single_fields = operands
            .map(|each| (ValueField::Operand(each.field()), each.name()))
            .chain(results.map(|each| (ValueField::Result(each.field()), each.name())));
        for (field, name) in single_fields {
            for value in op.value_group(cx, field) {
                if let Some(types) = self.types.get(&value) {
                    bail!(
                        "`{}` becomes {}, but `{name}` is one value, so the op needs a pattern",
                        value.ty(cx).display(cx),
                        counted(types.len(), "type")
                    );
                }
            }
        }
        Ok(())
    }

    fn repeat_call_attrs(&self, cx: &mut Context, op: Op) -> Result<()> {
        if op.spec(cx).is_none() || op.interface::<Callable>(cx).is_some() {
            return Ok(());
        }
        let part_count = |value: Value| self.types.get(&value).map_or(1, Types::len);
        let arguments: Vec<_> = op.operands(cx).iter().copied().map(part_count).collect();
        let results: Vec<_> = op.results(cx).map(part_count).collect();
        repeat_entries(cx, op, ARG_ATTRS, &arguments)?;
        repeat_entries(cx, op, RES_ATTRS, &results)
    }

    /// A block can only gain arguments at its end, so all of them are made anew to keep their order.
    fn split_arguments(&mut self, cx: &mut Context, block: Block) -> Result<()> {
        if !block.arguments(cx).iter().any(|&argument| self.is_split(argument)) {
            return Ok(());
        }
        let old_arguments = block.arguments(cx).to_vec();
        self.old_arguments.push((block, old_arguments.len()));
        for old in old_arguments {
            let (types, location) = (self.new_types(cx, old), old.location(cx));
            let parts = types.iter().map(|&ty| block.add_argument(cx, ty, location)).collect();
            self.replace(cx, old, parts)?;
        }
        Ok(())
    }

    /// An op cannot gain results, so this returns a copy that has taken its place and its regions.
    fn split_results(&mut self, cx: &mut Context, op: Op) -> Result<Op> {
        let mut regions = Vec::new();
        for old in op.regions(cx).to_vec() {
            let region = Region::new(cx);
            region.take_blocks(cx, old)?;
            regions.push(region);
        }
        let types: Vec<Type> =
            op.results(cx).flat_map(|result| self.new_types(cx, result)).collect();
        let (operands, successors) = (op.operands(cx).to_vec(), op.successors(cx).to_vec());
        let properties = op.properties(cx).to_vec();
        let copy = OpState::new(op.name(cx), op.location(cx))
            .operands(&operands)
            .result_types(&types)
            .properties(&properties)
            .discardable_attrs(op.discardable_attrs(cx))
            .regions(&regions)
            .successors(&successors)
            .create(cx)?;
        copy.move_to(cx, InsertionPoint::Before(op))?;
        // Old ops may use one another, and must be erasable in any order.
        op.set_operands(cx, &[])?;
        self.old_ops.push(op);

        let mut new_results = copy.results(cx);
        for old in op.results(cx) {
            let parts = new_results.by_ref().take(self.new_types(cx, old).len()).collect();
            self.replace(cx, old, parts)?;
        }
        Ok(copy)
    }

    fn replace(&mut self, cx: &mut Context, old: Value, parts: SmallVec<[Value; 2]>) -> Result<()> {
        if let [only] = parts[..] {
            return old.replace_all_uses_with(cx, only);
        }
        self.parts.insert(old, parts);
        Ok(())
    }

    fn split_operands(&self, cx: &mut Context, op: Op) -> Result<()> {
        let has_split_operand = op.operands(cx).iter().any(|&operand| self.is_split(operand));
        let (Some(spec), true) = (op.spec(cx), has_split_operand) else { return Ok(()) };
        // A branch may keep the sizes of its lists in a property of its own, as a switch does.
        if let Some(branch) = op.interface::<Branch>(cx) {
            let successors = 0..op.successors(cx).len();
            let lists: Vec<_> =
                successors.map(|index| self.parts_of(branch.operands(cx, op, index))).collect();
            branch.set_operands(cx, op, &lists.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        }
        let groups: Vec<_> = spec
            .operand_fields()
            .map(|each| self.parts_of(op.operand_group(cx, each.field())))
            .collect();
        op.set_operands(cx, &groups.concat())?;
        if spec.property_names().any(|name| name == SEGMENT_SIZES) {
            let sizes: Vec<_> = groups.iter().map(|group| group.len() as i32).collect();
            op.set_attr(cx, SEGMENT_SIZES, sizes.as_slice())?;
        }
        Ok(())
    }

    fn parts_of(&self, values: &[Value]) -> Vec<Value> {
        let mut all = Vec::new();
        for value in values {
            match self.parts.get(value) {
                Some(parts) => all.extend_from_slice(parts),
                None => all.push(*value),
            }
        }
        all
    }
}

/// Gives each part of a function's arguments and results the attributes of the whole. It must run
/// while the function has its old signature.
pub fn repeat_function_attrs(cx: &mut Context, op: Op, rules: &TypeRules<'_>) -> Result<()> {
    if op.interface::<Callable>(cx).is_none() {
        return Ok(());
    }
    let signature =
        op.attr(cx, "function_type").and_then(|attr| attr.cast::<Type>(cx)?.as_function(cx));
    let Some(signature) = signature.cloned() else { return Ok(()) };
    for (name, types) in [(ARG_ATTRS, signature.inputs), (RES_ATTRS, signature.results)] {
        let mut counts = Vec::new();
        for ty in types {
            counts.push(rules.lower_fully(cx, ty)?.len());
        }
        repeat_entries(cx, op, name, &counts)?;
    }
    Ok(())
}

/// Repeats each entry of the list `name` as often as `counts` says. The list belongs to the last
/// of them, since an indirect call has its callee before its arguments.
fn repeat_entries(cx: &mut Context, op: Op, name: &str, counts: &[usize]) -> Result<()> {
    if counts.iter().all(|&count| count == 1) {
        return Ok(());
    }
    let Some(AttrKind::Array(entries)) = op.attr(cx, name).map(|attr| attr.kind(cx)) else {
        return Ok(());
    };
    let Some(first) = counts.len().checked_sub(entries.len()) else { return Ok(()) };
    let mut repeated = Vec::new();
    for (&entry, &count) in entries.iter().zip(&counts[first..]) {
        repeated.extend(std::iter::repeat_n(entry, count));
    }
    let repeated = Attr::array(cx, &repeated)?;
    op.set_attr(cx, name, repeated)
}

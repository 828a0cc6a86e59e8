//! Copying an op into another context.

mod as_written;
mod interned;

use foldhash::{HashMap, HashSet};

use self::interned::Importer;
use crate::spec::OpSpec;
use crate::{Block, Context, Op, OpName, OpState, Region, Result, Value};

impl Op {
    /// Copies the op and all that it holds from its context into another, with its types, attributes,
    /// locations and resources. The copy is in no block.
    ///
    /// It is an error if the op uses a value or a block from outside itself, needs a dialect or an op that is
    /// registered in `from` but not in `to`, or is partly unregistered where `to` does not allow that. A
    /// resource whose key is taken in `to` gets a new one.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// let (first, second) = (&mut smalti::context(), &mut smalti::context());
    /// let function = smalti::parse_op(first, "func.func private @f(tensor<4xf32>)")?;
    /// let copy = function.deep_clone_into(first, second)?;
    /// assert_eq!(copy.display(second).to_string(), "func.func private @f(tensor<4xf32>)");
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn deep_clone_into(self, from: &Context, to: &mut Context) -> Result<Self> {
        self.copy_with(Importer::new(from, to))
    }

    /// Copies the op so that the copies of equal ops from any two contexts hold the same types, attributes
    /// and locations. That is not so with [`Op::deep_clone_into`], which keeps distinct attributes and
    /// resources apart from all that `to` had.
    ///
    /// Hazard: `to` must serve only to compare such copies, since their distinct attributes are numbered
    /// from 0 again.
    pub(crate) fn copy_for_comparison(self, from: &Context, to: &mut Context) -> Result<Self> {
        to.distinct_attrs = 0;
        let mut importer = Importer::new(from, to);
        importer.is_for_comparison = true;
        self.copy_with(importer)
    }

    fn copy_with(self, importer: Importer<'_>) -> Result<Self> {
        self.check_live(importer.from)?;
        let mut copier = Copier {
            importer,
            values: HashMap::default(),
            blocks: HashMap::default(),
            checked_specs: HashSet::default(),
            regions: Vec::new(),
            ops: Vec::new(),
        };
        let copy = copier.copy_without_operands(self)?;
        while let Some((region, region_copy)) = copier.regions.pop() {
            copier.fill_region(region, region_copy)?;
        }
        copier.set_operands()?;
        Ok(copy)
    }
}

/// In each pair and each map, the first handle is of the old context and the second of the new.
struct Copier<'a> {
    importer: Importer<'a>,
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    /// The kinds of ops that the new context is known to take.
    checked_specs: HashSet<&'static OpSpec>,
    /// Regions whose copies are still empty.
    regions: Vec<(Region, Region)>,
    /// Ops whose copies have no operands yet, because a use may come before its definition.
    ops: Vec<(Op, Op)>,
}

impl Copier<'_> {
    fn copy_without_operands(&mut self, op: Op) -> Result<Op> {
        let from = self.importer.from;
        let copy = self.create(op).map_err(|error| error.attributed_to(from, op))?;
        self.values.extend(op.results(from).zip(copy.results(self.importer.to)));
        self.ops.push((op, copy));
        Ok(copy)
    }

    fn create(&mut self, op: Op) -> Result<Op> {
        let importer = &mut self.importer;
        let from = importer.from;
        let name = match op.spec(from) {
            Some(spec) => {
                if self.checked_specs.insert(spec) {
                    importer.check_op(spec)?;
                }
                OpName::of(importer.to, spec)?
            }
            None => OpName::new(importer.to, op.name(from).identifier(from).as_bytes(from))?,
        };
        crate::ensure!(
            name.spec(importer.to).is_some() == op.spec(from).is_some(),
            "it is unregistered, but the other context has a declaration for it"
        );
        let mut properties = Vec::new();
        for &property in op.properties(from) {
            properties.push(importer.optional_attr(property)?);
        }
        let mut successors = Vec::new();
        for block in op.successors(from) {
            let Some(&copy) = self.blocks.get(block) else {
                crate::bail!("it branches to a block outside what is copied")
            };
            successors.push(copy);
        }
        let mut regions = Vec::new();
        for &region in op.regions(from) {
            let copy = Region::new(importer.to);
            regions.push(copy);
            self.regions.push((region, copy));
        }
        OpState::new(name, importer.location(op.location(from))?)
            .result_types(&importer.types(&op.results(from).types(from).collect::<Vec<_>>())?)
            .properties(&properties)
            .discardable_attrs(importer.dictionary(op.discardable_attrs(from).entries(from))?)
            .regions(&regions)
            .successors(&successors)
            .create(importer.to)
    }

    fn fill_region(&mut self, region: Region, copy: Region) -> Result<()> {
        let from = self.importer.from;
        // All blocks come first, since a branch may name a later one.
        for block in region.blocks(from) {
            let block_copy = copy.append_block(self.importer.to);
            self.blocks.insert(block, block_copy);
            for &argument in block.arguments(from) {
                let ty = self.importer.ty(argument.ty(from))?;
                let location = self.importer.location(argument.location(from))?;
                let argument_copy = block_copy.add_argument(self.importer.to, ty, location);
                self.values.insert(argument, argument_copy);
            }
        }
        for block in region.blocks(from) {
            for op in block.ops(from) {
                self.copy_without_operands(op)?.link(self.importer.to, self.blocks[&block], None);
            }
        }
        Ok(())
    }

    fn set_operands(self) -> Result<()> {
        let Importer { from, to, .. } = self.importer;
        let mut operands = Vec::new();
        for (op, copy) in self.ops {
            operands.clear();
            for (index, operand) in op.operands(from).iter().enumerate() {
                let Some(&operand) = self.values.get(operand) else {
                    let message = format!("operand #{index} is defined outside what is copied");
                    return Err(op.error(from, message));
                };
                operands.push(operand);
            }
            copy.set_operands(to, &operands)?;
        }
        Ok(())
    }
}

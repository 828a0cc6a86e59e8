//! Generating modules that verify.
//!
//! The ops come first. Those that take anything then get operands from among all the values that
//! they may use, which in graphs and across blocks are often defined further down.

use smalti::{
    Attr, Block, Dominance, InsertionPoint, IntoAttr, Op, OpName, OpState, Region, Type, Value,
    WalkOrder,
};

use crate::generator::Generator;

const CAST: &str = "builtin.unrealized_conversion_cast";

/// The parts of an op, apart from those that any op may have.
#[derive(Default)]
struct Parts<'a> {
    operands: &'a [Value],
    results: &'a [Type],
    properties: &'a [Option<Attr>],
    regions: &'a [Region],
    successors: &'a [Block],
}

impl Generator {
    pub fn module(&mut self) -> Op {
        let module = self.module_op(3);
        self.connect(module);
        module
    }

    fn op(&mut self, name: impl AsRef<[u8]>, parts: Parts) -> Op {
        let name = OpName::new(&mut self.cx, name).unwrap();
        // A registered op may have rules about attributes without a dialect's prefix.
        let prefix = if name.spec(&self.cx).is_some() { "test." } else { "" };
        OpState::new(name, self.location(2))
            .discardable_attrs(self.dictionary(prefix, 1))
            .operands(parts.operands)
            .result_types(parts.results)
            .properties(parts.properties)
            .regions(parts.regions)
            .successors(parts.successors)
            .create(&mut self.cx)
            .unwrap()
    }

    fn append(&mut self, block: Block, name: impl AsRef<[u8]>, parts: Parts) -> Op {
        let op = self.op(name, parts);
        op.move_to(&mut self.cx, InsertionPoint::End(block)).unwrap();
        op
    }

    fn module_op(&mut self, depth: usize) -> Op {
        let region = Region::new(&mut self.cx);
        let body = region.append_block(&mut self.cx);
        for number in 0..self.below(5) {
            let symbol = match self.below(4) {
                1 if depth > 0 => self.module_op(depth - 1),
                2 | 3 if depth > 0 => self.function(depth - 1),
                _ => {
                    self.plain_op(body, depth);
                    continue;
                }
            };
            // The length keeps the names apart.
            let mut name = self.bytes();
            name.resize(number, b'f');
            let name = Attr::string(&mut self.cx, name).unwrap();
            symbol.set_attr(&mut self.cx, "sym_name", name).unwrap();
            symbol.move_to(&mut self.cx, InsertionPoint::End(body)).unwrap();
        }
        self.op("builtin.module", Parts { regions: &[region], ..Parts::default() })
    }

    fn function(&mut self, depth: usize) -> Op {
        let region = Region::new(&mut self.cx);
        let blocks = self.blocks(region, depth);
        let inputs = match blocks.first() {
            Some(entry) => entry.argument_types(&self.cx).collect(),
            None => self.types(1),
        };
        let results = self.types(1);
        for &block in &blocks {
            match self.below(3) {
                0 => {
                    let operands = &self.values(block, &results);
                    self.append(block, "func.return", Parts { operands, ..Parts::default() });
                }
                _ => self.terminate(block, &blocks[1..]),
            }
        }
        let function = self.op("func.func", Parts { regions: &[region], ..Parts::default() });
        let ty = Type::function(&mut self.cx, &inputs, &results).unwrap();
        function.set_attr(&mut self.cx, "function_type", ty).unwrap();
        if blocks.is_empty() || self.flag() {
            function.set_attr(&mut self.cx, "sym_visibility", "private").unwrap();
        }
        function
    }

    /// Fills a region with blocks that lack their terminators.
    fn blocks(&mut self, region: Region, depth: usize) -> Vec<Block> {
        let count = self.pick(&[1, 1, 0, 2, 4]);
        let fill = |_| {
            let block = region.append_block(&mut self.cx);
            for ty in self.types(1) {
                let location = self.location(1);
                block.add_argument(&mut self.cx, ty, location);
            }
            (0..self.below(3)).for_each(|_| self.plain_op(block, depth));
            block
        };
        (0..count).map(fill).collect()
    }

    fn terminate(&mut self, block: Block, targets: &[Block]) {
        let most = if targets.is_empty() { 0 } else { 2 };
        let successors = &self.up_to(most, |this| this.pick(targets));
        if let [target] = successors[..] {
            let types: Vec<_> = target.argument_types(&self.cx).collect();
            let operands = &self.values(block, &types);
            self.append(block, "cf.br", Parts { operands, successors, ..Parts::default() });
        } else {
            self.append(block, "test.end", Parts { successors, ..Parts::default() });
        }
    }

    fn values(&mut self, block: Block, results: &[Type]) -> Vec<Value> {
        let op = self.append(block, "test.values", Parts { results, ..Parts::default() });
        op.results(&self.cx).collect()
    }

    fn plain_op(&mut self, block: Block, depth: usize) {
        match self.below(4) {
            0 => _ = self.append(block, CAST, Parts { results: &[Type::I1], ..Parts::default() }),
            1 => {
                let ty = self.pick(&[Type::I32, Type::I1, Type::INDEX, Type::F32, Type::BF16]);
                let properties = &[Some(self.number(ty))];
                let parts = Parts { results: &[ty], properties, ..Parts::default() };
                self.append(block, "arith.constant", parts);
            }
            _ => self.unregistered_op(block, depth),
        }
    }

    fn unregistered_op(&mut self, block: Block, depth: usize) {
        let regions = &self.up_to(depth.min(2), |this| {
            let region = Region::new(&mut this.cx);
            let blocks = this.blocks(region, depth - 1);
            if blocks.len() > 1 {
                blocks.iter().for_each(|&block| this.terminate(block, &blocks[1..]));
            }
            region
        });
        let mut name = [b"test.", &self.bytes()[..]].concat();
        name.retain(|&byte| byte != 0);
        let results = &self.types(1);
        let properties =
            &[self.maybe(|this| this.dictionary("", 1).into_attr(&mut this.cx).unwrap())];
        self.append(block, name, Parts { results, properties, regions, ..Parts::default() });
    }

    fn connect(&mut self, module: Op) {
        let ops: Vec<_> = module.walk(&self.cx, WalkOrder::Pre).collect();
        let mut dominance = Dominance::new();
        for op in ops {
            if op.spec(&self.cx).is_some_and(|spec| spec.name() != CAST) {
                continue;
            }
            let mut usable = self.values_in_scope(op);
            usable.retain(|&value| dominance.value_dominates(&self.cx, value, op));
            // By the op's number as well, since the tape may have run out by now.
            let mut position = op.id();
            let operands: Vec<_> = (0..usable.len().min(op.id() % 4))
                .map(|_| {
                    position = position * 31 + self.below(usable.len());
                    usable[position % usable.len()]
                })
                .collect();
            op.set_operands(&mut self.cx, &operands).unwrap();
        }
    }

    /// The values of the regions around `op`, as far as the nearest function or module.
    fn values_in_scope(&self, op: Op) -> Vec<Value> {
        let cx = &self.cx;
        let is_isolated = |op: Op| op.has_traits(cx, smalti::spec::Traits::IsolatedFromAbove);
        let regions = op
            .ancestors(cx)
            .take_while(|&op| !is_isolated(op))
            .filter_map(|op| op.parent_region(cx));
        let blocks = regions.flat_map(|region| region.blocks(cx));
        blocks
            .flat_map(|block| {
                let results = block.ops(cx).flat_map(|op| op.results(cx));
                block.arguments(cx).iter().copied().chain(results)
            })
            .collect()
    }
}

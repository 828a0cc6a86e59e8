//! Modules, the functions in them, and calls.

use super::maker::{Maker, Place};
use super::numbers::Temper;
use super::ops::is_plain;
use super::plan::Plan;
use crate::builtin::{self, ModuleOp};
use crate::dialects::func;
use crate::interfaces::Callable;
use crate::spec::{OpSpec, OperandField, ResultField, Traits};
use crate::testing::program::ENTRY;
use crate::testing::program::inputs::Passing;
use crate::{
    Attr, Block, Builder, Dictionary, FlatSymbolRef, FunctionType, Identifier, InsertionPoint,
    IntoAttr, Location, Op, OpName, OpState, OpView, Region, Type, Value,
};

/// How deep the regions in a function nest.
const DEPTH: usize = 2;

impl Maker<'_> {
    /// A module that verifies. That of a program has one public function, and is yet to be run.
    pub(super) fn module(&mut self) -> Option<ModuleOp> {
        self.temper = self.pick(&Temper::ALL);
        self.constants_in_eight = self.pick(&[1, 2, 3, 3, 6]);
        let module = self.start_module()?;
        self.take_an_example(module);
        if self.is_for_running() {
            let count = 4 + self.below(24);
            self.function(module, ENTRY.as_bytes(), count)?;
        } else {
            self.fill_module(module, 1)?;
            self.connect_unregistered_ops(*module).ok()?;
        }
        module.verify(&self.cx).ok().map(|()| module)
    }

    /// A module with one op of the kind `spec`, if one can be made, and little else.
    pub(super) fn module_with(
        &mut self,
        spec: &'static OpSpec,
        example: Option<ModuleOp>,
    ) -> Option<ModuleOp> {
        let module = self.start_module()?;
        if let Some(example) = example {
            self.take_example(module, example);
        }
        let is_function = spec.interface::<Callable>().is_some();
        let kind = if is_function { spec } else { self.kind_of_function() };
        let place = &mut self.start_function_of(kind, module, b"f", DEPTH)?;
        if !spec.successors.is_empty() {
            self.add_branch(place, spec)?;
        } else if is_plain(spec) {
            self.add_op(place, spec)?;
        } else if !is_function && !spec.traits().contains(Traits::Terminator) {
            self.add_op(&mut Place::isolated(&self.cx, module.body(&self.cx), DEPTH), spec)?;
        }
        self.finish_function(place, &[])?;
        module.verify(&self.cx).ok().map(|()| module)
    }

    pub(super) fn start_module(&mut self) -> Option<ModuleOp> {
        let b = &mut Builder::detached(&mut self.cx);
        b.set_location(Location::UNKNOWN);
        builtin::module(|_| Ok(())).build(b).ok()
    }

    fn fill_module(&mut self, module: ModuleOp, depth: usize) -> Option<()> {
        let body = module.body(&self.cx);
        let mut symbols = self.generator.ops_for(self.purpose);
        symbols.retain(|spec| {
            spec.traits().contains(Traits::Symbol) && spec.interface::<Callable>().is_none()
        });
        symbols.retain(|&spec| spec != ModuleOp::spec());
        for number in 0..self.pick(&[1, 1, 2, 3]) {
            // The length keeps the names apart.
            let mut name = self.bytes();
            name.resize(1 + number, b'f');
            let place = &mut Place::isolated(&self.cx, body, DEPTH);
            match self.below(8) {
                0 if depth > 0 => {
                    let inner = self.start_module()?;
                    inner.move_to(&mut self.cx, InsertionPoint::End(body)).ok()?;
                    self.name(*inner, &name)?;
                    self.decorate(*inner);
                    self.fill_module(inner, depth - 1)?;
                }
                1 => self.add_ops(place, 3),
                2 | 3 if !symbols.is_empty() => {
                    let spec = self.pick(&symbols);
                    if let Some(symbol) = self.add_op(place, spec) {
                        self.name(symbol, &name)?;
                    }
                }
                _ => {
                    let count = 1 + self.below(8);
                    let function = self.function(module, &name, count)?;
                    self.vary_function(function)?;
                }
            }
        }
        Some(())
    }

    fn name(&mut self, symbol: Op, name: &[u8]) -> Option<()> {
        let name = Attr::string(&mut self.cx, name).ok()?;
        symbol.set_attr(&mut self.cx, "sym_name", name).ok()
    }

    fn function(&mut self, module: ModuleOp, name: &[u8], count: usize) -> Option<Op> {
        let place = &mut self.start_function(module, name, DEPTH)?;
        let mut branches = self.generator.ops_for(self.purpose);
        branches.retain(|spec| !spec.successors.is_empty());
        let parts = if branches.is_empty() { 1 } else { self.pick(&[1, 1, 2, 3]) };
        self.add_ops(place, count.div_ceil(parts));
        for _ in 1..parts {
            let spec = self.pick(&branches);
            self.add_branch(place, spec)?;
            self.add_ops(place, count / parts);
        }

        // All that is computed must show, or a wrong value would go unnoticed.
        let mut results = place.values.clone();
        results.retain(|value| value.constant(&self.cx).is_none());
        results.retain(|value| value.uses(&self.cx).next().is_none() || self.one_in(4));
        if self.is_for_running() {
            let meanings = &self.generator.meanings;
            results.retain(|value| Passing::of(&self.cx, meanings, value.ty(&self.cx)).is_some());
        }
        #[cfg(feature = "triton")]
        if self.generator.makes_kernels {
            for value in results.drain(..) {
                self.attempt(place, |this, place| this.store_to_memory(place, value));
            }
        }
        self.finish_function(place, &results)
    }

    /// Adds a function without parameters or a terminator, and gives the place at its start.
    pub(super) fn start_function(
        &mut self,
        module: ModuleOp,
        name: &[u8],
        depth: usize,
    ) -> Option<Place> {
        let spec = self.kind_of_function();
        self.start_function_of(spec, module, name, depth)
    }

    fn kind_of_function(&mut self) -> &'static OpSpec {
        #[cfg(feature = "triton")]
        if self.generator.makes_kernels {
            return crate::dialects::triton::FuncOp::spec();
        }
        let mut kinds = self.generator.ops.clone();
        kinds.retain(|spec| spec.interface::<Callable>().is_some() && spec.regions.len() == 1);
        kinds.retain(|spec| {
            let returns = self.terminators_for(spec, &spec.regions[0]);
            returns.first().is_some_and(|spec| self.generator.can_use(spec, self.purpose))
        });
        self.any_of(&kinds).unwrap_or(func::FuncOp::spec())
    }

    fn start_function_of(
        &mut self,
        spec: &'static OpSpec,
        module: ModuleOp,
        name: &[u8],
        depth: usize,
    ) -> Option<Place> {
        let mut properties = Vec::new();
        for field in spec.attr_fields() {
            let is_known = ["sym_name", "function_type"].contains(&field.name());
            let is_needed = !is_known && !field.is_optional() && !field.has_default();
            properties.push(if is_needed { self.rare_property(spec, field.field()) } else { None });
        }
        let region = Region::new(&mut self.cx);
        let entry = region.append_block(&mut self.cx);
        let state = OpState::new(OpName::of(&mut self.cx, spec).ok()?, self.decorative_location());
        let function =
            state.properties(&properties).regions(&[region]).create(&mut self.cx).ok()?;
        let end = InsertionPoint::End(module.body(&self.cx));
        function.move_to(&mut self.cx, end).ok()?;
        self.name(function, name)?;
        // The rules of an example's ops may read the attributes of their function.
        let mut models = self.examples.clone();
        models.retain(|op| op.spec(&self.cx) == Some(spec) && !self.is_for_running());
        if let Some(model) = self.any_of(&models) {
            let attributes = model.discardable_attrs(&self.cx);
            function.set_discardable_attrs(&mut self.cx, attributes).ok()?;
        }
        self.set_signature(function, &[])?;
        Some(Place { entry: Some(entry), ..Place::isolated(&self.cx, entry, depth) })
    }

    /// Makes the function's type say what its parameters are now.
    pub(super) fn set_signature(&mut self, function: Op, results: &[Type]) -> Option<()> {
        let entry = function.regions(&self.cx)[0].entry_block(&self.cx)?;
        let inputs: Vec<_> = entry.argument_types(&self.cx).collect();
        let ty = Type::function(&mut self.cx, &inputs, results).ok()?;
        function.set_attr(&mut self.cx, "function_type", ty).ok()
    }

    fn finish_function(&mut self, place: &mut Place, results: &[Value]) -> Option<Op> {
        let function = place.block.parent_op(&self.cx)?;
        let spec = function.spec(&self.cx)?;
        let mut plan = Plan::new(*self.terminators_for(spec, &spec.regions[0]).first()?);
        let (mut results, mut types) = (results.to_vec(), Vec::new());
        if let Some(field) = plan.spec.operand_fields().next() {
            results.retain(|value| field.constraint().accepts(&self.cx, value.ty(&self.cx)));
            results.truncate(if field.is_variadic() { usize::MAX } else { 1 });
            types.extend(results.iter().map(|value| value.ty(&self.cx)));
            plan = plan.with(field.field(), &types);
        }
        let plan = self.complete(plan)?;
        self.create(place, &plan, &results[..types.len()], &[])?;
        self.set_signature(function, &types)?;
        Some(function)
    }

    /// Tries each of the things that a function's syntax has a place for, and keeps what verifies.
    fn vary_function(&mut self, function: Op) -> Option<()> {
        let spec = function.spec(&self.cx)?;
        let ty = function.attr(&self.cx, "function_type")?.cast::<Type>(&self.cx)?;
        let signature = ty.as_function(&self.cx)?.clone();
        for field in spec.attr_fields().filter(|field| field.is_optional()) {
            let value = match field.name() {
                _ if !self.one_in(3) => None,
                "sym_visibility" => self.pick(&["private", "nested"]).into_attr(&mut self.cx).ok(),
                "arg_attrs" => self.dictionaries(signature.inputs.len()),
                "res_attrs" => self.dictionaries(signature.results.len()),
                _ => self.property(&Plan::new(spec), &spec.attributes[field.field().index()]),
            };
            function.set_property(&mut self.cx, field.field(), value).ok()?;
            if value.is_some() && self.check(function).is_none() {
                function.set_property(&mut self.cx, field.field(), None).ok()?;
            }
        }
        self.decorate(function);
        if function.attr(&self.cx, "sym_visibility").is_some() && self.one_in(3) {
            let blocks: Vec<_> = function.regions(&self.cx)[0].blocks(&self.cx).collect();
            Block::erase_all(&mut self.cx, &blocks).ok()?;
        }
        Some(())
    }

    fn dictionaries(&mut self, count: usize) -> Option<Attr> {
        let mut all = Vec::new();
        for _ in 0..count {
            all.push(Attr::from(self.dictionary("any.", 1).ok()?));
        }
        // As in MLIR, the custom form cannot tell a list of empty ones from none.
        let has_entries = all.iter().any(|&each| each != Dictionary::EMPTY.into());
        Attr::array(&mut self.cx, &all).ok().filter(|_| has_entries)
    }

    /// Builds a call of a new private function, of the kind that `spec`'s dialect has.
    pub(super) fn build_call(&mut self, place: &mut Place, spec: &'static OpSpec) -> Option<Op> {
        let module =
            place.block.enclosing_ops(&self.cx).find_map(|op| op.cast::<ModuleOp>(&self.cx))?;
        let is_kin = |kind: &&OpSpec| {
            kind.interface::<Callable>().is_some() && kind.dialect_name() == spec.dialect_name()
        };
        let kind = self.cx.registered_ops().find(is_kin).unwrap_or(func::FuncOp::spec());
        let name = format!("callee{}", module.body(&self.cx).ops(&self.cx).count());
        let inner = &mut self.start_function_of(kind, module, name.as_bytes(), 0)?;
        let callee = inner.block.parent_op(&self.cx)?;
        callee.set_attr(&mut self.cx, "sym_visibility", "private").ok()?;

        let usable = place.usable(&self.cx);
        for _ in 0..self.below(3) {
            if let Some(value) = self.recent(&usable) {
                let ty = value.ty(&self.cx);
                inner.block.add_argument(&mut self.cx, ty, Location::UNKNOWN);
            }
        }
        if place.depth > 0 {
            let count = self.below(4);
            self.add_ops(inner, count);
        }
        let usable = inner.usable(&self.cx);
        let results: Vec<_> =
            (0..self.pick(&[1, 1, 2, 0])).filter_map(|_| self.recent(&usable)).collect();
        self.finish_function(inner, &results)?;

        let signature =
            callee.attr(&self.cx, "function_type")?.cast::<&FunctionType>(&self.cx)?.clone();
        let mut plan = Plan::new(spec);
        if !spec.operands.is_empty() && !spec.results.is_empty() {
            plan = plan
                .with(OperandField(0), &signature.inputs)
                .with(ResultField(0), &signature.results);
        }
        let symbol =
            FlatSymbolRef(Identifier::new(&mut self.cx, name)).into_attr(&mut self.cx).ok()?;
        plan.properties[spec.find_property("callee")?.index()] = Some(symbol);
        self.retry(4, |this| {
            let plan = this.complete(plan.clone())?;
            this.attempt(place, |this, place| this.build(place, &plan))
        })
    }
}

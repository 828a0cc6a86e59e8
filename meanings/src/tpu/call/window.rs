//! Windows: the blocks of an array that are copied in and out around the steps of a grid.

use smalti_dialects::tpu::{ElementWindowAttr, PipelineMode, RevisitMode};
use smalti_interpreter::__private::MemoryInternals;
use smalti_interpreter::ArrayId;
use smalti_ir::affine::{AffineExpr, AffineExprKind, AffineOperator};
use smalti_ir::{AttrKind, Context, Dictionary, FlatSymbolRef, FunctionType, SymbolTables, Type};

use super::arguments::Bound;
use crate::launch::parameters_of;
use crate::memref::View;
use crate::support::*;
use crate::tpu::system::{Declared, System, byte_count};

/// An entry of `window_params`.
pub struct WindowSpec {
    pub buffer: Declared,
    pub map: IndexMap,
    /// The padding before and after the array, if the map counts elements and not blocks.
    padding: Option<ElementWindowAttr>,
    /// Whether a block of a result may be come back to, and is then read in again.
    may_revisit: bool,
    pub is_synchronous: bool,
}

/// How the position in the grid picks a block.
pub enum IndexMap {
    /// The window is the whole array.
    None,
    /// A function, by its position among the entries.
    Function(usize),
    Affine(Vec<AffineExpr>),
}

impl WindowSpec {
    /// `inputs` are the parameters of `kernel` that an index map gets too.
    pub fn new(
        cx: &Context,
        kernel: Op,
        inputs: &[Value],
        buffer: Declared,
        entry: Dictionary,
        entries: &mut Vec<Op>,
    ) -> Result<Self> {
        let (rank, name) = (buffer.shaped.shape.len(), &buffer.name);
        let map = match entry.get(cx, "transform_indices") {
            None => IndexMap::None,
            Some(attr) => match (attr.kind(cx), attr.cast(cx)) {
                (AttrKind::AffineMap(map), _) if map.results().len() == rank => {
                    IndexMap::Affine(map.results().to_vec())
                }
                (_, Some(FlatSymbolRef(symbol))) => {
                    let function = SymbolTables::new().lookup(cx, kernel, symbol);
                    let Some(function) =
                        function.filter(|&function| is_index_map(cx, function, inputs, rank))
                    else {
                        bail!(
                            "the index map of {name} must take the grid's indices and the prefetched scalars, and give {rank} `i32`s"
                        );
                    };
                    entries.push(function);
                    IndexMap::Function(entries.len() - 1)
                }
                _ => bail!(
                    "the index map of {name} must be a function, or an affine map with {rank} results"
                ),
            },
        };
        let padding =
            entry.get(cx, "window_kind").and_then(|kind| kind.cast::<ElementWindowAttr>(cx));
        let is_whole = |padding: &ElementWindowAttr| {
            padding.pad_low.len() == rank && padding.pad_high.len() == rank
        };
        ensure!(
            padding.as_ref().is_none_or(is_whole),
            "{name} must have padding for each dimension"
        );
        let may_revisit =
            entry.get(cx, "revisit_mode").and_then(|mode| mode.cast(cx)) == Some(RevisitMode::Any);
        let is_synchronous = entry.get(cx, "pipeline_mode").and_then(|mode| mode.cast(cx))
            == Some(PipelineMode::Synchronous);
        Ok(Self { buffer, map, padding, may_revisit, is_synchronous })
    }

    /// Whether it shows one block of its array at a time.
    pub fn moves(&self) -> bool {
        !matches!(self.map, IndexMap::None)
    }
}

fn is_index_map(cx: &Context, function: Op, inputs: &[Value], rank: usize) -> bool {
    let types = |values: &[Value]| values.iter().map(|value| value.ty(cx)).collect::<Vec<_>>();
    let declared = function.attr(cx, "function_type").and_then(|ty| ty.cast::<&FunctionType>(cx));
    types(parameters_of(cx, function)) == types(inputs)
        && declared.is_some_and(|ty| *ty.results == vec![Type::I32; rank])
}

/// `None` if it divides by zero, overflows, or has inputs that the grid lacks.
pub fn evaluate(cx: &Context, expr: AffineExpr, position: &[usize]) -> Option<i64> {
    match expr.kind(cx) {
        AffineExprKind::Constant(value) => Some(value),
        AffineExprKind::Dimension(axis) => position.get(axis as usize).map(|&index| index as i64),
        AffineExprKind::Symbol(_) => None,
        AffineExprKind::Binary(operator, lhs, rhs) => {
            let (a, b) = (evaluate(cx, lhs, position)?, evaluate(cx, rhs, position)?);
            match operator {
                AffineOperator::Add => a.checked_add(b),
                AffineOperator::Mul => a.checked_mul(b),
                AffineOperator::FloorDiv => a.checked_div_euclid(b),
                AffineOperator::CeilDiv => a.checked_neg()?.checked_div_euclid(b)?.checked_neg(),
                AffineOperator::Mod => a.checked_rem_euclid(b),
            }
        }
    }
}

/// One core's window on one array.
pub struct Window<'a> {
    pub spec: &'a WindowSpec,
    pub buffer: ArrayId,
    pub bound: Bound,
    /// The index of the block that it shows, if any.
    pub shown: Option<Vec<i64>>,
}

impl Window<'_> {
    /// The part of a block that lies in the array, and where that is in the buffer.
    fn overlap(&self, m: &mut Machine<'_>, index: &[i64]) -> Result<[View; 2], Fault> {
        let (array, buffer) = (View::of_array(m, self.bound.array), View::of_array(m, self.buffer));
        let (mut in_array, mut in_buffer, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
        for (d, &index_here) in index.iter().enumerate() {
            let (block, whole) = (buffer.axes[d].size as i128, array.axes[d].size as i128);
            let (start, low, high) = match &self.spec.padding {
                Some(padding) => {
                    (i128::from(index_here), padding.pad_low[d].into(), padding.pad_high[d].into())
                }
                None => (i128::from(index_here) * block, 0i128, 0i128),
            };
            if start < 0 || (start >= low + whole + high && block != 0) {
                let what = format!("the block of {:?} with the index {index:?}", buffer.shape());
                return Err(array.outside(m, what));
            }
            let (first, end) =
                ((start - low).clamp(0, whole), (start - low + block).clamp(0, whole));
            in_array.push(first as i64);
            in_buffer.push((first - (start - low)).clamp(0, block) as i64);
            sizes.push((end - first) as usize);
        }
        Ok([array.slice(m, &in_array, &sizes), buffer.slice(m, &in_buffer, &sizes)])
    }

    fn copy(m: &mut Machine<'_>, system: &mut System, from: &View, to: &View) -> Result<(), Fault> {
        system.count_copy(from.array(), to.array(), byte_count(from.count(), from.element));
        let contents = from.read_all(m)?;
        to.write_all(m, &contents)
    }

    /// Makes the window show a block. It must have been flushed, if it showed another.
    pub fn show(
        &mut self,
        m: &mut Machine<'_>,
        system: &mut System,
        index: Vec<i64>,
    ) -> Result<(), Fault> {
        let [in_array, in_buffer] = self.overlap(m, &index)?;
        self.shown = Some(index);
        if self.bound.is_result && !self.spec.may_revisit {
            return Ok(());
        }
        if in_buffer.count() < self.spec.buffer.shaped.count() {
            m.memory().make_undefined(self.buffer, "that overhangs the array");
        }
        Self::copy(m, system, &in_array, &in_buffer)?;
        if !self.bound.is_result {
            // Whichever core takes a step has the input, so no step depends on the one that read it.
            m.memory().forget_accesses(self.buffer);
        }
        Ok(())
    }

    /// Writes the block of a result back. What the buffer held is then gone.
    pub fn flush(&mut self, m: &mut Machine<'_>, system: &mut System) -> Result<(), Fault> {
        let Some(index) = self.shown.take() else { return Ok(()) };
        if !self.bound.is_result {
            return Ok(());
        }
        let [in_array, in_buffer] = self.overlap(m, &index)?;
        Self::copy(m, system, &in_buffer, &in_array)?;
        m.memory()
            .make_undefined(self.buffer, "which nothing had written since the block last changed");
        Ok(())
    }
}

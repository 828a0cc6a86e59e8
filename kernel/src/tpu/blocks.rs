//! Inputs and outputs that the compiler copies a block at a time, and what it must know of each.

use smalti_dialects::tpu::{ElementWindowAttr, MemorySpace, PipelineMode, RevisitMode};
use smalti_dialects::{arith, func};
use smalti_ir::affine::{AffineExpr, AffineMap};
use smalti_ir::{
    Builder, Context, Dictionary, FlatSymbolRef, FunctionType, IrMapping, NamedAttr, Result, Type,
    Value, bail, ensure,
};

use super::recompute::recompute;
use super::signature::{Parameter, Role};
use super::{Core, GridAxis, Kernel, Ref, Tpu};
use crate::emitter::{Emitter, constant_integer};
use crate::{DType, I32, Operands};

#[derive(Debug)]
pub(super) struct Block {
    index: Vec<Value>,
    /// The padding of the array, if the index counts elements and not blocks.
    padding: Option<ElementWindowAttr>,
    has_one_buffer: bool,
    is_revisited: bool,
}

impl<'k> Kernel<'k> {
    /// The next input or output, a block at a time. The compiler copies blocks of `shape` to and from
    /// VMEM while the kernel runs. `index` says which is due at this point of the grid: it counts
    /// blocks, not elements, and may depend only on the point and on [`prefetch`](Self::prefetch)ed
    /// scalars.
    #[track_caller]
    pub fn block(
        self,
        shape: impl AsRef<[i64]>,
        dtype: DType,
        index: impl Operands<'k, Tpu>,
    ) -> Ref<'k> {
        self.block_in(MemorySpace::Vmem, shape.as_ref(), dtype, index)
    }

    /// As [`block`](Self::block), but in SMEM, for scalars.
    #[track_caller]
    pub fn smem_block(
        self,
        shape: impl AsRef<[i64]>,
        dtype: DType,
        index: impl Operands<'k, Tpu>,
    ) -> Ref<'k> {
        self.block_in(MemorySpace::Smem, shape.as_ref(), dtype, index)
    }

    #[track_caller]
    fn block_in(
        self,
        space: MemorySpace,
        shape: &[i64],
        dtype: DType,
        index: impl Operands<'k, Tpu>,
    ) -> Ref<'k> {
        self.declare(space, dtype, shape, |e| {
            ensure!(
                self.target().core == Core::Tensor,
                "a SparseCore's kernel takes whole arrays; go through them with `k.pipeline(…)`"
            );
            let index = index.inputs();
            ensure!(
                index.len() == shape.len(),
                "a block of the shape {shape:?} cannot take {} indices",
                index.len()
            );
            let index = e.scalars(index, I32)?;
            Ok(Role::Block(Block {
                index,
                padding: None,
                has_one_buffer: false,
                is_revisited: false,
            }))
        })
    }
}

impl Ref<'_> {
    /// Declares that the index of this [`block`](Kernel::block) counts elements, so that blocks can
    /// overlap. It counts in an array that is thought of as grown, along each axis, by `padding`
    /// undefined elements before and after.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "stencil", [parallel(4)], |k, [i]| {
    /// let with_halo = k.block([48, 128], F32, (i * 32, 0)).by_element([(8, 8), (0, 0)]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn by_element(self, padding: impl AsRef<[(i64, i64)]>) -> Self {
        let padding = padding.as_ref();
        self.k.step(|e| {
            self.with_block(e, |block| {
                let rank = block.index.len();
                ensure!(
                    padding.len() == rank && padding.iter().all(|pair| pair.0.min(pair.1) >= 0),
                    "each of {rank} axes needs a padding that is not negative, but got {padding:?}"
                );
                let (before, after) = padding.iter().copied().unzip();
                block.padding = Some(ElementWindowAttr::new(before, after));
                Ok(())
            })
        });
        self
    }

    /// Gives this [`block`](Kernel::block) one buffer and not two. That halves its memory, and each
    /// step then waits for its copy.
    #[must_use]
    #[track_caller]
    pub fn single_buffered(self) -> Self {
        self.k.step(|e| {
            self.with_block(e, |block| {
                block.has_one_buffer = true;
                Ok(())
            })
        });
        self
    }

    /// Lets the grid come back to a block of this output after it has left it, and find there what it
    /// wrote. The block is then [`single_buffered`](Self::single_buffered).
    #[must_use]
    #[track_caller]
    pub fn revisited(self) -> Self {
        self.k.step(|e| {
            self.with_block(e, |block| {
                (block.has_one_buffer, block.is_revisited) = (true, true);
                Ok(())
            })
        });
        self
    }

    fn with_block(
        self,
        e: &Emitter<'_, '_>,
        change: impl FnOnce(&mut Block) -> Result<()>,
    ) -> Result<()> {
        let position = self.parameter_position(e)?;
        let mut parameters = self.k.target().parameters.borrow_mut();
        match position.map(|position| &mut parameters[position].role) {
            Some(Role::Block(block)) => change(block),
            _ => bail!("this takes a reference from `k.block(…)`"),
        }
    }
}

/// The last two sizes of a block must be whole tiles, or span the array. Its size is not known here,
/// but an axis whose index is sure to leave zero has several blocks.
pub(super) fn check_tiling(
    cx: &Context,
    operand: &Parameter,
    grid: &[GridAxis],
    point: &[Value],
) -> Result<()> {
    const TILE: [i64; 2] = [8, 128];

    let shape = operand.placeholder.ty(cx).shape_or_empty(cx);
    let (Role::Block(block), Some(first)) = (&operand.role, shape.len().checked_sub(TILE.len()))
    else {
        return Ok(());
    };
    for (axis, tile) in (first..).zip(TILE) {
        let index = block.index[axis];
        let follows_grid = grid.iter().zip(point).any(|(along, &at)| at == index && along.size > 1);
        let is_past_first =
            !index.is_erased(cx) && constant_integer(cx, index).is_some_and(|index| index != 0);
        ensure!(
            shape[axis] % tile == 0 || !(follows_grid || is_past_first),
            "axis {axis} has several blocks of the shape {shape:?}, \
             so its size must be a multiple of {tile}"
        );
    }
    Ok(())
}

/// The operand's entry of `window_params`. It builds the function `name`, which gives the block's
/// index from `sources`.
pub(super) fn window(
    b: &mut Builder<'_>,
    operand: &Parameter,
    name: &str,
    sources: &[Value],
) -> Result<Dictionary> {
    let shape = operand.placeholder.ty(b).shape_or_empty(b).to_vec();
    let (block, has_one_buffer) = match &operand.role {
        Role::Block(block) => (Some(block), block.has_one_buffer),
        // It is copied only once, so a second buffer would be wasted.
        Role::Array(MemorySpace::Vmem) => (None, true),
        Role::Array(MemorySpace::Smem) => (None, false),
        _ => return Ok(Dictionary::EMPTY),
    };
    let inputs: Vec<_> = sources.iter().map(|source| source.ty(b)).collect();
    let signature = FunctionType::new(&inputs, &vec![Type::I32; shape.len()]);
    let body = |b: &mut Builder<'_>, arguments: &[Value]| match block {
        Some(block) => block
            .index_from(b, sources, arguments)
            .map_err(|error| error.at(operand.location.position(b))),
        None => Ok(vec![arith::constant(0).build(b)?; shape.len()]),
    };
    func::func(name, &signature).body(body).build(b)?;

    let transform = FlatSymbolRef::new(b, name);
    let mut entries = vec![
        NamedAttr::new(b, "transform_indices", transform)?,
        NamedAttr::new(b, "window_bounds", shape.as_slice())?,
    ];
    if has_one_buffer {
        entries.push(NamedAttr::new(b, "pipeline_mode", PipelineMode::Synchronous)?);
    }
    if let Some(padding) = block.and_then(|block| block.padding.clone()) {
        entries.push(NamedAttr::new(b, "window_kind", padding)?);
    }
    if block.is_some_and(|block| block.is_revisited) {
        entries.push(NamedAttr::new(b, "revisit_mode", RevisitMode::Any)?);
    }
    Dictionary::new(b, &entries)
}

/// A SparseCore's compiler wants a window even for an array that stays where it is.
pub(super) fn fixed_window(
    cx: &mut Context,
    operand: &Parameter,
    grid: &[GridAxis],
) -> Result<Dictionary> {
    let rank = operand.placeholder.ty(cx).shape_or_empty(cx).len();
    let origin = vec![AffineExpr::constant(cx, 0); rank];
    let map = AffineMap::new(cx, grid.len() as u32, 0, &origin)?;
    let entry = NamedAttr::new(cx, "transform_indices", map)?;
    Dictionary::new(cx, &[entry])
}

impl Block {
    /// Computes the index again, with `arguments` in the place of `sources`.
    fn index_from(
        &self,
        b: &mut Builder<'_>,
        sources: &[Value],
        arguments: &[Value],
    ) -> Result<Vec<Value>> {
        let mut mapping = IrMapping::new();
        for (&source, &argument) in sources.iter().zip(arguments) {
            mapping.map_value(source, argument);
        }
        let mut index = Vec::new();
        for &value in &self.index {
            let Some(again) = recompute(b, value, &mut mapping, &|_, _| false)? else {
                bail!("a block's index may depend only on the grid and on prefetched scalars");
            };
            index.push(again);
        }
        Ok(index)
    }
}

//! How the vector that is loaded or stored must relate to the memref, the indices and the mask.

use smalti_ir::dialect::*;

use super::memory_space::lies_in;
use super::types::storage_width;
use super::{
    AllocaUnionOp, CompressStoreVregOp, ExpandLoadVregOp, MemorySpace, ShuffledLoadOp,
    ShuffledStoreOp, StridedLoadOp, StridedStoreOp, VectorCompressStoreOp, VectorExpandLoadOp,
    VectorLoadIdxOp, VectorLoadOp, VectorLoadStoreIdxAddOp, VectorStoreIdxOp, VectorStoreOp,
};

pub(super) fn shuffled_load(cx: &Context, op: ShuffledLoadOp) -> Result<()> {
    let access = Access::new(cx, op.base(cx), op.indices(cx), op.result(cx))?;
    access.check_sublanes(op.sublane_mask(cx), op.sublane_offsets(cx))
}

pub(super) fn shuffled_store(cx: &Context, op: ShuffledStoreOp) -> Result<()> {
    let access = Access::new(cx, op.base(cx), op.indices(cx), op.value(cx))?;
    access.check_same_rank()?;
    access.check_sublanes(op.sublane_mask(cx), op.sublane_offsets(cx))
}

pub(super) fn vector_load(cx: &Context, op: VectorLoadOp) -> Result<()> {
    check_no_strides(op.strides(cx))?;
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.result(cx))?.check_load_mask(op.mask(cx))
}

pub(super) fn vector_store(cx: &Context, op: VectorStoreOp) -> Result<()> {
    check_no_strides(op.strides(cx))?;
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.value(cx))?.check_store_mask(op.mask(cx))
}

pub(super) fn strided_load(cx: &Context, op: StridedLoadOp) -> Result<()> {
    Access::new(cx, op.base(cx), op.indices(cx), op.result(cx))?.check_strides(op.strides(cx), 0)
}

pub(super) fn strided_store(cx: &Context, op: StridedStoreOp) -> Result<()> {
    Access::new(cx, op.base(cx), op.indices(cx), op.value(cx))?.check_strides(op.strides(cx), 1)
}

pub(super) fn vector_load_idx(cx: &Context, op: VectorLoadIdxOp) -> Result<()> {
    let access = Access::in_vmem(cx, op.base(cx), op.indices(cx), op.result(cx))?;
    for &index in op.indices(cx) {
        access.check_shape_of("each index", index)?;
    }
    access.check_load_mask(op.mask(cx))
}

pub(super) fn vector_store_idx(cx: &Context, op: VectorStoreIdxOp) -> Result<()> {
    let access = Access::in_vmem(cx, op.base(cx), op.indices(cx), op.value(cx))?;
    for &index in op.indices(cx) {
        access.check_shape_of("each index", index)?;
    }
    access.check_store_mask(op.mask(cx))
}

pub(super) fn vector_load_store_idx_add(cx: &Context, op: VectorLoadStoreIdxAddOp) -> Result<()> {
    let access = Access::in_vmem(cx, op.base(cx), op.indices(cx), op.value(cx))?;
    for &index in op.indices(cx) {
        access.check_shape_of("each index", index)?;
    }
    access.check_store_mask(op.mask(cx))
}

pub(super) fn vector_expand_load(cx: &Context, op: VectorExpandLoadOp) -> Result<()> {
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.result(cx))?
        .check_compacted(op.mask(cx), op.expand_dim(cx))
}

pub(super) fn vector_compress_store(cx: &Context, op: VectorCompressStoreOp) -> Result<()> {
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.value(cx))?
        .check_compacted(op.mask(cx), op.compress_dim(cx))
}

pub(super) fn expand_load_vreg(cx: &Context, op: ExpandLoadVregOp) -> Result<()> {
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.result(cx))?.check_lane_mask(op.mask(cx))
}

pub(super) fn compress_store_vreg(cx: &Context, op: CompressStoreVregOp) -> Result<()> {
    Access::in_vmem(cx, op.base(cx), op.indices(cx), op.value(cx))?.check_lane_mask(op.mask(cx))
}

pub(super) fn alloca_union(cx: &Context, op: AllocaUnionOp) -> Result<()> {
    let (sizes, types) = (op.group_sizes(cx), Vec::from_iter(op.results(cx).types(cx)));
    ensure!(
        !sizes.is_empty() && sizes.iter().all(|&size| size > 0),
        "it needs one or more groups, none of them empty, but their sizes are {sizes:?}"
    );
    let total: i64 = sizes.iter().map(|&size| i64::from(size)).sum();
    ensure!(
        total == types.len() as i64,
        "the groups hold {}, but the op has {}",
        counted(total as usize, "buffer"),
        counted(types.len(), "result")
    );
    for &ty in &types {
        let (element, shown) = (ty.element_or_self(cx), ty.display(cx));
        ensure!(ty.has_static_shape(cx), "each buffer needs a static shape, but one is `{shown}`");
        ensure!(
            element.is_integer(cx) || element.is_float(cx),
            "each buffer must hold integers or floats, but one is `{shown}`"
        );
        ensure!(
            lies_in(cx, ty, MemorySpace::Vmem) || lies_in(cx, ty, MemorySpace::Smem),
            "each buffer must be in `vmem` or `smem`, but one is `{shown}`"
        );
        ensure!(
            ty.memory_space(cx) == types[0].memory_space(cx),
            "the buffers must be in one memory, but are `{}` and `{shown}`",
            types[0].display(cx)
        );
    }
    Ok(())
}

pub(super) fn check_index_count(cx: &Context, base: Value, indices: &[Value]) -> Result<()> {
    let (rank, count) = (base.ty(cx).shape_or_empty(cx).len(), indices.len());
    ensure!(count == rank, "a memref of rank {rank} needs as many indices, but has {count}");
    Ok(())
}

fn check_no_strides(strides: &[i32]) -> Result<()> {
    ensure!(strides.is_empty(), "`strides` must be empty; the strided load and store take them");
    Ok(())
}

/// The two sides of a load or a store that has an index for each dimension.
struct Access<'cx> {
    cx: &'cx Context,
    memref: Type,
    vector: Type,
}

impl<'cx> Access<'cx> {
    fn new(cx: &'cx Context, base: Value, indices: &[Value], vector: Value) -> Result<Self> {
        check_index_count(cx, base, indices)?;
        Ok(Self { cx, memref: base.ty(cx), vector: vector.ty(cx) })
    }

    /// An access that keeps the element type, to a memref that is in VMEM or not yet placed.
    fn in_vmem(cx: &'cx Context, base: Value, indices: &[Value], vector: Value) -> Result<Self> {
        let access @ Self { memref, vector, .. } = Self::new(cx, base, indices, vector)?;
        ensure!(
            memref.memory_space(cx).is_none() || lies_in(cx, memref, MemorySpace::Vmem),
            "the memref must be in `vmem`, but is `{}`",
            memref.display(cx)
        );
        ensure!(
            memref.element(cx) == vector.element(cx),
            "the vector must have the elements of `{}`, but is `{}`",
            memref.display(cx),
            vector.display(cx)
        );
        Ok(access)
    }

    fn shape(&self) -> &'cx [i64] {
        self.vector.shape_or_empty(self.cx)
    }

    fn check_same_rank(&self) -> Result<()> {
        let (wanted, found) = (self.memref.shape_or_empty(self.cx).len(), self.shape().len());
        ensure!(
            found == wanted,
            "the vector must have the memref's rank, {wanted}, but has {found}"
        );
        Ok(())
    }

    fn check_shape_of(&self, what: &str, value: Value) -> Result<()> {
        let (cx, ty) = (self.cx, value.ty(self.cx));
        ensure!(
            ty.shape_or_empty(cx) == self.shape(),
            "{what} must have the shape of `{}`, but is `{}`",
            self.vector.display(cx),
            ty.display(cx)
        );
        Ok(())
    }

    fn check_sublanes(&self, mask: &[bool], offsets: &[i32]) -> Result<()> {
        let sublanes = self.shape().first().copied().unwrap_or_default();
        for (name, count) in [("sublane_mask", mask.len()), ("sublane_offsets", offsets.len())] {
            ensure!(
                i64::try_from(count) == Ok(sublanes),
                "`{name}` needs an entry for each of {sublanes} sublanes, but has {count}"
            );
        }
        Ok(())
    }

    fn check_strides(&self, strides: &[i32], least: i32) -> Result<()> {
        self.check_same_rank()?;
        let (rank, count) = (self.shape().len(), strides.len());
        ensure!(count == rank, "a memref of rank {rank} needs as many strides, but has {count}");
        for &stride in strides {
            ensure!(stride >= least, "each stride must be at least {least}, but one is {stride}");
        }
        Ok(())
    }

    fn check_maskable(&self) -> Result<()> {
        let cx = self.cx;
        ensure!(
            storage_width(cx, self.vector.element_or_self(cx)) == Some(32),
            "a mask needs elements of 32 bits, but the vector is `{}`",
            self.vector.display(cx)
        );
        Ok(())
    }

    fn check_store_mask(&self, mask: Option<Value>) -> Result<()> {
        let Some(mask) = mask else { return Ok(()) };
        self.check_maskable()?;
        self.check_shape_of("the mask", mask)
    }

    fn check_load_mask(&self, mask: Option<Value>) -> Result<()> {
        let cx = self.cx;
        let Some(mask) = mask.map(|mask| mask.ty(cx)) else { return Ok(()) };
        self.check_maskable()?;
        ensure!(
            broadcasts_to(cx, mask, self.vector),
            "the mask must broadcast to the shape of `{}`, but is `{}`",
            self.vector.display(cx),
            mask.display(cx)
        );
        Ok(())
    }

    fn check_lane_mask(&self, mask: Value) -> Result<()> {
        let (cx, mask) = (self.cx, mask.ty(self.cx));
        ensure!(
            mask.shape_or_empty(cx).first() == self.shape().first(),
            "the mask must be as long as the first dimension of `{}`, but is `{}`",
            self.vector.display(cx),
            mask.display(cx)
        );
        Ok(())
    }

    /// Only along `along` can the vector be longer than the memref, since the mask thins it out.
    fn check_compacted(&self, mask: Value, along: i32) -> Result<()> {
        self.check_same_rank()?;
        self.check_shape_of("the mask", mask)?;
        let rank = self.shape().len();
        let Some(along) = usize::try_from(along).ok().filter(|&along| along < rank) else {
            bail!("a vector of rank {rank} has no dimension {along}");
        };
        let sizes = self.shape().iter().zip(self.memref.shape_or_empty(self.cx));
        for (dimension, (&size, &room)) in sizes.enumerate() {
            ensure!(
                dimension == along || room == DYNAMIC || size <= room,
                "dimension {dimension} of the vector must be at most {room}, but is {size}"
            );
        }
        Ok(())
    }
}

/// Whether each of the last dimensions of the vector `to` is that of `from`, or stretches a 1.
fn broadcasts_to(cx: &Context, from: Type, to: Type) -> bool {
    let (sizes, wanted) = (from.shape_or_empty(cx), to.shape_or_empty(cx));
    let Some(added) = wanted.len().checked_sub(sizes.len()) else { return false };
    sizes.iter().enumerate().all(|(dimension, &size)| {
        let source = (size, from.is_scalable_at(cx, dimension));
        source == (1, false)
            || source == (wanted[added + dimension], to.is_scalable_at(cx, added + dimension))
    })
}

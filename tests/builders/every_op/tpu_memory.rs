//! The tpu ops for memory, synchronisation and control, and those of the SparseCore.

use smalti::dialects::func;
use smalti::dialects::tpu::{self, CoreType, MemorySpace, MemorySpaceAttr, ReductionKind};
use smalti::prelude::*;
use smalti::{Dictionary, FunctionType, NamedAttr, Result};

use crate::support::{array, function, types};

const HBM: &str = "memref<16x128xf32, #tpu.memory_space<hbm>>";
const VMEM: &str = "memref<16x128xf32, #tpu.memory_space<vmem>>";
const ANYWHERE: &str = "memref<16x128xf32, #tpu.memory_space<any>>";
const TILED: &str = "memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>";
const PADDED: &str = "memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>";
const ROW: &str = "memref<64xf32, #tpu.memory_space<vmem>>";
const OFFSETS: &str = "memref<16xi32, #tpu.memory_space<vmem>>";
const SHARED: &str = "memref<8x128xi32, #tpu.memory_space<vmem_shared>>";
const COUNTERS: &str = "memref<4xi32, #tpu.memory_space<smem>>";
const SEMAPHORE: &str = "memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>";
const DMA_SEMAPHORE: &str = "memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>";

pub fn build(b: &mut Builder) -> Result<()> {
    accesses(b)?;
    views(b)?;
    synchronisation(b)?;
    control(b)?;
    sparse_accesses(b)?;
    sparse_copies(b)?;
    subcores(b)
}

fn accesses(b: &mut Builder) -> Result<()> {
    let inputs = ["index", "vector<8xi1>"];
    function(b, "accesses", inputs, |b, [i, rows]| {
        let [buffer, tile] = types(b, [VMEM, "vector<8x128xf32>"])?;
        let (sublanes, offsets) = (&[true; 8], &[0, 1, 2, 3, 4, 5, 6, 7]);
        let base = tpu::internal_scratch(buffer).build(b)?;
        let x = tpu::load(base, &[i, i], sublanes, tile).build(b)?;
        tpu::store(x, base, &[i, i], sublanes).build(b)?;
        tpu::shuffled_load(base, &[i, i], sublanes, offsets, tile).build(b)?;
        tpu::shuffled_store(x, base, &[i, i], sublanes, offsets).build(b)?;
        tpu::vector_load(base, &[i, i], tile).build(b)?;
        tpu::vector_store(x, base, &[i, i]).build(b)?;
        tpu::strided_load(base, &[i, i], &[2, 1], tile).build(b)?;
        tpu::strided_store(x, base, &[i, i], &[2, 1]).build(b)?;
        tpu::load_sublanes(base, &[i, i], rows, tile).build(b)?;
        tpu::store_sublanes(x, base, &[i, i], rows).build(b)?;
        tpu::alloca_union(&[1, 1], &[buffer, buffer]).build(b)?;
        Ok(())
    })
}

fn views(b: &mut Builder) -> Result<()> {
    let inputs = [VMEM, TILED, ANYWHERE, "i32"];
    function(b, "views", inputs, |b, [base, tiled, anywhere, i]| {
        let row = tpu::memref_slice(base, &[i, i], in_vmem(b, &[1, 128], Type::F32)?).build(b)?;
        tpu::memref_squeeze(row, in_vmem(b, &[128], Type::F32)?).build(b)?;
        tpu::memref_reshape(base, in_vmem(b, &[2, 8, 128], Type::F32)?).build(b)?;
        tpu::memref_bitcast(base, in_vmem(b, &[16, 128], Type::I32)?).build(b)?;
        tpu::reinterpret_cast(base, in_vmem(b, &[2048], Type::I32)?).build(b)?;
        tpu::memref_pad(tiled, types(b, [PADDED])?[0]).build(b)?;
        tpu::erase_memref_layout(tiled).build(b)?;
        tpu::tile_size(tiled, 0).build(b)?;
        tpu::annotate(base).no_store(true).build(b)?;
        tpu::memref_memory_space_is(anywhere, MemorySpaceAttr::new(MemorySpace::Vmem)).build(b)?;
        Ok(())
    })
}

fn synchronisation(b: &mut Builder) -> Result<()> {
    let inputs = [HBM, VMEM, "i32", "index"];
    function(b, "synchronisation", inputs, |b, [source, target, amount, id]| {
        let [regular, dma] = types(b, [SEMAPHORE, DMA_SEMAPHORE])?;
        let done = tpu::sem_alloc(dma).build(b)?;
        tpu::enqueue_dma(source, target).target_semaphore(done).build(b)?;
        tpu::wait_dma(source, target).target_semaphore(done).build(b)?;
        tpu::wait_dma2(done, source, target).build(b)?;
        let barrier = tpu::sem_barrier(regular).build(b)?;
        let device = tpu::device_id().build(b)?;
        tpu::sem_signal(barrier, amount).device_id(device).build(b)?;
        tpu::sem_read(barrier).build(b)?;
        tpu::sem_wait(barrier, amount).build(b)?;
        tpu::barrier(id).build(b)?;
        Ok(())
    })
}

fn control(b: &mut Builder) -> Result<()> {
    let inputs = [VMEM, "i32"];
    function(b, "control", inputs, |b, [buffer, i]| {
        tpu::region(|b| Ok(vec![tpu::iteration_bound(0).build(b)?])).build(b)?;
        tpu::trace("outer", 10, |b| tpu::yield_(&[i]).build(b).map(|_| vec![])).build(b)?;
        tpu::assume_multiple(i, 8).build(b)?;
        tpu::delay(i).build(b)?;
        tpu::request_p_state(0).build(b)?;
        tpu::trace_start("scope", 10).build(b)?;
        tpu::trace_value(i, "count").build(b)?;
        tpu::trace_stop().build(b)?;
        tpu::log(&[i], "count").build(b)?;
        tpu::log_buffer(buffer, &[16, 128], "tile").build(b)?;
        Ok(())
    })
}

fn sparse_accesses(b: &mut Builder) -> Result<()> {
    let inputs = [ROW, "index", "vector<8xi32>", "vector<8xi1>"];
    on_sparse_core(b, "sparse_accesses", inputs, |b, [base, i, keys, mask]| {
        let [floats] = types(b, ["vector<8xf32>"])?;
        let x = tpu::vector_load_idx(base, &[keys], floats).mask(mask).build(b)?;
        tpu::vector_store_idx(x, base, &[keys]).add(true).build(b)?;
        tpu::vector_expand_load(base, &[i], mask, 0, floats).build(b)?;
        tpu::vector_compress_store(x, base, &[i], mask, 0).build(b)?;
        tpu::expand_load_vreg(base, &[i], mask, floats).build(b)?;
        tpu::compress_store_vreg(x, base, &[i], mask).build(b)?;
        tpu::scan(x, ReductionKind::Sum, 0).mask(mask).build(b)?;
        tpu::scan_count(mask, keys).build(b)?;
        tpu::sort(keys, x).descending(true).build(b)?;
        tpu::vector_load_store_idx_add(x, base, &[keys]).build(b)?;
        Ok(())
    })
}

fn sparse_copies(b: &mut Builder) -> Result<()> {
    let inputs = [HBM, VMEM, OFFSETS, DMA_SEMAPHORE];
    on_sparse_core(b, "sparse_copies", inputs, |b, [source, target, offsets, done]| {
        tpu::enqueue_indirect_dma(source, target, offsets, done).build(b)?;
        tpu::wait_indirect_dma(done, source, target).build(b)?;
        Ok(())
    })
}

fn subcores(b: &mut Builder) -> Result<()> {
    let inputs = [SHARED, COUNTERS, "i32"];
    on_sparse_core(b, "subcores", inputs, |b, [shared, counters, i]| {
        tpu::core_id().build(b)?;
        let subcore = tpu::subcore_id().build(b)?;
        tpu::fetch_and_add_sync(counters, &[i], i, subcore).build(b)?;
        tpu::shared_memref_slice(shared, in_vmem(b, &[8, 8], Type::I32)?).build(b)?;
        Ok(())
    })
}

fn in_vmem(cx: &mut Context, shape: &[i64], element: Type) -> Result<Type> {
    let space = MemorySpaceAttr::new(MemorySpace::Vmem).into_attr(cx)?;
    Type::memref(cx, shape, element, Some(space))
}

fn on_sparse_core<const N: usize>(
    b: &mut Builder,
    name: &str,
    inputs: [&str; N],
    body: impl FnOnce(&mut Builder, [Value; N]) -> Result<()>,
) -> Result<()> {
    let signature = FunctionType::new(&types(b, inputs)?, &[]);
    let core = NamedAttr::new(b, "tpu.core_type", CoreType::VectorSubcore)?;
    func::func(name, &signature)
        .discardable_attrs(Dictionary::new(b, &[core])?)
        .body(|b, arguments| body(b, array(arguments)).map(|()| vec![]))
        .build(b)
        .map(drop)
}

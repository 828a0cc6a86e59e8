//! From a module to a `backend_config`.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::needs::Needs;
use super::object::Object;
use super::{CallOptions, OperandMemory, SparseCoreTiling, serialize};
use crate::builtin::ModuleOp;
use crate::bytecode::{self, WriteOptions};
use crate::{Context, Result, bail, ensure};

/// The `backend_config` of a `tpu_custom_call` that runs the kernel in `module`.
///
/// Whether the kernel talks to other devices, and which cores it runs on, is read from the module,
/// which is left as it is.
///
/// # Errors
///
/// If the module is not valid, if the version cannot express one of its ops, or if the options do
/// not suit it.
pub fn to_backend_config(
    cx: &mut Context,
    module: ModuleOp,
    options: &CallOptions,
) -> Result<String> {
    let serialized = serialize(cx, module, options.version)?;
    let body = bytecode::write(cx, serialized, WriteOptions::new().version(0));
    serialized.erase(cx)?;
    let needs = Needs::of(cx, module)?;
    check_options(cx, &needs, options)?;

    let vmem_limit = options.vmem_limit_bytes.map(|size| {
        let vmem = Object::default().with("memory_space", color(OperandMemory::Vmem));
        vmem.with("offset", 0).with("size", size)
    });
    let mut config = Object::default()
        .with("custom_call_config", call_config(&body?, &needs, options))
        .list("scoped_memory_configs", vmem_limit);
    if needs.sparse_core {
        config = describe_sparse_core(config, &needs, options);
    }
    Ok(config.to_string())
}

fn check_options(cx: &Context, needs: &Needs, options: &CallOptions) -> Result<()> {
    match (needs.barrier, options.collective_id) {
        (Some(op), None) => return Err(op.error(cx, "the call needs a `collective_id` for this")),
        (None, Some(_)) => bail!("a `collective_id` is only for a kernel with a `tpu.sem_barrier`"),
        _ => {}
    }
    ensure!(
        needs.sparse_core || options.tiling == SparseCoreTiling::Compact,
        "only a SparseCore kernel can choose its `tiling`"
    );
    Ok(())
}

fn call_config(body: &[u8], needs: &Needs, options: &CallOptions) -> Object {
    let cost = options.cost_estimate.map(|cost| {
        Object::default()
            .with("flops", cost.flops)
            .with("transcendentals", cost.transcendentals)
            .with("bytes_accessed", cost.bytes_accessed)
            .with("remote_bytes_transferred", cost.remote_bytes_transferred)
    });
    let inputs = colors(&options.input_memories)
        .map(|(index, color)| Object::default().with("operand_index", index).with("color", color));
    let outputs = colors(&options.output_memories).map(|(index, color)| {
        let place_in_tuple = (options.output_memories.len() > 1).then_some(index);
        Object::default().with("color", color).list("shape_index", place_in_tuple)
    });
    Object::default()
        .string("body", &BASE64_STANDARD.encode(body))
        .with("serialization_format", 1)
        .flag("has_communication", needs.other_devices)
        .flag("needs_layout_passes", !options.skip_layout_passes || !needs.sparse_core)
        .optional("collective_id", options.collective_id)
        .optional("cost_estimate", cost)
        .optional("internal_scratch_in_bytes", options.internal_scratch_in_bytes)
        .list("allow_input_fusion", &options.allow_input_fusion)
        .list("input_memory_space_colors", inputs)
        .list("output_memory_space_colors", outputs)
        .flag("disable_bounds_checks", options.disable_bounds_checks)
        .flag("disable_semaphore_checks", options.disable_semaphore_checks)
        .flag("skip_device_barrier", options.skip_device_barrier)
}

/// XLA's number for a memory.
fn color(memory: OperandMemory) -> u8 {
    match memory {
        OperandMemory::Hbm => 0,
        OperandMemory::Vmem => 1,
    }
}

/// The positions that name a memory, each with its color.
fn colors(memories: &[Option<OperandMemory>]) -> impl Iterator<Item = (usize, u8)> {
    memories.iter().enumerate().filter_map(|(index, memory)| Some((index, color((*memory)?))))
}

fn describe_sparse_core(config: Object, needs: &Needs, options: &CallOptions) -> Object {
    /// The version that JAX writes for a libtpu that may not know `core_ids`.
    const BEFORE_CORE_IDS: i64 = 15;
    const FIRST_CORE: [&str; 1] = [r#""0""#];

    let tiling = match options.tiling {
        SparseCoreTiling::Compact => "TILING_COMPACT",
        SparseCoreTiling::SparseCore => "TILING_SPARSE_CORE",
    };
    let mut config = config.string("device_type", "DEVICE_TYPE_SPARSECORE");
    let mut sparse_core = Object::default().string("tiling", tiling);
    match (needs.cores, options.version.number()) {
        (Some(1), ..=BEFORE_CORE_IDS) => {
            let cores = Object::default().list("cores", FIRST_CORE);
            config = config.with("megachip_parallelism_config", cores);
        }
        (Some(1), _) => sparse_core = sparse_core.list("core_ids", FIRST_CORE),
        _ => {}
    }
    config.with("sparse_core_config", sparse_core)
}

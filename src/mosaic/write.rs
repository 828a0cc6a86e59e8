//! From a module to a `backend_config`.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::needs::Needs;
use super::{CallOptions, OperandMemory, SparseCoreTiling, serialize};
use crate::builtin::ModuleOp;
use crate::bytecode::{self, WriteOptions};
use crate::{Context, Result, bail, ensure};

/// The `backend_config` of a `tpu_custom_call` that runs the kernel in `module`.
///
/// Whether the kernel talks to other devices, and which cores it runs on, is read from the module.
pub fn to_backend_config(
    cx: &mut Context,
    module: ModuleOp,
    options: &CallOptions,
) -> Result<String> {
    let serialized = serialize(cx, module, options.version)?;
    let body = bytecode::write(cx, serialized, WriteOptions::new().version(0))?;
    serialized.erase(cx)?;
    let needs = Needs::of(cx, module)?;
    check_options(cx, &needs, options)?;

    let mut config = json!({ "custom_call_config": call_config(&body, &needs, options) });
    if let Some(size) = options.vmem_limit_bytes {
        let space = OperandMemory::Vmem as u8;
        config["scoped_memory_configs"] =
            json!([{ "memory_space": space, "offset": 0, "size": size }]);
    }
    if needs.sparse_core {
        describe_sparse_core(&mut config, &needs, options);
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

fn call_config(body: &[u8], needs: &Needs, options: &CallOptions) -> Value {
    let cost = options.cost_estimate.map(|cost| {
        json!({
            "flops": cost.flops,
            "transcendentals": cost.transcendentals,
            "bytes_accessed": cost.bytes_accessed,
            "remote_bytes_transferred": cost.remote_bytes_transferred,
        })
    });
    let inputs = colors(&options.input_memories)
        .map(|(index, color)| json!({ "operand_index": index, "color": color }));
    let outputs = colors(&options.output_memories).map(|(index, color)| {
        match options.output_memories.len() {
            1 => json!({ "color": color }),
            _ => json!({ "color": color, "shape_index": [index] }),
        }
    });
    let fields = [
        ("body", BASE64_STANDARD.encode(body).into()),
        ("serialization_format", 1.into()),
        ("has_communication", needs.other_devices.into()),
        ("needs_layout_passes", (options.needs_layout_passes || !needs.sparse_core).into()),
        ("collective_id", options.collective_id.into()),
        ("cost_estimate", cost.into()),
        ("internal_scratch_in_bytes", options.internal_scratch_in_bytes.into()),
        ("allow_input_fusion", options.allow_input_fusion.as_slice().into()),
        ("input_memory_space_colors", inputs.collect()),
        ("output_memory_space_colors", outputs.collect()),
        ("disable_bounds_checks", options.disable_bounds_checks.into()),
        ("disable_semaphore_checks", options.disable_semaphore_checks.into()),
        ("skip_device_barrier", options.skip_device_barrier.into()),
    ];
    // An older libtpu may not know a field, so none is written without need.
    let is_set = |value: &Value| match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(elements) => !elements.is_empty(),
        _ => true,
    };
    fields.into_iter().filter(|(_, value)| is_set(value)).collect()
}

/// The positions that name a memory, each with XLA's number for it.
fn colors(memories: &[Option<OperandMemory>]) -> impl Iterator<Item = (usize, u8)> {
    memories.iter().enumerate().filter_map(|(index, memory)| Some((index, (*memory)? as u8)))
}

fn describe_sparse_core(config: &mut Value, needs: &Needs, options: &CallOptions) {
    /// The version that JAX writes for a libtpu that may not know `core_ids`.
    const BEFORE_CORE_IDS: i64 = 15;

    config["device_type"] = json!("DEVICE_TYPE_SPARSECORE");
    config["sparse_core_config"]["tiling"] = json!(match options.tiling {
        SparseCoreTiling::Compact => "TILING_COMPACT",
        SparseCoreTiling::SparseCore => "TILING_SPARSE_CORE",
    });
    match (needs.cores, options.version.number()) {
        (Some(1), ..=BEFORE_CORE_IDS) => {
            config["megachip_parallelism_config"]["cores"] = json!(["0"])
        }
        (Some(1), _) => config["sparse_core_config"]["core_ids"] = json!(["0"]),
        _ => {}
    }
}

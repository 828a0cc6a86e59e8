//! To a `backend_config` and back.

use smalti::Equivalence;
use smalti::mosaic::*;
use smalti::prelude::*;

use crate::{kernel, parse, version};

const BARRIER: &str = "%0 = tpu.sem_barrier : !sem";

/// The config, less its body.
fn config(text: &str, options: &CallOptions) -> Result<String> {
    let cx = &mut smalti::context();
    let module = parse(cx, text);
    let config = to_backend_config(cx, module, options)?;
    from_backend_config(cx, &config).unwrap();
    let (before, body) = config.split_once(r#""body":"#).unwrap();
    Ok([before, body.split_once(',').unwrap().1].concat())
}

fn compact(json: &str) -> String {
    json.split_whitespace().collect()
}

#[test]
fn a_kernel_comes_back_with_its_locations() {
    let cx = &mut smalti::context();
    let module = parse(cx, &kernel("tc", "%0 = tpu.iota <dimensions = [1]> : !i"));
    let options = CallOptions::new().version(version(5));
    let config = to_backend_config(cx, module, &options).unwrap();
    assert!(find_kernels(&config).unwrap()[0].body().starts_with(b"ML\xEFR\x01"));
    let read = from_backend_config(cx, &config).unwrap();
    module.set_attr(cx, "stable_mosaic.version", 5i64).unwrap();
    assert!(read.is_equivalent(cx, *module, Equivalence::new()));
}

#[test]
fn only_an_op_that_reaches_another_device_is_communication() {
    let call = |op| config(&kernel("tc", op), &CallOptions::new()).unwrap();
    assert_eq!(
        call("tpu.sem_signal %sem, %n core_id %n : !sem"),
        r#"{"custom_call_config":{"serialization_format":1,"needs_layout_passes":true}}"#
    );
    for op in [
        "tpu.sem_signal %sem, %n device_id %n : !sem",
        "tpu.enqueue_dma source(%hbm : !hbm) target(%hbm : !hbm) source_semaphore(%dma : !dma) \
         target_semaphore(%dma : !dma) device_id(%n)",
    ] {
        assert!(call(op).contains(r#""has_communication":true"#));
    }
}

#[test]
fn a_collective_id_goes_with_a_barrier() {
    let with_id = CallOptions::new().collective_id(0);
    let error = config(&kernel("tc", BARRIER), &CallOptions::new()).unwrap_err();
    assert_eq!(error.position().unwrap().line(), 2);
    config(&kernel("tc", ""), &with_id).unwrap_err();
    let config = config(&kernel("tc", BARRIER), &with_id).unwrap();
    assert!(config.contains(r#""collective_id":0"#), "{config}");
}

#[test]
fn options_are_spelled_as_xla_reads_them() {
    let options = CallOptions::new()
        .cost_estimate(CostEstimate::new().flops(7))
        .vmem_limit_bytes(4096)
        .allow_input_fusion([false, true])
        .input_memories([None, Some(OperandMemory::Hbm)])
        .output_memories([None, Some(OperandMemory::Vmem)])
        .disable_bounds_checks(true);
    let expected = compact(
        r#"{
        "custom_call_config": {
            "serialization_format": 1,
            "needs_layout_passes": true,
            "cost_estimate": {"flops": 7, "transcendentals": 0, "bytes_accessed": 0, "remote_bytes_transferred": 0},
            "allow_input_fusion": [false, true],
            "input_memory_space_colors": [{"operand_index": 1, "color": 0}],
            "output_memory_space_colors": [{"color": 1, "shape_index": [1]}],
            "disable_bounds_checks": true
        },
        "scoped_memory_configs": [{"memory_space": 1, "offset": 0, "size": 4096}]
    }"#,
    );
    assert_eq!(config(&kernel("tc", ""), &options).unwrap(), expected);
}

#[test]
fn a_sparse_core_kernel_says_which_cores_it_takes() {
    let text = kernel("sc_vector_subcore", "").replace(
        "attributes {",
        "attributes {iteration_bounds = array<i64: 1>, \
         dimension_semantics = [#tpu.dimension_semantics<core_parallel>], ",
    );
    let expected = compact(
        r#"{
        "custom_call_config": {"serialization_format": 1, "needs_layout_passes": true},
        "device_type": "DEVICE_TYPE_SPARSECORE",
        "sparse_core_config": {"tiling": "TILING_COMPACT", "core_ids": ["0"]}
    }"#,
    );
    assert_eq!(config(&text, &CallOptions::new()).unwrap(), expected);
    let older = config(&text, &CallOptions::new().version(version(15)));
    assert!(older.unwrap().contains(r#""megachip_parallelism_config":{"cores":["0"]}"#));

    let mixed = text + "func.func @tc() attributes {tpu.core_type = #tpu.core_type<tc>} { return }";
    let error = config(&mixed, &CallOptions::new()).unwrap_err();
    assert!(error.message().contains("TensorCore or SparseCore"), "{error}");
}

#[test]
fn only_a_sparse_core_kernel_can_go_without_layout_passes() {
    for (core, wanted, expected) in [
        ("sc_vector_subcore", true, true),
        ("sc_vector_subcore", false, false),
        ("tc", false, true),
    ] {
        let options = CallOptions::new().needs_layout_passes(wanted);
        let config = config(&kernel(core, ""), &options).unwrap();
        assert_eq!(config.contains(r#""needs_layout_passes":true"#), expected, "{config}");
    }
}

#[test]
fn a_triton_kernel_is_no_tpu_kernel() {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, "tt.func @f() { tt.return }").unwrap();
    let error = smalti::mosaic::to_backend_config(cx, module, &CallOptions::new()).unwrap_err();
    assert!(error.message().ends_with("no TPU kernel"), "{error}");
}

//! The program for PJRT.

use smalti::mosaic::{self, CallOptions, OperandMemory, array_type, to_stablehlo};
use smalti::prelude::*;
use smalti::tpu::{self, *};

use crate::twins;

#[track_caller]
fn assert_holds(program: fn(&mut Context) -> Result<String>, parts: &[&str]) {
    let text = program(&mut smalti::context()).unwrap().replace("\\22", "'");
    for part in parts {
        assert!(text.contains(part), "`{part}` is missing in\n{text}");
    }
}

#[test]
fn the_call_has_row_major_layouts_and_holds_the_kernel() {
    assert_holds(
        twins::plain,
        &[
            "@main(%arg0: tensor<4x16x128xf32>) -> (tensor<4x16x128xf32>)",
            "operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]",
            "result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]",
            "has_side_effect = false, kernel_name = \"plain_copy\"",
        ],
    );
    let cx = &mut smalti::context();
    let [kernel] = &mosaic::find_kernels(&twins::plain(cx).unwrap()).unwrap()[..] else { panic!() };
    assert!(kernel.open(cx).unwrap().display(cx).to_string().contains("func.func @\"plain copy\""));
}

#[test]
fn declared_aliases_reach_the_call() {
    assert_holds(
        twins::aliases,
        &[
            "%arg1: tensor<16x128xbf16> {tf.aliasing_output = 1 : i32})",
            "output_tuple_indices = [1], operand_index = 1,",
            "has_side_effect = true",
        ],
    );
}

#[test]
fn the_sizes_of_a_dynamic_grid_come_first_and_move_the_inputs() {
    assert_holds(
        twins::dynamic_grid,
        &[
            "@main(%arg0: tensor<i32>, %arg1: tensor<8xi32>, %arg2: tensor<64x256xf32>)",
            "output_tuple_indices = [], operand_index = 2,",
            "'input_memory_space_colors':[{'operand_index':2,'color':0}]",
            "'output_memory_space_colors':[{'color':0}]",
        ],
    );
}

#[test]
fn unsigned_arrays_stay_unsigned() {
    assert_holds(twins::narrow, &["xi8>, %arg1: tensor<64x128xui8>", "-> (tensor<64x128xui32>)"]);
}

#[test]
fn an_array_holds_numbers() {
    let cx = &mut smalti::context();
    for (dtype, name) in [(U64, "ui64"), (I16, "i16"), (BF16, "bf16"), (F8E5M2, "f8E5M2")] {
        let ty = array_type(cx, [2], dtype).unwrap();
        assert_eq!(ty.display(cx).to_string(), format!("tensor<2x{name}>"));
    }
    assert!(array_type(cx, [2], BOOL).unwrap_err().message().ends_with("and not `bool`"));
    assert!(array_type(cx, [-2], F32).is_err());
}

#[test]
fn each_device_runs_the_kernel_on_its_own_part() {
    assert_holds(
        twins::collective,
        &[
            "mhlo.num_partitions = 4 : i32",
            "@main(%arg0: tensor<32x128xf32> {sdy.sharding",
            "manual_axes={\"devices\"} (%part0: tensor<8x128xf32>)",
        ],
    );
    let cx = &mut smalti::context();
    let (module, x) = (twins::shift(cx).unwrap(), array_type(cx, [8, 128], F32).unwrap());
    let error = to_stablehlo(cx, module, &[x], &[x], &CallOptions::new().collective_id(7));
    assert!(error.unwrap_err().message().contains("how many `devices`"));
}

/// The error for a kernel that takes a block of 4 × 128, a whole array, and another such block.
fn refusal(inputs: &[&str], outputs: &[&str], options: CallOptions) -> Diagnostic {
    let cx = &mut smalti::context();
    let module = tpu::kernel(cx, "k", [arbitrary(1)], |k, [_]| {
        _ = k.block([4, 128], F32, (0, 0));
        _ = k.array(Any, [16], I32);
        _ = k.block([4, 128], F32, (0, 0));
    });
    let [inputs, outputs] = [inputs, outputs].map(|types| {
        let parse = |text| smalti::parse_type(cx, &format!("tensor<{text}>")).unwrap();
        types.iter().map(parse).collect::<Vec<_>>()
    });
    to_stablehlo(cx, module.unwrap(), &inputs, &outputs, &options).unwrap_err()
}

const BLOCKED: &str = "4x256xf32";
const WHOLE: &str = "16xi32";

#[test]
fn an_array_that_does_not_suit_its_parameter_is_refused_there() {
    for (inputs, code, words) in [
        (["4x256xbf16", WHOLE], "k.block", "input 0 is `tensor<4x256xbf16>`, but the kernel takes"),
        (["1024xf32", WHOLE], "k.block", "its blocks have the shape [4, 128]"),
        (["8x256xf32", WHOLE], "k.block", "along axis 0 they must span it, or be a multiple of 8"),
        (["?x256xf32", WHOLE], "k.block", "a static shape"),
        ([BLOCKED, "17xi32"], "k.array", "takes it whole, with the shape [16]"),
        ([BLOCKED, "16xui16"], "k.array", "input 1 is `tensor<16xui16>`, but the kernel takes"),
        ([BLOCKED, "16xsi32"], "k.array", "but the kernel takes"),
        ([BLOCKED, "16xi1"], "k.array", "takes booleans as `i32`"),
    ] {
        let error = refusal(&inputs, &[BLOCKED], CallOptions::new());
        assert!(error.message().contains(words), "{error}");
        let line = error.position().unwrap().line() as usize;
        assert!(include_str!("stablehlo.rs").lines().nth(line - 1).unwrap().contains(code));
    }
}

#[test]
fn a_call_that_does_not_suit_the_kernel_is_refused() {
    let new = CallOptions::new;
    let [hbm, vmem] = [OperandMemory::Hbm, OperandMemory::Vmem].map(Some);
    for (options, words) in [
        (new().input_output_aliases([(2, 0)]), "the call has 2 inputs and 1 output"),
        (new().input_output_aliases([(1, 0)]), "`tensor<4x256xf32>` is not `tensor<16xi32>`"),
        (new().input_memories([hbm]), "2 inputs, but `input_memories` lists 1"),
        (
            new()
                .input_output_aliases([(0, 0)])
                .input_memories([hbm, None])
                .output_memories([vmem]),
            "cannot lie in another memory",
        ),
        (new().devices(0), "cannot run on 0 devices"),
    ] {
        let error = refusal(&[BLOCKED, WHOLE], &[BLOCKED], options);
        assert!(error.message().contains(words), "{error}");
    }
    assert_eq!(
        refusal(&[BLOCKED], &[BLOCKED], new()).message(),
        "the kernel takes 3 arrays, but the call has 1 input and 1 output"
    );
    assert!(refusal(&[BLOCKED, WHOLE, BLOCKED], &[], new()).message().contains("no outputs"));
}

#[test]
fn the_call_follows_the_outputs_that_the_kernel_declares() {
    let cx = &mut smalti::context();
    let module = tpu::kernel(cx, "k", [], |k, []| {
        let [x, _, first, second] = [(); 4].map(|()| k.array(Any, [16], I32));
        _ = (first.output_aliasing(x), second.output());
    });
    let (module, x) = (module.unwrap(), array_type(cx, [16], I32).unwrap());
    let error = to_stablehlo(cx, module, &[x; 3], &[x], &CallOptions::new()).unwrap_err();
    assert_eq!(error.message(), "the kernel has 2 outputs, but the call has 1");

    let mut with_alias = |pair| {
        to_stablehlo(cx, module, &[x; 2], &[x; 2], &CallOptions::new().input_output_aliases([pair]))
    };
    assert!(with_alias((1, 0)).unwrap_err().message().ends_with("it aliases another"));
    assert!(with_alias((0, 1)).unwrap_err().message().ends_with("another output does"));
    for (pair, count) in [((0, 0), 1), ((1, 1), 2)] {
        assert_eq!(
            with_alias(pair).unwrap().matches("#stablehlo.output_operand_alias").count(),
            count
        );
    }
}

#[test]
fn damaged_attributes_are_errors() {
    for attributes in [
        "scratch_operands = 9 : i64",
        "scalar_prefetch = -1 : i64",
        "scalar_prefetch = 1 : i64",
        "iteration_bounds = array<i64: 1, 2>",
        "window_params = \"none\"",
        "smalti.aliases = array<i64: 5, 5>",
    ] {
        let cx = &mut smalti::context();
        let text =
            format!("func.func @k(%out: memref<8xi32>) attributes {{{attributes}}} {{ return }}");
        let (module, x) = (crate::parse(cx, &text), array_type(cx, [8], I32).unwrap());
        let error = to_stablehlo(cx, module, &[], &[x], &CallOptions::new()).unwrap_err();
        assert_eq!(error.position().unwrap().file(), "k.mlir", "{attributes}");
    }
}

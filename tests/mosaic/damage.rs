//! Malformed payloads get an error with a place.

use smalti::mosaic::{
    CallOptions, deserialize, find_kernels, from_backend_config, to_backend_config,
};

use crate::parse;

fn refusal(attributes: &str, op: &str) -> smalti::Diagnostic {
    let cx = &mut smalti::context();
    let module = parse(
        cx,
        &format!(
            "module attributes {{{attributes}}} {{ \
             %v = \"stable_mosaic.arith.constant\"() {{value = dense<1.0> : vector<8xf32>}} : () -> vector<8xf32>\n{op} }}"
        ),
    );
    deserialize(cx, module).unwrap_err()
}

#[test]
fn the_version_must_be_known() {
    let message = |attributes| refusal(attributes, "").message().to_owned();
    assert!(message("").ends_with("needs the integer `stable_mosaic.version`"));
    assert!(
        message("stable_mosaic.version = 24")
            .ends_with("24 is not known: the versions are 0 to 23")
    );
}

#[test]
fn a_malformed_op_is_blamed_at_every_version() {
    let names = [
        "tpu.enqueue_dma",
        "tpu.wait_dma",
        "tpu.wait_dma2",
        "tpu.sem_signal",
        "tpu.iota",
        "tpu.dynamic_gather",
        "tpu.reinterpret_cast",
        "tpu.scan",
        "tpu.reduce",
        "tpu.reduce_index",
        "tpu.repeat",
        "tpu.load",
        "tpu.store",
        "tpu.no_such_op",
        "vector.multi_reduction",
    ];
    let forms = [
        "() : () -> ()",
        "(%v) {operandSegmentSizes = array<i32: 9, -8, 0, 0, 0, 0>} : (vector<8xf32>) -> none",
        "(%v) {axis = -1, dimension = 0, times = 9999999999, kind, reduction_dims = [unit]} : (vector<8xf32>) -> none",
    ];
    for number in 0..=23 {
        for (name, form) in names.iter().flat_map(|name| forms.map(|form| (name, form))) {
            let op = format!("\"stable_mosaic.{name}\"{form}");
            let error = refusal(&format!("stable_mosaic.version = {number}"), &op);
            assert_eq!(error.position().map(|at| at.line()), Some(2), "{op}: {error}");
        }
    }
}

#[test]
fn a_plain_op_has_no_place_among_serialized_ones() {
    let error = refusal("stable_mosaic.version = 20", "%0 = arith.constant 1 : i32");
    assert_eq!(
        error.message(),
        "arith.constant: the name of a serialized op starts with `stable_mosaic.`"
    );
}

#[test]
fn a_damaged_config_says_which_layer_is_wrong() {
    for (config, expected) in [
        (r#"{"custom_call_config": "#, "not valid JSON"),
        ("{} {}", "not valid JSON"),
        (&"[".repeat(100_000), "the limit is 128 levels"),
        (&r#"{"a":"#.repeat(100_000), "the limit is 128 levels"),
        ("{\0}\0", "UTF-16"),
        ("\u{FEFF}{}\r\n", "no `custom_call_config`"),
        ("[]", "no `custom_call_config`"),
        (r#"{"custom_call_config": {"body": 1}}"#, "must be a string"),
        (r#"{"custom_call_config": {"body": "!"}}"#, "not valid base64"),
    ] {
        let error = from_backend_config(&mut smalti::context(), config).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn a_dump_that_is_cut_short_is_blamed_at_the_call() {
    for (dump, line) in [(include_str!("model.stablehlo"), 3), (include_str!("model.hlo"), 5)] {
        let error = find_kernels(&dump[..dump.find("body").unwrap() + 40]).unwrap_err();
        assert_eq!(error.position().unwrap().line(), line, "{error}");
    }
}

#[test]
fn damage_at_any_byte_of_a_dump_is_survived() {
    for dump in [include_str!("model.stablehlo"), include_str!("model.hlo")] {
        let mut refusals = 0;
        let first_call = dump.find("tpu_custom_call").unwrap();
        for (at, &byte) in (first_call..dump.len() / 2).zip(b"\"\\{[-\n\xFFA/u0".iter().cycle()) {
            let mut damaged = dump.as_bytes().to_vec();
            damaged[at] = byte;
            for text in [&damaged[..], &damaged[..=at]] {
                let opened = find_kernels(text).and_then(|kernels| {
                    kernels.first().map(|kernel| kernel.open(&mut smalti::context())).transpose()
                });
                refusals += usize::from(opened.is_err());
            }
        }
        assert!(refusals > 1000, "{refusals}");
    }
}

#[test]
fn an_erased_module_has_no_config() {
    let cx = &mut smalti::context();
    let module = parse(cx, "");
    module.erase(cx).unwrap();
    let error = to_backend_config(cx, module, &CallOptions::new()).unwrap_err();
    assert!(error.message().contains("erased"), "{error}");
}

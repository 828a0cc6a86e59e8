//! Bytecode that MLIR wrote, and bytecode that is damaged in known ways.

use smalti::bytecode::{WriteOptions, read, write};
use smalti::dialects::arith::MulIOp;
use smalti::prelude::*;

const SAMPLE: &str = include_str!("data/sample.mlir");
const FROM_MLIR: [&[u8]; 3] = [
    include_bytes!("data/sample.v0.mlirbc"),
    include_bytes!("data/sample.v5.mlirbc"),
    include_bytes!("data/sample.v6.mlirbc"),
];

fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

fn printed(source: &[u8]) -> String {
    let cx = &mut context();
    smalti::read_module(cx, source).unwrap().display(cx).to_string()
}

fn written(text: &str, version: u64) -> Result<Vec<u8>> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text)?;
    write(cx, module, WriteOptions::new().version(version))
}

fn refusal(bytes: &[u8]) -> String {
    read(&mut context(), bytes).unwrap_err().message().to_owned()
}

#[test]
fn what_mlir_wrote_reads_as_its_text() {
    for bytes in FROM_MLIR {
        assert_eq!(printed(bytes), printed(SAMPLE.as_bytes()));
    }
}

#[test]
fn the_sample_survives_each_version() {
    for version in 0..=6 {
        assert_eq!(printed(&written(SAMPLE, version).unwrap()), printed(SAMPLE.as_bytes()));
    }
}

#[test]
fn a_resource_is_aligned_in_the_file() {
    let bytes = written(SAMPLE, 6).unwrap();
    let start = bytes.windows(4).position(|window| window == b"\xDE\xAD\xBE\xEF").unwrap();
    assert_eq!(start % 64, 0);
}

#[test]
fn a_property_that_mlir_lacks_is_kept() {
    let text = "tt.func @f(%x: tensor<4xf32>) {
        %0 = tt.reshape %x allow_reorder : tensor<4xf32> -> tensor<2x2xf32>
        tt.return
    }";
    assert!(printed(&written(text, 6).unwrap()).contains("allow_reorder"));
}

#[test]
fn an_op_outside_the_module_may_still_use_its_values() -> Result<()> {
    let function = |product: &str| {
        format!(
            "func.func @f(%a: i32) -> i32 {{
              %sum = arith.addi %a, %a : i32
              {product}
              %difference = arith.subi %sum, %a : i32
              %last = arith.xori %difference, %sum : i32
              return %last : i32
            }}"
        )
    };
    let cx = &mut context();
    let module = smalti::parse_module(cx, &function("%product = arith.muli %sum, %a : i32"))?;
    module.walk(cx, WalkOrder::Pre).find(|op| op.is::<MulIOp>(cx)).unwrap().detach(cx);
    for version in 0..=6 {
        let bytes = write(cx, module, WriteOptions::new().version(version))?;
        assert_eq!(printed(&bytes), printed(function("").as_bytes()));
    }
    Ok(())
}

#[test]
fn the_properties_of_an_unregistered_op_are_kept_or_refused() {
    for properties in ["<{depth = 2}>", "<{}>", "<7>"] {
        let text = format!("\n\"t.queue\"() {properties} : () -> ()");
        for version in 0..5 {
            let error = written(&text, version).unwrap_err();
            assert!(error.message().contains("no place for an unregistered op's properties"));
            assert_eq!(error.position().map(|position| position.line()), Some(2));
        }
        for version in 5..=6 {
            assert_eq!(printed(&written(&text, version).unwrap()), printed(text.as_bytes()));
        }
    }
}

/// `mlir-opt` 22 wrote the two files from the text. Its `memref.load` lacks `invariant`.
#[test]
fn another_releases_properties_are_read_by_name_or_named_as_the_cause() {
    let text = include_bytes!("data/load.mlir");
    assert_eq!(printed(include_bytes!("data/load.mlir22.v4.mlirbc")), printed(text));
    let message = refusal(include_bytes!("data/load.mlir22.v6.mlirbc"));
    assert!(message.contains("`memref.load` has other properties in `MLIR22."), "{message}");
}

#[test]
fn a_newer_version_is_named_with_those_known() {
    let mut bytes = FROM_MLIR[2].to_vec();
    bytes[4] = 9 << 1 | 1;
    assert_eq!(refusal(&bytes), "the bytecode has version 9, but only 0 to 6 are known");
    let error = written(SAMPLE, 7).unwrap_err();
    assert_eq!(error.message(), "there is no bytecode version 7: they go from 0 to 6");
}

#[test]
fn a_length_is_held_against_the_file_before_anything_is_allocated() {
    let huge = [b"ML\xEFR\x01x\0\x00\x00".as_slice(), &u64::MAX.to_le_bytes()].concat();
    assert_eq!(
        refusal(&huge),
        "at byte 17 of the bytecode: the data is cut short: it needs 18446744073709551615 more bytes, but has 0"
    );
}

/// A file of version 0 with one `t.a`, whose location is attribute 0 of `attributes`.
fn file_with(attributes: &[Vec<u8>]) -> Vec<u8> {
    let number = |value: usize| ((value as u32) << 4 | 8).to_le_bytes();
    let section = |id: u8, content: &[u8]| [&[id][..], &number(content.len()), content].concat();
    let sizes = attributes.iter().flat_map(|entry| number(entry.len() << 1 | 1));
    let count = number(attributes.len());
    let header = [&count[..], b"\x01\x01", &count].concat();
    [
        b"ML\xEFR\x01x\0".to_vec(),
        section(0, b"\x07\x05\x05\x11builtin\0t\0a\0"),
        section(1, b"\x05\x01\x03\x03\x03\x05"),
        section(2, &attributes.concat()),
        section(3, &header.into_iter().chain(sizes).collect::<Vec<_>>()),
        section(4, b"\x05\x01\x00\x01"),
    ]
    .concat()
}

/// `length` call sites, each the callee of the one before, and then `unknown`.
fn chain(length: u32) -> Vec<Vec<u8>> {
    let index = |index: u32| (index << 4 | 8).to_le_bytes();
    let site = |next| [&[10 << 1 | 1][..], &index(next), &index(length)].concat();
    (1..=length).map(site).chain([vec![15 << 1 | 1]]).collect()
}

#[test]
fn a_long_chain_of_entries_meets_the_limit_and_not_the_end_of_the_stack() {
    assert!(printed(&file_with(&chain(1000))).contains("\"t.a\"()"));
    assert!(refusal(&file_with(&chain(100_000))).contains("nested too deep: the limit is"));
}

#[test]
fn an_entry_that_holds_itself_is_refused() {
    let message = refusal(&file_with(&[vec![10 << 1 | 1, 1, 1]]));
    assert!(message.ends_with("an attribute or a type holds itself"), "{message}");
}

#[test]
fn a_wrong_index_is_refused() {
    let message = refusal(&file_with(&[vec![10 << 1 | 1, 5 << 1 | 1, 1]]));
    assert_eq!(
        message,
        "at byte 46 of the bytecode: there is no attribute #5, since there are only 1"
    );
}

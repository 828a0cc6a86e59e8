//! A dialect whose ops gain properties, in three releases that read one another's bytecode.

use smalti::bytecode::{LATEST_VERSION, WriteOptions, read, write};
use smalti::dialect::Dialect;
use smalti::prelude::*;

/// Each new name sorts before or between the old ones, where it would move their positions.
macro_rules! release {
    ($name:ident, fetch { $($fetch:tt)* } fence { $($fence:tt)* }) => {
        /// One release of the dialect.
        pub mod $name {
            use smalti::dialect::*;

            ops! {
                /// An op that always had properties.
                op FetchOp = "toy.fetch" { attributes { bank: i64, width?: i64, $($fetch)* } }

                /// An op that had none.
                op FenceOp = "toy.fence" { attributes { $($fence)* } }
            }

            pub(super) static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]);
        }
    };
}

release!(first, fetch {} fence {});
release!(second, fetch { #[since(1)] stride: i64 = 1 } fence { #[since(1)] scope?: i64 });
release!(
    third,
    fetch { #[since(1)] stride: i64 = 1, #[since(2)] align?: i64 }
    fence { #[since(1)] scope?: i64 }
);

/// A module with both ops, and these properties on them.
fn module(fetch: &str, fence: &str) -> String {
    let fence = if fence.is_empty() { String::new() } else { format!("<{{{fence}}}>") };
    format!("\"toy.fetch\"() <{{{fetch}}}> : () -> ()\n\"toy.fence\"() {fence} : () -> ()")
}

/// The bytecode of `text` in each version of the format.
fn written(release: &'static Dialect, text: &str) -> Vec<Vec<u8>> {
    let cx = &mut Context::with_dialects(&[release]);
    let module = smalti::parse_module(cx, text).unwrap();
    let write = |version| write(cx, module, WriteOptions::new().version(version)).unwrap();
    (0..=LATEST_VERSION).map(write).collect()
}

#[track_caller]
fn assert_reads_as(release: &'static Dialect, files: &[Vec<u8>], text: &str) {
    let cx = &mut Context::with_dialects(&[release]);
    let expected = smalti::parse_module(cx, text).unwrap().display(cx).to_string();
    for bytes in files {
        assert_eq!(read(cx, bytes).unwrap().display(cx).to_string(), expected);
    }
}

#[test]
fn an_older_file_opens_with_the_defaults() {
    let files = written(&first::TOY, &module("bank = 3, width = 8", ""));
    assert_reads_as(&third::TOY, &files, &module("bank = 3, stride = 1, width = 8", ""));

    let text = module("bank = 3, stride = 2, width = 8", "scope = 5");
    assert_reads_as(&third::TOY, &written(&second::TOY, &text), &text);
}

#[test]
fn later_properties_read_back() {
    let text = module("align = 16, bank = 3, stride = 2, width = 8", "scope = 5");
    assert_reads_as(&third::TOY, &written(&third::TOY, &text), &text);
}

#[test]
fn a_file_is_that_of_the_oldest_release_that_can_hold_it() {
    let text = module("bank = 3, width = 8", "");
    assert_eq!(written(&third::TOY, &text), written(&first::TOY, &text));
    let text = module("bank = 3, stride = 2", "scope = 5");
    assert_eq!(written(&third::TOY, &text), written(&second::TOY, &text));
}

#[test]
fn an_older_release_refuses_a_property_that_it_lacks() {
    for bytes in written(&third::TOY, &module("align = 16, bank = 3", "")) {
        let error = read(&mut Context::with_dialects(&[&second::TOY]), &bytes).unwrap_err();
        assert_eq!(
            error.message(),
            "the bytecode uses a property from version 2 of `toy.fetch`, but its declaration here has version 1"
        );
    }
}

/// MLIR pays no heed to the producer. A file under another's name stands in for that.
#[test]
fn a_reader_without_versions_finds_every_property_in_its_place() {
    let mut files = written(&third::TOY, &module("align = 16, bank = 3, width = 8", ""));
    for bytes in &mut files {
        bytes[5..11].copy_from_slice(b"nobody");
    }
    let text = module("bank = 3, width = 8", "").replacen("> :", "> {align = 16} :", 1);
    assert_reads_as(&first::TOY, &files, &text);
}

/// A release that changed a layout.
pub mod careless {
    use smalti::dialect::*;

    ops! {
        /// It gained `align` without `since`.
        op FetchOp = "toy.fetch" { attributes { align?: i64, bank: i64, width?: i64 } }
    }

    pub(super) static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]);
}

#[test]
fn without_since_an_older_file_is_refused_for_its_layout() {
    let files = written(&first::TOY, "\"toy.fetch\"() <{bank = 3, width = 8}> : () -> ()");
    let error = read(&mut Context::with_dialects(&[&careless::TOY]), &files[6]).unwrap_err();
    assert!(error.message().contains("`toy.fetch` has other properties in `smalti"), "{error}");
}

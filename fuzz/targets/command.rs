//! What the command reads beside IR never makes it panic: dumps of models, and expected errors.

#![no_main]

use std::io::sink;

use libfuzzer_sys::fuzz_target;
use smalti::opt::Tool;

fuzz_target!(|input: &[u8]| {
    let tool = Tool::new("smalti-opt", "", smalti::context);
    for flags in [&["--extract-kernels"][..], &["--split-input-file", "--verify-diagnostics"], &[]]
    {
        _ = tool.run(flags, &mut { input }, &mut sink(), &mut sink());
    }
});

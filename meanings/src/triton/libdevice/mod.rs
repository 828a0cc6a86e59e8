//! The functions of NVIDIA's libdevice and of AMD's device libraries.
//!
//! A symbol is a function's name with marks for the vendor and the types. The types are read from
//! the op, so one entry serves `__nv_sinf`, `__nv_sin`, `__nv_fast_sinf` and `__ocml_sin_f32`.

mod floats;
mod integers;
mod rounded;
mod special;

use smalti_dialects::triton::ExternElementwiseOp;

use crate::support::*;

/// Each table gives an op its meaning, or `None` if it lacks the name.
type Table = fn(&mut Preparer<'_>, Op, &str) -> Option<Result<()>>;

pub fn library_call(p: &mut Preparer<'_>, op: ExternElementwiseOp) -> Result<()> {
    let symbol = op.symbol(p).to_string();
    let count = result_of(p, op)?.count();
    for &operand in op.srcs(p) {
        ensure!(
            p.shaped(operand)?.count() == count,
            "its operands must have the shape of its result"
        );
    }
    let tables: [Table; 3] = [rounded::lookup, floats::lookup, integers::lookup];
    for name in names(&symbol) {
        if let Some(outcome) = tables.iter().find_map(|table| table(p, *op, name)) {
            return outcome
                .map_err(|error| error.with_note(format_args!("in the call of `{symbol}`")));
        }
    }
    Err(crate::foreign::missing("the function", &symbol))
}

/// What the function in a symbol may be called, the likeliest first.
fn names(symbol: &str) -> Vec<&str> {
    let vendors = ["__nv_", "__ocml_", "__ockl_", "__triton_hip_"];
    let Some(name) = vendors.iter().find_map(|vendor| symbol.strip_prefix(vendor)) else {
        return Vec::new();
    };
    let name = name.strip_prefix("fast_").unwrap_or(name);
    // The name itself comes first, since `erf` is not `er` for floats.
    let types = ["", "f", "d", "ll", "_f16", "_f32", "_f64", "_u32", "_u64"];
    types.iter().filter_map(|mark| name.strip_suffix(mark)).collect()
}

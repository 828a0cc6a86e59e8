//! Library functions of integers and of bits.

use crate::math::{integer_unary, leading_zeros};
use crate::support::*;
use crate::triton::elementwise::high_product;

pub fn lookup(p: &mut Preparer<'_>, op: Op, name: &str) -> Option<Result<()>> {
    Some(match name {
        "abs" | "llabs" | "iabs" => {
            integer_unary(p, op, |x, width| sign_extend(x, width).unsigned_abs())
        }
        "brev" => integer_unary(p, op, |x, width| x.reverse_bits() >> (64 - width)),
        "clz" => integer_unary(p, op, leading_zeros),
        "ffs" => {
            integer_unary(p, op, |x, _| if x == 0 { 0 } else { u64::from(x.trailing_zeros()) + 1 })
        }
        "popc" | "popcount" => integer_unary(p, op, |x, _| x.count_ones().into()),
        "mulhi" | "mul64hi" => high_product(p, op, true),
        "umulhi" | "umul64hi" => high_product(p, op, false),
        "mul24" => p.elementwise(op, |[a, b]| sign_extend(a, 24) * sign_extend(b, 24)),
        "umul24" => p.elementwise(op, |[a, b]: [u64; 2]| (a & 0xFF_FFFF) * (b & 0xFF_FFFF)),
        "hadd" => p.elementwise(op, |[a, b]: [i32; 2]| (i64::from(a) + i64::from(b)) >> 1),
        "rhadd" => p.elementwise(op, |[a, b]: [i32; 2]| (i64::from(a) + i64::from(b) + 1) >> 1),
        "uhadd" => p.elementwise(op, |[a, b]: [u32; 2]| (u64::from(a) + u64::from(b)) >> 1),
        "urhadd" => p.elementwise(op, |[a, b]: [u32; 2]| (u64::from(a) + u64::from(b) + 1) >> 1),
        "sad" => {
            p.elementwise(op, |[a, b, sum]: [i32; 3]| sum.wrapping_add_unsigned(a.abs_diff(b)))
        }
        "usad" => p.elementwise(op, |[a, b, sum]: [u32; 3]| sum.wrapping_add(a.abs_diff(b))),
        "byte_perm" => p.elementwise(op, permute_bytes),
        "double2hiint" => p.elementwise(op, |[x]: [u64; 1]| x >> 32),
        "double2loint" => p.elementwise(op, |[x]: [u32; 1]| x),
        "hiloint2double" => {
            p.elementwise(op, |[high, low]: [u32; 2]| u64::from(high) << 32 | u64::from(low))
        }
        "float_as_int" | "float_as_uint" | "int_as_float" | "uint_as_float" => identity(p, op),
        "double_as_longlong" | "longlong_as_double" => identity(p, op),
        _ => return None,
    })
}

/// Each nibble of `selector` picks one of the eight bytes of `low` and `high`.
fn permute_bytes([low, high, selector]: [u32; 3]) -> u32 {
    let bytes = (u64::from(high) << 32 | u64::from(low)).to_le_bytes();
    u32::from_le_bytes([0, 4, 8, 12].map(|shift| bytes[(selector >> shift & 7) as usize]))
}

//! Library functions that name their direction of rounding, such as `fadd_rd` and `float2int_rn`.

use super::floats::same_types;
use crate::numeric::convert::{self, Overflow};
use crate::numeric::exact::{self, Operation};
use crate::support::*;

pub fn lookup(p: &mut Preparer<'_>, op: Op, name: &str) -> Option<Result<()>> {
    let (name, direction) = name.rsplit_once('_')?;
    let (rounding, to_whole): (_, fn(f64) -> f64) = match direction {
        "rn" => (Rounding::NearestEven, libm::roundeven),
        "rz" => (Rounding::TowardZero, libm::trunc),
        "rd" => (Rounding::Down, libm::floor),
        "ru" => (Rounding::Up, libm::ceil),
        _ => return None,
    };
    if let Some((from, to)) = name.split_once('2') {
        return Some(match (from, to) {
            ("double", "float") => convert::float_to_float(p, op, rounding),
            ("float" | "double", "int" | "ll" | "uint" | "ull") => convert::float_to_integer(
                p,
                op,
                !to.starts_with('u'),
                to_whole,
                Overflow::Saturates,
            ),
            ("int" | "ll" | "uint" | "ull", "float" | "double") => {
                convert::integer_to_float(p, op, !from.starts_with('u'), rounding)
            }
            _ => return None,
        });
    }
    type Meaning = fn(&mut Preparer<'_>, Op, Operation, Rounding) -> Result<()>;
    let (meaning, operation): (Meaning, _) = match name {
        "fadd" | "dadd" => (exact::op::<2>, Operation::Add),
        "fsub" | "dsub" => (exact::op::<2>, Operation::Sub),
        "fmul" | "dmul" => (exact::op::<2>, Operation::Mul),
        "fdiv" | "ddiv" => (exact::op::<2>, Operation::Div),
        "frcp" | "drcp" => (exact::op::<1>, Operation::Reciprocal),
        "fsqrt" | "dsqrt" => (exact::op::<1>, Operation::Sqrt),
        "fmaf" | "fma" => (exact::op::<3>, Operation::Fma),
        _ => return None,
    };
    Some(same_types(p, op).and_then(|()| meaning(p, op, operation, rounding)))
}

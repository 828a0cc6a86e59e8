//! Edge values of each type, and what counts as the same result.

use smalti::FloatKind;
use smalti::run::{Array, ElementType};
use smalti::triton::*;

/// The pairs of 32 values, in rows that are short enough for not every sum to meet a NaN.
pub const SHAPE: [i64; 2] = [256, 4];
pub const COUNT: usize = 1024;

const FLOATS: [(DType, FloatKind); 6] = [
    (F8E4M3FN, FloatKind::F8E4M3FN),
    (F8E5M2, FloatKind::F8E5M2),
    (F16, FloatKind::F16),
    (BF16, FloatKind::BF16),
    (F32, FloatKind::F32),
    (F64, FloatKind::F64),
];

pub fn named(name: &str) -> DType {
    let mut all =
        [BOOL, I8, I16, I32, I64, U8, U16, U32, U64].into_iter().chain(FLOATS.map(|x| x.0));
    all.find(|dtype| dtype.to_string() == name).unwrap()
}

pub fn element(dtype: DType) -> ElementType {
    match FLOATS.iter().find(|float| float.0 == dtype) {
        Some(&(_, kind)) => ElementType::Float(kind),
        None => ElementType::Integer(dtype.width()),
    }
}

/// The elements of an array of any type.
pub struct Lanes {
    dtype: DType,
    array: Array,
}

impl Lanes {
    pub fn new(dtype: DType, bytes: Vec<u8>) -> Self {
        let count = bytes.len() / element(dtype).size();
        Self { dtype, array: Array::from_bytes(element(dtype), &[count], bytes).unwrap() }
    }

    /// The bits of each, which for a signed integer are extended by its sign.
    fn integers(&self) -> Vec<i128> {
        let value = |bytes: &[u8]| {
            let is_negative = self.dtype.is_signed() && bytes[bytes.len() - 1] >= 0x80;
            let mut wide = [if is_negative { 0xFF } else { 0 }; 16];
            wide[..bytes.len()].copy_from_slice(bytes);
            i128::from_le_bytes(wide)
        };
        self.array.bytes().chunks(self.array.element().size()).map(value).collect()
    }

    fn floats(&self) -> Vec<f64> {
        if self.dtype.is_float() {
            return self.array.to_f64s();
        }
        self.integers().into_iter().map(|integer| integer as f64).collect()
    }

    /// The positions at which `other`, once it is rounded to this type, has another value. The sign
    /// of a zero counts, but all NaNs are the same.
    pub fn differing(&self, other: &Self) -> Vec<usize> {
        if !self.dtype.is_float() && !other.dtype.is_float() {
            let (ours, theirs) = (self.integers(), other.integers());
            return (0..COUNT).filter(|&lane| ours[lane] != theirs[lane]).collect();
        }
        let (ours, mut theirs) = (self.floats(), other.floats());
        if self.dtype.is_float() {
            theirs = Array::from_f64s(self.array.element(), &[COUNT], &theirs).unwrap().to_f64s();
        }
        let is_same = |a: f64, b: f64| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan();
        (0..COUNT).filter(|&lane| !is_same(ours[lane], theirs[lane])).collect()
    }

    pub fn show(&self, lane: usize) -> String {
        if self.dtype.is_float() {
            format!("{:?}", self.floats()[lane])
        } else {
            self.integers()[lane].to_string()
        }
    }
}

/// The bits of 32 values.
fn edges(dtype: DType) -> Vec<i128> {
    let (width, top) = (i128::from(dtype.width()), 1i128 << (dtype.width() - 1));
    if !dtype.is_float() {
        // The last two are rounded wrongly by a conversion to `bf16` that goes through `f32`.
        let magnitudes = [1, 2, 3, 7, 100, 127, 257, 65520, width - 1, width, top - 1, top / 2 + 1];
        let magnitudes = magnitudes.into_iter().chain([top / 3, 0x101_0001, 0x101_0001 << 30]);
        return magnitudes.flat_map(|each| [each, -each]).chain([0, top]).collect();
    }
    let magnitudes = [0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 20.0, 127.5, 448.0, 65520.0, 3e9, f64::NAN];
    // The first of these is rounded wrongly by a conversion to `f16` that goes through `f32`.
    let more = [1.0 + 2f64.powi(-11) + 2f64.powi(-30), f64::INFINITY];
    let array =
        Array::from_f64s(element(dtype), &[14], &[&magnitudes[..], &more].concat()).unwrap();
    let mut bits = Lanes { dtype, array }.integers();
    // The smallest number, and the largest, which comes just before infinity.
    bits.extend([1, bits[13] - 1]);
    bits.into_iter().flat_map(|each| [each, each | top]).collect()
}

/// Every pair of edge values, in a scattered order. With `is_division`, 1 takes the place of each
/// divisor that would stop the run.
pub fn operands(dtype: DType, is_division: bool) -> [Array; 2] {
    let (edges, element) = (edges(dtype), element(dtype));
    let (top, all) = (1i128 << (dtype.width() - 1), (1i128 << dtype.width()) - 1);
    let mut bytes = [Vec::new(), Vec::new()];
    for lane in 0..COUNT {
        let pair = lane * 397 % COUNT;
        let (x, mut y) = (edges[pair / 32] & all, edges[pair % 32] & all);
        if is_division && dtype.is_integer() && (y == 0 || x == top && y == all) {
            y = 1;
        }
        bytes[0].extend(&x.to_le_bytes()[..element.size()]);
        bytes[1].extend(&y.to_le_bytes()[..element.size()]);
    }
    bytes.map(|bytes| Array::from_bytes(element, &SHAPE.map(|size| size as usize), bytes).unwrap())
}

//! Computing lane by lane.

use std::array;

use super::{Datum, Element, ElementType, Lanes, Word};

impl Datum {
    /// Computes each lane from the same lane of the operands, and keeps its low `width` bits. A
    /// lane is undefined if it is in any operand. `compute` sees such lanes too, so it must not
    /// panic on any bits.
    #[inline]
    pub fn map<T: Element, R: Element, const N: usize>(
        operands: [&Self; N],
        width: u32,
        compute: impl Fn([T; N]) -> R,
    ) -> Self {
        let ones = ElementType::Integer(width).ones();
        let on_bits = |bits: [u64; N]| compute(array::from_fn(|n| T::from_lane(bits[n]))).to_lane();
        let lanes = operands.map(Self::lanes);

        // The count comes from the operands and not from a type, so that a step which was prepared
        // for scalars can run on whole slices.
        let mut result = Self::from(match lanes.iter().find_map(|lanes| lanes.count()) {
            None => Lanes::Splat(on_bits(lanes.map(|lanes| lanes.get(0))) & ones),
            Some(count) if width <= 32 && lanes.iter().all(|lanes| lanes.is_narrow()) => {
                map_words::<u32, N>(lanes, count, |bits| (on_bits(bits) as u32) & ones as u32)
            }
            Some(count) => {
                let wide = map_words::<u64, N>(lanes, count, |bits| on_bits(bits) & ones);
                if width <= 32 { u32::store(wide.words(count).into_owned()) } else { wide }
            }
        });
        for operand in operands {
            result = result.undefined_like(operand);
        }
        result
    }

    /// Each lane from `if_true` or from `if_false`, as `condition` says. The lane that is not
    /// chosen may be undefined, and so may the condition where the two are equal.
    pub fn select(condition: &Self, if_true: &Self, if_false: &Self, width: u32) -> Self {
        if let Some(is_true) = condition.as_splat() {
            return if is_true { if_true.clone() } else { if_false.clone() };
        }
        let choose = |[condition, a, b]: [u64; 3]| if condition != 0 { a } else { b };
        let chosen = Self::map([condition, if_true, if_false], width, choose);
        if chosen.is_defined() {
            return chosen;
        }
        let bits = |datum: &Self| Self::from(datum.lanes().clone());
        let (of_true, of_false) = (if_true.origins(), if_false.origins());
        let mut origins = Self::map([&bits(condition), &of_true, &of_false], 32, choose);
        if !condition.is_defined() {
            let operands = [
                &origins,
                &condition.origins(),
                &bits(if_true),
                &bits(if_false),
                &of_true,
                &of_false,
            ];
            origins = Self::map(operands, 32, |[chosen, condition, a, b, of_a, of_b]: [u64; 6]| {
                let is_same_either_way = a == b && of_a == 0 && of_b == 0;
                if condition == 0 || is_same_either_way { chosen } else { condition }
            });
        }
        chosen.with_origins(&origins)
    }
}

/// The loop itself, in a form that the compiler vectorizes.
#[inline(never)]
fn map_words<W: Word, const N: usize>(
    operands: [&Lanes; N],
    count: usize,
    compute: impl Fn([u64; N]) -> W,
) -> Lanes {
    let words = operands.map(|lanes| lanes.words::<W>(count));
    let slices: [&[W]; N] = array::from_fn(|n| &words[n][..count]);
    let mut results = vec![W::zeroed(); count];
    for (lane, result) in results[..count].iter_mut().enumerate() {
        *result = compute(array::from_fn(|n| slices[n][lane].to_lane()));
    }
    W::store(results)
}

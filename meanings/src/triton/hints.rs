//! Checking the promises that `multiple_of`, `max_contiguous` and `max_constancy` make. A false one
//! makes the compiler emit wrong code without a word.

use smalti_dialects::triton::FuncOp;
use smalti_interpreter::row_major_strides;
use smalti_ir::{AttrKind, Context, Dictionary, Scalar, Type};

use crate::launch::parameters_of;
use crate::support::*;

/// The hints on one value. Each list has a number for each dimension, or is empty.
struct Hints {
    divisibility: Vec<usize>,
    contiguity: Vec<usize>,
    constancy: Vec<usize>,
    shape: Vec<usize>,
    width: u32,
    /// The distance between contiguous lanes: 1, or for pointers the size of an element.
    unit: u64,
}

pub fn check_op(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    let attributes = op.discardable_attrs(p);
    if let Some(result) = op.results(p).get(0)
        && let Some(hints) = Hints::new(p, attributes, result.ty(p))
    {
        let result = p.slot(result);
        p.step(move |m| hints.check(m.get(result), "its result"));
    }
    Ok(())
}

pub fn check_arguments(cx: &Context, function: Op, values: &[Datum]) -> Result<(), Fault> {
    let attributes =
        function.cast::<FuncOp>(cx).and_then(|function| function.arg_attrs(cx)).unwrap_or_default();
    for (position, (&parameter, attributes)) in
        parameters_of(cx, function).iter().zip(attributes).enumerate()
    {
        if let Some(hints) = Hints::new(cx, attributes, parameter.ty(cx)) {
            let outcome = hints.check(&values[position], &format!("argument {position}"));
            outcome.map_err(|fault| fault.located(cx, function, None))?;
        }
    }
    Ok(())
}

impl Hints {
    /// `None` if there are none to check.
    fn new(cx: &Context, attributes: Dictionary, ty: Type) -> Option<Self> {
        if attributes.is_empty() {
            return None;
        }
        let unit = super::pointee_size(cx, ty);
        let width =
            if unit.is_some() { 64 } else { ElementType::of(cx, ty.element_or_self(cx))?.width() };
        let mut shape = naturals(ty.shape_or_empty(cx)).ok()?;
        if shape.is_empty() {
            shape.push(1);
        }
        let read = |name| {
            let Some(attr) = attributes.get(cx, name) else { return Vec::new() };
            let at = |dimension| match attr.kind(cx) {
                AttrKind::DenseElements(elements) => elements.scalar(dimension),
                _ => attr.cast(cx),
            };
            let amount = |dimension| match at(dimension) {
                Some(Scalar::Integer(amount)) => amount.to_i64().unwrap_or(1).max(1) as usize,
                _ => 1,
            };
            (0..shape.len()).map(amount).collect()
        };
        let [divisibility, contiguity, constancy] =
            ["tt.divisibility", "tt.contiguity", "tt.constancy"].map(read);
        let says_anything = [&divisibility, &contiguity, &constancy]
            .into_iter()
            .flatten()
            .any(|&amount| amount > 1);
        let unit = unit.unwrap_or(1) as u64;
        says_anything.then_some(Self { divisibility, contiguity, constancy, shape, width, unit })
    }

    fn check(&self, value: &Datum, what: &str) -> Result<(), Fault> {
        let (count, strides) = (self.shape.iter().product(), row_major_strides(&self.shape));
        let lanes = value.to_vec::<u64>(count);
        let ones = ElementType::Integer(self.width).ones();
        let is_false = |lane, promise: String| {
            let (found, message) =
                (sign_extend(lanes[lane], self.width), format!("{what} is promised {promise}"));
            let found = if self.unit == 1 {
                format!(", but is {found}")
            } else {
                ", but is not".to_owned()
            };
            Err(Fault::new(FaultKind::Assert, message + &found).in_lane(lane))
        };

        for lane in (0..count).filter(|&lane| value.origin(lane).is_none()) {
            let mut continues_a_run = false;
            for (dimension, &stride) in strides.iter().enumerate() {
                let index = lane / stride as usize % self.shape[dimension];
                if index == 0 {
                    continue;
                }
                let before = lane - stride as usize;
                let is_unknown = value.origin(before).is_some();
                let follows =
                    is_unknown || lanes[lane] == lanes[before].wrapping_add(self.unit) & ones;
                continues_a_run |= follows;

                let within = |amounts: &[usize]| {
                    amounts.get(dimension).copied().filter(|&amount| !index.is_multiple_of(amount))
                };
                // Triton's own tutorials promise contiguity for offsets that fall back to zero past
                // the end, in lanes whose results they then mask.
                if !follows
                    && lanes[lane] != 0
                    && let Some(run) = within(&self.contiguity)
                {
                    return is_false(
                        lane,
                        format!("to count up in runs of {run} along dimension {dimension}"),
                    );
                }
                if !is_unknown
                    && lanes[lane] != lanes[before]
                    && let Some(run) = within(&self.constancy)
                {
                    return is_false(
                        lane,
                        format!("to be constant in runs of {run} along dimension {dimension}"),
                    );
                }
            }
            // Divisibility speaks of the first lane of each contiguous run.
            let divides =
                |&&divisor: &&usize| sign_extend(lanes[lane], self.width) % divisor as i64 == 0;
            if let Some(divisor) =
                self.divisibility.iter().find(|divisor| !continues_a_run && !divides(divisor))
            {
                return is_false(lane, format!("to be a multiple of {divisor}"));
            }
        }
        Ok(())
    }
}

//! Making the arguments of a function from its types.

use std::fmt;
use std::rc::Rc;

use super::Runner;
use crate::builtin::ModuleOp;
use crate::run::meaning::{Meanings, Shaped, sign_extend};
use crate::run::{Argument, Array, ElementType};
#[cfg(feature = "triton")]
use crate::testing::generate::MOST_LANES;
use crate::testing::generate::{Choices, Temper};
use crate::{Context, Number, Type};

/// The largest array that is made up for a parameter.
const MOST_ELEMENTS: usize = 1 << 16;

/// Turns any bits into a value of a type, if it is the type that it knows.
pub(in crate::testing) type Domain = Rc<dyn Fn(&Context, Type, u64) -> Option<u64>>;

/// How a value of some type is given to a function.
pub(in crate::testing) enum Passing {
    Number(ElementType),
    Array(Shaped),
}

impl Passing {
    pub fn of(cx: &Context, meanings: &Meanings, ty: Type) -> Option<Self> {
        #[cfg(feature = "triton")]
        if let Some(pointer) =
            ty.element_or_self(cx).cast::<crate::dialects::triton::PointerType>(cx)
        {
            // Addresses cannot be made up, so there is no tensor of them.
            let element =
                ElementType::of(cx, pointer.pointee).filter(|_| ty.shape(cx).is_none())?;
            return Some(Self::Array(Shaped::new(element, [super::PROGRAMS * MOST_LANES])));
        }
        let shaped = if ty.is_memref(cx) {
            let sizes = ty.shape(cx)?.iter().map(|&size| usize::try_from(size).unwrap_or(4));
            Shaped::new(ElementType::of(cx, ty.element_or_self(cx))?, sizes.collect::<Vec<_>>())
        } else {
            meanings.shaped(cx, ty).ok()?
        };
        let count =
            shaped.shape.iter().try_fold(1, |count: usize, &size| count.checked_mul(size))?;
        if count > MOST_ELEMENTS {
            return None;
        }
        if shaped.shape.is_empty() && !ty.is_memref(cx) {
            return Some(Self::Number(shaped.element));
        }
        Some(Self::Array(shaped))
    }
}

/// The arguments for one run.
#[derive(Clone)]
pub(in crate::testing) struct Inputs {
    pub arrays: Vec<Array>,
    /// Which of them hold one element that is passed as a number.
    is_number: Vec<bool>,
}

impl Inputs {
    /// Each argument depends only on its type, its position and `seed`. So a function that gains a
    /// parameter keeps the arguments that it had.
    pub fn new(
        cx: &Context,
        runner: &Runner,
        module: ModuleOp,
        temper: Temper,
        seed: u64,
    ) -> Option<Self> {
        let entry = runner.function(cx, module)?.regions(cx).first()?.entry_block(cx)?;
        let choices = &mut Choices::seeded(seed);
        let mut inputs = Self { arrays: Vec::new(), is_number: Vec::new() };
        for ty in entry.argument_types(cx) {
            let (shaped, is_number) = match Passing::of(cx, &runner.meanings, ty)? {
                Passing::Number(element) => (Shaped::new(element, []), true),
                Passing::Array(shaped) => (shaped, false),
            };
            // A prime period keeps rows and columns apart, and is quicker than a new value for each lane.
            let period = if choices.one_in(4) { 1 } else { 13 };
            let mut lanes = Vec::new();
            for _ in 0..period.min(shaped.count()) {
                let bits = temper.bits(choices, shaped.element);
                let element = ty.element_or_self(cx);
                let admitted = runner.domains.iter().find_map(|domain| domain(cx, element, bits));
                lanes.push(admitted.unwrap_or(bits) & shaped.element.ones());
            }
            inputs.arrays.push(repeating(&lanes, &shaped)?);
            inputs.is_number.push(is_number);
        }
        Some(inputs)
    }

    pub fn arguments(&mut self) -> Vec<Argument<'_>> {
        let mut arguments = Vec::new();
        for (array, &is_number) in self.arrays.iter_mut().zip(&self.is_number) {
            arguments.push(match array.element() {
                _ if !is_number => array.into(),
                ElementType::Integer(_) => Number::Integer(bits_at(array, 0).into()).into(),
                _ => array.to_f64s()[0].into(),
            });
        }
        arguments
    }
}

fn repeating(lanes: &[u64], shaped: &Shaped) -> Option<Array> {
    let size = shaped.element.size();
    let mut bytes = Vec::new();
    for lane in lanes {
        bytes.extend(&lane.to_le_bytes()[..size]);
    }
    let mut bytes = bytes.repeat(shaped.count().div_ceil(lanes.len().max(1)));
    bytes.truncate(shaped.count() * size);
    Array::from_bytes(shaped.element, &shaped.shape, bytes).ok()
}

pub(super) fn bits_at(array: &Array, index: usize) -> u64 {
    let size = array.element().size();
    let bytes = array.bytes()[index * size..][..size].iter().rev();
    bytes.fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

/// An element as a report shows it. A float has all its digits, and an integer all its 64 bits.
pub(super) fn element_text(array: &Array, index: usize) -> String {
    match array.element() {
        ElementType::Integer(1) => (bits_at(array, index) != 0).to_string(),
        ElementType::Integer(width) => sign_extend(bits_at(array, index), width).to_string(),
        _ => format!("{:?}", array.to_f64s()[index]),
    }
}

/// A line for each argument, as `%arg0 = [1, 2]`.
impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 16;
        for (position, (array, &is_number)) in self.arrays.iter().zip(&self.is_number).enumerate() {
            let count = array.shape().iter().product::<usize>();
            let shown: Vec<_> =
                (0..count.min(MOST_SHOWN)).map(|index| element_text(array, index)).collect();
            let more = if count > MOST_SHOWN { ", … (the first 13 repeat)" } else { "" };
            if is_number {
                write!(f, "\n  %arg{position} = {}", shown[0])?;
            } else {
                write!(f, "\n  %arg{position} = [{}{more}]", shown.join(", "))?;
            }
        }
        Ok(())
    }
}

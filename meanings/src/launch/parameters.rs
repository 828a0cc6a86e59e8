//! Matching the caller's arguments with a function's parameters.

use smalti_interpreter::__private::{ArgumentInternals, MemoryInternals};
use smalti_interpreter::{Argument, ArrayId, Given, Memory};
use smalti_ir::{Context, DYNAMIC, LocationKind};

use crate::support::*;

/// What a launch takes at one position of its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parameter {
    /// A number of this type.
    Scalar(ElementType),
    /// An array with elements of this type.
    Array(ElementType),
}

/// The fault for an argument that does not suit its parameter. `problem` ends the sentence.
pub fn wrong_argument(
    cx: &Context,
    position: usize,
    parameter: Option<Value>,
    problem: &str,
) -> Fault {
    let message = format!("{} {problem}", argument_name(cx, position, parameter));
    let error = smalti_ir::Diagnostic::new(message)
        .at(parameter.and_then(|value| value.location(cx).position(cx)));
    Fault::from_diagnostic(FaultKind::Argument, error)
}

/// `argument 2`, with the parameter's name if its location has one.
fn argument_name(cx: &Context, position: usize, parameter: Option<Value>) -> String {
    match parameter.map(|value| value.location(cx).kind(cx)).as_deref() {
        Some(LocationKind::Name { name, .. }) => {
            format!("argument {position} (`{}`)", name.to_string_lossy(cx))
        }
        _ => format!("argument {position}"),
    }
}

/// The shape of `count` elements that suits a declared one, if that has at most one `?`.
pub fn implied_shape(declared: &[i64], count: usize) -> Option<Vec<usize>> {
    let known = declared.iter().filter(|&&size| size != DYNAMIC);
    if known.clone().count() + 1 < declared.len() {
        return None;
    }
    let rest = count
        .checked_div(known.fold(1, |product: usize, &size| product.saturating_mul(size as usize)));
    Some(
        declared
            .iter()
            .map(|&size| if size == DYNAMIC { rest.unwrap_or(0) } else { size as usize })
            .collect(),
    )
}

/// Whether an array suits a declared shape. The error ends a sentence about its argument.
pub fn check_shape(actual: &Shaped, element: ElementType, declared: &[i64]) -> Result<(), String> {
    let is_size =
        |(&declared, &size): (&i64, &usize)| declared == DYNAMIC || declared == size as i64;
    if actual.element != element {
        return Err(format!(
            "must be an array of {element}, but its elements are {}",
            actual.element
        ));
    }
    if declared.len() == actual.shape.len() && declared.iter().zip(&actual.shape).all(is_size) {
        return Ok(());
    }
    let sizes: Vec<_> = declared
        .iter()
        .map(|&size| if size == DYNAMIC { "?".to_owned() } else { size.to_string() })
        .collect();
    Err(format!("must have the shape [{}], but has {:?}", sizes.join(", "), actual.shape))
}

/// The caller's arguments, of which the arrays are lent to a run.
pub struct Lender<'a> {
    pub arguments: Vec<Argument<'a>>,
    /// For each argument, the array that it has become.
    lent: Vec<Option<ArrayId>>,
    /// What follows an argument's name in reports.
    suffix: String,
}

impl<'a> Lender<'a> {
    pub fn new(arguments: Vec<Argument<'a>>, suffix: String) -> Self {
        Self { lent: vec![None; arguments.len()], arguments, suffix }
    }

    /// The position of the argument that owns the memory of the one at `position`.
    pub fn owner(&self, position: usize) -> Result<usize, String> {
        let Given::SameAs(other) = self.arguments[position].given() else { return Ok(position) };
        match self.arguments.get(other).map(Argument::given) {
            Some(Given::Array { .. }) => Ok(other),
            _ => Err(format!("is to be the memory of argument {other}, which is no array")),
        }
    }

    /// The array for the argument at `position`. Without a shape of its own, it has `shape`.
    pub fn array(
        &mut self,
        cx: &Context,
        memory: &mut Memory,
        position: usize,
        parameter: Value,
        element: ElementType,
        shape: Option<&[usize]>,
    ) -> Result<ArrayId, Fault> {
        let wrong = |problem: String| wrong_argument(cx, position, Some(parameter), &problem);
        let owner = self.owner(position).map_err(wrong)?;
        if let Some(array) = self.lent[owner] {
            return Ok(array);
        }
        let name =
            argument_name(cx, owner, (owner == position).then_some(parameter)) + &self.suffix;
        let array =
            self.arguments[owner].lend(memory, name, owner, element, shape).map_err(wrong)?;
        self.lent[owner] = Some(array);
        Ok(array)
    }

    /// Gives the arrays back, and tells which arguments were written to.
    pub fn take_back(mut self, memory: &mut Memory) -> Vec<usize> {
        let is_written = |&position: &usize| {
            let array = self.owner(position).ok().and_then(|owner| self.lent[owner]);
            array.is_some_and(|array| memory.is_written(array))
        };
        let written = (0..self.arguments.len()).filter(is_written).collect();
        for (argument, array) in self.arguments.iter_mut().zip(self.lent) {
            if let Some(array) = array {
                argument.take_back(memory, array);
            }
        }
        written
    }
}

//! Calling a function, once or on a grid.

use std::rc::Rc;

use smalti_interpreter::__private::{ArgumentInternals, ArrayInternals, MemoryInternals};
use smalti_interpreter::{Argument, Arguments, Array, Given, Program, ProgramId, Run, Task};
use smalti_ir::{Context, FunctionType, Type, counted};

use super::{
    Launch, Lender, Outcome, Parameter, check_shape, implied_shape, name_of, parameters_of,
    wrong_argument,
};
use crate::memref::View;
use crate::support::*;

/// The kind of [`Launch`] that [`function`] makes.
#[derive(Clone, Copy, Debug)]
pub struct Function(());

/// Sets up a call of a function, such as a `func.func`, for its results. `module` may also be the
/// function itself.
///
/// Scalars are passed as numbers. Memrefs, vectors and tensors are passed as arrays.
///
/// ```
/// # let cx = &mut smalti::context();
/// let text = "func.func @dot(%a: vector<3xf32>, %b: vector<3xf32>) -> f32 {
///     %products = arith.mulf %a, %b : vector<3xf32>
///     %sum = vector.reduction <add>, %products : vector<3xf32> into f32
///     return %sum : f32
/// }";
/// let module = smalti::parse_module(cx, text)?;
/// let outcome = smalti::run::function(cx, module).run((&[1f32, 2.0, 3.0], &[4f32, 5.0, 6.0]))?;
/// assert_eq!(outcome.result::<f32>(0)?, 32.0);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
pub fn function(cx: &Context, module: impl Into<Op>) -> Launch<'_, Function> {
    Launch::new(cx, module.into(), Function(()))
}

impl Launch<'_, Function> {
    /// What [`run`](Self::run) takes. This also finds all that cannot be run.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Fault> {
        self.parameters_of_entry()
    }

    /// Calls the function.
    ///
    /// # Errors
    ///
    /// The first fault. A result that is undefined is one too.
    pub fn run<'a>(self, arguments: impl Arguments<'a>) -> Result<Outcome, Fault> {
        self.run_on_grid(&[], false, arguments.into_arguments())
    }
}

/// The size of a grid along each axis. The first axis counts fastest.
pub(crate) struct Grid(pub Vec<usize>);

impl Grid {
    pub fn index(&self, program: Program) -> Vec<usize> {
        let mut rest = program.position as usize;
        let mut index = Vec::with_capacity(self.0.len());
        for &size in &self.0 {
            index.push(rest % size.max(1));
            rest /= size.max(1);
        }
        index
    }
}

/// How an argument becomes the value of a parameter.
enum Passing {
    Scalar(ElementType),
    /// A vector or a tensor, which is read from an array.
    Lanes(Shaped),
    MemRef(ElementType),
    #[cfg(feature = "triton")]
    Address(ElementType),
    #[cfg(feature = "triton")]
    Descriptor(ElementType),
}

impl Passing {
    fn of(cx: &Context, meanings: &Meanings, ty: Type) -> Result<Self> {
        #[cfg(feature = "triton")]
        {
            use smalti_dialects::triton::{PointerType, TensorDescType};
            ensure!(
                PointerType::block(cx, ty).is_none(),
                "a block pointer cannot be passed in or out"
            );
            if let Some(pointer) = ty.cast::<PointerType>(cx) {
                return Ok(Self::Address(meanings.shaped(cx, pointer.pointee)?.element));
            }
            if let Some(descriptor) = ty.cast::<TensorDescType>(cx) {
                return Ok(Self::Descriptor(meanings.shaped(cx, descriptor.element)?.element));
            }
        }
        if ty.is_memref(cx) {
            let inner = meanings.shaped(cx, ty.element_or_self(cx))?;
            ensure!(inner.shape.is_empty(), "a memref of vectors cannot be passed in or out");
            return Ok(Self::MemRef(inner.element));
        }
        let shaped = meanings.shaped(cx, ty)?;
        Ok(if shaped.shape.is_empty() { Self::Scalar(shaped.element) } else { Self::Lanes(shaped) })
    }

    fn parameter(&self) -> Parameter {
        match *self {
            Self::Scalar(element) => Parameter::Scalar(element),
            Self::Lanes(Shaped { element, .. }) | Self::MemRef(element) => {
                Parameter::Array(element)
            }
            #[cfg(feature = "triton")]
            Self::Address(element) | Self::Descriptor(element) => Parameter::Array(element),
        }
    }
}

/// A function, with how each of its parameters and results is passed.
struct Signature<'cx> {
    cx: &'cx Context,
    function: Op,
    parameters: Vec<(Value, Passing)>,
    results: Vec<Passing>,
}

impl<'cx, K> Launch<'cx, K> {
    fn signature(&self, meanings: &Meanings) -> Result<Signature<'cx>, Fault> {
        let (cx, function) = (self.cx, self.only_entry()?);
        let passing = |ty| {
            Passing::of(cx, meanings, ty)
                .map_err(|error| Fault::from(error).located(cx, function, None))
        };
        let parameters =
            parameters_of(cx, function).iter().map(|&value| Ok((value, passing(value.ty(cx))?)));
        let declared =
            function.attr(cx, "function_type").and_then(|ty| ty.cast::<&FunctionType>(cx));
        let results = declared.iter().flat_map(|declared| &declared.results).map(|&ty| passing(ty));
        let (parameters, results) =
            (parameters.collect::<Result<_, Fault>>()?, results.collect::<Result<_, _>>()?);
        Ok(Signature { cx, function, parameters, results })
    }

    pub(crate) fn parameters_of_entry(&self) -> Result<Vec<Parameter>, Fault> {
        let meanings = self.all_meanings(|meanings| meanings);
        let signature = self.signature(&meanings)?;
        self.prepare(&meanings, &[signature.function])?;
        Ok(signature.parameters.iter().map(|(_, passing)| passing.parameter()).collect())
    }

    /// Runs the entry once for each position in `grid`, whose size the caller has checked.
    pub(crate) fn run_on_grid(
        mut self,
        grid: &[usize],
        is_reversed: bool,
        arguments: Vec<Argument<'_>>,
    ) -> Result<Outcome, Fault> {
        let meanings = self.all_meanings(|meanings| meanings);
        let signature = self.signature(&meanings)?;
        let code = self.prepare(&meanings, &[signature.function])?;
        self.check_traced(grid)?;
        let (count, expected) = (grid.iter().product::<usize>() as u64, signature.parameters.len());
        if arguments.len() != expected {
            let (name, takes) =
                (name_of(self.cx, signature.function), counted(expected, "argument"));
            let message = format!("`{name}` takes {takes}, but is given {}", arguments.len());
            return Err(Fault::new(FaultKind::Argument, message).located(
                self.cx,
                signature.function,
                None,
            ));
        }

        let mut run = self.start(&code);
        if count == 1 {
            run.skip_check(FaultKind::Race);
        }
        let grid = Rc::new(Grid(grid.to_vec()));
        run.describe(grid.clone(), move |program| ProgramId::new(grid.index(program), None));
        let mut lender = Lender::new(arguments, String::new());
        let results = signature.call(&mut run, &mut lender, count, is_reversed);
        let written = lender.take_back(&mut run.memory);
        Ok(Outcome::new(results?, run.stats, written))
    }
}

impl Signature<'_> {
    fn call(
        &self,
        run: &mut Run<'_>,
        lender: &mut Lender<'_>,
        count: u64,
        is_reversed: bool,
    ) -> Result<Vec<Array>, Fault> {
        let mut host = run.task(Program::default());
        let mut values = Vec::new();
        for position in 0..self.parameters.len() {
            values.push(self.pass(run, &mut host, lender, position)?);
        }
        #[cfg(feature = "triton")]
        crate::triton::complete_arguments(self.cx, run, self.function, &mut values)?;
        run.stats = Default::default();

        let returned = run.run_grid(count, is_reversed, &values)?;
        let receive = |(position, (value, passing)): (usize, (&Datum, &Passing))| {
            run.act(&mut host, self.function, |m| receive(m, position, value, passing))
        };
        returned.iter().zip(&self.results).enumerate().map(receive).collect()
    }

    fn pass(
        &self,
        run: &mut Run<'_>,
        host: &mut Task,
        lender: &mut Lender<'_>,
        position: usize,
    ) -> Result<Datum, Fault> {
        let (cx, (parameter, passing)) = (self.cx, &self.parameters[position]);
        let wrong = |problem: String| wrong_argument(cx, position, Some(*parameter), &problem);
        let element = match passing.parameter() {
            Parameter::Scalar(element) => {
                return lender.arguments[position].to_scalar(element).map_err(wrong);
            }
            Parameter::Array(element) => element,
        };
        let count = match lender.arguments[lender.owner(position).map_err(wrong)?].given() {
            Given::Array { count, .. } => count,
            _ => 0,
        };
        let declared = match passing {
            Passing::Lanes(shaped) => Some(shaped.shape.iter().map(|&size| size as i64).collect()),
            _ => parameter.ty(cx).shape(cx).map(<[i64]>::to_vec),
        };
        let implied = declared.as_deref().and_then(|declared| implied_shape(declared, count));
        let array =
            lender.array(cx, &mut run.memory, position, *parameter, element, implied.as_deref())?;
        run.memory.require_defined_stores(array);

        if let Some(declared) = declared {
            check_shape(run.memory.shaped(array), element, &declared).map_err(wrong)?;
        }
        run.act(host, self.function, |m| {
            let view = View::of_array(m, array);
            Ok(match passing {
                Passing::Lanes(_) => {
                    let lanes = view.read_all(m)?;
                    m.memory().forget_accesses(array);
                    lanes
                }
                Passing::MemRef(_) => Datum::of_object(view),
                _ => Datum::splat(array.address()),
            })
        })
    }
}

fn receive(
    m: &mut Machine<'_>,
    position: usize,
    value: &Datum,
    passing: &Passing,
) -> Result<Array, Fault> {
    let (shaped, lanes) = match passing {
        Passing::Scalar(element) => (Shaped::new(*element, []), value.clone()),
        Passing::Lanes(shaped) => (shaped.clone(), value.clone()),
        Passing::MemRef(element) => {
            let view = m.object_in::<View>(value)?;
            m.memory().forget_accesses(view.array());
            (Shaped::new(*element, view.shape()), view.read_all(m)?)
        }
        #[cfg(feature = "triton")]
        Passing::Address(_) | Passing::Descriptor(_) => {
            (Shaped::new(ElementType::INDEX, []), value.clone())
        }
    };
    m.require_defined(&lanes, None, &format!("result {position}"))?;
    Ok(Array::from_datum(shaped, &lanes))
}

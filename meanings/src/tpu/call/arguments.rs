//! The arrays of one device.

use smalti_dialects::tpu::{CoreType, MemorySpace};
use smalti_interpreter::__private::{ArgumentInternals, FinalChecks};
use smalti_interpreter::{ArrayId, Given, Memory};
use smalti_ir::Context;

use super::kernel::Kernel;
use crate::launch::{Lender, check_shape, implied_shape, wrong_argument};
use crate::support::*;
use crate::tpu::system::{CoreId, Declared, Site, System};

/// The array for each of a kernel's operands.
pub struct Operands(pub Vec<Bound>);

#[derive(Clone, Copy)]
pub struct Bound {
    pub array: ArrayId,
    pub is_result: bool,
}

impl Operands {
    pub fn bind(
        cx: &Context,
        memory: &mut Memory,
        system: &mut System,
        kernel: &Kernel,
        lender: &mut Lender<'_>,
        device: usize,
    ) -> Result<Self, Fault> {
        kernel.grid_for(cx, &lender.arguments)?;
        let given: Vec<_> = lender.arguments.iter().map(|argument| argument.given()).collect();
        let mut bound = Vec::new();
        for (position, operand) in (kernel.dynamic_bounds()..).zip(&kernel.operands) {
            let (parameter, ty) = (operand.parameter, operand.parameter.ty(cx));
            let wrong = |problem: String| wrong_argument(cx, position, Some(parameter), &problem);
            let owner = lender.owner(position).map_err(wrong)?;
            let (has_shape, count, is_mutable) = match &given[owner] {
                Given::Array { shape, count, is_mutable } => (shape.is_some(), *count, *is_mutable),
                _ => (true, 0, false),
            };
            let (declared, is_blocked) = (
                ty.shape_or_empty(cx),
                operand.window.as_ref().is_some_and(|window| window.moves()),
            );
            if is_blocked && !has_shape && declared.len() > 1 {
                return Err(wrong(
                    "is seen in blocks, so it needs a shape: see `Argument::shaped`".into(),
                ));
            }
            let implied = if is_blocked { None } else { implied_shape(declared, count) };
            let array = lender.array(
                cx,
                memory,
                position,
                parameter,
                operand.element,
                implied.as_deref(),
            )?;
            let shaped = memory.shaped(array).clone();
            if is_blocked && shaped.shape.len() != declared.len() {
                let (rank, shape) = (declared.len(), &shaped.shape);
                return Err(wrong(format!(
                    "must have rank {rank} as its blocks do, but has the shape {shape:?}"
                )));
            }
            let wanted = if is_blocked {
                vec![smalti_ir::DYNAMIC; declared.len()]
            } else {
                declared.to_vec()
            };
            check_shape(&shaped, operand.element, &wanted).map_err(wrong)?;

            let is_aliased = given.contains(&Given::SameAs(owner));
            let is_result = if is_aliased { owner != position } else { is_mutable };
            if let Some(results) = kernel.declared_results {
                let is_output = kernel.operands.len() - bound.len() <= results;
                if is_output && !is_result {
                    return Err(wrong(
                        "is an output, so it must be `&mut` (in a shell, `empty:`)".into(),
                    ));
                }
                if is_result && !is_output {
                    return Err(wrong(
                        "is an input, so it must be `&` (in a shell, not `empty:`)".into(),
                    ));
                }
            }
            if is_result && !is_aliased {
                memory.make_undefined(array, "which the kernel had not written");
            }
            let (site, name) = (Site::Argument(owner), memory.name(array).to_owned());
            let space = if crate::tpu::system::space_of(cx, ty) == MemorySpace::Host {
                MemorySpace::Host
            } else {
                MemorySpace::Hbm
            };
            let core = CoreId { device, kind: CoreType::TensorCore, core: 0, subcore: 0 };
            system.register(core, Declared { site, name, space, kind: None, shaped }, array);
            bound.push(Bound { array, is_result });
        }
        Ok(Self(bound))
    }

    pub fn require_defined_results(&self, m: &mut Machine<'_>) -> Result<(), Fault> {
        for bound in self.0.iter().filter(|bound| bound.is_result) {
            m.require_defined_array(bound.array).map_err(|fault| {
                fault.with_note("an array that is passed as `&mut` or `empty:` is a result, and must be written in full")
            })?;
        }
        Ok(())
    }
}

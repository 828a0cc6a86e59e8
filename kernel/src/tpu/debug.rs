//! Logs, checks, traces and timing.

use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_dialects::{cf, memref, vector};
use smalti_ir::{Builder, ensure};

use super::parameters::memref_type;
use super::view::View;
use super::{Core, Kernel, Ref, Tpu};
use crate::control::scalar_condition;
use crate::{BOOL, I32, Operand, Operands};

impl<'k> Kernel<'k> {
    /// Writes `prefix` and a scalar or a vector to the log.
    #[track_caller]
    pub fn print(self, prefix: &str, value: impl Operand<'k, Tpu>) {
        self.step(|e| {
            let mut value = e.lift(value.input())?;
            if value.dtype == BOOL {
                value = e.cast(value, I32)?;
            }
            let shape = e.shape(value)?;
            if shape.is_empty() || self.target().core != Core::Tensor {
                return mosaic::log(&[value.value], prefix).build(e).map(drop);
            }
            // A TensorCore logs vectors only from memory.
            let (space, element) = (MemorySpace::Vmem, e.make_type(&[], value.dtype)?);
            let ty = memref_type(e, space, element, &shape)?;
            let origin = View::whole(value.value, space, value.dtype, &shape).indices(e)?;
            let log = |b: &mut Builder<'_>| {
                let buffer = memref::alloca(ty).build(b)?;
                vector::store(value.value, buffer, &origin).build(b)?;
                mosaic::log_buffer(buffer, &shape, prefix).build(b)?;
                Ok(Vec::new())
            };
            mosaic::region(log).build(e).map(drop)
        });
    }

    /// Writes `prefix` and several scalars to the log, in one line.
    #[track_caller]
    pub fn print_scalars(self, prefix: &str, values: impl Operands<'k, Tpu>) {
        self.step(|e| {
            let mut scalars = Vec::new();
            for value in values.inputs() {
                let dtype = if value.dtype() == BOOL { I32 } else { value.dtype() };
                let shape = e.shape(value)?;
                ensure!(shape.is_empty(), "expected scalars, but one has the shape {shape:?}");
                let value = e.lift(value)?;
                scalars.push(e.cast(value, dtype)?.value);
            }
            mosaic::log(&scalars, prefix).build(e)
        });
    }

    /// Halts the core with `message`, unless the scalar `condition` holds.
    #[track_caller]
    pub fn assert(self, condition: impl Operand<'k, Tpu>, message: &str) {
        self.step(|e| cf::assert(scalar_condition(e, condition.input())?, message).build(e));
    }

    /// Runs `body` as a span of the profiler's trace, and gives what that gives.
    #[track_caller]
    pub fn named_scope<R>(self, name: &str, body: impl FnOnce() -> R) -> R {
        /// The level at which Pallas traces its scopes.
        const LEVEL: i32 = 10;

        self.step(|e| mosaic::trace_start(name, LEVEL).build(e));
        let given = body();
        self.step(|e| mosaic::trace_stop().build(e));
        given
    }

    /// Puts a scalar `I32` or `F32` into the profiler's trace.
    #[track_caller]
    pub fn trace_value(self, label: &str, value: impl Operand<'k, Tpu>) {
        self.step(|e| {
            let value = value.input();
            let value = e.coerce(value, value.dtype().at_least_32_bits(), &[])?;
            mosaic::trace_value(value.value, label).build(e)
        });
    }

    /// Does nothing for `nanoseconds`.
    #[track_caller]
    pub fn delay(self, nanoseconds: impl Operand<'k, Tpu>) {
        self.step(|e| mosaic::delay(e.coerce(nanoseconds.input(), I32, &[])?.value).build(e));
    }

    /// Asks for another power state, and so for another clock rate.
    #[track_caller]
    pub fn request_p_state(self, state: u8) {
        self.step(|e| mosaic::request_p_state(state.into()).build(e));
    }
}

impl Ref<'_> {
    /// Writes `prefix` and the elements to the log.
    #[track_caller]
    pub fn print(self, prefix: &str) {
        self.k.step(|e| {
            let view = self.view()?;
            view.check_is_unlimited()?;
            mosaic::log_buffer(view.memref(e)?, &view.shape(), prefix).build(e)
        });
    }
}

//! Calling a TPU kernel as `pallas_call` does: on a grid, through windows, on each device.

mod arguments;
mod kernel;
mod pipeline;
mod window;

use std::cell::RefCell;
use std::rc::Rc;

use smalti_interpreter::{Argument, Arguments, Program, ProgramId, Run, Task, coordinates};
use smalti_ir::Context;

use self::arguments::Operands;
use self::kernel::Kernel;
use self::pipeline::Pipeline;
use super::system::{Shared, System, with_system};
use crate::launch::{Launch, Lender, Outcome, Parameter};
use crate::support::*;

/// The kind of [`Launch`] that [`tpu`] makes.
#[derive(Clone, Copy, Debug)]
pub struct Tpu(());

/// Sets up a run of the TPU kernel in `module`, which is its first function.
///
/// ```
/// use smalti::run::Argument;
/// use smalti::tpu::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = tpu::kernel(cx, "double", [parallel(3)], |k, [i]| {
///     let (x, out) = (k.block([8, 128], F32, (i, 0)), k.block([8, 128], F32, (i, 0)));
///     out.store(x.load() * 2.0);
/// })?;
/// let (x, mut out) = (vec![1.5f32; 20 * 128], vec![0f32; 20 * 128]);
/// let arguments = (Argument::shaped(&x, [20, 128]), Argument::shaped(&mut out, [20, 128]));
/// smalti::run::tpu(cx, module).run(arguments)?;
/// assert_eq!(out, [3.0; 20 * 128]);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
pub fn tpu(cx: &Context, module: impl Into<Op>) -> Launch<'_, Tpu> {
    Launch::new(cx, module.into(), Tpu(()))
}

fn tpu_meanings(meanings: Meanings) -> Meanings {
    super::control::with_fixed_allocations(super::compute::with_saturating_casts(meanings))
}

impl Launch<'_, Tpu> {
    /// What [`run`](Self::run) takes. This also finds all that cannot be run.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Fault> {
        let meanings = self.all_meanings(tpu_meanings);
        let (kernels, entries) = Kernel::all(self.cx, &meanings, &self.candidates()?)?;
        self.prepare(&meanings, &entries)?;
        Ok(kernels[0].parameters())
    }

    /// Runs the kernel on one device.
    ///
    /// The arguments are those of the call: the dynamic bounds of the grid, the scalars to prefetch,
    /// the inputs, and then the results. An input is `&`, and a result is `&mut` and starts out
    /// undefined. A result that is aliased to an input is [`Argument::same_as`] that, which is then
    /// `&mut`. An array that is seen in blocks needs its [shape](Argument::shaped).
    ///
    /// # Errors
    ///
    /// The first fault.
    pub fn run<'a>(self, arguments: impl Arguments<'a>) -> Result<Outcome, Fault> {
        self.run_on_devices([arguments])
    }

    /// Runs the kernel on as many devices as there are lists of arguments, which are as for
    /// [`run`](Self::run). A device's id is the position of its list.
    pub fn run_on_devices<'a>(
        mut self,
        devices: impl IntoIterator<Item = impl Arguments<'a>>,
    ) -> Result<Outcome, Fault> {
        let (cx, meanings) = (self.cx, self.all_meanings(tpu_meanings));
        let (kernels, entries) = Kernel::all(cx, &meanings, &self.candidates()?)?;
        let code = self.prepare(&meanings, &entries)?;
        let lists: Vec<Vec<Argument<'a>>> =
            devices.into_iter().map(Arguments::into_arguments).collect();
        let Some(first) = lists.first() else {
            return Err(Fault::new(FaultKind::Argument, "a run needs at least one device"));
        };
        self.check_traced(&kernels[0].grid_for(cx, first)?)?;

        let system = System::new(lists.len());
        let lend = |(device, list)| Lender::new(list, system.device_suffix(device));
        let mut lenders: Vec<_> = lists.into_iter().enumerate().map(lend).collect();
        let shared = Rc::new(Shared(RefCell::new(system)));
        let mut run = self.start(&code);
        let ended = call(cx, &mut run, &shared, &kernels, &mut lenders);
        let written =
            lenders.into_iter().flat_map(|lender| lender.take_back(&mut run.memory)).collect();
        ended?;
        Ok(Outcome {
            vmem: Some(shared.0.borrow().stats),
            ..Outcome::new(Vec::new(), run.stats, written)
        })
    }
}

fn call(
    cx: &Context,
    run: &mut Run<'_>,
    shared: &Rc<Shared>,
    kernels: &[Kernel],
    lenders: &mut [Lender<'_>],
) -> Result<(), Fault> {
    let mut devices = Vec::new();
    let mut plans = Vec::new();
    for (device, lender) in lenders.iter_mut().enumerate() {
        let system = &mut shared.0.borrow_mut();
        devices.push(Operands::bind(cx, &mut run.memory, system, &kernels[0], lender, device)?);
        for kernel in kernels {
            let grid: Rc<[usize]> = kernel.grid_for(cx, &lender.arguments)?.into();
            for core in kernel.cores(device, &grid, system.cores.len())? {
                plans.push((kernel, device, system.add_core(core, grid.clone())));
            }
        }
    }
    let cores: Vec<_> =
        shared.0.borrow().cores.iter().map(|core| (core.id.device, core.grid.clone())).collect();
    let has_several = lenders.len() > 1;
    run.describe(shared.clone(), move |program| match cores.get(program.worker as usize) {
        Some((device, grid)) => ProgramId::new(
            coordinates(grid, program.position as usize),
            has_several.then_some(*device),
        ),
        None => ProgramId::new(Vec::new(), None),
    });

    let mut pipelines = Vec::new();
    for (kernel, device, worker) in plans {
        let (id, grid) = {
            let core = &shared.0.borrow().cores[worker as usize];
            (core.id, core.grid.clone())
        };
        pipelines.push(Pipeline::new(run, kernel, &devices[device], worker, id, grid)?);
    }
    schedule(run, &mut pipelines)?;

    let mut host: Task = run.task(Program { worker: u32::MAX, ..Program::default() });
    run.act(&mut host, kernels[0].function, |m| {
        with_system(m, |m, system| system.require_zero(m, None))?;
        for operands in &devices {
            operands.require_defined_results(m)?;
        }
        Ok(())
    })
}

/// Always runs the first core that can. So the early ones get as far ahead of the late ones as
/// their semaphores let them, which is when a missing wait shows.
fn schedule(run: &mut Run<'_>, pipelines: &mut Vec<Pipeline<'_>>) -> Result<(), Fault> {
    let total = pipelines.iter().map(Pipeline::step_count).sum();
    while !pipelines.is_empty() {
        let ready = || (0..pipelines.len()).filter(|&core| run.can_resume(&pipelines[core].task));
        // A core that polls in a loop must not keep the others from running.
        let next = ready().min_by_key(|&core| run.idle_turns(&pipelines[core].task));
        let Some(core) = next else {
            return Err(
                run.deadlock(&pipelines.iter().map(|pipeline| &pipeline.task).collect::<Vec<_>>())
            );
        };
        if pipelines[core].advance(run, total)? {
            pipelines.remove(core);
        }
    }
    Ok(())
}

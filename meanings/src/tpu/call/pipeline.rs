//! Taking one core through its steps of the grid.

use std::rc::Rc;

use smalti_dialects::tpu::DimensionSemantics;
use smalti_interpreter::__private::MemoryInternals;
use smalti_interpreter::{Program, Run, Stop, Task, coordinates};

use super::arguments::Operands;
use super::kernel::Kernel;
use super::window::{IndexMap, Window, evaluate};
use crate::memref::View;
use crate::support::*;
use crate::tpu::system::{CoreId, with_system};

pub struct Pipeline<'a> {
    pub task: Task,
    kernel: &'a Kernel,
    grid: Rc<[usize]>,
    /// The core's position along the axes that are dealt out to cores, and 0 along the others.
    base: Vec<usize>,
    /// The size of the axes that the core steps along, and 1 for the others.
    own_grid: Vec<usize>,
    steps_begun: usize,
    is_in_step: bool,
    windows: Vec<Window<'a>>,
    /// The kernel's arguments after the indices.
    memrefs: Vec<Datum>,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        run: &mut Run<'_>,
        kernel: &'a Kernel,
        operands: &Operands,
        worker: u32,
        id: CoreId,
        grid: Rc<[usize]>,
    ) -> Result<Self, Fault> {
        let (mut base, mut own_grid) = (vec![0; grid.len()], grid.to_vec());
        let (mut core, mut subcore) = (id.core, id.subcore);
        for axis in (0..grid.len()).rev() {
            let rest = match kernel.semantics[axis] {
                DimensionSemantics::CoreParallel => &mut core,
                DimensionSemantics::SubcoreParallel => &mut subcore,
                _ => continue,
            };
            (base[axis], own_grid[axis]) = (*rest % grid[axis], 1);
            *rest /= grid[axis];
        }
        let has_several_steps = own_grid.iter().any(|&size| size > 1);

        let mut task = run.task(Program { worker, ..Program::default() });
        let (mut windows, mut memrefs) = (Vec::new(), Vec::new());
        run.act(&mut task, kernel.function, |m| {
            with_system(m, |m, system| {
                let mut arrays = Vec::new();
                for (operand, &bound) in kernel.operands.iter().zip(&operands.0) {
                    let Some(spec) = &operand.window else {
                        arrays.push(bound.array);
                        continue;
                    };
                    let buffer = system.buffer(m, id, &spec.buffer)?;
                    let copies = if spec.moves() && has_several_steps && !spec.is_synchronous {
                        2
                    } else {
                        1
                    };
                    system.hold_vmem(m, copies * spec.buffer.vmem_bytes() as i64);
                    windows.push(Window { spec, buffer, bound, shown: None });
                    arrays.push(buffer);
                }
                for scratch in &kernel.scratch {
                    arrays.push(system.buffer(m, id, scratch)?);
                    system.hold_vmem(m, scratch.vmem_bytes() as i64);
                }
                memrefs.extend(
                    arrays.into_iter().map(|array| Datum::of_object(View::of_array(m, array))),
                );
                Ok(())
            })
        })?;
        Ok(Self {
            task,
            kernel,
            grid,
            base,
            own_grid,
            steps_begun: 0,
            is_in_step: false,
            windows,
            memrefs,
        })
    }

    pub fn step_count(&self) -> u64 {
        self.own_grid.iter().product::<usize>() as u64
    }

    /// Runs the core until it pauses or waits, and tells whether it has ended instead. `total` is
    /// the number of steps on all cores.
    pub fn advance(&mut self, run: &mut Run<'_>, total: u64) -> Result<bool, Fault> {
        loop {
            if !self.is_in_step {
                if self.steps_begun as u64 == self.step_count() {
                    self.flush_where(run, |_| true)?;
                    return Ok(true);
                }
                self.begin_step(run)?;
            }
            let Stop::Returned(_) = run.resume(&mut self.task)? else { return Ok(false) };
            self.is_in_step = false;
            run.count_program(total);
        }
    }

    fn flush_where(
        &mut self,
        run: &mut Run<'_>,
        is_chosen: impl Fn(&Window<'_>) -> bool,
    ) -> Result<(), Fault> {
        for window in self.windows.iter_mut().filter(|window| is_chosen(window)) {
            run.act(&mut self.task, self.kernel.function, |m| {
                with_system(m, |m, system| window.flush(m, system))
            })?;
        }
        Ok(())
    }

    fn begin_step(&mut self, run: &mut Run<'_>) -> Result<(), Fault> {
        let own = coordinates(&self.own_grid, self.steps_begun);
        let position: Vec<_> = own.iter().zip(&self.base).map(|(own, base)| own + base).collect();
        let previous = self.task.program();
        let mut program = Program { worker: previous.worker, ..Program::default() };
        for ((&index, &size), &semantics) in
            position.iter().zip(&*self.grid).zip(&self.kernel.semantics)
        {
            program.position = program.position * size as u64 + index as u64;
            if semantics == DimensionSemantics::Parallel {
                program.strand = program.strand * size as u64 + index as u64;
            }
        }

        // Another core might take the steps from here on, with result windows of its own.
        let mut left_behind = Vec::new();
        if program.strand != previous.strand {
            left_behind = self.windows.iter().map(|window| window.shown.clone()).collect();
            self.flush_where(run, |window| window.bound.is_result)?;
        }
        run.continue_as(&mut self.task, program);

        let mut arguments: Vec<_> =
            position.iter().map(|&index| Datum::splat(index as u32)).collect();
        arguments.extend_from_slice(&self.memrefs);
        // The prefetched scalars come first, so they are there when the index maps read them.
        for window in 0..self.windows.len() {
            let index = self.block_index(
                run,
                window,
                &position,
                &arguments[..position.len() + self.kernel.prefetched],
            )?;
            let was_shown =
                left_behind.get(window).is_some_and(|before| before.as_ref() == Some(&index));
            let window = &mut self.windows[window];
            if window.shown.as_ref() != Some(&index) {
                run.act(&mut self.task, self.kernel.function, |m| {
                    if was_shown {
                        let reason = "which only a step at another position along a parallel axis had written";
                        m.memory().taint(window.buffer, reason, FaultKind::Race);
                    }
                    with_system(m, |m, system| {
                        window.flush(m, system)?;
                        window.show(m, system, index)
                    })
                })?;
            }
        }
        (self.steps_begun, self.is_in_step) = (self.steps_begun + 1, true);
        run.call(&mut self.task, self.kernel.entry, &arguments)
    }

    fn block_index(
        &mut self,
        run: &mut Run<'_>,
        window: usize,
        position: &[usize],
        arguments: &[Datum],
    ) -> Result<Vec<i64>, Fault> {
        let (spec, task) = (self.windows[window].spec, &mut self.task);
        let fails = |kind, problem: &str| {
            Fault::new(kind, format!("the index map of {} {problem}", spec.buffer.name))
        };
        match &spec.map {
            IndexMap::None => Ok(vec![0; spec.buffer.shaped.shape.len()]),
            IndexMap::Affine(results) => run.act(task, self.kernel.function, |m| {
                let index = results
                    .iter()
                    .map(|&result| evaluate(m.cx(), result, position))
                    .collect::<Option<_>>();
                index.ok_or_else(|| fails(FaultKind::OutOfBounds, "has no value here"))
            }),
            &IndexMap::Function(entry) => {
                run.call(task, entry, arguments)?;
                let stop = run.resume(task)?;
                run.act(task, self.kernel.function, |m| {
                    let Stop::Returned(results) = stop else {
                        return Err(fails(FaultKind::Unsupported, "waits"));
                    };
                    let index = |result: &Datum| {
                        m.require_defined(result, None, "the index of a block")?;
                        Ok(result.lane::<i32>(0).into())
                    };
                    results.iter().map(index).collect()
                })
            }
        }
    }
}

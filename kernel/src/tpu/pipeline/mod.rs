//! A loop inside the kernel whose copies overlap with its work.
//!
//! The body is traced once, and declares its windows as it goes. The loop is then built around it:
//! each step computes the windows of the steps around it again, to see which have moved.

mod window;

use std::cell::RefCell;

use smalti_dialects::tpu::MemorySpace;
use smalti_ir::{Block, Context, InsertionPoint, IrMapping, Result, Type, Value, bail, ensure};

use self::window::{Direction, Neighbours, Window};
use super::view::{check_index, literal};
use super::{Core, Expr, Kernel, Ref, Tpu, slice};
use crate::control::Traced;
use crate::elementwise::{Binary, Comparison, binary, compare, select};
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, I32, Operands};

/// A [`pipeline`](Kernel::pipeline) whose body is being written.
#[derive(Debug)]
pub struct Pipeline<'k> {
    k: Kernel<'k>,
    /// Where the ops of the body go, unless a mistake was made.
    body: Option<InsertionPoint>,
    windows: RefCell<Vec<Window>>,
}

impl<'k> Kernel<'k> {
    /// Runs `body` for each point of `grid` in order, the last axis fastest. The body says which parts
    /// of arrays it needs at that point. Each has two buffers, so that the next step's inputs and the
    /// last step's outputs are copied while this one works. A part that stays the same from one step
    /// to the next is not copied again, so steps can add to one output.
    ///
    /// Where a part lies may depend on the point, on values from outside the body, and on SMEM that
    /// does not change while the pipeline runs. The body is [`scoped`](Self::scoped), and its scratch
    /// lasts from step to step.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let (x, out) = (k.array(Any, [1024, 512], F32), k.array(Any, [1024, 512], F32).output());
    /// k.pipeline([4, 2], |p, [i, j]| {
    ///     let x = p.input(x.block([256, 256], (i, j)));
    ///     p.output(out.block([256, 256], (i, j))).store(x.load() * 2.0);
    /// });
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn pipeline<const N: usize>(
        self,
        grid: impl Operands<'k, Tpu>,
        body: impl FnOnce(&Pipeline<'k>, [Expr<'k>; N]),
    ) {
        let sizes = grid.inputs();
        let count = self.make(|e| {
            ensure!(sizes.len() == N, "the grid has {} axes, but the body takes {N}", sizes.len());
            count_steps(e, &sizes)
        });
        let scope = self.step(|e| self.target().open_scope(e));
        let (traced, (point, pipeline)) = self.trace(
            |_| Ok(vec![Type::I32; N]),
            |arguments| {
                let index = |axis| arguments.get(axis).map(|&value| Term { value, dtype: I32 });
                let start = self.step(|e| Ok(e.insertion_point())).flatten();
                let pipeline = Pipeline { k: self, body: start, windows: RefCell::default() };
                body(&pipeline, std::array::from_fn(|axis| self.wrap(index(axis))));
                (arguments.to_vec(), pipeline)
            },
        );
        let (Some(scope), Some(InsertionPoint::End(block))) = (scope, pipeline.body) else {
            return;
        };
        let windows = pipeline.windows.take();
        let location = self.step(|e| {
            for window in &windows {
                window.reset(e)?;
            }
            Ok(e.location())
        });
        let Some(location) = location else { return };

        let steps = Steps { sizes: &sizes, traced, point, windows, own: [scope.block, block] };
        let origin = [self.scalar(0, I32); N];
        self.for_(0, count, 1, (origin, origin), |step, (previous, current)| {
            let next = self.step(|e| {
                // `#[track_caller]` does not reach into closures, so the line is set by hand.
                e.set_location(location);
                let terms = |point: [Expr<'k>; N]| point.map(|index| index.term);
                let next = steps.emit(e, step.term, &terms(previous), &terms(current));
                next.map_err(|error| error.at(location.position(e)))
            });
            (current, std::array::from_fn(|axis| self.wrap(next.as_ref().map(|next| next[axis]))))
        });
        self.step(|e| self.target().close_scope(e, &[]));
    }
}

impl<'k> Pipeline<'k> {
    /// A buffer that holds `part` during this step. It is in VMEM, or on a scalar subcore in SMEM. If
    /// the part is [limited](super::Slice::limited_to), the rest of the buffer is undefined.
    #[track_caller]
    pub fn input(&self, part: Ref<'k>) -> Ref<'k> {
        self.window(self.own_space(), part, Direction::In, 2)
    }

    /// As [`input`](Self::input), with 2 to 16 `buffers`. Each one more starts the copy a step earlier.
    #[track_caller]
    pub fn buffered_input(&self, part: Ref<'k>, buffers: usize) -> Ref<'k> {
        self.window(self.own_space(), part, Direction::In, buffers)
    }

    /// As [`input`](Self::input), but in SMEM, for scalars.
    #[track_caller]
    pub fn smem_input(&self, part: Ref<'k>) -> Ref<'k> {
        self.window(MemorySpace::Smem, part, Direction::In, 2)
    }

    /// A buffer that is copied to `part` after the last of the steps in a row that have this part.
    /// It starts undefined.
    #[track_caller]
    pub fn output(&self, part: Ref<'k>) -> Ref<'k> {
        self.k.step(|e| part.written_view(e));
        self.window(self.own_space(), part, Direction::Out, 2)
    }

    fn own_space(&self) -> MemorySpace {
        if self.k.target().core == Core::Scalar { MemorySpace::Smem } else { MemorySpace::Vmem }
    }

    #[track_caller]
    fn window(
        &self,
        space: MemorySpace,
        part: Ref<'k>,
        direction: Direction,
        count: usize,
    ) -> Ref<'k> {
        let k = self.k;
        let view = k.step(|e| {
            ensure!(
                e.insertion_point() == self.body,
                "a pipeline's inputs and outputs cannot be declared in a loop, branch or scope"
            );
            ensure!((2..=16).contains(&count), "an input has 2 to 16 buffers, not {count}");
            let view = part.view()?;
            e.type_of(view.base)?;
            ensure!(!view.shape().is_empty(), "a part needs an axis, as `slice(i, 1)` keeps");
            Ok(view)
        });
        let Some(view) = view else { return part };

        // Two rows of a matrix would share their tiles, so vectors lie one after the other.
        let shape = view.shape();
        let all = match shape[..] {
            [size] => vec![size.saturating_mul(count as i64)],
            _ => [&[count as i64], &shape[..]].concat(),
        };
        let (buffers, semaphores) =
            (k.scratch(space, all, view.dtype), k.dma_semaphores([count as i64]));
        let slot = k.scratch(MemorySpace::Smem, [1], I32).at(0);
        k.step(|e| {
            self.windows.borrow_mut().push(Window {
                direction,
                count,
                part: view,
                buffers: buffers.view()?,
                semaphores: semaphores.0.view()?,
                slot: slot.access(e)?,
                location: e.location(),
            });
            Ok(())
        });
        match shape[..] {
            [size] => buffers.at(slice(slot.load() * size, size)),
            _ => buffers.at(slot.load()),
        }
    }
}

fn count_steps(e: &mut Emitter<'_, '_>, sizes: &[Input]) -> Result<Term> {
    let mut fixed = 1i128;
    for &size in sizes {
        check_index(e, size)?;
        let size = literal(size).unwrap_or(1);
        ensure!(size >= 0, "a pipeline's grid cannot have the size {size}");
        fixed *= size;
        ensure!(fixed <= i32::MAX.into(), "a pipeline has at most {} steps", i32::MAX);
    }
    let mut count = e.lift(Input::Literal(fixed.into(), I32))?;
    for &size in sizes.iter().filter(|&&size| literal(size).is_none()) {
        // Two negative sizes must not make a positive count.
        let size = binary(e, Binary::Max, size, Input::Literal(0.into(), I32))?;
        count = binary(e, Binary::Mul, count.into(), size.into())?;
    }
    Ok(count)
}

/// What the loop's body is made of.
struct Steps<'a> {
    sizes: &'a [Input],
    traced: Traced,
    /// What stood for the point while the body was traced.
    point: Vec<Value>,
    windows: Vec<Window>,
    /// The blocks whose values may differ from step to step: the scope's and the body's.
    own: [Block; 2],
}

impl Steps<'_> {
    /// Emits one step, and returns the point of the next.
    fn emit(
        &self,
        e: &mut Emitter<'_, '_>,
        step: Term,
        previous: &[Term],
        current: &[Term],
    ) -> Result<Vec<Term>> {
        let is_first = compare(e, Comparison::Eq, step.into(), Input::Literal(0.into(), I32))?;
        // The steps ahead, as far as any window looks, each with whether the grid has ended by then.
        let mut ahead = vec![self.advance(e, current)?];
        for _ in 2..self.windows.iter().map(|window| window.count).max().unwrap_or(0) {
            let (point, had_ended) = &ahead[ahead.len() - 1];
            let (next, ends) = self.advance(e, point)?;
            ahead.push((next, binary(e, Binary::BitOr, (*had_ended).into(), ends.into())?));
        }
        let (points, have_ended): (Vec<_>, Vec<_>) = ahead.into_iter().unzip();
        let mut mappings = Vec::new();
        for point in [previous, current].into_iter().chain(points.iter().map(Vec::as_slice)) {
            let mut mapping = IrMapping::new();
            for (&traced, index) in self.point.iter().zip(point) {
                mapping.map_value(traced, index.value);
            }
            mappings.push(mapping);
        }
        let is_shared = |cx: &Context, value: Value| {
            value.parent_block(cx).is_none_or(|block| !self.own.contains(&block))
        };

        let mut neighbours = Vec::new();
        for window in &self.windows {
            neighbours.push(window.at_its_line(e, |e| {
                let mut parts = Vec::new();
                for mapping in &mut mappings[..=window.count] {
                    let Some(part) = window.part_at(e, mapping, &is_shared)? else {
                        bail!(
                            "where a part lies may depend only on the pipeline's point, \
                             and on values and SMEM from outside its body"
                        );
                    };
                    parts.push(part);
                }
                let neighbours = Neighbours::new(e, window, parts, is_first, &have_ended)?;
                window.start_input(e, &neighbours)?;
                Ok(neighbours)
            })?);
        }
        // All copies are under way before any is waited for.
        let windows = || self.windows.iter().zip(&neighbours);
        for (window, neighbours) in windows() {
            window.at_its_line(e, |e| window.wait_for_input(e, neighbours))?;
        }
        let point: Vec<_> = current.iter().map(|index| index.value).collect();
        self.traced.splice(e, &point, &[])?;
        for (window, neighbours) in windows() {
            window.at_its_line(e, |e| window.start_output(e, neighbours))?;
        }
        for (window, neighbours) in windows() {
            window.at_its_line(e, |e| window.finish_step(e, neighbours))?;
        }
        Ok(points[0].clone())
    }

    /// The point after `point`, and whether there is none. It is then the first again, so that no
    /// index is ever computed for a point outside the grid.
    fn advance(&self, e: &mut Emitter<'_, '_>, point: &[Term]) -> Result<(Vec<Term>, Term)> {
        let [zero, one] = [0, 1].map(|number| Input::Literal(number.into(), I32));
        let mut carries = e.lift(Input::Literal(true.into(), BOOL))?;
        let mut next = point.to_vec();
        for (index, &size) in next.iter_mut().zip(self.sizes).rev() {
            let raised = binary(e, Binary::Add, (*index).into(), one)?;
            let wraps = compare(e, Comparison::Eq, raised.into(), size)?;
            let moved = select(e, wraps.into(), zero, raised.into())?;
            *index = select(e, carries.into(), moved.into(), (*index).into())?;
            carries = binary(e, Binary::BitAnd, carries.into(), wraps.into())?;
        }
        Ok((next, carries))
    }
}

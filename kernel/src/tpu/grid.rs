//! The grid, and what a kernel knows of its place.

use smalti_dialects::tpu::{self as mosaic, DimensionSemantics};
use smalti_ir::{Context, DYNAMIC, Result, Type, bail, ensure};

use super::{Expr, Kernel, Tpu};
use crate::I32;
use crate::emitter::{Input, Term};

/// One axis of a kernel's grid. Make one with [`parallel`] or [`arbitrary`].
///
/// If its size is [`DYNAMIC`], the caller gives that as an `i32`, before all arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridAxis {
    pub(super) size: i64,
    pub(super) semantics: DimensionSemantics,
}

/// An axis of `size` steps that do not depend on each other, and may run on several cores.
pub const fn parallel(size: i64) -> GridAxis {
    GridAxis { size, semantics: DimensionSemantics::Parallel }
}

/// An axis of `size` steps that run in order, as one that accumulates must.
pub const fn arbitrary(size: i64) -> GridAxis {
    GridAxis { size, semantics: DimensionSemantics::Arbitrary }
}

impl GridAxis {
    /// An axis with one step for each of `count` cores, which run side by side and can signal each
    /// other.
    pub const fn cores(count: i64) -> Self {
        Self { size: count, semantics: DimensionSemantics::CoreParallel }
    }

    pub(super) const fn subcores(count: i64) -> Self {
        Self { size: count, semantics: DimensionSemantics::SubcoreParallel }
    }
}

pub(super) fn check_grid(grid: &[GridAxis]) -> Result<()> {
    use DimensionSemantics::{Arbitrary, CoreParallel, Parallel};

    let sizes: Vec<_> = grid.iter().map(|axis| axis.size).collect();
    for axis in grid {
        if axis.size == DYNAMIC {
            let counts_steps = matches!(axis.semantics, Parallel | Arbitrary);
            ensure!(counts_steps, "the number of cores cannot be dynamic");
        } else {
            ensure!(axis.size > 0, "the grid's sizes must be positive, but are {sizes:?}");
            I32.check_holds(axis.size.into())?;
        }
    }
    let core_axes = grid.iter().filter(|axis| axis.semantics == CoreParallel).count();
    ensure!(core_axes <= 1, "only one axis can count the cores, but {core_axes} do");
    Ok(())
}

impl Tpu {
    /// The size of the grid's axis with `semantics`, and the index along it.
    pub(super) fn place(&self, cx: &Context, semantics: DimensionSemantics) -> Option<(i64, Term)> {
        let grid = self.grid.borrow();
        let axis = grid.iter().position(|axis| axis.semantics == semantics)?;
        Some((grid[axis].size, Term { value: self.entry.arguments(cx)[axis], dtype: I32 }))
    }
}

impl<'k> Kernel<'k> {
    /// One more axis of the grid, after all those so far, and the index along it. This is for a grid
    /// whose number of axes is not known to Rust's compiler.
    #[track_caller]
    #[must_use]
    pub fn grid_axis(self, axis: GridAxis) -> Expr<'k> {
        self.make(|e| {
            let (target, location) = (self.target(), e.location());
            target.grid.borrow_mut().push(axis);
            // The arrays become arguments only at the end, so the indices stay in front.
            Ok(Term { value: target.entry.add_argument(e, Type::I32, location), dtype: I32 })
        })
    }

    /// The size of the grid along `axis`.
    #[track_caller]
    #[must_use]
    pub fn num_programs(self, axis: usize) -> Expr<'k> {
        self.make(|e| {
            let grid = self.target().grid.borrow();
            let Some(along) = grid.get(axis) else { bail!("the grid has no axis {axis}") };
            if along.size != DYNAMIC {
                return e.lift(Input::Literal(along.size.into(), I32));
            }
            Ok(Term { value: mosaic::iteration_bound(axis as i32).build(e)?, dtype: I32 })
        })
    }

    /// The position of this device in the mesh, counted in row-major order from 0.
    #[track_caller]
    #[must_use]
    pub fn device_id(self) -> Expr<'k> {
        self.make(|e| Ok(Term { value: mosaic::device_id().build(e)?, dtype: I32 }))
    }
}

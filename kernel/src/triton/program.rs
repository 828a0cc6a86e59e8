//! What a program knows of its place in the grid, and how it is debugged.

use std::ops::Range;

use smalti_dialects::triton::{self as tt, ProgramIDDim};
use smalti_dialects::ttg;
use smalti_ir::ensure;

use super::{Expr, Kernel, Triton};
use crate::dtype::Class;
use crate::elementwise::{Binary, binary};
use crate::emitter::{Input, Term};
use crate::{BOOL, Bundle, I32, Operand};

impl<'k> Kernel<'k> {
    /// The index of this program along the axis `X`, `Y` or `Z` of the grid.
    #[track_caller]
    #[must_use]
    pub fn program_id(self, axis: ProgramIDDim) -> Expr<'k> {
        self.expr(|b| tt::get_program_id(axis).build(b))
    }

    /// The size of the grid along an axis.
    #[track_caller]
    #[must_use]
    pub fn num_programs(self, axis: ProgramIDDim) -> Expr<'k> {
        self.expr(|b| tt::get_num_programs(axis).build(b))
    }

    /// The tile that the program at `(row, column)` of a grid of `(rows, columns)` should take, so
    /// that successive programs go down `group` rows before they move to the next column. Those
    /// that run together then share more of what they load.
    #[track_caller]
    #[must_use]
    pub fn swizzle2d(
        self,
        (row, column): (Expr<'k>, Expr<'k>),
        (rows, columns): (impl Operand<'k, Triton>, impl Operand<'k, Triton>),
        group: impl Operand<'k, Triton>,
    ) -> (Expr<'k>, Expr<'k>) {
        let top = row - row % group;
        // The last group may be lower than the others.
        let height = self.full(top.shape(), rows, top.dtype()) - top;
        let height = height.minimum(group);
        let place = (row - top) * columns + column;
        (top + place % height, place / height)
    }

    /// The integers of `range`, as `i32`. There must be a power of two of them.
    #[track_caller]
    #[must_use]
    pub fn arange(self, range: Range<i64>) -> Expr<'k> {
        self.make(|e| {
            I32.check_holds(range.start.into())?;
            I32.check_holds(range.end.into())?;
            let count = range.end - range.start;
            e.make_type(&[count], I32)?;
            if range.start >= 0 {
                let value = tt::make_range(range.start as i32, range.end as i32).build(e)?;
                return Ok(Term { value, dtype: I32 });
            }
            // Triton's Python makes no range that starts below zero, and its passes count on that.
            I32.check_holds(count.into())?;
            let from_zero = Term { value: tt::make_range(0, count as i32).build(e)?, dtype: I32 };
            binary(e, Binary::Add, from_zero.into(), Input::Literal(range.start.into(), I32))
        })
    }

    /// Prints `prefix` and the elements of `values` from the device. The prefix must be printable
    /// ASCII, and is spaced as `tl.device_print` does it: `"x"` becomes `" x: "`.
    #[track_caller]
    pub fn print(self, prefix: &str, values: impl Bundle<'k, Triton>) {
        self.print_in(false, prefix, values);
    }

    /// As [`print`](Self::print), with the bits of each element in base 16.
    #[track_caller]
    pub fn print_hex(self, prefix: &str, values: impl Bundle<'k, Triton>) {
        self.print_in(true, prefix, values);
    }

    #[track_caller]
    fn print_in(self, is_hex: bool, prefix: &str, values: impl Bundle<'k, Triton>) {
        let terms = crate::bundle::terms(values);
        let values: Vec<_> = terms.iter().map(|term| term.value).collect();
        let signed: Vec<_> =
            terms.iter().map(|x| i32::from(x.dtype.class() == Class::Signed)).collect();
        self.step(|e| {
            for &value in &values {
                e.type_of(value)?;
            }
            let is_printable = |each: u8| matches!(each, b' '..=b'~' | b'\t'..=b'\r');
            ensure!(prefix.bytes().all(is_printable), "{prefix:?} is not printable ASCII");
            tt::print(&values, &spaced(prefix, !values.is_empty()), &signed).hex(is_hex).build(e)
        });
    }

    /// Stops the kernel with `message` if `condition` fails for any element.
    #[track_caller]
    pub fn assert(self, condition: impl Operand<'k, Triton>, message: &str) {
        self.step(|e| {
            let shape = e.shape(condition.input())?;
            tt::assert(e.coerce(condition.input(), BOOL, &shape)?.value, message).build(e)
        });
    }

    /// Waits for all the threads of this program.
    #[track_caller]
    pub fn barrier(self) {
        self.build(|b| ttg::barrier(ttg::AddrSpace::ALL).build(b));
    }

    /// Waits until the kernels before this one have ended and their writes can be seen, if it was
    /// launched to overlap with them. It needs cuda:90.
    #[track_caller]
    pub fn grid_dependency_wait(self) {
        self.build(|b| tt::grid_dependency_wait().build(b));
    }

    /// Lets the next kernel start, if it was launched to overlap with this one, once every program
    /// has come here or has ended. It needs cuda:90.
    #[track_caller]
    pub fn grid_dependency_launch_dependents(self) {
        self.build(|b| tt::grid_dependency_launch_dependents().build(b));
    }
}

/// The device prints the prefix right after a thread's position, and the value right after that.
fn spaced(prefix: &str, has_values: bool) -> String {
    let mut text = prefix.to_owned();
    if has_values {
        let label = prefix.strip_suffix(' ').unwrap_or(prefix);
        text = format!("{}: ", label.strip_suffix(':').unwrap_or(label));
    }
    // As in Triton, a text of two bytes or fewer gets no space. An empty prefix gives just `": "`.
    if text.len() > 2 && !text.starts_with(' ') {
        text.insert(0, ' ');
    }
    text
}

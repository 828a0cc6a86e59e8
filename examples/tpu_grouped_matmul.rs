//! The grouped matrix product of a mixture of experts: the rows of `x` are sorted into groups, and
//! each group is multiplied by its own matrix. A group may be empty, and may end anywhere.
//!
//! A visit is a block of rows together with a group that has rows in it. The caller lists the visits
//! in the order of their rows, and gives their number, since the routing decides it.

use smalti::DYNAMIC;
use smalti::prelude::*;
use smalti::tpu::{self, *};

pub(crate) const BLOCK: i64 = 128;
pub(crate) const GROUPS: i64 = 4;
pub(crate) const ROWS: i64 = 384;
pub(crate) const DEPTH: i64 = 256;
pub(crate) const COLUMNS: i64 = 256;
pub(crate) const MOST_VISITS: i64 = ROWS / BLOCK + GROUPS - 1;

pub(crate) fn grouped_matmul(cx: &mut Context) -> Result<ModuleOp> {
    let grid = [parallel(COLUMNS / BLOCK), arbitrary(DYNAMIC), arbitrary(DEPTH / BLOCK)];
    tpu::kernel(cx, "grouped_matmul", grid, |k, [j, visit, step]| {
        // The first row of each group, and then the end of the last.
        let starts = k.prefetch([GROUPS + 1], I32);
        let [group, i] = [(); 2].map(|()| k.prefetch([MOST_VISITS], I32).at(visit).load());
        let x = k.block([BLOCK, BLOCK], BF16, (i, step));
        let weights = k.block([1, BLOCK, BLOCK], BF16, (group, step, j)).at(0);
        let out = k.block([BLOCK, BLOCK], F32, (i, j)).output();
        let sum = k.scratch(Vmem, [BLOCK, BLOCK], F32);

        k.when(step.eq(0), || sum.store(0.0));
        sum.addupdate(x.load().dot(weights.load()));
        k.when(step.eq(DEPTH / BLOCK - 1), || {
            let row = i * BLOCK + k.iota([BLOCK, BLOCK], 0);
            let is_in_group = row.ge(starts.at(group).load()) & row.lt(starts.at(group + 1).load());
            out.store_masked(sum.load(), is_in_group);
        });
    })
}

fn main() -> Result<()> {
    let cx = &mut smalti::context();
    println!("{}", grouped_matmul(cx)?.display(cx));
    Ok(())
}

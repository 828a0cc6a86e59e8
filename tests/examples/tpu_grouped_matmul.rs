use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_grouped_matmul.rs"]
mod example;

use example::{BLOCK, COLUMNS, DEPTH, GROUPS, MOST_VISITS, ROWS};

#[test]
fn each_row_is_multiplied_by_the_matrix_of_its_group() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::grouped_matmul(cx)?;
    let [block, groups, rows, depth, columns] =
        [BLOCK, GROUPS, ROWS, DEPTH, COLUMNS].map(|size| size as usize);
    // The second group is empty, the third spans two blocks, and the last starts with a block.
    let starts = [0, 100, 100, 256, 384];
    let mut visits: Vec<_> = (0..rows).map(|row| (group_of(&starts, row), row / block)).collect();
    visits.dedup();
    let count = visits.len();
    let (mut visited_groups, mut visited_blocks): (Vec<_>, Vec<_>) =
        visits.iter().map(|&(group, block)| (group as i32, block as i32)).unzip();
    visited_groups.resize(MOST_VISITS as usize, -1);
    visited_blocks.resize(MOST_VISITS as usize, -1);

    let (x, weights) =
        (random::<bf16>(rows * depth, 1), random::<bf16>(groups * depth * columns, 2));
    let mut out = vec![0f32; rows * columns];
    run::tpu(cx, module).run((
        count,
        &starts,
        &visited_groups,
        &visited_blocks,
        Argument::shaped(&x, [rows, depth]),
        Argument::shaped(&weights, [groups, depth, columns]),
        Argument::shaped(&mut out, [rows, columns]),
    ))?;

    let (x, weights) = (widened(&x), widened(&weights));
    for row in [0, 57, 99, 100, 127, 128, 255, 256, 383] {
        let matrix = &weights[group_of(&starts, row) * depth * columns..][..depth * columns];
        let expected = row_times_matrix(&x[row * depth..][..depth], matrix);
        compare(&out[row * columns..][..columns], &expected, Tolerance::new(1e-5, 1e-4))?;
    }
    Ok(())
}

fn group_of(starts: &[i32], row: usize) -> usize {
    starts.partition_point(|&start| start as usize <= row) - 1
}

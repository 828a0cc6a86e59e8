use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_moe.rs"]
mod example;

const TILE: usize = example::TILE as usize;

/// The rows by expert in whole tiles, and the expert of each tile. The last tile is not needed.
fn arrange(chosen: &[usize], experts: usize) -> (Vec<i32>, Vec<i32>) {
    let (mut order, mut owners) = (Vec::new(), Vec::new());
    for expert in 0..experts {
        order.extend((0..chosen.len()).filter(|&row| chosen[row] == expert).map(|row| row as i32));
        order.resize(order.len().next_multiple_of(TILE), chosen.len() as i32);
        owners.resize(order.len() / TILE, expert as i32);
    }
    owners.push(-1);
    (order, owners)
}

#[test]
fn it_serves_a_crowded_expert_two_sparse_ones_and_an_idle_one() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::moe(cx)?;
    let (tokens, depth, width) = (67, 48, 80);
    let chosen: Vec<_> = (0..tokens).flat_map(|token| [3, usize::from(token % 5 == 0)]).collect();
    let (order, owners) = arrange(&chosen, 4);
    let (x, weights) = (random::<bf16>(tokens * depth, 1), random::<bf16>(4 * depth * width, 2));
    let (count, gates) = (chosen.len(), random::<f32>(chosen.len(), 3));

    let mut out = vec![bf16::NAN; count * width];
    let arguments = (&x, &weights, &mut out, depth, width, &gates, &order, &owners, count, 2);
    run::triton(cx, module).grid([owners.len(), width.div_ceil(TILE)]).run(arguments)?;
    let (x, weights) = (widened(&x), widened(&weights));
    for (row, found) in out.chunks(width).enumerate() {
        let matrix = &weights[chosen[row] * depth * width..][..depth * width];
        let product = row_times_matrix(&x[row / 2 * depth..][..depth], matrix);
        let expected: Vec<_> = product.iter().map(|sum| sum * f64::from(gates[row])).collect();
        compare(found, &expected, Tolerance::new(4e-3, 1e-5))?;
    }
    Ok(())
}

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_rms_norm.rs"]
mod example;

const ROWS: usize = 5;
const WIDTH: usize = 208;
const EPSILON: f64 = 1e-3;

fn inverse_rms(row: &[f64]) -> f64 {
    (row.iter().map(|x| x * x).sum::<f64>() / WIDTH as f64 + EPSILON).powf(-0.5)
}

fn normalized(row: &[f64], weight: &[f64]) -> Vec<f64> {
    let scale = inverse_rms(row);
    row.iter().zip(weight).map(|(x, weight)| x * scale * weight).collect()
}

#[test]
fn it_normalizes_rows_that_are_shorter_than_the_block() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::forward(cx)?;
    let (x, weight) = (random::<bf16>(ROWS * WIDTH, 1), random::<bf16>(WIDTH, 2));
    let (mut y, mut scales) = (vec![bf16::ZERO; x.len()], [0f32; ROWS]);
    run::triton(cx, module).grid([ROWS]).run((&x, &weight, &mut y, &mut scales, WIDTH, EPSILON))?;
    for ((x, y), scale) in widened(&x).chunks(WIDTH).zip(y.chunks(WIDTH)).zip(scales) {
        compare(y, &normalized(x, &widened(&weight)), Tolerance::new(4e-3, 0.0))?;
        compare(&[scale], &[inverse_rms(x)], Tolerance::new(1e-6, 0.0))?;
    }
    Ok(())
}

/// The gradient of `loss` at `point`, by central differences.
fn gradient(point: &[f64], loss: impl Fn(&[f64]) -> f64) -> Vec<f64> {
    let moved = |at: usize, by: f64| {
        let mut point = point.to_vec();
        point[at] += by;
        loss(&point)
    };
    (0..point.len()).map(|at| (moved(at, 1e-5) - moved(at, -1e-5)) / 2e-5).collect()
}

#[test]
fn its_gradients_are_those_of_the_forward_pass() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::backward(cx)?;
    let [x, dy] = [1, 2].map(|seed| random::<bf16>(ROWS * WIDTH, seed));
    let weight = random::<bf16>(WIDTH, 3);
    let scales: Vec<_> = x.chunks(WIDTH).map(|row| inverse_rms(&widened(row)) as f32).collect();
    let (mut dx, mut dweight) = (vec![bf16::ZERO; x.len()], [0f32; WIDTH]);
    let arguments = (&x, &weight, &dy, &mut dx, &mut dweight, &scales, WIDTH, ROWS);
    run::triton(cx, module).grid([2]).run(arguments)?;

    let [x, dy, weight] = [x, dy, weight].map(|each| widened(&each));
    let mut expected = [0.0; WIDTH];
    for ((x, dy), dx) in x.chunks(WIDTH).zip(dy.chunks(WIDTH)).zip(dx.chunks(WIDTH)) {
        let loss = |x: &[f64], weight: &[f64]| row_times_matrix(&normalized(x, weight), dy)[0];
        compare(dx, &gradient(x, |x| loss(x, &weight)), Tolerance::new(4e-3, 1e-5))?;
        // The loss is linear in the weight.
        for (sum, part) in expected.iter_mut().zip(normalized(x, dy)) {
            *sum += part;
        }
    }
    compare(&dweight, &expected, Tolerance::new(1e-5, 1e-5))?;
    Ok(())
}

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_sampling.rs"]
mod example;

/// The uniform number of Philox 4×32 for a seed and an offset.
fn uniform(seed: u64, offset: u32) -> f64 {
    let (mut words, mut key) = ([offset, 0, 0, 0], [seed as u32, (seed >> 32) as u32]);
    for _ in 0..10 {
        let (a, c) = (u64::from(words[0]) * 0xD251_1F53, u64::from(words[2]) * 0xCD9E_8D57);
        let mixed = |product: u64, word: u32, key: u32| (product >> 32) as u32 ^ word ^ key;
        words = [mixed(c, words[1], key[0]), c as u32, mixed(a, words[3], key[1]), a as u32];
        key = [key[0].wrapping_add(0x9E37_79B9), key[1].wrapping_add(0xBB67_AE85)];
    }
    f64::from(words[0].min(!words[0])) / 2f64.powi(31)
}

fn draw(logits: &[f32], row: usize, top_k: usize, temperature: f64, seed: u64) -> i32 {
    let mut tokens: Vec<usize> = (0..logits.len()).collect();
    tokens.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]).then(b.cmp(&a)));
    let score = |rank: usize| {
        let noise = -(-uniform(seed, (row * 32 + rank) as u32).ln()).ln();
        f64::from(logits[tokens[rank]]) / temperature + noise
    };
    let winner = (0..top_k.min(logits.len())).max_by(|&a, &b| score(a).total_cmp(&score(b)));
    tokens[winner.unwrap()] as i32
}

#[test]
fn it_draws_what_a_plain_loop_draws_with_the_same_seed() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::sampling(cx)?;
    let (rows, stride, temperature, seed) = (3, 1104, 0.7, 0x1234_5678_9abc_u64);
    let mut logits = random::<f32>(rows * stride, 1);
    // Negative floats sort the other way round as integers.
    for logit in &mut logits[..stride] {
        *logit -= 2.0;
    }
    for (vocabulary, top_k) in [(1100, 20), (600, 1), (5, 32)] {
        let mut out = vec![-1; rows];
        let arguments = (&logits, &mut out, stride, vocabulary, top_k, temperature, seed);
        run::triton(cx, module).grid([rows]).run(arguments)?;
        let expected =
            |row| draw(&logits[row * stride..][..vocabulary], row, top_k, temperature, seed);
        assert_eq!(out, (0..rows).map(expected).collect::<Vec<_>>());
    }
    Ok(())
}

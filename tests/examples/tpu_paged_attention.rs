use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/tpu_paged_attention.rs"]
mod example;

use example::{GROUP, KEY_HEADS, PAGE, PAGES, SEQUENCES, WIDTH};

#[test]
fn each_query_attends_to_the_pages_of_its_sequence() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::paged_attention(cx)?;
    let [sequences, key_heads, group, width, pages, page] =
        [SEQUENCES, KEY_HEADS, GROUP, WIDTH, PAGES, PAGE].map(|size| size as usize);
    let lengths = [300, 1, 256];
    let table = [[6, 0, 3, -1], [5, -1, -1, -1], [7, 2, -1, -1]];
    let slot = |sequence: usize, head: usize, token: usize| {
        let first = (head * pages + table[sequence][token / page] as usize) * page;
        (first + token % page) * width
    };

    // What no sequence uses is NaN.
    let mut cache = [(); 2].map(|()| vec![bf16::NAN; key_heads * pages * page * width]);
    let mut dense = Vec::new();
    for (sequence, head) in (0..sequences * key_heads).map(|n| (n / key_heads, n % key_heads)) {
        let seed = 2 * dense.len() as u64;
        let both = [1, 2].map(|n| random::<bf16>(lengths[sequence] as usize * width, seed + n));
        for (cache, tokens) in cache.iter_mut().zip(&both) {
            for (token, row) in tokens.chunks(width).enumerate() {
                cache[slot(sequence, head, token)..][..width].copy_from_slice(row);
            }
        }
        dense.push(both.map(|tokens| widened(&tokens)));
    }

    let shape = [sequences, key_heads * group, width];
    let queries = random::<bf16>(shape.iter().product(), 0);
    let mut out = vec![0f32; queries.len()];
    let outcome = run::tpu(cx, module).run((
        &lengths,
        table.as_flattened(),
        Argument::shaped(&queries, shape),
        &cache[0],
        &cache[1],
        Argument::shaped(&mut out, shape),
    ))?;

    for (n, (query, out)) in widened(&queries).chunks(width).zip(out.chunks(width)).enumerate() {
        let [keys, values] = &dense[n / group];
        let expected = attend(query, keys, values, 1.0 / (width as f64).sqrt());
        compare(out, &expected, Tolerance::new(0.0, 1e-3))?;
    }
    // Six pages are in use, for each head of the keys and of the values.
    let read = queries.len() + 6 * key_heads * 2 * page * width;
    assert_eq!(outcome.vmem().unwrap().bytes_in, 2 * read as u64);
    Ok(())
}

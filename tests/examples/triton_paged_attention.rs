use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_paged_attention.rs"]
mod example;

#[test]
fn it_reads_scattered_pages_up_to_each_length() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::paged_attention(cx)?;
    let (heads, group, pages, scale) = (2, 3, 5, 0.25);
    let (lengths, table) = ([70, 1, 32], [4, 0, 2, 3, -1, -1, 1, -1, -1]);
    let start = |sequence: usize, head: usize, token: usize| {
        ((table[sequence * 3 + token / 32] as usize * heads + head) * 32 + token % 32) * 64
    };

    // What no sequence has written is NaN, which must not reach a result.
    let mut caches = [(); 2].map(|()| vec![f16::NAN; pages * heads * 32 * 64]);
    let query = random::<f16>(lengths.len() * heads * group * 64, 1);
    let mut expected = Vec::new();
    for (program, queries) in query.chunks(group * 64).enumerate() {
        let (sequence, head) = (program / heads, program % heads);
        let count = lengths[sequence] as usize * 64;
        let contents = [2, 3].map(|seed| random::<f16>(count, seed + 2 * program as u64));
        for (cache, rows) in caches.iter_mut().zip(&contents) {
            for (token, row) in rows.chunks(64).enumerate() {
                cache[start(sequence, head, token)..][..64].copy_from_slice(row);
            }
        }
        let [keys, values] = contents.map(|rows| widened(&rows));
        for query in queries.chunks(64) {
            expected.extend(attend(&widened(query), &keys, &values, scale));
        }
    }

    let (mut out, [keys, values]) = (vec![f16::ZERO; query.len()], &caches);
    let arguments = (&query, keys, values, &mut out, &table, &lengths, 3, group, scale);
    run::triton(cx, module).grid([lengths.len(), heads]).run(arguments)?;
    compare(&out, &expected, Tolerance::new(2e-3, 1e-3))?;
    Ok(())
}

use crate::support::*;

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/triton_attention.rs"]
mod example;

#[test]
fn each_query_attends_to_the_keys_up_to_its_own() -> Result<()> {
    let cx = &mut smalti::context();
    let module = example::attention(cx)?;
    let (heads, length, width) = (2, 192, 64);
    let [query, key, value] = [1, 2, 3].map(|seed| random::<f16>(heads * length * width, seed));
    let mut out = vec![f16::ZERO; query.len()];
    run::triton(cx, module)
        .grid([length / 64, heads])
        .run((&query, &key, &value, &mut out, length, 0.5))?;

    let [query, key, value] = [query, key, value].map(|array| widened(&array));
    let mut expected = Vec::new();
    for (row, query) in query.chunks(width).enumerate() {
        let seen = row / length * length * width..(row + 1) * width;
        expected.extend(attend(query, &key[seen.clone()], &value[seen], 0.5));
    }
    Ok(compare(&out, &expected, Tolerance::new(1e-3, 3e-4))?)
}

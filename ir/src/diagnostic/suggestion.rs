//! Finding the name that a misspelt one was meant to be.

/// The candidate with the fewest edits from `word`, if few enough to be a typo.
pub(crate) fn nearest<S: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    // A shared dialect prefix says nothing about how alike two names are.
    let tolerance = word.rsplit('.').next().map_or(0, str::len).div_ceil(3).min(4);
    candidates
        .into_iter()
        .filter(|name| {
            name.as_ref() != word && name.as_ref().len().abs_diff(word.len()) <= tolerance
        })
        .map(|name| (edit_distance(word.as_bytes(), name.as_ref().as_bytes()), name))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut before_last = Vec::new();
    let mut last: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, y) in b.iter().enumerate() {
            let replace = last[j] + usize::from(!x.eq_ignore_ascii_case(y));
            let mut best = replace.min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && *x == b[j - 1] && a[i - 1] == *y {
                best = best.min(before_last[j - 1] + 1);
            }
            row.push(best);
        }
        before_last = std::mem::replace(&mut last, row);
    }
    last[b.len()]
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn proposes_only_near_names() {
        let names = ["arith.addi", "arith.muli", "arith.constant"];
        assert_eq!(nearest("arith.mlui", names), Some("arith.muli"));
        assert_eq!(nearest("arith.Constnt", names), Some("arith.constant"));
        assert_eq!(nearest("arith.store", names), None);
    }
}

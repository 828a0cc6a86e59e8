//! `--split-input-file`.

use crate::Source;

/// What stands between parts, unless the flag names another.
pub(super) const MARKER: &str = "// -----";

/// The parts of `source` between the lines that start with `marker`. They keep their line numbers.
pub(super) fn chunks<'a>(source: Source<'a>, marker: &str) -> impl Iterator<Item = Source<'a>> {
    let text = source.text();
    let mut chunks = Vec::new();
    let (mut start, mut first_line, mut offset) = (0, 1, 0);
    for (number, line) in (1..).zip(text.split_inclusive(|&byte| byte == b'\n')) {
        // A longer run of dashes is a ruler, not a marker.
        if line
            .trim_ascii_start()
            .strip_prefix(marker.as_bytes())
            .is_some_and(|rest| !rest.starts_with(b"-"))
        {
            chunks.push((first_line, &text[start..offset]));
            (start, first_line) = (offset + line.len(), number + 1);
        }
        offset += line.len();
    }
    chunks.push((first_line, &text[start..]));
    chunks
        .into_iter()
        .map(move |(line, chunk)| Source::new(source.name(), chunk).starting_at_line(line))
}

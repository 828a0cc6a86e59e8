//! `--split-input-file`.

use crate::Source;

/// What stands between the parts of the output, and by default between those of the input.
pub(super) const MARKER: &str = "// -----";

/// The parts of `source` between the lines that start with `marker`. They keep their line numbers.
pub(super) fn parts<'a>(source: Source<'a>, marker: &str) -> Vec<Source<'a>> {
    let text = source.text();
    let part = |first_line, text| Source::new(source.name(), text).starting_at_line(first_line);
    let mut parts = Vec::new();
    let (mut start, mut first_line, mut offset) = (0, 1, 0);
    let line_ends = memchr::memchr_iter(b'\n', text).map(|newline| newline + 1).chain([text.len()]);
    for (number, end) in (1..u32::MAX).zip(line_ends) {
        // A longer run of dashes is a ruler, not a marker.
        let rest = text[offset..end].trim_ascii_start().strip_prefix(marker.as_bytes());
        if offset < end
            && rest.is_some_and(|rest| !(marker.ends_with('-') && rest.starts_with(b"-")))
        {
            parts.push(part(first_line, &text[start..offset]));
            (start, first_line) = (end, number + 1);
        }
        offset = end;
    }
    parts.push(part(first_line, &text[start..]));
    parts
}

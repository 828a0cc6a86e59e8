//! What a mismatch shows: the directive, the lines of the input that matter, and the variables.

use std::collections::HashSet;
use std::ops::Range;

use super::checks::Check;
use super::directive::Kind;
use super::matcher::Matcher;
use crate::Diagnostic;
use crate::opt::shared::printable;
use crate::testing::failure::Failure;

/// How much of a long line is shown on either side of the place.
const EXCERPT_RADIUS: usize = 160;
const MOST_OTHER_VARIABLES: usize = 12;

impl Matcher<'_> {
    pub fn missing(&self, check: &Check, problem: &str, region: Range<usize>) -> Failure {
        let mut places = vec![("the search began on", region.start)];
        places.extend(self.nearest(check, region).map(|line| ("the nearest line is", line)));
        self.mismatch(check, problem, &places)
    }

    pub fn on_wrong_line(&self, check: &Check, previous: usize, found: usize) -> Failure {
        let mut places = vec![("the match before it is on", previous)];
        let mut problem = "is not on the line of the match before it";
        if check.kind != Kind::Same {
            problem = "is not on the line after the match before it";
            let next_line = (self.input.line_end(previous) + 1).min(self.input.text.len());
            places.push(("the next line is", next_line));
        }
        places.push(("it is first found on", found));
        self.mismatch(check, problem, &places)
    }

    pub fn forbidden(&self, check: &Check, found: usize) -> Failure {
        self.mismatch(check, "matches, but must not", &[("it is found on", found)])
    }

    fn mismatch(&self, check: &Check, problem: &str, places: &[(&str, usize)]) -> Failure {
        let message = format!("`{}` {problem}", check.written);
        let mut error = Diagnostic::new(message).at(check.position.clone());
        for &(label, offset) in places {
            let start = self.input.line_start(offset).max(offset.saturating_sub(EXCERPT_RADIUS));
            let end = self.input.line_end(offset).min(offset + EXCERPT_RADIUS);
            let line = printable(String::from_utf8_lossy(&self.input.text[start..end]).trim());
            error = error.with_note_at(self.input.position(offset), format!("{label} `{line}`"));
        }
        let (used, others): (Vec<_>, Vec<_>) =
            self.variables.shown().partition(|(name, _)| check.pattern.uses(name));
        if !used.is_empty() {
            error = error.with_note(format!("it uses {}", list(&used)));
        }
        if !others.is_empty() {
            let shown = &others[..others.len().min(MOST_OTHER_VARIABLES)];
            let more = if shown.len() < others.len() { ", …" } else { "" };
            error =
                error.with_note(format!("variables that it does not use: {}{more}", list(shown)));
        }
        Failure::Mismatch(error)
    }

    /// The start of the first line in `region` that has the most pairs of neighbouring bytes in common
    /// with the pattern.
    fn nearest(&self, check: &Check, region: Range<usize>) -> Option<usize> {
        let known = check.pattern.known_text(&self.variables);
        let pairs: HashSet<_> = known.windows(2).collect();
        let (mut nearest, mut most_shared) = (None, 0);
        let mut start = region.start;
        for line in self.input.text[region].split(|&byte| byte == b'\n') {
            let shared: HashSet<_> = line.windows(2).filter(|pair| pairs.contains(pair)).collect();
            if shared.len() > most_shared {
                (nearest, most_shared) = (Some(start), shared.len());
            }
            start += line.len() + 1;
        }
        nearest
    }
}

fn list(variables: &[(&str, String)]) -> String {
    let shown = variables.iter().map(|(name, value)| format!("{name} = `{}`", printable(value)));
    shown.collect::<Vec<_>>().join(", ")
}

//! Finds the comments of a test that look like checks, but that no command has read.

use std::collections::{BTreeSet, HashSet};

use super::script::split_keyword;
use crate::opt::plan::is_expectation;
use crate::testing::file_check::{SUFFIXES, is_word_character};
use crate::{Diagnostic, Result, SourcePosition, bail, ensure};

/// What the commands of a test have read of it.
#[derive(Default)]
pub(super) struct Usage {
    /// Whether any command has run that can give a verdict.
    pub has_checked: bool,
    pub directive_lines: HashSet<u32>,
    pub prefixes: BTreeSet<String>,
    /// The input of each run with `--verify-diagnostics`.
    pub verified_inputs: Vec<Vec<u8>>,
}

impl Usage {
    pub fn check(&self, name: &str, text: &str) -> Result<()> {
        if !self.has_checked {
            let error = Diagnostic::new("no command of this test checks anything");
            return Err(error.at(SourcePosition::new(name, 1, 1)));
        }
        let is_verified = self.verified_inputs.iter().any(|it| String::from_utf8_lossy(it) == text);
        for (number, line) in (1..).zip(text.lines()) {
            if self.directive_lines.contains(&number) || split_keyword(line).is_some() {
                continue;
            }
            let checked = self.check_line(line, is_verified);
            checked.map_err(|error| error.at(SourcePosition::new(name, number, 1)))?;
        }
        Ok(())
    }

    fn check_line(&self, line: &str, is_verified: bool) -> Result<()> {
        for comment in line.split("//").skip(1) {
            let comment = comment.trim_start_matches(['/', ' ', '\t']);
            let rest = comment.trim_start_matches(is_word_character);
            let word = &comment[..comment.len() - rest.len()];
            if comment.starts_with("COM:") {
                break;
            }
            if is_expectation(comment) {
                ensure!(is_verified, "no `RUN:` line reads this with `--verify-diagnostics`");
            } else if word.starts_with("expected") && word != "expected" && rest.contains('{') {
                bail!("`{word}` checks nothing; the form is `expected-error @+1 {{{{text}}}}`");
            } else if word == "RUN" || (word.eq_ignore_ascii_case("RUN") && rest.contains("%s")) {
                bail!("`{word}` runs nothing here; the form is `// RUN: command`");
            } else if self.looks_like_directive(word, rest) {
                let message = format!("`{word}` checks nothing, since no FileCheck reads it");
                return Err(Diagnostic::new(message).with_note(
                    "it needs a prefix that a `RUN:` line gives FileCheck, a known suffix, and a colon \
                     right after that; `COM:` before it makes it a comment",
                ));
            }
        }
        Ok(())
    }

    fn looks_like_directive(&self, word: &str, rest: &str) -> bool {
        let upper = word.to_ascii_uppercase();
        let has_suffix = upper.contains("-COUNT-")
            || SUFFIXES.iter().any(|(suffix, _)| upper.ends_with(&format!("-{suffix}")));
        let is_upper_case = word == upper;
        if is_upper_case && (has_suffix || word == "CHECK" || word.starts_with("CHECK-")) {
            return true;
        }
        // Anything else could be prose, unless it has the colon.
        if !rest.trim_start().starts_with([':', '{']) {
            return false;
        }
        self.prefixes.iter().map(String::as_str).chain(["CHECK"]).any(|prefix| {
            let prefix = prefix.to_ascii_uppercase();
            let after = upper.strip_prefix(&prefix);
            let is_variant = after.is_some_and(|after| !after.starts_with(char::is_alphabetic));
            // Most short words are one typo away from a short prefix.
            let is_typo = prefix.len() > 3 && strsim::osa_distance(word, &prefix) == 1;
            is_variant || (is_upper_case && is_typo)
        })
    }
}

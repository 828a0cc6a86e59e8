//! `diff`, and rewriting the files that hold expected output.

use std::path::Path;
use std::time::Duration;

use regex_lite::Regex;
use similar::TextDiff;

use super::commands::Streams;
use super::files;
use super::runner::Runner;
use crate::opt::shared::write_file;
use crate::testing::failure::Failure;
use crate::{Diagnostic, Result, bail, ensure};

const MOST_LINES_SHOWN: usize = 100;

struct Comparison<'a> {
    paths: [&'a str; 2],
    /// The lines that `-I` leaves out.
    ignored: Vec<Regex>,
}

impl<'a> Comparison<'a> {
    fn parse(arguments: &'a [String]) -> Result<Self> {
        let (mut paths, mut ignored) = (Vec::new(), Vec::new());
        let mut arguments = arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            match argument {
                // It always does as these two say.
                "-u" | "--strip-trailing-cr" => {}
                "-I" => {
                    let Some(regex) = arguments.next() else { bail!("`-I` needs a regex") };
                    let regex = Regex::new(regex);
                    ignored.push(regex.or_else(|error| bail!("`-I` has a bad regex: {error}"))?);
                }
                flag if flag.starts_with('-') && flag != "-" => {
                    bail!("`diff` does not support `{flag}` here, but only `-u` and `-I REGEX`")
                }
                path => paths.push(path),
            }
        }
        let [one, other] = paths[..] else {
            bail!("`diff` takes two files, of which one may be `-`")
        };
        ensure!(one != other && !files::is_same(one, other), "`diff` compares `{one}` with itself");
        Ok(Self { paths: [one, other], ignored })
    }

    /// Leaves out what editors and git change unasked: a byte-order mark, CRs, and empty lines at the
    /// end. Bytecode stays as it is.
    fn normalize(&self, bytes: Vec<u8>) -> Vec<u8> {
        let Ok(text) = str::from_utf8(&bytes) else { return bytes };
        let mut normal = String::new();
        for line in text.trim_start_matches('\u{FEFF}').trim_end_matches(['\n', '\r']).lines() {
            if !self.ignored.iter().any(|regex| regex.is_match(line)) {
                normal.extend([line, "\n"]);
            }
        }
        normal.into_bytes()
    }
}

impl Runner<'_> {
    pub fn diff(&self, arguments: &[String], streams: &Streams) -> Result<(), Failure> {
        let comparison = Comparison::parse(arguments)?;
        let [mut expected, mut actual] = comparison.paths;
        if self.is_made_by_test(expected) && !self.is_made_by_test(actual) {
            (expected, actual) = (actual, expected);
        }
        // Rewriting would lose the lines that `-I` leaves out, and must never touch a test.
        let can_bless = self.is_made_by_test(actual)
            && !self.is_made_by_test(expected)
            && comparison.ignored.is_empty()
            && !streams.is_negated
            && !files::has_name_of_test(Path::new(expected))
            && !files::is_same(expected, &self.paths.test)
            && expected != "/dev/null";
        let with_hint = |error: Diagnostic| {
            if !can_bless {
                return error;
            }
            error.with_note("if the output is right, `SMALTI_BLESS=1` writes it to that file")
        };

        let output = comparison.normalize(streams.read(actual)?);
        let wanted = streams.read(expected).map(|bytes| comparison.normalize(bytes));
        if wanted.as_ref().is_ok_and(|wanted| *wanted == output) {
            return Ok(());
        }
        if can_bless && self.bless {
            return Ok(write_file(Path::new(expected), |file| file.write_all(&output))?);
        }
        let changes = changes(&wanted.map_err(with_hint)?, &output);
        let actual = if actual == "-" { "the output".to_owned() } else { format!("`{actual}`") };
        let message = format!("{actual} (+) differs from `{expected}` (-):\n{changes}");
        Err(Failure::Mismatch(with_hint(Diagnostic::new(message))))
    }

    fn is_made_by_test(&self, path: &str) -> bool {
        path == "-" || path.starts_with(&self.paths.temporary)
    }
}

fn changes(old: &[u8], new: &[u8]) -> String {
    let (Ok(old), Ok(new)) = (str::from_utf8(old), str::from_utf8(new)) else {
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        return format!("they are not both text, and first differ at byte {same}");
    };
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(old, new);
    let text = diff.unified_diff().to_string();
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > MOST_LINES_SHOWN {
        lines.truncate(MOST_LINES_SHOWN);
        lines.push("…");
    }
    lines.join("\n")
}

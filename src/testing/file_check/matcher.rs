//! Holds the input against the directives, in their order.

use std::ops::Range;

use super::checks::{Check, Checks};
use super::directive::Kind;
use super::flags::Flags;
use super::input::Input;
use super::variables::Variables;
use crate::testing::failure::Failure;
use crate::{Diagnostic, Source};

impl Checks {
    pub fn run(&self, source: Source, flags: &Flags) -> Result<(), Failure> {
        if source.text().is_empty() && !flags.allow_empty {
            let error = Diagnostic::new("the input of FileCheck is empty");
            return Err(error.with_note("`--allow-empty` accepts that").into());
        }
        let input = &Input::new(source, flags);
        let mut matcher =
            Matcher { input, implicit: &self.implicit, variables: self.variables.clone() };
        let (mut start, end) = (0, input.text.len());
        let blocks = self.written.split_inclusive(|check| check.kind == Kind::Label);
        // What follows the last label is a block too, even if only implicit checks are left for it.
        let ends_in_label = self.written.last().is_none_or(|check| check.kind == Kind::Label);
        for (index, block) in blocks.chain(ends_in_label.then_some(&[][..])).enumerate() {
            // A block ends with the next label, so that no directive matches beyond that.
            let label = block.last().filter(|check| check.kind == Kind::Label);
            let limit = match label {
                Some(label) => matcher.expect(label, start..end)?.end,
                None => end,
            };
            if index > 0 && flags.enable_var_scope {
                matcher.variables.forget_local();
            }
            matcher.block(block, start..limit, label.is_none())?;
            start = limit;
        }
        Ok(())
    }
}

pub(super) struct Matcher<'a> {
    pub input: &'a Input<'a>,
    implicit: &'a [Check],
    pub variables: Variables,
}

impl<'a> Matcher<'a> {
    fn block(
        &mut self,
        mut checks: &'a [Check],
        Range { mut start, end }: Range<usize>,
        is_last: bool,
    ) -> Result<(), Failure> {
        // The `-NOT`s that wait for the next match, which ends the text that they hold for.
        let mut forbidden: Vec<_> = self.implicit.iter().collect();
        while let Some(check) = checks.first() {
            let mut taken = 1;
            match check.kind {
                Kind::Not => forbidden.push(check),
                Kind::Dag => {
                    taken = checks.iter().take_while(|check| check.kind == Kind::Dag).count();
                    let found = self.in_any_order(&checks[..taken], start..end)?;
                    self.forbid(&std::mem::take(&mut forbidden), start..found.start)?;
                    start = found.end;
                }
                _ => {
                    let found = self.in_order(check, start..end)?;
                    self.forbid(&forbidden, start..found.start)?;
                    forbidden = self.implicit.iter().collect();
                    start = found.end;
                }
            }
            checks = &checks[taken..];
        }
        if is_last { self.forbid(&forbidden, start..end) } else { Ok(()) }
    }

    fn find(
        &mut self,
        check: &Check,
        region: Range<usize>,
    ) -> Result<Option<Range<usize>>, Failure> {
        let found = check.pattern.find(self.input, region, &mut self.variables);
        found.map_err(|error| error.at(check.position.clone()).into())
    }

    fn expect(&mut self, check: &Check, region: Range<usize>) -> Result<Range<usize>, Failure> {
        self.find(check, region.clone())?.ok_or_else(|| self.missing(check, "is not found", region))
    }

    fn in_order(&mut self, check: &Check, region: Range<usize>) -> Result<Range<usize>, Failure> {
        let mut found = self.expect(check, region.clone())?;
        let wanted_lines = match check.kind {
            Kind::Plain(count) => return self.repeat(check, count, found, region.end),
            Kind::Same => 0,
            Kind::Next => 1,
            Kind::Empty => {
                // Its pattern begins with the end of the line before.
                found.start += 1;
                1
            }
            _ => return Ok(found),
        };
        let skipped = &self.input.text[region.start..found.start];
        if memchr::memchr2_iter(b'\n', b'\r', skipped).count() != wanted_lines {
            return Err(self.on_wrong_line(check, region.start, found.start));
        }
        Ok(found)
    }

    /// Extends `found`, the first match of `check`, over `count` of them.
    fn repeat(
        &mut self,
        check: &Check,
        count: u32,
        mut found: Range<usize>,
        end: usize,
    ) -> Result<Range<usize>, Failure> {
        for matched in 1..count {
            let Some(next) = self.find(check, found.end..end)? else {
                let problem = format!("is found only {matched} of {count} times");
                return Err(self.missing(check, &problem, found.end..end));
            };
            // A match of no text would only be found again.
            if next.end == found.end {
                break;
            }
            found.end = next.end;
        }
        Ok(found)
    }

    /// The text from the first match of a group of `-DAG`s to the last. No two matches overlap.
    fn in_any_order(
        &mut self,
        group: &[Check],
        region: Range<usize>,
    ) -> Result<Range<usize>, Failure> {
        // Invariant: in the order of the text.
        let mut taken: Vec<Range<usize>> = Vec::new();
        for check in group {
            let mut found = self.expect(check, region.clone())?;
            let mut index = 0;
            while let Some(other) = taken.get(index) {
                if found.start < other.end {
                    if found.end <= other.start {
                        break;
                    }
                    let problem = "is found only where another `-DAG` has matched";
                    found = (self.find(check, other.end..region.end)?)
                        .ok_or_else(|| self.missing(check, problem, region.clone()))?;
                }
                index += 1;
            }
            taken.insert(index, found);
        }
        Ok(taken[0].start..taken[taken.len() - 1].end)
    }

    fn forbid(&mut self, checks: &[&Check], region: Range<usize>) -> Result<(), Failure> {
        for check in checks {
            if let Some(found) = self.find(check, region.clone())? {
                return Err(self.forbidden(check, found.start));
            }
        }
        Ok(())
    }
}

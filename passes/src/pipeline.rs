//! Pipelines as text.

use smalti_ir::__private::{ContextInternals, check_region_depth};
use smalti_ir::{Context, Diagnostic, DiagnosticKind, Result, bail, ensure};

use crate::manager::Step;
use crate::options::split_at_top_level;
use crate::{Pass, PassManager};

impl PassManager {
    /// Reads a pipeline such as `builtin.module(inline, func.func(canonicalize, cse))`, whose passes are
    /// among `known`. In the place of an op's name, `any` stands for each op that is isolated from above.
    /// A pass takes [options](Pass::configured) in braces, as in `canonicalize{max-iterations=2}`.
    pub fn parse(cx: &Context, text: &str, known: &[Pass]) -> Result<Self> {
        let mut parser = Parser { cx, rest: text, known };
        let parsed = parser.step(0).and_then(|step| match (step, parser.rest.trim_start()) {
            (Step::Nested(manager), "") => Ok(manager),
            (Step::Pass(_), _) => bail!("a pipeline starts with its op, as in `builtin.module(…)`"),
            _ => bail!("expected the end"),
        });
        let column = text.len() - parser.rest.len() + 1;
        parsed.map_err(|error| {
            error
                .with_kind(DiagnosticKind::Pipeline)
                .with_note(format_args!("at column {column} of the pipeline"))
        })
    }
}

struct Parser<'a> {
    cx: &'a Context,
    rest: &'a str,
    known: &'a [Pass],
}

impl Parser<'_> {
    fn eat(&mut self, mark: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    /// `pass`, with the options that follow in braces, if any do.
    fn options(&mut self, pass: &Pass) -> Result<Pass> {
        if !self.eat('{') {
            return Ok(pass.clone());
        }
        let (options, rest) = split_at_top_level(self.rest, |c| c == '}')?;
        let Some(rest) = rest.strip_prefix('}') else {
            bail!("the options of `{}` end without a `}}`", pass.name())
        };
        let configured = pass.configured(options)?;
        self.rest = rest;
        Ok(configured)
    }

    fn step(&mut self, depth: usize) -> Result<Step> {
        let text = self.rest.trim_start();
        let (name, rest) = text.split_at(
            text.find(|c: char| c.is_whitespace() || "(){},".contains(c)).unwrap_or(text.len()),
        );
        self.rest = rest;
        ensure!(!name.is_empty(), "expected the name of a pass or an op");
        if !self.eat('(') {
            let Some(pass) = self.known.iter().find(|pass| pass.name() == name) else {
                let error = Diagnostic::new(format_args!("there is no pass `{name}`"));
                return Err(error.with_suggestion(name, self.known.iter().map(Pass::name)));
            };
            return self.options(pass).map(Step::Pass);
        }
        check_region_depth(depth)?;
        if name != "any" && self.cx.find_op(name).is_none() {
            return Err(self.cx.unknown_op(name.as_bytes()));
        }
        let mut manager = PassManager::anchored((name != "any").then(|| name.to_owned()));
        while !self.eat(')') {
            ensure!(manager.steps.is_empty() || self.eat(','), "expected `,` or `)`");
            manager.steps.push(self.step(depth + 1)?);
        }
        Ok(Step::Nested(manager))
    }
}

//! `canonicalize` as a pass, with the options that it has in MLIR.

use std::str::FromStr;

use smalti_ir::{Context, Op, Result, limits};

use crate::greedy::{Driver, Stop};
use crate::{ApplyOptions, Pass, Patterns};

#[derive(Clone, Copy)]
pub(crate) struct Options {
    driver: ApplyOptions,
    test_convergence: bool,
}

impl Default for Options {
    fn default() -> Self {
        let driver = ApplyOptions::new().max_rounds(limits::PATTERN_ROUNDS);
        Self { driver, test_convergence: false }
    }
}

pub(crate) fn pass() -> Pass {
    let summary = "Fold, simplify, and remove dead code";
    Pass::with_options("canonicalize", summary, Options::default(), run)
        .option(
            "max-iterations",
            "How often to go over all ops, or -1 to go on to the end",
            |options, Limit(rounds)| options.driver.max_rounds = rounds,
        )
        .option(
            "max-num-rewrites",
            "How many rewrites an iteration may make, or -1 for any number",
            |options, Limit(rewrites)| options.driver.rewrites_per_round = rewrites,
        )
        .option(
            "region-simplify",
            "`disabled` keeps dead block arguments; `normal` and `aggressive` remove them",
            |options, RegionSimplify(on)| options.driver.remove_dead_arguments = on,
        )
        .switch("top-down", "Start at the first op, and not at the last", |options, on| {
            options.driver.top_down = on
        })
        .switch("cse-between-iterations", "Run `cse` between iterations", |options, on| {
            options.driver.cse_between_rounds = on
        })
        .switch("test-convergence", "Fail if the last iteration changed anything", |options, on| {
            options.test_convergence = on
        })
        .build()
}

pub(crate) fn run(cx: &mut Context, root: Op, options: &Options) -> Result<()> {
    let patterns = Patterns::canonical();
    let mut driver = Driver::new(root, &patterns, options.driver);
    match driver.run(cx)? {
        Stop::OutOfRewrites => Err(driver.endless_error(cx)),
        Stop::OutOfRounds if options.test_convergence => {
            Err(root.error(cx, "canonicalizing has not converged after its last iteration"))
        }
        Stop::Converged | Stop::OutOfRounds => Ok(()),
    }
}

/// A count, or `-1` for none.
struct Limit(Option<usize>);

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "-1" {
            return Ok(Self(None));
        }
        let count = text.parse().map_err(|_| "it is a whole number, or -1 for no limit")?;
        Ok(Self(Some(count)))
    }
}

/// Whether to simplify regions. MLIR's `aggressive` also merges equal blocks, which the driver never does.
struct RegionSimplify(bool);

impl FromStr for RegionSimplify {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "disabled" => Ok(Self(false)),
            "normal" | "aggressive" => Ok(Self(true)),
            _ => Err("it is `disabled`, `normal` or `aggressive`"),
        }
    }
}

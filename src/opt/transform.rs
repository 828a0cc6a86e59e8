//! What is done to a module between reading and writing it.

use std::fmt::Write;
use std::time::{Duration, Instant};

use super::flags::Settings;
use super::report::Reporter;
use crate::builtin::ModuleOp;
use crate::passes::{Pass, PassManager, PassRun};
use crate::{Context, Print, Result};

/// Makes the module that takes the place of the one that it is given.
type Replace = Box<dyn Fn(&mut Context, ModuleOp) -> Result<ModuleOp>>;

pub(super) enum Transformation {
    Pass(Pass),
    Pipeline(String),
    #[cfg_attr(not(feature = "tpu"), expect(dead_code))]
    Replace(Replace),
}

pub(super) fn apply(
    settings: &Settings,
    passes: &[Pass],
    cx: &mut Context,
    mut module: ModuleOp,
    reporter: &mut Reporter,
    timings: &mut Timings,
) -> Result<ModuleOp> {
    for transformation in &settings.transformations {
        let manager = match transformation {
            Transformation::Pass(pass) => PassManager::new().with(pass.clone()),
            Transformation::Pipeline(text) => PassManager::parse(cx, text, passes)?,
            Transformation::Replace(replace) => {
                module = replace(cx, module)?;
                continue;
            }
        };
        manager.run_observed(cx, module, |cx, PassRun { pass, op, elapsed, .. }| {
            timings.add(pass.name(), elapsed);
            if settings.print_after_all {
                let text = op.display_with(cx, settings.print.assume_verified(true));
                reporter.log(format_args!(
                    "// -----// IR Dump After {} //----- //\n{text}\n\n",
                    pass.name()
                ));
            }
        })?;
    }
    Ok(module)
}

/// Where the time of a run went.
pub(super) struct Timings {
    start: Instant,
    parts: Vec<(&'static str, Duration)>,
}

impl Timings {
    pub fn start() -> Self {
        Self { start: Instant::now(), parts: Vec::new() }
    }

    fn add(&mut self, name: &'static str, elapsed: Duration) {
        match self.parts.iter_mut().find(|part| part.0 == name) {
            Some(part) => part.1 += elapsed,
            None => self.parts.push((name, elapsed)),
        }
    }

    pub fn measure<R>(&mut self, name: &'static str, run: impl FnOnce() -> R) -> R {
        let (start, result) = (Instant::now(), run());
        self.add(name, start.elapsed());
        result
    }

    pub fn table(&self) -> String {
        let total = self.start.elapsed();
        let rest = total.saturating_sub(self.parts.iter().map(|part| part.1).sum());
        let mut table = String::from("  seconds   share\n");
        for &(name, time) in self.parts.iter().chain(&[("the rest", rest), ("total", total)]) {
            let share = 100.0 * time.div_duration_f64(total);
            _ = writeln!(table, "{:9.4} {share:6.1}%  {name}", time.as_secs_f64());
        }
        table
    }
}

/// Takes options as in `serialize=true target-version=15`.
#[cfg(feature = "tpu")]
pub(super) fn mosaic_serde(options: &str) -> Result<Transformation> {
    use crate::bail;
    use crate::dialects::tpu::serde::{Version, deserialize, serialize};

    let (mut serializes, mut target) = (None, None);
    for option in options.split_whitespace() {
        match option.split_once('=').unwrap_or((option, "true")) {
            ("serialize", "true" | "1") => serializes = Some(true),
            ("serialize", "false" | "0") => serializes = Some(false),
            ("target-version", number) => match number.parse() {
                Ok(number) => target = Some(Version::new(number)?),
                Err(_) => bail!("`{number}` is not a whole number"),
            },
            _ => bail!("expected `serialize=true|false` or `target-version=N`, but got `{option}`"),
        }
    }
    Ok(Transformation::Replace(match (serializes, target) {
        (Some(true), _) => {
            Box::new(move |cx, module| serialize(cx, module, target.unwrap_or_default()))
        }
        (Some(false), None) => Box::new(deserialize),
        (Some(false), Some(_)) => bail!("`target-version` goes only with `serialize=true`"),
        (None, _) => bail!("`serialize=true` or `serialize=false` is missing"),
    }))
}

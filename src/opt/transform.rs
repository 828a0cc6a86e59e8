//! What is done to a module between reading and writing it.

use super::job::Job;
use crate::builtin::ModuleOp;
use crate::passes::{Pass, PassEvent, PassManager};
use crate::round_trip::check_round_trip;
use crate::{Context, Result};

/// Makes the module that takes the place of the one that it is given.
type Replace = Box<dyn Fn(&mut Context, ModuleOp) -> Result<ModuleOp>>;

pub(super) enum Transformation {
    Pass(Pass),
    Pipeline(String),
    #[cfg_attr(not(feature = "tpu"), expect(dead_code))]
    Replace(Replace),
}

impl Job<'_, '_> {
    /// For another release, the result is in a new context, which takes the place of `cx`.
    pub fn transform(&mut self, cx: &mut Context, mut module: ModuleOp) -> Result<ModuleOp> {
        let Self { tool, settings, reporter, timings } = self;
        if settings.verify_round_trip {
            timings.measure("round trip", || check_round_trip(cx, module))?;
        }
        for transformation in &settings.transformations {
            let manager = match transformation {
                Transformation::Pass(pass) => PassManager::new().with(pass.clone()),
                Transformation::Pipeline(text) => PassManager::parse(cx, text, &tool.passes)?,
                Transformation::Replace(replace) => {
                    module = replace(cx, module)?;
                    continue;
                }
            };
            manager.assume_verified(true).run_instrumented(cx, module, |cx, event| {
                if let PassEvent::After(run) = event {
                    timings.add(run.pass.name(), run.elapsed);
                }
                if let Some(dump) = settings.dumps.text(cx, event, settings.print) {
                    reporter.log(dump);
                }
            })?;
        }
        // What the passes made has not been through the parser yet, so it is the likelier to fail.
        if settings.verify_round_trip && !settings.transformations.is_empty() {
            timings.measure("round trip", || check_round_trip(cx, module))?;
        }
        let Some(release) = settings.release else { return Ok(module) };
        let mut own = self.new_context();
        let copy = self.timings.measure("converting", || release.convert(cx, module, &mut own))?;
        for diagnostic in cx.take_diagnostics() {
            own.emit(diagnostic);
        }
        *cx = own;
        Ok(copy)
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

//! What is done to a module between reading and writing it.

use crate::builtin::ModuleOp;
use crate::{Context, Result};

/// Makes the module that takes the place of the one that it is given.
pub(super) type Transformation = Box<dyn Fn(&mut Context, ModuleOp) -> Result<ModuleOp>>;

pub(super) fn apply(
    transformations: &[Transformation],
    cx: &mut Context,
    module: ModuleOp,
) -> Result<ModuleOp> {
    transformations.iter().try_fold(module, |module, transform| transform(cx, module))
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
    Ok(match (serializes, target) {
        (Some(true), _) => {
            Box::new(move |cx, module| serialize(cx, module, target.unwrap_or_default()))
        }
        (Some(false), None) => Box::new(deserialize),
        (Some(false), Some(_)) => bail!("`target-version` goes only with `serialize=true`"),
        (None, _) => bail!("`serialize=true` or `serialize=false` is missing"),
    })
}

//! The form in which a kernel travels, which stays readable as the dialects change.
//!
//! Every op is renamed to `stable_mosaic.<its name>`, so that it is stored as plain operands and
//! attributes, and the module says which [`Version`] of the ops those follow.
//!
//! Both directions work on a copy, so the module that is passed in never changes, even on an error.

mod change;
pub(crate) mod jaxlib;
mod other_ops;
mod other_text;
mod rewrites;
mod serialized_op;
mod sublanes;
mod versions;

pub(super) use other_text::OTHER_FORMS;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;
use smalti_ir::{IrMapping, WalkOrder};
pub use versions::Version;

use self::serialized_op::SerializedOp;
use self::versions::{changes_since, downgrade, later_form, unmarked_change};

/// The dialect of serialized ops. It declares none, and admits all.
pub static DIALECT: Dialect = Dialect::new("stable_mosaic").with_any_op();

const PREFIX: &str = "stable_mosaic.";
const VERSION_ATTRIBUTE: &str = "stable_mosaic.version";

/// A copy of `module` in serialized form, for a reader that knows `version`. An op that this
/// version cannot express is an error, which names the version that it needs.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::tpu::serde::{self, Version};
///
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @main() { return }")?;
/// let serialized = serde::serialize(cx, module, Version::new(15)?)?;
/// assert!(serialized.display(cx).to_string().contains("stable_mosaic.func.return"));
/// let plain = serde::deserialize(cx, serialized)?;
/// assert!(!serde::is_serialized(cx, plain));
/// # Ok::<(), Diagnostic>(())
/// ```
pub fn serialize(cx: &mut Context, module: ModuleOp, version: Version) -> Result<ModuleOp> {
    module.verify(cx)?;
    convert_copy(cx, module, |cx, copy, ops| {
        copy.set_attr(cx, VERSION_ATTRIBUTE, version.number())?;
        for &Copied { original, copy } in ops {
            let name = original.name(cx).display(cx).to_string();
            if name.starts_with(PREFIX) {
                return Err(original.error(cx, "the op is serialized already"));
            }
            // A sublane mask that becomes an attribute takes its constant with it.
            if !copy.is_erased(cx) {
                serialize_op(cx, copy, &name, version)
                    .map_err(|error| original.error(cx, error.message()))?;
            }
        }
        Ok(())
    })
}

fn serialize_op(cx: &mut Context, op: Op, name: &str, version: Version) -> Result<()> {
    let op = SerializedOp::from_plain(cx, op, name)?;
    if let Err((needed, what)) = downgrade(cx, op, version) {
        bail!("{} needs Mosaic version {needed}, but the target is {version}", what.message());
    }
    if let Some((since, rewrite)) = later_form(version, name)
        && let Err(what) = rewrite(cx, op)
    {
        bail!(
            "{} needs a Mosaic version before {since}, but the target is {version}",
            what.message()
        );
    }
    Ok(())
}

/// A verified copy of the serialized `module`, in today's ops. It keeps the attribute
/// `stable_mosaic.version`, which tells the version that it came from.
pub fn deserialize(cx: &mut Context, module: ModuleOp) -> Result<ModuleOp> {
    module.verify(cx)?;
    let version = version_of(cx, module)?;
    convert_copy(cx, module, |cx, copy, ops| {
        for &Copied { original, copy } in ops {
            if !copy.is_erased(cx) {
                upgrade(cx, copy, version).map_err(|error| original.error(cx, error.message()))?;
            }
        }
        // Only now, because upgrades add ops in serialized form.
        for op in ops_in(cx, copy) {
            let name = plain_name(cx, op).and_then(|name| OpName::new(cx, name));
            op.set_name(cx, name.map_err(|error| error.at(op.location(cx).position(cx)))?)?;
        }
        copy.verify(cx)
    })
}

/// Whether `module` holds ops in serialized form.
pub fn is_serialized(cx: &Context, module: ModuleOp) -> bool {
    module.walk(cx, WalkOrder::Pre).any(|op| plain_name(cx, op).is_ok())
}

fn version_of(cx: &Context, module: ModuleOp) -> Result<Version> {
    let number = module.attr(cx, VERSION_ATTRIBUTE).and_then(|attr| attr.as_integer(cx));
    let Some(number) = number else {
        let message = format!("a serialized module needs the integer `{VERSION_ATTRIBUTE}`");
        return Err(module.error(cx, message));
    };
    Version::new(number).map_err(|error| module.error(cx, error.message()))
}

fn upgrade(cx: &mut Context, op: Op, version: Version) -> Result<()> {
    let (name, op) = (plain_name(cx, op)?, SerializedOp(op));
    if let Some(rewrite) = unmarked_change(cx, op, &name) {
        return rewrite(cx, op);
    }
    for change in changes_since(version, &name) {
        if let Err(error) = change.upgrade(cx, op) {
            bail!("in version {version}, {}", error.message());
        }
    }
    // Text is held to jaxlib 0.12.1, which refuses this form, so only payloads may have it.
    if name == "tpu.reduce_index" {
        rewrites::reduce_row_in_place_of_line(cx, op)?;
    }
    Ok(())
}

fn plain_name(cx: &Context, op: Op) -> Result<String> {
    match op.name(cx).identifier(cx).to_string_lossy(cx).strip_prefix(PREFIX) {
        Some(name) => Ok(name.to_owned()),
        None => bail!("the name of a serialized op starts with `{PREFIX}`"),
    }
}

/// An op to convert, and its original, at which errors are reported.
struct Copied {
    original: Op,
    copy: Op,
}

/// Converts a copy, so that an error leaves no module half converted.
fn convert_copy(
    cx: &mut Context,
    module: ModuleOp,
    convert: impl FnOnce(&mut Context, ModuleOp, &[Copied]) -> Result<()>,
) -> Result<ModuleOp> {
    if cx.dialect(DIALECT.name()).is_none() {
        cx.register_dialect(&DIALECT);
    }
    let copy = module.deep_clone(cx, &mut IrMapping::new())?;
    let copy = copy.required(cx, copy.cast::<ModuleOp>(cx));
    let pairs = ops_in(cx, module).into_iter().zip(ops_in(cx, copy));
    let ops: Vec<_> = pairs.map(|(original, copy)| Copied { original, copy }).collect();
    convert(cx, copy, &ops).map(|()| copy)
}

/// Modules keep their name in serialized form.
fn ops_in(cx: &Context, module: ModuleOp) -> Vec<Op> {
    module.walk(cx, WalkOrder::Post).filter(|op| !op.is::<ModuleOp>(cx)).collect()
}

//! Converting a module into what a release of jaxlib reads as text.

use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

use super::serialized_op::SerializedOp;
use super::versions::{Version, downgrade, later_form};
use super::{is_serialized, ops_in, other_ops, rewrites, version_of};
use crate::tpu::{MatmulOp, UnpackSubelementsOp};

/// The releases that [`convert_for_jaxlib`] takes, oldest first.
pub const JAXLIB_RELEASES: &[&str] = &["0.12.1", "0.12.2"];

/// The newest Mosaic version of each, whose ops are those of its text.
const VERSIONS: [Version; JAXLIB_RELEASES.len()] = [Version::LATEST, Version::NEWEST];

/// The dialects of ours that no jaxlib reads.
const ONLY_IN_TRITON: &[&str] = &["ttg", "ttng", "amdg", "gluon"];

/// Turns a valid module, in place, into what prints as that jaxlib prints it. Afterwards it is good only
/// for printing, since its ops may have another release's declarations.
pub fn convert_for_jaxlib(cx: &mut Context, module: ModuleOp, release: &str) -> Result<()> {
    let Some(position) = JAXLIB_RELEASES.iter().position(|&known| known == release) else {
        bail!("jaxlib-{release} is not a known release");
    };
    let version = VERSIONS[position];
    if is_serialized(cx, module) {
        let written = version_of(cx, module)?;
        if written > version {
            let what = format!("a payload of version {written}");
            return Err(module.error(cx, needs(&what, written, release)));
        }
        return Ok(());
    }
    for op in ops_in(cx, module) {
        // A sublane mask that becomes an attribute takes its constant with it.
        if !op.is_erased(cx) {
            convert_op(cx, SerializedOp(op), version, release)
                .map_err(|error| op.error(cx, error.message()))?;
        }
    }
    Ok(())
}

fn convert_op(cx: &mut Context, op: SerializedOp, version: Version, release: &str) -> Result<()> {
    let name = op.plain_name(cx);
    let dialect = name.split('.').next().unwrap_or_default();
    ensure!(
        !ONLY_IN_TRITON.contains(&dialect) && name != "tt.cat",
        "only Triton has this op, but the target is jaxlib-{release}"
    );
    if version > Version::LATEST {
        ensure!(dialect != "tt", "jaxlib-{release} has no tt dialect; 0.12.1 was the last with it");
        if let Some(matmul) = op.cast(cx) {
            check_product_shape(cx, matmul, release)?;
        }
    }
    // A reshape that keeps the order is one that `allow_reorder` allows.
    if name == "tt.reshape" {
        op.remove_attr(cx, "allow_reorder")?;
    }
    if op.is::<UnpackSubelementsOp>(cx) && rewrites::has_default_pairing(cx, op) {
        rewrites::drop_pairing(cx, op)?;
    }
    if let Err((needed, what)) = downgrade(cx, op, version) {
        bail!("{}", needs(what.message(), needed, release));
    }
    if let Some((_, rewrite)) = later_form(version, &name) {
        // Both before, since today's declaration would insist on its attributes, and after, since the
        // op may have a new name.
        use_other_declaration(cx, op)?;
        if let Err(what) = rewrite(cx, op) {
            bail!("jaxlib-{release} cannot express {}", what.message());
        }
        use_other_declaration(cx, op)?;
    }
    Ok(())
}

fn use_other_declaration(cx: &mut Context, op: SerializedOp) -> Result<()> {
    let name = op.plain_name(cx);
    let Some(spec) = other_ops::OPS.iter().find(|spec| spec.name() == name) else { return Ok(()) };
    let name = OpName::of(cx, spec)?;
    op.set_name(cx, name)
}

fn needs(what: &str, needed: Version, target: &str) -> String {
    let first = VERSIONS.partition_point(|&version| version < needed);
    format!("{what} needs jaxlib-{}, but the target is jaxlib-{target}", JAXLIB_RELEASES[first])
}

/// Before 0.12.2, the result of a product could have any shape.
fn check_product_shape(cx: &Context, op: MatmulOp, release: &str) -> Result<()> {
    let Some(numbers) = op.dimension_numbers(cx) else { return Ok(()) };
    let factors = [op.lhs(cx), op.rhs(cx)].map(|factor| factor.ty(cx).shape_or_empty(cx));
    // Each pair is a factor and one of its dimensions, which the verifier has checked.
    let pairs = numbers.output_dim_order.chunks(2);
    let wanted: Vec<_> = pairs.map(|pair| factors[pair[0] as usize][pair[1] as usize]).collect();
    let found = op.acc(cx).ty(cx).shape_or_empty(cx);
    ensure!(
        found == wanted,
        "jaxlib-{release} needs a result of shape {wanted:?}, but it has the shape {found:?}"
    );
    Ok(())
}

//! What Triton kernels hold of the llvm dialect: one op, and the hints on loops.

mod loop_entries;
mod loops;

pub use loops::*;
use smalti_ir::dialect::*;

use crate::cf::segments;

/// A part of the llvm dialect.
pub static DIALECT: Dialect =
    Dialect::new("llvm").with_ops(&[OPS]).with_attributes(&[loops::ATTRIBUTES]).partial();

pub(crate) const LLVM_TYPE: TypeConstraint =
    TypeConstraint::new("a type that LLVM has", |cx, ty| match ty.kind(cx) {
        TypeKind::Integer { signedness, .. } => *signedness == Signedness::Signless,
        TypeKind::Float(kind) => {
            use FloatKind::*;
            matches!(kind, BF16 | F16 | F32 | F64 | F80 | F128)
        }
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        TypeKind::Opaque { dialect, .. } => dialect.as_bytes(cx) == b"llvm",
        _ => false,
    });

ops! {
    /// Lets the compiler rely on `cond`. If it is false, what happens is undefined.
    ///
    /// Operand bundles, which are lists of values under a tag, state further facts.
    op AssumeOp = "llvm.intr.assume" {
        operands {
            cond: I1,
            /// The values of all bundles.
            op_bundle_operands*: LLVM_TYPE,
        }
        attributes {
            /// How many values each bundle has.
            op_bundle_sizes: &[i32],
            /// A string for each bundle.
            op_bundle_tags?: &[Attr],
        }
        syntax assume
        verify verify_bundles
        builder_defaults { op_bundle_operands = &[], op_bundle_sizes = &[] }
    }
}

fn verify_bundles(cx: &Context, op: AssumeOp) -> Result<()> {
    let (sizes, tags) = (op.op_bundle_sizes(cx), op.op_bundle_tags(cx).unwrap_or_default());
    segments::verify("op_bundle_sizes", op.op_bundle_operands(cx), sizes)?;
    if let Some(tag) = tags.iter().find(|tag| tag.cast::<Identifier>(cx).is_none()) {
        bail!("the tag of a bundle must be a string, but is `{}`", tag.display(cx));
    }
    ensure!(
        tags.len() == sizes.len(),
        "each bundle needs a tag, but it has {} and {}",
        counted(sizes.len(), "bundle"),
        counted(tags.len(), "tag")
    );
    Ok(())
}

/// `%cond ["tag"(%a : i32), "other"()] : i1`
mod assume {
    use super::*;

    pub(super) fn parse(p: &mut dyn OpParser) -> Result<()> {
        p.parse_operand_into(AssumeOp::COND)?;
        let bundles = if p.at("[") { p.parse_delimited("[", "]", parse_bundle)? } else { vec![] };
        let (tags, sizes): (Vec<_>, Vec<_>) = bundles.into_iter().unzip();
        p.set_property(AssumeOp::OP_BUNDLE_SIZES, sizes.as_slice())?;
        if !tags.is_empty() {
            p.set_property(AssumeOp::OP_BUNDLE_TAGS, tags)?;
        }
        p.expect(":")?;
        let ty = p.parse_type()?;
        p.add_type(AssumeOp::COND.into(), ty);
        p.parse_attr_dict()
    }

    fn parse_bundle(p: &mut (dyn OpParser + '_)) -> Result<(Attr, i32)> {
        let tag = p.parse_string()?;
        p.expect("(")?;
        let size =
            if p.at(")") { 0 } else { segments::parse_list(p, AssumeOp::OP_BUNDLE_OPERANDS)? };
        p.expect(")")?;
        Ok((Attr::string(p.context_mut(), tag)?, size))
    }

    pub(super) fn print(cx: &Context, out: &mut dyn OpPrinter, op: AssumeOp) {
        out.write(" ");
        out.write_operand(op.cond(cx));
        if let Some(tags @ [_, ..]) = op.op_bundle_tags(cx) {
            let lists = segments::split(op.op_bundle_operands(cx), op.op_bundle_sizes(cx));
            out.write(" [");
            out.write_list(tags.iter().zip(lists), |out, (&tag, values)| {
                out.write_attr(tag);
                out.write("(");
                segments::print_list(cx, out, values);
                out.write(")");
            });
            out.write("]");
        }
        out.write(" : i1");
        out.write_attr_dict(*op, &[AssumeOp::OP_BUNDLE_SIZES, AssumeOp::OP_BUNDLE_TAGS]);
    }
}

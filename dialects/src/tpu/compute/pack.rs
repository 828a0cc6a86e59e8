//! Packing several narrow elements into one word, and taking them out again.

use smalti_ir::dialect::*;

use super::enums::{PackFormat, SubelementPairing};
use super::vectors::{MASK, VALUES, bitwidth, element_type, first_repeated, shape_of};

/// A mask register: sublanes, lanes and, if it is packed, subelements.
const VMASK: TypeConstraint =
    MASK.and("of rank 2 or 3", |cx, ty| matches!(ty.shape_or_empty(cx).len(), 2 | 3));

ops! {
    /// Narrows the elements of several vregs and packs them into one, whose last dimension counts
    /// the subelements of a word.
    op PackSubelementsOp = "tpu.pack_subelements" {
        operands { sources*: VALUES }
        results { output: VALUES }
        attributes {
            /// The part of the result that each source fills. Any other part is undefined.
            positions: &[i32],
            pack_format: PackFormat,
            /// Whether integers in the result are unsigned.
            unsigned_integers?: bool = false,
        }
        traits { Pure, SameTypeOperands }
        format "$sources prop-dict attr-dict `:` type($sources) `->` type($output)"
        verify verify_pack_subelements
    }

    /// Takes one part out of a packed vreg, and widens its elements.
    op UnpackSubelementsOp = "tpu.unpack_subelements" {
        operands { source: VALUES }
        results { output: VALUES }
        attributes {
            /// Which part.
            index: i32,
            pack_format: PackFormat,
            /// Whether the new high bits of an integer are filled in, or left undefined.
            integer_extended: bool = true,
            /// Whether the integers in the source are unsigned.
            unsigned_integers: bool = false,
            /// Without it, the pairing is strided. It is new in jaxlib 0.12.2.
            #[since(1)]
            subelement_pairing?: SubelementPairing,
        }
        traits { Pure }
        format "$source `,` $index prop-dict attr-dict `:` type($source) `->` type($output)"
        verify verify_unpack_subelements
    }

    /// Packs several mask registers into one that has more subelements in a word.
    op PackMaskOp = "tpu.pack_vmsk" {
        operands { sources*: VMASK }
        results { output: VMASK }
        attributes {
            /// The part of the result that each source fills. Any other part is undefined.
            positions: &[i32],
        }
        traits { Pure, SameTypeOperands }
        format "$sources prop-dict attr-dict `:` type($sources) `->` type($output)"
        verify verify_pack_mask
    }

    /// Narrows the sources to `target_type`, and joins the elements at each position into one
    /// integer of their old width. The first source gets the lowest bits.
    op PackElementwiseOp = "tpu.pack_elementwise" {
        operands { sources*: nonzero_rank_vector_of(F32 | INTEGER) }
        results { output: nonzero_rank_vector_of(SIGNLESS_INTEGER) }
        attributes { target_type: Type }
        traits { Pure, SameTypeOperands, Elementwise }
        format "$sources prop-dict attr-dict `:` type($sources) `->` type($output)"
        infer infer_pack_elementwise
        verify verify_pack_elementwise
    }

    /// Takes one field of `source_type` out of each integer, and widens it.
    op UnpackElementwiseOp = "tpu.unpack_elementwise" {
        operands { source: nonzero_rank_vector_of(INTEGER) }
        results { output: nonzero_rank_vector_of(F32 | INTEGER) }
        attributes {
            source_type: Type,
            /// Which field, counted from the lowest bits.
            index: i32,
        }
        traits { Pure, Elementwise }
        format "$source `,` $index prop-dict attr-dict `:` type($source) `->` type($output)"
        verify verify_unpack_elementwise
    }
}

/// The source that stands for all, since they have one type.
fn first_source(sources: &[Value]) -> Result<Value> {
    let Some(&first) = sources.first() else { bail!("there must be at least one source") };
    Ok(first)
}

fn check_part(part: i32, parts: impl Into<i64>) -> Result<()> {
    let parts = parts.into();
    ensure!((0..parts).contains(&part.into()), "there is no part {part}: a word holds {parts}");
    Ok(())
}

/// Checks a packing of registers, and returns how many sources the result has room for.
fn check_packing(cx: &Context, sources: &[Value], positions: &[i32], output: Value) -> Result<i64> {
    let source = first_source(sources)?;
    let (from, to) = (source.ty(cx).display(cx), output.ty(cx).display(cx));
    let (unpacked, packed) = match (shape_of(cx, source), shape_of(cx, output)) {
        ([words @ .., unpacked], [same @ .., packed]) if words == same => (*unpacked, *packed),
        (words, [same @ .., packed]) if words == same => (1, *packed),
        _ => {
            bail!("the result can only add or change a last dimension, but `{from}` becomes `{to}`")
        }
    };
    ensure!(
        packed % unpacked == 0,
        "the result's {packed} subelements must be a multiple of a source's {unpacked}"
    );
    ensure!(
        positions.len() == sources.len(),
        "each source needs one position, but there are {} for {}",
        counted(positions.len(), "position"),
        counted(sources.len(), "source")
    );
    let parts = packed / unpacked;
    for &position in positions {
        check_part(position, parts)?;
    }
    match first_repeated(positions.iter().map(|&position| position.into())) {
        Some(position) => bail!("two sources have the position {position}"),
        None => Ok(parts),
    }
}

fn verify_pack_subelements(cx: &Context, op: PackSubelementsOp) -> Result<()> {
    let (sources, output) = (op.sources(cx), op.output(cx));
    let parts = check_packing(cx, sources, op.positions(cx), output)?;
    let wide = bitwidth(cx, first_source(sources)?.ty(cx))?;
    let narrow = bitwidth(cx, output.ty(cx))?;
    ensure!(
        parts.checked_mul(narrow.into()) == Some(wide.into()),
        "the elements must narrow by the factor that the shapes pack by, {parts}, but go from \
         {wide} to {narrow} bits"
    );
    Ok(())
}

fn verify_unpack_subelements(cx: &Context, op: UnpackSubelementsOp) -> Result<()> {
    let (source, output) = (op.source(cx).ty(cx), op.output(cx).ty(cx));
    check_part(op.index(cx), bitwidth(cx, output)? / bitwidth(cx, source)?)?;
    ensure!(
        !op.unsigned_integers(cx) || source.element_or_self(cx).is_signless_integer(cx),
        "`unsigned_integers` needs a source of signless integers, but it is `{}`",
        source.display(cx)
    );
    if op.subelement_pairing(cx) == Some(SubelementPairing::Contiguous) {
        ensure!(
            (bitwidth(cx, source)?, bitwidth(cx, output)?) == (8, 16)
                && op.pack_format(cx) == PackFormat::Interleaved
                && op.integer_extended(cx),
            "a `contiguous` pairing needs an `interleaved` unpacking from 8 to 16 bits that is \
             `integer_extended`"
        );
    }
    Ok(())
}

fn verify_pack_mask(cx: &Context, op: PackMaskOp) -> Result<()> {
    check_packing(cx, op.sources(cx), op.positions(cx), op.output(cx)).map(drop)
}

/// How many fields of the type `narrow` an elementwise packing puts in the room of one `wide`.
fn fields_per_element(cx: &Context, wide: Type, narrow: Type) -> Result<u32> {
    ensure!(
        (wide, narrow) == (Type::F32, Type::BF16)
            || wide.is_signless_integer(cx) && narrow.is_signless_integer(cx),
        "`f32` packs as `bf16` and a signless integer as another, but not `{}` as `{}`",
        wide.display(cx),
        narrow.display(cx)
    );
    Ok(bitwidth(cx, wide)? / bitwidth(cx, narrow)?)
}

fn infer_pack_elementwise(cx: &mut dyn TypeInterner, op: PackElementwiseOp) -> Result<Vec<Type>> {
    let source = first_source(op.sources(cx))?.ty(cx);
    let is_float = source.element(cx) == Some(Type::F32);
    Ok(vec![if is_float { source.with_element(cx, Type::I32)? } else { source }])
}

fn verify_pack_elementwise(cx: &Context, op: PackElementwiseOp) -> Result<()> {
    let sources = op.sources(cx);
    let wide = element_type(cx, first_source(sources)?);
    let fields = fields_per_element(cx, wide, op.target_type(cx))? as usize;
    ensure!(
        sources.len() == fields,
        "a word holds {}, each from one source, but there are {}",
        counted(fields, "field"),
        sources.len()
    );
    Ok(())
}

fn verify_unpack_elementwise(cx: &Context, op: UnpackElementwiseOp) -> Result<()> {
    let wide = element_type(cx, op.output(cx));
    check_part(op.index(cx), fields_per_element(cx, wide, op.source_type(cx))?)
}

//! Casts, arithmetic and foreign code, all of which apply to each element.

use smalti_ir::dialect::*;

use super::cast_folds::*;
use super::constraints::*;
use super::rules::*;
use super::{PointerType, PropagateNan, RoundingMode};

const I64_LIKE: TypeConstraint = TypeConstraint::any_of(&[I64, tensor_of(&I64)]);
const F32_LIKE: TypeConstraint = TypeConstraint::any_of(&[F32, ranked_tensor_of(&F32)]);

ops! {
    shape Cast {
        traits { Pure, Elementwise, SameOperandsAndResultShape }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_sizes
        verify_signature verify_same_encoding
    }

    /// The pointer whose address is `src`.
    op IntToPtrOp = "tt.int_to_ptr": Cast {
        operands { src: I64_LIKE }
        results { result: POINTER_LIKE }
        canonicalize { skip_address, offset_pointer }
    }

    /// The address in the pointer `src`.
    op PtrToIntOp = "tt.ptr_to_int": Cast {
        operands { src: POINTER_LIKE }
        results { result: I64_LIKE }
    }

    /// The same bits as a number of another type, or the same address as another kind of pointer.
    op BitcastOp = "tt.bitcast": Cast {
        operands { src: TT_VALUE }
        results { result: TT_VALUE }
        verify_signature verify_bitcast
        fold fold_bitcast
    }

    /// The same value in another float type.
    op FpToFpOp = "tt.fp_to_fp": Cast {
        operands { src: FLOAT_LIKE }
        results { result: FLOAT_LIKE }
        attributes {
            /// How to round, which a cast to a narrower type must say.
            rounding?: RoundingMode,
        }
        format "$src attr-dict (`,` `rounding` `=` $rounding^)? `:` type($src) `->` type($result)"
        verify_signature verify_fp_to_fp
        fold fold_fp_to_fp
    }

    shape Arithmetic {
        traits { Pure, Elementwise, SameOperandsAndResultType }
        format "$x `,` $y attr-dict `:` type($x)"
        verify_signature verify_sizes
    }

    /// `x`, or the nearer of `min` and `max` if it is not between them.
    op ClampFOp = "tt.clampf": Arithmetic {
        operands { x: FLOAT_LIKE, min: FLOAT_LIKE, max: FLOAT_LIKE }
        results { result: FLOAT_LIKE = x }
        attributes { propagateNan: PropagateNan }
        format "$x `,` $min `,` $max `,` `propagateNan` `=` $propagateNan attr-dict \
                `:` type($result)"
    }

    /// The square root, correctly rounded.
    op PreciseSqrtOp = "tt.precise_sqrt": Arithmetic {
        operands { x: FLOAT_LIKE }
        results { result: FLOAT_LIKE = x }
        format "$x attr-dict `:` type($x)"
    }

    /// `x / y`, correctly rounded.
    op PreciseDivFOp = "tt.precise_divf": Arithmetic {
        operands { x: FLOAT_LIKE, y: FLOAT_LIKE }
        results { result: FLOAT_LIKE = x }
    }

    /// `x / y`, by the target's fast and inexact instruction.
    op ApproxDivFOp = "tt.approx_divf": Arithmetic {
        operands { x: F32_LIKE, y: F32_LIKE }
        results { result: F32_LIKE = x }
    }

    /// The upper half of the double-width product of two unsigned integers.
    op MulhiUIOp = "tt.mulhiui": Arithmetic {
        operands { x: INTEGER_LIKE, y: INTEGER_LIKE }
        results { result: INTEGER_LIKE = x }
    }

    /// `src` itself. The op's attributes, such as `tt.divisibility`, state facts about it.
    op AnnotateOp = "tt.annotate" {
        operands { src: TT_VALUE }
        results { result: TT_VALUE = src }
        traits { Pure, Elementwise, SameOperandsAndResultType }
        format "$src attr-dict `:` type($src)"
        verify_signature verify_sizes
        fold fold_annotate
    }

    shape Foreign {
        traits { Elementwise }
        interfaces { MemoryEffects::Depending(foreign_effects), Speculatable::new(is_pure) }
        verify_signature verify_sizes
        verify_signature verify_same_encoding
    }

    /// Calls a function of a library on each element.
    op ExternElementwiseOp = "tt.extern_elementwise": Foreign {
        operands { srcs*: TT_VALUE }
        results { result: TT_VALUE }
        attributes {
            libname: &str,
            libpath: &str,
            /// The function's name.
            symbol: &str,
            /// Whether the function does nothing but compute its result.
            pure: bool,
        }
        builder_defaults { pure = false }
        format "$srcs attr-dict `:` functional-type(operands, $result)"
    }

    /// Runs a piece of the target's assembly on each group of elements.
    op ElementwiseInlineAsmOp = "tt.elementwise_inline_asm": Foreign {
        operands { args*: ANY }
        results { result*: TT_VALUE }
        attributes {
            asm_string: &str,
            /// The registers of the results and the operands, in LLVM's notation.
            constraints: &str,
            /// Whether the code does nothing but compute its results.
            pure: bool,
            /// How many elements of each tensor make a group.
            packed_element: i32,
        }
        builder_defaults { pure = false }
        format "$asm_string attr-dict ($args^ `:` type($args))? `->` type($result)"
        generic_if has_no_results
        verify verify_inline_asm
    }
}

fn verify_bitcast(cx: &Context, op: BitcastOp) -> Result<()> {
    let [from, to] = [op.src(cx), op.result(cx)].map(|value| value.ty(cx).element_or_self(cx));
    let space = |ty: Type| ty.cast::<PointerType>(cx).map(|pointer| pointer.address_space);
    let broken = match (space(from), space(to)) {
        (Some(a), Some(b)) if a != b => "the address space must stay the same",
        (Some(_), None) | (None, Some(_)) => "both types must be pointers, or neither",
        _ if element_width(cx, from) != element_width(cx, to) => "the width must stay the same",
        _ => return Ok(()),
    };
    bail!("{broken}, but the cast is from `{}` to `{}`", from.display(cx), to.display(cx))
}

fn verify_fp_to_fp(cx: &Context, op: FpToFpOp) -> Result<()> {
    let (from, to) = (op.src(cx).ty(cx), op.result(cx).ty(cx));
    ensure!(
        op.rounding(cx).is_some() || element_width(cx, to) >= element_width(cx, from),
        "narrowing `{}` to `{}` needs a `rounding`",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}

fn is_pure(cx: &Context, op: Op) -> bool {
    op.attr(cx, "pure") == Some(Attr::TRUE)
}

fn foreign_effects(cx: &Context, op: Op) -> &'static [Effect] {
    if is_pure(cx, op) { &[] } else { &[Effect::Read(None), Effect::Write(None)] }
}

fn has_no_results(cx: &Context, op: Op) -> bool {
    op.results(cx).is_empty()
}

fn verify_inline_asm(cx: &Context, op: ElementwiseInlineAsmOp) -> Result<()> {
    // Triton reads the attribute as unsigned.
    let group = i64::from(op.packed_element(cx).cast_unsigned());
    ensure!(group != 0, "`packed_element` must be positive, but is 0");
    let mut tensors = value_types(cx, *op).filter(|ty| ty.is_tensor(cx));
    let Some(first) = tensors.next() else { return Ok(()) };
    ensure!(
        count_elements(first.shape_or_empty(cx)) % group == 0,
        "the elements of `{}` do not divide into groups of {group}",
        first.display(cx)
    );
    for ty in tensors {
        ensure!(
            ty.shape(cx) == first.shape(cx) && ty.encoding(cx) == first.encoding(cx),
            "its tensors must have one shape and one encoding, but `{}` and `{}` differ",
            first.display(cx),
            ty.display(cx)
        );
    }
    Ok(())
}

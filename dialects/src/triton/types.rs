//! Triton's types.

use smalti_ir::dialect::*;

use super::version::since;
use super::{MAX_ELEMENTS, PtrAddrSpace};

types! {
    /// The address of a number or, up to Triton 3.7, a [block pointer](super::MakeTensorPtrOp).
    struct PointerType = "tt.ptr" {
        fields { pointee: Type, address_space: PtrAddrSpace = PtrAddrSpace::Global }
        syntax pointer
        verify verify_pointer
    }

    /// A handle to a tensor in memory, through which blocks of one shape are read and written.
    struct TensorDescType = "tt.tensordesc" {
        fields {
            /// The shape of a block.
            shape: Vec<i64>,
            /// Unlike a tensor's element, an integer here may have a signedness.
            element: Type,
            /// How a block is laid out in shared memory.
            shared_layout: Option<Attr> = None,
        }
        syntax descriptor
        verify verify_descriptor
    }

    /// A byte that holds two `f4E2M1FN` values.
    struct Fp4E2M1x2Type = "tt.fp4e2m1x2" {}
}

impl PointerType {
    /// The tensor that `ty` points to, if `ty` is a [block pointer](super::MakeTensorPtrOp).
    pub fn block(cx: &Context, ty: Type) -> Option<Type> {
        let pointee = ty.cast::<Self>(cx)?.pointee;
        pointee.is_tensor(cx).then_some(pointee)
    }
}

fn verify_pointer(cx: &Context, &PointerType { pointee, .. }: &PointerType) -> Result<()> {
    let mut element = pointee;
    if let TypeKind::Tensor { shape, .. } = pointee.kind(cx) {
        let count = shape.iter().fold(1i64, |count, &size| count.saturating_mul(size.max(0)));
        ensure!(
            !shape.is_empty() && count <= MAX_ELEMENTS && count.count_ones() == 1,
            "a block must have dimensions, and a power of two of elements up to {MAX_ELEMENTS}, \
             unlike `{}`",
            pointee.display(cx)
        );
        element = pointee.element_or_self(cx);
    }
    ensure!(
        element.is_integer(cx) || element.is_float(cx) || element.is::<Fp4E2M1x2Type>(cx),
        "a pointer must point to an integer or a float, or to a block of those, not to `{}`",
        pointee.display(cx)
    );
    Ok(())
}

fn verify_descriptor(cx: &Context, descriptor: &TensorDescType) -> Result<()> {
    ensure!(
        descriptor.shape.iter().all(|&size| size >= 0),
        "the block of a descriptor must have a static shape"
    );
    ensure!(
        !matches!(descriptor.element.kind(cx), TypeKind::Tensor { .. }),
        "a descriptor takes a shape and an element, as in `!tt.tensordesc<8x8xf32>`, not `{}`",
        descriptor.element.display(cx)
    );
    Ok(())
}

/// `<f32>` or `<f32, "constant">`. Up to Triton 3.8 the address space is a number.
pub(crate) mod pointer {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<PointerType> {
        p.expect("<")?;
        let mut pointer = PointerType::new(p.parse_type()?);
        if p.eat(",") {
            pointer.address_space = parse_address_space(p)?;
        }
        p.expect(">").map(|()| pointer)
    }

    fn parse_address_space(p: &mut dyn AsmParser) -> Result<PtrAddrSpace> {
        if p.at("\"") {
            return ParameterValue::parse(p);
        }
        if !p.at_integer() {
            return Err(p.expected("the name of an address space, in quotes"));
        }
        let (start, number) = (p.position(), p.parse_integer()?);
        PtrAddrSpace::from_parameter(&Parameter::Integer(number)).ok_or_else(|| {
            p.error_at(start, format_args!("the address spaces are 0, 1 and 4, not {number}"))
        })
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, pointer: &PointerType) {
        out.write("<");
        out.write_type(pointer.pointee);
        match pointer.address_space {
            PtrAddrSpace::Global => {}
            space if !since::NAMED_ADDRESS_SPACE.is_after_printed(cx) => {
                out.write(", \"");
                space.print(cx, out);
                out.write("\"");
            }
            // To older releases a `tl.const` pointer is a plain one. Their 4 is the GPU's constant bank.
            PtrAddrSpace::Constant => {}
            PtrAddrSpace::Descriptor => out.write(", 0"),
        }
        out.write(">");
    }
}

/// `<8x32xf32>` or `<8x32xf32, #layout>`. Up to Triton 3.7 it is `<tensor<8x32xf32, #layout>>`.
pub(crate) mod descriptor {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<TensorDescType> {
        p.expect("<")?;
        let mut descriptor = TensorDescType::new(p.parse_dimensions()?, p.parse_type()?);
        if descriptor.shape.is_empty()
            && let TypeKind::Tensor { shape, element, encoding } =
                descriptor.element.kind(p.context())
        {
            descriptor = TensorDescType {
                shape: shape.to_vec(),
                element: *element,
                shared_layout: *encoding,
            };
            return p.expect(">").map(|()| descriptor);
        }
        if p.eat(",") {
            descriptor.shared_layout = Some(p.parse_attr()?);
        }
        p.expect(">").map(|()| descriptor)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, descriptor: &TensorDescType) {
        let is_tensor = since::BARE_DESCRIPTOR.is_after_printed(cx);
        out.write(if is_tensor { "<tensor<" } else { "<" });
        out.write_dimensions(&descriptor.shape);
        out.write_type(descriptor.element);
        if let Some(layout) = descriptor.shared_layout {
            out.write(", ");
            out.write_attr(layout);
        }
        out.write(if is_tensor { ">>" } else { ">" });
    }
}

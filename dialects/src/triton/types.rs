//! Triton's types.

use smalti_ir::dialect::*;

use super::PtrAddrSpace;

types! {
    /// The address of a number.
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

fn verify_pointer(cx: &Context, &PointerType { pointee, .. }: &PointerType) -> Result<()> {
    if pointee.is_integer(cx) || pointee.is_float(cx) || pointee.is::<Fp4E2M1x2Type>(cx) {
        return Ok(());
    }
    let error = Diagnostic::new(format_args!(
        "a pointer must point to an integer or a float, not to `{}`",
        pointee.display(cx)
    ));
    if pointee.is_tensor(cx) {
        return Err(error.with_note("Triton has removed block pointers; use `!tt.tensordesc`"));
    }
    Err(error)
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

/// `<f32>` or `<f32, "constant">`
pub(super) mod pointer {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<PointerType> {
        p.expect("<")?;
        let mut pointer = PointerType::new(p.parse_type()?);
        if p.eat(",") {
            if !p.at("\"") {
                return Err(p.expected("the name of an address space, in quotes"));
            }
            pointer.address_space = ParameterValue::parse(p)?;
        }
        p.expect(">").map(|()| pointer)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, pointer: &PointerType) {
        out.write("<");
        out.write_type(pointer.pointee);
        if pointer.address_space != PtrAddrSpace::Global {
            out.write(", \"");
            pointer.address_space.print(cx, out);
            out.write("\"");
        }
        out.write(">");
    }
}

/// `<8x32xf32>` or `<8x32xf32, #layout>`
pub(crate) mod descriptor {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<TensorDescType> {
        p.expect("<")?;
        let mut descriptor = TensorDescType::new(p.parse_dimensions()?, p.parse_type()?);
        if p.eat(",") {
            descriptor.shared_layout = Some(p.parse_attr()?);
        }
        p.expect(">").map(|()| descriptor)
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, descriptor: &TensorDescType) {
        out.write("<");
        out.write_dimensions(&descriptor.shape);
        out.write_type(descriptor.element);
        if let Some(layout) = descriptor.shared_layout {
            out.write(", ");
            out.write_attr(layout);
        }
        out.write(">");
    }
}

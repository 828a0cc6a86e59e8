//! Reading and writing whole blocks through tensor descriptors.

use smalti_ir::dialect::*;

use super::constraints::*;
use super::rules::*;
use super::{DescriptorReduceKind, PaddingOption, PointerType, TensorDescType, cache_hints, types};

ops! {
    /// A descriptor of the tensor at `base`. Its type gives the shape of a block.
    op MakeTensorDescOp = "tt.make_tensor_descriptor" {
        operands {
            base: POINTER,
            /// The sizes of the whole tensor.
            shape*: I32,
            /// The distance between neighbours in each dimension, in elements.
            strides*: I64,
        }
        results { result: DESCRIPTOR }
        attributes { padding: PaddingOption = PaddingOption::PadZero }
        traits { Pure, SameVariadicOperandSize }
        format "$base `,` `[` $shape `]` `,` `[` $strides `]` attr-dict \
                `:` custom<unnamed_types>(type($base), type($result))"
    }

    /// Reads the block that starts at `indices`.
    op DescriptorLoadOp = "tt.descriptor_load" {
        operands { desc: DESCRIPTOR, indices*: I32 }
        results { result: TT_TENSOR }
        attributes {
            /// Usually a [`CachePolicyAttr`](super::CachePolicyAttr).
            cachePolicy?: Attr,
        }
        effects { read(desc) }
        format "$desc `[` $indices `]` `` custom<cache_hints>(ref($cachePolicy), attr-dict) \
                `:` type($desc) `->` type($result)"
        verify_signature verify_sizes
        verify_signature verify_load
        builder_results block_type
    }

    shape BlockWrite {
        operands { desc: DESCRIPTOR, src: TT_TENSOR, indices*: I32 }
        effects { read(desc), write(desc) }
        verify_signature verify_sizes
    }

    /// Writes `src` to the block that starts at `indices`.
    op DescriptorStoreOp = "tt.descriptor_store": BlockWrite {
        format "$desc `[` $indices `]` `,` $src attr-dict `:` type($desc) `,` type($src)"
        verify_signature verify_store
    }

    /// Combines `src` atomically into the block that starts at `indices`.
    op DescriptorReduceOp = "tt.descriptor_reduce": BlockWrite {
        attributes { kind: DescriptorReduceKind }
        format "$kind `,` $desc `[` $indices `]` `,` $src attr-dict `:` type($desc) `,` type($src)"
        verify_signature verify_reduce
    }

    shape Rows {
        operands {
            /// A descriptor whose block is one row.
            desc: DESCRIPTOR,
            /// The index of each row.
            x_offsets: ranked_tensor_of(I16 | I32),
            /// The column at which every row starts.
            y_offset: I32,
        }
        verify_signature verify_sizes
    }

    /// Reads the rows at `x_offsets` into one matrix.
    op DescriptorGatherOp = "tt.descriptor_gather": Rows {
        results { result: TT_TENSOR }
        effects { read(desc) }
        format "$desc `[` $x_offsets `,` $y_offset `]` attr-dict \
                `:` functional-type(operands, results)"
        verify_signature verify_gather
    }

    /// Writes the rows of `src` to the rows at `x_offsets`.
    op DescriptorScatterOp = "tt.descriptor_scatter": Rows {
        operands { src: TT_TENSOR }
        effects { read(desc), write(desc) }
        format "$desc `[` $x_offsets `,` $y_offset `]` `,` $src attr-dict `:` type(operands)"
        verify_signature verify_scatter
    }
}

/// `<f32>, <8x32xf32>`: a pointer and a descriptor, whose names may be left out.
mod unnamed_types {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, base: ValueField, result: ValueField) -> Result<()> {
        let ty = parse_type(p, |p| types::pointer::parse(p)?.intern(p.context_mut()))?;
        p.add_type(base, ty);
        p.expect(",")?;
        let ty = parse_type(p, |p| types::descriptor::parse(p)?.intern(p.context_mut()))?;
        p.add_type(result, ty);
        Ok(())
    }

    fn parse_type(
        p: &mut dyn AsmParser,
        unnamed: fn(&mut dyn AsmParser) -> Result<Type>,
    ) -> Result<Type> {
        if p.at("<") { unnamed(p) } else { p.parse_type() }
    }

    pub fn print(
        cx: &Context,
        out: &mut dyn OpPrinter,
        op: Op,
        base: ValueField,
        result: ValueField,
    ) {
        let ty = |field| op.value_group(cx, field).next().map(|value| value.ty(cx));
        if let Some(pointer) = ty(base).and_then(|ty| ty.cast::<PointerType>(cx)) {
            types::pointer::print(cx, out, &pointer);
        }
        out.write(", ");
        if let Some(descriptor) = ty(result).and_then(|ty| ty.cast::<TensorDescType>(cx)) {
            types::descriptor::print(cx, out, &descriptor);
        }
    }
}

fn verify_load(cx: &Context, op: DescriptorLoadOp) -> Result<()> {
    check_block(cx, op.desc(cx).ty(cx), op.result(cx).ty(cx))
}

fn verify_store(cx: &Context, op: DescriptorStoreOp) -> Result<()> {
    check_block(cx, op.desc(cx).ty(cx), op.src(cx).ty(cx))
}

fn verify_reduce(cx: &Context, op: DescriptorReduceOp) -> Result<()> {
    check_block(cx, op.desc(cx).ty(cx), op.src(cx).ty(cx))
}

fn verify_gather(cx: &Context, op: DescriptorGatherOp) -> Result<()> {
    check_rows(cx, op.desc(cx).ty(cx), op.x_offsets(cx).ty(cx), op.result(cx).ty(cx))
}

fn verify_scatter(cx: &Context, op: DescriptorScatterOp) -> Result<()> {
    check_rows(cx, op.desc(cx).ty(cx), op.x_offsets(cx).ty(cx), op.src(cx).ty(cx))
}

/// The shape of the descriptor's block, if `tensor` has its element, signedness aside.
fn block_shape(cx: &Context, descriptor: Type, tensor: Type) -> Result<Vec<i64>> {
    let found = tensor.element_or_self(cx);
    let fits = |wanted: Type| {
        wanted == found
            || wanted.is_integer(cx) && found.is_integer(cx) && wanted.width(cx) == found.width(cx)
    };
    match descriptor.cast::<TensorDescType>(cx) {
        Some(TensorDescType { shape, element, .. }) if fits(element) => Ok(shape),
        _ => bail!(
            "the tensor must have the element type of `{}`, but is `{}`",
            descriptor.display(cx),
            tensor.display(cx)
        ),
    }
}

/// The tensor holds one block, in any shape.
fn check_block(cx: &Context, descriptor: Type, tensor: Type) -> Result<()> {
    let count = count_elements(&block_shape(cx, descriptor, tensor)?);
    ensure!(
        count_elements(tensor.shape_or_empty(cx)) == count,
        "the tensor must have the {count} elements of a block, but is `{}`",
        tensor.display(cx)
    );
    Ok(())
}

/// The tensor holds a block for each offset, within the limits of the hardware that copies them.
fn check_rows(cx: &Context, descriptor: Type, offsets: Type, tensor: Type) -> Result<()> {
    let [1, columns] = block_shape(cx, descriptor, tensor)?[..] else {
        bail!("the block must be a matrix of one row, but is that of `{}`", descriptor.display(cx));
    };
    let &[rows] = offsets.shape_or_empty(cx) else {
        bail!("the offsets must have rank 1, but are `{}`", offsets.display(cx));
    };
    ensure!(rows >= 8, "there must be 8 offsets or more, but they are `{}`", offsets.display(cx));
    ensure!(
        tensor.shape_or_empty(cx) == [rows, columns],
        "the tensor must have {rows} rows and {columns} columns, but is `{}`",
        tensor.display(cx)
    );
    let width = i64::from(element_width(cx, tensor));
    ensure!(width <= 32, "the elements can have at most 32 bits, but have {width}");
    let bits = columns.saturating_mul(width);
    ensure!(bits >= 256, "a row must have 256 bits or more, but has {bits}");
    Ok(())
}

/// Tensors hold signless integers, whatever the descriptor says of its own.
fn block_type(cx: &mut dyn TypeInterner, op: DescriptorLoadOp) -> Result<Vec<Type>> {
    let descriptor: TensorDescType = op.required(cx, op.desc(cx).ty(cx).cast(cx));
    let element = match descriptor.element.integer_format(cx) {
        Some((width, _)) => Type::integer(cx, width)?,
        None => descriptor.element,
    };
    Ok(vec![Type::tensor(cx, &descriptor.shape, element)?])
}

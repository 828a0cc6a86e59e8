//! The types of ttg.

use smalti_ir::dialect::*;

use super::{Layout, LayoutKind, LinearLayout, SharedMemoryAttr};
use crate::triton::PointerType;

types! {
    /// A view of a buffer in shared memory or tensor memory. If it has one axis more than its layout,
    /// the first counts buffers, as in a pipeline.
    struct MemDescType = "ttg.memdesc" {
        fields {
            /// The shape of the view.
            shape: Vec<i64>,
            /// A number or a pointer.
            element: Type,
            /// The layout of one buffer.
            encoding: Attr,
            /// `#ttg.shared_memory` or `#ttng.tensor_memory`.
            memory_space: Attr,
            /// Whether it can be written after it is allocated.
            mutable: bool,
            /// The shape of the allocation, which is `shape` unless this is a part of it.
            alloc_shape: Vec<i64>,
        }
        syntax syntax
        verify verify
    }

    /// Stands for an asynchronous operation, so that another op can wait for it.
    struct AsyncTokenType = "ttg.async.token" {}
}

impl MemDescType {
    /// The shape of one buffer of the allocation: the axes that the layout covers.
    pub fn buffer_shape(&self, cx: &Context) -> &[i64] {
        let rank = Layout::of(cx, self.encoding).map_or(self.shape.len(), |layout| layout.rank(cx));
        last(&self.alloc_shape, rank)
    }

    /// The map onto one buffer of the allocation.
    pub(crate) fn to_linear(&self, cx: &Context) -> Result<LinearLayout> {
        LinearLayout::of(cx, self.encoding, self.buffer_shape(cx))
    }

    /// How many bits an element has. A pointer has 64.
    pub fn element_width(&self, cx: &Context) -> Option<u32> {
        if self.element.is::<PointerType>(cx) {
            return Some(64);
        }
        let is_number = self.element.is_integer(cx) || self.element.is_float(cx);
        if is_number { self.element.width(cx) } else { None }
    }
}

fn last(shape: &[i64], count: usize) -> &[i64] {
    &shape[shape.len().saturating_sub(count)..]
}

fn verify(cx: &Context, ty: &MemDescType) -> Result<()> {
    let MemDescType { shape, alloc_shape, .. } = ty;
    ensure!(!shape.is_empty(), "a memdesc needs at least one axis");
    let Some(width) = ty.element_width(cx) else {
        bail!("a memdesc holds numbers or pointers, not `{}`", ty.element.display(cx))
    };
    ensure!(width == 1 || width >= 8, "a memdesc cannot hold elements of {width} bits");
    let layout = match Layout::of(cx, ty.encoding) {
        Some(layout) if layout.kind() != LayoutKind::Distributed => layout,
        _ => bail!("`{}` is not a layout of memory", ty.encoding.display(cx)),
    };

    let rank = layout.rank(cx);
    ensure!(
        shape.len() == rank || shape.len() == rank + 1,
        "a layout of rank {rank} fits a memdesc of rank {rank} or {}, not {}",
        rank + 1,
        shape.len()
    );
    ensure!(alloc_shape.len() >= shape.len(), "the allocation has fewer axes than the view");
    for sizes in [shape, alloc_shape] {
        ensure!(sizes.iter().all(|&size| size > 0), "the sizes of a memdesc must be positive");
        ensure!(
            last(sizes, rank).iter().all(|size| size.count_ones() == 1),
            "the sizes of a buffer must be powers of two, but are {:?}",
            last(sizes, rank)
        );
    }
    ensure!(
        shape.iter().zip(last(alloc_shape, shape.len())).all(|(size, whole)| size <= whole),
        "a view of shape {shape:?} does not fit in an allocation of shape {alloc_shape:?}"
    );

    if layout.kind() == LayoutKind::Shared {
        ensure!(
            SharedMemoryAttr::accepts(cx, ty.memory_space),
            "a shared layout needs `#ttg.shared_memory`, not `{}`",
            ty.memory_space.display(cx)
        );
        ensure!(width % 8 == 0, "shared memory holds whole bytes, not elements of {width} bits");
    }
    layout.verify_memdesc(cx, ty)
}

/// `<16x32xf16, #shared, #smem, mutable, 2x16x32>`, where the last two parts are optional.
mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<MemDescType> {
        p.expect("<")?;
        let (shape, element) = (p.parse_dimensions()?, p.parse_type()?);
        p.expect(",")?;
        let encoding = p.parse_attr()?;
        p.expect(",")?;
        let memory_space = p.parse_attr()?;
        let mut has_more = p.eat(",");
        let mutable = has_more && p.eat("mutable");
        if mutable {
            has_more = p.eat(",");
        }
        let alloc_shape = if has_more && !p.at(">") { p.parse_shape()? } else { shape.clone() };
        p.expect(">")?;
        Ok(MemDescType { shape, element, encoding, memory_space, mutable, alloc_shape })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, ty: &MemDescType) {
        out.write("<");
        out.write_dimensions(&ty.shape);
        out.write_type(ty.element);
        for attr in [ty.encoding, ty.memory_space] {
            out.write(", ");
            out.write_attr(attr);
        }
        if ty.mutable {
            out.write(", mutable");
        }
        if ty.alloc_shape != ty.shape {
            for (position, &size) in ty.alloc_shape.iter().enumerate() {
                out.write(if position == 0 { ", " } else { "x" });
                out.write_integer(size);
            }
        }
        out.write(">");
    }
}

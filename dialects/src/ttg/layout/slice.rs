//! The layout that is left when an axis is taken away.

use smalti_ir::dialect::*;

use super::fields::Fields;
use super::{CgaLayout, Layout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// A layout without one of its axes, as after a reduction. All the threads that lay along that
    /// axis hold the same elements.
    struct SliceAttr = "ttg.slice" {
        fields {
            /// The axis of `parent` that is gone.
            dim: u32,
            /// A distributed layout.
            parent: Attr,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<SliceAttr>() }
    }
}

fn verify(cx: &Context, &SliceAttr { dim, parent }: &SliceAttr) -> Result<()> {
    let rank = match Layout::of(cx, parent) {
        Some(layout) if layout.kind() == LayoutKind::Distributed => layout.rank(cx),
        _ => bail!("only a distributed layout can be sliced, not `{}`", parent.display(cx)),
    };
    ensure!(rank >= 2, "a layout of rank {rank} cannot be sliced, since no axis would be left");
    ensure!((dim as usize) < rank, "a layout of rank {rank} has no axis {dim} to slice");
    Ok(())
}

impl LayoutAttr for SliceAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, cx: &Context) -> CgaLayout {
        let parent = Layout::of(cx, self.parent).expect("the parent of a slice is a layout");
        parent.cga(cx).without_axis(self.dim as usize)
    }

    fn linear(&self, cx: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let axis = self.dim as usize;
        let mut parent_shape = shape.to_vec();
        parent_shape.insert(axis, 1);
        let parent = LinearLayout::of(cx, self.parent, &parent_shape)?;
        Ok(parent.without_axis(axis).without_broadcast(Dim::Register))
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<SliceAttr> {
        let fields = Fields::parse(p)?;
        Ok(SliceAttr::new(fields.required_number("dim")?, fields.required("parent")?))
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &SliceAttr) {
        out.write("<{dim = ");
        out.write_integer(layout.dim.into());
        out.write(", parent = ");
        out.write_attr(layout.parent);
        out.write("}>");
    }
}

//! The layouts that are written as their bases.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::{Fields, parse_entries};
use super::tile::{MEMORY, THREADS, verify_own_shape};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind, PaddedSharedAttr};
use crate::ttg::{Dim, LinearLayout, MemDescType};

attributes! {
    /// A distributed layout in which each basis is zero, or one bit of one axis that no other has.
    struct LinearAttr = "ttg.linear" {
        fields {
            /// The map from `register`, `lane`, `warp` and `block`.
            layout: LinearLayout,
        }
        syntax permutation_syntax
        verify verify_permutation
        interfaces { LayoutInterface::of::<LinearAttr>(), AttrAlias::named("linear") }
    }

    /// A distributed layout whose bases may overlap, and whose warps may move along several axes
    /// at once. Few ops take it.
    struct GenericLinearAttr = "ttg.generic_linear" {
        fields {
            /// The map from `register`, `lane`, `warp` and `block`.
            layout: LinearLayout,
        }
        syntax generic_syntax
        verify verify_generic
        interfaces { LayoutInterface::of::<GenericLinearAttr>(), AttrAlias::named("generic_linear") }
    }

    /// Any layout of shared memory without padding, for buffers of one shape.
    struct SharedLinearAttr = "ttg.shared_linear" {
        fields {
            /// The map from `offset` and `block`.
            layout: LinearLayout,
            /// The buffer starts at a multiple of this many bytes.
            alignment: u32,
        }
        syntax shared_syntax
        verify verify_shared
        interfaces { LayoutInterface::of::<SharedLinearAttr>(), AttrAlias::named("shared") }
    }
}

/// Fails unless `layout` maps `inputs` onto the whole of a tensor.
pub(super) fn verify_linear(layout: &LinearLayout, inputs: &[Dim]) -> Result<()> {
    let has_axes = layout.rank() > 0 && Dim::axes(layout.rank()).eq(layout.out_dims());
    if layout.in_dims() != inputs || !has_axes {
        let error = Diagnostic::new(format_args!(
            "the layout must map the inputs {inputs:?} to the axes of a tensor, both in order, but \
             maps {:?} to {:?}",
            layout.in_dims(),
            layout.out_dims()
        ));
        return Err(error.with_note("a map that starts from `LinearLayout::unit` has them all"));
    }
    ensure!(
        layout.is_surjective(),
        "the bases must reach every element of the shape {:?}",
        layout.shape()
    );
    Ok(())
}

/// The text has nothing but the bases to tell the rank by.
fn verify_has_basis(layout: &LinearLayout, inputs: &[Dim]) -> Result<()> {
    ensure!(
        inputs.iter().any(|&input| layout.in_size(input) > 1),
        "the layout needs a basis with coordinates, to show its rank"
    );
    Ok(())
}

fn verify_permutation(_: &Context, LinearAttr { layout }: &LinearAttr) -> Result<()> {
    verify_linear(layout, &THREADS)?;
    verify_has_basis(layout, &THREADS)?;
    ensure!(
        layout.is_permutation(),
        "each basis of `#ttg.linear` must be zero, or a power of two along one axis that no other \
         basis repeats"
    );
    Ok(())
}

fn verify_generic(_: &Context, GenericLinearAttr { layout }: &GenericLinearAttr) -> Result<()> {
    verify_linear(layout, &THREADS)?;
    verify_has_basis(layout, &THREADS)?;
    for input in [Dim::Register, Dim::Lane, Dim::Block] {
        for basis in layout.bases(input) {
            ensure!(
                basis.iter().filter(|&&step| step != 0).count() <= 1,
                "only a warp can move along several axes, but `{input}` has the basis {basis:?}"
            );
        }
    }
    Ok(())
}

fn verify_shared(_: &Context, shared: &SharedLinearAttr) -> Result<()> {
    let alignment = shared.alignment;
    ensure!(alignment.is_power_of_two(), "the alignment must be a power of two, not {alignment}");
    verify_linear(&shared.layout, &MEMORY)?;
    verify_has_basis(&shared.layout, &MEMORY)?;
    ensure!(
        shared.layout.without_broadcast(Dim::Offset).without_broadcast(Dim::Block).is_injective(),
        "the bases that are not zero must lead to each element only once"
    );
    Ok(())
}

/// Repeats or cuts a distributed layout for a tensor of another shape than its own.
fn resized(layout: &LinearLayout, shape: &[i64]) -> Result<LinearLayout> {
    if layout.shape() == shape {
        return Ok(layout.clone());
    }
    let grown = layout.clone().grown_to(shape, Dim::Register, &layout.order(Dim::Register))?;
    let cut = grown.shrunk_to(shape)?;
    // A register that fell outside the tensor goes, but one that was a copy all along stays.
    let mut registers = Vec::new();
    for (basis, &before) in
        cut.bases(Dim::Register).into_iter().zip(grown.flat_bases(Dim::Register))
    {
        if before == 0 || basis.iter().any(|&step| step != 0) {
            registers.push(basis);
        }
    }
    cut.with_bases(Dim::Register, &registers)
}

impl LayoutAttr for LinearAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        CgaLayout::approximate(&self.layout)
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        resized(&self.layout, shape)
    }
}

impl LayoutAttr for GenericLinearAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        CgaLayout::approximate(&self.layout)
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        resized(&self.layout, shape)
    }
}

/// For the layouts of shared memory whose field `layout` is a map of one shape.
macro_rules! shared_layouts {
    ($($attr:ty),*) => {$(
        impl LayoutAttr for $attr {
            const KIND: LayoutKind = LayoutKind::Shared;

            fn cga(&self, _: &Context) -> CgaLayout {
                CgaLayout::approximate(&self.layout)
            }

            fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
                verify_own_shape(&self.layout, shape)?;
                Ok(self.layout.clone())
            }

            fn fixed_order(&self, _: &Context) -> Option<Vec<usize>> {
                Some(self.layout.order(Dim::Offset))
            }

            fn verify_memdesc(&self, cx: &Context, ty: &MemDescType) -> Result<()> {
                verify_own_shape(&self.layout, ty.buffer_shape(cx))
            }
        }
    )*};
}

shared_layouts!(SharedLinearAttr, PaddedSharedAttr);

fn parse_distributed(p: &mut dyn AsmParser) -> Result<LinearLayout> {
    let fields = Fields::parse(p)?;
    for name in ["register", "lane", "warp", "block"] {
        fields.required(name)?;
    }
    fields.linear(&THREADS, None)
}

mod permutation_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<LinearAttr> {
        parse_distributed(p).map(LinearAttr::new)
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, attr: &LinearAttr) {
        out.write(&format!("<{}>", attr.layout));
    }
}

mod generic_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<GenericLinearAttr> {
        parse_distributed(p).map(GenericLinearAttr::new)
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, attr: &GenericLinearAttr) {
        out.write(&format!("<{}>", attr.layout));
    }
}

/// `<{offset = [[0, 1], [1, 0]]}, alignment = 16>`
mod shared_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<SharedLinearAttr> {
        p.expect("<")?;
        let entries = parse_entries(p)?;
        let fields = Fields::new(p.context(), entries);
        ensure!(!fields.has("alignment"), "`alignment` comes after the braces");
        fields.required("offset")?;
        let layout = fields.only(&["offset", "block"])?.linear(&MEMORY, None)?;
        for token in [",", "alignment", "="] {
            p.expect(token)?;
        }
        let alignment = p.parse_integer_as()?;
        p.expect(">")?;
        Ok(SharedLinearAttr { layout, alignment })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, attr: &SharedLinearAttr) {
        let SharedLinearAttr { layout, alignment } = attr;
        let inputs = if layout.in_size(Dim::Block) == 1 { &MEMORY[..1] } else { &MEMORY };
        let shown = layout.sublayout(inputs, &layout.out_dims());
        out.write(&format!("<{shown}, alignment = {alignment}>"));
    }
}

//! Shared memory, and its layouts whose rows are permuted by a phase.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::Fields;
use super::tile::{MEMORY, as_axes, cover, verify_cga_rank, verify_order};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// The memory space that the threads of a CTA share.
    struct SharedMemoryAttr = "ttg.shared_memory" {
        interfaces { AttrAlias::named("smem") }
    }

    /// Rows lie one after the other. Each is cut into groups, and a group's place is its number,
    /// exclusive or the row's phase. So a column is spread over the banks.
    struct SwizzledSharedAttr = "ttg.swizzled_shared" {
        fields {
            /// How many elements a group has.
            vec: u32,
            /// How many rows in a row have the same phase.
            per_phase: u32,
            /// How many phases there are.
            max_phase: u32,
            /// The axes, from the one that varies fastest.
            order: Vec<u32>,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
        }
        syntax swizzled_syntax
        verify verify_swizzled
        interfaces { LayoutInterface::of::<SwizzledSharedAttr>(), AttrAlias::named("shared") }
    }

    /// Like `#ttg.swizzled_shared`, but each round of phases is itself permuted by the round's
    /// number. That suits a tile that is written along one axis and read along the other.
    struct AmdRotatingSharedAttr = "ttg.amd_rotating_shared" {
        fields {
            /// How many elements a group has.
            vec: u32,
            /// How many rows in a row have the same phase.
            per_phase: u32,
            /// How many phases there are.
            max_phase: u32,
            /// The axes, from the one that varies fastest.
            order: Vec<u32>,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
        }
        syntax rotating_syntax
        interfaces { LayoutInterface::of::<AmdRotatingSharedAttr>(), AttrAlias::named("shared") }
    }
}

fn verify_swizzled(_: &Context, layout: &SwizzledSharedAttr) -> Result<()> {
    verify_cga_rank(&layout.cga, layout.order.len())?;
    verify_order(&layout.order, layout.order.len())
}

impl SwizzledSharedAttr {
    /// The layout of a buffer of `shape`, in which `phase` turns a count of phases into a phase.
    fn buffer(&self, shape: &[i64], phase: impl Fn(u64) -> u64) -> Result<LinearLayout> {
        let order = as_axes(&self.order);
        let plain =
            LinearLayout::unit(&MEMORY, shape.len())?.grown_to(shape, Dim::Offset, &order)?;
        let &[columns, rows, ..] = &order[..] else { return Ok(plain) };
        let mut bases = plain.bases(Dim::Offset);
        for basis in bases.iter_mut().filter(|basis| basis[rows] != 0) {
            ensure!(
                self.per_phase != 0 && self.max_phase != 0,
                "`perPhase` and `maxPhase` must not be 0"
            );
            let phase = phase(basis[rows] / u64::from(self.per_phase));
            basis[columns] = u64::from(self.vec) * phase % shape[columns] as u64;
        }
        plain.with_bases(Dim::Offset, &bases)
    }
}

impl LayoutAttr for SwizzledSharedAttr {
    const KIND: LayoutKind = LayoutKind::Shared;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let phases = u64::from(self.max_phase);
        let piece = self.buffer(&self.cga.shape_per_cta(shape), |count| count % phases)?;
        cover(piece, Dim::Offset, &[], &self.cga, shape)
    }

    fn fixed_order(&self, _: &Context) -> Option<Vec<usize>> {
        Some(as_axes(&self.order))
    }
}

impl AmdRotatingSharedAttr {
    fn as_swizzled(&self) -> SwizzledSharedAttr {
        let Self { vec, per_phase, max_phase, order, cga } = self.clone();
        SwizzledSharedAttr { vec, per_phase, max_phase, order, cga }
    }
}

impl LayoutAttr for AmdRotatingSharedAttr {
    const KIND: LayoutKind = LayoutKind::Shared;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, cx: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let swizzled = self.as_swizzled();
        // Triton takes any order in this attribute, until it is used.
        verify_swizzled(cx, &swizzled)?;
        let phases = u64::from(self.max_phase);
        let whole = swizzled.buffer(shape, |count| (count % phases) ^ (count / phases % phases))?;
        cover(whole, Dim::Offset, &[], &self.cga, shape)
    }

    fn fixed_order(&self, cx: &Context) -> Option<Vec<usize>> {
        verify_swizzled(cx, &self.as_swizzled()).is_ok().then(|| as_axes(&self.order))
    }
}

mod swizzled_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<SwizzledSharedAttr> {
        let fields =
            Fields::parse(p)?.only(&["vec", "perPhase", "maxPhase", "order", "CGALayout"])?;
        let order = fields.numbers("order")?;
        Ok(SwizzledSharedAttr {
            vec: fields.number("vec")?,
            per_phase: fields.number("perPhase")?,
            max_phase: fields.number("maxPhase")?,
            cga: fields.cga(order.len())?,
            order,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &SwizzledSharedAttr) {
        out.write(&format!(
            "<{{vec = {}, perPhase = {}, maxPhase = {}, order = {:?}",
            layout.vec, layout.per_phase, layout.max_phase, layout.order
        ));
        layout.cga.print_field(out);
        out.write("}>");
    }
}

mod rotating_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<AmdRotatingSharedAttr> {
        let SwizzledSharedAttr { vec, per_phase, max_phase, order, cga } =
            swizzled_syntax::parse(p)?;
        Ok(AmdRotatingSharedAttr { vec, per_phase, max_phase, order, cga })
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, layout: &AmdRotatingSharedAttr) {
        swizzled_syntax::print(cx, out, &layout.as_swizzled());
    }
}

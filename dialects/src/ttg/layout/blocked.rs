//! The layout in which each thread holds a small block.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::Fields;
use super::tile::{THREADS, as_axes, cover, spread, verify_cga_rank, verify_order};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// Each thread holds a block of elements, a warp a block of threads, and a CTA a block of warps.
    /// That tile repeats to cover a larger tensor, and wraps around a smaller one.
    struct BlockedAttr = "ttg.blocked" {
        fields {
            /// The shape of a thread's block.
            size_per_thread: Vec<u32>,
            /// How many lanes lie along each axis.
            threads_per_warp: Vec<u32>,
            /// How many warps lie along each axis.
            warps_per_cta: Vec<u32>,
            /// The axes, from the one that varies fastest.
            order: Vec<u32>,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<BlockedAttr>(), AttrAlias::named("blocked") }
    }
}

fn verify(_: &Context, layout: &BlockedAttr) -> Result<()> {
    let rank = layout.order.len();
    for (name, sizes) in [
        ("sizePerThread", &layout.size_per_thread),
        ("threadsPerWarp", &layout.threads_per_warp),
        ("warpsPerCTA", &layout.warps_per_cta),
    ] {
        let found = sizes.len();
        ensure!(rank > 0 || found == 0, "`order` is missing or empty");
        ensure!(found > 0 || rank == 0, "`{name}` is missing or empty");
        ensure!(found == rank, "`order` has rank {rank}, but `{name}` has rank {found}");
        ensure!(
            sizes.iter().all(|size| size.is_power_of_two()),
            "`{name}` must hold powers of two, but is {sizes:?}"
        );
    }
    verify_cga_rank(&layout.cga, rank)?;
    verify_order(&layout.order, rank)
}

impl LayoutAttr for BlockedAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let order = as_axes(&self.order);
        let tile = LinearLayout::unit(&THREADS, shape.len())?;
        let tile = spread(tile, Dim::Register, &self.size_per_thread, &order, None)?;
        let tile = spread(tile, Dim::Lane, &self.threads_per_warp, &order, None)?;
        let tile = spread(tile, Dim::Warp, &self.warps_per_cta, &order, None)?;
        Ok(cover(tile, Dim::Register, &order, &self.cga, shape)?.without_broadcast(Dim::Register))
    }
}

impl BlockedAttr {
    /// The layout of an operand of a dot that is done with scalar multiplications: each thread
    /// holds all of the axis `k`.
    pub(super) fn operand(&self, k: usize, shape: &[i64]) -> Result<LinearLayout> {
        let order = as_axes(&self.order);
        let mut tile = LinearLayout::unit(&THREADS, shape.len())?;
        for &axis in &order {
            let count = if axis == k { shape[k] as u64 } else { self.size_per_thread[axis].into() };
            tile = tile.then(Dim::Register, count, Dim::Axis(axis))?;
        }
        let tile = spread(tile, Dim::Lane, &self.threads_per_warp, &order, Some(k))?;
        let tile = spread(tile, Dim::Warp, &self.warps_per_cta, &order, Some(k))?;
        cover(tile, Dim::Register, &order, &self.cga.collapse_axis(k), shape)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<BlockedAttr> {
        let names = ["sizePerThread", "threadsPerWarp", "warpsPerCTA", "order", "CGALayout"];
        let fields = Fields::parse(p)?.only(&names)?;
        let size_per_thread = fields.numbers("sizePerThread")?;
        Ok(BlockedAttr {
            threads_per_warp: fields.numbers("threadsPerWarp")?,
            warps_per_cta: fields.numbers("warpsPerCTA")?,
            order: fields.numbers("order")?,
            cga: fields.cga(size_per_thread.len())?,
            size_per_thread,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &BlockedAttr) {
        out.write(&format!(
            "<{{sizePerThread = {:?}, threadsPerWarp = {:?}, warpsPerCTA = {:?}, order = {:?}",
            layout.size_per_thread, layout.threads_per_warp, layout.warps_per_cta, layout.order
        ));
        layout.cga.print_field(out);
        out.write("}>");
    }
}

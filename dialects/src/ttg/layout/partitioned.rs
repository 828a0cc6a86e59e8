//! The layout that deals a tensor out to several buffers of shared memory.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::Fields;
use super::{CgaLayout, Layout, LayoutAttr, LayoutInterface, LayoutKind, PaddedSharedAttr};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// The tensor is cut along one axis, and the pieces go in turn to separate buffers, which warps
    /// can read at the same time.
    struct PartitionedSharedAttr = "ttg.partitioned_shared" {
        fields {
            /// How many buffers there are.
            num_partitions: u32,
            /// How many pieces each buffer holds.
            num_groups: u32,
            /// The axis that is cut.
            partition_dim: u32,
            /// The shared layout of one piece.
            partition_layout: Attr,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<PartitionedSharedAttr>(), AttrAlias::named("shared") }
    }
}

fn verify(cx: &Context, layout: &PartitionedSharedAttr) -> Result<()> {
    let &PartitionedSharedAttr { num_partitions, num_groups, partition_dim, partition_layout } =
        layout;
    let rank = match Layout::of(cx, partition_layout) {
        Some(piece) if piece.kind() == LayoutKind::Shared => piece.rank(cx),
        _ => bail!("a piece needs a shared layout, not `{}`", partition_layout.display(cx)),
    };
    ensure!(
        num_partitions.is_power_of_two() && num_partitions > 1,
        "`numPartitions` must be a power of two above 1, not {num_partitions}"
    );
    ensure!(num_groups.is_power_of_two(), "`numGroups` must be a power of two, not {num_groups}");
    ensure!((partition_dim as usize) < rank, "a layout of rank {rank} has no axis {partition_dim}");
    Ok(())
}

impl LayoutAttr for PartitionedSharedAttr {
    const KIND: LayoutKind = LayoutKind::Shared;

    fn cga(&self, cx: &Context) -> CgaLayout {
        Layout::of(cx, self.partition_layout).expect("a piece has a layout").cga(cx)
    }

    fn linear(&self, cx: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let axis = self.partition_dim as usize;
        let (buffers, groups) = (u64::from(self.num_partitions), u64::from(self.num_groups));
        let piece = match self.partition_layout.cast::<PaddedSharedAttr>(cx) {
            Some(padded) => padded.layout,
            None => {
                let (size, pieces) = (shape[axis] as u64, buffers * groups);
                ensure!(size >= pieces, "{size} elements cannot be cut into {pieces} pieces");
                let mut piece_shape = shape.to_vec();
                piece_shape[axis] = (size / pieces) as i64;
                LinearLayout::of(cx, self.partition_layout, &piece_shape)?
            }
        };
        let axis = Dim::Axis(axis);
        piece.then(Dim::Partition, buffers, axis)?.then(Dim::Offset, groups, axis)
    }

    fn fixed_order(&self, cx: &Context) -> Option<Vec<usize>> {
        Layout::of(cx, self.partition_layout)?.fixed_order(cx)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<PartitionedSharedAttr> {
        let names = ["numPartitions", "numGroups", "partitionDim", "partitionLayout"];
        let fields = Fields::parse(p)?.only(&names)?;
        Ok(PartitionedSharedAttr {
            num_partitions: fields.number("numPartitions")?,
            num_groups: fields.number("numGroups")?,
            partition_dim: fields.number("partitionDim")?,
            partition_layout: fields.required("partitionLayout")?,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &PartitionedSharedAttr) {
        out.write(&format!(
            "<{{numPartitions = {}, numGroups = {}, partitionDim = {}, partitionLayout = ",
            layout.num_partitions, layout.num_groups, layout.partition_dim
        ));
        out.write_attr(layout.partition_layout);
        out.write("}>");
    }
}

//! Regions: the lists of blocks that ops hold.

use crate::context::handle::{handle, stale};
use crate::spec::Traits;
use crate::{Block, Context, Op, Result, ensure};

handle! {
    /// A list of blocks, of which the first is the entry.
    ///
    /// # Panics
    ///
    /// A method that returns no `Result` panics on a region whose op was erased.
    /// Ask [`Self::is_erased`] where that can happen.
    pub struct Region;
}

#[derive(Default)]
pub(crate) struct RegionData {
    pub parent: Option<Op>,
    pub first_block: Option<Block>,
    pub last_block: Option<Block>,
    pub erased: bool,
}

impl Region {
    /// An empty region, to be given to a new op.
    pub fn new(cx: &mut Context) -> Self {
        cx.regions.push(RegionData::default())
    }

    #[inline]
    #[track_caller]
    fn data(self, cx: &Context) -> &RegionData {
        let data = &cx.regions[self];
        if data.erased {
            stale(self);
        }
        data
    }

    /// Whether the region's op was erased.
    pub fn is_erased(self, cx: &Context) -> bool {
        cx.regions[self].erased
    }

    pub(crate) fn check_live(self, cx: &Context) -> Result<()> {
        ensure!(!self.is_erased(cx), "this region was erased");
        Ok(())
    }

    /// The op that holds the region.
    #[inline]
    pub fn parent_op(self, cx: &Context) -> Option<Op> {
        self.data(cx).parent
    }

    /// The first block.
    #[inline]
    pub fn entry_block(self, cx: &Context) -> Option<Block> {
        self.data(cx).first_block
    }

    /// The last block.
    pub fn last_block(self, cx: &Context) -> Option<Block> {
        self.data(cx).last_block
    }

    /// Whether there are no blocks.
    pub fn is_empty(self, cx: &Context) -> bool {
        self.entry_block(cx).is_none()
    }

    /// The block, if there is exactly one.
    #[inline]
    pub fn single_block(self, cx: &Context) -> Option<Block> {
        let data = self.data(cx);
        if data.first_block == data.last_block { data.first_block } else { None }
    }

    /// The blocks, in order.
    #[inline]
    pub fn blocks(self, cx: &Context) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry_block(cx), |block| block.next(cx))
    }

    /// The ops of all blocks, but not those nested in them.
    pub fn ops(self, cx: &Context) -> impl Iterator<Item = Op> {
        self.blocks(cx).flat_map(|block| block.ops(cx))
    }

    /// Adds an empty block at the end.
    pub fn append_block(self, cx: &mut Context) -> Block {
        // Panics on an erased region, before a block is made for it.
        self.data(cx);
        let block = Block::new(cx);
        block.link(cx, self, None);
        block
    }

    /// Whether ops here may use values that are defined after them. That holds for the one block of
    /// an op that is declared so, or that is unregistered; all other regions are control-flow graphs.
    pub fn is_graph(self, cx: &Context) -> bool {
        self.single_block(cx).is_some()
            && self
                .parent_op(cx)
                .is_some_and(|op| op.spec(cx).is_none() || op.has_traits(cx, Traits::GraphRegions))
    }
}

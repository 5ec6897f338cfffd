//! An array at one bit per cell: its layout, its neighbourhoods, packing and write-back.

mod block;
mod layout;
mod neighbourhood;
mod pack;
mod write_back;

pub(crate) use block::for_each_nonzero_word;
pub use block::{Block, BlockVector, iter_nonzero_words, shift_block_across_words};
pub use layout::Layout;
pub(crate) use neighbourhood::with_offsets;
pub use neighbourhood::{Neighbourhood, Offset, get_neighbourhood};
pub use pack::{pack, pack_word};
pub use write_back::write_back;

use crate::{Error, memory};
use smallvec::SmallVec;

/// The largest side of a board whose scratch memory is all on the stack: LeetCode's limit.
pub const MAX_STACK_SIDE: usize = 200;

/// The state of a search for holes: two bit planes, and a flag for each block.
pub struct Bitmap<'a> {
    pub layout: Layout,
    /// The background cells that may still be in a hole. Padding is zero.
    pub unreached: &'a mut [Block],
    /// Background cells that are known not to be in a hole. A *seed* is in both planes.
    pub marker: &'a mut [Block],
    /// During sparse scans, set for the blocks that hold a seed.
    pub is_dirty: &'a mut [bool],
}

impl Bitmap<'_> {
    /// Calls `function` with an empty bitmap.
    #[inline(always)]
    pub fn with_layout<T>(
        layout: Layout,
        function: impl FnOnce(&mut Bitmap<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        const LANES: usize = Layout::BLOCK_WORDS;
        let block_count = layout.count_blocks();
        let mut words = SmallVec::<u64, { (2 * MAX_STACK_SIDE + 1) * LANES }>::new();
        let mut is_dirty = SmallVec::<bool, MAX_STACK_SIDE>::new();
        memory::grow(&mut words, block_count.saturating_mul(2 * LANES).saturating_add(LANES))?;
        memory::grow(&mut is_dirty, block_count)?;
        // Aligned blocks never straddle two cache lines.
        let misalignment = words.as_ptr().addr().wrapping_neg() / size_of::<u64>() % LANES;
        let (unreached, rest) = words[misalignment..].as_chunks_mut().0.split_at_mut(block_count);
        function(&mut Bitmap {
            layout,
            unreached,
            marker: &mut rest[..block_count],
            is_dirty: &mut is_dirty,
        })
    }
}

//! Seats a region's contacts in batches, so that no two in a batch share a block.
//!
//! The contacts are sorted into colours, within which none shares a block, and each colour fills batches of its own.
//! Batches that follow one another then seldom wait for each other's results either.

use crate::math::lanes::WIDTH;

/// A contact that finds none of these free gets a batch of its own.
const COLORS: usize = u64::BITS as usize;
const MOST_POINTS: usize = 4;

/// A link in a region.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub link: u32,
    /// Of each side's block, or `FIXED`.
    pub places: [u32; 2],
    pub point_count: u8,
    color: u8,
    pub lane: u8,
    pub batch: u32,
}

/// The place of a side that does not yield.
pub(super) const FIXED: u32 = u32::MAX;

impl Seat {
    pub fn new(link: u32, places: [u32; 2], point_count: u32) -> Self {
        Self { link, places, point_count: point_count as u8, color: 0, lane: 0, batch: 0 }
    }
}

/// Greedy, and so a function of the seats' order alone. `used` has a word for each place from `first_place` on, and is
/// zero before and after. Returns the counts of batches and of colours.
pub(super) fn arrange(seats: &mut [Seat], used: &mut [u64], first_place: usize) -> (usize, usize) {
    let blocks = |seat: &Seat| {
        seat.places.into_iter().filter(|&place| place != FIXED).map(move |place| place as usize - first_place)
    };
    // By colour: those with four points come first, so that a batch has few empty lanes.
    let mut next = [[0_u32; MOST_POINTS]; COLORS + 1];
    let mut color_count = 0;
    for seat in &mut *seats {
        let color = blocks(seat).fold(0, |all, block| all | used[block]).trailing_ones();
        blocks(seat).for_each(|block| used[block] |= 1u64.unbounded_shl(color));
        seat.color = color as u8;
        next[color as usize][MOST_POINTS - usize::from(seat.point_count)] += 1;
        color_count = color_count.max(color as usize + 1);
    }
    let stride = |color: usize| if color < COLORS { 1 } else { WIDTH as u32 };
    let mut end = 0;
    for (color, counts) in next[..color_count].iter_mut().enumerate() {
        for count in counts {
            end += std::mem::replace(count, end) * stride(color);
        }
        end = end.next_multiple_of(WIDTH as u32);
    }
    for seat in seats {
        let next = &mut next[usize::from(seat.color)][MOST_POINTS - usize::from(seat.point_count)];
        (seat.batch, seat.lane) = (*next / WIDTH as u32, (*next % WIDTH as u32) as u8);
        *next += stride(seat.color.into());
        blocks(seat).for_each(|block| used[block] = 0);
    }
    (end as usize / WIDTH, color_count)
}

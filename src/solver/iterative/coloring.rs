//! Sorts contacts into colours, within which no two share a block, and cuts the colours into batches.

use std::ops::Range;

use super::BATCHES_PER_TASK;
use super::batch::Batch;
use crate::math::lanes::WIDTH;

/// A contact that finds none of these free gets a batch of its own, in a last stage that one thread runs.
const COLORS: usize = u64::BITS as usize;
const MOST_POINTS: usize = 4;

/// What colouring needs to know of a patch.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub blocks: [Option<u32>; 2],
    /// 1 to 4.
    pub point_count: u32,
}

#[derive(Default)]
pub(super) struct Coloring {
    /// By block: a bit for each colour in use.
    used: Vec<u64>,
    /// By colour: the links with four points, three, two and one, so that a batch has few empty lanes.
    members: Vec<[Vec<u32>; MOST_POINTS]>,
    /// The batches of each colour that is in use.
    stages: Vec<Range<usize>>,
}

impl Coloring {
    /// Greedy, and so a function of `links` alone. Returns how many points and places the batches need.
    pub fn arrange(
        &mut self,
        block_count: usize,
        links: &[Link],
        batches: &mut Vec<Batch>,
    ) -> (usize, usize) {
        self.used.clear();
        self.used.resize(block_count, 0);
        self.members.iter_mut().flatten().for_each(Vec::clear);
        let mut color_count = 0;
        for (index, link) in (0..).zip(links) {
            let blocks = link.blocks.iter().flatten().map(|&block| block as usize);
            let color = blocks.clone().fold(0, |used, block| used | self.used[block]).trailing_ones();
            blocks.for_each(|block| self.used[block] |= 1u64.unbounded_shl(color));
            color_count = color_count.max(color as usize + 1);
            if self.members.len() < color_count {
                self.members.push(Default::default());
            }
            self.members[color as usize][MOST_POINTS - link.point_count as usize].push(index);
        }

        self.stages.clear();
        let (mut batch_count, mut point_count, mut place_count) = (0, 0, block_count);
        for (color, members) in self.members[..color_count].iter().enumerate() {
            let (first, mut members) = (batch_count, members.iter().flatten().peekable());
            while let Some(&&largest) = members.peek() {
                if batch_count == batches.len() {
                    batches.push(Batch::default());
                }
                let batch = &mut batches[batch_count];
                // Sides that do not yield read and write zeros. Each task has a cache line of its own for that.
                let nowhere = (block_count + 2 + 2 * ((batch_count - first) / BATCHES_PER_TASK)) as u32;
                batch.links.clear();
                batch.links.extend(members.by_ref().take(if color < COLORS { WIDTH } else { 1 }).copied());
                batch.places = [[nowhere; WIDTH]; 2];
                for (lane, &link) in batch.links.iter().enumerate() {
                    for (side, block) in links[link as usize].blocks.into_iter().enumerate() {
                        batch.places[side][lane] = block.unwrap_or(nowhere);
                    }
                }
                batch.points = point_count..point_count + links[largest as usize].point_count as usize;
                (batch_count, point_count) = (batch_count + 1, batch.points.end);
                place_count = place_count.max(nowhere as usize + 1);
            }
            self.stages.push(first..batch_count);
        }
        batches.truncate(batch_count);
        (point_count, place_count)
    }

    pub fn color_count(&self) -> usize {
        self.stages.len()
    }

    /// Each stage's batches, and whether they can run at once.
    pub fn stages(&self) -> impl Iterator<Item = (Range<usize>, bool)> {
        self.stages.iter().enumerate().map(|(color, range)| (range.clone(), color < COLORS))
    }
}

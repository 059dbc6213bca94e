//! The contacts of one collider with ground of many pieces, as if that were one solid.

use super::cuts::pieces;
use super::plane_search::{Mark, Search, Work};
use super::reduction::Reduction;
use super::seams::{Entry, SOFT_DEPTH, is_same_normal};
use super::swept::{Swept, TouchPoint, widest_kept};
use crate::math::Vector;

pub type Kind = [u64; 3];

/// The colliders that make up the ground.
pub trait Ground {
    fn count(&self) -> usize;
    fn get(&self, index: usize) -> &Swept;
    /// Points stand in for each other only where this is the same. `slots` are the ground's and the mover's.
    fn kind(&self, index: usize, slots: [u8; 2], normal: Vector, is_soft: bool) -> Kind;
}

/// A contact point, from the mover's origin. The ground comes first in each pair.
#[derive(Clone, Copy, Debug)]
pub struct Foothold {
    pub ground: usize,
    /// The same for those with the same normal.
    pub group: usize,
    pub slots: [u8; 2],
    pub triangles: [u32; 2],
    /// From the ground to the mover.
    pub normal: Vector,
    pub point: TouchPoint,
}

/// Only buffers last from one search to the next.
#[derive(Default)]
pub struct Footing {
    entries: Vec<Entry>,
    work: Work,
    reduction: Reduction,
    footholds: Vec<Foothold>,
}

impl Footing {
    /// Sorted by ground, group and slots.
    pub fn find(&mut self, ground: &impl Ground, mover: &Swept) -> &[Foothold] {
        self.entries.clear();
        for index in 0..ground.count() {
            let sides = [ground.get(index), mover];
            pieces(sides, |piece| self.entries.extend(Entry::new(index, piece, sides)));
        }
        Search { work: &mut self.work, entries: &self.entries, ground, mover }.run();
        self.reduce(ground, mover);
        self.footholds.sort_unstable_by_key(|hold| (hold.ground, hold.group, hold.slots));
        &self.footholds
    }

    fn reduce(&mut self, ground: &impl Ground, mover: &Swept) {
        let (entries, Work { marks, planes, .. }) = (&self.entries, &mut self.work);
        let material = |mark: &Mark| (entries[mark.entry].ground, entries[mark.entry].piece.slots);
        if marks.windows(2).any(|pair| material(&pair[0]) != material(&pair[1])) {
            for run in marks.chunk_by_mut(|a, b| material(a) == material(b)) {
                let (index, slots) = material(&run[0]);
                let kind = ground.kind(index, slots, planes[0].view.normal, planes[0].gap < -SOFT_DEPTH);
                run.iter_mut().for_each(|mark| mark.kind = kind);
            }
        }
        let key = |mark: &Mark| (mark.plane, mark.kind);
        marks.sort_unstable_by_key(key);
        self.footholds.clear();
        for run in marks.chunk_by(|a, b| key(a) == key(b)) {
            let (plane, normal) = (run[0].plane, planes[run[0].plane].view.normal);
            let least = run.iter().map(|mark| mark.point.gap).fold(f64::INFINITY, f64::min);
            let sides = [ground.get(entries[run[0].entry].ground), mover];
            let Some(widest) = widest_kept(sides, normal, least) else { continue };
            let points = run.iter().map(|mark| (mark.point.positions[1], mark.point.gap));
            let kept = self.reduction.choose(normal, points).iter().map(|&index| &run[index]);
            let start = self.footholds.len();
            for mark in kept.filter(|mark| mark.point.gap <= widest) {
                let Entry { ground, ref piece, .. } = entries[mark.entry];
                // A round mover's points lie where the plane's normal puts them. Another's keep their own normals.
                let own = if planes[plane].is_on_face { mark.normal } else { normal };
                let same = self.footholds[start..].iter().find(|hold| is_same_normal(hold.normal, own));
                let (group, normal) =
                    same.map_or((self.footholds.len(), own), |hold| (hold.group, hold.normal));
                let (slots, triangles, point) = (piece.slots, piece.triangles, mark.point);
                self.footholds.push(Foothold { ground, group, slots, triangles, normal, point });
            }
        }
    }
}

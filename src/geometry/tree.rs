//! A tree of boxes that never changes, and a search of it for the nearest thing.

use super::Bounds;
use crate::math::Vector;

const LEAF_ITEMS: usize = 4;

/// A walk down a tree of boxes, cheapest box first.
pub struct Search<Rank, Visit> {
    /// A lower bound on the cost of whatever is in a box, or None to pass it over.
    pub rank: Rank,
    /// Returns the new limit.
    pub visit: Visit,
    /// Boxes that cost more are passed over. Those that cost the same are not, so that ties can be settled.
    pub limit: f64,
}

impl<Rank: Fn(&Bounds) -> Option<f64>, Visit> Search<Rank, Visit> {
    /// Enters those of a node's children that are within the limit, the earlier one first on a tie.
    #[inline]
    pub(super) fn branch<const COUNT: usize>(
        &mut self,
        bounds_of: impl Fn(usize) -> Option<Bounds>,
        mut enter: impl FnMut(&mut Self, usize),
    ) {
        let (mut order, mut length) = ([(0.0, 0); COUNT], 0);
        for child in 0..COUNT {
            let Some(cost) = bounds_of(child).and_then(|bounds| (self.rank)(&bounds)) else { continue };
            let mut place = length;
            while place > 0 && order[place - 1].0 > cost {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = (cost, child);
            length += 1;
        }
        for &(cost, child) in &order[..length] {
            if cost <= self.limit {
                enter(self, child);
            }
        }
    }

    #[inline]
    pub fn offer<T>(&mut self, bounds: &Bounds, item: &T)
    where
        Visit: FnMut(&T) -> f64,
    {
        if (self.rank)(bounds).is_some_and(|cost| cost <= self.limit) {
            self.limit = (self.visit)(item);
        }
    }
}

#[derive(Debug)]
pub struct Tree<T> {
    items: Vec<T>,
    /// A binary heap. The root holds all the items, and each node gives half of its own to each child.
    nodes: Vec<Bounds>,
}

impl<T: Copy> Tree<T> {
    /// Ties go by the order of `items`, so the tree owes nothing to the sorting method.
    pub fn new(items: &[T], bounds_of: impl Fn(&T) -> Bounds) -> Self {
        let mut nodes = vec![Bounds::default(); 2 * items.len().div_ceil(LEAF_ITEMS).next_power_of_two() - 1];
        let mut centers: Vec<_> = items.iter().map(|item| bounds_of(item).center()).zip(0..).collect();
        split(&mut centers, &mut nodes, 0, &|index| bounds_of(&items[index]));
        Self { items: centers.iter().map(|&(_, index)| items[index]).collect(), nodes }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn bounds(&self) -> Bounds {
        self.nodes[0]
    }

    /// `offer` gets the place in `items` of each item in a leaf that is within the limit.
    pub fn search<Rank: Fn(&Bounds) -> Option<f64>, Visit>(
        &self,
        search: &mut Search<Rank, Visit>,
        offer: impl Fn(&mut Search<Rank, Visit>, usize),
    ) {
        search.branch::<1>(
            |_| Some(self.bounds()),
            |search, _| self.descend(search, &offer, 0, [0, self.items.len()]),
        );
    }

    fn descend<Rank: Fn(&Bounds) -> Option<f64>, Visit>(
        &self,
        search: &mut Search<Rank, Visit>,
        offer: &impl Fn(&mut Search<Rank, Visit>, usize),
        node: usize,
        [start, end]: [usize; 2],
    ) {
        if end - start <= LEAF_ITEMS {
            return (start..end).for_each(|place| offer(search, place));
        }
        let (first, middle) = (2 * node + 1, start.midpoint(end));
        search.branch::<2>(
            |child| Some(self.nodes[first + child]),
            |search, child| {
                self.descend(search, offer, first + child, [[start, middle], [middle, end]][child])
            },
        );
    }
}

fn split(
    centers: &mut [(Vector, usize)],
    nodes: &mut [Bounds],
    node: usize,
    bounds_of: &impl Fn(usize) -> Bounds,
) {
    if centers.len() <= LEAF_ITEMS {
        centers.sort_unstable_by_key(|&(_, index)| index);
        nodes[node] =
            centers.iter().map(|&(_, index)| bounds_of(index)).reduce(Bounds::joined).unwrap_or_default();
        return;
    }
    let axis = Bounds::of(centers.iter().map(|&(center, _)| center)).half_extents().max_position();
    let (first, middle) = (2 * node + 1, centers.len() / 2);
    centers.select_nth_unstable_by(middle, |a, b| a.0[axis].total_cmp(&b.0[axis]).then(a.1.cmp(&b.1)));
    let (lower, upper) = centers.split_at_mut(middle);
    split(lower, nodes, first, bounds_of);
    split(upper, nodes, first + 1, bounds_of);
    nodes[node] = nodes[first].joined(nodes[first + 1]);
}

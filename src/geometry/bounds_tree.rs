//! A tree of boxes that come, move and go: an R-tree (Guttman, 1984) with eight children to a node.
//!
//! Edits are local, and wear the tree. It is built anew once that costs no more than a few times what they did.

use std::ops::ControlFlow;

use super::Bounds;
use crate::exec::make_room;
use crate::math::Vector;

const WIDTH: usize = 8;
const NONE: u32 = u32::MAX;
/// A move wears the tree by one, and a leaf that comes or goes by this much.
const WEAR_OF_EDIT: usize = 8;
const MOST_WEAR_PER_LEAF: usize = 4;

/// The children's boxes lie side by side, so that one comparison serves several. A free lane's is NaN, and meets nothing.
#[derive(Clone)]
#[repr(C, align(64))]
struct Node {
    low: [[f64; WIDTH]; 3],
    high: [[f64; WIDTH]; 3],
    /// Leaves if the height is zero, and otherwise nodes.
    children: [u32; WIDTH],
    place: Place,
    height: u8,
    /// Whether its box in its parent is out of date.
    is_stale: bool,
}

/// A lane of a node.
#[derive(Clone, Copy, PartialEq)]
struct Place(u32);

#[derive(Default)]
pub struct BoundsTree {
    nodes: Vec<Node>,
    root: usize,
    /// By leaf.
    places: Vec<Place>,
    leaf_count: usize,
    wear: usize,
    /// If so, `settle` builds it anew, and until then new leaves may be put anywhere.
    is_worn_out: bool,
    stale: Vec<usize>,
    /// While it is built.
    leaves: Vec<(u32, Bounds)>,
}

impl Place {
    const NOWHERE: Self = Self(NONE);

    fn new(node: usize, lane: usize) -> Self {
        Self((node * WIDTH + lane) as u32)
    }

    fn get(self) -> Option<(usize, usize)> {
        (self != Self::NOWHERE).then_some((self.0 as usize / WIDTH, self.0 as usize % WIDTH))
    }
}

impl Node {
    const FREE: Bounds = Bounds { low: Vector::NAN, high: Vector::NAN };

    fn get(&self, lane: usize) -> Bounds {
        let corner = |[x, y, z]: &[[f64; WIDTH]; 3]| Vector::new(x[lane], y[lane], z[lane]);
        Bounds { low: corner(&self.low), high: corner(&self.high) }
    }

    fn set(&mut self, lane: usize, bounds: Bounds) {
        for axis in 0..3 {
            (self.low[axis][lane], self.high[axis][lane]) = (bounds.low[axis], bounds.high[axis]);
        }
    }

    fn bounds(&self) -> Bounds {
        let least = |lanes: &[f64; WIDTH]| lanes.iter().fold(f64::MAX, |a, &b| if b < a { b } else { a });
        let most = |lanes: &[f64; WIDTH]| lanes.iter().fold(f64::MIN, |a, &b| if b > a { b } else { a });
        let ([x, y, z], [far_x, far_y, far_z]) = (&self.low, &self.high);
        Bounds {
            low: Vector::new(least(x), least(y), least(z)),
            high: Vector::new(most(far_x), most(far_y), most(far_z)),
        }
    }

    fn free_lane(&self) -> Option<usize> {
        self.children.iter().position(|&child| child == NONE)
    }

    fn entries(&self) -> impl Iterator<Item = (u32, Bounds)> {
        (0..WIDTH)
            .filter(|&lane| self.children[lane] != NONE)
            .map(|lane| (self.children[lane], self.get(lane)))
    }

    /// One for each lane that overlaps `bounds`, and zero for the others.
    #[inline]
    fn overlaps(&self, bounds: &Bounds) -> [u64; WIDTH] {
        let (low, high, mut hits) = (bounds.low.to_array(), bounds.high.to_array(), [1; WIDTH]);
        for axis in 0..3 {
            for (lane, hit) in hits.iter_mut().enumerate() {
                *hit &= u64::from(self.low[axis][lane] <= high[axis])
                    & u64::from(low[axis] <= self.high[axis][lane]);
            }
        }
        hits
    }
}

impl BoundsTree {
    /// Adds or moves a leaf. Call `settle` before the next query.
    pub fn place(&mut self, leaf: u32, bounds: Bounds) {
        if let Some((node, lane)) = self.place_of(leaf)
            && self.nodes[node].get(lane).overlaps(&bounds)
        {
            self.nodes[node].set(lane, bounds);
            return self.note_change(node, 1);
        }
        self.remove(leaf);
        self.places.resize(self.places.len().max(leaf as usize + 1), Place::NOWHERE);
        self.leaf_count += 1;
        self.is_worn_out |= self.nodes.is_empty();
        let node = if !self.is_worn_out {
            self.best_node(bounds)
        } else if self.nodes.last().is_some_and(|last| last.height == 0 && last.free_lane().is_some()) {
            self.nodes.len() - 1
        } else {
            self.add_node(0)
        };
        self.insert(node, leaf, bounds);
        self.note_change(node, WEAR_OF_EDIT);
    }

    /// Does nothing if the leaf is absent.
    pub fn remove(&mut self, leaf: u32) {
        let Some((node, lane)) = self.place_of(leaf) else { return };
        self.places[leaf as usize] = Place::NOWHERE;
        self.nodes[node].children[lane] = NONE;
        self.nodes[node].set(lane, Node::FREE);
        self.leaf_count -= 1;
        self.note_change(node, WEAR_OF_EDIT);
    }

    pub fn settle(&mut self) {
        if std::mem::take(&mut self.is_worn_out) {
            self.build();
        }
        let mut next = 0;
        while let Some(&node) = self.stale.get(next) {
            self.nodes[node].is_stale = false;
            if let Some((parent, lane)) = self.nodes[node].place.get() {
                let bounds = self.nodes[node].bounds();
                self.nodes[parent].set(lane, bounds);
                self.note_change(parent, 0);
            }
            next += 1;
        }
        self.stale.clear();
    }

    /// The leaves that overlap `bounds`, in no stated order. It goes level by level through `queue`, so that no branch
    /// depends on a box.
    pub fn query<'a>(&self, bounds: &Bounds, queue: &'a mut Vec<u32>) -> &'a [u32] {
        let Some(root) = self.nodes.get(self.root) else { return &[] };
        queue.resize(queue.len().max(16 * WIDTH), 0);
        queue[0] = self.root as u32;
        let mut level = 0..1;
        for _ in 0..=root.height {
            let mut end = level.end;
            queue.resize(queue.len().max(end + level.len() * WIDTH), 0);
            for index in level.clone() {
                let node = &self.nodes[queue[index] as usize];
                let (free, mut count) = (&mut queue[end..end + WIDTH], 0);
                for (hit, child) in node.overlaps(bounds).into_iter().zip(node.children) {
                    free[count % WIDTH] = child;
                    count += hit as usize;
                }
                end += count;
            }
            level = level.end..end;
        }
        &queue[level]
    }

    /// Like `query`, for a caller that may have had enough after a few of very many.
    pub fn visit(&self, bounds: &Bounds, each: &mut impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        self.nodes
            .get(self.root)
            .map_or(ControlFlow::Continue(()), |root| self.visit_under(root, bounds, each))
    }

    fn visit_under(
        &self,
        node: &Node,
        bounds: &Bounds,
        each: &mut impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut hits = node.overlaps(bounds).into_iter().zip(node.children).filter(|&(hit, _)| hit == 1);
        hits.try_for_each(|(_, child)| match node.height {
            0 => each(child),
            _ => self.visit_under(&self.nodes[child as usize], bounds, each),
        })
    }

    fn place_of(&self, leaf: u32) -> Option<(usize, usize)> {
        self.places.get(leaf as usize)?.get()
    }

    fn note_change(&mut self, node: usize, wear: usize) {
        self.wear += wear;
        self.is_worn_out |= self.wear > MOST_WEAR_PER_LEAF * self.leaf_count;
        if !std::mem::replace(&mut self.nodes[node].is_stale, true) {
            self.stale.push(node);
        }
    }

    fn add_node(&mut self, height: u8) -> usize {
        let free = [[f64::NAN; WIDTH]; 3];
        let (children, place) = ([NONE; WIDTH], Place::NOWHERE);
        make_room(&mut self.nodes, 1);
        self.nodes.push(Node { low: free, high: free, children, place, height, is_stale: false });
        self.nodes.len() - 1
    }

    /// The lowest node that grows least by taking `bounds` in.
    fn best_node(&mut self, bounds: Bounds) -> usize {
        let girth = |bounds: Bounds| (bounds.high - bounds.low).element_sum();
        // Of boxes that already hold it the smallest is taken. An empty one has no girth, and comes last.
        let cost = |own: Bounds| girth(own.joined(bounds)) - 0.99 * girth(own);
        let mut node = self.root;
        while self.nodes[node].height > 0 {
            let best = self.nodes[node].entries().min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
            let (child, own) = best.expect("only leaves are removed");
            if let Some((_, lane)) = self.nodes[child as usize].place.get() {
                self.nodes[node].set(lane, own.joined(bounds));
            }
            node = child as usize;
        }
        node
    }

    /// A node that is full gives half of its children to a new one.
    fn insert(&mut self, node: usize, child: u32, bounds: Bounds) {
        if let Some(lane) = self.nodes[node].free_lane() {
            return self.link(node, lane, child, bounds);
        }
        let mut entries = [(child, bounds); WIDTH + 1];
        entries.iter_mut().zip(self.nodes[node].entries()).for_each(|(entry, own)| *entry = own);
        let axis = Bounds::of(entries.map(|(_, bounds)| bounds.center())).half_extents().max_position();
        entries.sort_unstable_by(|a, b| a.1.center()[axis].total_cmp(&b.1.center()[axis]));
        let height = self.nodes[node].height;
        let sibling = self.add_node(height);
        self.nodes[node].children = [NONE; WIDTH];
        (0..WIDTH).for_each(|lane| self.nodes[node].set(lane, Node::FREE));
        for (index, (child, bounds)) in entries.into_iter().enumerate() {
            self.insert(if index <= WIDTH / 2 { node } else { sibling }, child, bounds);
        }
        let (parent, lane) = self.nodes[node].place.get().unwrap_or_else(|| {
            self.root = self.add_node(height + 1);
            (self.root, 0)
        });
        self.link(parent, lane, node as u32, self.nodes[node].bounds());
        self.insert(parent, sibling as u32, self.nodes[sibling].bounds());
        [node, sibling].into_iter().for_each(|half| self.note_change(half, 0));
    }

    fn link(&mut self, node: usize, lane: usize, child: u32, bounds: Bounds) {
        self.nodes[node].children[lane] = child;
        self.nodes[node].set(lane, bounds);
        if self.nodes[node].height == 0 {
            self.places[child as usize] = Place::new(node, lane);
        } else {
            self.nodes[child as usize].place = Place::new(node, lane);
        }
    }

    fn build(&mut self) {
        let mut leaves = std::mem::take(&mut self.leaves);
        leaves.clear();
        if leaves.capacity() < self.leaf_count {
            leaves.reserve_exact(self.leaf_count + self.leaf_count / 16);
        }
        leaves.extend(self.nodes.iter().filter(|node| node.height == 0).flat_map(Node::entries));
        self.nodes.clear();
        self.stale.clear();
        (self.root, self.wear) = (0, 0);
        if !leaves.is_empty() {
            self.add_node((leaves.len() - 1).max(1).ilog(WIDTH) as u8);
            self.fill(self.root, &mut leaves);
        }
        // Every node may go stale at once, and that must not allocate.
        self.stale.reserve(self.nodes.len());
        self.leaves = leaves;
    }

    /// Halves the leaves across their longest side until each part is one child's.
    fn fill(&mut self, node: usize, leaves: &mut [(u32, Bounds)]) {
        let height = self.nodes[node].height;
        let per_child = WIDTH.pow(height.into());
        if height == 0 {
            leaves.iter().enumerate().for_each(|(lane, &(leaf, bounds))| self.link(node, lane, leaf, bounds));
        } else if leaves.len() <= per_child {
            let child = self.add_node(height - 1);
            self.fill(child, leaves);
            self.insert(node, child as u32, self.nodes[child].bounds());
        } else {
            let axis =
                Bounds::of(leaves.iter().map(|(_, own)| own.low + own.high)).half_extents().max_position();
            let place = |(_, own): &(u32, Bounds)| own.low[axis] + own.high[axis];
            let middle = leaves.len().div_ceil(per_child) / 2 * per_child;
            leaves.select_nth_unstable_by(middle, |a, b| place(a).total_cmp(&place(b)));
            let (lower, upper) = leaves.split_at_mut(middle);
            self.fill(node, lower);
            self.fill(node, upper);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::math::strategies::vector;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(30))]

        #[test]
        fn a_query_finds_what_a_scan_does(
            edits in prop::collection::vec((0..700_u32, 0..8, vector(5.0), vector(1.0)), 1..3000),
            period in 1..200_usize,
        ) {
            let (mut tree, mut all, mut queue) = (BoundsTree::default(), BTreeMap::new(), Vec::new());
            for (count, (leaf, kind, center, size)) in edits.into_iter().enumerate() {
                let mut bounds = Bounds::around(center, size.abs());
                if kind < 2 {
                    all.remove(&leaf);
                    tree.remove(leaf);
                } else {
                    if let Some(old) = all.get(&leaf).filter(|_| kind < 5) {
                        bounds = Bounds::around(Bounds::center(old) + size / 4.0, size.abs());
                    }
                    all.insert(leaf, bounds);
                    tree.place(leaf, bounds);
                }
                if count % period == 0 {
                    tree.settle();
                    for bounds in [bounds.grown(1.0), bounds.grown(100.0)] {
                        let mut found = tree.query(&bounds, &mut queue).to_vec();
                        found.sort_unstable();
                        let scanned = all.iter().filter(|(_, own)| own.overlaps(&bounds)).map(|(&leaf, _)| leaf);
                        prop_assert_eq!(found, scanned.collect::<Vec<_>>());
                    }
                }
            }
        }
    }

    #[test]
    fn leaves_that_come_in_a_row_leave_it_shallow() {
        let mut tree = BoundsTree::default();
        for leaf in 0..20_000 {
            tree.place(leaf, Bounds::around(Vector::X * f64::from(leaf), Vector::ONE));
            tree.settle();
            assert!(tree.nodes[tree.root].height <= 7);
        }
    }
}

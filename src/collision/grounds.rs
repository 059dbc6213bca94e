//! The contacts of each moving collider with all of its ground together.

use super::broad_phase::Purpose;
use super::findings::{Findings, Scene, new_point, origins, share_out};
use super::pair_list::{Key, key, slots};
use super::proxy::{Mobility, Proxy};
use super::warm_start::Heirs;
use super::{Contact, Contacts};
use crate::exec::{LEAD, Pool};
use crate::geometry::{Foothold, Footing, Ground, Kind, MAX_POINTS, Swept, TouchPoint, ground_of, may_meet};
use crate::math::Vector;
use crate::model::Slot;

/// A surface costs as much as this many convex colliders.
const SURFACE_COST: usize = 16;
/// Each has tens of kilobytes to search a mesh in.
const MOST_TASKS: usize = 256;
const COST_PER_TASK: usize = 128;

/// A mover with one collider of its ground. They sort so that those which make up one ground are together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stand {
    mover: Slot,
    whole: Whole,
    ground: Slot,
}

/// What is one ground, without seams.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Whole {
    Static,
    KinematicBody(Slot),
    DynamicCollider(Slot),
}

#[derive(Default)]
struct Task {
    findings: Findings,
    /// Of one mover.
    stands: Vec<Stand>,
    footing: Footing,
    heirs: Heirs,
}

#[derive(Default)]
pub(super) struct Grounds {
    /// The last step's contacts with a ground: the keys of their movers and their indices, sorted.
    earlier: Vec<Key>,
    tasks: Vec<Task>,
    task_count: usize,
}

/// One mover's ground.
struct Group<'a> {
    stands: &'a [Stand],
    scene: Scene<'a>,
}

impl Stand {
    /// None if the two are taken as hulls.
    #[inline]
    pub fn ground_side(sides: [&Proxy; 2]) -> Option<usize> {
        let ground = usize::from(sides[0].is_dynamic);
        if sides[ground].is_dynamic || sides[1 - ground].is_always_ground() {
            ground_of([sides[0], sides[1]])
        } else {
            Some(ground)
        }
    }

    #[inline]
    fn new([mover, ground]: [Slot; 2], of_ground: &Proxy) -> Self {
        let whole = match of_ground {
            Proxy { is_dynamic: true, .. } => Whole::DynamicCollider(ground),
            Proxy { mobility: Mobility::Static, .. } => Whole::Static,
            Proxy { body, .. } => Whole::KinematicBody(*body),
        };
        Self { mover, whole, ground }
    }

    /// Takes the ground's and the mover's, and gives them in the order of their slots.
    fn ordered<T>(&self, [ground, mover]: [T; 2]) -> [T; 2] {
        if self.ground < self.mover { [ground, mover] } else { [mover, ground] }
    }

    fn pair(&self) -> [Slot; 2] {
        self.ordered([self.ground, self.mover])
    }
}

/// The key by which an old contact is found, if it was with a ground and its colliders still are a mover and a ground.
#[inline]
pub(super) fn by_mover(index: usize, scene: Scene) -> Option<Key> {
    let contact = Some(&scene.earlier.pairs[index]).filter(|contact| contact.is_on_ground)?;
    let [first, second] = contact.colliders;
    let ground = Stand::ground_side([scene.proxies.find(first)?, scene.proxies.find(second)?])?;
    Some(key([contact.colliders[1 - ground], index as u32]))
}

impl Grounds {
    /// Before the first `update` of a step. It takes what `by_mover` gives, and shares whole movers out among tasks.
    pub fn begin<'a>(&mut self, earlier: impl Iterator<Item = &'a [Key]>, scene: Scene) {
        self.earlier.clear();
        earlier.for_each(|keys| self.earlier.extend_from_slice(keys));
        self.earlier.sort_unstable();
        let (mut cost, mut last_mover) = (0, 0);
        let pairs = scene.broad_phase.pairs(Purpose::Ground);
        let cost_per_task = COST_PER_TASK.max(SURFACE_COST * pairs.len() / MOST_TASKS);
        let cuts = pairs.iter().filter_map(|&pair| {
            let [mover, ground] = slots(pair);
            let is_full = std::mem::replace(&mut last_mover, mover) != mover && cost >= cost_per_task;
            let own = if scene.proxies.get(ground).shape.is_convex() { 1 } else { SURFACE_COST };
            cost = own + if is_full { 0 } else { cost };
            is_full.then_some(key([mover, 0]))
        });
        self.task_count = share_out(&mut self.tasks, cuts);
    }

    pub fn update(&mut self, scene: Scene, pool: &mut Pool) {
        pool.run_chunks(&mut self.tasks[..self.task_count], 1, |_, task| task[0].run(&self.earlier, scene));
    }

    pub fn findings(&self) -> impl Iterator<Item = &Findings> {
        self.tasks[..self.task_count].iter().map(|task| &task.findings)
    }

    pub fn findings_mut(&mut self) -> impl Iterator<Item = &mut Findings> {
        self.tasks[..self.task_count].iter_mut().map(|task| &mut task.findings)
    }

    pub fn found_by(&self, task: usize) -> &Contacts {
        &self.tasks[task].findings.contacts
    }
}

impl AsMut<Findings> for Task {
    fn as_mut(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl Task {
    fn run(&mut self, earlier: &[Key], scene: Scene) {
        let pairs = self.findings.begin(scene.broad_phase.pairs(Purpose::Ground), scene);
        let mut earlier = &earlier[earlier.partition_point(|&old| old < self.findings.keys.start)..];
        let mut stands = std::mem::take(&mut self.stands);
        let mut upcoming = pairs.iter().skip(LEAD);
        let had = self.findings.contacts.points.len();
        for pairs in pairs.chunk_by(|&a, &b| slots(a)[0] == slots(b)[0]) {
            if scene.quota.would_be_spent_by(self.findings.contacts.points.len() - had) {
                break;
            }
            upcoming.by_ref().take(pairs.len()).for_each(|&pair| scene.proxies.prefetch(slots(pair)[0]));
            stands.clear();
            for pair in pairs.iter().map(|&pair| slots(pair)).filter(|&pair| scene.blows.concerns(pair)) {
                let [mover, ground] = scene.proxies.pair(pair);
                if may_meet([mover, ground]) {
                    stands.push(Stand::new(pair, ground));
                }
            }
            stands.sort_unstable();
            let mover = slots(pairs[0])[0];
            earlier = &earlier[earlier.iter().take_while(|&&old| slots(old)[0] < mover).count()..];
            let own = &earlier[..earlier.iter().take_while(|&&old| slots(old)[0] == mover).count()];
            for stands in stands.chunk_by(|a, b| a.whole == b.whole) {
                let old = own.iter().map(|&old| &scene.earlier.pairs[slots(old)[1] as usize]).filter(|old| {
                    let ground = old.colliders[usize::from(old.colliders[0] == mover)];
                    Stand::new([mover, ground], scene.proxies.get(ground)).whole == stands[0].whole
                });
                self.add(&Group { stands, scene }, old);
            }
        }
        scene.quota.spend(self.findings.contacts.points.len() - had);
        self.stands = stands;
    }

    /// `old` are the last step's contacts of this mover with this ground.
    fn add<'a>(&mut self, group: &Group, old: impl Iterator<Item = &'a Contact> + Clone) {
        let (scene, stand, start) = (group.scene, group.stands[0], self.findings.contacts.pairs.len());
        let (sides, mut rest) = (scene.proxies.pair(stand.pair()), old.clone());
        let mut unshared = rest.next();
        if group.stands.len() == 1 && sides[0].shape.is_convex() && sides[1].shape.is_convex() {
            let same = unshared.take_if(|only| only.colliders == stand.pair() && rest.next().is_none());
            self.findings.add_touch(stand.pair(), sides, same, scene);
        } else {
            self.find(group);
            self.findings.note_throws(start, scene);
        }
        let found = &mut self.findings.contacts;
        found.pairs[start..].iter_mut().for_each(|contact| contact.is_on_ground = true);
        if unshared.is_some() {
            let size = scene.proxies.get(stand.mover).size;
            self.heirs.share(found, start, old, scene.earlier, stand.mover, size);
        }
    }

    fn find(&mut self, group: &Group) {
        let (mover, found) = (group.scene.proxies.get(group.stands[0].mover), &mut self.findings.contacts);
        let holds = self.footing.find(group, mover);
        let kernel = holds.iter().find_map(|hold| {
            let ground = Some(group.get(hold.ground)).filter(|ground| mover.has_kernel_for(ground))?;
            mover.kernel(ground, hold.normal, hold.point.positions[1], hold.point.gap)
        });
        group.add(holds, mover.pose.translation, found, |_| true);
        if let Some(ball) = kernel {
            group.add(self.footing.find(group, &ball), ball.pose.translation, found, |ground| {
                mover.has_kernel_for(ground)
            });
        }
    }
}

impl Group<'_> {
    /// Adds the contacts that `holds` make, with the colliders of the ground that are `wanted`.
    fn add(&self, holds: &[Foothold], origin: Vector, found: &mut Contacts, wanted: impl Fn(&Swept) -> bool) {
        let is_same =
            |a: &Foothold, b: &Foothold| (a.ground, a.group, a.slots) == (b.ground, b.group, b.slots);
        let runs = holds.chunk_by(is_same).filter(|run| wanted(self.get(run[0].ground)));
        for holds in runs.flat_map(|run| run.chunks(MAX_POINTS)) {
            let (Foothold { normal, slots, .. }, stand) = (holds[0], self.stands[holds[0].ground]);
            let sides = self.scene.proxies.pair(stand.pair());
            let (origins, normal) = (origins(origin, sides), stand.ordered([normal, -normal])[0]);
            let contact =
                Contact::new(stand.pair(), sides.map(|side| side.body), normal, stand.ordered(slots));
            let points = holds.iter().map(|hold| {
                let point = TouchPoint { positions: stand.ordered(hold.point.positions), ..hold.point };
                new_point(&point, origins, stand.ordered(hold.triangles))
            });
            found.add(&contact, points);
        }
    }
}

impl Ground for Group<'_> {
    fn count(&self) -> usize {
        self.stands.len()
    }

    fn get(&self, index: usize) -> &Swept {
        self.scene.proxies.get(self.stands[index].ground)
    }

    /// A soft contact is as stiff as it has points, so a mere change of friction does not add to them.
    fn kind(&self, index: usize, slots: [u8; 2], normal: Vector, is_soft: bool) -> Kind {
        let (stand, model) = (self.stands[index], self.scene.model);
        let surface = model.surface(stand.pair(), stand.ordered(slots), normal, 0.0);
        let (ground, is_belt) = (&model.colliders[stand.ground], surface.velocity != Vector::ZERO);
        let [own, other] = [ground.material_in(slots[0]), model.colliders[stand.mover].material_in(slots[1])]
            .map(|material| u64::from(material.unwrap_or(Slot::MAX)));
        let materials = if is_soft && !is_belt { 0 } else { own << 32 | other };
        [surface.compliance.to_bits(), materials, if is_belt { u64::from(ground.body) + 1 } else { 0 }]
    }
}

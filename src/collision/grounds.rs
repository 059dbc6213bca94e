//! The contacts of each moving collider with all of its ground together.

use std::ops::Range;

use super::broad_phase::sort_key;
use super::narrow_phase::{Scene, add_touch, new_point, origins};
use super::proxy::{Mobility, Proxy};
use super::warm_start::{Heirs, inherit};
use super::{Contact, ContactPoint, Contacts};
use crate::exec::Pool;
use crate::geometry::{Foothold, Footing, Ground, Kind, MAX_POINTS, Swept, TouchPoint, ground_of};
use crate::math::Vector;
use crate::model::Slot;

/// A surface costs as much as this many convex colliders.
const SURFACE_COST: usize = 16;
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
    stands: Range<usize>,
    found: Contacts,
    footing: Footing,
    heirs: Heirs,
}

#[derive(Default)]
pub(super) struct Grounds {
    stands: Vec<Stand>,
    /// The last step's contacts with a ground, by index.
    earlier: Vec<(Stand, u32)>,
    tasks: Vec<Task>,
    /// The new contacts by their pair, with their task and their index in it.
    order: Vec<(u64, u32, u32)>,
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
    pub fn of(pair: [Slot; 2], sides: [&Proxy; 2]) -> Option<Self> {
        let side = Self::ground_side(sides)?;
        let whole = match sides[side] {
            ground if ground.is_dynamic => Whole::DynamicCollider(pair[side]),
            ground if ground.mobility == Mobility::Static => Whole::Static,
            ground => Whole::KinematicBody(ground.body),
        };
        Some(Self { mover: pair[1 - side], whole, ground: pair[side] })
    }

    fn group(&self) -> (Slot, Whole) {
        (self.mover, self.whole)
    }

    /// Takes the ground's and the mover's, and gives them in the order of their slots.
    fn ordered<T>(&self, [ground, mover]: [T; 2]) -> [T; 2] {
        if self.ground < self.mover { [ground, mover] } else { [mover, ground] }
    }

    fn pair(&self) -> [Slot; 2] {
        self.ordered([self.ground, self.mover])
    }
}

impl Grounds {
    pub fn update<'a>(&mut self, stands: impl Iterator<Item = &'a Stand>, scene: Scene, pool: &mut Pool) {
        self.stands.clear();
        self.stands.extend(stands);
        self.stands.sort_unstable();
        self.earlier.clear();
        for (index, contact) in (0..).zip(&scene.earlier.pairs).filter(|(_, contact)| contact.is_on_ground) {
            if let [Some(first), Some(second)] = contact.colliders.map(|slot| scene.proxies.find(slot)) {
                self.earlier
                    .extend(Stand::of(contact.colliders, [first, second]).map(|stand| (stand, index)));
            }
        }
        self.earlier.sort_unstable();

        let count = self.share_out(scene);
        let (stands, earlier) = (&self.stands, &self.earlier);
        pool.run_chunks(&mut self.tasks[..count], 1, |_, task| task[0].run(stands, earlier, scene));

        self.order.clear();
        for (number, task) in (0..).zip(&self.tasks[..count]) {
            let contacts = (0..).zip(&task.found.pairs);
            self.order.extend(contacts.map(|(index, contact)| (sort_key(&contact.colliders), number, index)));
        }
        self.order.sort_unstable();
    }

    /// Gives whole groups to tasks, and returns how many that took.
    fn share_out(&mut self, scene: Scene) -> usize {
        let (mut count, mut start, mut cost) = (0, 0, 0);
        for (end, stand) in (1..).zip(&self.stands) {
            let is_convex = stand.pair().iter().all(|&slot| scene.proxies.get(slot).shape.is_convex());
            cost += if is_convex { 1 } else { SURFACE_COST };
            if self.stands.get(end).is_none_or(|next| cost >= COST_PER_TASK && next.group() != stand.group())
            {
                self.tasks.resize_with(self.tasks.len().max(count + 1), Task::default);
                self.tasks[count].stands = start..end;
                (count, start, cost) = (count + 1, end, 0);
            }
        }
        count
    }

    /// Sorted by their colliders.
    pub fn contacts(&self) -> impl Iterator<Item = (&Contact, &[ContactPoint])> {
        self.order.iter().map(|&(_, task, index)| {
            let found = &self.tasks[task as usize].found;
            let contact = &found.pairs[index as usize];
            (contact, &found.points[contact.points()])
        })
    }
}

impl Task {
    fn run(&mut self, stands: &[Stand], earlier: &[(Stand, u32)], scene: Scene) {
        self.found.clear();
        let stands = &stands[self.stands.clone()];
        let mut earlier = &earlier[earlier.partition_point(|(old, _)| old.group() < stands[0].group())..];
        for stands in stands.chunk_by(|a, b| a.group() == b.group()) {
            let (group, start) = (stands[0].group(), self.found.pairs.len());
            self.find(&Group { stands, scene });
            self.found.pairs[start..].iter_mut().for_each(|contact| contact.is_on_ground = true);

            earlier = &earlier[earlier.iter().take_while(|(old, _)| old.group() < group).count()..];
            let same = &earlier[..earlier.iter().take_while(|(old, _)| old.group() == group).count()];
            let mut old = same.iter().map(|&(_, index)| &scene.earlier.pairs[index as usize]);
            let sides = stands[0].pair().map(|slot| scene.proxies.get(slot));
            if let ([new], [(stand, _)]) = (&self.found.pairs[start..], same)
                && [new.colliders, stand.pair()] == [stands[0].pair(); 2]
                && sides.iter().all(|side| side.shape.is_convex())
                && let Some(old) = old.next()
            {
                inherit(&mut self.found, start, old, scene.earlier, sides);
            } else {
                let size = scene.proxies.get(group.0).size;
                self.heirs.share(&mut self.found, start, old, scene.earlier, group.0, size);
            }
        }
    }

    fn find(&mut self, group: &Group) {
        let Scene { proxies, bodies, .. } = group.scene;
        let mover = proxies.get(group.stands[0].mover);
        if let [only] = group.stands
            && mover.shape.is_convex()
            && proxies.get(only.ground).shape.is_convex()
        {
            add_touch(&mut self.found, only.pair(), only.pair().map(|slot| proxies.get(slot)), bodies);
            return;
        }

        let holds = self.footing.find(group, mover);
        let kernel = holds.iter().find_map(|hold| {
            let ground = Some(group.get(hold.ground)).filter(|ground| mover.has_kernel_for(ground))?;
            mover.kernel(ground, hold.normal, hold.point.positions[1], hold.point.gap)
        });
        group.add(holds, mover.pose.translation, &mut self.found, |_| true);
        if let Some(ball) = kernel {
            group.add(self.footing.find(group, &ball), ball.pose.translation, &mut self.found, |ground| {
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
            let sides = stand.pair().map(|slot| self.scene.proxies.get(slot));
            let (origins, normal) =
                (origins(origin, sides, self.scene.bodies), stand.ordered([normal, -normal])[0]);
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

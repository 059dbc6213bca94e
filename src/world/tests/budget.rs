//! What a step gives up when its work budget runs out, and in which order.

use super::rig::{GRAVITY, Rig, assert_near, at, cuboid, placed};
use super::tiers::{fence, heap};
use crate::math::Vector;
use crate::schema::{BodyId, JointId, JointKind, Shortfall, StepStats, WorldDesc};

/// A lift that carries a heap of 177 balls upward, beside a whip of ten links.
struct Yard {
    rig: Rig,
    lift: JointId,
    /// The lowest layer.
    balls: Vec<BodyId>,
}

fn yard(work_budget: u64, thread_count: u32) -> Yard {
    let mut rig = Rig::with(WorldDesc { work_budget, thread_count, ..WorldDesc::default() });
    let tray = rig.solid(placed(at(0.0, 0.0, -0.1), 500.0), cuboid(0.8, 0.8, 0.1));
    fence(&mut rig, tray, 8, 0.1);
    let lift = rig.join(JointKind::Slider, None, tray, Vector::ZERO, Vector::Z);
    rig.drive(lift, 0.2, 1e5);
    let mut balls = heap(&mut rig, 8, 3);
    balls.truncate(64);
    let mut holder = None;
    for place in (0..10).map(|link| 5.0 + 0.2 * f64::from(link)) {
        let link = rig.rotor(at(place + 0.1, 0.0, 0.0), 1.0, 0.004);
        rig.join(JointKind::Ball, holder, link, at(place, 0.0, 0.0), Vector::Y);
        holder = Some(link);
    }
    Yard { rig, lift, balls }
}

/// Without the ids, which differ from world to world.
fn steps_of(yard: &mut Yard) -> Vec<StepStats> {
    let mut steps = Vec::new();
    yard.rig.watch(1.0, |rig| steps.push(StepStats { worst_joint: JointId::default(), ..rig.stats() }));
    steps
}

fn most_work(steps: &[StepStats]) -> u64 {
    steps.iter().map(|stats| stats.work).max().unwrap()
}

#[test]
fn a_budget_that_is_not_reached_changes_nothing() {
    let mut free = yard(0, 1);
    let steps = steps_of(&mut free);
    let mut ample = yard(2 * most_work(&steps), 1);
    assert_eq!(steps_of(&mut ample), steps);
    assert!(steps.iter().all(|stats| stats.shortfall == Shortfall::None as u32));
    assert_eq!(ample.rig.state_hash(), free.rig.state_hash());
}

#[test]
fn loose_bodies_give_way_before_joints() {
    let free = steps_of(&mut yard(0, 1));
    let budget = most_work(&free[1..]) * 2 / 3;
    let mut yard = yard(budget, 1);
    let steps = steps_of(&mut yard);
    assert!(most_work(&steps) <= budget, "{} is over {budget}", most_work(&steps));
    assert_eq!(steps.iter().map(|stats| stats.shortfall).max(), Some(Shortfall::LooseBodies as u32));
    for (stats, free) in steps.iter().zip(&free) {
        assert!(stats.converged == 1 && stats.worst_joint_gap < free.worst_joint_gap + 1e-6, "{stats:?}");
    }
    assert_near(yard.rig.coordinate(yard.lift), 0.2, 1e-5);
    yard.balls.iter().for_each(|&ball| assert_near(yard.rig.position(ball).z, 0.3, 1e-3));
}

#[test]
fn with_no_work_to_spare_joints_still_hold_and_the_step_says_so() {
    let mut yard = yard(1, 1);
    let steps = steps_of(&mut yard);
    assert!(steps.iter().all(|stats| stats.sweeps <= 2 && stats.shortfall != Shortfall::None as u32));
    assert!(steps.iter().all(|stats| stats.worst_joint_gap < 1e-3));
    assert_near(yard.rig.coordinate(yard.lift), 0.2, 1e-3);

    // A motor that is too weak for its load still gives way.
    yard.rig.drive(yard.lift, 0.2, 100.0 * GRAVITY);
    steps_of(&mut yard);
    assert!(yard.rig.coordinate(yard.lift) < -3.0);
}

#[test]
fn a_step_that_cuts_a_machines_solve_short_says_so() {
    let mut rig = Rig::with(WorldDesc { work_budget: 1, ..WorldDesc::default() });
    let (hook, load) = (rig.rotor(Vector::ZERO, 1.0, 0.01), rig.rotor(at(0.0, 0.0, -1.0), 500.0, 50.0));
    let lift = rig.join(JointKind::Slider, None, hook, Vector::ZERO, Vector::Z);
    rig.join(JointKind::Ball, Some(hook), load, Vector::ZERO, Vector::Z);
    // The motor could give the hook this speed in one step. Only a first pass shows that the load is too much.
    rig.drive(lift, 5.0, 1e4);
    let mut steps = Vec::new();
    rig.watch(0.1, |rig| steps.push((rig.stats().shortfall, rig.stats().converged)));
    assert_eq!(steps[0], (Shortfall::Joints as u32, 0));
    assert_eq!(steps.last(), Some(&(Shortfall::None as u32, 1)));
}

#[test]
fn a_budget_gives_the_same_bits_on_any_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut yard = yard(12_000, threads);
        (steps_of(&mut yard), yard.rig.state_hash())
    });
    assert!(one.0.iter().any(|stats| stats.shortfall != Shortfall::None as u32));
    assert_eq!(one, three);
}

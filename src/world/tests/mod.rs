//! Whole worlds against physics. The trials in `benches/trials` go further, on the release build.

mod assembly;
mod breaking;
mod changes;
mod collision;
mod conflicts;
mod contacts;
mod controllers;
mod couplings;
mod events;
mod friction;
mod grounds;
mod impacts;
mod joint_kinds;
mod joints;
mod loads;
mod machines;
mod queries;
mod random;
mod rig;
mod sensing;
mod settling;
mod sleep;
mod tiers;
mod tunnelling;

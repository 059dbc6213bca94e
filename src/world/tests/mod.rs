//! Whole worlds against physics. The trials in `benches/trials` go further, on the release build.

mod collision;
mod contacts;
mod joints;
mod rig;
mod tiers;

//! The snapshot format.
//!
//! The body, in its envelope, is the portable part, the release and the cache. The cache comes last so that another
//! release, which cannot read it, need not know where it ends.

use postcard::take_from_bytes;

use super::envelope::{Envelope, RELEASE};
use crate::geometry::with_sharing;
use crate::schema::Result;
use crate::world::World;

const ENVELOPE: Envelope = Envelope { name: "the snapshot", magic: *b"SPOOKSNP", format: 1 };

pub fn save(world: &World) -> Vec<u8> {
    save_as(world, RELEASE)
}

fn save_as(world: &World, release: &str) -> Vec<u8> {
    let (portable, cache) = world.saved();
    with_sharing(|| ENVELOPE.seal(&(portable, release, cache)))
}

pub fn restore(world: &mut World, bytes: &[u8]) -> Result<()> {
    let (body, malformed) = (ENVELOPE.open(bytes)?, |error| ENVELOPE.malformed(error));
    let (portable, rest) = with_sharing(|| take_from_bytes(body)).map_err(malformed)?;
    let (release, rest): (&str, _) = take_from_bytes(rest).map_err(malformed)?;
    let cache = if release == RELEASE { postcard::from_bytes(rest) } else { Ok(Default::default()) };
    world.restore(portable, cache.map_err(malformed)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::scene::Scene;
    use crate::schema::WorldDesc;

    /// A box that has rested on the ground for long enough to have contacts in the cache.
    fn resting_box() -> World {
        let text = r#"{"spook_scene": 1, "bodies": [
            {"name": "ground", "motion": "static", "shapes": [{"type": "box", "half_extents": [5, 5, 1]}]},
            {"name": "box", "position": [0, 0, 2], "shapes": [{"type": "box", "half_extents": [1, 1, 1]}]}
        ]}"#;
        let mut world = World::new(WorldDesc::default()).unwrap();
        Scene::parse(text.as_bytes()).unwrap().load(&mut world, false).unwrap();
        (0..10).for_each(|_| world.step());
        world
    }

    #[test]
    fn every_cut_and_every_changed_byte_is_refused() {
        let mut world = resting_box();
        let bytes = save(&world);
        world.step();
        let before = save(&world);
        for index in 0..bytes.len() {
            assert!(restore(&mut world, &bytes[..index]).unwrap_err().to_string().contains("cut short"));
            let mut damaged = bytes.clone();
            damaged[index] ^= 0x10;
            assert!(restore(&mut world, &damaged).is_err(), "byte {index}");
        }
        assert!(save(&world) == before);
    }

    #[test]
    fn another_release_rebuilds_the_cache() {
        let saved = resting_box();
        let body = saved.find_body("box").unwrap();
        let mut world = World::new(WorldDesc::default()).unwrap();
        restore(&mut world, &save_as(&saved, "0.0.0")).unwrap();
        assert_eq!(world.body(body), saved.body(body));
        (0..60).for_each(|_| world.step());
        let height = world.body(body).unwrap().pose.position.z;
        assert!((height - 2.0).abs() < 1e-3, "the box is at {height}");
    }
}

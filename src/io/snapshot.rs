//! The snapshot format.
//!
//! ```text
//! magic (8 bytes) | format (u32) | length of the body (u64) | xxh3 of the body (u64) | body
//! body = portable part | release | cache
//! ```
//!
//! Numbers in the head are little-endian, and the three parts of the body are in postcard. The cache comes
//! last so that another release, which cannot read it, need not know where it ends.

use postcard::take_from_bytes;
use xxhash_rust::xxh3::xxh3_64;

use crate::schema::{Error, Result};
use crate::world::World;

const MAGIC: [u8; 8] = *b"SPOOKSNP";
const FORMAT: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");
const HEAD_BYTES: usize = 28;

pub fn save(world: &World) -> Vec<u8> {
    save_as(world, RELEASE)
}

fn save_as(world: &World, release: &str) -> Vec<u8> {
    let (portable, cache) = world.saved();
    let mut bytes = postcard::to_extend(&(portable, release, cache), vec![0; HEAD_BYTES])
        .expect("a world holds only what postcard can write");
    let (head, body) = bytes.split_at_mut(HEAD_BYTES);
    let (length, checksum) = (body.len() as u64, xxh3_64(body));
    head.copy_from_slice(
        &[&MAGIC[..], &FORMAT.to_le_bytes(), &length.to_le_bytes(), &checksum.to_le_bytes()].concat(),
    );
    bytes
}

pub fn restore(world: &mut World, bytes: &[u8]) -> Result<()> {
    let malformed = |error: postcard::Error| refusal(format!("is malformed: {error}"));
    let (portable, rest) = take_from_bytes(checked_body(bytes)?).map_err(malformed)?;
    let (release, rest): (&str, _) = take_from_bytes(rest).map_err(malformed)?;
    let cache = if release == RELEASE { postcard::from_bytes(rest) } else { Ok(Default::default()) };
    world.restore(portable, cache.map_err(malformed)?)
}

fn checked_body(mut bytes: &[u8]) -> Result<&[u8]> {
    if take(&mut bytes)? != MAGIC {
        return Err(refusal("does not start as Spook's do".into()));
    }
    let format = u32::from_le_bytes(take(&mut bytes)?);
    if format != FORMAT {
        let message =
            format!("the snapshot is of format {format}, and Spook {RELEASE} reads format {FORMAT}");
        return Err(Error::Unsupported(message));
    }
    let length = u64::from_le_bytes(take(&mut bytes)?);
    let checksum = u64::from_le_bytes(take(&mut bytes)?);
    if length != bytes.len() as u64 {
        let problem = if length > bytes.len() as u64 { "is cut short" } else { "is too long" };
        return Err(refusal(format!("{problem}: it has {} bytes after its head, not {length}", bytes.len())));
    }
    if checksum != xxh3_64(bytes) {
        return Err(refusal("is damaged: its checksum is wrong".into()));
    }
    Ok(bytes)
}

fn take<const LENGTH: usize>(bytes: &mut &[u8]) -> Result<[u8; LENGTH]> {
    let (first, rest) =
        bytes.split_first_chunk().ok_or_else(|| refusal("is cut short in its head".into()))?;
    *bytes = rest;
    Ok(*first)
}

fn refusal(problem: String) -> Error {
    Error::invalid("the snapshot", problem)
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

//! Mends the lengths and the checksums of changed files, which would otherwise be refused before they are read.

use std::ops::Range;
use std::sync::LazyLock;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::World;

const HEAD: usize = 28;
const RECORDING_HEAD: usize = 20;
const ENTRY_HEAD: usize = 16;

static OWN_RELEASE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let snapshot = World::new().save();
    snapshot[release_in(&snapshot).unwrap()].to_vec()
});

fn release_in(snapshot: &[u8]) -> Option<Range<usize>> {
    let end = HEAD + 1 + usize::from(*snapshot.get(HEAD)?);
    (snapshot.starts_with(b"SPOOKSNP") && end > HEAD + 1 && end <= snapshot.len()).then_some(HEAD + 1..end)
}

fn number_at(bytes: &[u8], start: usize) -> u64 {
    bytes.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |own| u64::from_le_bytes(*own))
}

fn write_head(bytes: &mut [u8]) {
    if let Some((head, body)) = bytes.split_at_mut_checked(HEAD) {
        head[12..]
            .copy_from_slice([(body.len() as u64).to_le_bytes(), xxh3_64(body).to_le_bytes()].as_flattened());
    }
}

/// A snapshot is given this build's release, so that its cache is read, unless its own starts with an even byte.
fn seal(bytes: &mut [u8]) {
    if let Some(release) =
        release_in(bytes).filter(|own| own.len() == OWN_RELEASE.len() && bytes[own.start] % 2 == 1)
    {
        bytes[release].copy_from_slice(&OWN_RELEASE);
    }
    write_head(bytes);
}

pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    seal(&mut bytes);
    bytes
}

/// The portable part of each snapshot in the file is then read, as by a later release.
pub fn with_other_release(file: &[u8]) -> Vec<u8> {
    let mut bytes = file.to_vec();
    if file.starts_with(b"SPOOKSNP") {
        bytes[HEAD + 1] = b'0';
        return sealed(&bytes);
    }
    let starts = file.windows(8).enumerate().filter(|(_, window)| window == b"SPOOKSNP");
    starts.for_each(|(start, _)| bytes[start + HEAD + 1] = b'0');
    if file.starts_with(b"SPOOKREC") { sealed_recording(&bytes) } else { bytes }
}

pub fn sealed_recording(bytes: &[u8]) -> Vec<u8> {
    let (mut bytes, recording) = (bytes.to_vec(), number_at(bytes, 12));
    let mut rest = bytes.get_mut(RECORDING_HEAD..).unwrap_or_default();
    while let Some(head) = rest.split_off_mut(..ENTRY_HEAD) {
        let body = rest.split_off_mut(..rest.len().min(number_at(head, 0) as usize)).unwrap();
        // A snapshot is the last field of its entry.
        if let Some(start) = body.windows(8).take(40).position(|window| window == b"SPOOKSNP") {
            seal(&mut body[start..]);
        }
        let check = |part: &[u8]| (xxh3_64_with_seed(part, recording) as u32).to_le_bytes();
        let length = (body.len() as u64).to_le_bytes();
        head.copy_from_slice(&[&length[..], &check(&length), &check(body)].concat());
    }
    bytes
}

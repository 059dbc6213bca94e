//! A shape as bytes.

use super::envelope::Envelope;
use crate::geometry::Shape;
use crate::schema::Result;

const ENVELOPE: Envelope = Envelope { name: "the saved shape", magic: *b"SPOOKSHP", format: 1 };

pub fn save(shape: &Shape) -> Vec<u8> {
    ENVELOPE.seal(shape)
}

pub fn load(bytes: &[u8]) -> Result<Shape> {
    match postcard::take_from_bytes(ENVELOPE.open(bytes)?).map_err(|error| ENVELOPE.malformed(error))? {
        (shape, []) => Ok(shape),
        _ => Err(ENVELOPE.refusal("is malformed: bytes are left over")),
    }
}

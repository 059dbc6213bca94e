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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::envelope::HEAD_BYTES;
    use crate::math::Vector;
    use crate::schema::{HOLE, HeightFieldDesc, Region, ShapeDesc, ShapeKind, Vec3};

    fn shapes() -> [Shape; 4] {
        let points = [Vector::ZERO, Vector::X, Vector::Y, Vector::Z].map(Vec3::from);
        let of_kind = |kind: ShapeKind| ShapeDesc { kind: kind as u32, radius: 0.3, ..ShapeDesc::default() };
        let heights: Vec<f64> = (0..36).map(f64::from).collect();
        [
            Shape::new(&of_kind(ShapeKind::Cone), &[]),
            Shape::new(&of_kind(ShapeKind::Convex), &points),
            Shape::mesh(&points, &[0, 1, 2, 1, 2, 3, 0, 1, 3], &[4, HOLE, 2]),
            Shape::height_field(
                &HeightFieldDesc { columns: 18, ..HeightFieldDesc::default() },
                &heights,
                &[3; 17],
            ),
        ]
        .map(Result::unwrap)
    }

    #[test]
    fn a_shape_comes_back_as_it_was() {
        for shape in shapes() {
            assert_eq!(format!("{:?}", load(&save(&shape)).unwrap()), format!("{shape:?}"));
        }
    }

    #[test]
    fn damaged_bytes_are_refused_even_with_a_right_checksum_unless_they_are_a_valid_shape() {
        for bytes in shapes().iter().map(save) {
            for (index, flip) in (0..bytes.len()).flat_map(|index| [(index, 0x01), (index, 0xff)]) {
                assert!(load(&bytes[..index]).unwrap_err().to_string().contains("cut short"));
                let mut damaged = bytes.clone();
                damaged[index] ^= flip;
                assert!(load(&damaged).is_err(), "byte {index}");
                if index >= HEAD_BYTES {
                    ENVELOPE.write_head(&mut damaged);
                    assert!(load(&damaged).ok().is_none_or(|shape| load(&save(&shape)).is_ok()));
                }
            }
        }
    }

    #[test]
    fn tiles_that_disagree_at_their_border_are_refused() {
        let [.., field] = shapes();
        assert_eq!(field.heights(Region { column: 16, row: 0, columns: 1, rows: 1 }), Ok(vec![16.0]));
        let mut bytes = save(&field);
        let place = bytes.windows(8).rposition(|window| window == 16_f64.to_le_bytes()).unwrap();
        bytes[place] = 1;
        ENVELOPE.write_head(&mut bytes);
        assert!(load(&bytes).unwrap_err().to_string().contains("malformed"));
    }
}

//! Checks of single fields. Every comparison is written so that NaN fails it.

use super::{AUTOMATIC, Error, Pose, Quat, Result, Vec3};

/// The largest magnitude of any input. Products of several such numbers still fit in an f64.
pub(crate) const LARGEST: f64 = 1e15;
/// The largest coordinate, in metres. An f64 resolves 0.1 micrometres there.
pub(crate) const FURTHEST: f64 = 1e9;

pub(crate) fn within(field: &str, value: f64, low: f64, high: f64) -> Result<()> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    let spell = |bound: f64| match bound.abs() {
        1e-3..1e5 | 0.0 => format!("{bound}"),
        _ => format!("{bound:e}"),
    };
    Err(Error::invalid(
        field,
        format!("must be between {} and {}, but is {value:?}", spell(low), spell(high)),
    ))
}

pub(crate) fn finite(field: &str, value: f64) -> Result<()> {
    within(field, value, -LARGEST, LARGEST)
}

pub(crate) fn not_negative(field: &str, value: f64) -> Result<()> {
    within(field, value, 0.0, LARGEST)
}

pub(crate) fn automatic_or_within(field: &str, value: f64, low: f64, high: f64) -> Result<()> {
    if value == AUTOMATIC { Ok(()) } else { within(field, value, low, high) }
}

pub(crate) fn damping_time(field: &str, value: f64) -> Result<()> {
    automatic_or_within(field, value, 0.0, LARGEST)
}

pub(crate) fn scale(field: &str, Vec3 { x, y, z }: Vec3) -> Result<()> {
    if [x, y, z].iter().all(|factor| (1e-6..=1e6).contains(&factor.abs())) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be 1e-6 to 1e6 in size along each axis, but is ({x}, {y}, {z})")))
}

pub(crate) fn vector_within(field: &str, vector: Vec3, low: f64, high: f64) -> Result<()> {
    [vector.x, vector.y, vector.z].into_iter().try_for_each(|value| within(field, value, low, high))
}

pub(crate) fn vector(field: &str, vector: Vec3) -> Result<()> {
    vector_within(field, vector, -LARGEST, LARGEST)
}

pub(crate) fn point(field: &str, point: Vec3) -> Result<()> {
    vector_within(field, point, -FURTHEST, FURTHEST)
}

pub(crate) fn rotation(field: &str, Quat { x, y, z, w }: Quat) -> Result<()> {
    if (1e-12..=1e12).contains(&(x * x + y * y + z * z + w * w)) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be a finite, non-zero quaternion, but is ({x}, {y}, {z}, {w})")))
}

pub(crate) fn pose(field: &str, pose: Pose) -> Result<()> {
    point(".position", pose.position).and(rotation(".orientation", pose.orientation)).map_err(|error| {
        match error {
            Error::InvalidArgument { field: part, problem } => {
                Error::invalid(format!("{field}{part}"), problem)
            }
            other => other,
        }
    })
}

pub(crate) fn boolean(field: &str, value: u32) -> Result<()> {
    one_of(field, value, &[0, 1], |known| known).map(drop)
}

pub(crate) fn reserved(value: u32) -> Result<()> {
    one_of("reserved", value, &[0], |known| known).map(drop)
}

/// The member of `known` whose number is `value`.
pub(crate) fn one_of<T: Copy>(field: &str, value: u32, known: &[T], number: fn(T) -> u32) -> Result<T> {
    known.iter().copied().find(|&member| number(member) == value).ok_or_else(|| {
        let numbers: Vec<String> = known.iter().map(|&member| number(member).to_string()).collect();
        Error::invalid(field, format!("must be {}, but is {value}", numbers.join(" or ")))
    })
}

pub(crate) fn positive(field: &str, value: f64) -> Result<()> {
    if value > 0.0 {
        Ok(())
    } else {
        Err(Error::invalid(field, format!("must be above 0, but is {value:?}")))
    }
}

pub(crate) fn whole(field: &str, value: f64, most: u32) -> Result<()> {
    if (0..=most).any(|number| f64::from(number) == value) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be a whole number from 0 to {most}, but is {value:?}")))
}

pub(crate) fn mass(field: &str, value: f64) -> Result<()> {
    within(field, value, 1e-9, LARGEST)
}

pub(crate) fn time_step(field: &str, value: f64) -> Result<()> {
    within(field, value, 1e-6, 1.0)
}

pub(crate) fn direction(field: &str, direction: Vec3) -> Result<()> {
    vector(field, direction)?;
    let largest = direction.x.abs().max(direction.y.abs()).max(direction.z.abs());
    if largest < 1e-12 { Err(Error::invalid(field, "must not be zero")) } else { Ok(()) }
}

pub(crate) fn surface_velocity(field: &str, velocity: Vec3) -> Result<()> {
    vector_within(field, velocity, -1e3, 1e3)
}

//! The laws that tie a group's velocities to its impulses.

use glamx::DVec2;

use crate::math::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// Up to six rows. Each has u = 0 between its bounds, u >= 0 at the lower and u <= 0 at the upper one.
    /// A row without bounds is an equality.
    Box,
    /// A normal row and two tangent rows, under Signorini's and Coulomb's laws with the exact cone.
    Cone { friction: f64 },
}

pub fn project_on_disc(point: DVec2, radius: f64) -> DVec2 {
    let squared = point.length_squared();
    if squared > radius * radius { point * (radius / squared.sqrt()) } else { point }
}

/// Alart and Curnier's residual, which is zero exactly where the law holds, in units of velocity.
/// `scale` is the velocity per impulse of the contact. The normal row is x.
pub fn cone_error(impulse: Vector, velocity: Vector, friction: f64, scale: f64) -> f64 {
    let trial = impulse - velocity / scale;
    let normal = trial.x.max(0.0);
    let tangent = project_on_disc(DVec2::new(trial.y, trial.z), friction * normal);
    scale * impulse.distance(Vector::new(normal, tangent.x, tangent.y))
}

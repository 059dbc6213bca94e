//! Everything that a host can read from a world.

use std::sync::Arc;

use super::World;
use crate::geometry::Shape;
use crate::math::{Rotation, Spatial, Transform, Vector};
use crate::model::{Joint, Model};
use crate::schema::{
    AxisState, BodyDesc, BodyId, ColliderDesc, ColliderId, HeldForceDesc, JointDesc, JointId, JointState,
    MassProperties, MaterialDesc, MaterialId, MotorDesc, Object, Pose, RangeDesc, Result, StepStats,
    TimedCommand, Vec3, Warning, WorldDesc, size_field,
};

impl World {
    fn model(&self) -> &Model {
        &self.state.model
    }

    pub fn desc(&self) -> WorldDesc {
        self.state.desc
    }

    pub fn stats(&self) -> StepStats {
        self.cache.stats
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.cache.warnings
    }

    pub fn time(&self) -> f64 {
        self.state.time()
    }

    pub fn scheduled(&self) -> impl Iterator<Item = &TimedCommand> {
        self.model().schedule.iter()
    }

    pub fn materials(&self) -> impl Iterator<Item = MaterialId> {
        self.model().materials.ids()
    }

    pub fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.model().bodies.ids()
    }

    pub fn colliders(&self) -> impl Iterator<Item = ColliderId> {
        self.model().colliders.ids()
    }

    pub fn joints(&self) -> impl Iterator<Item = JointId> {
        self.model().joints.ids()
    }

    pub fn name(&self, object: Object) -> Result<&str> {
        match object {
            Object::Material(id) => self.model().materials.name(id),
            Object::Body(id) => self.model().bodies.name(id),
            Object::Collider(id) => self.model().colliders.name(id),
            Object::Joint(id) => self.model().joints.name(id),
        }
    }

    pub fn find_material(&self, name: &str) -> Result<MaterialId> {
        self.model().materials.find(name)
    }

    pub fn find_body(&self, name: &str) -> Result<BodyId> {
        self.model().bodies.find(name)
    }

    pub fn find_collider(&self, name: &str) -> Result<ColliderId> {
        self.model().colliders.find(name)
    }

    pub fn find_joint(&self, name: &str) -> Result<JointId> {
        self.model().joints.find(name)
    }

    pub fn material(&self, id: MaterialId) -> Result<MaterialDesc> {
        self.model().materials.resolve(id).copied()
    }

    pub fn body(&self, id: BodyId) -> Result<BodyDesc> {
        Ok(self.model().bodies.resolve(id)?.desc())
    }

    /// The pose, the velocity of the centre of mass, and the angular velocity.
    pub fn body_state(&self, id: BodyId) -> Result<(Pose, Vec3, Vec3)> {
        let body = self.model().bodies.resolve(id)?;
        Ok((body.pose.into(), body.velocity.linear.into(), body.velocity.angular.into()))
    }

    pub fn mass_properties(&self, id: BodyId) -> Result<MassProperties> {
        let solid = self.model().bodies.resolve(id)?.solid;
        Ok(MassProperties {
            size: size_field::<MassProperties>(),
            reserved: 0,
            mass: solid.mass,
            center_of_mass: solid.center.into(),
            inertia: [0, 1, 2].map(|index| solid.inertia.row(index).into()),
        })
    }

    pub fn held_force(&self, id: BodyId) -> Result<HeldForceDesc> {
        Ok(self.model().bodies.resolve(id)?.held_force)
    }

    pub fn body_colliders(&self, id: BodyId) -> Result<impl Iterator<Item = ColliderId>> {
        Ok(self.model().bodies.resolve(id)?.colliders.iter().map(|&slot| self.model().colliders.id(slot)))
    }

    pub fn body_joints(&self, id: BodyId) -> Result<impl Iterator<Item = JointId>> {
        Ok(self.model().bodies.resolve(id)?.joints.iter().map(|&slot| self.model().joints.id(slot)))
    }

    pub fn collider(&self, id: ColliderId) -> Result<ColliderDesc> {
        let collider = self.model().colliders.resolve(id)?;
        Ok(ColliderDesc {
            body: self.model().bodies.id(collider.body),
            material: self.model().materials.optional_id(collider.material),
            pose: collider.pose.into(),
            user_data: collider.user_data,
            ..ColliderDesc::default()
        })
    }

    pub fn collider_shape(&self, id: ColliderId) -> Result<Arc<Shape>> {
        Ok(Arc::clone(&self.model().colliders.resolve(id)?.shape))
    }

    pub fn joint(&self, id: JointId) -> Result<JointDesc> {
        Ok(self.model().joints.resolve(id)?.desc)
    }

    fn joint_with_axis(&self, id: JointId, axis: u32) -> Result<&Joint> {
        let joint = self.model().joints.resolve(id)?;
        joint.check_axis(axis)?;
        Ok(joint)
    }

    pub fn motor(&self, joint: JointId, axis: u32) -> Result<MotorDesc> {
        Ok(self.joint_with_axis(joint, axis)?.motor)
    }

    pub fn range(&self, joint: JointId, axis: u32) -> Result<RangeDesc> {
        Ok(self.joint_with_axis(joint, axis)?.range)
    }

    pub fn joint_state(&self, id: JointId) -> Result<JointState> {
        let joint = self.model().joints.resolve(id)?;
        let deviation = joint.present_frames(&self.model().bodies).deviation();
        let load = joint.impulse.total * (1.0 / self.desc().time_step);
        Ok(JointState {
            size: size_field::<JointState>(),
            reserved: 0,
            gap: deviation.linear.length(),
            angular_gap: deviation.angular.length(),
            force: load.linear.into(),
            torque: load.angular.into(),
        })
    }

    pub fn axis_state(&self, joint: JointId, axis: u32) -> Result<AxisState> {
        let (joint, bodies) = (self.joint_with_axis(joint, axis)?, &self.model().bodies);
        let frames = joint.present_frames(bodies);
        let velocities = joint.bodies.map(|slot| slot.map_or(Spatial::ZERO, |slot| bodies[slot].velocity));
        let jacobian = frames.coordinate_jacobian();
        Ok(AxisState {
            size: size_field::<AxisState>(),
            reserved: 0,
            coordinate: frames.coordinate(joint.coordinate),
            speed: jacobian[0].dot(velocities[0]) + jacobian[1].dot(velocities[1]),
            motor_effort: joint.impulse.motor / self.desc().time_step,
            range_effort: (joint.impulse.stops[0] - joint.impulse.stops[1]) / self.desc().time_step,
        })
    }

    /// Fills in both frames from a world anchor for each body and a world axis, at the present poses.
    pub fn place_joint(&self, desc: &mut JointDesc, anchors: [Vec3; 2], axis: Vec3) -> Result<()> {
        let bodies = self.model().joint_bodies(desc)?;
        JointDesc::validate_placement(anchors, axis)?;
        // glam's shortest arc snaps directions near z onto it, so the frame is built from its axes.
        let axis = Vector::from(axis).normalize();
        let (x, y) = axis.any_orthonormal_pair();
        let rotation = Rotation::from_rotation_axes(x, y, axis).normalize();
        [desc.first_frame, desc.second_frame] = [0, 1].map(|side| {
            let body = bodies[side].map_or(Transform::IDENTITY, |slot| self.model().bodies[slot].pose);
            body.inv_mul(&Transform::from_parts(anchors[side].into(), rotation)).into()
        });
        Ok(())
    }
}

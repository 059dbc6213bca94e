//! Debug geometry: lines for the host to draw.

use bytemuck::{Pod, Zeroable};

use super::{BodyId, Error, Result, Vec3, check, code, size_field};

/// The bits of `SpookDrawDesc.layers`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Each collider as a wire frame, of the kind of its body, or of a sensor.
    Shapes = 1,
    /// A cross along each moving body's axes at its centre of mass, of the kind of that body.
    Bodies = 2,
    /// Both frames of each enabled joint, and links from them to the centres of mass and to each other.
    Joints = 4,
    /// The normal at each point of `spook_world_get_contacts`, from the first side.
    Contacts = 8,
    /// What contacts and joints put on their second sides in the latest step, and the host's forces for the next.
    Forces = 16,
}

/// What a line shows. Skip values that you do not know, or draw them in their `color`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A static body.
    Static = 0,
    /// A kinematic body.
    Kinematic = 1,
    /// A dynamic body that the latest step put in a direct island.
    Direct = 2,
    /// One that it left loose, to the iterative solver.
    Iterative = 3,
    /// One that sleeps.
    Asleep = 4,
    /// One that has not been through a step since it was made, woken or restored.
    Unsolved = 5,
    /// A sensor collider.
    Sensor = 6,
    /// A joint frame's x. The second frame's axes are half as long as the first's.
    AxisX = 7,
    /// Its y.
    AxisY = 8,
    /// Its z.
    AxisZ = 9,
    /// From a centre of mass to a joint's frame, or between the two frames.
    Link = 10,
    /// A contact's normal.
    Normal = 11,
    /// A contact's force, from its point.
    ContactForce = 12,
    /// A joint's force, from its second frame's origin.
    JointForce = 13,
    /// A joint's torque about that origin.
    JointTorque = 14,
    /// The sum of the host's forces, from the centre of mass.
    AppliedForce = 15,
    /// The sum of the host's torques about that centre.
    AppliedTorque = 16,
}

/// What to draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct DrawDesc {
    /// Bytes in this struct, set by `spook_draw_desc_init`.
    pub size: u32,
    /// What to draw. Default: those from `SPOOK_LAYER_SHAPES` to `SPOOK_LAYER_FORCES`.
    pub layers: code::LayerFlags,
    /// The middle of what is drawn, such as the camera, in m, world frame. Default: the origin.
    pub center: Vec3,
    /// Only what comes this near to `center` is drawn, in m: above 0. Default infinity.
    pub reach: f64,
    /// The same for planes, and for each triangle of a height field or of a static body's mesh, in m: above 0, and
    /// finite. Default 20. The rest of such a ground costs nothing.
    pub ground_reach: f64,
    /// The length of axes, normals and the arms of crosses, in m: 0 or more. Default 0.2.
    pub marker_length: f64,
    /// The length of a force, in m/N, and of a torque, in m/(N m): 0 or more. Default 1e-4.
    pub force_scale: f64,
}

impl Default for DrawDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            layers: Self::ALL_LAYERS,
            center: Vec3::default(),
            reach: f64::INFINITY,
            ground_reach: 20.0,
            marker_length: 0.2,
            force_scale: 1e-4,
        }
    }
}

impl DrawDesc {
    const ALL_LAYERS: u32 = 2 * Layer::Forces as u32 - 1;

    pub(crate) fn validate(&self) -> Result<()> {
        if self.layers & !Self::ALL_LAYERS != 0 {
            return Err(Error::invalid(
                "layers",
                format!("is {:#x}, which has bits that are no layer's", self.layers),
            ));
        }
        check::point("center", self.center)?;
        check::positive("reach", self.reach)?;
        check::positive("ground_reach", self.ground_reach)?;
        check::finite("ground_reach", self.ground_reach)?;
        check::not_negative("marker_length", self.marker_length)?;
        check::not_negative("force_scale", self.force_scale)
    }
}

/// A line segment to draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Line {
    /// In m, world frame.
    pub tail: Vec3,
    /// Likewise.
    pub head: Vec3,
    /// The body that it belongs to. For a contact or a joint's load, that is the second. None for the world.
    pub body: BodyId,
    /// What it shows.
    pub kind: code::LineKind,
    /// A colour that suits the kind, as 0xRRGGBB.
    pub color: u32,
}

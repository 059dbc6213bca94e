//! One pass over a scene, and what it has made so far.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::Options;
use super::names::Names;
use crate::math::{Transform, Vector};
use crate::schema::{BodyId, Error, Id, JointId, Object, Pose, Result, Vec3, check};
use crate::world::{Command, World};

pub(super) struct Loader<'a> {
    pub world: &'a mut World,
    pub options: &'a Options<'a>,
    /// In a rehearsal, the world that the scene is meant for.
    pub destination: Option<&'a World>,
    /// None leaves every number as it is written, to the bit.
    pub placement: Option<Transform>,
    /// The numbers that replace those of the bodies' groups that the world has already.
    pub groups: BTreeMap<u32, u32>,
    pub allows_unused: bool,
    pub has_unused: bool,
    pub names: Names<'a>,
    /// In the order of the file, with those of fills after the other bodies, and the couplings after the joints.
    pub bodies: Vec<BodyId>,
    pub joints: Vec<JointId>,
    pub filled_colliders: usize,
    /// Of colliders, that have been switched or are to be.
    pub pair_count: Cell<usize>,
}

impl<'a> Loader<'a> {
    pub fn new(world: &'a mut World, options: &'a Options, allows_unused: bool) -> Self {
        Self {
            world,
            options,
            destination: None,
            placement: (options.pose != Pose::default()).then(|| options.pose.into()),
            groups: BTreeMap::new(),
            allows_unused,
            has_unused: false,
            names: Names::new(),
            bodies: Vec::new(),
            joints: Vec::new(),
            filled_colliders: 0,
            pair_count: Cell::new(0),
        }
    }

    pub fn is_rehearsal(&self) -> bool {
        self.destination.is_some()
    }

    /// Makes an object, and names it in the world.
    pub fn create<Made: Id>(
        &mut self,
        command: Command,
        object: fn(Made) -> Object,
        name: &str,
        anonymous: bool,
    ) -> Result<Made> {
        let id = Made::from_bits(self.world.apply(command)?);
        if name.is_empty() || anonymous {
            return Ok(id);
        }
        let name = format!("{}{name}", self.options.prefix);
        let is_taken = self.destination.is_some_and(|world| match object(id) {
            Object::Material(_) => world.find_material(&name).is_ok(),
            Object::Body(_) => world.find_body(&name).is_ok(),
            Object::Collider(_) => world.find_collider(&name).is_ok(),
            Object::Joint(_) => world.find_joint(&name).is_ok(),
        });
        if is_taken {
            let problem = format!(
                "is {name:?}, which is in use in the world already: give the scene a prefix of its own"
            );
            return Err(Error::invalid("name", problem));
        }
        self.world.apply(Command::SetName(object(id), &name)).map(|_| id)
    }

    /// For a check of fields that the world would keep, but make no use of.
    pub fn unless_allowed(&mut self, checked: Result<()>) -> Result<()> {
        self.has_unused |= checked.is_err();
        if self.allows_unused { Ok(()) } else { checked }
    }

    pub fn group(&self, group: u32) -> u32 {
        self.groups.get(&group).copied().unwrap_or(group)
    }

    /// A pose in the scene, in the world.
    pub fn placed(&self, field: &str, pose: Pose) -> Result<Pose> {
        check::pose(field, pose)?;
        let Some(placement) = self.placement else { return Ok(pose) };
        let pose = (placement * Transform::from(pose)).into();
        check::pose(field, pose).map(|()| pose)
    }

    /// A vector in the scene's axes, in the world's.
    pub fn turned(&self, vector: Vec3) -> Vec3 {
        self.placement.map_or(vector, |placement| (placement.rotation * Vector::from(vector)).into())
    }
}

//! From XML to a `Robot`.

mod joint;
mod link;
mod tag;

use std::collections::BTreeMap;

use tag::Tag;

use super::robot::{Link, Robot, WORLD};
use super::xml::Node;
use super::{Place, Warnings};
use crate::schema::Result;

/// It leaves room, within what a world takes, for the endings of the names that are made from it.
const LONGEST_NAME: usize = 1000;

/// The place of each link or joint among its kind.
type Names<'a> = BTreeMap<&'a str, usize>;

pub(super) fn robot(root: Node, file: &Place, warnings: &mut Warnings) -> Result<Robot> {
    if root.name() != "robot" {
        let problem = format!("is not URDF: it starts with <{}>, and not with <robot>", root.name());
        return Err(file.at(root.line()).error(problem));
    }
    let place = file.at(root.line()).about("the model");
    let (link_nodes, mut link_names) = named(root, "link", &place)?;
    let (joint_nodes, joint_names) = named(root, "joint", &place)?;
    if link_nodes.is_empty() {
        return Err(place.error("has no link"));
    }
    let mut links = Vec::new();
    for (name, node, owner) in &link_nodes {
        links.push(link::read(name, Tag { node: *node, owner }, warnings)?);
    }
    let is_on_world =
        |joint: Node| joint.child("parent").and_then(|tag| tag.attribute("link")) == Some(WORLD);
    if !link_names.contains_key(WORLD) && root.all("joint").any(is_on_world) {
        link_names.insert(WORLD, links.len());
        links.push(Link::bare(WORLD, place.clone()));
    }
    for gazebo in root.all("gazebo") {
        if let Some(&index) = gazebo.attribute("reference").and_then(|name| link_names.get(name)) {
            link::read_friction(&mut links[index], gazebo.child("mu1"), warnings);
        }
        for joint in gazebo.all("joint") {
            let subject = format!("joint {:?}", joint.attribute("name").unwrap_or_default());
            let what_was_done = "is Gazebo's own, and is left out. If it closes a loop, add it to the scene.";
            warnings.add(&place.at(joint.line()).about(subject), what_was_done);
        }
    }
    let mut joints = Vec::new();
    for (name, node, owner) in &joint_nodes {
        joints.push(joint::read(name, Tag { node: *node, owner }, &link_names, &joint_names, warnings)?);
    }
    Ok(Robot { place, links, joints })
}

type Named<'a> = (&'a str, Node<'a>, Place);

/// Only children of the root count, since `<transmission>` and `<ros2_control>` have a `<joint>` of their own.
fn named<'a>(root: Node<'a>, noun: &'static str, model: &Place) -> Result<(Vec<Named<'a>>, Names<'a>)> {
    let (mut all, mut names) = (Vec::new(), Names::new());
    for node in root.all(noun) {
        Tag { node, owner: model }.text("name")?;
        let name = node.attribute("name").unwrap_or_default();
        if name.len() > LONGEST_NAME {
            let problem = format!("has a {noun} whose name has more than {LONGEST_NAME} bytes");
            return Err(model.at(node.line()).error(problem));
        }
        let place = model.at(node.line()).about(format_args!("{noun} {name:?}"));
        if let Some(first) = names.insert(name, all.len()) {
            let (_, _, first): &Named = &all[first];
            return Err(place.error(format!("is there twice: see also {first}")));
        }
        all.push((name, node, place));
    }
    Ok((all, names))
}

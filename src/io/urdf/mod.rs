//! From a URDF model to the text of a scene, as `docs/urdf.md` describes.

mod collada;
mod colliders;
mod files;
mod joints;
mod json;
mod mass;
mod mesh;
mod place;
mod read;
mod robot;
mod scene;
mod start;
#[cfg(test)]
mod tests;
mod tree;
mod xacro;
mod xml;

use std::borrow::Cow;
use std::path::Path;

use colliders::Colliders;
use files::Files;
use place::{Place, Warnings};
use tree::Tree;
use xml::Document;

use crate::schema::{Error, MeshForm, Result, UrdfDesc};

pub struct Import {
    pub scene: String,
    pub warnings: Vec<String>,
}

/// Without `text`, the model is read from `path`. A definition is `PACKAGE=FOLDER` or `ARGUMENT:=VALUE`.
pub fn import(path: &Path, text: Option<&[u8]>, desc: &UrdfDesc, definitions: &[&str]) -> Result<Import> {
    let mesh_form: MeshForm = desc.validate()?;
    let Definitions { packages, arguments } = Definitions::sort(definitions)?;
    let (files, mut warnings) = (Files::new(path, &packages)?, Warnings::default());
    let mut file = Place::in_file(path);
    let bytes = match text {
        Some(text) => files::check_length(text.len(), &file).map(|()| Cow::from(text))?,
        None => files::read(path)?.into(),
    };
    let mut document = Document::parse(&bytes, &file)?;
    if xacro::is_xacro(&document) {
        let expanded = xacro::expand(path, text.is_none(), &files, &arguments)?;
        file = file.without_lines();
        document = Document::parse(expanded.as_bytes(), &file)?;
    } else if let Some((name, _)) = arguments.first() {
        warnings.add(&file, format!("is not xacro, so the argument {name:?} does nothing."));
    }

    let mut robot = read::robot(document.root(), &file, &mut warnings)?;
    let tree = Tree::new(&mut robot, desc.fixed_base == 1, &mut warnings)?;
    let coordinates = start::coordinates(&mut robot, &mut warnings)?;
    let colliders = Colliders::new(&robot, &files, desc, mesh_form, &mut warnings)?;
    let masses = mass::of_links(&robot, &tree, &colliders, &mut warnings);
    let mut poses = start::poses(&robot, &tree, &coordinates);
    start::stand(&robot, &tree, &colliders, &mut poses, &mut warnings);
    let machine = scene::Machine { robot, tree, coordinates, colliders, masses, poses };
    let scene = super::layout::to_text(&machine.scene(desc, &mut warnings));
    Ok(Import { scene, warnings: warnings.into_lines() })
}

#[derive(Default)]
struct Definitions<'a> {
    packages: Vec<(&'a str, &'a str)>,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Definitions<'a> {
    fn sort(definitions: &[&'a str]) -> Result<Self> {
        let mut sorted = Self::default();
        for (index, definition) in definitions.iter().enumerate() {
            let Some((name, value)) =
                definition.split_once('=').filter(|(name, _)| !matches!(*name, "" | ":"))
            else {
                let problem = format!("must be PACKAGE=FOLDER or ARGUMENT:=VALUE, but is {definition:?}");
                return Err(Error::invalid(format!("definitions[{index}]"), problem));
            };
            match name.strip_suffix(':') {
                Some(name) => sorted.arguments.push((name, value)),
                None => sorted.packages.push((name, value)),
            }
        }
        Ok(sorted)
    }
}

/// `wanted`, or that with a number if it is taken.
fn unique_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names =
        std::iter::once(wanted.to_owned()).chain((2..).map(|number| format!("{wanted}_{number}")));
    names.find(|name| !is_taken(name)).expect("the numbers have no end")
}

/// To so many significant digits.
fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().expect("Rust reads the numbers that it writes")
}

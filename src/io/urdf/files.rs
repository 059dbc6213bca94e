//! Finding the files that a model names, without ROS.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use super::Place;
use super::xml::Document;
use crate::schema::limits::MODEL_BYTES;
use crate::schema::{Error, Result};

/// A guess looks in the model's folder and in those above it, so many in all: `package/urdf/part/model.urdf`.
const NEAR_FOLDERS: usize = 3;

#[derive(Clone)]
pub(super) struct Files {
    /// The model's folder, and all those above it.
    folders: Vec<PathBuf>,
    packages: Vec<(String, PathBuf)>,
}

pub(super) struct Found {
    pub path: PathBuf,
    /// Only the end of the address led to it.
    pub is_guess: bool,
}

impl Files {
    pub fn new(model: &Path, packages: &[(&str, &str)]) -> Result<Self> {
        if let Some((name, folder)) = packages.iter().find(|(_, folder)| !Path::new(folder).is_dir()) {
            return Err(Error::invalid(
                format!("package {name:?}"),
                format!("is given as {folder:?}, which is no folder"),
            ));
        }
        let folder = model.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // With `..` in the path, its ancestors would not be the folders above it.
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let absolute = |folder: &str| std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Ok(Self {
            folders: folder.ancestors().map(Path::to_owned).collect(),
            packages: packages.iter().map(|&(name, folder)| (name.into(), absolute(folder))).collect(),
        })
    }

    /// The folders that may be the package: those given, and then those next to or above the model that have its name.
    pub fn package<'a>(&'a self, name: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
        let near = self.folders.iter().flat_map(move |folder| {
            let own = (package_name(folder).as_deref() == Some(name)).then(|| folder.clone());
            own.into_iter().chain(Some(folder.join(name)).filter(|beside| beside.is_dir()))
        });
        self.given(name).cloned().chain(near)
    }

    fn given<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a PathBuf> {
        self.packages.iter().filter(move |(own, _)| own == name).map(|(_, folder)| folder)
    }

    pub fn find(&self, address: &str) -> Option<Found> {
        let address = address.replace('\\', "/");
        // Most files have a plain path after the scheme, and some a true URI.
        let decoded = percent_decode_str(&address).decode_utf8_lossy();
        let spellings = [&address, &*decoded].map(split);
        let found = |is_guess| move |path| Found { path, is_guess };
        let exact = spellings.iter().find_map(|&(package, path)| match package {
            Some(name) => self.package(name).find_map(|folder| existing(&folder, Path::new(path))),
            None => existing(self.folders.first()?, Path::new(path)),
        });
        let guess = || spellings.iter().find_map(|&(package, path)| self.guess(package, path));
        exact.map(found(false)).or_else(|| guess().map(found(true)))
    }

    /// The file that has the most of the path's end. Packages are renamed, and paths are of other computers.
    fn guess(&self, package: Option<&str>, path: &str) -> Option<PathBuf> {
        let parts: Vec<&str> = package
            .into_iter()
            .chain(path.split('/'))
            .filter(|part| !matches!(*part, "" | "." | ".."))
            .collect();
        let given = package.into_iter().flat_map(|name| self.given(name));
        let folders: Vec<&PathBuf> = given.chain(self.folders.iter().take(NEAR_FOLDERS)).collect();
        (0..parts.len()).find_map(|start| {
            let end: PathBuf = parts[start..].iter().collect();
            folders.iter().find_map(|folder| existing(folder, &end))
        })
    }
}

/// A device or a pipe has no length, and may have no end.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let (place, mut bytes) = (Place::in_file(path), Vec::new());
    let mut read = || -> io::Result<usize> {
        let file = File::open(path)?;
        match file.metadata()?.len() as usize {
            0..=MODEL_BYTES => file.take(MODEL_BYTES as u64 + 1).read_to_end(&mut bytes),
            length => Ok(length),
        }
    };
    check_length(read().map_err(|error| place.error(format!("cannot be read: {error}")))?, &place)
        .map(|()| bytes)
}

pub(super) fn check_length(length: usize, file: &Place) -> Result<()> {
    (length <= MODEL_BYTES)
        .then_some(())
        .ok_or_else(|| file.error(format!("has more than {MODEL_BYTES} bytes")))
}

/// The package that an address names, if any, and the path in it.
pub(super) fn split(address: &str) -> (Option<&str>, &str) {
    let path = address.strip_prefix("file://").unwrap_or(address);
    let in_package = path.strip_prefix("package://").or(path.strip_prefix("model://"));
    let parts = in_package.and_then(|rest| rest.split_once('/'));
    match parts.or_else(|| path.strip_prefix("$(find ")?.split_once(')')) {
        Some((package, path)) => (Some(package.trim()), path.trim_start_matches('/')),
        // The third slash of file:///C:/ is no part of the path.
        None => (None, path.strip_prefix('/').filter(|rest| rest.get(1..2) == Some(":")).unwrap_or(path)),
    }
}

fn package_name(folder: &Path) -> Option<String> {
    let path = Some(folder.join("package.xml")).filter(|path| path.is_file())?;
    let document = Document::parse(&read(&path).ok()?, &Place::in_file(&path)).ok()?;
    Some(document.root().child("name")?.text().into())
}

/// Where there is no other, it takes a name in another case or with its accents apart, as the system that the model was
/// made on may have done.
fn existing(folder: &Path, path: &Path) -> Option<PathBuf> {
    let folded = |name: &OsStr| name.to_string_lossy().nfc().collect::<String>().to_lowercase();
    let mut found = folder.to_owned();
    for part in path.components() {
        let exact = found.join(part);
        found = match part {
            Component::Normal(name) if !exact.exists() => {
                let entries = fs::read_dir(&found).ok()?.flatten();
                entries
                    .filter(|entry| folded(&entry.file_name()) == folded(name))
                    .map(|entry| entry.path())
                    .min()?
            }
            _ => exact,
        };
    }
    found.is_file().then_some(found)
}

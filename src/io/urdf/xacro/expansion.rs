//! Expansion by xacro-rs, which runs no programs, and what keeps its faults from the host.

use std::any::Any;
use std::error::Error;
use std::path::Path;
use std::thread;

use xacro_rs::XacroProcessor;
use xacro_rs::extensions::{ExtensionHandler, OptEnvExtension};

use super::screening::{DEEPEST, Screen};
use crate::io::urdf::Files;

/// xacro-rs recurses for each element, macro and bracket, further than a host's thread may have room for. Only what is
/// used of this becomes memory.
const STACK_BYTES: usize = 256 << 20;

pub(super) fn run(path: &Path, files: &Files, arguments: &[(&str, &str)]) -> Result<String, String> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().name("spook-xacro".into()).stack_size(STACK_BYTES);
        let worker = worker.spawn_scoped(scope, || expand(path, files, arguments));
        let worker = worker.map_err(|error| format!("no thread can start: {error}"))?;
        worker.join().map_err(|_| "xacro-rs has failed".to_owned())?
    })
}

fn expand(path: &Path, files: &Files, arguments: &[(&str, &str)]) -> Result<String, String> {
    let mut screen = Screen::new();
    screen.add(path, files)?;
    screen.check_growth()?;
    let builder = XacroProcessor::builder()
        .with_args(arguments.iter().map(|&(name, value)| (name.into(), value.into())).collect())
        .with_max_depth(DEEPEST)
        .with_compat_all()
        .with_ros_yaml_units()
        .with_extension(Box::new(files.clone()))
        .with_extension(Box::new(OptEnvExtension::new()));
    let (text, included) = builder.build().run_with_deps(path).map_err(|error| {
        let cause = error.to_string();
        match cause.split_once("package://").and_then(|(_, rest)| rest.split('/').next()) {
            Some(name) => format!("the package {name:?} is not found, so give its folder"),
            None => cause,
        }
    })?;
    included.iter().try_for_each(|path| screen.add(path, files)).map(|()| text)
}

impl ExtensionHandler for Files {
    /// A package that is not found may be needed only by a plug-in, or be guessed at with its meshes.
    fn resolve(&self, command: &str, name: &str) -> Result<Option<String>, Box<dyn Error>> {
        let name = name.trim();
        let folder = || self.package(name).next().map(|folder| folder.to_string_lossy().into_owned());
        let is_find = matches!(command, "find" | "find-pkg-share");
        Ok(is_find.then(|| folder().unwrap_or_else(|| format!("package://{name}"))))
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

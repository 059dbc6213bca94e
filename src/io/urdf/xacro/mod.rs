//! Xacro, the macro language in which URDF is mostly written.

#[cfg(feature = "xacro")]
mod expansion;
#[cfg(feature = "xacro")]
mod screening;

use std::borrow::Cow;
use std::path::Path;

use super::{Document, Files, Place};
use crate::schema::Result;

/// In bytes. The last error has to have room for the command too.
const LONGEST_CAUSE: usize = 400;

/// Plain URDF often keeps xacro's namespace, so that alone tells nothing.
pub(super) fn is_xacro(document: &Document) -> bool {
    let has_namespace = document.root().attribute("xmlns:xacro").is_some();
    let has_expression = |(_, value): (&str, &str)| value.contains("${");
    let mut nodes = document.nodes();
    nodes.any(|node| {
        node.name().starts_with("xacro:") || (has_namespace && node.attributes().any(has_expression))
    })
}

/// Only if the model `is_file` can what it includes be found.
#[cfg_attr(not(feature = "xacro"), allow(unused_variables))]
pub(super) fn expand(
    path: &Path,
    is_file: bool,
    files: &Files,
    arguments: &[(&str, &str)],
) -> Result<String> {
    let expanded = match is_file {
        false => Err("it is given as text, and not as a file".to_owned()),
        #[cfg(feature = "xacro")]
        true => expansion::run(path, files, arguments),
        #[cfg(not(feature = "xacro"))]
        true => Err("this build of Spook is without the feature for that".to_owned()),
    };
    expanded.map_err(|cause| {
        let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        let (cause, command) = (&cause[..cause.floor_char_boundary(LONGEST_CAUSE)], command(path, arguments));
        let advice = "ROS's xacro may expand it, and you can import what this writes";
        Place::in_file(path)
            .error(format!("is xacro that cannot be expanded here: {cause}.\n{advice}:\n{command}"))
    })
}

/// For a POSIX shell.
fn command(path: &Path, arguments: &[(&str, &str)]) -> String {
    // A path that starts with a dash would pass for an option.
    let path = Path::new(if path.to_string_lossy().starts_with('-') { "." } else { "" }).join(path);
    let quoted = |word: &str| shlex::try_quote(word).map(Cow::into_owned).unwrap_or_default();
    let arguments: String =
        arguments.iter().map(|(name, value)| quoted(&format!("{name}:={value}")) + " ").collect();
    let [input, output] =
        [&path, &path.with_extension("expanded.urdf")].map(|path| quoted(&path.to_string_lossy()));
    format!("xacro {input} {arguments}-o {output}")
}

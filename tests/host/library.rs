//! The header, and the shared library as a file.

use std::{env, fs};

use crate::support::{compiler_for, output_of};

const HEADER_PATH: &str = "include/spook/spook.h";
const GENERATED_HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/spook.h"));

#[test]
fn the_committed_header_is_the_generated_one() {
    if env::var_os("SPOOK_UPDATE_HEADER").is_some() {
        fs::write(HEADER_PATH, GENERATED_HEADER).unwrap();
    }
    let committed = fs::read_to_string(HEADER_PATH).unwrap();
    assert!(
        committed.lines().eq(GENERATED_HEADER.lines()),
        "{HEADER_PATH} is stale: run `SPOOK_UPDATE_HEADER=1 cargo test header`"
    );
}

/// A later field could hide in padding and leave a struct's size as it was.
#[test]
fn no_struct_has_padding() {
    for (source, language) in [(".c", "-xc"), (".cpp", "-xc++")] {
        output_of(compiler_for(source).args(["-fsyntax-only", "-Wpadded", language, HEADER_PATH]));
    }
}

#[cfg(target_os = "linux")]
mod elf {
    use std::collections::BTreeSet;
    use std::path::Path;
    use std::process::Command;

    use super::*;
    use crate::support::{beside_tests, shared_library};

    #[test]
    fn it_has_its_soname_and_cannot_be_unloaded() {
        let dynamic = output_of(Command::new("readelf").arg("--dynamic").arg(shared_library()));
        assert!(dynamic.lines().any(|line| line.contains("SONAME") && line.contains("[libspook.so.1]")));
        assert!(dynamic.contains("NODELETE"));
        assert_eq!(fs::read_link(beside_tests("../libspook.so.1")).unwrap(), Path::new("libspook.so"));
    }

    #[test]
    fn it_exports_exactly_the_declared_functions() {
        let symbols =
            output_of(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(shared_library()));
        let exported: BTreeSet<&str> = symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
        let code = GENERATED_HEADER.lines().filter(|line| !line.trim_start().starts_with("//"));
        let declared: BTreeSet<&str> =
            code.filter_map(|line| Some(&line[line.find("spook_")?..line.find('(')?])).collect();
        assert!(declared.contains("spook_world_step"));
        assert_eq!(exported, declared);
    }
}

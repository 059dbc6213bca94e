//! Running tools, and building C and C++ programs against the library that Cargo has just built.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const LOADER_SCENE: &str = "examples/scenes/wheel_loader.json";

const WARNINGS: [&str; 6] = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"];

/// What a command prints. It must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} ended with {}:\n{complaint}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// The rest of the line that starts with `label`.
#[track_caller]
pub fn value_of<'a>(output: &'a str, label: &str) -> &'a str {
    let value = output.lines().find_map(|line| line.strip_prefix(label));
    value.unwrap_or_else(|| panic!("no {label:?} in:\n{output}")).trim()
}

/// The first word of that line, as a number.
#[track_caller]
pub fn number_of(output: &str, label: &str) -> f64 {
    value_of(output, label).split(' ').next().unwrap().parse().unwrap()
}

/// Sorted.
pub fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    paths
}

/// The folder of each.
pub fn releases() -> Vec<PathBuf> {
    let paths = fs::read_dir("tests/releases").unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = paths.filter(|path| path.join("program.c").exists()).collect();
    assert!(!folders.is_empty());
    folders
}

/// `cargo test` leaves the libraries beside the test binaries, and does not copy them up as a build does.
pub fn beside_tests(file: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(file)
}

/// `SPOOK_TEST_LIBRARY` may name another, such as one that is built for a sanitizer.
pub fn shared_library() -> PathBuf {
    let own = || beside_tests(&format!("libspook{}", consts::DLL_SUFFIX));
    env::var_os("SPOOK_TEST_LIBRARY").map_or_else(own, PathBuf::from)
}

/// The C or C++ compiler that suits `source`, at its strictest. `SPOOK_TEST_FLAGS` may add flags, such as a sanitizer's.
pub fn compiler_for(source: &str) -> Command {
    let (variable, default, standard) =
        if source.ends_with(".cpp") { ("CXX", "c++", "-std=c++17") } else { ("CC", "cc", "-std=c99") };
    let mut command = Command::new(env::var(variable).as_deref().unwrap_or(default));
    command.args([standard, "-Iinclude", "-g"]).args(WARNINGS);
    command.args(env::var("SPOOK_TEST_FLAGS").unwrap_or_default().split_whitespace());
    command
}

pub struct Program(TempDir);

impl Program {
    pub fn with_shared_library(source: &str) -> Self {
        Self::with_flags(source, &[])
    }

    pub fn with_flags(source: &str, flags: &[&str]) -> Self {
        let program = Self::build(compiler_for(source).args(flags).arg(source).arg(shared_library()));
        std::os::unix::fs::symlink(shared_library(), program.0.path().join("libspook.so.1")).unwrap();
        program
    }

    pub fn with_static_library(source: &str) -> Self {
        Self::build(compiler_for(source).arg(source).arg(beside_tests("libspook.a")))
    }

    pub fn without_library(source: &str) -> Self {
        Self::build(compiler_for(source).arg(source))
    }

    fn build(compiler: &mut Command) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        output_of(compiler.args(["-lpthread", "-ldl", "-lm", "-o"]).arg(folder.path().join("program")));
        Self(folder)
    }

    /// `SPOOK_TEST_RUNNER` may hold a command to run it under, such as valgrind with its options.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let runner = env::var("SPOOK_TEST_RUNNER").unwrap_or_default();
        let program = self.0.path().join("program");
        let mut words = runner.split_whitespace().map(Path::new).chain([program.as_path()]);
        let mut command = Command::new(words.next().unwrap());
        // Cargo's own search path may hold an older library.
        output_of(command.args(words).args(arguments).env("LD_LIBRARY_PATH", self.0.path()))
    }
}

//! The programs in the manual's pages for hosts. Each block of C or C++ in them is whole, and checks itself.

use std::fs;

use tempfile::TempDir;

use crate::support::Program;

fn run_blocks(page: &str, language: &str) {
    let (text, folder) = (fs::read_to_string(page).unwrap(), TempDir::new().unwrap());
    let blocks: Vec<&str> =
        text.split("```").filter_map(|part| part.strip_prefix(&format!("{language}\n"))).collect();
    assert!(!blocks.is_empty(), "{page} has no {language}");
    for (index, block) in blocks.into_iter().enumerate() {
        let source = folder.path().join(format!("block{index}.{language}"));
        fs::write(&source, block).unwrap();
        Program::with_shared_library(source.to_str().unwrap()).run(&[]);
    }
}

#[test]
fn the_first_program_runs() {
    run_blocks("docs/getting-started.md", "cpp");
}

#[test]
fn the_cpp_page_runs() {
    run_blocks("docs/cpp.md", "cpp");
}

#[test]
fn the_pages_on_granular_material_run() {
    run_blocks("docs/granular.md", "cpp");
    run_blocks("docs/gpu.md", "cpp");
}

#[test]
fn the_porting_guide_runs() {
    run_blocks("docs/porting.md", "cpp");
}

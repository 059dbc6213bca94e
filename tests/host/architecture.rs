//! The source keeps to the table of folders in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Ident, UseTree};

/// The first two segments of each path, whether it is imported or written out.
#[derive(Default)]
struct Paths(Vec<[String; 2]>);

impl Paths {
    fn add_tree(&mut self, root: &Ident, tree: &UseTree) {
        match tree {
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(root, tree)),
            UseTree::Path(syn::UsePath { ident, .. })
            | UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([root, ident].map(Ident::to_string))
            }
            UseTree::Glob(_) => self.0.push([root.to_string(), "*".into()]),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.add_tree(&path.ident, &path.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if let (Some(first), Some(second)) = (path.segments.get(0), path.segments.get(1)) {
            self.0.push([first, second].map(|segment| segment.ident.to_string()));
        }
        visit::visit_path(self, path);
    }

    /// Tests may build what they need with any folder.
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let entries = entries.filter(|path| path.file_stem().unwrap() != "tests");
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn a_folder_imports_only_from_those_above_it() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.split("\n## ").find(|section| section.starts_with("Folders")).unwrap();
    let folders: Vec<&str> =
        table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let (mut faults, mut imports) = (Vec::new(), 0);
    for path in sources(Path::new("src")) {
        if path.extension().unwrap() != "rs" || path.ends_with("src/lib.rs") {
            continue;
        }
        let place = folders.iter().position(|folder| path.starts_with(Path::new("src").join(folder)));
        let (place, mut paths) =
            (place.unwrap_or_else(|| panic!("the table lacks {path:?}")), Paths::default());
        paths.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
        let is_folder_root = path.components().count() == 3 && path.ends_with("mod.rs");
        for [root, name] in paths.0 {
            let is_allowed = match (root.as_str(), folders[place]) {
                ("spook", "bin/spook") => ["ffi", "schema", "plain_json"].contains(&name.as_str()),
                ("crate", "bin/spook") => true,
                ("crate", _) => folders[..=place].contains(&name.as_str()),
                ("super", _) => !is_folder_root,
                ("parry3d_f64", own) => own == "geometry",
                _ => continue,
            };
            imports += 1;
            faults.extend((!is_allowed).then(|| format!("{} uses {root}::{name}", path.display())));
        }
    }
    assert!(imports > 500 && faults.is_empty(), "{faults:#?}");
}

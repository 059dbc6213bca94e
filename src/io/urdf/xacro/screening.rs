//! What a xacro model is refused for, since xacro-rs would get it wrong or would never finish it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::io::urdf::xml::Node;
use crate::io::urdf::{Document, Files, Place, files};
use crate::schema::limits::XACRO_BYTES;

/// Of brackets in an expression, as in Python, of elements, and of macros.
pub(super) const DEEPEST: usize = 200;
/// In bytes: what an element counts for besides its text.
const TAG_BYTES: usize = 16;
/// And an expression. xacro-rs 0.2.2 never frees the 8 kB of the interpreter that it makes for each.
const EXPRESSION_BYTES: usize = 256;

/// What xacro-rs takes otherwise than Python does, without an error.
const MISREAD: [(&str, &str); 4] = [
    (r"(^|[-+*/(\[,=<>]|\b(if|else|and|or|not))\s*-\s*[\w.]*(\(.*\))?\s*\*\*", "a minus before a power"),
    (r"%", "a remainder"),
    (r"\b(int|round)\s*\(", "rounding"),
    (r"[<>]=?\s*[\w.]+\s*[<>]", "a chain of comparisons"),
];

/// The files of a model that have passed.
pub(super) struct Screen {
    patterns: [(Regex, &'static str); 4],
    seen: BTreeSet<PathBuf>,
    documents: Vec<Document>,
}

fn texts(node: Node<'_>) -> impl Iterator<Item = &str> {
    node.attributes().map(|(_, value)| value).chain([node.text()])
}

fn expressions(node: Node<'_>) -> impl Iterator<Item = &str> {
    texts(node).flat_map(|text| text.split("${").skip(1)).filter_map(|rest| rest.split('}').next())
}

impl Screen {
    pub fn new() -> Self {
        let patterns = MISREAD.map(|(pattern, name)| (Regex::new(pattern).expect("it is valid"), name));
        Self { patterns, seen: BTreeSet::new(), documents: Vec::new() }
    }

    /// With the files that it includes, as far as their names can be told without expanding it.
    pub fn add(&mut self, path: &Path, files: &Files) -> Result<(), String> {
        let mut waiting = vec![path.to_owned()];
        while let Some(path) = waiting.pop() {
            if !self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                continue;
            }
            let document =
                files::read(&path).and_then(|bytes| Document::parse(&bytes, &Place::in_file(&path)));
            let document = document.map_err(|error| error.to_string())?;
            self.check(&document, &path)?;
            let includes = document.nodes().filter(|node| node.name() == "xacro:include");
            let included = includes.filter_map(|node| match files::split(node.attribute("filename")?) {
                (Some(package), rest) => Some(files.package(package).next()?.join(rest)),
                (None, rest) => Some(path.with_file_name("").join(rest)),
            });
            waiting.extend(included.filter(|path| path.exists()));
            self.documents.push(document);
        }
        Ok(())
    }

    fn check(&self, document: &Document, path: &Path) -> Result<(), String> {
        let mut waiting = vec![(document.root(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            let refusal = |problem: &str| Err(format!("{} {problem}", Place::in_file(path).at(node.line())));
            if depth > DEEPEST {
                return refusal("is nested too deeply");
            }
            for expression in expressions(node) {
                if expression.matches(['(', '[']).count() > DEEPEST {
                    return refusal("has an expression with too many brackets");
                }
                if let Some((_, name)) =
                    self.patterns.iter().find(|(pattern, _)| pattern.is_match(expression))
                {
                    return refusal(&format!("has {name} in {expression:?}, which could come out wrong"));
                }
            }
            waiting.extend(node.children().map(|child| (child, depth + 1)));
        }
        Ok(())
    }

    /// Macros and properties that each use the one before twice make any amount of text from a few lines.
    pub fn check_growth(&self) -> Result<(), String> {
        let mut growth = Growth::default();
        for node in self.documents.iter().flat_map(Document::nodes) {
            if let (Some(name), "xacro:macro" | "xacro:property") = (node.attribute("name"), node.name()) {
                let name = (node.name() == "xacro:macro", name.trim_start_matches("xacro:"));
                growth.definitions.entry(name).or_default().push(node);
            }
        }
        let mut sizes = self.documents.iter().map(|document| growth.of_node(document.root(), 0));
        if sizes.any(|size| size > XACRO_BYTES) {
            return Err(format!(
                "it may grow to more than {XACRO_BYTES} bytes, counting {EXPRESSION_BYTES} for an expression"
            ));
        }
        Ok(())
    }
}

/// Whether it is a macro's and not a property's, and the name.
type Name<'a> = (bool, &'a str);

/// About how long the text becomes if every condition holds. A loop counts once, as its depth has a limit of its own.
#[derive(Default)]
struct Growth<'a> {
    definitions: BTreeMap<Name<'a>, Vec<Node<'a>>>,
    sizes: BTreeMap<Name<'a>, usize>,
}

impl<'a> Growth<'a> {
    fn of_name(&mut self, name: Name<'a>, depth: usize) -> usize {
        if let Some(&size) = self.sizes.get(&name) {
            return size;
        }
        self.sizes.insert(name, 0);
        let definitions = self.definitions.get(&name).cloned().unwrap_or_default();
        let size = definitions.into_iter().map(|node| self.of_node(node, depth + 1)).max().unwrap_or(0);
        self.sizes.insert(name, size);
        size
    }

    fn of_node(&mut self, node: Node<'a>, depth: usize) -> usize {
        if depth > DEEPEST * DEEPEST {
            return usize::MAX;
        }
        // Only a property by itself, or a sum of such, can be text.
        let properties = expressions(node).flat_map(|own| own.split('+')).map(|name| (false, name.trim()));
        let used = match node.name().strip_prefix("xacro:") {
            Some("insert_block") => node.attribute("name").map(|name| (false, name)),
            call => call.map(|name| (true, name)),
        };
        let mut size = TAG_BYTES
            + texts(node).map(str::len).sum::<usize>()
            + EXPRESSION_BYTES * expressions(node).count();
        for name in properties.chain(used) {
            size = size.saturating_add(self.of_name(name, depth));
        }
        let content = node.children().filter(|child| child.name() != "xacro:macro");
        content.fold(size, |size, child| size.saturating_add(self.of_node(child, depth + 1)))
    }
}

//! What is wrong with a scene, and where in its text.
//!
//! Loading knows only paths. The place of one is looked up when it is needed, so a good scene pays nothing for it.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::names::suggestion;
use super::spelling::advice;
use super::text::Text;
use crate::schema::Error;

/// The path of the outermost object.
pub(super) const WHOLE: &str = "the scene";

/// The parser's words, and those of a message.
const PLAIN_WORDS: [(&str, &str); 7] = [
    ("expected f64", "expected a number"),
    ("expected i64", "expected a whole number"),
    ("expected u64", "expected a whole number, 0 or more"),
    ("expected u32", "expected a whole number, 0 to 4294967295"),
    ("expected u8", "expected a whole number, 0 to 255"),
    ("expected a sequence", "expected an array"),
    ("EOF while parsing", "the text ends in the middle of"),
];

#[derive(Debug)]
pub struct Fault {
    pub(super) error: Error,
    /// Where the parser stopped.
    offset: Option<usize>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { error, offset: None }
    }
}

impl Fault {
    pub(super) fn at(offset: usize, error: Error) -> Self {
        Self { error, offset: Some(offset) }
    }

    pub(super) fn in_json(json: &str, path: &str, error: &serde_json::Error) -> Self {
        let (line, column, text) = (error.line(), error.column(), error.to_string());
        let text = text.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&text);
        let path = path.trim_end_matches(['.', '?']);
        let line_start: usize = json.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        // The parser misses a field only at the end of its object, which may be many lines on.
        let start = text.starts_with("missing field").then(|| offset_of(json, path)).flatten();
        // Column 0 is the end of the line before.
        let offset = start.unwrap_or((line_start + column).saturating_sub(1));
        let problem = misspelling(text).unwrap_or_else(|| {
            let text = match text {
                "trailing characters" if !path.is_empty() => "expected the array to end",
                _ => text,
            };
            let advice = error.is_syntax().then(|| advice(json, offset)).flatten();
            let text = PLAIN_WORDS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
            format!("is malformed: {text}{}", advice.map(|advice| format!(": {advice}")).unwrap_or_default())
        });
        let error = Error::invalid(if path.is_empty() { WHOLE } else { path }, problem);
        Self::at(offset, error)
    }

    /// The error, which now starts with the file, the line and the column. `bytes` are the scene's.
    pub(super) fn placed(self, bytes: &[u8], file_name: &str) -> Error {
        let path = match self.error {
            Error::InvalidArgument { ref field, .. } => field,
            Error::Unsupported(text) if !file_name.is_empty() => {
                return Error::Unsupported(format!("{file_name}: {text}"));
            }
            other => return other,
        };
        let Text { written, plain, .. } = Text::new(bytes);
        let offset = self.offset.or_else(|| offset_of(&plain.json, path)).unwrap_or_default();
        let before = &written[..written.floor_char_boundary(plain.written_offset(offset))];
        let line_end = if written.contains('\n') { '\n' } else { '\r' };
        let line = 1 + before.matches(line_end).count();
        let column = 1 + before.chars().rev().take_while(|&letter| letter != line_end).count();
        // A path has the user's own keys, which must not command a terminal or start a line of a log.
        self.error.map_field(|path| {
            let placed = match file_name {
                "" => format!("line {line}, column {column}: {path}"),
                _ => format!("{file_name}:{line}:{column}: {path}"),
            };
            placed.replace(char::is_control, "?")
        })
    }
}

/// serde tells which names it knows only in its message: "unknown field `a`, expected one of `b`, `c`, `d`".
fn misspelling(text: &str) -> Option<String> {
    let (kind, rest) = text.strip_prefix("unknown ")?.split_once(" `")?;
    let (name, known) = rest.rsplit_once("`, expected ")?;
    let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
    let advice = suggestion(name, known.iter().copied())
        .unwrap_or_else(|| format!(": use one of {}", known.join(", ")));
    Some(match kind {
        "field" => format!("is not a known key{advice}"),
        _ => format!("is {name:?}, which is not a known value{advice}"),
    })
}

/// Where the value at `path` starts, or if there is none the last one on the way to it.
fn offset_of(json: &str, mut path: &str) -> Option<usize> {
    let mut value: &RawValue = serde_json::from_str(json).ok()?;
    while let Some(inner) = descend(value, path) {
        (value, path) = inner;
    }
    Some(value.get().as_ptr().addr() - json.as_ptr().addr())
}

/// Follows the first part of `path`, and returns the rest of it too.
fn descend<'a, 'b>(value: &'a RawValue, path: &'b str) -> Option<(&'a RawValue, &'b str)> {
    if let Some(path) = path.strip_prefix('[') {
        let (index, rest) = path.split_once(']')?;
        let items: Vec<&RawValue> = serde_json::from_str(value.get()).ok()?;
        return Some((items.get(index.parse::<usize>().ok()?)?, rest));
    }
    let path = path.strip_prefix('.').unwrap_or(path);
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
    // A name may itself have a dot. Going backwards finds the longest that fits.
    members.into_iter().rev().find_map(|(key, member)| {
        let rest = path.strip_prefix(&key)?;
        (rest.is_empty() || rest.starts_with(['.', '[', ' ', ':'])).then_some((member, rest))
    })
}

//! From JSON as people and their tools write it to JSON as its standard has it.
//!
//! What has one meaning is respelt: comments, trailing commas, other quotes and spaces, bare keys, and numbers such as
//! `+.5`, or `3.0` where a whole one is wanted. What is ambiguous is left for the parser to refuse, and for `advice`.

use unicode_normalization::UnicodeNormalization;

use crate::schema::limits::{SCENE_DEPTH, SCENE_OBJECTS};

const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '„', '″'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// In bytes: how much of a value a message quotes, to each side of the fault.
const LONGEST_QUOTED: usize = 40;
/// Up to this an f64 holds every whole number.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;

#[derive(Default)]
pub(super) struct Plain {
    pub json: String,
    /// Offsets in `json` at which a respelling that is longer ends, each with that in the text as it was written.
    shifts: Vec<(usize, usize)>,
    /// Where the text is past a limit or cannot be respelt, and why. `json` ends there.
    pub fault: Option<(usize, String)>,
}

/// With those that have no width.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn ends_word(letter: char) -> bool {
    matches!(letter, '{' | '}' | '[' | ']' | ',' | ':' | '/' | '#' | '"') || is_space(letter)
}

impl Plain {
    pub fn of(written: &str) -> Self {
        let mut plain = Self { json: String::with_capacity(written.len()), ..Self::default() };
        // The count from `spook_scene_save` includes a NUL, and DOS ends a file with Ctrl-Z.
        let written = written.trim_end_matches(['\0', '\u{1a}']);
        plain.fault = plain.add_all(written).err().map(|problem| (plain.json.len(), problem));
        plain
    }

    /// For an offset in `json`.
    pub fn written_offset(&self, offset: usize) -> usize {
        let earlier = &self.shifts[..self.shifts.partition_point(|&(end, _)| end <= offset)];
        earlier.last().map_or(offset, |(end, written)| offset - end + written)
    }

    fn add_all(&mut self, written: &str) -> Result<(), String> {
        let (mut rest, mut depth, mut objects, mut comma) = (written, 0_usize, 0, None);
        while let Some(first) = rest.chars().next() {
            let (length, respelt) = match first {
                '{' | '[' | '}' | ']' | ',' | ':' | ' ' | '\t' | '\n' | '\r' => (1, None),
                '#' | '/' => comment(rest)?,
                _ if is_space(first) => (first.len_utf8(), Some(String::new())),
                _ if DOUBLE_QUOTES.contains(&first) || SINGLE_QUOTES.contains(&first) => string(rest, first),
                _ => word(rest, &self.json),
            };
            match first {
                '{' | '[' => (depth, objects) = (depth + 1, objects + usize::from(first == '{')),
                '}' | ']' => {
                    depth = depth.saturating_sub(1);
                    comma.into_iter().for_each(|place| self.json.replace_range(place..=place, " "));
                }
                _ => {}
            }
            if depth > SCENE_DEPTH {
                return Err(format!("is nested more than {SCENE_DEPTH} deep"));
            } else if objects > SCENE_OBJECTS {
                return Err(format!("has more than {SCENE_OBJECTS} objects: load it in parts, or use fills"));
            } else if !(is_space(first) || respelt.as_deref() == Some("")) {
                comma = (first == ',').then_some(self.json.len());
            }
            let token;
            (token, rest) = rest.split_at(length);
            let text = respelt.as_deref().unwrap_or(token);
            self.json.push_str(text);
            self.json.extend(std::iter::repeat_n(' ', length.saturating_sub(text.len())));
            if text.len() > length {
                self.shifts.push((self.json.len(), written.len() - rest.len()));
            }
        }
        Ok(())
    }
}

/// The length of what `text` starts with, and what stands in its place, if anything else does.
type Token = (usize, Option<String>);

fn comment(text: &str) -> Result<Token, String> {
    let length = if let Some(inside) = text.strip_prefix("/*") {
        inside.find("*/").ok_or("has a comment without its closing */")? + "/**/".len()
    } else if text.starts_with('#') || text.starts_with("//") {
        text.find(['\n', '\r']).unwrap_or(text.len())
    } else {
        return Ok((1, None));
    };
    Ok((length, Some(String::new())))
}

/// A straight quote ends only at its like. Editors curl either end of the others either way.
fn string(text: &str, opening: char) -> Token {
    let closings: &[char] = match opening {
        '"' => &DOUBLE_QUOTES[..1],
        '\'' => &SINGLE_QUOTES[..1],
        _ if DOUBLE_QUOTES.contains(&opening) => &DOUBLE_QUOTES,
        _ => &SINGLE_QUOTES,
    };
    let (rest, mut is_escaped) = (&text[opening.len_utf8()..], false);
    let end = rest.char_indices().find(|&(_, letter)| {
        let is_end = !is_escaped && closings.contains(&letter);
        is_escaped = !is_escaped && letter == '\\';
        is_end
    });
    let Some((end, closing)) = end else { return (text.len(), None) };
    let (inside, length) = (&rest[..end], opening.len_utf8() + end + closing.len_utf8());
    if opening == '"' && inside.is_ascii() {
        return (length, None);
    }
    // An escape is kept from composing, or an accent after `\n` would join its letter.
    let (mut respelt, mut rest) = (String::from('"'), inside);
    while !rest.is_empty() {
        let (run, escaped) = rest.split_at(rest.find('\\').unwrap_or(rest.len()));
        let escape_length = if escaped.starts_with("\\u") { "\\u0000".len() } else { "\\n".len() };
        let escape;
        (escape, rest) = escaped.split_at(escaped.floor_char_boundary(escape_length));
        respelt += &run.nfc().collect::<String>().replace('"', "\\\"");
        respelt += if escape == "\\'" { "'" } else { escape };
    }
    (length, Some(respelt + "\""))
}

fn word(text: &str, before: &str) -> Token {
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    let respelt = if is_plain_number(word) || matches!(word, "true" | "false" | "null") {
        None
    } else if rest.trim_start_matches(is_space).starts_with(':') {
        word.chars()
            .all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
            .then(|| format!("\"{word}\""))
    } else {
        match &*word.to_ascii_lowercase() {
            literal @ ("true" | "false" | "null") => Some(literal.into()),
            "none" => Some("null".into()),
            _ => number(word, before),
        }
    };
    (word.len(), respelt)
}

/// It spares most numbers of a mesh a second reading.
fn is_plain_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word).as_bytes();
    matches!(digits, [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.', ..])
        && digits.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.')
        && !(digits.contains(&b'.') && word.ends_with(['0', '.']))
}

fn number(word: &str, before: &str) -> Option<String> {
    // A leading zero after a comma may be the rest of 1,000 or of 0,05.
    if matches!((before.as_bytes(), word.as_bytes()), ([.., b'0'..=b'9', b','], [b'0', b'0'..=b'9', ..])) {
        return None;
    }
    let word = word.replace(['−', '–'], "-");
    if let Ok(whole) = word.parse::<u64>() {
        return Some(whole.to_string());
    }
    let value = word.parse::<f64>().ok().filter(|value| value.is_finite())?;
    Some(if value.fract() == 0.0 && value.abs() < LARGEST_WHOLE {
        value.to_string()
    } else {
        format!("{value:?}")
    })
}

/// The end of a message that names the likely cause of a fault that the parser found at `offset`.
pub(super) fn advice(json: &str, offset: usize) -> Option<String> {
    let (before, after) = json.split_at(json.floor_char_boundary(offset));
    let is_line_end = ['\n', '\r'];
    let own = [before.rsplit(['{', '[', ',', ':']).next()?, after.split(['}', ']', ',', '\n', '\r']).next()?];
    let value = own.map(|part| &part[..part.floor_char_boundary(LONGEST_QUOTED)]).concat();
    let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
    let field = [before.rsplit(['{', '[', ':']).next()?, &after[..after.floor_char_boundary(2)]].concat();
    let line = [before.rsplit(is_line_end).next()?, after.split(is_line_end).next()?];
    Some(match value.parse::<f64>() {
        Ok(number) if !number.is_finite() => {
            format!("{value} is not finite: for no limit, leave the field out")
        }
        Err(_) if value.contains(char::is_alphanumeric) && !value.contains(['"', '{', '[']) => {
            format!("{value:?} is no plain number in SI units, and text needs quotes")
        }
        _ if field.as_bytes().array_windows().any(|own| matches!(own, [b'0'..=b'9', b',', b'0'..=b'9'])) => {
            "a number has a decimal point, and no comma".into()
        }
        _ if line.iter().any(|part| part.contains(&DOUBLE_QUOTES[1..])) => {
            "a text that starts with a straight quote must end with one".into()
        }
        _ => return None,
    })
}

//! An XML document as a flat list of elements with their lines, so that no depth of nesting can overflow the stack.
//!
//! Like ROS's parser, it lets pass prefixes that are not declared, and text before the declaration.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use unicode_normalization::UnicodeNormalization;

use super::Place;
use crate::schema::Result;
use crate::schema::limits::XML_ELEMENTS;

/// It has at least its root, which is first.
pub(super) struct Document(Vec<Element>);

struct Element {
    name: String,
    line: usize,
    attributes: Vec<(String, String)>,
    text: String,
    children: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document,
    element: &'a Element,
}

impl Document {
    pub fn parse(bytes: &[u8], file: &Place) -> Result<Self> {
        let text = decode(bytes);
        let mut reader = Reader::from_str(&text);
        let (mut elements, mut open) = (Vec::<Element>::new(), Vec::<usize>::new());
        let (mut line, mut counted, line_end) = (1, 0, if text.contains('\n') { b'\n' } else { b'\r' });
        loop {
            let start = reader.buffer_position() as usize;
            line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == line_end).count();
            counted = start;
            let malformed = |cause: String| file.at(line).error(format!("is not well-formed XML: {cause}"));
            let event = reader.read_event().map_err(|error| malformed(error.to_string()))?;
            match (&event, open.last().copied()) {
                (Event::Start(tag) | Event::Empty(tag), parent) => {
                    let index = elements.len();
                    if index == XML_ELEMENTS {
                        return Err(file.at(line).error(format!("has more than {XML_ELEMENTS} elements")));
                    }
                    elements.push(Element::new(tag, line).map_err(|error| malformed(error.to_string()))?);
                    match parent {
                        Some(parent) => elements[parent].children.push(index),
                        None if index > 0 => return Err(malformed("it has a second root element".into())),
                        None => {}
                    }
                    open.extend(matches!(event, Event::Start(_)).then_some(index));
                }
                (Event::End(_), _) => _ = open.pop(),
                (Event::Text(text), Some(parent)) => elements[parent].text.push_str(text),
                (Event::Eof, Some(parent)) => {
                    let Element { name, line, .. } = &elements[parent];
                    return Err(malformed(format!("it ends within the <{name}> of line {line}")));
                }
                (Event::Eof, None) if elements.is_empty() => return Err(file.error("has no XML in it")),
                (Event::Eof, None) => return Ok(Self(elements)),
                _ => {}
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, element: &self.0[0] }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.0.iter().map(|element| Node { document: self, element })
    }
}

/// XML declares its own encoding, and a byte-order mark goes before that.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let declared = match Reader::from_reader(bytes.trim_ascii_start()).read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoder(),
        _ => None,
    };
    // A declaration of UTF-16 that could be read as ASCII is wrong, which `output_encoding` knows.
    declared.unwrap_or(encoding_rs::UTF_8).output_encoding().decode(bytes).0
}

impl Element {
    fn new(tag: &BytesStart, line: usize) -> quick_xml::Result<Self> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            attributes.push((attribute.key.0.to_owned(), value.nfc().collect()));
        }
        Ok(Self {
            name: tag.name().0.to_owned(),
            line,
            attributes,
            text: String::new(),
            children: Vec::new(),
        })
    }
}

impl<'a> Node<'a> {
    pub fn name(self) -> &'a str {
        &self.element.name
    }

    pub fn line(self) -> usize {
        self.element.line
    }

    pub fn text(self) -> &'a str {
        self.element.text.trim()
    }

    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.element.attributes.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| value.trim())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.element.children.iter().map(move |&index| Self { element: &self.document.0[index], ..self })
    }

    pub fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &'static str) -> Option<Self> {
        self.all(name).next()
    }
}

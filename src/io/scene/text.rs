//! From bytes to a `Scene`.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::fault::{Fault, WHOLE};
use super::file::{FORMAT, Scene};
use super::spelling::Plain;
use super::strict::Strict;
use crate::schema::Error;
use crate::schema::limits::SCENE_BYTES;

pub(super) struct Text<'a> {
    pub written: Cow<'a, str>,
    pub plain: Plain,
    has_bad_bytes: bool,
}

/// A scene that has been loaded, for a reader that takes only standard JSON.
pub fn plain_json(bytes: &[u8]) -> String {
    Text::new(bytes).plain.json
}

pub(super) fn check_length(bytes: &[u8]) -> Result<(), Error> {
    let refusal = || Error::invalid(WHOLE, format!("has more than {SCENE_BYTES} bytes"));
    (bytes.len() <= SCENE_BYTES).then_some(()).ok_or_else(refusal)
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (written, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        Self { plain: Plain::of(&written), written, has_bad_bytes }
    }

    /// Of its encoding, and against the limits.
    pub fn check(&self) -> Result<(), Fault> {
        // Bytes of another encoding do no harm in a comment.
        let Plain { json, fault, .. } = &self.plain;
        let replaced = self.has_bad_bytes.then(|| json.find(char::REPLACEMENT_CHARACTER)).flatten();
        let foreign = replaced.into_iter().chain(json.find('\0')).min();
        let foreign = foreign
            .map(|offset| (offset, "must be saved as UTF-8, or as UTF-16 with a byte-order mark".into()));
        foreign
            .or(fault.clone())
            .map_or(Ok(()), |(offset, problem)| Err(Fault::at(offset, Error::invalid(WHOLE, problem))))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let json = &self.plain.json;
        let mut parser = serde_json::Deserializer::from_str(json);
        let value = serde_path_to_error::deserialize(Strict(&mut parser))
            .map_err(|error| Fault::in_json(json, &error.path().to_string(), error.inner()))?;
        parser.end().map_err(|error| Fault::in_json(json, "", &error))?;
        Ok(value)
    }
}

impl Scene {
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(expecting = "a scene")]
        struct Head {
            spook_scene: Option<u32>,
        }

        let text = Text::new(bytes);
        text.check()?;
        let scene = text.parse::<Self>();
        // A later format, or a file that is no scene, is not to be blamed for its keys.
        let format = match &scene {
            Ok(scene) => Some(scene.spook_scene),
            Err(_) => text.parse::<Head>().map_or(Some(FORMAT), |head| head.spook_scene),
        };
        Err(Fault::from(match format {
            Some(FORMAT) => return scene,
            None => Error::invalid(
                "spook_scene",
                format!("is missing: a scene starts with \"spook_scene\": {FORMAT}"),
            ),
            Some(0) => Error::invalid("spook_scene", format!("must be {FORMAT}, but is 0")),
            Some(later) => {
                Error::Unsupported(format!("spook_scene is {later}, and this release reads {FORMAT}"))
            }
        }))
    }
}

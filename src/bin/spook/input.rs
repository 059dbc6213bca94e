//! The file that a command starts from: a scene, or a snapshot.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use spook::ffi::SceneInfo;
use spook::schema::limits::{SCENE_BYTES, STORED_BYTES};

use crate::engine::{World, host_data_of};
use crate::output;
use crate::watches::Watches;

pub struct Input {
    path: PathBuf,
    bytes: Vec<u8>,
}

/// What a scene asks of a run, which `spook run --save` keeps as the snapshot's host data, and `--recording` as a note.
#[derive(Default, Serialize, Deserialize)]
pub struct Carried {
    duration: f64,
    pub watches: Watches,
}

impl Carried {
    /// Another host's bytes ask for nothing.
    pub fn from(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_default()
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within_limits(path)
        .and_then(|bytes| output::claim(path).map(|()| bytes))
        .with_context(|| format!("cannot read {}", path.display()))
}

/// A device or a pipe has no length, and may have no end.
fn read_within_limits(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    (&mut file).take(5).read_to_end(&mut bytes)?;
    let most = if bytes == b"SPOOK" { STORED_BYTES } else { SCENE_BYTES } as u64;
    let is_within = file.metadata()?.len() <= most && {
        file.take(most).read_to_end(&mut bytes)?;
        bytes.len() as u64 <= most
    };
    is_within.then_some(bytes).ok_or_else(|| io::Error::other(format!("it has more than {most} bytes")))
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read(path)?;
        if bytes.starts_with(b"SPOOKREC") {
            bail!(
                "{} is a recording: `spook replay` plays it, and its --save makes a snapshot",
                path.display()
            );
        }
        Ok(Self { path: path.to_owned(), bytes })
    }

    pub fn is_snapshot(&self) -> bool {
        self.bytes.starts_with(b"SPOOKSNP")
    }

    /// Of a snapshot, only the `duration` is known.
    pub fn load(&self, world: &mut World) -> Result<SceneInfo> {
        if !self.is_snapshot() {
            return Ok(world.load(&self.bytes, &self.path)?);
        }
        world.restore(&self.bytes).with_context(|| self.path.display().to_string())?;
        Ok(SceneInfo { duration: self.carried()?.duration, ..SceneInfo::default() })
    }

    pub fn watches(&self) -> Result<Watches> {
        if self.is_snapshot() { Ok(self.carried()?.watches) } else { Watches::of_scene(&self.bytes) }
    }

    /// For a snapshot of the run.
    pub fn host_data(&self, duration: f64) -> Result<Vec<u8>> {
        if self.is_snapshot() {
            return Ok(host_data_of(&self.bytes)?);
        }
        Ok(serde_json::to_vec(&Carried { duration, watches: self.watches()? })?)
    }

    /// A run may save over the snapshot that it went on from.
    pub fn yield_to_snapshot(&self) {
        if self.is_snapshot() {
            output::release(&self.path);
        }
    }

    fn carried(&self) -> Result<Carried> {
        Ok(Carried::from(&host_data_of(&self.bytes)?))
    }
}

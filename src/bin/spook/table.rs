//! A CSV file whose errors name it.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::output::{Output, cannot_write};

pub struct Table(csv::Writer<Sink>);

struct Sink(Output);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.stream().flush()
    }
}

impl Table {
    /// Commas part the `columns`.
    pub fn create(path: &Path, columns: &str) -> Result<Self> {
        let mut writer =
            csv::WriterBuilder::new().has_headers(false).from_writer(Sink(Output::create(path)?));
        writer.write_record(columns.split(',')).with_context(|| cannot_write(path))?;
        Ok(Self(writer))
    }

    pub fn add(&mut self, row: impl Serialize) -> Result<()> {
        self.0.serialize(row).with_context(|| cannot_write(self.0.get_ref().0.path()))
    }

    pub fn finish(self) -> Result<()> {
        let context = cannot_write(self.0.get_ref().0.path());
        self.0.into_inner().map_err(|error| error.into_error()).context(context)?.0.finish()
    }
}

/// A spreadsheet runs a cell that starts like a formula, even if it is quoted, unless an apostrophe leads.
pub fn as_text(name: &str) -> Cow<'_, str> {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || name.starts_with(['\t', '\r', '\n']) { format!("'{name}").into() } else { name.into() }
}

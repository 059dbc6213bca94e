//! What a step has to tell the host.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::schema::{BodyId, BreakEvent, Iteration, StepStats, StepTimes, Warning, WarningKind, size_field};

#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub stats: StepStats,
    pub warnings: Vec<Warning>,
    pub breaks: Vec<BreakEvent>,
    /// These two only on request.
    #[serde(skip)]
    pub iterations: Vec<Iteration>,
    #[serde(skip)]
    pub subspace_angles: Vec<(BodyId, f64)>,
    /// They differ from run to run, and a snapshot must not.
    #[serde(skip)]
    pub times: StepTimes,
    #[serde(skip)]
    lap_start: Option<Instant>,
}

impl Default for Report {
    fn default() -> Self {
        Self {
            stats: StepStats { size: size_field::<StepStats>(), ..StepStats::default() },
            warnings: Vec::new(),
            breaks: Vec::new(),
            iterations: Vec::new(),
            subspace_angles: Vec::new(),
            times: StepTimes::default(),
            lap_start: None,
        }
    }
}

impl Report {
    pub fn start(&mut self) {
        self.stats = Self::default().stats;
        self.warnings.clear();
        self.breaks.clear();
        self.iterations.clear();
        self.subspace_angles.clear();
        (self.times, self.lap_start) = (StepTimes::default(), Some(Instant::now()));
    }

    pub fn warn(&mut self, kind: WarningKind, body: BodyId) {
        self.warnings.push(Warning { kind: kind as u32, body, ..Warning::default() });
    }

    /// Gives a stage the time since the last call, or since `start`.
    pub fn lap(&mut self, stage: fn(&mut StepTimes) -> &mut f64) {
        let now = Instant::now();
        let seconds = self.lap_start.replace(now).map_or(0.0, |start| (now - start).as_secs_f64());
        *stage(&mut self.times) += seconds;
        self.times.total += seconds;
    }
}

//! The world's GPU, and going on without it.

use std::sync::Arc;

use super::World;
use crate::dynamics::Report;
use crate::schema::{self, DeviceStats, Error, Result, WarningKind, WorldDesc};
use crate::solver::Device;

#[derive(Default)]
pub(super) struct Accelerator {
    pub device: Option<Arc<Device>>,
    /// Why the world gave up the last one, until the host asks for another.
    failure: Option<Error>,
    stats: DeviceStats,
}

impl Accelerator {
    pub fn open(desc: &WorldDesc) -> Result<Self> {
        let device = (desc.device == schema::Device::Gpu as u32).then(Device::open).transpose()?;
        Ok(Self { device: device.map(Arc::new), ..Self::default() })
    }

    /// After the solves of a step, which the processor has finished if the GPU could not.
    pub fn end_step(&mut self, desc: &mut WorldDesc, report: &mut Report) {
        let failure;
        (self.stats, failure) = self.device.as_ref().map(|device| device.take_report()).unwrap_or_default();
        if failure.is_some() {
            (self.device, self.failure, desc.device) = (None, failure, schema::Device::Cpu as u32);
            report.warn(WarningKind::DeviceFailed, Default::default());
        }
    }
}

impl World {
    pub fn check_device(&self) -> Result<()> {
        self.accelerator.failure.clone().map_or(Ok(()), Err)
    }

    /// Empty without a GPU.
    pub fn device_name(&self) -> &str {
        self.accelerator.device.as_ref().map_or("", |device| device.name())
    }

    pub fn device_stats(&self) -> DeviceStats {
        self.accelerator.stats
    }
}

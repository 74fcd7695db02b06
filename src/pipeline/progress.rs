//! How a run tells whoever watches it how far it has come.

use std::sync::Arc;

/// The kind of work whose progress is measured, with its size if that is known.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    Bytes(Option<u64>),
    /// Work that reports its progress with [`Progress::add_fraction`].
    Fractions,
    /// Slow tasks, such as games to analyse, with the word for several of them.
    Tasks(Option<u64>, &'static str),
}

/// Takes the progress of some [`Work`], from any thread.
pub(crate) trait Meter: Send + Sync {
    /// Counts bytes, tasks, or parts of [`Progress::WHOLE`].
    fn advance(&self, amount: u64);

    /// Counts games or positions as read.
    fn add_items(&self, count: usize, name: &str);

    fn finish(&self);
}

/// The meter of a run. The default is none, for a run that nobody watches.
#[derive(Clone, Default)]
pub(crate) struct Progress(pub(crate) Option<Arc<dyn Meter>>);

impl Progress {
    /// The size of work that is measured in fractions.
    pub(crate) const WHOLE: u64 = 1 << 40;

    pub(crate) fn advance(&self, amount: u64) {
        if let Some(meter) = &self.0 {
            meter.advance(amount);
        }
    }

    pub(crate) fn add_fraction(&self, fraction: f64) {
        self.advance((fraction * Self::WHOLE as f64) as u64);
    }

    pub(crate) fn add_items(&self, count: usize, name: &str) {
        if let Some(meter) = &self.0 {
            meter.add_items(count, name);
        }
    }

    pub(crate) fn finish(&self) {
        if let Some(meter) = &self.0 {
            meter.finish();
        }
    }
}

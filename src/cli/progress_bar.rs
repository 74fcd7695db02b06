//! The progress bar. It appears only once a run has proved to be long.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressDrawTarget, ProgressStyle};

use crate::pipeline::{Meter, Progress, Work};

const QUIET_START: Duration = Duration::from_secs(1);

pub(super) struct ProgressBar {
    bar: indicatif::ProgressBar,
    started: Instant,
    items: AtomicU64,
}

impl ProgressBar {
    /// A bar for some work, or a spinner if its size is unknown.
    pub(super) fn new(work: Work) -> Self {
        let (length, template) = match work {
            Work::Bytes(None) => (None, "{spinner} {decimal_bytes}, {msg}"),
            Work::Bytes(total) => (
                total,
                "{wide_bar} {decimal_bytes}/{decimal_total_bytes}, {msg}, {eta} left",
            ),
            Work::Fractions => (Some(Progress::WHOLE), "{wide_bar} {percent}%, {eta} left"),
            Work::Tasks(None, _) => (None, "{spinner} {human_pos} {msg}, {elapsed}"),
            Work::Tasks(total, _) => (
                total,
                "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
            ),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = indicatif::ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style);
        if let Work::Tasks(_, name) = work {
            bar.set_message(name);
            // The first task may take long, so the bar does not wait for it.
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(QUIET_START);
        }
        Self {
            bar,
            started: Instant::now(),
            items: 0.into(),
        }
    }

    /// Takes the bar off the screen while something else is printed.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Meter for ProgressBar {
    fn advance(&self, amount: u64) {
        if self.bar.is_hidden() && self.started.elapsed() > QUIET_START {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(amount);
    }

    fn add_items(&self, count: usize, name: &str) {
        let items = self.items.fetch_add(count as u64, Relaxed) + count as u64;
        let seconds = self.started.elapsed().as_secs_f64();
        let rate = HumanCount((items as f64 / seconds) as u64);
        self.bar.set_message(format!("{rate} {name}/s"));
    }

    fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

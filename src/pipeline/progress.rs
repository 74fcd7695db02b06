//! The progress bar. It appears only once a run has proved to be long.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
/// The length of a bar that shows a fraction of some work.
const WHOLE: f64 = 1e12;

/// A progress bar that any thread can report to. The default one shows nothing.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Shown>>);

struct Shown {
    bar: ProgressBar,
    started: Instant,
    position: AtomicU64,
    items: AtomicU64,
}

impl Progress {
    /// A bar for reading `total` bytes, or a spinner if the total is unknown.
    pub(crate) fn of_bytes(total: Option<u64>) -> Self {
        match total {
            Some(_) => Self::new(
                total,
                "{wide_bar} {decimal_bytes}/{decimal_total_bytes}, {msg}, {eta} left",
            ),
            None => Self::new(total, "{spinner} {decimal_bytes}, {msg}"),
        }
    }

    /// A bar for work that reports its progress with [`Progress::add_fraction`].
    pub(crate) fn of_fractions() -> Self {
        Self::new(Some(WHOLE as u64), "{wide_bar} {percent}%, {eta} left")
    }

    /// A bar that counts the games or positions which [`Progress::add_one`] reports.
    pub(crate) fn of_count(total: Option<u64>, things: &str) -> Self {
        let template = match total {
            Some(_) => format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left"),
            None => format!("{{spinner}} {{human_pos}} {things}, {{elapsed}}"),
        };
        let progress = Self::new(total, &template);
        if let Some(shown) = &progress.0 {
            // The first may take long, so the bar does not wait for it.
            shown.bar.set_draw_target(ProgressDrawTarget::stderr());
            shown.bar.enable_steady_tick(QUIET_START);
        }
        progress
    }

    fn new(length: Option<u64>, template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar =
            ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style);
        let shown = Shown {
            bar,
            started: Instant::now(),
            position: 0.into(),
            items: 0.into(),
        };
        Self(Some(Arc::new(shown)))
    }

    pub(super) fn add_bytes(&self, bytes: u64) {
        if let Some(shown) = &self.0 {
            shown.position.fetch_add(bytes, Relaxed);
        }
    }

    /// Counts games or positions as done, and redraws.
    pub(crate) fn add_items(&self, count: usize, name: &str) {
        if let Some(shown) = &self.0 {
            let items = shown.items.fetch_add(count as u64, Relaxed) + count as u64;
            let seconds = shown.started.elapsed().as_secs_f64();
            let rate = HumanCount((items as f64 / seconds) as u64);
            shown.bar.set_message(format!("{rate} {name}/s"));
            shown.draw();
        }
    }

    pub(crate) fn add_one(&self) {
        if let Some(shown) = &self.0 {
            shown.bar.inc(1);
        }
    }

    pub(crate) fn add_fraction(&self, fraction: f64) {
        self.add_bytes((fraction * WHOLE) as u64);
        if let Some(shown) = &self.0 {
            shown.draw();
        }
    }

    /// Takes the bar off the screen while something else is printed.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }

    pub(crate) fn finish(&self) {
        if let Some(shown) = &self.0 {
            shown.bar.finish_and_clear();
        }
    }
}

impl Shown {
    fn draw(&self) {
        if self.bar.is_hidden() && self.started.elapsed() > QUIET_START {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(self.position.load(Relaxed));
    }
}

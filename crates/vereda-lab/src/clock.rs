//! Times a job, at one go or a little in each frame.

/// A batch of more milliseconds than this is not repeated.
const LONG_ENOUGH: f64 = 100.0;

/// Tells the time.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Milliseconds since some moment.
    pub now: fn() -> f64,
    /// A timing repeats its job for at least this many milliseconds: more for a coarse clock.
    pub batch: f64,
}

/// A timing in progress. The best of several batches counts, since other work only ever adds.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    clock: Clock,
    batches_left: u32,
    /// Of the batch in hand.
    milliseconds: f64,
    runs: u32,
    best: f64,
}

impl Timing {
    /// A timing of at most this many batches.
    pub fn new(clock: Clock, batches: u32) -> Self {
        Self { clock, batches_left: batches, milliseconds: 0.0, runs: 0, best: f64::INFINITY }
    }

    /// Times some more of the job. `work` returns how many runs of it came to their end.
    pub fn add(&mut self, work: impl FnOnce() -> u32) {
        let began = (self.clock.now)();
        let runs = work();
        self.milliseconds += (self.clock.now)() - began;
        self.runs += runs;
        if runs > 0 && self.milliseconds >= self.clock.batch {
            let batches_left = if self.milliseconds > LONG_ENOUGH {
                0
            } else {
                self.batches_left.saturating_sub(1)
            };
            let best = self.best.min(self.milliseconds / f64::from(self.runs));
            *self = Self { best, ..Self::new(self.clock, batches_left) };
        }
    }

    /// The milliseconds of one run, once the last batch has ended.
    pub fn result(&self) -> Option<f64> {
        (self.batches_left == 0).then_some(self.best)
    }
}

impl Clock {
    /// The operating system's, which a browser does not have.
    pub fn system() -> Self {
        static BEGAN: std::sync::LazyLock<std::time::Instant> =
            std::sync::LazyLock::new(std::time::Instant::now);
        Self { now: || BEGAN.elapsed().as_secs_f64() * 1e3, batch: 0.3 }
    }

    /// The milliseconds that `job` takes: the best of three batches.
    pub fn time(self, mut job: impl FnMut()) -> f64 {
        let mut timing = Timing::new(self, 3);
        loop {
            if timing.runs == 0 {
                // A batch begins as a coarse clock ticks, so that no part of a tick is counted whole.
                let before = (self.now)();
                while (self.now)() <= before {}
            }
            // The clock is read ever less often, so that it adds little.
            let runs = timing.runs / 4 + 1;
            timing.add(|| {
                (0..runs).for_each(|_| job());
                runs
            });
            if let Some(milliseconds) = timing.result() {
                return milliseconds;
            }
        }
    }
}

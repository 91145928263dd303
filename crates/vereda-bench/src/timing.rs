//! Times work by its thread's CPU time, which leaves out the turns of other programs.

use cpu_time::ThreadTime;

/// The least time that some work took, and what it returned.
pub struct Timed<T> {
    pub microseconds: f64,
    pub result: T,
}

pub fn once<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let began = ThreadTime::now();
    let result = work();
    Timed { microseconds: began.elapsed().as_secs_f64() * 1e6, result }
}

/// The contestants take turns, so that a busy spell of the machine falls on them all.
pub fn best_of<T, const N: usize>(
    rounds: u32,
    mut contestants: [&mut dyn FnMut() -> T; N],
) -> [Timed<T>; N] {
    let mut best = contestants.each_mut().map(once);
    for _ in 1..rounds {
        for (best, contestant) in best.iter_mut().zip(&mut contestants) {
            best.microseconds = best.microseconds.min(once(contestant).microseconds);
        }
    }
    best
}

pub fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::log2).sum::<f64>() / count).exp2()
}

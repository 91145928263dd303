//! What the searches' samples show.

use vereda::{Algorithm, Choice};

use super::{Query, Run, Searches, queries};
use crate::statistics::{SIGNIFICANCE, chance, sign_test};
use crate::{Axis, Chart, Dot, Finding, Mark, Report, Sample, Series, Table, figure};

/// Where the bands of distance begin. The published experiment's limits, 10 and 100, are among them.
const BANDS: [f64; 10] =
    [0.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0, f64::INFINITY];
const EVERY: [f64; 2] = [0.0, f64::INFINITY];
const NEAR: [f64; 2] = [0.0, 10.0];
const FAR: [f64; 2] = [100.0, f64::INFINITY];
/// Fewer queries than this show no crossover.
const FEWEST: usize = 10;

type Measure = fn(&Run) -> Option<f64>;

const TIME: Measure = |run| Some(run.microseconds.into());
const MEMORY: Measure = |run| Some(f64::from(run.bytes) / 1e3);

fn within(samples: &[Sample], [from, to]: [f64; 2]) -> impl Iterator<Item = &Query> + Clone {
    queries(samples)
        .map(|(_, query)| query)
        .filter(move |query| (from..to).contains(&query.distance()))
}

fn values<'a>(
    queries: impl Iterator<Item = &'a Query>,
    algorithm: usize,
    measure: Measure,
) -> Vec<f64> {
    queries.filter_map(|query| measure(query.solved(algorithm)?)).collect()
}

/// Those that both an algorithm and the first solved, within a band of distance.
fn shared(
    samples: &[Sample],
    band: [f64; 2],
    algorithm: usize,
) -> impl Iterator<Item = &Query> + Clone {
    within(samples, band)
        .filter(move |query| query.solved(0).and(query.solved(algorithm)).is_some())
}

/// An algorithm's speed, its speed at best and its memory, as multiples of the first's.
fn ratios(samples: &[Sample], band: [f64; 2], index: usize) -> Option<[f64; 3]> {
    let queries = shared(samples, band, index);
    let ratio = |measure, over, under| {
        Some(
            mean(&values(queries.clone(), over, measure))?
                / mean(&values(queries.clone(), under, measure))?,
        )
    };
    let best = queries
        .clone()
        .map(|query| f64::from(query.runs[0].microseconds / query.runs[index].microseconds))
        .reduce(f64::max)?;
    Some([ratio(TIME, 0, index)?, best, ratio(MEMORY, index, 0)?])
        .filter(|ratios| ratios.iter().all(|ratio| ratio.is_finite()))
}

fn mean(values: &[f64]) -> Option<f64> {
    Mark::of(0.0, values).map(|mark| mark.y)
}

/// The distance beyond which an algorithm's wins are least likely to be chance.
struct Crossover {
    /// In whole cells.
    distance: f64,
    /// The queries at least that long, and how many of them it won.
    count: usize,
    wins: usize,
    /// The chance of such a lead between equals, times the number of distances tried (Bonferroni).
    p: f64,
}

impl Crossover {
    /// From each query's distance, and whether the algorithm was the faster on it.
    fn of(mut results: Vec<(f64, bool)>) -> Option<Self> {
        results.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (mut count, mut wins) = (0, 0);
        let cuts: Vec<_> = results
            .chunk_by(|one, other| one.0.floor().total_cmp(&other.0.floor()).is_eq())
            .map(|alike| {
                count += alike.len();
                wins += alike.iter().filter(|&&(_, is_faster)| is_faster).count();
                Self { distance: alike[0].0.floor(), count, wins, p: sign_test(wins, count) }
            })
            .collect();
        let tried = cuts.len() as f64;
        // Among thousands of queries many chances round to 0, and the largest lead then decides.
        let lag = |cut: &Self| cut.count as i64 - 2 * cut.wins as i64;
        let best = cuts
            .into_iter()
            .min_by(|one, other| one.p.total_cmp(&other.p).then(lag(one).cmp(&lag(other))))?;
        Some(Self { p: (best.p * tried).min(1.0), ..best })
    }
}

impl Searches {
    /// What lengths are measured in.
    fn unit(&self) -> &'static str {
        if self.grid().is_some() { "cells" } else { "units" }
    }

    /// Names what really ran for the algorithm with this index.
    fn name(&self, index: usize, samples: &[Sample]) -> String {
        let has_run = |&algorithm: &Algorithm| {
            queries(samples).any(|(_, query)| query.runs[index].ran == algorithm)
        };
        self.algorithms[index]
            .title_when_run_as(&Algorithm::all().filter(has_run).collect::<Vec<_>>())
    }

    fn chart(&self, title: &'static str, y: Axis, measure: Measure, samples: &[Sample]) -> Chart {
        let series = |index: usize| {
            let mark = |band: &[f64]| {
                let queries = within(samples, [band[0], band[1]])
                    .filter(|query| query.solved(index).is_some());
                Mark::of(
                    mean(&queries.clone().map(Query::distance).collect::<Vec<_>>())?,
                    &values(queries, index, measure),
                )
            };
            let dot = |(sample, query): (usize, &Query)| {
                Some(Dot { at: [query.distance(), measure(query.solved(index)?)?], sample })
            };
            Series {
                name: self.name(index, samples),
                marks: BANDS.windows(2).filter_map(mark).collect(),
                dots: queries(samples).filter_map(dot).collect(),
            }
        };
        Chart {
            title,
            x: Axis::logarithmic(if self.grid().is_some() {
                "Length of the shortest path (cells)"
            } else {
                "Length of the shortest path"
            }),
            y,
            series: (0..self.algorithms.len()).map(series).collect(),
        }
    }

    /// From what distance an algorithm is faster than the first, if chance cannot explain it.
    fn crossover(&self, index: usize, samples: &[Sample]) -> Option<Finding> {
        let is_faster = |query: &Query| query.runs[index].microseconds < query.runs[0].microseconds;
        let results: Vec<_> = shared(samples, EVERY, index)
            .map(|query| (query.distance(), is_faster(query)))
            .collect();
        let all = results.len();
        let Crossover { distance, count, wins, p } =
            Crossover::of(results).filter(|_| all >= FEWEST)?;
        let [name, first] = [index, 0].map(|index| self.name(index, samples));
        let test = format!("sign test, {}, allowing for the choice of distance", chance(p));
        let sentence = if p >= SIGNIFICANCE {
            format!("{name} is not reliably faster than {first} from any distance on this map.")
        } else if count == all {
            format!("{name} is faster than {first} on {wins} of all {count} queries ({test}).")
        } else {
            let (distance, unit) = (figure(distance), self.unit());
            format!(
                "{name} is faster than {first} from {distance} {unit}: on {wins} of the {count} queries at least that long ({test})."
            )
        };
        Some(sentence.into())
    }

    /// An algorithm against the first.
    fn findings(&self, index: usize, samples: &[Sample]) -> Vec<Finding> {
        let [name, first] = [index, 0].map(|index| self.name(index, samples));
        let is_same = |query: &Query| query.runs[index].ran == query.runs[0].ran;
        if within(samples, EVERY).next().is_some() && within(samples, EVERY).all(is_same) {
            return vec![format!("{name} and {first} ran the same search on these queries, so any difference in their times is noise.").into()];
        }
        let crossover = self.crossover(index, samples);
        let bands = ratios(samples, FAR, index).zip(ratios(samples, NEAR, index)).map(|(far, near)| {
            let ([speed, best, memory], near, unit) = (far.map(figure), figure(near[0]), self.unit());
            format!("From 100 {unit} {name} has {speed} times the speed (at best {best}) and {memory} times the memory; under 10 {unit}, {near} times the speed.").into()
        });
        let bands = bands.filter(|_| crossover.is_some());
        let times = [index, 0].map(|which| values(shared(samples, EVERY, index), which, TIME));
        let means = Finding::paired("Time", "µs", [&name, &first], times);
        crossover.into_iter().chain(bands).chain([means]).collect()
    }

    pub(crate) fn report(&self, samples: &[Sample]) -> Report {
        let (all, others) = (within(samples, EVERY), 1..self.algorithms.len());
        let preparation = samples.iter().find_map(|sample| {
            if let Sample::Preparation(times) = sample { Some(times) } else { None }
        });
        let mut findings: Vec<_> =
            others.clone().flat_map(|index| self.findings(index, samples)).collect();
        let names: Vec<_> =
            (0..self.algorithms.len()).map(|index| self.name(index, samples)).collect();
        for (index, name) in names.iter().enumerate() {
            let (failed, count) = (
                all.clone().filter(|query| query.solved(index).is_none()).count(),
                all.clone().count(),
            );
            findings.extend((failed > 0).then(|| {
                format!(
                    "{name} gave up on {failed} of {count} queries, which its figures leave out."
                )
                .into()
            }));
        }
        if samples.contains(&Sample::Skipped) {
            findings.push(
                "The scenario's queries with no path, or no length, were left out."
                    .to_owned()
                    .into(),
            );
        }

        let excess: Measure = |run| run.excess.map(f64::from);
        let overall = names.iter().enumerate().map(|(index, name)| {
            let solved =
                format!("{} of {}", values(all.clone(), index, excess).len(), all.clone().count());
            let means = [TIME, MEMORY, excess]
                .map(|measure| mean(&values(all.clone(), index, measure)).into());
            [name.as_str().into(), solved.as_str().into()]
                .into_iter()
                .chain(means)
                .chain([preparation.map(|times| f64::from(times[index])).into()])
                .collect()
        });
        let mut tables = vec![Table::new(
            "Means of a query",
            &["Algorithm", "Solved", "Time (µs)", "Memory (kB)", "Excess (%)", "Preparation (ms)"],
            overall,
        )];
        let rows = others.flat_map(|index| {
            [("under 10", NEAR), ("10 to 100", [NEAR[1], FAR[0]]), ("from 100", FAR)].map(
                |(name, band)| {
                    let ratios = ratios(samples, band, index);
                    let figures = [0, 1, 2].map(|part| ratios.map(|ratios| ratios[part]).into());
                    [names[index].as_str().into(), name.into()].into_iter().chain(figures).collect()
                },
            )
        });
        let against = Table::new(
            &format!("Against {}", names[0]),
            &[
                "Algorithm",
                if self.grid().is_some() { "Cells" } else { "Length" },
                "Speed (×)",
                "At best (×)",
                "Memory (×)",
            ],
            rows,
        );
        tables.extend((!against.rows.is_empty()).then_some(against));

        let charts = vec![
            self.chart("Time by distance", Axis::logarithmic("Time (µs)"), TIME, samples),
            self.chart(
                "Working memory by distance",
                Axis::logarithmic("Memory written (kB)"),
                MEMORY,
                samples,
            ),
            self.chart(
                "Expansions by distance",
                Axis::logarithmic("Nodes expanded"),
                |run| Some(run.expanded.into()),
                samples,
            ),
            self.chart(
                "Excess cost by distance",
                Axis::linear("Above the shortest (%)"),
                excess,
                samples,
            ),
        ];
        Report { findings, tables, charts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 150 queries at every scale. Past `from` cells the algorithm wins this share of them, and else half.
    fn findings_in_400_runs(from: f64, percent: u32) -> usize {
        let has_finding = |&seed: &u32| {
            let mut random = vereda::Random::new(seed);
            let result = |number: u32| {
                let distance = 2.0 + f64::from(number * number) / 40.0;
                (distance, random.chance(if distance >= from { percent } else { 50 }))
            };
            Crossover::of((0..150).map(result).collect()).unwrap().p < SIGNIFICANCE
        };
        (0..400).filter(has_finding).count()
    }

    #[test]
    fn the_crossover_s_figures_can_be_counted_in_the_csv() {
        let searches = Searches::on(vereda::Grid::new(9, 9).unwrap());
        let run = |ran, microseconds| Run {
            microseconds,
            expanded: 1,
            bytes: 12,
            excess: Some(0.0),
            ran,
        };
        let query = |number: u16| {
            let distance = 1.0 + f32::from(number) * 0.37;
            let runs = vec![run(Algorithm::AStar, distance), run(Algorithm::Hpa, 20.6)];
            Sample::Query(Query { ends: [[0.0; 2]; 2], distance, runs })
        };
        let samples: Vec<_> = (0..150).map(query).collect();
        let csv = searches.data(&samples).csv();
        let numbers =
            |line: &str| line.split(',').map(|cell| cell.parse().unwrap_or(0.0)).collect();
        let rows: Vec<Vec<f64>> = csv.lines().skip(1).map(numbers).collect();
        let long: Vec<_> = rows.chunks(2).filter(|pair| pair[0][5] >= 21.0).collect();
        let wins = long.iter().filter(|pair| pair[1][6] < pair[0][6]).count();
        let expected = format!("from 21 cells: on {wins} of the {} queries", long.len());
        let sentence = &searches.report(&samples).findings[0].sentence;
        assert!(sentence.contains(&expected), "{expected}: {sentence}");
    }

    #[test]
    fn equals_yield_a_crossover_in_at_most_one_run_of_twenty() {
        assert!(findings_in_400_runs(0.0, 50) <= 20);
        assert!(findings_in_400_runs(300.0, 95) >= 380);
    }
}

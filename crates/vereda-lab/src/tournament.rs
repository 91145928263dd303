//! Dungeon's minds, each on the same levels.

use serde::{Deserialize, Serialize};
use vereda::Choice;
use vereda_games::dungeon::{Bout, Game, Mind, Settings, level_settings};

use crate::error::{check_count, check_list};
use crate::statistics::{SIGNIFICANCE, chance};
use crate::{Axis, Chart, Clock, Error, Finding, Mark, Report, Sample, Series, Table, figure};

/// Minds by rooms by enemies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// The others are compared with the first.
    pub minds: Vec<Mind>,
    /// The counts of rooms.
    pub rooms: Vec<u32>,
    /// The counts of enemies.
    pub enemies: Vec<u32>,
    /// How many levels of each size.
    pub levels: u32,
    /// Decides the levels.
    pub seed: u32,
}

impl Default for Tournament {
    fn default() -> Self {
        Self {
            minds: Mind::all().collect(),
            rooms: vec![2, 4, 6, 8],
            enemies: vec![5, 10, 20, 30],
            levels: 10,
            seed: 1,
        }
    }
}

/// How one level went against one mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Played {
    pub is_finished: bool,
    pub damage: u32,
    pub turns: u32,
    pub kills: u32,
}

/// One level, with a bout for each mind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    rooms: u32,
    enemies: u32,
    number: u32,
    pub(crate) bouts: Vec<Played>,
}

/// Plays one level by tournament rules. Also gives its slowest turn, in milliseconds.
///
/// # Errors
/// The settings are out of range, or the enemies do not fit.
pub fn play_level(settings: Settings, mind: Mind, clock: Clock) -> Result<(Played, f64), Error> {
    let (mut bout, mut slowest, mut goes_on) =
        (Bout::new(settings, mind).map_err(Error::other)?, 0.0_f64, true);
    while goes_on {
        let began = (clock.now)();
        goes_on = bout.advance().map_err(Error::other)?;
        slowest = slowest.max((clock.now)() - began);
    }
    let tally = bout.tally();
    Ok((
        Played {
            is_finished: bout.is_finished(),
            damage: tally.damage,
            turns: tally.turns,
            kills: tally.score,
        },
        slowest,
    ))
}

fn levels(samples: &[Sample]) -> impl Iterator<Item = &Level> + Clone {
    samples
        .iter()
        .filter_map(|sample| if let Sample::Level(level) = sample { Some(level) } else { None })
}

impl Tournament {
    pub(crate) fn check(&self) -> Result<(), Error> {
        check_list("minds", &self.minds)?;
        check_list("the counts of rooms", &self.rooms)?;
        check_list("the counts of enemies", &self.enemies)?;
        check_count("levels", self.levels as usize, 1000)?;
        let ends = |list: &[u32]| {
            [list.iter().min(), list.iter().max()].map(|end| end.copied().unwrap_or_default())
        };
        for (rooms, enemies) in ends(&self.rooms)
            .into_iter()
            .flat_map(|rooms| ends(&self.enemies).map(|enemies| (rooms, enemies)))
        {
            Game::new(
                level_settings(Settings { rooms, enemies, seed: self.seed }, 0),
                self.minds[0],
            )
            .map_err(Error::other)?;
        }
        Ok(())
    }

    pub(crate) fn trials(&self) -> usize {
        self.rooms.len() * self.enemies.len() * self.levels as usize
    }

    pub(crate) fn run(&self, trial: usize, clock: Clock) -> Result<Level, Error> {
        let (rooms, rest) = (self.rooms[trial % self.rooms.len()], trial / self.rooms.len());
        let (enemies, number) =
            (self.enemies[rest % self.enemies.len()], (rest / self.enemies.len()) as u32);
        let settings = level_settings(Settings { rooms, enemies, seed: self.seed }, number);
        let bouts = self.minds.iter().map(|&mind| Ok(play_level(settings, mind, clock)?.0));
        Ok(Level { rooms, enemies, number, bouts: bouts.collect::<Result<_, Error>>()? })
    }

    fn chart(
        &self,
        title: &'static str,
        [x, y]: [&'static str; 2],
        point: fn(&Level, &Played) -> [u32; 2],
        samples: &[Sample],
    ) -> Chart {
        let series = |(index, mind): (usize, &Mind)| {
            let mut points: Vec<_> =
                levels(samples).map(|level| point(level, &level.bouts[index])).collect();
            points.sort_unstable();
            let mark = |alike: &[[u32; 2]]| {
                Mark::of(
                    alike[0][0].into(),
                    &alike.iter().map(|&[_, y]| f64::from(y)).collect::<Vec<_>>(),
                )
            };
            Series {
                name: mind.title().to_owned(),
                marks: points.chunk_by(|one, other| one[0] == other[0]).filter_map(mark).collect(),
                dots: Vec::new(),
            }
        };
        Chart {
            title,
            x: Axis::linear(x),
            y: Axis::linear(y),
            series: self.minds.iter().enumerate().map(series).collect(),
        }
    }

    pub(crate) fn report(&self, samples: &[Sample]) -> Report {
        const DAMAGE: &str = "Damage to the hero (health points)";
        const TURNS: &str = "Turns to clear a level";
        let values = |index: usize, measure: fn(&Played) -> u32| {
            levels(samples).map(|level| f64::from(measure(&level.bouts[index]))).collect::<Vec<_>>()
        };
        let finding = |index: usize| {
            let pair = [index, 0];
            Finding::paired(
                "Damage",
                "points",
                pair.map(|index| self.minds[index].title()),
                pair.map(|index| values(index, |bout| bout.damage)),
            )
        };
        let row = |(index, mind): (usize, &Mind)| {
            let finished = levels(samples).filter(|level| level.bouts[index].is_finished).count();
            let mean = |measure| Mark::of(0.0, &values(index, measure)).map(|mark| mark.y).into();
            vec![
                mind.title().into(),
                format!("{finished} of {}", levels(samples).count()).as_str().into(),
                mean(|bout| bout.damage),
                mean(|bout| bout.turns),
            ]
        };
        // The leader stands out from all if it stands out from the runner-up, so one test is enough.
        let mut ranked: Vec<_> = (0..self.minds.len()).collect();
        ranked.sort_by_key(|&index| {
            std::cmp::Reverse(
                levels(samples).map(|level| u64::from(level.bouts[index].damage)).sum::<u64>(),
            )
        });
        let answer = ranked.first_chunk().and_then(|&pair: &[usize; 2]| {
            let names = pair.map(|index| self.minds[index].title());
            let finding = Finding::paired("", "", names, pair.map(|index| values(index, |bout| bout.damage)));
            let (tests, [leader, next]) = (finding.tests.as_ref()?, names);
            let [most, less] = tests.mean.map(figure);
            let p = tests.paired.map_or(f64::from(most == less), |test| test.p);
            let sentence = if p < SIGNIFICANCE {
                format!("{leader} hurts the hero most: {most} points a level, against {less} for {next}, the next")
            } else {
                format!("No mind clearly hurts the hero most: {leader} leads with {most} points a level, but its lead over the {less} of {next} could be chance")
            };
            Some(Finding { sentence: format!("{sentence} (paired t test, {}).", chance(p)), ..finding })
        });
        Report {
            findings: answer.into_iter().chain((1..self.minds.len()).map(finding)).collect(),
            tables: vec![Table::new(
                "Over all levels",
                &["Mind", "Finished", "Mean damage", "Mean turns"],
                self.minds.iter().enumerate().map(row),
            )],
            charts: vec![
                self.chart(
                    "Damage by enemies",
                    ["Enemies", DAMAGE],
                    |level, bout| [level.enemies, bout.damage],
                    samples,
                ),
                self.chart(
                    "Turns by enemies",
                    ["Enemies", TURNS],
                    |level, bout| [level.enemies, bout.turns],
                    samples,
                ),
                self.chart(
                    "Damage by rooms",
                    ["Rooms", DAMAGE],
                    |level, bout| [level.rooms, bout.damage],
                    samples,
                ),
                self.chart(
                    "Turns by rooms",
                    ["Rooms", TURNS],
                    |level, bout| [level.rooms, bout.turns],
                    samples,
                ),
            ],
        }
    }

    pub(crate) fn data(&self, samples: &[Sample]) -> Table {
        let rows = levels(samples).flat_map(|level| {
            self.minds.iter().zip(&level.bouts).map(|(mind, bout)| {
                let counts = [
                    level.rooms,
                    level.enemies,
                    level.number,
                    bout.is_finished.into(),
                    bout.damage,
                    bout.turns,
                ];
                [mind.name().into()].into_iter().chain(counts.map(Into::into)).collect()
            })
        });
        Table::new(
            "Levels",
            &["mind", "rooms", "enemies", "level", "finished", "damage", "turns"],
            rows,
        )
    }
}

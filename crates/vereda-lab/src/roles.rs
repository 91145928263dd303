//! Board's roles, each against each.

use serde::{Deserialize, Serialize};
use vereda::{Choice, Random};
use vereda_games::board::{Game, Role, Settings};

use crate::error::{check_count, check_list};
use crate::statistics::share_interval;
use crate::{Axis, Chart, Error, Finding, Mark, Report, Sample, Series, Table, figure};

/// Role against role, by board size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    /// Each meets each of the others; one alone meets itself.
    pub roles: Vec<Role>,
    /// The counts of nodes.
    pub sizes: Vec<u32>,
    /// How many games of each pairing and size.
    pub games: u32,
    /// Decides the games.
    pub seed: u32,
}

impl Default for Roles {
    fn default() -> Self {
        Self { roles: Role::all().collect(), sizes: vec![120, 240, 360, 510], games: 30, seed: 1 }
    }
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pairing: u8,
    nodes: u32,
    /// Whether the pairing's first role won; none for a draw.
    has_won: Option<bool>,
    turns: u32,
}

fn matches(samples: &[Sample], pairing: usize) -> impl Iterator<Item = &Match> + Clone {
    let games = samples
        .iter()
        .filter_map(|sample| if let Sample::Match(game) = sample { Some(game) } else { None });
    games.filter(move |game| usize::from(game.pairing) == pairing)
}

/// The first role's share of the decided games, in hundredths.
fn win_rate<'a>(nodes: u32, games: impl Iterator<Item = &'a Match>) -> Option<Mark> {
    let (wins, count) = games
        .filter_map(|game| game.has_won)
        .fold((0, 0), |(wins, count), has_won| (wins + usize::from(has_won), count + 1));
    let interval = Some(share_interval(wins, count).map(|end| end * 100.0));
    (count > 0).then(|| Mark {
        x: nodes.into(),
        y: wins as f64 * 100.0 / count as f64,
        interval,
        count,
    })
}

fn length<'a>(nodes: u32, games: impl Iterator<Item = &'a Match>) -> Option<Mark> {
    Mark::of(nodes.into(), &games.map(|game| f64::from(game.turns)).collect::<Vec<_>>())
}

fn title([one, other]: [Role; 2]) -> String {
    format!("{} against {}", one.title(), other.name())
}

impl Roles {
    fn pairings(&self) -> Vec<[Role; 2]> {
        let others = |(index, &one): (usize, &Role)| {
            self.roles[index + 1..].iter().map(move |&other| [one, other])
        };
        if let [only] = self.roles[..] {
            vec![[only; 2]]
        } else {
            self.roles.iter().enumerate().flat_map(others).collect()
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        check_list("roles", &self.roles)?;
        check_list("sizes", &self.sizes)?;
        check_count("games", self.games as usize, 10_000)?;
        self.sizes.iter().try_for_each(|&nodes| {
            Game::new(Settings::new(nodes as usize, 0)).map(drop).map_err(Error::other)
        })
    }

    pub(crate) fn trials(&self) -> usize {
        self.pairings().len() * self.sizes.len() * self.games as usize
    }

    /// The roles change sides from game to game, and every pairing meets the same boards.
    pub(crate) fn run(&self, trial: usize) -> Result<Match, Error> {
        let pairings = self.pairings();
        let (pairing, rest) = (trial % pairings.len(), trial / pairings.len());
        let (nodes, number) = (self.sizes[rest % self.sizes.len()], rest / self.sizes.len());
        let (side, seed) = (number % 2, Random::stream(self.seed, number as u32).bits());
        let roles = [side, 1 - side].map(|index| pairings[pairing][index]);
        let mut game = Game::new(Settings { roles, ..Settings::new(nodes as usize, seed) })
            .map_err(Error::other)?;
        loop {
            if let Some(outcome) = game.outcome() {
                let has_won = outcome.winner().map(|winner| winner as usize == side);
                return Ok(Match {
                    pairing: pairing as u8,
                    nodes,
                    has_won,
                    turns: game.state().turn,
                });
            }
            game.play(&[]).map_err(Error::other)?;
        }
    }

    pub(crate) fn report(&self, samples: &[Sample]) -> Report {
        let (pairings, mut sizes) = (self.pairings(), self.sizes.clone());
        sizes.sort_unstable();
        let chart = |title_of_chart, label, mark: &dyn Fn(u32, Vec<&Match>) -> Option<Mark>| {
            let series = |(index, &roles)| {
                let marks = sizes.iter().filter_map(|&nodes| {
                    mark(
                        nodes,
                        matches(samples, index).filter(|game| game.nodes == nodes).collect(),
                    )
                });
                Series { name: title(roles), marks: marks.collect(), dots: Vec::new() }
            };
            Chart {
                title: title_of_chart,
                x: Axis::linear("Board size (nodes)"),
                y: Axis::linear(label),
                series: pairings.iter().enumerate().map(series).collect(),
            }
        };
        let finding = |(index, [one, other]): (usize, &[Role; 2])| {
            let Mark { y, interval, count, .. } = win_rate(0, matches(samples, index))?;
            let [low, high] = interval?;
            let weight = if (low..=high).contains(&50.0) {
                "could be an even match"
            } else {
                "is further from even than chance would give"
            };
            let [y, low, high] = [y, low, high].map(figure);
            Some(Finding::from(format!(
                "{} wins {y}% of {count} decided games against {}, which {weight} (95% interval {low} to {high}%).",
                one.title(),
                other.name()
            )))
        };
        let row = |(index, &roles)| {
            let count = |result| {
                (matches(samples, index).filter(|game| game.has_won == result).count() as u32)
                    .into()
            };
            let turns = length(0, matches(samples, index)).map(|mark| mark.y);
            vec![
                title(roles).as_str().into(),
                count(Some(true)),
                count(Some(false)),
                count(None),
                turns.into(),
            ]
        };
        Report {
            findings: pairings.iter().enumerate().filter_map(finding).collect(),
            tables: vec![Table::new(
                "Over all sizes",
                &["Pairing", "Won", "Lost", "Drawn", "Mean turns"],
                pairings.iter().enumerate().map(row),
            )],
            charts: vec![
                chart("Win rate by board size", "Won by the first named (%)", &|nodes, games| {
                    win_rate(nodes, games.into_iter())
                }),
                chart("Game length by board size", "Turns", &|nodes, games| {
                    length(nodes, games.into_iter())
                }),
            ],
        }
    }

    pub(crate) fn data(&self, samples: &[Sample]) -> Table {
        let rows = self.pairings().into_iter().enumerate().flat_map(|(index, [one, other])| {
            matches(samples, index).map(move |game| {
                let result =
                    game.has_won.map_or("drawn", |has_won| if has_won { "won" } else { "lost" });
                vec![
                    one.name().into(),
                    other.name().into(),
                    game.nodes.into(),
                    result.into(),
                    game.turns.into(),
                ]
            })
        });
        Table::new("Games", &["role", "opponent", "nodes", "result", "turns"], rows)
    }
}

//! The kinds of unit, which are data: a table with a row a kind.

use std::ops::RangeInclusive;

use vereda::{Choice, choices};

use super::Error;

/// How a kind fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Closes in.
    Melee,
    /// Shoots.
    Ranged,
    /// Heals friends of other roles by its damage, and strikes for a quarter of it.
    Healer,
    /// Closes in, and gains levels.
    MeleeHero,
    /// Shoots, and gains levels.
    RangedHero,
}

choices!(Role {
    Melee => "melee", "Melee";
    Ranged => "ranged", "Ranged";
    Healer => "healer", "Healer";
    MeleeHero => "melee hero", "Melee hero";
    RangedHero => "ranged hero", "Ranged hero";
});

impl Role {
    /// Whether it gains experience and levels.
    pub fn is_hero(self) -> bool {
        matches!(self, Self::MeleeHero | Self::RangedHero)
    }
}

/// One kind's figures. Distances are in cells, between centres.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kind {
    /// What it is called.
    pub name: String,
    /// How it fights.
    pub role: Role,
    /// Cells a second on plain ground.
    pub speed: f64,
    /// It cannot strike an enemy nearer than this, and backs off from one.
    pub minimum_range: f64,
    /// How far it strikes or heals.
    pub maximum_range: f64,
    /// How far it sees, where no wall is in the way.
    pub sight: f64,
    /// Blows a second.
    pub attack_rate: f64,
    /// Its health when unhurt.
    pub health: f64,
    /// What a blow takes, on average.
    pub damage: f64,
    /// The level that it begins at, and that these figures are for.
    pub level: u32,
    /// Its part of a scenario's army, against the other kinds' shares.
    pub share: u32,
}

/// The numeric columns and their limits. A unit may move less than its radius in a tick, so that
/// it cannot pass a wall, and must reach further than two radii, so that it can strike.
const FIGURES: [(&str, RangeInclusive<f64>); 9] = [
    ("speed", 0.5..=8.0),
    ("minimum range", 0.0..=29.0),
    ("maximum range", 0.8..=30.0),
    ("sight", 1.0..=30.0),
    ("attack rate", 0.1..=30.0),
    ("health", 1.0..=100_000.0),
    ("damage", 1.0..=100_000.0),
    ("level", 1.0..=99.0),
    ("share", 1.0..=1000.0),
];
const MOST_KINDS: usize = 64;
const LONGEST_NAME: usize = 24;

const USUAL: [(&str, Role, [f64; 9]); 5] = [
    ("Soldier", Role::Melee, [3.2, 0.0, 1.0, 9.0, 1.0, 100.0, 10.0, 1.0, 22.0]),
    ("Archer", Role::Ranged, [3.0, 2.0, 6.0, 10.0, 0.8, 55.0, 8.0, 1.0, 12.0]),
    ("Healer", Role::Healer, [3.0, 0.0, 3.0, 9.0, 1.0, 60.0, 8.0, 1.0, 4.0]),
    ("Captain", Role::MeleeHero, [3.4, 0.0, 1.2, 10.0, 1.2, 260.0, 20.0, 1.0, 1.0]),
    ("Ranger", Role::RangedHero, [3.2, 2.0, 7.0, 12.0, 1.2, 140.0, 14.0, 1.0, 1.0]),
];

/// The kinds of a game, known to be within their limits.
///
/// ```
/// use vereda_games::skirmish::Roster;
///
/// let mut rows: Vec<_> = (1..).zip(Roster::default().rows()).collect();
/// rows[2].1[2] = "fast".to_owned();
/// let error = Roster::from_rows(&rows, |text| text.parse().ok()).unwrap_err();
/// assert_eq!(error.to_string(), "line 3: speed must be a number from 0.5 to 8, not \"fast\"");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Roster(Vec<Kind>);

impl Default for Roster {
    fn default() -> Self {
        Self(USUAL.map(|(name, role, figures)| Kind::new(name, role, figures)).into())
    }
}

impl Kind {
    /// A kind with these [figures](Self::figures), which a [`Roster`] will check.
    pub fn new(name: &str, role: Role, figures: [f64; 9]) -> Self {
        let [speed, minimum_range, maximum_range, sight, attack_rate, health, damage, ..] = figures;
        let (name, level, share) = (name.to_owned(), figures[7] as u32, figures[8] as u32);
        Self {
            name,
            role,
            speed,
            minimum_range,
            maximum_range,
            sight,
            attack_rate,
            health,
            damage,
            level,
            share,
        }
    }

    /// Its numbers, in the order of its fields.
    pub fn figures(&self) -> [f64; 9] {
        let Self {
            speed, minimum_range, maximum_range, sight, attack_rate, health, damage, ..
        } = *self;
        [
            speed,
            minimum_range,
            maximum_range,
            sight,
            attack_rate,
            health,
            damage,
            self.level.into(),
            self.share.into(),
        ]
    }

    fn check(&self, line: usize) -> Result<(), Error> {
        let fault = |field, cause: &str| Err(refusal(line, field, cause.to_owned()));
        let misfit =
            self.figures().into_iter().enumerate().find(|&(column, value)| !fits(column, value));
        if let Some((column, value)) = misfit {
            Err(out_of_range(line, column, &value.to_string()))
        } else if self.name.chars().count() > LONGEST_NAME
            || !self.name.starts_with(char::is_alphabetic)
        {
            // So a name can never be a spreadsheet's formula.
            fault("name", "must begin with a letter and have at most 24 characters")
        } else if self.maximum_range - self.minimum_range < 0.5 - 1e-9 {
            fault("minimum range", "must be at least 0.5 less than the maximum range")
        } else if self.sight < self.maximum_range {
            fault("sight", "must be at least the maximum range")
        } else {
            Ok(())
        }
    }
}

fn refusal(line: usize, field: &str, cause: String) -> Error {
    Error::Kind { line, field: field.to_owned(), cause }
}

/// The last two figures are counts.
fn fits(column: usize, value: f64) -> bool {
    FIGURES[column].1.contains(&value) && (column < 7 || value.fract() == 0.0)
}

fn out_of_range(line: usize, column: usize, text: &str) -> Error {
    let ((field, range), whole) = (&FIGURES[column], if column < 7 { "" } else { "whole " });
    refusal(
        line,
        field,
        format!(
            "must be a {whole}number from {} to {}, not {text:.24?}",
            range.start(),
            range.end()
        ),
    )
}

fn headings() -> impl Iterator<Item = &'static str> {
    ["name", "role"].into_iter().chain(FIGURES.map(|(heading, _)| heading))
}

/// So that `Min_Range` is `minimum range`.
fn is_same_word(one: &str, other: &str) -> bool {
    let bare = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "").replace("imum", "");
    bare(one) == bare(other)
}

impl Roster {
    /// Checks kinds.
    ///
    /// # Errors
    /// There are none or too many, or a figure is past its limits.
    pub fn new(kinds: Vec<Kind>) -> Result<Self, Error> {
        if !(1..=MOST_KINDS).contains(&kinds.len()) {
            return Err(Error::KindCount(kinds.len()));
        }
        kinds.iter().zip(2..).try_for_each(|(kind, line)| kind.check(line))?;
        Ok(Self(kinds))
    }

    /// The kinds, by the index that a unit holds.
    pub fn kinds(&self) -> &[Kind] {
        &self.0
    }

    /// Whether a row of a table is a unit file's header.
    pub fn is_header(cells: &[String]) -> bool {
        headings().filter(|heading| cells.iter().any(|cell| is_same_word(cell, heading))).count()
            >= 3
    }

    /// Reads a table's rows, each with its line. The columns may be in any order, others are
    /// ignored, and `share` may be missing.
    ///
    /// # Errors
    /// The error names the line, the column and the cause.
    pub fn from_rows(
        rows: &[(usize, Vec<String>)],
        number: impl Fn(&str) -> Option<f64>,
    ) -> Result<Self, Error> {
        let mut rows = rows.iter().skip_while(|(_, cells)| !Self::is_header(cells));
        let (header_line, header) = rows.next().ok_or(Error::NoHeader)?;
        let column = |heading| {
            let mut found =
                (0..header.len()).filter(|&index| is_same_word(&header[index], heading));
            match (found.next(), found.next()) {
                (None, _) if heading != "share" => {
                    Err(refusal(*header_line, heading, "has no column".into()))
                }
                (_, Some(_)) => Err(refusal(*header_line, heading, "has two columns".into())),
                (column, None) => Ok(column),
            }
        };
        let columns = headings().map(column).collect::<Result<Vec<_>, _>>()?;
        let kind = |&(line, ref cells): &(usize, Vec<String>)| {
            if cells.len() > header.len() {
                return Err(refusal(line, "this row", "has more cells than the header".into()));
            }
            let cell = |field: usize| {
                columns[field].map_or("1", |column| cells.get(column).map_or("", String::as_str))
            };
            let role =
                Role::all().find(|role| is_same_word(role.name(), cell(1))).ok_or_else(|| {
                    refusal(
                        line,
                        "role",
                        format!(
                            "must be melee, ranged, healer, melee hero or ranged hero, not {:.24?}",
                            cell(1)
                        ),
                    )
                })?;
            let mut figures = [0.0; 9];
            for (column, figure) in figures.iter_mut().enumerate() {
                let text = cell(column + 2);
                *figure = number(text)
                    .filter(|&value| fits(column, value))
                    .ok_or_else(|| out_of_range(line, column, text))?;
            }
            let kind = Kind::new(cell(0), role, figures);
            kind.check(line).map(|()| kind)
        };
        let mut kinds: Vec<Kind> = Vec::new();
        for row in rows {
            let kind = kind(row)?;
            if kinds
                .iter()
                .take(MOST_KINDS)
                .any(|other| other.name.to_lowercase() == kind.name.to_lowercase())
            {
                return Err(refusal(
                    row.0,
                    "name",
                    format!("{:?} is another kind's already", kind.name),
                ));
            }
            kinds.push(kind);
        }
        Self::new(kinds)
    }

    /// The table that [`Self::from_rows`] reads, its header first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let row = |kind: &Kind| {
            let figures = kind.figures().map(|figure| figure.to_string());
            [kind.name.clone(), kind.role.name().to_owned()].into_iter().chain(figures).collect()
        };
        [headings().map(str::to_owned).collect()]
            .into_iter()
            .chain(self.0.iter().map(row))
            .collect()
    }
}

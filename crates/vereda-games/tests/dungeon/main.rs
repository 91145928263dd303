//! Dungeon's rules, minds and tournament.

mod minds;
mod rules;

use vereda::Point;
use vereda_games::dungeon::{
    Action, Command, Entity, Game, Kind, Level, Mind, Report, Settings, Tally, Thinker,
};

/// A game from rows that get an outer wall: `#` wall, `,` corridor, `:` a second room, anything else
/// the first room, and on it `H` hero, `B` brute, `F` fighter, `A` archer. Ids follow reading order.
fn game(rows: &[&str], mind: Mind) -> Game {
    let wall = "#".repeat(rows[0].len());
    let rows: Vec<String> =
        [&*wall].iter().chain(rows).chain([&&*wall]).map(|row| format!("#{row}#")).collect();
    let (width, symbols) = (rows[0].len(), rows.concat());
    let zones = symbols.chars().map(|symbol| "#,.:".find(symbol).unwrap_or(2) as u8).collect();
    let placed = symbols.chars().enumerate().filter_map(|(index, symbol)| {
        let kind = [Kind::Hero, Kind::Brute, Kind::Fighter, Kind::Archer]["HBFA".find(symbol)?];
        Some((kind, Point::new((index % width) as i32, (index / width) as i32)))
    });
    let (heroes, enemies): (Vec<_>, Vec<_>) = placed.partition(|&(kind, _)| kind == Kind::Hero);
    let entities = heroes
        .into_iter()
        .chain(enemies)
        .zip(0..)
        .map(|((kind, at), id)| Entity::new(id, kind, at))
        .collect();
    let (settings, tally) =
        (Settings { rooms: 2, enemies: 1, seed: 1 }, Tally { floor: 1, ..Tally::default() });
    Game::resume(settings, mind, Level::from_zones(width, zones).unwrap(), entities, tally).unwrap()
}

/// The hero acts, and enemy 1 is watched.
fn act(game: &mut Game, action: Action) -> Report {
    let mut thinker = Thinker::default();
    thinker.watched = Some(1);
    game.apply(Command::Act(action), &mut thinker).unwrap()
}

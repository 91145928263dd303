//! Skirmish's rules, movement and server check.

mod combat;
mod kinds;
mod movement;
mod trials;

use vereda::{Grid, Point, WALL};
use vereda_games::skirmish::*;

const SOLDIER: usize = 0;
const ARCHER: usize = 1;
const HEALER: usize = 2;
const CAPTAIN: usize = 3;

fn unit(kind: usize, side: Side, cell: (i32, i32)) -> Unit {
    Unit::new(kind, &Roster::default().kinds()[kind], side, centre(cell.into()))
}

fn own(kind: usize, cell: (i32, i32)) -> Unit {
    unit(kind, Side::Player, cell)
}

/// The computer gives no order to a unit that holds.
fn holding_enemy(kind: usize, cell: (i32, i32)) -> Unit {
    let mut enemy = unit(kind, Side::Computer, cell);
    enemy.order = Order::Hold;
    enemy
}

fn with_health(mut unit: Unit, health: u32) -> Unit {
    unit.health = health;
    unit
}

fn game_on(field: impl Into<Field>, units: Vec<Unit>) -> Game {
    let (field, roster) = (field.into(), Roster::default());
    Game::resume(Snapshot { field, roster, units, seed: 1, tick: 0, is_autopilot: false }).unwrap()
}

fn open_game(units: Vec<Unit>) -> Game {
    game_on(Grid::new(60, 30).unwrap(), units)
}

fn order(game: &mut Game, units: impl IntoIterator<Item = Id>, order: Order) {
    game.apply(&Command::Order(units.into_iter().collect(), order, Formation::Block)).unwrap();
}

/// Plays until `is_done`, which must come within `ticks`. No unit may touch a wall meanwhile.
#[track_caller]
fn play_until(game: &mut Game, ticks: u32, mut is_done: impl FnMut(&Game) -> bool) {
    for _ in 0..ticks {
        game.advance();
        for (id, unit) in game.living() {
            let (x, y) = (unit.at.x, unit.at.y);
            for (column, row) in [
                (x - RADIUS, y - RADIUS),
                (x + RADIUS, y - RADIUS),
                (x - RADIUS, y + RADIUS),
                (x + RADIUS, y + RADIUS),
            ] {
                let (left, top) = (column.floor(), row.floor());
                let gap = glam::dvec2(x - x.clamp(left, left + 1.0), y - y.clamp(top, top + 1.0))
                    .length();
                let is_wall = game
                    .field()
                    .grid()
                    .get(Point::new(left as i32, top as i32))
                    .is_none_or(|cell| cell == WALL);
                assert!(
                    !is_wall || gap > RADIUS - 1e-9,
                    "unit {id} is in a wall at tick {}",
                    game.tick()
                );
            }
        }
        if is_done(game) {
            return;
        }
    }
    let restless: Vec<_> = game.living().filter(|(_, unit)| !unit.has_arrived()).take(3).collect();
    panic!("not done in {ticks} ticks: {restless:?}");
}

/// The states that a unit goes through, each once in a row.
fn states_of(game: &mut Game, id: Id, ticks: u32) -> Vec<State> {
    let mut states: Vec<_> = (0..ticks)
        .map(|_| {
            game.advance();
            game.units()[id].state
        })
        .collect();
    states.dedup();
    states
}

#[test]
fn a_map_with_rules_that_units_would_ignore_is_refused() {
    type Change = fn(&mut Grid) -> Result<(), vereda::Error>;
    let changes: [(&str, Change); 4] = [
        ("terrain costs of its own", |grid| grid.set_cost(1, 0.5)),
        ("terrain costs of its own", |grid| grid.set((4, 4), 10)),
        ("portals", |grid| grid.add_portal((0, 0), (8, 8), 1.0)),
        ("one-way cells", |grid| grid.set_exits((4, 4), [].into_iter().collect())),
    ];
    for (name, change) in changes {
        let mut grid = Grid::new(9, 9).unwrap();
        change(&mut grid).unwrap();
        let map = Some((grid.into(), [Point::new(0, 0), Point::new(8, 8)]));
        let setup = Setup { map, ..Setup::new(Scenario::March, 2, 1) };
        assert_eq!(Game::new(&setup).err(), Some(Error::Unhandled(name)));
    }
}

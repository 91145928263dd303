//! Times the games' turns.

use std::time::{Duration, Instant};

use anyhow::Result;
use vereda::Choice;
use vereda_games::board::{Game, Role, Routing, Settings};
use vereda_games::dungeon::{self, Mind, level_settings};
use vereda_games::skirmish::{self, Scenario, Setup};
use vereda_lab::{Clock, play_level};

const GAMES: u32 = 20;
const TICKS: u32 = 60 * skirmish::TICK_RATE;

pub fn board() -> Result<()> {
    println!(
        "| roles on 510 nodes | routes | decided | median turns | mean turn | 99th percentile |"
    );
    println!("|---|---|---|---|---|---|");
    for (role, routing) in
        Role::all().flat_map(|role| Routing::all().map(move |routing| (role, routing)))
    {
        let (mut times, mut lengths, mut decided) = (Vec::new(), Vec::new(), 0);
        for seed in 0..GAMES {
            let settings =
                Settings { roles: [role; 2], routing: [routing; 2], ..Settings::new(510, seed) };
            let mut game = Game::new(settings)?;
            while game.outcome().is_none() {
                let began = Instant::now();
                game.play(&[])?;
                times.push(began.elapsed().as_secs_f64() * 1e3);
            }
            lengths.push(game.state().turn);
            decided += u32::from(game.outcome().is_some_and(|outcome| outcome.winner().is_some()));
        }
        lengths.sort_unstable();
        times.sort_by(f64::total_cmp);
        println!(
            "| {} | {} | {decided} of {GAMES} | {} | {:.2} ms | {:.2} ms |",
            role.name(),
            routing.name(),
            lengths[lengths.len() / 2],
            times.iter().sum::<f64>() / times.len() as f64,
            times[times.len() * 99 / 100],
        );
    }
    Ok(())
}

/// The whole tournament: 2 to 8 rooms, 5 to 50 enemies, 20 levels of each.
pub fn dungeon() -> Result<()> {
    let seed = 2027;
    println!(
        "\n| mind | finished | mean damage | mean turns | slowest turn |\n|---|---|---|---|---|"
    );
    let sizes = (2..=8).flat_map(|rooms| {
        (5..=50).step_by(5).map(move |enemies| dungeon::Settings { rooms, enemies, seed })
    });
    let levels: Vec<_> = sizes
        .flat_map(|settings| (0..20).map(move |level| level_settings(settings, level)))
        .collect();
    for mind in Mind::all() {
        let (mut finished, mut damage, mut turns, mut slowest) = (0, 0, 0, 0.0);
        for &settings in &levels {
            let (played, took) = play_level(settings, mind, Clock::system())?;
            (finished, slowest) = (finished + u32::from(played.is_finished), took.max(slowest));
            (damage, turns) = (damage + played.damage, turns + played.turns);
        }
        let [damage, turns] = [damage, turns].map(|sum| f64::from(sum) / levels.len() as f64);
        println!(
            "| `{}` | {finished} of {} | {damage:.0} | {turns:.0} | {slowest:.1} ms |",
            mind.name(),
            levels.len(),
        );
    }
    Ok(())
}

/// The first minute of each scenario.
pub fn skirmish() -> Result<()> {
    println!(
        "\n| scenario | a tick of 1,000 units | of 10,000 | ratio | slowest tick |\n|---|---|---|---|---|"
    );
    for scenario in Scenario::all() {
        let (mut means, mut slowest) = ([0.0; 2], Duration::ZERO);
        for (mean, units) in means.iter_mut().zip([1000, 10_000]) {
            let mut game = skirmish::Game::new(&Setup::new(scenario, units, 2027))?;
            for _ in 0..TICKS {
                let began = Instant::now();
                game.advance();
                slowest = slowest.max(began.elapsed());
                *mean += began.elapsed().as_secs_f64() * 1e3 / f64::from(TICKS);
            }
        }
        let [small, large] = means;
        println!(
            "| `{}` | {small:.2} ms | {large:.1} ms | {:.1} | {} ms |",
            scenario.name(),
            large / small,
            slowest.as_millis()
        );
    }
    Ok(())
}

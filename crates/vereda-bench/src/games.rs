//! Times the games' turns.

use std::time::Instant;

use anyhow::Result;
use vereda::Choice;
use vereda_games::board::{Game, Role, Routing, Settings};

const GAMES: u32 = 20;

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

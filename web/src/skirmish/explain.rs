//! The game and the server's verdict, in words.

use vereda::{Choice, Fault, Rejection};
use vereda_games::skirmish::{Cheat, Event, Game, Order, Side, State, TICK_RATE, Unit};

use super::{Check, Skirmish, Tool};
use crate::widgets::counted;

pub fn clock(tick: u32) -> String {
    format!("{}:{:02}", tick / TICK_RATE / 60, tick / TICK_RATE % 60)
}

pub fn event(game: &Game, event: Event) -> String {
    let whose = |side| if side == Side::Player { "Your" } else { "The computer's" };
    match event {
        Event::Redirected { asked, goal } => {
            format!("{asked} cannot be reached, so they go to {goal}.")
        }
        Event::LostSight => "They have lost sight of their target, and stand guard.".to_owned(),
        Event::Rerouted(count) => {
            format!("The walls changed: {} rerouted.", counted(count as u64, "battalion"))
        }
        Event::Entered { side, zone } => format!("{} units entered zone {zone}.", whose(side)),
        Event::Recruited { unit, side } => format!(
            "{} army recruited a neutral {}.",
            whose(side),
            game.kind_of(&game.units()[unit]).name
        ),
        Event::Levelled { unit, level } => {
            let unit = &game.units()[unit];
            format!("{} {} reached level {level}.", whose(unit.side), game.kind_of(unit).name)
        }
        Event::Won(side) => format!("{} army has won.", whose(side)),
    }
}

pub fn order(order: Order) -> String {
    match order {
        Order::Move(goal) => format!("move to {goal}"),
        Order::Assault(goal) => format!("attack toward {goal}"),
        Order::Attack(_) => "attack one enemy".to_owned(),
        Order::Heal(_) => "heal one friend".to_owned(),
        Order::Recruit(_) => "recruit a neutral".to_owned(),
        Order::Patrol(goal, back) => format!("patrol between {goal} and {back}"),
        Order::Stop => "stand guard".to_owned(),
        Order::Hold => "hold position".to_owned(),
    }
}

/// Such as "12 moving, 3 attacking".
pub fn states<'a>(units: impl Iterator<Item = &'a Unit>) -> String {
    let mut counts = [0; 9];
    units.for_each(|unit| counts[unit.state as usize] += 1);
    let present = State::all().filter(|&state| counts[state as usize] > 0);
    present
        .map(|state| format!("{} {}", counts[state as usize], state.title().to_lowercase()))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn hint(tool: Tool, has_selection: bool) -> &'static str {
    match tool {
        Tool::Build => "Draw walls. Those whom they block find a new route.",
        Tool::Raze => "Rub walls out.",
        _ if !has_selection => {
            "Drag a box round your units, the blue ones with round heads, or pick one."
        }
        Tool::Select => {
            "Right-click or tap: the ground to move, an enemy to attack, a neutral to recruit."
        }
        Tool::Move => "Pick a place. They ignore enemies on the way.",
        Tool::Attack => "Pick an enemy, or a place to fight their way to.",
        Tool::Heal => "Pick a hurt friend for the selected healers.",
        Tool::Recruit => "Pick a neutral: one with a square head.",
        Tool::Patrol => "Pick the far end of the patrol.",
    }
}

pub fn verdict(check: &Check) -> String {
    let (received, is_over) = (check.received(), check.tick == check.length());
    let Some(Rejection { fault, index }) = check.verdict() else {
        let aside = if is_over && check.cheat != Cheat::None {
            " This way gives no chance for that cheat: pick another goal."
        } else {
            ""
        };
        let so_far = if is_over { "" } else { " so far" };
        return format!(
            "[Accepted{so_far}]: {} on the walker's route, in lawful time.{aside}",
            counted(received.len() as u64, "position")
        );
    };
    let cause = match fault {
        Fault::Wall => "is in a wall, or across a corner that cannot be cut",
        Fault::Time => "is timed no later than the one before",
        Fault::Speed => "was reached sooner than the unit's speed allows",
        Fault::Route => "is off the route that the server's own walker takes",
    };
    format!("[Rejected: {}]. Position {index}, at {}, {cause}.", fault.name(), received[index].1)
}

impl Skirmish {
    /// Changes only with news, so that a screen reader does not chatter while the game plays.
    pub(super) fn announcement(&self) -> String {
        let cursor = self.pointer.cursor.map_or_default(|cell| format!("Cursor at {cell}. "));
        if let Some(check) = &self.check {
            return if self.playback.is_playing {
                cursor
            } else {
                cursor + &verdict(check).replace(['[', ']'], "")
            };
        }
        let news = self.game().events().next().map_or_default(|(_, news)| event(self.game(), news));
        let rest = if self.game().is_still() { " Everyone is at rest." } else { "" };
        format!("{cursor}{} selected. {news}{rest}", counted(self.selection.len() as u64, "unit"))
    }
}

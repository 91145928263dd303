//! The game in words.

use vereda::Choice;
use vereda_games::skirmish::{Event, Game, Order, Side, State, TICK_RATE, Unit};

use super::{Skirmish, Tool};
use crate::shell::Input;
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

pub fn hint(tool: Tool, has_selection: bool, input: Input) -> &'static str {
    match tool {
        Tool::Build => "Draw walls. Those whom they block find a new route.",
        Tool::Raze => "Rub walls out.",
        _ if !has_selection && input == Input::Keyboard => {
            "A selects your army, the blue units with round heads, and N one of them."
        }
        _ if !has_selection => {
            "Drag a box round your units, the blue ones with round heads, or pick one."
        }
        Tool::Select => match input {
            Input::Mouse => {
                "Right-click the ground to move, an enemy to attack, or a neutral to recruit."
            }
            Input::Touch => "Tap the ground to move, an enemy to attack, or a neutral to recruit.",
            Input::Keyboard => {
                "On the map, the arrows move the cursor and Enter gives the order there."
            }
        },
        Tool::Move => "Pick a place. They ignore enemies on the way.",
        Tool::Attack => "Pick an enemy, or a place to fight their way to.",
        Tool::Heal => "Pick a hurt friend for the selected healers.",
        Tool::Recruit => "Pick a neutral: one with a square head.",
        Tool::Patrol => "Pick the far end of the patrol.",
    }
}

impl Skirmish {
    /// Changes only with news, so that a screen reader does not chatter while the game plays.
    pub(super) fn announcement(&self) -> String {
        let cursor =
            self.pointer.cursor.shown().map_or_default(|cell| format!("Cursor at {cell}. "));
        let news = self.game().events().next().map_or_default(|(_, news)| event(self.game(), news));
        let rest = if self.game().is_still() { " Everyone is at rest." } else { "" };
        format!("{cursor}{} selected. {news}{rest}", counted(self.selection.len() as u64, "unit"))
    }
}

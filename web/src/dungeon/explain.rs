//! Puts the game into words. `[` and `]` mark stress.

use vereda::Choice;
use vereda_games::dungeon::minds::Reason;
use vereda_games::dungeon::minds::decision_tree::Deed;
use vereda_games::dungeon::{Action, Direction, Entity, Kind, Mind, Thought};

use super::editing::Tool;
use super::{Dungeon, Insight};
use crate::shell::Input;
use crate::widgets::{counted, grouped};

pub fn name(entity: &Entity) -> String {
    if entity.kind == Kind::Hero {
        "Hero".to_owned()
    } else {
        format!("{} {}", entity.kind.title(), entity.id)
    }
}

pub fn deed(by: &Entity, action: Action) -> String {
    match action {
        Action::Move(way) => format!("steps {}", way.name()),
        Action::Attack(cell) => Direction::between(by.at, cell)
            .map_or("shoots".to_owned(), |way| format!("strikes {}", way.name())),
        Action::Wait if by.health == 0 => "has fallen: no move".to_owned(),
        Action::Wait => "waits".to_owned(),
    }
}

pub fn summary(mind: Mind) -> &'static str {
    match mind {
        Mind::Greedy => "Each heads straight for the hero, so walls trap them.",
        Mind::GreedyAStar => "Each follows a remembered A* route, and turns greedy near the hero.",
        Mind::DecisionTree => "Each answers a few questions. Archers keep their distance.",
        Mind::BehaviourTree => "They gather in the largest room, and lie in wait there.",
        Mind::AlphaBeta => {
            "They look ahead at the hero's replies, and make sure of the first blow."
        }
    }
}

pub fn insight(Insight { thought, waits }: &Insight) -> String {
    let when = match waits {
        0 => "This turn",
        1 => "If the hero waits,",
        _ => "If the hero waits twice, once for the dash,",
    };
    match thought {
        Some(thought) => {
            format!("{when} it [{}]. {}", deed(&thought.enemy, thought.action), reason(thought))
        }
        None if *waits == 0 => "It had [no turn]: the hero had already fallen.".to_owned(),
        None => format!("{when} it gets [no turn]: the hero falls first."),
    }
}

/// Why an enemy could not do what its decision tree said, if it could not.
pub fn obstacle(thought: &Thought) -> Option<&'static str> {
    match (&thought.reason, thought.action) {
        (Reason::Decision(_, Deed::Hold), _) => None,
        (Reason::Decision(_, Deed::Greedy), Action::Wait) => Some("no cell beside it is free"),
        (Reason::Decision(..), Action::Wait) if thought.route.is_empty() => {
            Some("no route leads there")
        }
        (Reason::Decision(..), Action::Wait) => Some("the next cell of its route is taken"),
        _ => None,
    }
}

fn reason(thought: &Thought) -> String {
    let steps = counted(thought.route.len().saturating_sub(1) as u64, "step");
    match (&thought.reason, thought.action) {
        (Reason::Greedy, Action::Attack(_)) => "The hero is in range and in sight.".to_owned(),
        (Reason::Greedy, Action::Move(_)) => {
            "That free cell is nearest the hero in a straight line.".to_owned()
        }
        (Reason::Greedy, Action::Wait) => "No cell beside it is free.".to_owned(),
        (Reason::Route, _) if thought.route.is_empty() => "No route leads to the hero.".to_owned(),
        (Reason::Route, Action::Wait) => format!("Its route of {steps} is blocked by an ally."),
        (Reason::Route, _) => format!("It is far from the hero, and follows a route of {steps}."),
        (Reason::Decision(_, deed), _) => match obstacle(thought) {
            Some(obstacle) => format!("Its tree says “{}”, but {obstacle}:", deed.title()),
            None => format!("Its tree says “{}”:", deed.title()),
        },
        (Reason::Behaviour(_), _) => "Its tree ticks like this:".to_owned(),
        (Reason::Lookahead(record), _) => format!(
            "Looking {} ahead, alpha-beta visits [{}]. Plain minimax would visit [{}].",
            counted(record.depth.into(), "layer"),
            counted(record.visited, "node"),
            record.plain.map_or("far more".to_owned(), grouped),
        ),
    }
}

fn hint(tool: Tool, input: Input) -> &'static str {
    match (tool, input) {
        (Tool::Play, Input::Touch) => {
            "Move with the [pad] or tap the floor, and walk into an enemy to strike. [Play] lets autoplay fight."
        }
        (Tool::Play, _) => {
            "Move with [WASD] or the arrows, and walk into an enemy to strike. [Play] lets autoplay fight."
        }
        (_, Input::Keyboard) => "The arrows move the cursor, and [Enter] uses the tool there.",
        (Tool::Carry, _) => "Drag the hero or an enemy to free floor.",
        (Tool::Remove, _) => "Pick an enemy to remove it.",
        (Tool::Floor | Tool::Wall, _) => "Draw on the map to change the floor.",
        (Tool::Brute | Tool::Fighter | Tool::Archer, _) => "Pick free floor to add an enemy there.",
    }
}

impl Dungeon {
    /// What the last command brought about.
    pub(super) fn news(&self, input: Input) -> String {
        let hits = self.replay.game().hits();
        let struck = hits.iter().find(|hit| hit.by.id == 0).map(|hit| match hit.victim.health {
            0 => format!("You slay [{}]. ", name(&hit.victim)),
            _ => format!("You hit [{}] for {}. ", name(&hit.victim), hit.damage),
        });
        let taken: Vec<_> = hits.iter().filter(|hit| hit.by.id != 0).collect();
        let damage: i32 = taken.iter().map(|hit| hit.damage).sum();
        let suffered = match taken[..] {
            [] => None,
            [hit] => Some(format!("{} hits you for [{damage}]. ", name(&hit.by))),
            _ => Some(format!("{} enemies hit you for [{damage}]. ", taken.len())),
        };
        let next = match self.game() {
            game if game.hero().health == 0 => "[You have fallen.]",
            game if game.enemies().is_empty() => "[The floor is clear.]",
            game if game.tally().is_dashing() => "[Dash:] you act again at once.",
            _ if !hits.is_empty() => "",
            _ => hint(self.editor.tool, input),
        };
        struck.into_iter().chain(suffered).chain([next.to_owned()]).collect()
    }

    pub(super) fn announcement(&self) -> String {
        let game = self.game();
        if let Some(cell) = self.editor.cursor.shown() {
            let ground = if game.level().is_floor(cell) { "floor" } else { "wall" };
            return format!(
                "{cell}: {}",
                game.entity_at(cell).map_or(ground.to_owned(), |entity| name(&entity))
            );
        } else if self.playback.is_playing {
            return String::new();
        }
        let news = if self.replay.game().hits().is_empty() {
            String::new()
        } else {
            self.news(Input::Keyboard).replace(['[', ']'], "")
        };
        format!("Hero at {}, health {}. {news}", game.hero().at, game.hero().health)
    }
}

//! Board in words. `[` and `]` enclose what is stressed.

use vereda::Choice;
use vereda_games::board::{Candidate, Closure, Decision, Duty, Node, PieceId, Reason, Role, Side};

use super::Board;
use crate::widgets::counted;

/// The node of an enemy that kept a piece from its shortest route, and what that enemy is to it.
pub fn obstacle(decision: &Decision) -> Option<(Node, Closure)> {
    let Reason::TurnedAside(node) = decision.reason else { return None };
    let closure =
        decision.candidates.iter().find(|candidate| candidate.node == node)?.entry.err()?;
    (closure != Closure::Friend).then_some((node, closure))
}

pub fn share(role: Role) -> &'static str {
    ["a third attack", "two thirds attack", "all attack"][role as usize]
}

impl Board {
    /// Such as "Light circle 12".
    pub(super) fn name(&self, id: PieceId) -> String {
        let piece = self.state().pieces[usize::from(id)];
        format!("{} {} {id}", piece.side.title(), piece.colour.name())
    }

    pub(super) fn headline(&self) -> String {
        let next = match self.game().outcome() {
            Some(outcome) => return format!("[{outcome}.]"),
            _ if self.takes_orders() && self.position().has_winning_orders() => {
                "[Your order wins the game.] Press End turn to play it.".to_owned()
            }
            _ if self.takes_orders() => {
                "[Your turn:] pick a piece, then a node beside it. Its role moves the rest."
                    .to_owned()
            }
            _ => format!("{} is next.", self.state().to_move.title()),
        };
        match &self.position().last {
            Some(turn) => format!(
                "[{}] moved {}. {next}",
                turn.side.title(),
                counted(turn.moves().count() as u64, "piece")
            ),
            None => format!("The first side to put a piece on the other’s base wins. {next}"),
        }
    }

    /// The last turn's captures, and then its detours round enemies.
    pub(super) fn events(&self) -> Vec<(PieceId, String)> {
        let decisions = || self.position().last.iter().flat_map(|turn| &turn.decisions);
        let captures = decisions().filter_map(|decision| {
            Some((decision.piece, format!("took {}", self.name(decision.captured?))))
        });
        let detours = decisions().filter_map(|decision| {
            let from =
                if obstacle(decision)?.1 == Closure::Captor { "its captor" } else { "its equal" };
            Some((decision.piece, format!("turned aside from {from}")))
        });
        captures.chain(detours).collect()
    }

    pub(super) fn duty(&self, id: PieceId, duty: Duty, node: Node) -> String {
        let piece = self.state().pieces[usize::from(id)];
        match duty {
            Duty::Attack => format!("[Attacks] {}’s base.", piece.side.other().title()),
            Duty::Pursue(threat) => {
                format!("[Pursues] {}, which is in the threat zone.", self.name(threat))
            }
            Duty::Guard if node == piece.post => "[Defends] from its post.".to_owned(),
            Duty::Guard => format!("[Walks home] to its post, node {}.", piece.post),
            Duty::Captured => format!("[Was captured] on node {node}."),
        }
    }

    pub(super) fn reason(&self, decision: &Decision) -> String {
        let to = decision.to;
        let taking =
            decision.captured.map_or_default(|prey| format!(" and takes {}", self.name(prey)));
        match decision.reason {
            Reason::Ordered if to == decision.from => "it holds still, by order.".to_owned(),
            Reason::Ordered => format!("it goes to node {to}{taking}, by order."),
            Reason::Resting => "it stays, with no one to pursue.".to_owned(),
            Reason::Prey => format!("it goes to node {to}{taking}. Prey comes before any route."),
            Reason::Shortest => {
                format!("it goes to node {to}, which begins the shortest route that it found.")
            }
            Reason::TurnedAside(closed) => format!(
                "it turns aside to node {to}, since the shorter way by node {closed} is closed."
            ),
            Reason::Blocked => "it stays, since every link is closed.".to_owned(),
        }
    }

    /// A row a side: its name, its attackers, its defenders and its losses.
    pub(super) fn side_rows(&self) -> Vec<Vec<String>> {
        let row = |side: Side| {
            let count = |matches: fn(Duty) -> bool| {
                let pieces = self.state().pieces.iter();
                pieces.filter(|piece| piece.side == side && matches(piece.duty)).count().to_string()
            };
            vec![
                side.title().to_owned(),
                count(|duty| duty == Duty::Attack),
                count(|duty| matches!(duty, Duty::Guard | Duty::Pursue(_))),
                count(|duty| duty == Duty::Captured),
            ]
        };
        Side::BOTH.map(row).into()
    }

    pub(super) fn announcement(&self) -> String {
        if self.playback.is_playing {
            return String::new();
        }
        let selected = self.selected.map_or_default(|id| format!(" Selected: {}.", self.name(id)));
        format!("Turn {}. {}{selected}", self.state().turn, self.headline().replace(['[', ']'], ""))
    }
}

pub fn verdict(decision: &Decision, candidate: &Candidate) -> String {
    match candidate.entry {
        Err(closure) => format!("Closed: {closure}"),
        Ok(_) if candidate.node == decision.to => "Taken".to_owned(),
        Ok(_) if decision.captured.is_some() => "Prey came first".to_owned(),
        Ok(_) => {
            let is_tied =
                |other: &Candidate| other.node == decision.to && other.length == candidate.length;
            if decision.candidates.iter().any(is_tied) { "No shorter" } else { "Longer" }.to_owned()
        }
    }
}

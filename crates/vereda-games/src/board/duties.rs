//! The first half of a turn: who attacks, who pursues whom, and in which order they move.

use super::routes::ascending;
use super::{Duty, Game, Node, PieceId, Side};

impl Game {
    /// The side's living pieces whose duty is `wanted`, nearest to `target` of each first.
    fn nearest_first(
        &mut self,
        side: Side,
        wanted: fn(Duty) -> bool,
        target: impl Fn(&Self, PieceId) -> Node,
    ) -> Vec<PieceId> {
        let ids: Vec<_> = self
            .state
            .living(side)
            .filter(|(_, piece)| wanted(piece.duty))
            .map(|(id, _)| id)
            .collect();
        let measured = ids
            .into_iter()
            .map(|id| (self.distance(side, self.piece(id).node, target(self, id)), id));
        ascending(measured).into_iter().map(|(_, id)| id).collect()
    }

    /// Sends home the pursuers whose threat has been captured or has left the zone.
    pub(super) fn release_pursuers(&mut self, side: Side) {
        for id in 0..self.state.pieces.len() as PieceId {
            if let Duty::Pursue(threat) = self.piece(id).duty
                && self.piece(id).side == side
                && !(self.piece(threat).is_living()
                    && self.is_in_zone(side, self.piece(threat).node))
            {
                self.set_duty(id, Duty::Guard);
            }
        }
    }

    /// Within each kind of defender, those nearest the enemy's base go, since no friend blocks them.
    pub(super) fn recruit(&mut self, side: Side) {
        let wanted = self.settings.roles[side as usize].attackers(self.state.living(side).count());
        let attackers =
            self.state.living(side).filter(|(_, piece)| piece.duty == Duty::Attack).count();
        if attackers < wanted {
            let base = self.lattice.base(side.other());
            let guards = self.nearest_first(side, |duty| duty == Duty::Guard, |_, _| base);
            let pursuers =
                self.nearest_first(side, |duty| matches!(duty, Duty::Pursue(_)), |_, _| base);
            for id in guards.into_iter().chain(pursuers).take(wanted - attackers) {
                self.set_duty(id, Duty::Attack);
            }
        }
    }

    /// The threat nearest the base has the first choice of pursuer.
    pub(super) fn defend(&mut self, side: Side) {
        let base = self.lattice.base(side);
        for threat in self.nearest_first(side.other(), |_| true, |_, _| base) {
            let enemy = self.piece(threat);
            let is_new = self.is_in_zone(side, enemy.node)
                && self.state.living(side).all(|(_, piece)| piece.duty != Duty::Pursue(threat));
            if !is_new {
                continue;
            }
            let distances = self.router.distances(&self.lattice, side, enemy.node);
            let free = self.state.living(side).filter(|(_, piece)| {
                piece.duty == Duty::Guard && piece.colour.prey() == enemy.colour
            });
            if let Some((id, _)) = free.min_by_key(|(_, piece)| distances[usize::from(piece.node)])
            {
                self.set_duty(id, Duty::Pursue(threat));
            }
        }
    }

    /// Attackers, then defenders, each by the links left to go: those in front make room first.
    pub(super) fn echelon(&mut self, side: Side) -> Vec<PieceId> {
        let attackers = self.nearest_first(side, |duty| duty == Duty::Attack, Self::destination);
        [attackers, self.nearest_first(side, |duty| duty != Duty::Attack, Self::destination)]
            .concat()
    }

    pub(super) fn destination(&self, id: PieceId) -> Node {
        let piece = self.piece(id);
        match piece.duty {
            Duty::Attack => self.lattice.base(piece.side.other()),
            Duty::Pursue(threat) => self.piece(threat).node,
            Duty::Guard | Duty::Captured => piece.post,
        }
    }
}

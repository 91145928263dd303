//! All that can happen to Board.

use glam::DVec2;
use vereda_games::Replay;
use vereda_games::board::{Game, Node, Order, PieceId, Role, Settings, Side};

use super::Board;
use super::orbit::Viewpoint;
use super::picture::PIECE_HEIGHT;
use super::record::Position;
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::stage::{Button, CameraMove, Gesture};

/// How far from a node a press still means it, in links.
const REACH: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Transport(Transport),
    EndTurn,
    /// A new game, in which a side with no chosen role takes the seed's.
    Start(Settings),
    ChooseRole(Side, Option<Role>),
    SetPlayer(Option<Side>),
    Select(Option<PieceId>),
    /// Selects the living piece this many places on, among the person's if they have a side.
    SelectNext(isize),
    /// Sends the selected piece to a node, or with none leaves it to its role.
    Order(Option<Node>),
    ShowZones(bool),
    ShowPursuits(bool),
    SetViewpoint(Viewpoint),
    Camera(CameraMove),
    /// An arrow key: it moves the free camera, and otherwise steps.
    Arrow(DVec2),
    Turn(DVec2),
    Raise(f64),
    Gesture(Gesture),
}

impl Board {
    pub(super) fn reduce(&mut self, action: Action) -> Result<(), String> {
        let looks = |board: &Self| {
            (
                board.player,
                board.selected,
                board.shows_zones,
                board.shows_pursuits,
                board.orbit.viewpoint(),
                board.orbit.pose,
            )
        };
        let before = looks(self);
        match action {
            Action::Transport(command) => self.transport(command),
            Action::EndTurn => self.end_turn(),
            Action::Start(settings) => self.start(settings, self.chosen_roles)?,
            Action::ChooseRole(side, role) => {
                let mut roles = self.chosen_roles;
                roles[side as usize] = role;
                self.start(*self.game().settings(), roles)?;
            }
            Action::SetPlayer(side) => self.player = side,
            Action::Select(piece) => self.selected = piece,
            Action::SelectNext(places) => self.select_next(places),
            Action::Order(to) => self.order(to)?,
            Action::ShowZones(shows) => self.shows_zones = shows,
            Action::ShowPursuits(shows) => self.shows_pursuits = shows,
            Action::SetViewpoint(viewpoint) => self.orbit.set_viewpoint(viewpoint),
            Action::Camera(command) => self.orbit.apply(command),
            Action::Arrow(way) if self.orbit.viewpoint() == Viewpoint::Free => self.orbit.walk(way),
            Action::Arrow(way) if way.x < 0.0 => self.transport(Transport::Back),
            Action::Arrow(way) if way.x > 0.0 => self.transport(Transport::Forward),
            Action::Arrow(_) => {}
            Action::Turn(by) => self.orbit.turn(by),
            Action::Raise(by) => self.orbit.raise(by),
            Action::Gesture(Gesture::Release { at, button: Button::Main, is_click: true }) => {
                self.click(at)?;
            }
            Action::Gesture(gesture) => self.orbit.follow(gesture),
        }
        self.changes += u64::from(looks(self) != before);
        Ok(())
    }

    fn start(&mut self, settings: Settings, chosen: [Option<Role>; 2]) -> Result<(), String> {
        let drawn = Settings::new(settings.nodes, settings.seed).roles;
        let roles = [0, 1].map(|side| chosen[side].unwrap_or(drawn[side]));
        let game = Game::new(Settings { roles, ..settings }).map_err(message)?;
        self.chosen_roles = chosen;
        self.selected = None;
        self.show(Replay::new(Position::new(game), 0));
        Ok(())
    }

    /// The pieces that a list or a key offers.
    pub(super) fn selectable(&self) -> Vec<PieceId> {
        let sides =
            Side::BOTH.into_iter().filter(|&side| self.player.is_none_or(|own| own == side));
        sides.flat_map(|side| self.state().living(side)).map(|(id, _)| id).collect()
    }

    fn select_next(&mut self, places: isize) {
        let pieces = self.selectable();
        let place = pieces.iter().position(|&id| Some(id) == self.selected);
        let place = place.map_or(places.min(0), |place| place as isize + places);
        self.selected =
            pieces.get(place.rem_euclid(pieces.len().max(1) as isize) as usize).copied();
    }

    /// The selected piece, if the person can give it an order now.
    pub(super) fn commanded(&self) -> Option<PieceId> {
        let is_own =
            |&id: &PieceId| self.state().living(self.state().to_move).any(|own| own.0 == id);
        self.selected.filter(|id| self.takes_orders() && is_own(id))
    }

    fn order(&mut self, to: Option<Node>) -> Result<(), String> {
        let piece = self.commanded().ok_or("select one of your pieces, in your turn")?;
        let mut orders = self.position().orders.clone();
        // A changed order keeps its place if it can, since later ones may count on the piece having
        // gone. A win ends the turn, so a winning order stays last.
        let old_place = orders.iter().position(|order| order.piece == piece);
        let wins = self.position().has_winning_orders() && old_place != Some(orders.len() - 1);
        orders.retain(|order| order.piece != piece);
        let last = orders.len() - usize::from(wins);
        let with_order_at = |place: usize| {
            let mut orders = orders.clone();
            orders.splice(place..place, to.map(|to| Order { piece, to }));
            orders
        };
        let had_future = self.replay.has_future();
        self.replay
            .push(with_order_at(old_place.unwrap_or(last)))
            .or_else(|_| self.replay.push(with_order_at(last)))
            .map_err(message)?;
        self.notice = had_future
            .then(|| "That replaced your orders for later turns. Undo brings them back".to_owned());
        self.playback.pause();
        self.seek(self.replay.step());
        self.changes += 1;
        Ok(())
    }

    /// The node under a point of the stage, and the piece there. A piece's top hides what is behind it.
    fn pick(&self, at: DVec2) -> (Option<Node>, Option<PieceId>) {
        let lens = self.orbit.lens();
        let living = || Side::BOTH.into_iter().flat_map(|side| self.state().living(side));
        let is_near = |point: DVec2, height| {
            lens.unproject(at, height).is_some_and(|pressed| pressed.distance(point) < REACH)
        };
        let lattice = self.game().lattice();
        let points = self.whereabouts();
        let on_top = living().find(|&(id, _)| is_near(points[usize::from(id)], PIECE_HEIGHT));
        let node = on_top.map(|(_, piece)| piece.node);
        let node = node.or_else(|| lattice.nodes().find(|&node| is_near(self.point(node), 0.0)));
        (node, living().find(|(_, piece)| Some(piece.node) == node).map(|(id, _)| id))
    }

    fn click(&mut self, at: DVec2) -> Result<(), String> {
        let (node, piece) = self.pick(at);
        if let (Some(commanded), Some(node)) = (self.commanded(), node) {
            let own = self.state().pieces[usize::from(commanded)];
            let is_linked = self.game().lattice().neighbours(own.node).contains(&node);
            let is_friend = |id: PieceId| self.state().pieces[usize::from(id)].side == own.side;
            let leaves = |id| {
                self.position().orders.iter().any(|order| order.piece == id && order.to != node)
            };
            if piece.is_none_or(|id| is_linked && (!is_friend(id) || leaves(id))) {
                self.order(Some(node))?;
                self.selected = None;
                return Ok(());
            }
        }
        self.selected = piece.filter(|_| piece != self.selected);
        Ok(())
    }
}

//! Board's links: the position that is shown, and the history that replays it.

use serde::{Deserialize, Serialize};
use vereda::Choice;
use vereda_formats::link::{self, Envelope, LinkError, named};
use vereda_games::Replay;
use vereda_games::board::{
    Colour, Duty, Game, Lattice, Order, Piece, RULES_VERSION, Settings, Side, State,
};

use super::Board;
use super::record::Position;
use crate::shell::Mode;

const VERSION: u32 = 2;

/// Postcard is positional: any change to these types is a new version.
#[derive(Serialize, Deserialize)]
struct Version2 {
    game: Version1,
    /// The role that each side keeps in a new game, if one was chosen.
    chosen_roles: [Option<String>; 2],
    /// The camera's shift along three axes, and its yaw, pitch and zoom.
    pose: [f64; 6],
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    rules_version: u32,
    nodes: u32,
    seed: u32,
    /// Of each side: role, then routing. Then the zone, the camera and the person's side, if any.
    names: Vec<String>,
    /// For each link that the lattice could have, whether it does.
    links: Vec<u8>,
    position: WireState,
    /// Where the history begins, if not with the seed's first position.
    origin: Option<WireState>,
    /// For each turn from there, the piece and the node of each order.
    orders: Vec<Vec<u32>>,
    /// In 255ths of the move into the position.
    progress: u8,
    selected: Option<u32>,
    shows_zones: bool,
    shows_pursuits: bool,
}

#[derive(Serialize, Deserialize)]
struct WireState {
    turn: u32,
    to_move: u8,
    /// Five numbers a piece: side, colour, post, node and duty. Duties 3 and up pursue piece 0 and up.
    pieces: Vec<u32>,
}

const PLAIN_DUTIES: [Duty; 3] = [Duty::Guard, Duty::Attack, Duty::Captured];

impl WireState {
    fn of(state: &State) -> Self {
        let numbers = |piece: &Piece| {
            let duty = match piece.duty {
                Duty::Pursue(threat) => usize::from(threat) + PLAIN_DUTIES.len(),
                plain => PLAIN_DUTIES.iter().position(|&duty| duty == plain).unwrap_or_default(),
            };
            [
                piece.side as u32,
                piece.colour as u32,
                piece.post.into(),
                piece.node.into(),
                duty as u32,
            ]
        };
        Self {
            turn: state.turn,
            to_move: state.to_move as u8,
            pieces: state.pieces.iter().flat_map(numbers).collect(),
        }
    }

    fn state(&self) -> Result<State, LinkError> {
        let piece = |&[side, colour, post, node, duty]: &[u32; 5]| {
            let pursuit =
                || Some(Duty::Pursue(u16::try_from(duty).ok()? - PLAIN_DUTIES.len() as u16));
            Some(Piece {
                side: *Side::BOTH.get(side as usize)?,
                colour: *Colour::ALL.get(colour as usize)?,
                post: post.try_into().ok()?,
                node: node.try_into().ok()?,
                duty: PLAIN_DUTIES.get(duty as usize).copied().or_else(pursuit)?,
            })
        };
        let state = || {
            Some(State {
                pieces: self.pieces.as_chunks().0.iter().map(piece).collect::<Option<_>>()?,
                turn: Some(self.turn).filter(|&turn| turn <= Game::MOST_TURNS)?,
                to_move: *Side::BOTH.get(usize::from(self.to_move))?,
            })
        };
        state().ok_or_else(|| LinkError::invalid("its position is not one of this game"))
    }
}

impl Version1 {
    fn name<T: Choice>(&self, index: usize) -> Result<T, LinkError> {
        named(self.names.get(index).ok_or_else(|| LinkError::invalid("a setting is missing"))?)
    }

    fn snapshot(&self) -> Result<Game, LinkError> {
        let settings = Settings {
            nodes: self.nodes as usize,
            seed: self.seed,
            roles: [self.name(0)?, self.name(2)?],
            routing: [self.name(1)?, self.name(3)?],
            zone: self.name(4)?,
        };
        let links = self.links.iter().zip(Lattice::possible_links(settings.nodes));
        let links: Vec<_> =
            links.filter(|&(&is_there, _)| is_there != 0).map(|(_, link)| link).collect();
        let lattice = Lattice::new(settings.nodes, &links).map_err(LinkError::invalid)?;
        Game::resume(settings, lattice, self.position.state()?).map_err(LinkError::invalid)
    }

    /// The history, at the snapshot's place in it, if it is for these rules.
    fn replay(&self, snapshot: &Game) -> Option<Replay<Position>> {
        let settings = *snapshot.settings();
        let first = match &self.origin {
            _ if self.rules_version != RULES_VERSION => return None,
            Some(origin) => {
                Game::resume(settings, snapshot.lattice().clone(), origin.state().ok()?)
            }
            None => Game::new(settings),
        };
        let first = Position::new(first.ok()?);
        let step = snapshot.state().turn.checked_sub(first.game.state().turn)?;
        let order = |&[piece, to]: &[u32; 2]| Order { piece: piece as u16, to: to as u16 };
        let orders =
            self.orders.iter().map(|turn| turn.as_chunks().0.iter().map(order).collect::<Vec<_>>());
        let commands =
            (0..=Game::MOST_TURNS).zip(orders).filter(|(_, orders)| !orders.is_empty()).collect();
        let start = if self.origin.is_some() { Replay::resumed } else { Replay::new };
        let mut replay =
            start(first, 0).with_history(commands, Position::new(snapshot.clone()), step);
        replay.finish_seeking();
        Some(replay)
            .filter(|replay| replay.origin().game.state().turn + step == snapshot.state().turn)
    }
}

impl Board {
    pub(super) fn write_link(&self) -> String {
        self.link_under(RULES_VERSION)
    }

    pub(super) fn link_under(&self, rules_version: u32) -> String {
        let (settings, lattice, first) =
            (self.game().settings(), self.game().lattice(), self.replay.origin().game.state());
        let names = [0, 1]
            .into_iter()
            .flat_map(|side| [settings.roles[side].name(), settings.routing[side].name()]);
        let names = names
            .chain([settings.zone.name(), self.orbit.viewpoint().name()])
            .chain(self.player.map(Side::name));
        let mut orders = Vec::new();
        for (turn, given) in self.replay.commands() {
            orders.resize(*turn as usize, Vec::new());
            orders.push(
                given.iter().flat_map(|order| [order.piece.into(), order.to.into()]).collect(),
            );
        }
        let game = Version1 {
            rules_version,
            nodes: settings.nodes as u32,
            seed: settings.seed,
            names: names.map(str::to_owned).collect(),
            links: Lattice::possible_links(settings.nodes)
                .map(|[one, other]| lattice.neighbours(one).contains(&other).into())
                .collect(),
            position: WireState::of(self.state()),
            origin: self.replay.is_resumed().then(|| WireState::of(first)),
            orders,
            progress: self.resting_progress(),
            selected: self.selected.map(u32::from),
            shows_zones: self.shows_zones,
            shows_pursuits: self.shows_pursuits,
        };
        let chosen_roles = self.chosen_roles.map(|role| role.map(|role| role.name().to_owned()));
        link::seal(
            Self::NAME,
            VERSION,
            &Version2 { game, chosen_roles, pose: self.orbit.pose.to_numbers() },
        )
    }

    /// A history that no longer replays gives way to the snapshot, from which the game goes on.
    pub(super) fn read_link(&mut self, link: &str) -> Result<(), LinkError> {
        let envelope = Envelope::parse(link)?;
        let (wire, later): (Version1, _) = if envelope.version == 1 {
            (envelope.open(Self::NAME, 1)?, None)
        } else {
            let Version2 { game, chosen_roles, pose } = envelope.open(Self::NAME, VERSION)?;
            let [light, dark] = chosen_roles.map(|role| role.as_deref().map(named).transpose());
            (game, Some(([light?, dark?], pose)))
        };
        let (snapshot, viewpoint) = (wire.snapshot()?, wire.name(5)?);
        self.player = (wire.names.len() > 6).then(|| wire.name(6)).transpose()?;
        // Version 1 does not say which roles were chosen, but any that the seed would not draw was.
        let Settings { nodes, seed, roles, .. } = *snapshot.settings();
        let drawn = Settings::new(nodes, seed).roles;
        let undrawn = [0, 1].map(|side| Some(roles[side]).filter(|&role| role != drawn[side]));
        self.chosen_roles = later.map_or(undrawn, |(chosen, _)| chosen);
        self.show(
            wire.replay(&snapshot).unwrap_or_else(|| Replay::resumed(Position::new(snapshot), 0)),
        );
        self.progress = f64::from(wire.progress) / 255.0;
        self.selected = wire
            .selected
            .filter(|&id| (id as usize) < self.state().pieces.len())
            .map(|id| id as u16);
        (self.shows_zones, self.shows_pursuits) = (wire.shows_zones, wire.shows_pursuits);
        self.orbit.set_viewpoint(viewpoint);
        if let Some((_, pose)) = later {
            self.orbit.set_pose(pose);
        }
        Ok(())
    }
}

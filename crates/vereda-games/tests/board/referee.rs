//! Judges whole games from plain numbers alone, with none of the game's own logic.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use vereda::Choice;
use vereda_games::board::{Game, Outcome, Role, Settings};

struct Referee {
    links: BTreeSet<(u16, u16)>,
    bases: [u16; 2],
    /// By node: the id, side and colour of the piece there.
    standing: BTreeMap<u16, (u16, usize, usize)>,
    winner: Option<usize>,
}

impl Referee {
    fn new(game: &Game) -> Self {
        let links = game.lattice().links().flat_map(|[one, other]| [(one, other), (other, one)]);
        let pieces = (0..).zip(&game.state().pieces);
        Self {
            links: links.collect(),
            bases: [0, game.settings().nodes as u16 - 1],
            standing: pieces
                .map(|(id, piece)| (piece.node, (id, piece.side as usize, piece.colour as usize)))
                .collect(),
            winner: None,
        }
    }

    fn neighbours(&self, node: u16) -> impl Iterator<Item = u16> {
        self.links.range((node, 0)..(node + 1, 0)).map(|link| link.1)
    }

    fn distances(&self, source: u16, without: Option<u16>) -> BTreeMap<u16, u32> {
        let (mut found, mut queue) = (BTreeMap::from([(source, 0)]), VecDeque::from([source]));
        while let Some(node) = queue.pop_front() {
            for next in self.neighbours(node) {
                if Some(next) != without && !found.contains_key(&next) {
                    found.insert(next, found[&node] + 1);
                    queue.push_back(next);
                }
            }
        }
        found
    }

    fn check_setup(&self, nodes: usize) {
        for &(one, other) in &self.links {
            assert_eq!((one % 15).abs_diff(other % 15) + (one / 15).abs_diff(other / 15), 1);
        }
        for side in 0..2 {
            assert_eq!(
                self.distances(self.bases[1 - side], Some(self.bases[side])).len(),
                nodes - 1
            );
            for colour in 0..3 {
                let count = self
                    .standing
                    .values()
                    .filter(|piece| (piece.1, piece.2) == (side, colour))
                    .count();
                assert_eq!(count, nodes / 15);
            }
            let distances = self.distances(self.bases[side], None);
            let own = self.standing.iter().filter(|(_, piece)| piece.1 == side);
            let farthest = own.map(|(node, _)| distances[node]).max().unwrap();
            for (node, _) in distances.iter().filter(|&(_, &distance)| distance < farthest) {
                assert_ne!(self.standing.contains_key(node), self.bases.contains(node));
            }
        }
    }

    fn check_turn(&mut self, side: usize, moves: &[(u16, u16)]) {
        assert_eq!(moves.iter().map(|&(id, _)| id).collect::<BTreeSet<_>>().len(), moves.len());
        for &(id, to) in moves {
            assert_eq!(self.winner, None, "a move after the end");
            let (&from, &piece) = self.standing.iter().find(|(_, piece)| piece.0 == id).unwrap();
            assert!(piece.1 == side && self.links.contains(&(from, to)) && to != self.bases[side]);
            let holds_prey = |node| {
                self.standing
                    .get(&node)
                    .is_some_and(|other| other.1 != side && other.2 == (piece.2 + 1) % 3)
            };
            assert!(holds_prey(to) || !self.standing.contains_key(&to), "a closed node");
            assert!(holds_prey(to) || !self.neighbours(from).any(holds_prey), "prey passed by");
            self.standing.remove(&from);
            self.standing.insert(to, piece);
            if to == self.bases[1 - side] || self.standing.values().all(|other| other.1 == side) {
                self.winner = Some(side);
            }
        }
    }
}

/// Returns whether the game was decided.
fn judge(settings: Settings) -> bool {
    let mut game = Game::new(settings).unwrap();
    let mut referee = Referee::new(&game);
    referee.check_setup(settings.nodes);
    let first = game.state().to_move as usize;
    for number in 0..2000 {
        let turn = game.play(&[]).unwrap();
        assert_eq!(turn.side as usize, (first + number) % 2);
        let moves: Vec<_> = turn.moves().map(|decision| (decision.piece, decision.to)).collect();
        referee.check_turn(turn.side as usize, &moves);
        if referee.winner.is_some() {
            break;
        }
    }
    assert_eq!(
        game.outcome().map(Outcome::winner).unwrap().map(|side| side as usize),
        referee.winner
    );
    referee.winner.is_some()
}

#[test]
fn no_move_is_illegal_at_any_size_with_any_roles_and_games_are_decided() {
    let pairs = || Role::all().flat_map(|one| Role::all().map(move |other| [one, other]));
    let games = Settings::sizes().flat_map(|nodes| pairs().map(move |roles| (nodes, roles)));
    let decided: Vec<bool> = games
        .zip(0..)
        .map(|((nodes, roles), seed)| judge(Settings { roles, ..Settings::new(nodes, seed) }))
        .collect();
    assert_eq!(decided.len(), 27 * 9);
    assert!(decided.iter().filter(|&&is_decided| is_decided).count() * 100 >= decided.len() * 99);
}

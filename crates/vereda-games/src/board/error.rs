use super::{Closure, Node, PieceId, Settings};

/// Why a set-up, a position or an order was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(
        "a board cannot have {0} nodes: use a multiple of 15 from {min} to {max}",
        min = Settings::FEWEST_NODES,
        max = Settings::MOST_NODES
    )]
    BadSize(usize),
    #[error("nodes {0} and {1} are not neighbours on the lattice")]
    BadLink(Node, Node),
    #[error("the board falls apart without one of its bases")]
    Disconnected,
    #[error("piece {0} is off the board, on its own base or on another piece, or pursues no enemy")]
    BadPiece(usize),
    #[error("the game is over")]
    GameOver,
    #[error("piece {0} is not on the board")]
    NoSuchPiece(PieceId),
    #[error("piece {0} belongs to the side that is not on turn")]
    NotItsTurn(PieceId),
    #[error("piece {0} has an order already")]
    OrderedTwice(PieceId),
    #[error("piece {piece} moves one link a turn, and no link joins it to node {to}")]
    NoLink { piece: PieceId, to: Node },
    #[error("piece {piece} cannot enter node {to}: {closure}")]
    Closed { piece: PieceId, to: Node, closure: Closure },
}

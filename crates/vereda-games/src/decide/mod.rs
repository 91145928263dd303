//! Ways to decide that know nothing of any game. Each reports what it visited.

pub mod behaviour;
pub mod decision;
pub mod minimax;

//! The board game's rules, one at a time and under a referee.

mod referee;
mod rules;

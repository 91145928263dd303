//! The library against written cases, an independent oracle and itself.

mod cases;
mod checker;
mod faults;
mod generators;
mod graphs;
mod hierarchy;
mod meshes;
mod named_graphs;
mod oracle;
mod properties;
mod rules;
mod running_game;
mod sight;
mod strategies;
mod textbook;
mod traces;
mod walker;
mod world;

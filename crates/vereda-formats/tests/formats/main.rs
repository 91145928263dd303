//! Each reader on clean files, on files as people save them, and on bad ones.

mod graphs;
mod links;
mod maps;
mod native;
mod other_kinds;
mod records;
mod scenarios;
mod tiled_maps;

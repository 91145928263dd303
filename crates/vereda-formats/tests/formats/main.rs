//! Each reader on clean files, on files as people save them, and on bad ones.

mod foreign;
mod graphs;
mod ldtk;
mod links;
mod maps;
mod mazes;
mod meshes;
mod native;
mod pictures;
mod records;
mod scenarios;
mod support;
mod tables;
mod tiled_maps;

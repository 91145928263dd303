//! What pictures show, and the files that they are exported as.

mod drawings;
mod examples;
mod exports;
mod graphs;
mod grids;
mod recorder;
mod trees;

//! Maps, graphs and scenarios as files.

mod error;
mod graph;
mod image;
mod letters;
mod lines;
mod map;
mod moving_ai;
mod native;
mod plain;
mod read;
mod records;
mod scenario;
mod table;
mod tiled;
mod write;

pub use error::{FileError, MAX_FILE_BYTES, check_file_size};
pub use graph::{
    GraphFile, GraphQuery, MAX_GRAPH_FILE_BYTES, check_graph_file_size, is_graph, read_edge_list,
    read_graph, read_queries, write_dot, write_edge_list,
};
pub use map::Map;
pub use plain::write_plain;
pub use read::{Reading, find_link, is_scenario, read_map, read_map_as};
pub use records::{Records, read_records, write_records};
pub use scenario::{ScenarioRow, check_scenario, read_scenario};
pub use write::{MapFormat, WriteError, write_map};

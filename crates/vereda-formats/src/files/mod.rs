//! Maps, graphs and scenarios as files.

mod companions;
mod draft;
mod error;
mod explain;
mod foreign;
mod graph;
mod image;
mod kind;
mod layers;
mod ldtk;
mod lines;
mod map;
mod mesh;
mod moving_ai;
mod native;
mod numbers;
mod open;
mod plain;
mod records;
mod ros;
mod scenario;
mod sheet;
mod text;
mod tiled;
mod write;

pub use error::{FileError, MAX_FILE_BYTES, check_file_size};
pub use graph::{
    GraphFile, GraphQuery, MAX_GRAPH_FILE_BYTES, check_graph_file_size, is_graph, read_edge_list,
    read_graph, read_queries, write_dot, write_edge_list,
};
pub use kind::{find_link, is_scenario};
pub use map::Map;
pub use mesh::{MeshQuery, MeshScenario, is_mesh, read_mesh, read_mesh_scenario};
pub use open::{Opened, open_files, open_map, read_map, read_map_as};
pub use plain::write_plain;
pub use records::{Records, read_records, write_records};
pub use scenario::{ScenarioRow, check_scenario, other_map, read_scenario};
pub use text::read_text;
pub use write::{MapFormat, WriteError, write_map};

//! Navigation meshes as files.

mod obj;
mod polyanya;
mod scenario;
mod words;

use std::path::Path;

use vereda::Error;

use super::error::Fault;
use super::lines::opening;
use super::text::skim;
use super::{FileError, read_text};
use crate::link::looks_like_link;
use crate::{Floor, MeshScene};
pub use scenario::{MeshQuery, MeshScenario, read_mesh_scenario};

/// Where a polygon is in its file.
#[derive(Clone, Copy)]
struct Origin {
    /// As the file counts.
    number: usize,
    line: usize,
}

/// A floor, and where each of its faces came from.
struct Listing {
    floor: Floor,
    origins: Vec<Origin>,
}

fn has_extension(file: &str, wanted: &str) -> bool {
    Path::new(file).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn link_in(text: &str) -> Option<&str> {
    opening(text).find(|line| looks_like_link(line) && line.contains(".mesh."))
}

pub(super) fn is_mesh_text(text: &str) -> bool {
    polyanya::has_header(text) || obj::is_obj(text) || link_in(text).is_some()
}

/// Whether a file is for [`read_mesh`], by its name or by how it begins.
///
/// ```
/// assert!(vereda_formats::is_mesh("floor.txt", b"v 0 0 0\nv 4 0 0\nv 0 0 4\nf 1 2 3\n"));
/// assert!(!vereda_formats::is_mesh("road.co", b"v 1 0 0\nv 2 3 4\n"));
/// ```
pub fn is_mesh(file: &str, bytes: &[u8]) -> bool {
    has_extension(file, "mesh") || has_extension(file, "obj") || is_mesh_text(&skim(bytes))
}

/// Reads a Polyanya `.mesh` of version 2 or 3, a Wavefront `.obj`, or a file that holds a mesh's link.
///
/// An `.obj` is seen from above: its places are (x, z), or (x, y) if its floors face along z.
///
/// ```
/// let scene = vereda_formats::read_mesh("a.obj", b"v 0 1 0\nv 4 1 0\nv 0 1 4\nf 1 2 3\n")?;
/// assert!(scene.mesh().contains((1.0, 2.5)));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// The file is malformed or past a limit, or its polygons make no mesh. The error names the line or the polygons.
pub fn read_mesh(file: &str, bytes: &[u8]) -> Result<MeshScene, FileError> {
    let text = read_text(file, bytes)?;
    let scene = if let Some(link) = link_in(&text) {
        MeshScene::from_link(link).map_err(Fault::new)
    } else if polyanya::has_header(&text) || (has_extension(file, "mesh") && !obj::is_obj(&text)) {
        polyanya::read(&text).and_then(Listing::scene)
    } else {
        obj::read(&text).and_then(Listing::scene)
    };
    scene.map_err(|fault| fault.in_file(file))
}

impl Listing {
    fn scene(self) -> Result<MeshScene, Fault> {
        let Self { floor, origins } = self;
        MeshScene::new(floor).map_err(|error| match error {
            Error::CrossesItself(face) => {
                Fault::at(origins[face].line, Error::CrossesItself(origins[face].number))
            }
            Error::Overlap(faces) => Fault::at(
                origins[faces[1]].line,
                Error::Overlap(faces.map(|face| origins[face].number)),
            ),
            other => other.into(),
        })
    }
}

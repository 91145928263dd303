//! Wavefront `.obj`, as engines export a navigation mesh.

use std::collections::BTreeSet;

use tobj::{LoadError, LoadOptions};
use vereda::Mesh;

use super::{Listing, Origin};
use crate::Floor;
use crate::files::error::Fault;
use crate::files::lines::{Line, excerpt, lines};

const KEYWORDS: [&str; 11] = ["v", "vt", "vn", "vp", "f", "l", "o", "g", "s", "mtllib", "usemtl"];

/// The lines with no comments, each with its first word.
fn statements(text: &str) -> impl Iterator<Item = (&str, Line<'_>)> + Clone {
    lines(text).filter_map(|line| {
        let text = line.text.split('#').next()?;
        Some((text.split_whitespace().next()?, Line { text, ..line }))
    })
}

pub(super) fn is_obj(text: &str) -> bool {
    let is_vertex = |line: Line| {
        let is_number = |word: &&str| word.replacen(',', ".", 1).parse::<f64>().is_ok();
        line.text.split_whitespace().filter(is_number).count() >= 3
    };
    let mut opening = statements(text).take(20);
    // The positions of a DIMACS graph look the same, but are whole numbers and have no faces.
    let is_not_dimacs = |(keyword, line): (_, Line)| keyword == "f" || line.text.contains('.');
    opening.clone().all(|(keyword, _)| KEYWORDS.contains(&keyword))
        && opening.any(|(keyword, line)| keyword == "v" && is_vertex(line))
        && statements(text).any(is_not_dimacs)
}

pub(super) fn read(text: &str) -> Result<Listing, Fault> {
    let face_lines = statements(text).filter(|&(keyword, _)| keyword == "f");
    let tobj::Mesh { positions, indices, face_arities, .. } = load(text)?;
    let mut vertices = positions.as_chunks::<3>().0.to_vec();
    let (mut faces, mut origins, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut rest = &indices[..];
    for (index, (_, line)) in face_lines.enumerate() {
        let count = face_arities.get(index).map_or(3, |&count| count as usize);
        let Some(face) = rest.split_off(..count) else { break };
        let mut corners: Vec<_> = face.iter().map(|&vertex| vertices[vertex as usize]).collect();
        if !corners.as_flattened().iter().all(|value| value.abs() <= Mesh::MAX_COORDINATE) {
            let cause = "this face has a vertex with a coordinate that is not from -1e12 to 1e12";
            return Err(Fault::at(line.number, cause));
        }
        let bits = |corner: [f64; 3]| corner.map(|value| (value + 0.0).to_bits());
        corners.sort_by_key(|&corner| bits(corner));
        // A floor that is to be seen from both sides has each face twice.
        if seen.insert(corners.into_iter().map(bits).collect::<Vec<_>>()) {
            faces.push(face.to_vec());
            origins.push(Origin { number: index + 1, line: line.number });
        }
    }
    if faces.is_empty() {
        return Err(Fault::new(
            "this has no faces, which in an .obj are lines that begin with `f`",
        ));
    }
    if area_facing(1, &vertices, &faces) >= area_facing(2, &vertices, &faces) {
        for vertex in &mut vertices {
            vertex.swap(1, 2);
        }
    }
    Ok(Listing { floor: Floor::Faces { vertices, faces, walls: Vec::new() }, origins })
}

/// Reads only the vertices and the faces, so that all the groups are one mesh and no material is missed.
fn load(text: &str) -> Result<tobj::Mesh, Fault> {
    let wanted = statements(text).filter(|&(keyword, _)| keyword == "v" || keyword == "f");
    let mut plain = String::with_capacity(text.len());
    for (_, line) in wanted.clone() {
        // Exporters often write numbers in the manner of their user's language.
        plain.extend(line.text.chars().map(|symbol| if symbol == ',' { '.' } else { symbol }));
        plain.push('\n');
    }
    let mut unread = plain.as_bytes();
    let no_materials = |_: &_| Err(LoadError::OpenFileFailed);
    match tobj::load_obj_buf(&mut unread, &LoadOptions::default(), no_materials) {
        Ok((mut models, _)) => Ok(models.pop().map_or_default(|model| model.mesh)),
        Err(LoadError::FaceVertexOutOfBounds) => Err(missing_vertex(text)),
        Err(error) => {
            let count = plain[..plain.len() - unread.len()].lines().count();
            Err(wanted.take(count).last().map_or(Fault::new(error), |(keyword, line)| {
                let form = if keyword == "v" { "v 1.5 0 2" } else { "f 1 2 3" };
                let found = excerpt(line.text);
                Fault::at(line.number, format!("expected a line such as `{form}`, not `{found}`"))
            }))
        }
    }
}

/// The library finds this only at the end, so it cannot say where.
fn missing_vertex(text: &str) -> Fault {
    let count = statements(text).filter(|&(keyword, _)| keyword == "v").count() as u64;
    let cause = format!("a face has a vertex that is not among the file's {count}, counted from 1");
    let is_missing = |word: &str| {
        let index = word.split('/').next().and_then(|index| index.parse::<i64>().ok());
        index.is_none_or(|index| !(1..=count).contains(&index.unsigned_abs()))
    };
    let mut faces = statements(text).filter(|&(keyword, _)| keyword == "f");
    match faces.find(|(_, line)| line.text.split_whitespace().skip(1).any(is_missing)) {
        Some((_, line)) => Fault::at(line.number, cause),
        None => Fault::new(cause),
    }
}

/// Twice the area that the faces show to one who looks along `axis`. A floor shows most from above.
fn area_facing(axis: usize, vertices: &[[f64; 3]], faces: &[Vec<u32>]) -> f64 {
    let [across, down] = [(axis + 1) % 3, (axis + 2) % 3];
    let area = |face: &Vec<u32>| {
        let corners = face.iter().map(|&vertex| vertices[vertex as usize]);
        let edges = corners.clone().zip(corners.cycle().skip(1));
        edges.map(|(from, to)| (from[across] + to[across]) * (to[down] - from[down])).sum::<f64>()
    };
    faces.iter().map(|face| area(face).abs()).sum()
}

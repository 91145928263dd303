//! The outlines of objects, in pixels.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::super::companions::Companions;
use super::super::error::Fault;
use super::super::lines::excerpt;
use super::super::text::decode;
use super::element::Element;
use super::geometry::Geometry;
use super::properties::Passage;
use super::tiles::unflipped;
use super::tilesets::Tilesets;

/// A circle is drawn with this many sides, which keeps it within 0.01% of its radius.
const CIRCLE_SIDES: usize = 256;

type Vertex = [f64; 2];

#[derive(Clone, Default)]
enum Form {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(std::rc::Rc<[Vertex]>),
    /// A line that does not close, and so covers nothing.
    Line,
    /// A point or a text, which is no obstacle.
    Mark,
}

#[derive(Clone, Default)]
pub(super) struct Object {
    form: Form,
    place: Vertex,
    size: Vertex,
    /// Clockwise about its place, in degrees.
    rotation: f64,
    /// Its tile's id, or 0.
    tile: u32,
    /// Whether its own properties or its tile's make it a wall.
    pub(super) is_wall: bool,
}

/// Each template that has been asked for, or None if it is missing.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<String, Option<Object>>);

impl Templates {
    /// None if the object's template is missing.
    pub(super) fn object(
        &mut self,
        element: &Element,
        tilesets: &Tilesets,
        companions: &mut Companions,
    ) -> Result<Option<Object>, Fault> {
        let path = element.get("template");
        if path.is_empty() {
            return Object::default().with(element, tilesets).map(Some);
        } else if !self.0.contains_key(path) {
            let read = |bytes: &[u8]| {
                let text = decode(path, bytes).ok()?;
                // A template's tile has an id of its own, and not the map's.
                Object::default()
                    .with(Element::parse(&text).ok()?.child("object")?, &Tilesets::default())
                    .ok()
            };
            self.0.insert(path.to_owned(), companions.find(path)?.and_then(|bytes| read(&bytes)));
        }
        self.0[path].clone().map(|template| template.with(element, tilesets)).transpose()
    }
}

fn vertices(element: &Element) -> Result<Vec<Vertex>, Fault> {
    let vertex = |text: &str| {
        let pair = text.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
        pair.ok_or_else(|| element.fault(format!("`{}` is not a point", excerpt(text))))
    };
    element.get("points").split_whitespace().map(vertex).collect()
}

impl Object {
    /// This object, with all that `element` states in place of its own.
    fn with(mut self, element: &Element, tilesets: &Tilesets) -> Result<Self, Fault> {
        let ([x, y], [width, height]) = (&mut self.place, &mut self.size);
        for (name, field) in [
            ("x", x),
            ("y", y),
            ("width", width),
            ("height", height),
            ("rotation", &mut self.rotation),
        ] {
            if !element.get(name).is_empty() {
                *field = element.number(name)?;
            }
        }
        if !element.get("gid").is_empty() {
            self.tile = unflipped(element.number("gid")?);
            self.is_wall |= tilesets.passage(self.tile) == Passage::Wall;
        }
        self.is_wall |= Passage::of(element) == Passage::Wall;
        for child in &element.children {
            self.form = match &*child.tag {
                "ellipse" => Form::Ellipse,
                "capsule" => Form::Capsule,
                "point" | "text" => Form::Mark,
                "polygon" => Form::Polygon(vertices(child)?.into()),
                "polyline" => match vertices(child)? {
                    ring if ring.len() > 3 && ring.first() == ring.last() => {
                        Form::Polygon(ring.into())
                    }
                    _ => Form::Line,
                },
                _ => continue,
            };
        }
        Ok(self)
    }

    fn has_size(&self) -> bool {
        self.size.iter().any(|&side| side != 0.0)
    }

    /// Before Tiled had points, a rectangle of no size served as one.
    pub(super) fn is_mark(&self) -> bool {
        let has_no_size = !self.has_size() && self.tile == 0;
        matches!(self.form, Form::Mark) || (has_no_size && matches!(self.form, Form::Rectangle))
    }

    /// Its outline as a polygon, on a layer with this offset.
    pub(super) fn outline(
        &self,
        geometry: &Geometry,
        tilesets: &Tilesets,
        offset: Vertex,
    ) -> Vec<Vertex> {
        let [width, height] = self.size;
        let own = match &self.form {
            Form::Rectangle if self.tile != 0 => self.tile_outline(geometry, tilesets),
            Form::Rectangle => rectangle([0.0; 2], self.size),
            Form::Ellipse => rounded(self.size, [width / 2.0, height / 2.0]),
            Form::Capsule => rounded(self.size, [width.min(height) / 2.0; 2]),
            Form::Polygon(vertices) => vertices.to_vec(),
            Form::Line | Form::Mark => Vec::new(),
        };
        let (sine, cosine) = libm::sincos(self.rotation.to_radians());
        let [left, top] = [0, 1].map(|axis| self.place[axis] + offset[axis]);
        // Without the rounding, a quarter turn would move an edge off the centres that it runs through.
        let turned = |[x, y]: Vertex| {
            [left + x * cosine - y * sine, top + x * sine + y * cosine]
                .map(|value| (value * 1e6).round() / 1e6)
        };
        own.into_iter().map(turned).collect()
    }

    /// A tile hangs from a point of itself, which is its lower left corner unless its tileset says otherwise.
    fn tile_outline(&self, geometry: &Geometry, tilesets: &Tilesets) -> Vec<Vertex> {
        let cell = geometry.size();
        if geometry.is_isometric {
            // Its picture stands upright on the cell whose near corner is its place.
            return rectangle(cell.map(|side| -side), cell);
        }
        let size = if self.has_size() { self.size } else { cell };
        let alignment = match tilesets.alignment(self.tile) {
            "" | "unspecified" => "bottomleft",
            other => other,
        };
        let share =
            |near: &str, far: &str| match (alignment.contains(near), alignment.contains(far)) {
                (true, _) => 0.0,
                (_, true) => 1.0,
                _ => 0.5,
            };
        rectangle([-size[0] * share("left", "right"), -size[1] * share("top", "bottom")], size)
    }
}

fn rectangle([left, top]: Vertex, [width, height]: Vertex) -> Vec<Vertex> {
    vec![[left, top], [left + width, top], [left + width, top + height], [left, top + height]]
}

/// A rectangle whose corners are rounded with these radii.
fn rounded(size: Vertex, radii: Vertex) -> Vec<Vertex> {
    let vertex = |index: usize| {
        let (sine, cosine) = libm::sincos((index as f64 + 0.5) * TAU / CIRCLE_SIDES as f64);
        [0, 1].map(|axis| {
            let along = [cosine, sine][axis];
            let centre = if along > 0.0 { size[axis] - radii[axis] } else { radii[axis] };
            centre + along * radii[axis]
        })
    };
    (0..CIRCLE_SIDES).map(vertex).collect()
}

use glam::{DVec2, dvec2};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::Pixmap;
use vereda_formats::{GraphScene, MeshScene, Position, Scene, WriteError};

use super::raster::Raster;
use super::subject::{Style, Subject};
use crate::{Align, Palette, Pen, View};

/// The room around a map, and the height of the line above it.
const MARGIN: f64 = 10.0;
const CAPTION: f64 = 26.0;
/// Room enough for a caption.
const LEAST_WIDTH: f64 = 330.0;
/// A whole map is drawn at most this wide or high, across all its panes.
const LONGEST: f64 = 1000.0;
const LARGEST_CELL: f64 = 56.0;
/// The same two for a graph, whose labels need room in every pane. An edge is about four units long.
const LONGEST_OF_GRAPHS: f64 = 1400.0;
const LARGEST_UNIT: f64 = 30.0;

/// A scene's panes side by side, each under its name and figures.
pub struct Sheet<'a> {
    subject: Subject<'a>,
    view: View,
    /// The colours.
    pub palette: &'a Palette,
    /// Whether a grid's cells are numbered in the order of expansion. A graph's nodes always are.
    pub is_numbered: bool,
}

impl<'a> Sheet<'a> {
    /// Runs the scene's searches, for a sheet of the whole map in light colours.
    ///
    /// # Errors
    /// An end is outside the map or on a wall, or a setting is out of range.
    pub fn record(scene: &'a Scene) -> Result<Self, vereda::Error> {
        Ok(Self::fitted(Subject::grid(scene)?, LONGEST, LARGEST_CELL))
    }

    /// The same for a graph. One that lacks a start or a goal is drawn with no search.
    ///
    /// ```
    /// use vereda_formats::{GraphScene, Position};
    /// use vereda_picture::export::Sheet;
    ///
    /// let mut graph = vereda::NamedGraph::new();
    /// graph.connect("Iași", "Vaslui", 92.0, false)?;
    /// let scene = GraphScene::new(graph, Some(0), vec![1]);
    /// assert!(Sheet::record_graph(&scene)?.png(Position::END)?.starts_with(b"\x89PNG"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// An end is not a node, an algorithm needs a grid, or a setting is out of range.
    pub fn record_graph(scene: &'a GraphScene) -> Result<Self, vereda::Error> {
        Ok(Self::fitted(Subject::graph(scene)?, LONGEST_OF_GRAPHS, LARGEST_UNIT))
    }

    /// The same for a mesh of the user's own.
    ///
    /// # Errors
    /// An end is off the mesh, an algorithm is not for meshes, or a setting is out of range.
    pub fn record_mesh(scene: &'a MeshScene) -> Result<Self, vereda::Error> {
        Ok(Self::fitted(Subject::mesh(scene)?, LONGEST_OF_GRAPHS, LARGEST_UNIT))
    }

    fn fitted(subject: Subject<'a>, longest: f64, largest_scale: f64) -> Self {
        let extent = subject.extent();
        let scale = (longest / (extent * arrangement(&subject)).max_element()).min(largest_scale);
        let scale = if scale >= 2.0 { scale.floor() } else { scale };
        let size = (extent * scale + 2.0 * MARGIN).ceil().max(dvec2(LEAST_WIDTH, 0.0));
        let view = View { origin: ((size - extent * scale) / 2.0).round(), scale, size };
        Self { subject, view, palette: &Palette::LIGHT, is_numbered: false }
    }

    /// Shows what `view` does, if that leaves out a whole row or column of the map's units. A
    /// graph's units are those of [`Drawing::new`](crate::graph::Drawing::new).
    pub fn look_from(&mut self, view: View) {
        let hidden = view.to_map(DVec2::ZERO).max(self.subject.extent() - view.to_map(view.size));
        if hidden.max_element() >= 1.0 {
            self.view = view;
        }
    }

    /// The steps of the longest search.
    pub(super) fn length(&self) -> u32 {
        self.subject.length()
    }

    /// A PNG of one moment.
    ///
    /// # Errors
    /// The view has no size.
    pub fn png(&self, position: Position) -> Result<Vec<u8>, WriteError> {
        let pixmap = self.draw(position, 2.0)?;
        let mut file = Vec::new();
        PngEncoder::new(&mut file)
            .write_image(pixmap.data(), pixmap.width(), pixmap.height(), ExtendedColorType::Rgba8)
            .map_err(super::encoding)?;
        Ok(file)
    }

    pub(super) fn draw(&self, position: Position, density: f64) -> Result<Pixmap, WriteError> {
        let (palette, arrangement) = (self.palette, arrangement(&self.subject));
        let raster = |size| {
            Raster::new(size, density, palette.paper)
                .ok_or_else(|| super::encoding("it has no size"))
        };
        // A zoomed view has no margin of its own, so its panes would touch.
        let tile = self.view.size + dvec2(MARGIN, CAPTION);
        let mut sheet = raster(tile * arrangement - dvec2(MARGIN, 0.0))?;
        let style = Style { view: self.view, palette, is_numbered: self.is_numbered };
        for index in 0..self.subject.panes().len() {
            let columns = arrangement.x as usize;
            let corner = tile * dvec2((index % columns) as f64, (index / columns) as f64);
            let mut pane = raster(self.view.size)?;
            self.subject.draw(&mut pane, index, position, &style);
            sheet.paste(&pane, corner + dvec2(0.0, CAPTION));
            let Some([title, figures]) = self.subject.caption(index, position) else { continue };
            let line = corner + dvec2(MARGIN, CAPTION * 0.7);
            sheet.text(&title, line, 15.0, Align::Left, palette.ink);
            let end = line + dvec2(self.view.size.x - 2.0 * MARGIN, 0.0);
            sheet.text(&figures, end, 13.0, Align::Right, palette.ink.faded(0.8));
        }
        Ok(sheet.pixmap)
    }
}

/// The columns and rows of panes.
fn arrangement(subject: &Subject) -> DVec2 {
    match subject.panes().len() {
        4 => dvec2(2.0, 2.0),
        count => dvec2(count as f64, 1.0),
    }
}

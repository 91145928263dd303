use glam::{DVec2, dvec2};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::Pixmap;
use vereda::trace::Trace;
use vereda_formats::{Position, Scene, WriteError};

use super::raster::Raster;
use crate::{Align, Palette, Pen, Picture, View};

/// The room around a map, and the height of the line above it.
const MARGIN: f64 = 10.0;
const CAPTION: f64 = 26.0;
/// Room enough for a caption.
const LEAST_WIDTH: f64 = 330.0;
/// A whole map is drawn at most this wide or high, across all its panes.
const LONGEST: f64 = 1000.0;
const LARGEST_CELL: f64 = 56.0;

/// A scene's panes side by side, each under its name and figures.
pub struct Sheet<'a> {
    scene: &'a Scene,
    traces: Vec<Trace>,
    view: View,
    /// The colours.
    pub palette: &'a Palette,
}

impl<'a> Sheet<'a> {
    /// Runs the scene's searches, for a sheet of the whole map in light colours.
    ///
    /// # Errors
    /// An end is outside the map or on a wall, or a setting is out of range.
    pub fn record(scene: &'a Scene) -> Result<Self, vereda::Error> {
        let record = |options| super::record(scene, options, Trace::BUDGET / scene.panes.len());
        let traces = scene.panes.iter().map(record).collect::<Result<_, _>>()?;
        let longest = (extent(scene) * arrangement(scene)).max_element();
        let scale = (LONGEST / longest).min(LARGEST_CELL);
        let scale = if scale >= 2.0 { scale.floor() } else { scale };
        let size = (extent(scene) * scale + 2.0 * MARGIN).ceil().max(dvec2(LEAST_WIDTH, 0.0));
        let view = View { origin: ((size - extent(scene) * scale) / 2.0).round(), scale, size };
        Ok(Self { scene, traces, view, palette: &Palette::LIGHT })
    }

    /// Shows what `view` does, if that is less than the whole map.
    pub fn look_from(&mut self, view: View) {
        let bounds = self.scene.grid.bounds();
        if view.visible(bounds) != bounds {
            self.view = view;
        }
    }

    /// The steps of the longest search.
    pub(super) fn length(&self) -> u32 {
        self.traces.iter().map(Trace::steps).max().unwrap_or_default()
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
        let (palette, arrangement) = (self.palette, arrangement(self.scene));
        let raster = |size| {
            Raster::new(size, density, palette.paper)
                .ok_or_else(|| super::encoding("it has no size"))
        };
        // A zoomed view has no margin of its own, so its panes would touch.
        let tile = self.view.size + dvec2(MARGIN, CAPTION);
        let mut sheet = raster(tile * arrangement - dvec2(MARGIN, 0.0))?;
        for (index, (options, trace)) in self.scene.panes.iter().zip(&self.traces).enumerate() {
            let columns = arrangement.x as usize;
            let corner = tile * dvec2((index % columns) as f64, (index / columns) as f64);
            let mut pane = raster(self.view.size)?;
            Picture { scene: self.scene, options, trace, position, edited: &[], palette }
                .draw(&mut pane, &self.view);
            sheet.paste(&pane, corner + dvec2(0.0, CAPTION));
            let line = corner + dvec2(MARGIN, CAPTION * 0.7);
            let ran = trace.options().unwrap_or(options).algorithm;
            sheet.text(
                &options.algorithm.title_when_run_as(&[ran]),
                line,
                15.0,
                Align::Left,
                palette.ink,
            );
            let end = line + dvec2(self.view.size.x - 2.0 * MARGIN, 0.0);
            sheet.text(
                &figures(trace, position, &self.scene.grid),
                end,
                13.0,
                Align::Right,
                palette.ink.faded(0.8),
            );
        }
        Ok(sheet.pixmap)
    }
}

fn extent(scene: &Scene) -> DVec2 {
    dvec2(scene.grid.width() as f64, scene.grid.height() as f64)
}

/// The columns and rows of panes.
fn arrangement(scene: &Scene) -> DVec2 {
    match scene.panes.len() {
        4 => dvec2(2.0, 2.0),
        count => dvec2(count as f64, 1.0),
    }
}

fn figures(trace: &Trace, position: Position, grid: &vereda::Grid) -> String {
    let expanded = format!("{} expanded", trace.expanded(position.step));
    match position.outcome(trace, grid) {
        Some(&vereda::Outcome { cost: Some(cost), .. }) => format!("{expanded}, cost {cost:.2}"),
        Some(outcome) => format!("{expanded}, {}", outcome.status.name().replace('-', " ")),
        None => expanded,
    }
}

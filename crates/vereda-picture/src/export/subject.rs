//! What a sheet shows: a scene of any kind, with its searches.

use glam::DVec2;
use vereda::trace::Trace;
use vereda::{Audit, Error, Options, Outcome, Range, Searcher};
use vereda_formats::{GraphScene, MeshScene, Position, Scene};

use crate::graph::{Drawing, GraphPicture, figure};
use crate::mesh::{FloorPicture, MeshView};
use crate::{Palette, Pen, Picture, View, extent};

pub(super) enum Subject<'a> {
    Grid { scene: &'a Scene, traces: Vec<Trace>, ranges: Vec<Option<Range>> },
    Graph { scene: &'a GraphScene, traces: Vec<Trace<u32>>, drawing: Drawing, audit: Audit },
    Mesh { scene: &'a MeshScene, traces: Vec<Trace> },
}

/// How a pane is drawn.
pub(super) struct Style<'a> {
    pub view: View,
    pub palette: &'a Palette,
    pub is_numbered: bool,
}

impl<'a> Subject<'a> {
    pub fn grid(scene: &'a Scene) -> Result<Self, Error> {
        let record = |(pane, options)| {
            super::record(scene, pane, options, Trace::BUDGET / scene.panes.len())
        };
        Ok(Self::Grid {
            scene,
            traces: scene.panes.iter().enumerate().map(record).collect::<Result<_, _>>()?,
            ranges: (0..scene.panes.len())
                .map(|pane| scene.range_of(&mut Searcher::new(), pane))
                .collect(),
        })
    }

    pub fn graph(scene: &'a GraphScene) -> Result<Self, Error> {
        let record =
            |options| super::record_graph(scene, options, Trace::BUDGET / scene.panes.len());
        let traces = scene.panes.iter().map(record).collect::<Result<_, _>>()?;
        let audit = scene.ends().map_or_default(|(_, goals)| scene.graph.audit(goals));
        Ok(Self::Graph { scene, traces, drawing: Drawing::new(&scene.graph), audit })
    }

    pub fn mesh(scene: &'a MeshScene) -> Result<Self, Error> {
        let traces = scene.panes.iter().map(|options| super::record_mesh(scene, options));
        Ok(Self::Mesh { scene, traces: traces.collect::<Result<_, _>>()? })
    }

    pub fn panes(&self) -> &[Options] {
        match self {
            Self::Grid { scene, .. } => &scene.panes,
            Self::Graph { scene, .. } => &scene.panes,
            Self::Mesh { scene, .. } => &scene.panes,
        }
    }

    /// The size of the map, in its own units.
    pub fn extent(&self) -> DVec2 {
        match self {
            Self::Grid { scene, .. } => extent(&scene.grid, scene.rules().moves),
            Self::Graph { drawing, .. } => drawing.extent(),
            Self::Mesh { scene, .. } => MeshView::extent(scene),
        }
    }

    /// The steps of the longest search.
    pub fn length(&self) -> u32 {
        match self {
            Self::Grid { traces, .. } | Self::Mesh { traces, .. } => {
                traces.iter().map(Trace::steps).max()
            }
            Self::Graph { traces, .. } => traces.iter().map(Trace::steps).max(),
        }
        .unwrap_or_default()
    }

    pub fn draw(&self, pen: &mut dyn Pen, pane: usize, position: Position, style: &Style) {
        let (options, &Style { view, palette, is_numbered }) = (&self.panes()[pane], style);
        match self {
            Self::Grid { scene, traces, ranges } => {
                let (trace, range) = (&traces[pane], ranges[pane].as_ref());
                let picture = Picture { scene, pane, trace, range, position, edited: &[], palette };
                if is_numbered {
                    picture.draw_numbered(pen, &view);
                } else {
                    picture.draw(pen, &view);
                }
            }
            Self::Graph { scene, traces, drawing, audit } => GraphPicture {
                scene,
                drawing,
                trace: &traces[pane],
                step: position.step,
                view,
                palette,
                audit: options.uses_estimates().then_some(audit),
                selected_node: None,
                selected_edge: None,
                shows_figures: true,
            }
            .draw(pen),
            Self::Mesh { scene, traces } => {
                FloorPicture { scene, trace: &traces[pane], position, view, palette }.draw(pen);
            }
        }
    }

    /// A pane's title and its figures so far. A graph with no search has neither.
    pub fn caption(&self, pane: usize, position: Position) -> Option<[String; 2]> {
        let options = &self.panes()[pane];
        match self {
            Self::Grid { scene, traces, .. } => {
                let outcome = position.outcome(&traces[pane], &scene.grid);
                caption(options, &traces[pane], position.step, outcome, |cost| format!("{cost:.2}"))
            }
            Self::Graph { traces, .. } => {
                let outcome =
                    traces[pane].outcome().filter(|_| position.step >= traces[pane].steps());
                caption(options, &traces[pane], position.step, outcome, figure)
            }
            Self::Mesh { traces, .. } => {
                let outcome =
                    traces[pane].outcome().filter(|_| position.step >= traces[pane].steps());
                caption(options, &traces[pane], position.step, outcome, |cost| format!("{cost:.2}"))
            }
        }
    }
}

fn caption<N: Clone + Eq + std::hash::Hash>(
    options: &Options,
    trace: &Trace<N>,
    step: u32,
    outcome: Option<&Outcome<N>>,
    write_cost: fn(f64) -> String,
) -> Option<[String; 2]> {
    let expanded = format!("{} expanded", trace.expanded(step));
    let figures = match outcome {
        Some(&Outcome { cost: Some(cost), .. }) => format!("{expanded}, cost {}", write_cost(cost)),
        Some(outcome) => format!("{expanded}, {}", outcome.status.name().replace('-', " ")),
        None => expanded,
    };
    Some([options.algorithm.title_when_run_as(&[trace.options()?.algorithm]), figures])
}

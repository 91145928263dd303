//! A search as a trace for Posthoc (<https://posthoc.pathfinding.ai>).

use serde::Serialize;
use serde_json::json;
use vereda::trace::{Entry, Trace, Work};
use vereda::{End, Options, Point};
use vereda_formats::{Scene, WriteError};

/// A step takes about 300 bytes of the file.
pub const MOST_TRACE_STEPS: u32 = 1_100_000;

#[derive(Serialize)]
struct Event {
    #[serde(rename = "type")]
    kind: &'static str,
    id: u32,
    #[serde(rename = "pId")]
    parent: Option<u32>,
    x: i32,
    y: i32,
    g: f64,
    h: f64,
    f: f64,
}

/// Writes the events of a list, one to a line.
struct Events<'a> {
    scene: &'a Scene,
    file: Vec<u8>,
}

impl Events<'_> {
    fn add(
        &mut self,
        kind: &'static str,
        point: Point,
        parent: Option<Point>,
        figures: [f64; 3],
    ) -> serde_json::Result<()> {
        // From 1, since Posthoc takes a parent of 0 for none.
        let id =
            |point: Point| point.y as u32 * self.scene.grid.width() as u32 + point.x as u32 + 1;
        let [g, h, f] = figures.map(|figure| (figure * 1e4).round() / 1e4);
        self.file.extend(if self.file.ends_with(b"[") { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(
            &mut self.file,
            &Event { kind, id: id(point), parent: parent.map(id), x: point.x, y: point.y, g, h, f },
        )
    }

    fn entry(&mut self, kind: &'static str, entry: &Entry) -> serde_json::Result<()> {
        self.add(kind, entry.point, entry.parent, [entry.cost, entry.estimate, entry.priority])
    }

    fn steps(&mut self, trace: &Trace) -> serde_json::Result<()> {
        for step in 0..=trace.steps() {
            let taken = trace.expansion(step);
            taken.iter().try_for_each(|entry| self.entry("expanding", entry))?;
            for entry in trace.queued_by(step) {
                let is_new = trace.visit(entry.point).opened() == Some(step);
                self.entry(if is_new { "generating" } else { "updating" }, &entry)?;
            }
            taken.iter().try_for_each(|entry| self.entry("closing", entry))?;
            if let Some(Work::Walk { cells, .. }) = trace.work(step) {
                cells.iter().try_for_each(|&cell| self.add("expanding", cell, None, [0.0; 3]))?;
            }
        }
        Ok(())
    }

    /// Posthoc draws a path by following parents, so one that is not the search's own tree is spelt out.
    fn path(&mut self, trace: &Trace, options: &Options) -> serde_json::Result<()> {
        let Some(outcome) = trace.outcome() else { return Ok(()) };
        let (path, Some(total)) = (&outcome.path, outcome.cost) else { return Ok(()) };
        let last = trace.expansion(trace.steps());
        if !last.is_some_and(|entry| trace.route_back(&entry).eq(path.iter().rev().copied())) {
            let mut cost = 0.0;
            self.add("updating", path[0], None, [0.0, total, total])?;
            for pair in path.windows(2) {
                cost += self.scene.grid.path_cost(pair, options.rules).unwrap_or_default();
                self.add(
                    "updating",
                    pair[1],
                    Some(pair[0]),
                    [cost, (total - cost).max(0.0), total],
                )?;
            }
        }
        self.add("end", trace.end(End::Goal), path.iter().copied().nth_back(1), [total, 0.0, total])
    }
}

/// The search of `options` on a scene's map, as the content of a `.trace.json`.
///
/// # Errors
/// The search cannot run, or takes more than [`MOST_TRACE_STEPS`].
pub fn posthoc(scene: &Scene, options: &Options) -> Result<Vec<u8>, WriteError> {
    let is_limited = options.algorithm == vereda::Algorithm::Ida && options.budget.is_none();
    let budget = options.budget.unwrap_or(u32::MAX).min(MOST_TRACE_STEPS + 1);
    let trace = super::record(
        scene,
        &Options { budget: (!is_limited).then_some(budget), ..*options },
        Trace::BUDGET,
    )?;
    if trace.steps() > MOST_TRACE_STEPS || !trace.has_entries() {
        return Err(WriteError::TooLong(MOST_TRACE_STEPS));
    }
    let cell = json!({"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}", "alpha": 1});
    let pivot = json!({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1});
    let file =
        format!(r#"{{"version":"1.4.0","views":{{"main":[{cell}]}},"pivot":{pivot},"events":["#);
    let mut events = Events { scene, file: file.into() };
    let mut write = || {
        events.add("source", scene.start, None, [0.0; 3])?;
        events.add("destination", scene.goal, None, [0.0; 3])?;
        events.steps(&trace)?;
        events.path(&trace, options)
    };
    write().map_err(super::encoding)?;
    events.file.extend(b"\n]}\n");
    Ok(events.file)
}

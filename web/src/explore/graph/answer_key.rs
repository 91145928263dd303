//! Each step's node, figures and frontier, as a course's solution sheet lists them.

use vereda::trace::Work;
use vereda::{Algorithm, End, choices};
use vereda_formats::{GraphScene, write_records};
use vereda_picture::Figures;
use vereda_picture::graph::figure;

use super::Explore;
use crate::explore::World;
use crate::widgets::grouped;

/// A key that is copied ends after this many steps, and lists this many nodes of each frontier.
const MOST_STEPS: u32 = 500;
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Markdown,
    Csv,
    Latex,
}

choices!(Notation {
    Markdown => "markdown", "Markdown";
    Csv => "csv", "CSV";
    Latex => "latex", "LaTeX";
});

pub struct Row {
    /// The step, the node, and its figures.
    pub cells: Vec<String>,
    /// After the step, in the order of taking.
    pub frontier: Vec<String>,
}

impl Explore {
    /// Whether the frontier is a queue or a stack, whose order no figure tells.
    pub(super) fn is_by_turn(&self) -> bool {
        let options = self.options();
        options.algorithm == Algorithm::Dfs
            || options.counts_moves()
            || self.trace().round(0).is_some()
    }

    pub(super) fn key_headings(&self) -> Vec<String> {
        let (options, estimate) = (self.options(), Figures::estimate_name(self.options()));
        let priority = GraphScene::priority_name(options);
        let figures = [if options.counts_moves() { "Depth" } else { "g" }, &estimate, "f"];
        let frontier = format!(
            "Frontier afterwards, {}",
            if self.is_by_turn() { "next first".to_owned() } else { format!("by {priority}") }
        );
        let figures = figures.into_iter().take(1 + "ghf".find(priority).unwrap_or_default());
        ["Step", "Expanded"]
            .into_iter()
            .chain(figures)
            .chain([&*frontier])
            .map(str::to_owned)
            .collect()
    }

    pub(super) fn key_row(&self, step: u32, most_listed: usize) -> Row {
        let (trace, options, graph) = (self.trace(), self.options(), &self.scene.graph);
        let name = |node, side| {
            format!("{}{}", graph.name(node), if side == End::Goal { " (back)" } else { "" })
        };
        let mut cells = vec![step.to_string()];
        if let Some(entry) = trace.expansion(step) {
            let Figures { g, h, priority } = GraphScene::figures(&entry, options);
            cells.extend([name(entry.point, entry.side), figure(g), figure(h), figure(priority)]);
        } else if let Some(&Work::Deepen { bound }) = trace.work(step) {
            cells.push(format!("New round, bound {}", figure(bound)));
        }
        cells.resize(self.key_headings().len() - 1, String::new());
        let (count, first) = trace.frontier(step, most_listed);
        let has_figures = !self.is_by_turn() || GraphScene::priority_name(options) == "f";
        let listed = first.iter().map(|entry| match name(entry.point, entry.side) {
            name if has_figures => format!("{name} ({})", figure(entry.priority)),
            name => name,
        });
        let more = (count > first.len())
            .then(|| format!("{} more", grouped((count - first.len()) as u64)));
        Row { cells, frontier: listed.chain(more).collect() }
    }

    /// The key of the whole search, and what it leaves out, if anything.
    pub(super) fn answer_key(&self, notation: Notation) -> (String, Option<String>) {
        let steps = self.trace().steps();
        let row = |step| {
            let Row { mut cells, frontier } = self.key_row(step, MOST_LISTED);
            cells.push(frontier.join(", "));
            cells
        };
        let rows: Vec<_> =
            [self.key_headings()].into_iter().chain((1..=steps.min(MOST_STEPS)).map(row)).collect();
        let text = match notation {
            Notation::Markdown => markdown(&rows),
            Notation::Csv => write_records(&rows),
            Notation::Latex => latex(&rows),
        };
        (
            text,
            (steps > MOST_STEPS).then(|| {
                format!("It has the first {MOST_STEPS} of {} steps", grouped(steps.into()))
            }),
        )
    }
}

/// `l` or `r` for each column: the step and the figures are numbers.
fn alignments(columns: usize) -> impl Iterator<Item = char> {
    (0..columns).map(move |column| if column == 1 || column + 1 == columns { 'l' } else { 'r' })
}

fn line(cells: &[String], between: &str, escape: fn(char) -> String) -> String {
    let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
    let cells: Vec<String> =
        cells.iter().map(|cell| cell.chars().map(plain).map(escape).collect()).collect();
    cells.join(between)
}

fn markdown(rows: &[Vec<String>]) -> String {
    let escape = |letter: char| {
        if "\\`*_[]<>|~&$".contains(letter) { format!("\\{letter}") } else { letter.to_string() }
    };
    let mut lines: Vec<_> =
        rows.iter().map(|row| format!("| {} |\n", line(row, " | ", escape))).collect();
    let rule: String =
        alignments(rows[0].len()).map(|side| if side == 'l' { "---|" } else { "--:|" }).collect();
    lines.insert(1, format!("|{rule}\n"));
    lines.concat()
}

/// It needs no package. The frontier's column wraps.
fn latex(rows: &[Vec<String>]) -> String {
    let escape = |letter| match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        '|' => "\\textbar{}".to_owned(),
        '×' => "$\\times$".to_owned(),
        _ => letter.to_string(),
    };
    let mut lines: Vec<_> =
        rows.iter().map(|row| format!("  {} \\\\\n", line(row, " & ", escape))).collect();
    lines.insert(1, "  \\hline\n".to_owned());
    let columns: String = alignments(rows[0].len()).take(rows[0].len() - 1).collect();
    format!(
        "\\begin{{tabular}}{{{columns}p{{0.45\\linewidth}}}}\n{}\\end{{tabular}}\n",
        lines.concat()
    )
}

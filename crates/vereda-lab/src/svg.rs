//! Draws a chart. All of its text is this crate's own, so none needs escaping.

use std::fmt::Write;

use vereda_picture::{Colour, Palette};

use crate::{Axis, Chart, Mark, figure};

const WIDTH: f64 = 440.0;
const PLOT_HEIGHT: f64 = 210.0;
const LEFT: f64 = 66.0;
const RIGHT: f64 = 18.0;
/// More would only hide each other.
const MOST_DOTS: usize = 800;
/// Outlines round (0, 0), so that a series is not told by its colour alone.
const SHAPES: [&str; 5] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m0-5 5 5-5 5-5-5z",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8h-9z",
    "m0 5 4.5-8h-9z",
];

/// Teal, pink, lime, orange, brown and slate, which show on light and dark paper.
#[expect(clippy::unreadable_literal, reason = "colours read best as CSS writes them")]
const EXTRA_COLOURS: [Colour; 6] = [
    Colour::hex(0x12a5c4),
    Colour::hex(0xe0529c),
    Colour::hex(0x7da812),
    Colour::hex(0xf08c00),
    Colour::hex(0x9c5f4a),
    Colour::hex(0x74808f),
];

/// From values to the picture's coordinates.
struct Scale {
    is_logarithmic: bool,
    ticks: Vec<f64>,
    ends: [f64; 2],
}

impl Scale {
    /// Round ticks that span the values, and 0 too if the axis is linear.
    fn new(axis: Axis, values: impl Iterator<Item = f64>, ends: [f64; 2]) -> Self {
        let values =
            values.filter(|&value| value.is_finite() && (value > 0.0 || !axis.is_logarithmic));
        let (least, most) = values
            .fold((f64::MAX, 0.0_f64), |(least, most), value| (least.min(value), most.max(value)));
        let (first, last, step) = if axis.is_logarithmic {
            let [low, high] = [least.min(most), most]
                .map(|value| libm::log10(if most > 0.0 { value } else { 1.0 }));
            (low.floor(), high.ceil(), 1.0)
        } else {
            let (least, most) = (least.min(0.0), if most > 0.0 { most } else { 1.0 });
            let power = libm::exp10(libm::log10((most - least) / 5.0).floor());
            let step = [1.0, 2.0, 5.0]
                .map(|factor| factor * power)
                .into_iter()
                .find(|step| (most - least) / step <= 6.0)
                .unwrap_or(10.0 * power);
            ((least / step).floor(), (most / step).ceil(), step)
        };
        let tick = |index: i32| {
            if axis.is_logarithmic { libm::exp10(index.into()) } else { f64::from(index) * step }
        };
        Self {
            is_logarithmic: axis.is_logarithmic,
            ticks: (first as i32..=last.max(first + 1.0) as i32).map(tick).collect(),
            ends,
        }
    }

    fn place(&self, value: f64) -> f64 {
        let (least, most) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let [least, most, value] = [least, most, value.max(least).min(most)]
            .map(|value| if self.is_logarithmic { libm::log10(value) } else { value });
        let place = self.ends[0] + (self.ends[1] - self.ends[0]) * (value - least) / (most - least);
        (place * 10.0).round() / 10.0
    }
}

/// Without an opacity, which some editors do not read.
fn paint(colour: Colour) -> String {
    colour.to_string()[..7].to_owned()
}

fn style(series: usize, palette: &Palette) -> (String, &'static str) {
    let ochre = palette.mud.mix(palette.frontier, 0.3).mix(palette.ink, 0.2);
    let colours =
        [palette.accent, palette.path, palette.start, palette.structure, ochre, palette.ink];
    // After the palette's colours and the extra ones come ever paler tints.
    let (place, round) = (series % colours.len(), series / colours.len());
    let colour = match round {
        0 => colours[place],
        1 => EXTRA_COLOURS[place],
        _ => colours[place].mix(palette.paper, 1.0 - 1.2 / round as f64),
    };
    (paint(colour), SHAPES[series % SHAPES.len()])
}

impl Chart {
    /// A whole SVG file. Each dot carries the index of its sample as `data-sample`, in a group
    /// that carries `data-series`.
    pub fn svg(&self, palette: &Palette) -> String {
        let mut body = String::new();
        let top = self.legend(&mut body, palette) + 22.0;
        let (bottom, [ink, muted, faint]) = (
            top + PLOT_HEIGHT,
            [0.0, 0.3, 0.88].map(|share| paint(palette.ink.mix(palette.paper, share))),
        );
        let marks = || self.series.iter().flat_map(|series| &series.marks);
        let points = || {
            self.series
                .iter()
                .flat_map(|series| &series.dots)
                .map(|dot| dot.at)
                .chain(marks().map(|mark| [mark.x, mark.y]))
        };
        let highs =
            marks().filter(|mark| mark.count > 4).filter_map(|mark| Some(mark.interval?[1]));
        let across = Scale::new(self.x, points().map(|[x, _]| x), [LEFT, WIDTH - RIGHT]);
        let up = Scale::new(self.y, points().map(|[_, y]| y).chain(highs), [bottom, top]);
        for &tick in &across.ticks {
            let (x, label) = (across.place(tick), figure(tick));
            let _ = write!(
                body,
                r#"<path d="M{x} {top}V{bottom}" stroke="{faint}"/><text x="{x}" y="{}" text-anchor="middle" fill="{muted}">{label}</text>"#,
                bottom + 16.0
            );
        }
        for &tick in &up.ticks {
            let (y, label) = (up.place(tick), figure(tick));
            let _ = write!(
                body,
                r#"<path d="M{LEFT} {y}H{}" stroke="{faint}"/><text x="{}" y="{}" text-anchor="end" fill="{muted}">{label}</text>"#,
                WIDTH - RIGHT,
                LEFT - 6.0,
                y + 4.0
            );
        }
        self.plot(&mut body, [&across, &up], palette);
        let (height, middle, paper) =
            (bottom + 42.0, LEFT.midpoint(WIDTH - RIGHT), paint(palette.paper));
        let Self { title, x: Axis { label: x, .. }, y: Axis { label: y, .. }, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{title}" font-family="Inter, system-ui, sans-serif" font-size="11.5" fill="{ink}"><rect width="{WIDTH}" height="{height}" fill="{paper}"/><text x="8" y="20" font-size="13" font-weight="600">{title}</text>{body}<text x="{middle}" y="{}" text-anchor="middle">{x}</text><text transform="translate(16 {}) rotate(-90)" text-anchor="middle">{y}</text></svg>"#,
            bottom + 34.0,
            top.midpoint(bottom),
        )
    }

    /// Returns the baseline of its last row.
    fn legend(&self, body: &mut String, palette: &Palette) -> f64 {
        let (mut x, mut y) = (13.0, 40.0);
        for (index, series) in self.series.iter().enumerate() {
            // Near enough to the width of the usual fonts.
            let width = 26.0 + 6.2 * series.name.chars().count() as f64;
            (x, y) = if x + width > WIDTH + 16.0 { (13.0, y + 17.0) } else { (x, y) };
            let (colour, shape) = style(index, palette);
            let _ = write!(
                body,
                r#"<path d="M{x:.0} {}{shape}" fill="{colour}"/><text x="{:.0}" y="{y}">{}</text>"#,
                y - 4.0,
                x + 9.0,
                series.name
            );
            x += width;
        }
        y
    }

    fn plot(&self, body: &mut String, [across, up]: [&Scale; 2], palette: &Palette) {
        let every =
            self.series.iter().map(|series| series.dots.len()).sum::<usize>() / MOST_DOTS + 1;
        for (index, series) in self.series.iter().enumerate() {
            let _ = write!(
                body,
                r#"<g fill="{}" fill-opacity="0.3" data-series="{index}">"#,
                style(index, palette).0
            );
            for dot in series.dots.iter().step_by(every) {
                let _ = write!(
                    body,
                    r#"<circle cx="{}" cy="{}" r="2.4" data-sample="{}"/>"#,
                    across.place(dot.at[0]),
                    up.place(dot.at[1]),
                    dot.sample
                );
            }
            body.push_str("</g>");
        }
        for (index, series) in self.series.iter().enumerate() {
            let ((colour, shape), [mut line, mut shapes]) =
                (style(index, palette), [const { String::new() }; 2]);
            // Marks at the same x stand a little apart, so that their intervals can be told apart.
            let aside = if series.dots.is_empty() {
                (index as f64 * 2.0 + 1.0 - self.series.len() as f64) * 1.5
            } else {
                0.0
            };
            let mut bars = String::new();
            for &Mark { x, y, interval, .. } in &series.marks {
                let (x, y) = ((across.place(x) + aside).round(), up.place(y));
                let _ = write!(line, "{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
                let _ = write!(shapes, "M{x} {y}{shape}");
                if let Some([low, high]) = interval.map(|ends| ends.map(|end| up.place(end))) {
                    let _ = write!(bars, "M{x} {low}m-3 0h6m-3 0V{high}m-3 0h6");
                }
            }
            let _ = write!(
                body,
                r#"<g pointer-events="none" stroke="{colour}" fill="none"><path d="{line}" stroke-width="1.8"/><path d="{bars}"/><path d="{shapes}" fill="{colour}" stroke="{}"/></g>"#,
                paint(palette.paper),
            );
        }
    }
}

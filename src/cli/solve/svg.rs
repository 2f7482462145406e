//! Just enough SVG for a plot.

use crate::cli::output_file::FileKind;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::level::words::printable;

const WIDTH: f32 = 900.0;
const LEFT_MARGIN: f32 = 64.0;
const RIGHT_MARGIN: f32 = 26.0;
const TOP_MARGIN: f32 = 70.0;
const BOTTOM_MARGIN: f32 = 50.0;
/// The width of the part of a plot that holds the data.
pub const DATA_WIDTH: f32 = WIDTH - LEFT_MARGIN - RIGHT_MARGIN;

pub const PLOT: FileKind = FileKind {
    name: "a plot as `solve` wrote it",
    max_bytes: 1024,
    matches: is_plot,
};

/// Recognises a plot by its header. A drawing program rewrites the header, so a plot that someone
/// has edited does not count as ours to overwrite.
fn is_plot(bytes: &[u8]) -> bool {
    // Git may have changed the line ends.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let height = text
        .split_once(" height=\"")
        .and_then(|(_, rest)| rest.split('"').next()?.parse().ok());
    height.is_some_and(|height| text.starts_with(&header(height)))
}

fn header(height: f32) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="#1a1033">
<rect width="100%" height="100%" fill="#fff"/>
"##
    )
}

/// The data values at two opposite corners of a plot.
pub struct DataRange {
    pub bottom_left: Vec2,
    pub top_right: Vec2,
}

impl DataRange {
    /// A range with x from zero to `max_x`, and y from 0 to 100 percent.
    pub fn percent_over(max_x: f32) -> Self {
        Self {
            bottom_left: Vec2::ZERO,
            top_right: vec2(max_x, 100.0),
        }
    }
}

pub struct Plot {
    elements: Vec<String>,
    /// Where the data goes on the page.
    area: Rect,
    range: DataRange,
}

impl Plot {
    pub fn new(title: &str, subtitle: &str, height: f32, range: DataRange) -> Self {
        let mut plot = Self {
            elements: Vec::new(),
            area: rect(LEFT_MARGIN, TOP_MARGIN, DATA_WIDTH, height),
            range,
        };
        plot.text(
            vec2(LEFT_MARGIN, 28.0),
            r#"font-size="18" font-weight="bold""#,
            title,
        );
        plot.text(vec2(LEFT_MARGIN, 50.0), "", subtitle);
        plot
    }

    fn to_page(&self, data: Vec2) -> Vec2 {
        let fraction =
            (data - self.range.bottom_left) / (self.range.top_right - self.range.bottom_left);
        self.area.at(fraction.x, 1.0 - fraction.y)
    }

    /// Adds text, escaped so that a level's name cannot become markup.
    fn text(&mut self, at: Vec2, attributes: &str, text: &str) {
        let text = printable(text)
            .replace(['\u{fffe}', '\u{ffff}'], "")
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        self.elements.push(format!(
            r#"<text x="{:.1}" y="{:.1}" {attributes}>{text}</text>"#,
            at.x, at.y
        ));
    }

    /// Draws axes that start at zero: x in round steps, and y as a percentage.
    pub fn axes(&mut self, x_name: &str, y_name: &str) {
        let step = grid_step(self.range.top_right.x);
        let steps = 0..=(self.range.top_right.x / step) as u32;
        let places = steps.map(|index| index as f32 * step);
        let ticks: Vec<_> = places.map(|x| (x, x.to_string())).collect();
        self.labelled_axes(&ticks, x_name, y_name);
    }

    /// The same, with a label at each of these values of x.
    pub fn labelled_axes(&mut self, ticks: &[(f32, String)], x_name: &str, y_name: &str) {
        let left = self.range.bottom_left.x;
        let top = self.range.top_right;
        for (x, label) in ticks {
            self.line([vec2(*x, 0.0), vec2(*x, top.y)], "#e4e0ee", 1.0);
            self.text(
                self.to_page(vec2(*x, 0.0)) + vec2(0.0, 18.0),
                r#"text-anchor="middle""#,
                label,
            );
        }
        for y in [0.0, 25.0, 50.0, 75.0, 100.0] {
            self.line([vec2(left, y), vec2(top.x, y)], "#e4e0ee", 1.0);
            self.text(
                self.to_page(vec2(left, y)) + vec2(-6.0, 4.0),
                r#"text-anchor="end""#,
                &format!("{y}%"),
            );
        }
        self.text(
            self.area.at(0.5, 1.0) + vec2(0.0, 38.0),
            r#"text-anchor="middle""#,
            x_name,
        );
        self.text(
            vec2(-self.area.centre().y, 16.0),
            r#"text-anchor="middle" transform="rotate(-90)""#,
            y_name,
        );
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, color: &str, opacity: f32) {
        let mut points: Vec<String> = points
            .into_iter()
            .map(|data| self.to_page(data))
            .map(|at| format!("{:.1},{:.1}", at.x, at.y))
            .collect();
        points.dedup();
        let points = points.join(" ");
        self.elements.push(format!(r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="1.6" opacity="{opacity:.2}"/>"#));
    }

    pub fn boxes(&mut self, boxes: &[Rect], color: &str) {
        let mut outlines = String::new();
        for area in boxes {
            let from = self.to_page(area.min);
            let to = self.to_page(area.max);
            outlines += &format!(
                "M{:.1} {:.1}H{:.1}V{:.1}H{:.1}z",
                from.x, from.y, to.x, to.y, from.x
            );
        }
        self.elements
            .push(format!(r#"<path d="{outlines}" fill="{color}"/>"#));
    }

    pub fn mark(&mut self, data: Vec2, symbol: &str, color: &str) {
        self.text(
            self.to_page(data) + vec2(0.0, 5.0),
            &format!(r#"text-anchor="middle" font-weight="bold" fill="{color}""#),
            symbol,
        );
    }
}

/// The least round number that divides an axis into at most 12 parts.
fn grid_step(max: f32) -> f32 {
    for power in 0..10 {
        for digit in [1.0, 2.0, 5.0] {
            let step = digit * 10u32.pow(power) as f32;
            if max / step <= 12.0 {
                return step;
            }
        }
    }
    max
}

/// Returns one SVG document with the plots one below another.
pub fn page(plots: &[Plot]) -> String {
    let mut body = String::new();
    let mut height = 0.0;
    for plot in plots {
        body += &format!(
            "<g transform=\"translate(0 {height})\">\n{}\n</g>\n",
            plot.elements.join("\n")
        );
        height += plot.area.max.y + BOTTOM_MARGIN;
    }
    format!("{}{body}</svg>\n", header(height))
}

//! Where each grapheme of a text box is, from left to right, whichever way its script runs.

use ar_reshaper::config::{Language, LigaturesFlags, ReshaperConfig};
use std::ops::Range;
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

pub struct Cluster {
    pub bytes: Range<usize>,
    /// As it is drawn.
    pub shape: String,
    pub left: f32,
    pub right: f32,
    is_right_to_left: bool,
}

impl Cluster {
    /// The offsets in the text of its left edge and its right edge.
    fn edges(&self) -> [usize; 2] {
        if self.is_right_to_left {
            [self.bytes.end, self.bytes.start]
        } else {
            [self.bytes.start, self.bytes.end]
        }
    }

    fn edge_at(&self, offset: usize) -> f32 {
        if self.edges()[0] == offset {
            self.left
        } else {
            self.right
        }
    }
}

#[derive(Default)]
pub struct Layout {
    pub clusters: Vec<Cluster>,
}

/// Arabic letters take their joined forms, but no ligatures, so that the caret can go between any two.
fn shapes(text: &str) -> Vec<String> {
    let mut shapes: Vec<String> = text.graphemes(true).map(String::from).collect();
    let bases: String = shapes
        .iter()
        .flat_map(|shape| shape.chars().next())
        .collect();
    let reshaper = ReshaperConfig::new(Language::Arabic, LigaturesFlags::none()).to_reshaper();
    let joined: Vec<char> = reshaper.reshape(&bases).chars().collect();
    if joined.len() == shapes.len() {
        for (shape, letter) in shapes.iter_mut().zip(joined) {
            if !shape.starts_with(letter) {
                *shape = letter.into();
            }
        }
    }
    shapes
}

impl Layout {
    pub fn of(text: &str, width_of: impl Fn(&str) -> f32) -> Self {
        let bidi = ParagraphBidiInfo::new(text, None);
        let graphemes: Vec<(usize, &str)> = text.grapheme_indices(true).collect();
        let levels: Vec<_> = graphemes
            .iter()
            .map(|&(start, _)| bidi.levels[start])
            .collect();
        let shapes = shapes(text);
        let mut clusters = Vec::new();
        let mut left = 0.0;
        for index in ParagraphBidiInfo::reorder_visual(&levels) {
            let (start, grapheme) = graphemes[index];
            let right = left + width_of(&shapes[index]);
            clusters.push(Cluster {
                bytes: start..start + grapheme.len(),
                shape: shapes[index].clone(),
                left,
                right,
                is_right_to_left: levels[index].is_rtl(),
            });
            left = right;
        }
        Self { clusters }
    }

    pub fn width(&self) -> f32 {
        self.clusters.last().map_or(0.0, |cluster| cluster.right)
    }

    /// Where two directions meet, the caret keeps to the grapheme before it.
    pub fn caret_x(&self, offset: usize) -> f32 {
        let mut clusters = self.clusters.iter();
        let before = clusters.clone().find(|cluster| cluster.bytes.end == offset);
        let beside = before.or_else(|| clusters.find(|cluster| cluster.bytes.contains(&offset)));
        beside.map_or(0.0, |cluster| cluster.edge_at(offset))
    }

    pub fn cluster_at(&self, x: f32) -> Option<&Cluster> {
        let under = self.clusters.iter().find(|cluster| x < cluster.right);
        under.or(self.clusters.last())
    }

    pub fn offset_at(&self, x: f32) -> usize {
        let Some(cluster) = self.cluster_at(x) else {
            return 0;
        };
        let [left, right] = cluster.edges();
        if x < cluster.left.midpoint(cluster.right) {
            left
        } else {
            right
        }
    }
}

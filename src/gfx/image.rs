//! A picture before it is rasterised: an SVG drawing, or a PNG's pixels.

use crate::engine::embedded::with_games;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use resvg::tiny_skia::{FilterQuality, IntRect, Paint, Pattern, Pixmap, SpreadMode, Transform};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree};
use std::cell::OnceCell;

/// A bitmap that is enlarged this much is pixel art, and keeps its hard edges.
const PIXEL_ART_ZOOM: f32 = 1.9;
const MAX_PIXEL_ART_SIDE: f32 = 320.0;

pub enum Image {
    Vector(Box<Tree>),
    Bitmap(Png),
    BuiltIn(BuiltInSvg),
}

pub struct BuiltInSvg {
    text: &'static str,
    size: Vec2,
    /// Parsed when it is first drawn, since a screen shows only some of a folder.
    parsed: OnceCell<Box<Image>>,
}

pub struct Png {
    bytes: Vec<u8>,
    size: Vec2,
    /// Decoded when it is first drawn. `None` if it is damaged.
    pixels: OnceCell<Option<Pixmap>>,
}

impl Image {
    pub fn from_svg(text: &str) -> Result<Self, usvg::Error> {
        // The usual resolver would read any file that a drawing names.
        let resolvers = Resolvers {
            image_href: ImageHrefResolver {
                resolve_data: Box::new(|_, _, _, _| None),
                resolve_string: Box::new(|_, _, _| None),
            },
        };
        let tree = Tree::from_str(text, &Options::default(), &resolvers)?;
        Ok(Self::Vector(Box::new(tree)))
    }

    /// It reads only the size, which every built-in drawing gives first, in pixels.
    pub(super) fn built_in(text: &'static str) -> Self {
        let side = |attribute: &str| {
            let (_, rest) = text.split_once(attribute)?;
            rest.split_once('"')?.0.parse().ok()
        };
        let size = side(" width=\"").zip(side(" height=\""));
        Self::BuiltIn(BuiltInSvg {
            text,
            size: size.expect("built-in art gives its size").into(),
            parsed: OnceCell::new(),
        })
    }

    /// It reads only the size, from the header that every PNG starts with.
    pub fn from_png(bytes: Vec<u8>) -> Option<Self> {
        let side = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as f32);
        let size = vec2(side(16)?, side(20)?);
        Some(Self::Bitmap(Png {
            bytes,
            size,
            pixels: OnceCell::new(),
        }))
    }

    /// The decoder's words for what is wrong with it.
    pub fn verify(&self) -> Result<(), String> {
        match self {
            Self::Vector(_) | Self::BuiltIn(_) => Ok(()),
            Self::Bitmap(png) => Pixmap::decode_png(&png.bytes)
                .map(drop)
                .map_err(|error| error.to_string()),
        }
    }

    pub fn size(&self) -> Vec2 {
        match self {
            Self::Vector(tree) => vec2(tree.size().width(), tree.size().height()),
            Self::Bitmap(png) => png.size,
            Self::BuiltIn(svg) => svg.size,
        }
    }

    /// Draws its part `crop` over `size` pixels of `target`, from the pixel at `corner`.
    pub(super) fn draw(&self, crop: Rect, target: &mut Pixmap, corner: Vec2, size: IVec2) {
        match self {
            Self::Vector(tree) => {
                let scale = size.as_vec2() / crop.size();
                let origin = corner - crop.min * scale;
                let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y);
                resvg::render(tree, transform, &mut target.as_mut());
            }
            Self::Bitmap(png) => with_games(|| png.draw(crop, target, corner, size)),
            Self::BuiltIn(svg) => {
                let parse = || Self::from_svg(svg.text).expect("tests read all built-in art");
                let parsed = svg.parsed.get_or_init(|| parse().into());
                parsed.draw(crop, target, corner, size);
            }
        }
    }
}

impl Png {
    fn draw(&self, crop: Rect, target: &mut Pixmap, corner: Vec2, size: IVec2) {
        let pixels = self
            .pixels
            .get_or_init(|| Pixmap::decode_png(&self.bytes).ok());
        if let Some(part) = pixels.as_ref().and_then(|pixmap| cropped(pixmap, crop)) {
            stretch(&reduced(part, size), target, corner, size);
        }
    }
}

/// `None` if `crop` lies outside it.
fn cropped(pixmap: &Pixmap, crop: Rect) -> Option<Pixmap> {
    let corner = crop.min.as_ivec2();
    let size = crop.size().as_uvec2();
    pixmap.clone_rect(IntRect::from_xywh(corner.x, corner.y, size.x, size.y)?)
}

fn size_of(pixmap: &Pixmap) -> IVec2 {
    IVec2::new(pixmap.width() as i32, pixmap.height() as i32)
}

/// Halves it until it is near `size`, since bilinear filtering skips pixels at any stronger reduction.
fn reduced(mut pixmap: Pixmap, size: IVec2) -> Pixmap {
    loop {
        let now = size_of(&pixmap);
        let next = IVec2::select(now.cmpge(size * 2), now / 2, now);
        if next == now {
            return pixmap;
        }
        let mut smaller = Pixmap::new(next.x as u32, next.y as u32).expect("sizes are at least 1");
        stretch(&pixmap, &mut smaller, Vec2::ZERO, next);
        pixmap = smaller;
    }
}

/// Fills all of `target`, in which the source's edge goes on past `size`.
fn stretch(source: &Pixmap, target: &mut Pixmap, corner: Vec2, size: IVec2) {
    let source_size = size_of(source).as_vec2();
    let scale = size.as_vec2() / source_size;
    let is_small = source_size.max_element() <= MAX_PIXEL_ART_SIDE;
    let quality = if is_small && scale.min_element() >= PIXEL_ART_ZOOM {
        FilterQuality::Nearest
    } else {
        FilterQuality::Bilinear
    };
    let placement = Transform::from_row(scale.x, 0.0, 0.0, scale.y, corner.x, corner.y);
    let paint = Paint {
        shader: Pattern::new(source.as_ref(), SpreadMode::Pad, quality, 1.0, placement),
        ..Paint::default()
    };
    let whole = IntRect::from_xywh(0, 0, target.width(), target.height());
    let whole = whole.expect("a pixmap has a size").to_rect();
    target.fill_rect(whole, &paint, Transform::identity(), None);
}

//! Reads a campaign's pictures, and refuses any that reaches outside it or would take too long to draw.

use super::files::{Files, MediaKind};
use super::outline::Outline;
use crate::engine::message::{Message, msg};
use crate::gfx::{Image, OwnArt, OwnSprite};
use crate::level::words::quoted;
use crate::level::{Problem, text_of};
use crate::maps::parse_xml;
use resvg::usvg::{Group, Node};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const MAX_SIDE: f32 = 4096.0;
/// In all its PNG files.
const MAX_PIXELS: f32 = 100e6;
/// A larger PNG is not decoded until it is drawn or checked.
const MAX_PIXELS_VERIFIED_AT_ONCE: f32 = 1e6;
const MAX_SVG_BYTES: usize = 2 << 20;
/// With each `use` and pattern counted as often as it is drawn.
const MAX_SHAPES: usize = 20_000;
const MAX_DEPTH: usize = 64;
/// Each filter, mask and clip is drawn on a layer as large as what it covers.
const MAX_LAYERS: usize = 300;
/// Their time grows with a number in the file, and not with the picture's size.
const SLOW_ELEMENTS: [&str; 3] = ["feMorphology", "feConvolveMatrix", "feTurbulence"];

/// It goes by what the file holds, whatever its extension. A warning is added to `warnings`.
pub fn read_picture(bytes: Vec<u8>, warnings: &mut Vec<Message>) -> Result<Image, Message> {
    if !bytes.starts_with(b"\x89PNG") {
        return read_svg(&bytes, warnings);
    }
    let image = Image::from_png(bytes).ok_or_else(|| msg!("picture-png-cut-short"))?;
    let size = image.size();
    if size.max_element() > MAX_SIDE {
        return Err(msg!(
            "picture-too-large",
            width = size.x,
            height = size.y,
            limit = MAX_SIDE
        ));
    }
    if size.element_product() <= MAX_PIXELS_VERIFIED_AT_ONCE {
        verify(&image)?;
    }
    Ok(image)
}

pub(super) fn verify(image: &Image) -> Result<(), Message> {
    image.verify().map_err(damaged)
}

fn damaged(cause: impl ToString) -> Message {
    msg!("picture-damaged", cause = cause.to_string())
}

fn read_svg(bytes: &[u8], warnings: &mut Vec<Message>) -> Result<Image, Message> {
    let (text, _) = text_of(bytes);
    if !text.trim_start().starts_with('<') {
        return Err(msg!("picture-unknown-format"));
    }
    if bytes.len() > MAX_SVG_BYTES {
        return Err(msg!(
            "picture-svg-too-large",
            megabytes = MAX_SVG_BYTES >> 20
        ));
    }
    let too_complex = || {
        msg!(
            "picture-too-complex",
            shapes = MAX_SHAPES,
            depth = MAX_DEPTH
        )
    };
    let document = parse_xml(text.trim_start(), 4 * MAX_SHAPES as u32).map_err(|cause| {
        let is_a_limit = cause.key.starts_with("maps-xml-too");
        if is_a_limit { too_complex() } else { cause }
    })?;
    check_elements(&document, warnings)?;
    let with_ids = document
        .descendants()
        .filter_map(|node| Some((node.attribute("id")?, node)));
    if expanded_count(
        document.root_element(),
        &with_ids.rev().collect(),
        0,
        &mut 0,
    )
    .is_none()
    {
        return Err(too_complex());
    }
    let image = Image::from_svg(text.trim_start()).map_err(damaged)?;
    if let Image::Vector(tree) = &image {
        let mut cost = Cost::default();
        cost.add(tree.root());
        if cost.shapes > MAX_SHAPES {
            return Err(too_complex());
        }
        if cost.layers > MAX_LAYERS {
            return Err(msg!("picture-too-many-layers", limit = MAX_LAYERS));
        }
    }
    Ok(image)
}

fn href<'a>(node: roxmltree::Node<'a, '_>) -> Option<&'a str> {
    let mut attributes = node.attributes();
    let found = attributes.find(|attribute| attribute.name() == "href")?;
    Some(found.value().trim())
}

fn check_elements(
    document: &roxmltree::Document,
    warnings: &mut Vec<Message>,
) -> Result<(), Message> {
    let mut has_text = false;
    for node in document.descendants().filter(roxmltree::Node::is_element) {
        let tag = node.tag_name().name();
        has_text |= tag == "text";
        if SLOW_ELEMENTS.contains(&tag) {
            return Err(msg!("picture-slow-filter", name = tag));
        }
        // A marker is drawn at every vertex, and may hold paths with markers of their own.
        if tag == "marker" {
            return Err(msg!("picture-has-marker"));
        }
        let mut addresses = node
            .attributes()
            .flat_map(|attribute| attribute.value().split("url(").skip(1));
        if let Some(target) =
            addresses.find(|rest| !rest.trim_start_matches([' ', '"', '\'']).starts_with('#'))
        {
            let target = target.split(')').next().unwrap_or_default();
            return Err(msg!("picture-refers-outside", target = quoted(target)));
        }
        match href(node) {
            Some(target) if target.starts_with("data:") => {
                return Err(msg!("picture-holds-bitmap"));
            }
            // A link is never followed, and draws what is inside it.
            Some(target) if !target.starts_with('#') && tag != "a" => {
                return Err(msg!("picture-refers-outside", target = quoted(target)));
            }
            _ => {}
        }
    }
    if has_text {
        warnings.push(msg!("picture-has-text"));
    }
    Ok(())
}

/// Counts elements as `use` will multiply them, before the parser spends time on that. `None` past the limits.
fn expanded_count(
    node: roxmltree::Node,
    by_id: &BTreeMap<&str, roxmltree::Node>,
    depth: usize,
    count: &mut usize,
) -> Option<()> {
    *count += 1;
    if *count > 2 * MAX_SHAPES || depth > MAX_DEPTH {
        return None;
    }
    if node.tag_name().name() == "use"
        && let Some(id) = href(node).and_then(|target| target.strip_prefix('#'))
        && let Some(&used) = by_id.get(id)
    {
        expanded_count(used, by_id, depth + 1, count)?;
    }
    for child in node.children().filter(roxmltree::Node::is_element) {
        expanded_count(child, by_id, depth + 1, count)?;
    }
    Some(())
}

#[derive(Default)]
struct Cost {
    shapes: usize,
    layers: usize,
}

impl Cost {
    fn add(&mut self, group: &Group) {
        for node in group.children() {
            self.shapes += 1;
            if self.shapes > MAX_SHAPES {
                return;
            }
            node.subroots(|root| self.add(root));
            if let Node::Group(inner) = node {
                let filters = inner.filters().iter();
                self.layers += filters.map(|each| each.nodes().len()).sum::<usize>();
                self.layers += usize::from(inner.mask().is_some() || inner.clip_path().is_some());
                self.add(inner);
            }
        }
    }
}

/// Reads a file of the campaign as a picture, and adds its problems.
pub(super) fn picture_at(
    files: &Files,
    path: &str,
    problems: &mut Vec<Problem>,
) -> Option<Rc<Image>> {
    let mut warnings = Vec::new();
    let image = files
        .read(path)
        .and_then(|bytes| read_picture(bytes, &mut warnings));
    let name = files.shown(path);
    for cause in warnings {
        problems.push(Problem::warning_in_file(&name, cause));
    }
    match image {
        Ok(image) => Some(Rc::new(image)),
        Err(cause) => {
            problems.push(Problem::in_file(&name, cause));
            None
        }
    }
}

pub(super) fn pixels_in(image: &Image) -> f32 {
    match image {
        Image::Vector(_) | Image::BuiltIn(_) => 0.0,
        Image::Bitmap(_) => image.size().element_product(),
    }
}

pub(super) fn check_pixel_count(pixels: f32) -> Result<(), Message> {
    if pixels > MAX_PIXELS {
        return Err(msg!("picture-too-many-pixels", millions = MAX_PIXELS / 1e6));
    }
    Ok(())
}

/// All that is in `art`, and the pictures that the outline names.
pub(super) fn read_art(files: &Files, outline: &Outline, problems: &mut Vec<Problem>) -> OwnArt {
    let mut sprites = BTreeSet::new();
    for path in files.under("art") {
        match MediaKind::of(path) {
            Some(MediaKind::Picture) => _ = sprites.insert(path),
            Some(MediaKind::OtherPicture) => {
                let cause = msg!("picture-unknown-format");
                problems.push(Problem::warning_in_file(&files.shown(path), cause));
            }
            _ => {}
        }
    }
    let named: BTreeSet<&str> = outline.pictures().map(String::as_str).collect();
    let mut art = OwnArt::default();
    let mut pixels = 0.0;
    for &path in sprites.union(&named) {
        let Some(image) = picture_at(files, path, problems) else {
            continue;
        };
        pixels += pixels_in(&image);
        if let Err(cause) = check_pixel_count(pixels) {
            problems.push(Problem::in_file(&files.shown(path), cause));
            break;
        }
        if sprites.contains(path) {
            art.sprites.push(OwnSprite::new(path, image.clone()));
        }
        art.pictures.insert(path.into(), image);
    }
    art
}

//! Tiled's XML maps, tilesets and templates, in the shape of their JSON forms, so that one reader
//! serves both.

use crate::engine::message::{Message, msg};
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Map, Value, json};

/// serde_json stops at 128, and a group of layers takes two there.
const MAX_DEPTH: usize = 64;
/// Enough for a full layer of the largest map, with an element and a line for each tile.
const MAX_NODES: u32 = 3_000_000;
const MAX_ATTRIBUTES: usize = 100;
const NUMBER_ATTRIBUTES: [&str; 21] = [
    "columns",
    "firstgid",
    "gid",
    "height",
    "id",
    "infinite",
    "margin",
    "offsetx",
    "offsety",
    "opacity",
    "parallaxx",
    "parallaxy",
    "rotation",
    "spacing",
    "tilecount",
    "tileheight",
    "tilewidth",
    "visible",
    "width",
    "x",
    "y",
];

/// Parses XML from anyone, within limits on its size and depth.
pub fn parse_xml(text: &str, max_nodes: u32) -> Result<Document<'_>, Message> {
    check_before_parsing(text)?;
    // Early versions of Tiled wrote a DOCTYPE. With no resolver, what it names is never fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: max_nodes,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => msg!("maps-xml-too-many-nodes", limit = max_nodes),
        _ => msg!("maps-not-xml", cause = error.to_string()),
    })?;
    let is_too_deep = |node: Node| node.ancestors().nth(MAX_DEPTH).is_some();
    if document.descendants().any(is_too_deep) {
        return Err(msg!("maps-xml-too-deep", limit = MAX_DEPTH));
    }
    Ok(document)
}

pub fn to_json(text: &str) -> Result<Value, Message> {
    let document = parse_xml(text, MAX_NODES)?;
    let root = document.root_element();
    let mut json = element(root);
    json["type"] = tag(root).into();
    if tag(root) == "map" && !json["layers"].is_array() {
        json["layers"] = json!([]);
    }
    Ok(json)
}

/// Refuses what would cost the parser far more than the file's size: entities expand, and each
/// attribute or namespace is compared with all the others.
fn check_before_parsing(text: &str) -> Result<(), Message> {
    if text.contains("<!ENTITY") {
        return Err(msg!("maps-xml-entities"));
    }
    if text.matches("xmlns").count() > MAX_ATTRIBUTES
        || text
            .split('<')
            .any(|tag| attribute_count(tag) > MAX_ATTRIBUTES)
    {
        return Err(msg!("maps-xml-attributes", limit = MAX_ATTRIBUTES));
    }
    Ok(())
}

/// The quoted values before the `>` that ends a tag.
fn attribute_count(tag: &str) -> usize {
    let mut count = 0;
    let mut open_quote = None;
    for byte in tag.bytes() {
        match (open_quote, byte) {
            (None, b'>') => break,
            (None, b'"' | b'\'') => {
                open_quote = Some(byte);
                count += 1;
            }
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
    }
    count
}

fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn children<'a, 'text>(
    node: Node<'a, 'text>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| tag(*child) == name)
}

/// A comment may split it.
fn inner_text(node: Node) -> String {
    node.children()
        .filter(Node::is_text)
        .filter_map(|child| child.text())
        .collect()
}

/// A tile's id must stay a whole number.
fn number(text: &str) -> Value {
    match text.trim().parse::<u64>() {
        Ok(whole) => whole.into(),
        Err(_) => text.trim().parse::<f64>().ok().into(),
    }
}

fn attributes(node: Node) -> Value {
    let mut members = Map::new();
    for attribute in node.attributes() {
        let value = if NUMBER_ATTRIBUTES.contains(&attribute.name()) {
            number(attribute.value())
        } else {
            attribute.value().into()
        };
        members.insert(attribute.name().into(), value);
    }
    members.into()
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(list) => list.push(item),
        None => json[key] = vec![item].into(),
    }
}

fn element(node: Node) -> Value {
    let mut json = attributes(node);
    for child in node.children() {
        match (tag(node), tag(child)) {
            ("template", key @ ("tileset" | "object"))
            | ("tile", key @ "objectgroup")
            | (_, key @ ("tileoffset" | "text")) => json[key] = element(child),
            (_, "tileset") => push(&mut json, "tilesets", element(child)),
            (_, "tile") => push(&mut json, "tiles", element(child)),
            (_, "object") => push(&mut json, "objects", element(child)),
            (_, "layer") => push(&mut json, "layers", layer(child, "tilelayer")),
            (_, kind @ ("objectgroup" | "imagelayer" | "group")) => {
                push(&mut json, "layers", layer(child, kind));
            }
            (_, key @ ("ellipse" | "point")) => json[key] = true.into(),
            (_, key @ ("polygon" | "polyline")) => json[key] = points(child),
            (_, "properties") => {
                json["properties"] = children(child, "property").map(property).collect();
            }
            (_, "image") => add_image(&mut json, child),
            (_, "data") => add_data(&mut json, child),
            _ => {}
        }
    }
    json
}

fn layer(node: Node, kind: &str) -> Value {
    let mut json = element(node);
    json["type"] = kind.into();
    // Early versions gave a layer no size of its own.
    let map = node.document().root_element();
    for key in ["width", "height"] {
        if json[key].is_null() {
            json[key] = map.attribute(key).map(number).into();
        }
    }
    json
}

fn points(node: Node) -> Value {
    let pairs = node.attribute("points").unwrap_or_default();
    pairs
        .split_whitespace()
        .filter_map(|pair| pair.split_once(','))
        .map(|(x, y)| json!({"x": number(x), "y": number(y)}))
        .collect()
}

fn add_image(json: &mut Value, image: Node) {
    let mut image = attributes(image);
    json["image"] = image["source"].take();
    json["imagewidth"] = image["width"].take();
    json["imageheight"] = image["height"].take();
}

fn add_data(layer: &mut Value, data: Node) {
    layer["encoding"] = data.attribute("encoding").unwrap_or("csv").into();
    layer["compression"] = data.attribute("compression").into();
    layer["data"] = tile_ids(data).into();
    for node in children(data, "chunk") {
        let mut chunk = attributes(node);
        chunk["data"] = tile_ids(node).into();
        push(layer, "chunks", chunk);
    }
}

/// Still encoded. With no encoding, each is a `<tile>`, and those become CSV.
fn tile_ids(data: Node) -> String {
    let ids: Vec<&str> = children(data, "tile")
        .map(|tile| tile.attribute("gid").unwrap_or("0"))
        .collect();
    if ids.is_empty() {
        inner_text(data)
    } else {
        ids.join(",")
    }
}

fn property(node: Node) -> Value {
    let mut json = attributes(node);
    json["value"] = property_value(node);
    json
}

fn property_value(node: Node) -> Value {
    // Text of several lines is inside the element.
    let text = match node.attribute("value") {
        Some(value) => value.to_owned(),
        None => inner_text(node),
    };
    match node.attribute("type") {
        Some("bool") => (text == "true").into(),
        Some("int" | "float" | "object") => number(&text),
        Some("list") => json!([]),
        Some("class") => children(node, "properties")
            .flat_map(|list| children(list, "property"))
            .map(|member| {
                (
                    member.attribute("name").unwrap_or_default(),
                    property_value(member),
                )
            })
            .collect(),
        _ => text.into(),
    }
}

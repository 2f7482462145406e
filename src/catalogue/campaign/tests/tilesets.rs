//! Maps that are drawn with their own images.

use super::*;
use crate::engine::math::ivec2;
use crate::maps::Stamp;

const FLIPPED: u32 = 0x8000_0000;

fn tiled_map(image: &str) -> Value {
    let layer = |name: &str, data: Value| json!({"type": "tilelayer", "name": name, "width": 4, "height": 2, "data": data});
    let mut hidden = layer("collision", json!([0, 0, 0, 0, 1, 1, 1, 1]));
    hidden["visible"] = false.into();
    let mut faint = layer("decor", json!([0, 0, 0, 0, 1, 4 + FLIPPED, 0, 0]));
    faint["opacity"] = 0.5.into();
    json!({
        "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "image": image, "imagewidth": 36, "imageheight": 36,
            "tilewidth": 16, "tileheight": 16, "margin": 1, "spacing": 2, "columns": 2}],
        "layers": [hidden, faint, {"type": "objectgroup", "name": "things", "objects": [
            {"name": "start", "gid": 2, "x": 0, "y": 16, "width": 16, "height": 16},
            {"name": "goal", "gid": 3, "x": 48, "y": 16, "width": 16, "height": 16},
        ]}],
    })
}

fn stamps_of(map: &Value) -> Vec<Stamp> {
    let bytes = map.to_string().into_bytes();
    let source = crate::maps::SourceFile {
        wants_pictures: true,
        ..crate::maps::SourceFile::new("map.json", &bytes, &crate::level::NoMaps)
    };
    catalogue().contents(&source).pictures.remove(0).1.stamps
}

fn map_files(level: Value, image: &str) -> Vec<File> {
    let map = file("levels/map.tmj", tiled_map(image).to_string());
    files_with(
        json!([level]),
        vec![map, file("tiles/set.png", png(36, 36))],
    )
}

#[test]
fn tileds_visible_tiles_are_stamped_with_their_flips_and_live_things_are_left_to_the_game() {
    let [plain, flipped] = &stamps_of(&tiled_map("set.png"))[..] else {
        panic!("only the two tiles of the visible layer are stamped");
    };
    assert_eq!(plain.image.crop.min.to_array(), [1.0, 1.0]);
    assert_eq!(flipped.image.crop.min.to_array(), [19.0, 19.0]);
    assert_eq!(
        [plain.centre.to_array(), flipped.centre.to_array()],
        [[0.5, 1.5], [1.5, 1.5]]
    );
    assert_eq!(
        [
            plain.across.x,
            flipped.across.x,
            flipped.down.y,
            flipped.opacity
        ],
        [1.0, -1.0, 1.0, 0.5]
    );
}

#[test]
fn ldtks_layers_are_stamped_from_the_back_with_an_int_grids_own_tiles() {
    let layer = |name: &str, kind: &str, tiles: Value| {
        json!({"__identifier": name, "__type": kind, "__gridSize": 8, "__cWid": 2, "__opacity": 1, "visible": true,
            "__tilesetRelPath": format!("{name}.png"), "intGridCsv": [], "autoLayerTiles": tiles})
    };
    let mut ground = layer(
        "Ground",
        "IntGrid",
        json!([{"px": [8, 8], "src": [16, 0], "f": 2, "t": 2}]),
    );
    ground["intGridCsv"] = json!([0, 0, 1, 1]);
    let back = layer(
        "Background",
        "AutoLayer",
        json!([{"px": [0, 0], "src": [0, 0], "f": 0, "t": 0, "a": 0.25}]),
    );
    let level =
        json!({"identifier": "One", "pxWid": 16, "pxHei": 16, "layerInstances": [ground, back]});
    let [back, ground] = &stamps_of(&json!({"defs": {}, "levels": [level]}))[..] else {
        panic!("each layer has one tile");
    };
    assert_eq!((&*back.image.path, back.opacity), ("Background.png", 0.25));
    assert_eq!(
        [
            ground.centre.x,
            ground.image.crop.min.x,
            ground.across.x,
            ground.down.y
        ],
        [1.5, 16.0, 1.0, -1.0]
    );
}

#[test]
fn ground_that_no_tile_covers_is_left_for_the_game_to_draw() {
    let files = map_files("levels/map.tmj".into(), "../tiles/set.png");
    assert_eq!(problems_of(files.clone()), "");
    let campaign = open(files);
    campaign.level(0, &catalogue()).unwrap();
    let tiles = campaign.art.tiles.borrow().clone().unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|x| tiles.covers(ivec2(x, 1))),
        [true, true, false, false]
    );
    assert!(
        campaign
            .files
            .used_paths()
            .contains(&"tiles/set.png".into())
    );
}

#[test]
fn without_its_image_or_when_asked_a_map_has_the_games_art() {
    let outside = map_files("levels/map.tmj".into(), "../../set.png");
    assert_says(&problems_of(outside.clone()), "Warning levels/map.tmj");
    assert_says(&problems_of(outside.clone()), "leads out of the campaign");
    let declined = map_files(
        json!({"file": "levels/map.tmj", "tileset": false}),
        "../tiles/set.png",
    );
    for files in [outside, declined] {
        let campaign = open(files);
        campaign.level(0, &catalogue()).unwrap();
        assert!(campaign.art.tiles.borrow().is_none());
    }
}

//! What the JSON files of each editor can hold.

use super::*;

#[test]
fn every_encoding_of_a_layer_gives_the_same_level() {
    for (compression, packed) in packings(&floor_bytes()) {
        let mut ground = layer(
            "Ground",
            base64::engine::general_purpose::STANDARD.encode(packed),
        );
        ground["compression"] = compression.into();
        assert_eq!(
            rows(&tiled(json!([ground]))),
            json!(["P...", "####"]),
            "{compression}"
        );
    }
}

#[test]
fn chunks_may_be_negative_and_offsets_add_up_through_groups() {
    let ground = json!({"type": "tilelayer", "name": "walls", "chunks": [{"x": -16, "y": -16, "width": 4, "height": 2, "data": FLOOR}]});
    let start = objects(
        "things",
        json!([{"name": "hero", "x": 8, "y": 16, "point": true}]),
    );
    let mut map = tiled(
        json!([ground, {"type": "group", "name": "a", "offsetx": -200, "offsety": -256, "layers": [{"type": "group", "name": "b", "offsetx": -24, "layers": [start]}]}]),
    );
    map["infinite"] = true.into();
    assert_eq!(rows(&map), json!(["..P.", "####"]));
}

#[test]
fn marked_tiles_make_the_others_air_in_any_kind_of_tileset() {
    let xml = r#"<tileset><tile id="0"><properties><property name="collides" value=""/><property name="spike" value="false"/></properties></tile></tileset>"#;
    let own = json!({"firstgid": 1, "tiles": [{"id": 0, "class": "solid"}]});
    let old = json!({"firstgid": 1, "tileproperties": {"0": {"solid": "true"}}});
    for tileset in [
        json!({"firstgid": 1, "source": "t.tsx"}),
        json!({"firstgid": 1, "source": "t.tsj"}),
        own.clone(),
        old,
    ] {
        let mut map = tiled(json!([layer("Ground", FLOOR), layer("Back layer", [1; 8])]));
        map["tilesets"] = json!([tileset]);
        let files = Files(vec![("t.tsx", xml.into()), ("t.tsj", own.to_string())]);
        let (level, _) = imported(&map, files, &[]).unwrap();
        assert_eq!(level["map"], json!(["P...", "##.#"]));
    }
}

#[test]
fn terrain_can_be_shapes_and_a_tile_object_stands_on_its_origin() {
    let shapes = json!([
        {"x": 0, "y": 16, "width": 32, "height": 16},
        {"type": "platform", "x": 32, "y": 16, "polyline": [{"x": 0, "y": 0}, {"x": 32, "y": 0}]},
        {"gid": 1, "x": 48, "y": 16, "width": 16, "height": 16},
    ]);
    let mut map = tiled(json!([objects("Collision", shapes)]));
    map["tilesets"] = json!([{"firstgid": 1, "tiles": [{"id": 0, "type": "coin"}]}]);
    assert_eq!(rows(&map), json!(["P..o", "##=="]));
}

#[test]
fn each_fallback_is_announced_and_a_guess_can_be_overridden() {
    let mut map = tiled(json!([
        layer("background", FLOOR),
        objects(
            "o",
            json!([{"name": "me.Trigger", "x": 56, "y": 8}, {"name": "gem", "x": 40, "y": 8}])
        )
    ]));
    let (level, notes) = imported(&map, Files(vec![]), &[]).unwrap();
    assert_eq!(level["winCondition"][0]["value"], json!(1));
    assert_eq!(notes.matches("fallback").count(), 3);
    assert!(
        notes.contains("solid: 4 ×") && notes.contains("ignored: 1 × `me.Trigger`"),
        "{notes}"
    );
    let roles = [("me.Trigger", "goal"), ("gem", "decor")];
    let (level, _) = imported(&map, Files(vec![]), &roles).unwrap();
    assert_eq!(level["map"][0], "P..G");
    map["properties"] = json!([{"name": "me.Trigger", "value": "goal"}]);
    assert_eq!(rows(&map)[0], "P.oG");

    map["properties"] =
        json!([{"name": "Name", "value": "The keep"}, {"name": "helpinfo", "value": "Run."}]);
    let (level, _) = imported(&map, Files(vec![]), &[]).unwrap();
    assert_eq!([&level["name"], &level["helpinfo"]], ["The keep", "Run."]);
}

#[test]
fn what_cannot_be_imported_is_named() {
    let with = |key: &str, value: Value| {
        let mut map = tiled(json!([]));
        map[key] = value;
        error(&map)
    };
    assert!(with("orientation", "isometric".into()).contains("`isometric`"));
    assert!(with("tilesets", json!([{"source": "lost.tsx"}])).contains("`lost.tsx`"));
    assert!(with("width", 1e9.into()).contains("limit of 2000 × 500"));
    assert!(with("layers", json!([layer("Ground", [1, 1])])).contains("has 2 tiles"));
    assert!(
        error(&json!({"defs": {}, "levels": [{"externalRelPath": "w/1.ldtkl"}]}))
            .contains("`w/1.ldtkl`")
    );
}

fn ldtk_level(grid: Value) -> Value {
    let mut ground = json!({"__identifier": "Tiles", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "layerDefUid": 1, "__tilesetDefUid": 2});
    ground
        .as_object_mut()
        .unwrap()
        .extend(grid.as_object().unwrap().clone());
    let hero = json!({"__identifier": "Player", "px": [12, 8], "__pivot": [0.5, 1], "width": 8, "height": 16});
    json!({"identifier": "One", "pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": [hero]}, ground]})
}

#[test]
fn ldtk_values_old_and_new_tags_worlds_and_external_levels() {
    let defs = json!({
        "layers": [{"uid": 1, "intGridValues": [{"identifier": "dirt"}, {"identifier": "ladder"}]}],
        "tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [7]}]}],
    });
    let dense = ldtk_level(json!({"intGridCsv": [0, 0, 0, 0, 1, 1, 2, 0]}));
    let sparse = ldtk_level(
        json!({"intGrid": [{"coordId": 4, "v": 0}, {"coordId": 5, "v": 0}, {"coordId": 6, "v": 1}]}),
    );
    let tagged = ldtk_level(
        json!({"intGridCsv": [0, 0, 0, 0, 1, 1, 2, 0], "autoLayerTiles": [{"px": [8, 8], "t": 7}]}),
    );
    let external = json!({"identifier": "Two", "externalRelPath": "two.ldtkl"});
    assert_eq!(
        rows(&json!({"defs": defs, "levels": [sparse]})),
        json!([".P..", "##H."])
    );
    let project = json!({"defs": defs, "levels": [], "worlds": [{"levels": [dense, external]}]});
    let files = Files(vec![("two.ldtkl", tagged.to_string())]);
    let (pack, _) = imported(&project, files, &[]).unwrap();
    assert_eq!(
        [&pack["One"]["map"][1], &pack["Two"]["map"][1]],
        ["##H.", ".#H."]
    );
}

#[test]
fn a_polygon_fills_the_cells_whose_middles_it_holds() {
    let corners = [
        [0, 0],
        [64, 0],
        [64, 32],
        [48, 32],
        [48, 16],
        [16, 16],
        [16, 32],
        [0, 32],
    ]
    .map(|[x, y]| json!({"x": x, "y": y}));
    let mut map = tiled(json!([objects(
        "Collision",
        json!([{"x": 0, "y": 16, "polygon": corners}, {"name": "player", "x": 8, "y": 8}])
    )]));
    map["height"] = 3.into();
    assert_eq!(rows(&map), json!(["P...", "####", "#..#"]));
}

#[test]
fn the_levels_of_a_project_share_one_limit() {
    let level = |id: u8| json!({"identifier": id.to_string(), "pxWid": 32_000, "pxHei": 8000, "layerInstances": []});
    assert!(
        error(&json!({"defs": {}, "levels": (0..200).map(level).collect::<Vec<_>>()}))
            .contains("8000000 cells")
    );
}

#[test]
fn names_are_listed_with_their_counts_and_roles() {
    let things = json!([{"name": "Gate"}, {"name": "gem"}, {"name": "gem"}, {"name": "urn"}]);
    let map = tiled(json!([layer("Ground", FLOOR), objects("things", things)])).to_string();
    let file = SourceFile {
        roles: &[("gate".into(), "goal".into())],
        ..SourceFile::new("map.json", map.as_bytes(), &crate::level::NoMaps)
    };
    let names = import(&file).unwrap().unwrap().names;
    let listed: Vec<_> = names
        .iter()
        .map(|each| {
            (
                &*each.name,
                each.count,
                each.role.map(|role| role.id),
                each.is_given,
            )
        })
        .collect();
    assert_eq!(
        listed,
        [
            ("Ground", 4, Some("solid"), false),
            ("things", 4, None, false),
            ("Gate", 1, Some("goal"), true),
            ("gem", 2, Some("collect"), false),
            ("urn", 1, None, false),
        ]
    );
}

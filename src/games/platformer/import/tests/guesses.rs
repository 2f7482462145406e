//! What names, properties and shapes are taken to mean.

use super::*;
use vocabulary::Meaning;

#[test]
fn each_case_gives_its_row() {
    let folder = Folder::named("cases");
    for (file, row) in [
        ("aligned.tmj", "P..^...G"),
        ("automapped.tmj", "P......G"),
        ("collision-shapes.tmj", "P......G"),
        ("negation.tmj", "P......G"),
        ("other-spawns.tmj", "P..o...G"),
        ("outline.tmj", "P......G"),
        ("picture-names.tmj", "P..o...G"),
        ("point-hazard.tmj", "P..^...G"),
        ("solid-in-front.tmj", "P..#...G"),
        ("template.tmj", "P..^^..G"),
        ("usual-words.tmj", "P.CH^b.G"),
        ("water.ldtk", "P......G"),
        ("word-in-a-property.tmj", "P......G"),
    ] {
        let empty = "........";
        let second = if file == "outline.tmj" {
            "...###.."
        } else {
            empty
        };
        assert_eq!(
            folder.rows(file),
            json!([empty, second, empty, row, "########"]),
            "{file}"
        );
    }
}

fn assert_meanings(place: Place, table: &[(Option<Meaning>, &str)]) {
    for &(meaning, names) in table {
        for name in names.split(", ") {
            let guess = VOCABULARY.guess(name, place);
            assert_eq!(guess.map(|guess| guess.meaning), meaning, "{name}");
        }
    }
}

#[test]
fn layers_are_known_by_whole_words_however_they_are_spelled() {
    let role = |role| Some(Meaning::Role(role));
    assert_meanings(
        Place::TileLayer,
        &[
            (
                None,
                "starship, Underground, Tile Layer 1, Endless, No Damage",
            ),
            (
                Some(Meaning::Collision),
                "Collisions, collisionlayer, FG_Solid, 碰撞层",
            ),
            (
                Some(Meaning::Passable),
                "No Collision, nocollision, non-solid ground, NotCollidable, collision_off, Water",
            ),
            (
                Some(Meaning::Background),
                "Background, BGWalls, wall_shadows, Ground Decor, Bushes, bg_lava, Background Stars",
            ),
            (Some(Meaning::Foreground), "Foreground, Front Layer"),
            (
                role(Role::Solid),
                "Platforms, Front Walls, groundlayer, Wall no. 2",
            ),
            (
                role(Role::OneWay),
                "OneWayPlatforms, oneway, Moving Platforms",
            ),
            (
                role(Role::Hazard),
                "Player Death Zones, killzone, deadly water",
            ),
            (role(Role::Enemy), "Enemies, Zombies, Flies"),
            (role(Role::Decor), "Camera Bounds, EnemyWalls"),
        ],
    );
}

#[test]
fn objects_are_known_by_their_main_word() {
    let role = |role| Some(Meaning::Role(role));
    assert_meanings(
        Place::Name,
        &[
            (None, "crate_spawn, FireStarter, bridge_end, stopFire"),
            (
                role(Role::Start),
                "mainPlayer2, Spawn Point, spawnpoint, start_flag",
            ),
            (
                role(Role::Enemy),
                "enemy_spawn, slime_spawn, SpikeMonster, slimeBlue",
            ),
            (role(Role::Collect), "coin_spawn, powerup, Keys"),
            (role(Role::Goal), "PlayerExit, LevelEnd, flagpole"),
            (role(Role::Checkpoint), "checkpoint_flag, SavePoint"),
            (role(Role::OneWay), "Platforms"),
            (role(Role::Solid), "slime_block, coin block"),
            (role(Role::Decor), "exit_sign, WallText"),
        ],
    );
}

/// A map from rows of tile ids, one picture of them for each layer. `.` is no tile.
fn drawn(layers: &[(&str, &[&str])], things: Value) -> Value {
    let (_, first) = layers[0];
    let size = json!({"width": first[0].len(), "height": first.len()});
    let mut all = Vec::new();
    for (name, rows) in layers {
        let ids: Vec<u32> = rows
            .concat()
            .chars()
            .map(|id| id.to_digit(10).unwrap_or(0))
            .collect();
        all.push(layer(name, ids));
    }
    all.push(objects("Things", things));
    let mut map = tiled(all.into());
    for key in ["width", "height"] {
        map[key] = size[key].clone();
        for layer in map["layers"].as_array_mut().unwrap() {
            layer[key] = size[key].clone();
        }
    }
    map
}

fn thing(name: &str, column: u32, row: u32) -> Value {
    json!({"name": name, "x": column * 16, "y": row * 16, "width": 16, "height": 16})
}

fn with_properties(mut thing: Value, properties: Value) -> Value {
    thing["properties"] = properties;
    thing
}

fn with_tiles(mut map: Value, tiles: Value) -> Value {
    map["tilesets"] = json!([{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tiles": tiles}]);
    map
}

fn notes(map: &Value) -> String {
    imported(map, Files(vec![]), &[]).unwrap().1
}

#[test]
fn only_a_switch_or_a_kind_gives_a_role_by_a_property() {
    for (name, properties, symbol) in [
        ("a", json!({"tag": "enemy"}), 'b'),
        ("a", json!({"instantKill": true}), '^'),
        ("a", json!({"damage": 5}), '^'),
        ("a", json!({"nextLevel": "two.tmx"}), 'G'),
        ("a", json!({"says": "exit"}), '.'),
        (
            "a",
            json!({"dropsCoin": true, "end": 7, "deadly": false}),
            '.',
        ),
        ("bat", json!({"damage": 5}), 'b'),
        ("wall", json!({"collides": false}), '.'),
        ("wall", json!({"noWallJump": true}), '#'),
        (
            "a",
            json!({"collideLeft": false, "collideRight": true}),
            '#',
        ),
    ] {
        let things = json!([with_properties(thing(name, 2, 0), properties.clone())]);
        let row = rows(&drawn(&[("Ground", &["...", "111"])], things))[0].clone();
        assert_eq!(row, format!("P.{symbol}"), "{name} {properties}");
    }
}

#[test]
fn a_layers_role_outweighs_that_its_tiles_collide() {
    let layers: [(&str, &[&str]); 3] = [
        ("Ground", &["....", "1111"]),
        ("Spikes", &["..1.", "...."]),
        ("No Collision", &["...1", "...."]),
    ];
    let map = with_tiles(
        drawn(&layers, json!([])),
        json!([{"id": 0, "properties": {"collides": true}}]),
    );
    assert_eq!(rows(&map), json!(["P.^.", "####"]));
}

#[test]
fn a_word_for_scenery_yields_to_a_layer_of_enemies_or_collisions() {
    let map = tiled(json!([
        layer("Ground", FLOOR),
        objects("Enemies", json!([thing("plant", 2, 0)])),
        objects(
            "Collisions",
            json!([thing("tree", 3, 0), thing("camera bounds", 1, 0)])
        ),
    ]));
    assert_eq!(rows(&map)[0], "P.b#");
}

#[test]
fn a_layer_named_for_its_depth_against_the_player_is_not_the_start() {
    let layers: [(&str, &[&str]); 3] = [
        ("Below Player", &["...1....", "........"]),
        ("Player Layer", &["........", "11111111"]),
        ("Above Player", &[".....1..", "........"]),
    ];
    assert_eq!(
        rows(&drawn(&layers, json!([]))),
        json!(["P.......", "########"])
    );
}

#[test]
fn marks_count_in_front_unless_even_the_background_has_them() {
    let tiles = json!([{"id": 0, "properties": {"collides": true}}]);
    for (behind, row) in [(".2..", "P..#"), (".1..", "P...")] {
        let layers: [(&str, &[&str]); 3] = [
            ("Background", &[behind, "...."]),
            ("Ground", &["....", "1111"]),
            ("Foreground", &["...1", "...."]),
        ];
        assert_eq!(
            rows(&with_tiles(drawn(&layers, json!([])), tiles.clone()))[0],
            row
        );
    }
}

#[test]
fn a_shape_on_a_slope_alone_leaves_the_rest_of_the_ground_solid() {
    let slope = json!({"polygon": [{"x": 0, "y": 16}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]});
    let tiles = json!([{"id": 1, "objectgroup": {"objects": [slope]}}]);
    let map = with_tiles(drawn(&[("Ground", &["...2", "1111"])], json!([])), tiles);
    assert_eq!(rows(&map), json!(["P..#", "####"]));
}

#[test]
fn a_collision_layer_outweighs_the_picture_of_the_ground() {
    let layers: [(&str, &[&str]); 2] = [
        ("Ground", &["..2.", "1111"]),
        ("Collision", &["....", "1111"]),
    ];
    assert_eq!(rows(&drawn(&layers, json!([]))), json!(["P...", "####"]));
}

#[test]
fn a_layer_with_no_gaps_is_not_all_wall() {
    let sky = ["2222", "2222", "2222"];
    let floor = ["....", "....", "1111"];
    let wanted = json!(["....", "P...", "####"]);
    for [back, front] in [["Tile Layer 1", "Tile Layer 2"], ["Ground", "Walls"]] {
        assert_eq!(
            rows(&drawn(&[(back, &sky), (front, &floor)], json!([]))),
            wanted
        );
    }
    let one_layer = drawn(&[("World", &["2222", "2222", "1111"])], json!([]));
    assert_eq!(rows(&one_layer), wanted);
    assert!(notes(&one_layer).contains("commonest tile"));
}

#[test]
fn a_few_solid_things_do_not_stand_in_for_the_ground() {
    let level = ["......", "......", "111111"];
    let with_a_wall = drawn(&[("Tile Layer 1", &level)], json!([thing("wall", 4, 1)]));
    assert_eq!(rows(&with_a_wall), json!(["......", "P...#.", "######"]));
    let layers: [(&str, &[&str]); 2] = [
        ("Level", &level),
        ("Platforms", &["...111", "......", "......"]),
    ];
    let with_platforms = drawn(&layers, json!([thing("hero", 0, 1)]));
    assert_eq!(rows(&with_platforms), json!(["...###", "P.....", "######"]));
}

#[test]
fn nameless_shapes_are_the_ground_when_the_tiles_are_a_backdrop() {
    let floor = json!({"y": 16, "width": 64, "height": 16});
    let map = drawn(&[("Tile Layer 1", &["1111", "1111"])], json!([floor]));
    assert_eq!(rows(&map), json!(["P...", "####"]));
}

#[test]
fn an_outline_round_the_start_is_a_cave_and_not_a_rock() {
    let points = [[0, 0], [48, 0], [48, 48], [0, 48], [0, 0]].map(|[x, y]| json!({"x": x, "y": y}));
    let outline = json!({"type": "wall", "x": 16, "y": 16, "polyline": points});
    let map = drawn(
        &[("Empty", &["....."; 5])],
        json!([outline, thing("hero", 2, 3)]),
    );
    assert_eq!(
        rows(&map),
        json!([".###.", "#...#", "#...#", "#.P.#", ".###."])
    );
}

#[test]
fn spikes_point_away_from_what_they_are_fixed_to() {
    let room = [
        "1111111", "1..2..1", "12...21", "1.....1", "1222221", "1222221", "1111111",
    ];
    let map = drawn(&[("Ground", &room)], json!([thing("hero", 3, 3)]));
    assert_eq!(
        rows(&with_tiles(map, json!([{"id": 1, "type": "spike"}]))),
        json!([
            "#######", "#..v..#", "#]...[#", "#..P..#", "#^^^^^#", "#^^^^^#", "#######"
        ])
    );
}

#[test]
fn a_ladder_leads_through_the_floor_above_it_but_not_the_one_below() {
    let layers: [(&str, &[&str]); 2] = [
        ("Ground", &["111", "...", "111"]),
        ("Ladders", &["..1", "..1", "..1"]),
    ];
    assert_eq!(
        rows(&drawn(&layers, json!([]))),
        json!(["##H", "P.H", "###"])
    );
}

#[test]
fn the_furthest_door_is_the_goal_only_if_nothing_surer_is() {
    let row = |more: Value| {
        let things = json!([thing("hero", 0, 0), thing("door", 1, 0), more]);
        rows(&drawn(&[("Ground", &["......", "111111"])], things))[0].clone()
    };
    assert_eq!(row(json!({})), "P.....");
    assert_eq!(row(thing("door", 5, 0)), "P....G");
    assert_eq!(row(thing("exit", 3, 0)), "P..G..");
    assert_eq!(
        row(with_properties(
            thing("door", 5, 0),
            json!({"locked": false})
        )),
        "P....."
    );
}

#[test]
fn a_guessed_start_is_not_on_the_roof_or_in_a_pocket() {
    let cave = ["..........", "1111111111", "1.1......1", "1111111111"];
    let map = drawn(&[("Ground", &cave)], json!([thing("gem", 8, 2)]));
    assert_eq!(rows(&map)[2], "#.#P....o#");
}

#[test]
fn a_guessed_start_is_across_from_the_goal_and_above_a_cliff_that_cannot_be_climbed() {
    let flat = drawn(
        &[("Ground", &["......", "111111"])],
        json!([thing("exit", 0, 0)]),
    );
    assert_eq!(rows(&flat)[0], "G....P");
    let cliff = [".....", "...11", "...11", "...11", "...11", "11111"];
    assert_eq!(
        rows(&drawn(&[("Ground", &cliff)], json!([thing("exit", 4, 0)])))[0],
        "...PG"
    );
}

#[test]
fn fruit_that_is_walled_in_is_reported_and_not_needed() {
    let things = json!([thing("hero", 0, 1), thing("gem", 1, 1), thing("gem", 3, 1)]);
    let map = drawn(&[("Ground", &["..111", "..1.1", "11111"])], things);
    let (level, notes) = imported(&map, Files(vec![]), &[]).unwrap();
    assert_eq!(level["winCondition"][0]["value"], 1);
    assert!(notes.contains("warning: 1 fruit is walled in"), "{notes}");
}

#[test]
fn a_json_map_opens_without_its_template_and_says_so() {
    let things = json!([{"template": "prefabs/coin.tj", "x": 40, "y": 8}]);
    let map = drawn(&[("Ground", &["...", "111"])], things);
    assert_eq!(rows(&map)[0], "P.o");
    assert!(notes(&map).contains("its template `prefabs/coin.tj` cannot be opened"));
}

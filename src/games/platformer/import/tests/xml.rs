//! Tiled's XML files. In `tests/maps/keep`, Tiled 1.8 exported the other maps from `keep.tmx`, and
//! `stone.tsj` from `stone.tsx`.

use super::*;
use crate::level::NoMaps;
use crate::maps::{FileKind, PartKind, file_kind};

const KEEP: [&str; 7] = [
    ".....####..###",
    "#]...####.....",
    ".............G",
    "........==.H##",
    "..o.##.....H..",
    "P...##..^..H..",
    "##############",
];

#[test]
fn a_tmx_and_its_exports_give_the_same_level() {
    for file in ["keep.tmx", "exported.tmj", "whole.tmx", "infinite.tmx"] {
        assert_eq!(Folder::named("keep").rows(file), json!(KEEP), "{file}");
    }
}

#[test]
fn an_xml_map_can_have_a_json_tileset() {
    let alter = |_: &str, text: String| text.replace("stone.tsx", "stone.tsj").into();
    let folder = Folder {
        name: "keep",
        alter: &alter,
    };
    assert_eq!(folder.rows("keep.tmx"), json!(KEEP));
}

#[test]
fn files_open_however_they_were_saved() {
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_8 = |_: &str, text: String| marked(&text).into();
    let little_endian = |_: &str, text: String| {
        marked(&text)
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let big_endian = |_: &str, text: String| {
        marked(&text)
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    };
    let with_doctype = |_: &str, text: String| {
        text.replacen(
            "?>",
            "?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- a note -->",
            1,
        )
        .into()
    };
    for alter in [
        &utf_8 as &dyn Fn(&str, String) -> Vec<u8>,
        &little_endian,
        &big_endian,
        &with_doctype,
    ] {
        for file in ["keep.tmx", "exported.tmj", "infinite.tmx"] {
            assert_eq!(
                Folder {
                    name: "keep",
                    alter
                }
                .rows(file),
                json!(KEEP)
            );
        }
    }
}

fn import_xml(inside: &str) -> Result<Imported, ImportError> {
    let text =
        format!(r#"<map width="4" height="2" tilewidth="16" tileheight="16">{inside}</map>"#);
    import(&SourceFile::new("a.tmx", text.as_bytes(), &NoMaps)).unwrap()
}

fn rows_of_xml(inside: &str) -> Value {
    serde_json::from_str::<Value>(&import_xml(inside).unwrap().text).unwrap()["map"].take()
}

fn refusal(inside: &str) -> String {
    Message::from(import_xml(inside).err().unwrap()).to_string()
}

fn packed_layer(compression: &str, packed: &[u8]) -> String {
    let encoded = base64::engine::general_purpose::STANDARD.encode(packed);
    let (start, end) = encoded.split_at(4);
    format!(
        "<layer name='Ground'><data encoding='base64' compression='{compression}'>\n {start}\n {end}\n</data></layer>"
    )
}

#[test]
fn every_encoding_of_a_layer_gives_the_same_level() {
    let mut layers: Vec<String> = packings(&floor_bytes())
        .iter()
        .map(|(compression, packed)| packed_layer(compression, packed))
        .collect();
    let csv = FLOOR.map(|id| id.to_string()).join(",\n");
    layers.push(format!(
        "<layer name='Ground'><data encoding='csv'>{csv}</data></layer>"
    ));
    let tiles = FLOOR
        .map(|id| format!("<tile gid='{id}'/>"))
        .concat()
        .replace(" gid='0'", "");
    layers.push(format!("<layer name='Ground'><data>{tiles}</data></layer>"));
    for layer in layers {
        assert_eq!(rows_of_xml(&layer), json!(["P...", "####"]), "{layer}");
    }
}

#[test]
fn the_members_of_a_class_property_count() {
    let object = r#"<objectgroup><object y="16" width="48" height="16"><properties>
        <property name="physics" type="class" propertytype="Body"><properties>
        <property name="oneWay" type="bool" value="true"/>
        </properties></property></properties></object></objectgroup>"#;
    assert_eq!(rows_of_xml(object), json!(["P...", "===."]));
}

#[test]
fn what_would_cost_too_much_is_refused_with_its_limit() {
    let nested = "<group>".repeat(100_000) + &"</group>".repeat(100_000);
    assert!(refusal(&nested).contains("deeper than the limit of 64"));
    let attributes: String = (0..1000).map(|number| format!(" a{number}=''")).collect();
    assert!(refusal(&format!("<group{attributes}/>")).contains("limit of 100 attributes"));
    for (compression, packed) in packings(&vec![0; 1 << 20]) {
        assert!(
            refusal(&packed_layer(compression, &packed))
                .contains("more tiles than its size of 4 × 2")
        );
    }
    let huge = "<layer width='100000' height='100000'><data encoding='csv'>1</data></layer>";
    assert!(refusal(huge).contains("limit of 8000000 cells"));

    let entities =
        r#"<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map tilewidth="8">&b;</map>"#;
    let refused = import(&SourceFile::new("a.tmx", entities.as_bytes(), &NoMaps)).unwrap();
    assert!(
        Message::from(refused.err().unwrap())
            .to_string()
            .contains("XML entities")
    );
}

#[test]
fn a_mistake_is_named() {
    assert!(refusal("<layer>").contains("not valid XML"));
    assert!(
        refusal("<layer><data encoding='csv'>1,x</data></layer>")
            .contains("`x` where a tile's number")
    );
    assert!(refusal("<layer><data encoding='hex'>1</data></layer>").contains("encoding `hex`"));
    assert!(refusal(&packed_layer("zlib", b"not zlib")).contains("`Ground` is damaged"));
}

#[test]
fn a_missing_tileset_or_template_is_asked_for_by_name() {
    for (inside, wanted_kind, wanted_name) in [
        (
            "<tileset firstgid='1' source='../art/cave.tsx'/>",
            PartKind::Tileset,
            "cave.tsx",
        ),
        (
            "<objectgroup><object template='things/bat.tx'/></objectgroup>",
            PartKind::Template,
            "bat.tx",
        ),
    ] {
        let Err(ImportError::MissingPart {
            kind, file_name, ..
        }) = import_xml(inside)
        else {
            panic!("{inside} is not asked for");
        };
        assert_eq!(kind, wanted_kind);
        assert_eq!(&*file_name, wanted_name);
    }
}

#[test]
fn a_tileset_is_found_beside_the_map_when_its_path_leads_nowhere() {
    let mut map = tiled(json!([layer("Ground", FLOOR)]));
    map["tilesets"] = json!([{"firstgid": 1, "source": "C:\\Art\\t.tsx"}]);
    let tileset = "<tileset><tile id='1' type='spike'/></tileset>";
    let (level, _) = imported(&map, Files(vec![("t.tsx", tileset.into())]), &[]).unwrap();
    assert_eq!(level["map"][1], "##^#");
}

#[test]
fn maps_are_told_from_their_parts() {
    let kind = |path: &str, name: &str| file_kind(name, &std::fs::read(path).unwrap());
    for part in [
        "keep/parts/stone.tsx",
        "keep/parts/stone.tsj",
        "keep/parts/prize.tx",
    ] {
        assert_eq!(
            kind(&format!("tests/maps/{part}"), "renamed.json"),
            FileKind::Part
        );
    }
    assert_eq!(
        kind("tests/maps/cases/prefab.tj", "PREFAB.TJ"),
        FileKind::Part
    );
    assert_eq!(file_kind("one.ldtkl", b"{"), FileKind::Part);
    for map in ["keep/keep.tmx", "keep/exported.tmj", "cave.ldtk"] {
        assert_eq!(
            kind(&format!("tests/maps/{map}"), "renamed.json"),
            FileKind::Map
        );
    }
    assert_eq!(
        kind("levels/platformer/classic.json", "a.json"),
        FileKind::Other
    );
}

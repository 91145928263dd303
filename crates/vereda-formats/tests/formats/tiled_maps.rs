//! Each sample is also read by the `tiled` crate, as a second opinion on the format.

use std::io::{Cursor, Write};
use std::path::Path;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use vereda::Moves;
use vereda_formats::read_map;

use crate::support::{
    drawn, layers, legend, map_of, open, open_as, open_with, question, refusal, rows, rows_as,
};

const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2"><tile id="0"/></tileset>"#;
/// The third is flipped.
const IDS: [u32; 6] = [0, 1, 0x8000_0002, 0, 0, 3];
const ROWS: &str = ".##/..#";

fn tmx(attributes: &str, content: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" tilewidth=\"8\" tileheight=\"8\" {attributes}>\n{content}</map>"
    )
}

fn small(layers: &str) -> String {
    tmx(r#"width="3" height="2""#, &format!("{TILESET}{layers}"))
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer id="1" name="{name}" width="3" height="2">{data}</layer>"#)
}

fn csv(ids: &str) -> String {
    format!("<data encoding=\"csv\">\n{ids}\n</data>")
}

fn packed(bytes: &[u8], compression: &str) -> String {
    let mut data = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut data, Compression::fast()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut data, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            bytes,
            &mut data,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => data.extend(bytes),
    }
    let attribute = if compression.is_empty() {
        String::new()
    } else {
        format!(r#" compression="{compression}""#)
    };
    format!(
        "<data encoding=\"base64\"{attribute}>\n   {}\n  </data>",
        base64::engine::general_purpose::STANDARD.encode(data)
    )
}

fn by_the_tiled_crate(text: &str) -> String {
    let open = |_: &Path| Ok::<_, std::io::Error>(Cursor::new(text.to_owned()));
    let map = tiled::Loader::with_reader(open).load_tmx_map("a.tmx").unwrap();
    let tiles = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let symbol = |x, y| if tiles.get_tile(x, y).is_some() { '#' } else { '.' };
    [0, 1].map(|y| (0..3).map(|x| symbol(x, y)).collect::<String>()).join("/")
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let bytes = IDS.map(u32::to_le_bytes).concat();
    let encoded = ["", "zlib", "gzip", "zstd"].map(|compression| packed(&bytes, compression));
    for data in encoded.into_iter().chain([csv("0,1,2147483650,\n0,0,3")]) {
        let text = small(&layer("Walls", &data));
        assert_eq!([rows(&text), by_the_tiled_crate(&text)], [ROWS; 2], "{data}");
    }
    let listed = r#"<data><tile/><tile gid="1"/><tile gid="2"/><tile gid="0"/><tile/><tile gid="3"/></data>"#;
    assert_eq!(rows(small(&layer("walls", listed))), ROWS);
}

#[test]
fn the_walls_are_the_layer_named_so_or_those_picked() {
    let (floor, walls) =
        (layer("Floor", &csv("1,1,1,1,0,1")), layer("Wall &amp; door", &csv("0,1,2,0,0,3")));
    let text = small(&format!(r#"{floor}<group name="g">{walls}</group>"#));
    assert_eq!([rows(&text), rows_as(&text, &layers(&["floor"]))], [ROWS, "###/#.#"]);
    for decor in ["Decor (no collision)", "NoCollision", "non-solid", "Wall shadows", "Wallpaper"] {
        assert_eq!(rows(text.replace("Floor", decor)), ROWS, "{decor}");
    }
    let both = open(text.replace("Floor", "Collision"));
    assert!(both.notes[0].ends_with("not from “g/Wall & door”") && drawn(both) == "###/#.#");
    let unnamed = text.replace("Wall &amp;", "Red");
    assert!(
        read_map("a", unnamed.as_bytes())
            .unwrap_err()
            .cause
            .contains("Its layers are “Floor” and “g/Red door”")
    );
    assert_eq!(rows_as(&unnamed, &legend("2=wall,3=4,*=1")), "..#/..4");
    assert_eq!(
        open_as(&text, &layers(&["Roof"])).question.cause.unwrap(),
        "there is no layer “Roof”"
    );
}

#[test]
fn layers_of_one_name_are_picked_by_their_paths() {
    let group =
        |name, ids| format!(r#"<group name="{name}">{}</group>"#, layer("Walls", &csv(ids)));
    let text = small(&(group("A", "1,0,0,0,0,0") + &group("B", "0,0,1,0,0,0")));
    assert!(question(&text).starts_with("several layers"));
    assert_eq!(rows_as(&text, &layers(&["B/Walls"])), "..#/...");
    assert_eq!(rows_as(&text, &layers(&["A/Walls", "B/Walls"])), "#.#/...");
    assert_eq!(rows_as(&text, &open(&text).question.with_layer("B/Walls", false)), "#../...");
    assert_eq!(rows_as(text.replace("\"B\"", "\"A\""), &layers(&["A/Walls #2"])), "..#/...");
    assert_eq!(open_as(&text, &layers(&["Walls"])).map, None);
}

#[test]
fn a_map_of_only_ground_is_asked_about() {
    let text = small(&layer("Ground", &csv("1,1,1,1,1,1")));
    assert!(question(&text).starts_with("no layer is named"));
    assert_eq!(open_as(&text, &layers(&["Ground"])).question.cause.unwrap(), "the map is all wall");
}

fn tile(id: u32, name: &str, value: &str) -> String {
    format!(
        r#"<tile id="{id}"><properties><property name="{name}" value="{value}"/></properties></tile>"#
    )
}

#[test]
fn properties_give_walls_and_costs_in_any_layer() {
    let world = layer("World", &csv("1,2147483650,1,3,1,1")) + &layer("Above", &csv("0,1,0,1,0,0"));
    for (name, value) in [("collides", "true"), ("Solid", "1"), ("is_walkable", "false")] {
        let tiles = tile(0, "collides", "false") + &tile(1, name, value) + &tile(2, "cost", "4");
        let inside = tmx(
            r#"width="3" height="2""#,
            &format!(r#"<tileset firstgid="1">{tiles}</tileset>{world}"#),
        );
        assert_eq!(rows(&inside), ".#./4..");
        assert_eq!(
            rows(inside.replace("</map>", &(layer("Walls", &csv("0,0,0,0,0,1")) + "</map>"))),
            ".#./4.#"
        );
        assert!(question(inside.replace("value=\"4\"", "value=\"0\"")).ends_with("`3`"));
    }
}

#[test]
fn a_tileset_may_be_a_file_of_its_own() {
    let map = |name| {
        tmx(
            r#"width="3" height="2""#,
            &format!(
                r#"<tileset firstgid="5" source="../sets/t.tsx"/>{}"#,
                layer(name, &csv("5,6,0,0,0,0"))
            ),
        )
    };
    for tileset in [
        &format!("<tileset>{}</tileset>", tile(1, "collides", "true")),
        r#"{"type": "tileset", "tiles": [{"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}"#,
        r#"{"tilecount": 2, "tiles": {"1": {"type": "rock"}}, "tileproperties": {"1": {"solid": true}}}"#,
    ] {
        assert_eq!(drawn(open_with(map("World"), &[("t.tsx", tileset.as_bytes())])), ".#./...");
    }
    assert!(question(map("World")).contains("t.tsx"));
    let without = open(map("Walls"));
    assert_eq!(
        (without.question.missing.len(), without.notes.len(), drawn(without)),
        (1, 1, "##./...".into())
    );
}

fn shapes(objects: &str) -> String {
    let ground = layer("Ground", &csv("1,1,1,1,1,1"));
    small(&format!(r#"{ground}<objectgroup name="Collisions">{objects}</objectgroup>"#))
}

#[test]
fn a_shape_makes_a_wall_of_each_cell_whose_centre_it_covers() {
    for (object, expected) in [
        (r#"<object x="8" y="0" width="8" height="8"/>"#, ".#./..."),
        (r#"<object x="5" y="-50" width="14.5" height="500"/>"#, ".#./.#."),
        (r#"<object x="8" y="0" width="16" height="8" rotation="90"/>"#, "#../#.."),
        (r#"<object x="3" y="1" width="18" height="14"><ellipse/></object>"#, ".#./.#."),
        (r#"<object x="0" y="0" width="24" height="8"><capsule/></object>"#, "###/..."),
        (r#"<object x="0" y="0"><polygon points="0,0 26,0 0,16"/></object>"#, "##./#.."),
        (r#"<object x="16" y="8"><polyline points="0,0 8,0 8,8 0,7 0,0"/></object>"#, ".../..#"),
        (
            r#"<object gid="1" x="8" y="16" width="16" height="8"/><object x="4" y="4"><point/></object>"#,
            ".../.##",
        ),
    ] {
        assert_eq!(rows(shapes(object)), expected, "{object}");
    }
    assert!(
        question(shapes(r#"<object x="0" y="0"><polyline points="0,0 20,0"/></object>"#))
            .contains("no cell's centre")
    );
    let isometric = shapes(r#"<object x="8" y="0" width="8" height="8"/>"#)
        .replace("orthogonal\" tilewidth=\"8", "isometric\" tilewidth=\"16");
    assert_eq!(rows(isometric), ".#./...");
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template() {
    let text = shapes(r#"<object template="rock.tx" x="8" y="0" height="16"/>"#);
    let template = br#"<template><object width="16" height="8"/></template>"#;
    assert_eq!(drawn(open_with(&text, &[("rock.tx", template)])), ".##/.##");
    assert!(question(&text).contains("rock.tx"));
}

#[test]
fn offsets_add_up_through_groups() {
    let walls =
        layer("Walls", &csv("1,0,0,0,0,0")).replace("id=\"1\"", "offsetx=\"7\" offsety=\"4\"");
    assert_eq!(rows(small(&walls)), ".#./...");
    assert_eq!(
        rows(small(&format!(r#"<group name="g" offsetx="8" offsety="2">{walls}</group>"#))),
        ".../..#"
    );
    let moved = shapes(r#"<object width="8" height="8"/>"#)
        .replace("<objectgroup", "<objectgroup offsety=\"8\"");
    assert_eq!(rows(moved), ".../#..");
}

#[test]
fn a_hexagonal_map_keeps_its_layout() {
    let hexagonal = |text: &str, axis, index| {
        text.replace(
            "orthogonal\"",
            &format!(r#"hexagonal" hexsidelength="4" staggeraxis="{axis}" staggerindex="{index}""#),
        )
    };
    let text = small(&layer("Walls", &csv("0,1,2,0,0,3")));
    let chunk = tmx(
        "infinite=\"1\"",
        &layer("Walls", &csv(r#"<chunk x="-1" y="-1" width="2" height="1">0,1</chunk>"#)),
    );
    for (axis, index, moves, other) in [
        ("y", "odd", Moves::OddR, Moves::EvenR),
        ("y", "even", Moves::EvenR, Moves::OddR),
        ("x", "odd", Moves::OddQ, Moves::EvenQ),
        ("x", "even", Moves::EvenQ, Moves::OddQ),
    ] {
        let hexes = [&text, &chunk].map(|text| map_of(open(hexagonal(text, axis, index))).hexes);
        assert_eq!(hexes, [Some(moves), Some(other)]);
    }
    let strip = shapes(r#"<object x="7" y="7" width="10" height="4"/>"#);
    assert_eq!(
        [rows(hexagonal(&strip, "y", "odd")), rows(hexagonal(&strip, "x", "odd"))],
        [".../##.", ".#./..."]
    );
}

#[test]
fn json_reads_as_xml_does() {
    let map = |layer: &str| {
        format!(
            r#"{{"type": "map", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [{layer}]}}"#
        )
    };
    for layer in [
        r#"{"type": "tilelayer", "name": "Walls", "data": [0, 1, 0,
            0, 0, 0]}"#,
        r#"{"type": "tilelayer", "name": "Walls", "encoding": "base64", "compression": "", "data": "AAAAAP\/\/AAAAAAAAAAAAAAAAAAAAAAAA"}"#,
        r#"{"type": "tilelayer", "name": "Walls", "chunks": [{"x": 1, "y": 0, "width": 1, "height": 1, "data": [7]}]}"#,
        r#"{"type": "tilelayer", "name": "a", "properties": {"collides": true}, "data": [0, 1, 0, 0, 0, 0]}"#,
        r#"{"type": "group", "name": "Collision", "offsetx": 8, "layers": [{"type": "objectgroup", "name": "a", "objects": [
            {"x": 0, "y": 0, "ellipse": false, "polygon": [{"x": 0, "y": 0}, {"x": 10, "y": 0}, {"x": 0, "y": 10}]}]}]}"#,
    ] {
        assert_eq!(rows(map(layer)), ".#./...", "{layer}");
    }
    let deep = r#"{"type": "group", "layers": ["#.repeat(50) + &"]}".repeat(50);
    assert!(refusal(map(&deep)).contains("nested deeper"));
}

#[test]
fn too_many_layers_or_groups_are_refused_before_any_is_read() {
    assert!(
        refusal(small(&("<group>".repeat(50) + &"</group>".repeat(50)))).contains("nested deeper")
    );
    let empty = layer("a", &csv(""));
    assert!(refusal(small(&empty.repeat(1001))).contains("more layers than the limit"));
    assert!(
        refusal(tmx(r#"width="4096" height="4096""#, &empty.repeat(17)))
            .contains("more cells than the limit")
    );
}

#[test]
fn an_infinite_map_spans_its_chunks() {
    let chunk = |x, ids| format!(r#"<chunk x="{x}" y="-2" width="2" height="2">{ids}</chunk>"#);
    let data = csv(&(chunk(-2, "1,0,0,0") + &chunk(2, "0,0,0,1")));
    assert_eq!(
        rows(tmx(r#"width="30" height="20" infinite="1""#, &layer("walls", &data))),
        "#...../.....#"
    );
    let far =
        data.replace(r#"x="2""#, r#"x="2000000000""#).replace(r#"x="-2""#, r#"x="-2000000000""#);
    assert!(refusal(tmx(r#"infinite="1""#, &layer("walls", &far))).contains("too large"));
}

#[test]
fn a_map_that_is_cut_short_oversized_or_over_compressed_is_refused() {
    let whole = small(&layer("walls", &csv("0,1,2,0,0,3")));
    assert!((1..whole.len()).all(|length| read_map("a.tmx", &whole.as_bytes()[..length]).is_err()));
    assert!(
        refusal(whole.replace(r#"width="3""#, r#"width="99999999""#))
            .contains("line 2: a map of 99999999×2 is too large")
    );
    assert!(
        refusal(whole.replace("0,0,3", "0,0")).contains("it has 5 tiles, but its size needs 6")
    );
    assert!(refusal(whole.replace("orthogonal", "staggered")).contains("staggered"));
    assert!(
        refusal(small(&layer("walls", &packed(&vec![0; 4 << 20], "zlib"))))
            .contains("more tiles than the 6")
    );
}

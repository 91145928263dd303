//! Each sample is also read by the `tiled` crate, as a second opinion on the format.

use std::io::{Cursor, Write};
use std::path::Path;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use vereda_formats::{Reading, read_map, read_map_as};

const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2"><tile id="0"/></tileset>"#;
/// The third is flipped.
const IDS: [u32; 6] = [0, 1, 0x8000_0002, 0, 0, 3];
const ROWS: &str = ".##\n..#\n";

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
    (0..2).flat_map(|y| (0..3).map(move |x| symbol(x, y)).chain(['\n'])).collect()
}

fn rows(text: &str) -> String {
    read_map("a.tmx", text.as_bytes()).unwrap().grid.to_string()
}

fn refusal(text: &str) -> String {
    read_map("a.tmx", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let bytes = IDS.map(u32::to_le_bytes).concat();
    let encoded = ["", "zlib", "gzip", "zstd"].map(|compression| packed(&bytes, compression));
    for data in encoded.into_iter().chain([csv("0,1,2147483650,\n0,0,3")]) {
        let text = small(&layer("Tile Layer 1", &data));
        assert_eq!([rows(&text), by_the_tiled_crate(&text)], [ROWS; 2], "{data}");
    }
    let listed = r#"<data><tile/><tile gid="1"/><tile gid="2"/><tile gid="0"/><tile/><tile gid="3"/></data>"#;
    assert_eq!(rows(&small(&layer("a", listed))), ROWS);
}

#[test]
fn the_walls_are_the_layer_named_so_or_the_one_picked() {
    let (floor, walls) =
        (layer("Floor", &csv("1,1,1,1,0,1")), layer("Wall &amp; door", &csv("0,1,2,0,0,3")));
    let text = tmx(
        r#"width="3" height="2""#,
        &format!(
            r#"<tileset firstgid="1" source="missing.tsx"/>{floor}<group name="g">{walls}</group>"#
        ),
    );
    let map = read_map("a.tmx", text.as_bytes()).unwrap();
    assert_eq!(
        (map.grid.to_string(), &map.readings[0]),
        (ROWS.into(), &Reading::Layer("Wall & door".into()))
    );
    assert_eq!(
        read_map_as("a.tmx", text.as_bytes(), &Reading::Layer("floor".into()))
            .unwrap()
            .grid
            .to_string(),
        "###\n#.#\n"
    );
    assert!(
        refusal(&text.replace("Wall &amp;", "Red"))
            .ends_with("its tile layers are “Floor”, “Red door”")
    );
    assert!(
        refusal(&small(&format!(r#"{floor}<objectgroup name="Collisions"/>"#)))
            .contains("holds shapes")
    );
}

#[test]
fn an_infinite_map_spans_its_chunks() {
    let chunk = |x, ids| format!(r#"<chunk x="{x}" y="-2" width="2" height="2">{ids}</chunk>"#);
    let data = csv(&(chunk(-2, "1,0,0,0") + &chunk(2, "0,0,0,1")));
    assert_eq!(
        rows(&tmx(r#"width="30" height="20" infinite="1""#, &layer("walls", &data))),
        "#.....\n.....#\n"
    );
    let far =
        data.replace(r#"x="2""#, r#"x="2000000000""#).replace(r#"x="-2""#, r#"x="-2000000000""#);
    assert!(refusal(&tmx(r#"infinite="1""#, &layer("walls", &far))).contains("too large"));
}

#[test]
fn a_map_that_is_cut_short_oversized_or_over_compressed_is_refused() {
    let whole = small(&layer("walls", &csv("0,1,2,0,0,3")));
    assert!((1..whole.len()).all(|length| read_map("a.tmx", &whole.as_bytes()[..length]).is_err()));
    assert!(
        refusal(&whole.replace(r#"width="3""#, r#"width="99999999""#))
            .contains("line 2: a map of 99999999×2 is too large")
    );
    assert!(
        refusal(&whole.replace("0,0,3", "0,0")).contains("it has 5 tiles, but its size needs 6")
    );
    assert!(refusal(&whole.replace("orthogonal", "hexagonal")).contains("hexagonal"));
    assert!(
        refusal(&small(&layer("walls", &packed(&vec![0; 4 << 20], "zlib"))))
            .contains("more tiles than the 6")
    );
}

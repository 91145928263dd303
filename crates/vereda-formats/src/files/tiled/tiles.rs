//! Decodes the tiles of a layer, never further than its size allows.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::super::lines::excerpt;
use super::element::Element;

/// The top four bits of an id say how the tile is flipped or turned.
pub(super) fn unflipped(id: u32) -> u32 {
    id & 0x0FFF_FFFF
}

/// The `count` tiles in `text`, row by row, with 0 for none. `data` says how they are encoded.
pub(super) fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<u32>, String> {
    let tiles: Vec<u32> = match data.get("encoding") {
        "" | "csv" => {
            let ids = text.split(',').map(str::trim_ascii).filter(|id| !id.is_empty());
            let tile = |id: &str| {
                id.parse()
                    .map(unflipped)
                    .map_err(|_| format!("`{}` is not a tile's id", excerpt(id)))
            };
            ids.take(count + 1).map(tile).collect::<Result<_, _>>()?
        }
        "base64" => {
            let text: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
            let packed = STANDARD.decode(text).map_err(|_| "its Base64 is damaged")?;
            let bytes = inflate(&packed, data.get("compression"), 4 * (count as u64 + 1));
            let bytes = bytes.map_err(|error| format!("its data does not inflate: {error}"))?;
            bytes.as_chunks().0.iter().map(|&id| unflipped(u32::from_le_bytes(id))).collect()
        }
        other => return Err(format!("the encoding `{}` is unknown", excerpt(other))),
    };
    match tiles.len() {
        found if found > count => {
            Err(format!("it has more tiles than the {count} that its size allows"))
        }
        found if found < count => Err(format!("it has {found} tiles, but its size needs {count}")),
        _ => Ok(tiles),
    }
}

/// At most `limit` bytes.
fn inflate(packed: &[u8], compression: &str, limit: u64) -> std::io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(std::io::Error::other)?),
        other => {
            return Err(std::io::Error::other(format!(
                "the compression `{}` is unknown",
                excerpt(other)
            )));
        }
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Any bytes, as the version and data of a link of the mode that `MODE` names, and as a link's text.
#![no_main]

use std::sync::LazyLock;

use serde::ser::{Serialize, SerializeTuple, Serializer};
use vereda_formats::link::{Envelope, seal};
use vereda_picture::Palette;

/// Postcard writes a tuple with no length, so these bytes are the data as they are. Sealing them
/// gets the fuzzer past the checksum and the compression.
struct Raw<'a>(&'a [u8]);

impl Serialize for Raw<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

static MODE: LazyLock<String> = LazyLock::new(|| std::env::var("MODE").expect("MODE names a mode"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Envelope::parse(&String::from_utf8_lossy(bytes)).ok();
    let Some((&version, data)) = bytes.split_first() else { return };
    let link = seal(&MODE, version.into(), &Raw(data));
    if *MODE != vereda_lab::MODE {
        vereda_web::open_link(&link);
    } else if let Ok(study) = vereda_lab::Study::from_link(&link) {
        study.report().charts.iter().for_each(|chart| drop(chart.svg(&Palette::LIGHT)));
        study.experiment.data(&study.samples).csv();
    }
});

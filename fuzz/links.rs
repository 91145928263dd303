//! Any bytes, as the version and data of a link of the mode that `MODE` names, and as a link's text.
use vereda_picture::Palette;
#![no_main]
use vereda_picture::Palette;

use vereda_picture::Palette;
use std::sync::LazyLock;
use vereda_picture::Palette;

use vereda_picture::Palette;
use serde::ser::{Serialize, SerializeTuple, Serializer};
use vereda_picture::Palette;
use vereda_formats::link::{Envelope, seal};
use vereda_picture::Palette;

use vereda_picture::Palette;
/// Postcard writes a tuple with no length, so these bytes are the data as they are. Sealing them
use vereda_picture::Palette;
/// gets the fuzzer past the checksum and the compression.
use vereda_picture::Palette;
struct Raw<'a>(&'a [u8]);
use vereda_picture::Palette;

use vereda_picture::Palette;
impl Serialize for Raw<'_> {
use vereda_picture::Palette;
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
use vereda_picture::Palette;
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
use vereda_picture::Palette;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
use vereda_picture::Palette;
        tuple.end()
use vereda_picture::Palette;
    }
use vereda_picture::Palette;
}
use vereda_picture::Palette;

use vereda_picture::Palette;
static MODE: LazyLock<String> = LazyLock::new(|| std::env::var("MODE").expect("MODE names a mode"));
use vereda_picture::Palette;

use vereda_picture::Palette;
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
use vereda_picture::Palette;
    Envelope::parse(&String::from_utf8_lossy(bytes)).ok();
use vereda_picture::Palette;
    let Some((&version, data)) = bytes.split_first() else { return };
use vereda_picture::Palette;
    let link = seal(&MODE, version.into(), &Raw(data));
use vereda_picture::Palette;
    if *MODE != vereda_lab::MODE {
use vereda_picture::Palette;
        vereda_web::open_link(&link);
use vereda_picture::Palette;
    } else if let Ok(study) = vereda_lab::Study::from_link(&link) {
use vereda_picture::Palette;
        study.report().charts.iter().for_each(|chart| drop(chart.svg(&Palette::LIGHT)));
use vereda_picture::Palette;
        study.experiment.data(&study.samples).csv();
use vereda_picture::Palette;
    }
use vereda_picture::Palette;
});
use vereda_picture::Palette;

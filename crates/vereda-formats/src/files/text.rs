//! Bytes as text, for every reader.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::Fault;
use super::{FileError, check_file_size, foreign};

/// Enough to tell an encoding, and to get past a title or a licence.
pub(super) const SAMPLE_BYTES: usize = 1 << 16;

/// The text, its encoding, and whether any of it was lost. A byte-order mark goes before the guess.
fn decode_lossily(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    // The detector is slow past the first byte that is not ASCII, so it gets only a sample of that.
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes)
}

/// A whole file's text.
pub(super) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Fault> {
    foreign::check(file, bytes)?;
    match decode_lossily(bytes) {
        (text, ..) if text.contains('\0') => {
            Err(Fault::new("this is not text, or is UTF-16 with no byte-order mark"))
        }
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(Fault::new(format!(
            "the text begins as {}, but some of it is not: save it as UTF-8",
            encoding.name()
        ))),
    }
}

/// The start of a file's text, which is only for telling its kind.
pub(super) fn skim(bytes: &[u8]) -> Cow<'_, str> {
    decode_lossily(&bytes[..bytes.len().min(SAMPLE_BYTES)]).0
}

/// A file's text, in Unicode or in the encoding of an older program. `file` is only for messages.
///
/// ```
/// assert_eq!(vereda_formats::read_text("units.csv", b"L\xe9gionnaire")?, "Légionnaire");
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// The file is too large, is not text, or breaks its encoding. No character is ever replaced.
pub fn read_text<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FileError> {
    check_file_size(file, bytes.len() as u64)?;
    decode(file, bytes).map_err(|fault| fault.in_file(file))
}

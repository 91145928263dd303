//! The envelope of every share link: `#v1.explore.DATA.CHECKSUM`.
//!
//! The version and the mode say how to read the data, which is postcard, deflated, in URL-safe
//! Base64. The checksum is the CRC-32 of the text before it, in eight hexadecimal digits. It comes
//! last, so a link that lacks it was cut short, and whatever a chat adds after it can be dropped.
//!
//! ```
//! use vereda_formats::link::{self, Envelope};
//!
//! let fragment = link::seal("score", 1, &(3_u32, "three"));
//! let pasted = format!("(see https://example.org/{fragment}).");
//! let (number, word): (u32, String) = Envelope::parse(&pasted)?.open("score", 1)?;
//! assert_eq!((number, &*word), (3, "three"));
//! # Ok::<(), link::LinkError>(())
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most that a link's data may inflate to: the largest map with a cost in every cell, and room to spare.
const MAX_DATA_BYTES: usize = 24 << 20;
/// Larger data is compressed ever more hastily, since the app writes links while the user works.
const THOROUGH_BYTES: usize = 8 << 10;
const HASTY_BYTES: usize = 48 << 10;

const CHECKSUM_DIGITS: usize = 8;

/// Why a link did not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum LinkError {
    #[error("this is not a Vereda link")]
    NotALink,
    #[error("the link is cut short: copy all of it, or ask for it as a file")]
    CutShort,
    #[error("the link was altered: its checksum does not match")]
    Altered,
    #[error("the link is from a newer version of Vereda")]
    Newer,
    #[error("the link is for another mode of Vereda")]
    OtherMode,
    #[error("the link holds more data than the limit of {} MB", MAX_DATA_BYTES >> 20)]
    TooLarge,
    #[error("the link is damaged: {0}")]
    Invalid(String),
}

impl LinkError {
    /// For data that passed the checksum but makes no sense.
    pub fn invalid(cause: impl std::fmt::Display) -> Self {
        Self::Invalid(cause.to_string())
    }
}

/// The setting that a link names.
///
/// # Errors
/// Names are never withdrawn, so an unknown one comes from a later release.
pub fn named<T: vereda::Choice>(name: &str) -> Result<T, LinkError> {
    T::from_name(name).ok_or(LinkError::Newer)
}

/// Stores a choice by its name, which no later release reorders: `#[serde(with = "by_name")]`.
pub mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use vereda::Choice;

    #[doc(hidden)]
    pub fn serialize<T: Choice, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(choice.name())
    }

    #[doc(hidden)]
    pub fn deserialize<'de, T: Choice, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        super::named(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

/// Wraps `payload` as a fragment, `#` included. A mode raises `version` when its payload changes.
///
/// # Panics
/// If postcard cannot write `payload`'s type, as with a sequence of unknown length.
pub fn seal(mode: &str, version: u32, payload: &impl Serialize) -> String {
    seal_bytes(mode, version, &postcard::to_allocvec(payload).expect("wire types suit postcard"))
}

fn seal_bytes(mode: &str, version: u32, data: &[u8]) -> String {
    let level = match data.len() {
        ..THOROUGH_BYTES => 9,
        THOROUGH_BYTES..HASTY_BYTES => 4,
        _ => 1,
    };
    let mut fragment = format!("#v{version}.{mode}.");
    URL_SAFE_NO_PAD
        .encode_string(miniz_oxide::deflate::compress_to_vec(data, level), &mut fragment);
    let checksum = checksum(&fragment[1..]);
    fragment + "." + &checksum
}

fn checksum(text: &str) -> String {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}

/// Whether `text` is meant as a link, whole or not.
pub fn looks_like_link(text: &str) -> bool {
    let versioned = |rest: &str| rest.starts_with(|symbol: char| symbol.is_ascii_digit());
    text.split("#v").skip(1).any(versioned)
}

/// A link that is whole and unaltered, not yet unpacked.
#[derive(Clone, Copy, Debug)]
pub struct Envelope<'a> {
    /// The mode whose payload it holds.
    pub mode: &'a str,
    /// The version of that payload.
    pub version: u32,
    data: &'a str,
}

impl<'a> Envelope<'a> {
    /// Finds the link in `text`: a whole address or only its fragment, perhaps inside a sentence.
    ///
    /// # Errors
    /// It is no link, or it was cut short or altered.
    pub fn parse(text: &'a str) -> Result<Self, LinkError> {
        let mut error = LinkError::NotALink;
        for rest in text.split('#').skip(1) {
            match Self::parse_fragment(rest) {
                Ok(envelope) => return Ok(envelope),
                Err(LinkError::NotALink) => {}
                Err(other) => error = other,
            }
        }
        Err(error)
    }

    /// `rest` is all that follows a `#`, of which the link is the part in a link's letters.
    fn parse_fragment(rest: &'a str) -> Result<Self, LinkError> {
        let is_in_link = |symbol: char| symbol.is_ascii_alphanumeric() || "._-".contains(symbol);
        let fragment = rest.split(|symbol| !is_in_link(symbol)).next().unwrap_or_default();
        let is_versioned = fragment
            .strip_prefix('v')
            .is_some_and(|rest| rest.chars().next().is_none_or(|first| first.is_ascii_digit()));
        // A slip anywhere in it still leaves a link's shape.
        let word = rest.split(char::is_whitespace).next().unwrap_or_default();
        let is_shaped = word.split('.').nth(3).is_some_and(|last| last.len() >= CHECKSUM_DIGITS);
        if !is_versioned || (is_shaped && fragment.split('.').nth(3).is_none()) {
            return Err(if is_shaped { LinkError::Altered } else { LinkError::NotALink });
        }
        let fields: Vec<&str> = fragment.splitn(4, '.').collect();
        let [version, mode, data, last] = fields[..] else { return Err(LinkError::CutShort) };
        let last = last.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
        if last.len() < CHECKSUM_DIGITS {
            return Err(LinkError::CutShort);
        }
        if !last.starts_with(&checksum(&fragment[..version.len() + mode.len() + data.len() + 2])) {
            return Err(LinkError::Altered);
        }
        let version = version.strip_prefix('v').and_then(|digits| digits.parse().ok());
        Ok(Self { mode, version: version.ok_or(LinkError::Altered)?, data })
    }

    /// Unpacks the payload, for a reader of exactly `version` of `mode`. A reader of several
    /// versions looks at [`Self::version`] first.
    ///
    /// # Errors
    /// The link is for another mode or a newer version, or its data is too large or malformed.
    pub fn open<T: DeserializeOwned>(self, mode: &str, version: u32) -> Result<T, LinkError> {
        postcard::from_bytes(&self.inflate(mode, version)?).map_err(|error| match error {
            // The checksum held, so a name or a variant that is unknown here is a later release's.
            postcard::Error::SerdeDeCustom => LinkError::Newer,
            _ => LinkError::invalid("its data is incomplete"),
        })
    }

    fn inflate(self, mode: &str, version: u32) -> Result<Vec<u8>, LinkError> {
        if self.mode != mode {
            return Err(LinkError::OtherMode);
        } else if self.version > version {
            return Err(LinkError::Newer);
        } else if self.version < version {
            return Err(LinkError::invalid(format!("there was no version {}", self.version)));
        }
        let deflated = URL_SAFE_NO_PAD.decode(self.data).map_err(|_| LinkError::Altered)?;
        miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, MAX_DATA_BYTES).map_err(
            |error| match error.status {
                miniz_oxide::inflate::TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                _ => LinkError::invalid("its data does not inflate"),
            },
        )
    }
}

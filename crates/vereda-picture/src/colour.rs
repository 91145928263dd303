use std::fmt;

/// Red, green, blue and opacity. It displays as CSS.
///
/// ```
/// use vereda_picture::Colour;
///
/// let grey = Colour::hex(0x000000).mix(Colour::hex(0xffffff), 0.5);
/// assert_eq!(grey.to_string(), "#808080ff");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        Self((value << 8 | 0xff).to_be_bytes())
    }

    /// This colour with an opacity from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// The colour a `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

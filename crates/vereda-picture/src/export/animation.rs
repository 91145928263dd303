use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use vereda_formats::{Position, WriteError};

use super::Sheet;

const MOST_FRAMES: u32 = 72;
/// In hundredths of a second: the whole search, the longest for one frame, and the rest at the end.
const DURATION: u32 = 500;
const LONGEST_FRAME: u32 = 50;
const REST: u16 = 250;
/// The palette's last place, for pixels that stay as they were.
const UNCHANGED: u8 = u8::MAX;

impl Sheet<'_> {
    /// An animated GIF of the searches from start to end.
    ///
    /// # Errors
    /// The view has no size.
    pub fn gif(&self) -> Result<Vec<u8>, WriteError> {
        let (length, mut file) = (self.length(), Vec::new());
        let frames = length.clamp(1, MOST_FRAMES);
        let draw = |frame: u32| {
            self.draw(
                Position::at((u64::from(length) * u64::from(frame) / u64::from(frames)) as u32),
                1.0,
            )
        };
        let samples = [draw(frames / 2)?, draw(frames)?];
        let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
        // Runs of one colour count once, or the background would take most of the palette.
        let mut colours: Vec<[u8; 4]> =
            samples.iter().flat_map(|sample| sample.data().as_chunks().0).copied().collect();
        colours.dedup();
        // These cover too few pixels to be learnt, so they get places of their own.
        let marks = [
            self.palette.start,
            self.palette.path,
            self.palette.structure,
            self.palette.accent,
            self.palette.ink,
        ];
        let learnt = UNCHANGED - marks.len() as u8;
        let quantiser = NeuQuant::new(3, learnt.into(), colours.as_flattened());
        let mut palette = quantiser.color_map_rgb();
        palette.extend(marks.iter().flat_map(|mark| &mark.0[..3]));
        palette.extend([0; 3]);
        let mut encoder =
            Encoder::new(&mut file, width, height, &palette).map_err(super::encoding)?;
        encoder.set_repeat(Repeat::Infinite).map_err(super::encoding)?;
        let mut indexes: HashMap<[u8; 4], u8> =
            marks.iter().map(|mark| mark.0).zip(learnt..UNCHANGED).collect();
        let mut shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
        for frame in 0..=frames {
            let index = |(&pixel, shown): (&[u8; 4], &mut [u8; 4])| {
                if std::mem::replace(shown, pixel) == pixel {
                    return UNCHANGED;
                }
                *indexes.entry(pixel).or_insert_with(|| quantiser.index_of(&pixel) as u8)
            };
            let pixels: Vec<u8> =
                draw(frame)?.data().as_chunks().0.iter().zip(&mut shown).map(index).collect();
            let delay =
                if frame == frames { REST } else { LONGEST_FRAME.min(DURATION / frames) as u16 };
            let frame = Frame {
                delay,
                dispose: DisposalMethod::Keep,
                ..Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED))
            };
            encoder.write_frame(&frame).map_err(super::encoding)?;
        }
        drop(encoder);
        Ok(file)
    }
}

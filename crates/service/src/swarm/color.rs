//! The colour of a pixel.

/// Red, green and blue, on any one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Color(pub(super) [u32; 3]);

impl Color {
    /// How a `pixel` of a PNG looks on white. Its last sample is its opacity.
    pub(super) fn on_white(pixel: &[u8], sample_bytes: usize) -> Self {
        let number =
            |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
        let sample = |rank| number(&pixel[rank * sample_bytes..][..sample_bytes]);
        let full = (1 << (8 * sample_bytes)) - 1;
        let (channels, opacity) = match pixel.len() / sample_bytes {
            2 => ([sample(0); 3], sample(1)),
            _ => ([0, 1, 2].map(sample), sample(3)),
        };
        Self(channels.map(|channel| channel * opacity + full * (full - opacity)))
    }

    /// How light it is to the eye.
    pub(super) fn shade(self) -> u64 {
        let [red, green, blue] = self.0.map(u64::from);
        299 * red + 587 * green + 114 * blue
    }

    /// The greatest difference in a channel. So blue is far from black, though it is nearly as dark.
    pub(super) fn distance(self, other: Self) -> u32 {
        (0..3).map(|channel| self.0[channel].abs_diff(other.0[channel])).fold(0, u32::max)
    }
}

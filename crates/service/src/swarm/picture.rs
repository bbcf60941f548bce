//! A maze as a PNG, in which each pixel is a cell.

use std::io::Cursor;

use lockstep_gather::name_cells;
use lockstep_grid::{Grid, MAX_CELLS, MAX_MATRIX_BYTES};
use lockstep_words::{Locale, say};
use png::{Decoder, DecodingError, Transformations};

use super::{
    color::Color,
    tones::{Tones, split},
};

/// How the files of other kinds of picture start.
const OTHER_FORMATS: [(&[u8], &str); 6] = [
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF8", "GIF"),
    (b"BM", "BMP"),
    (b"RIFF", "WebP"),
    (b"II*\0", "TIFF"),
    (b"MM\0*", "TIFF"),
];

/// Why a picture is no maze.
#[derive(Debug)]
pub enum PictureError {
    /// It is no whole PNG.
    Unreadable(DecodingError),
    /// It has this width and height, and so more pixels than a maze has cells.
    TooLarge(u32, u32),
    /// Its file is larger than a matrix's may be.
    HugeFile,
    /// It is in this other format.
    NoPng(&'static str),
    /// It does not have two clear tones.
    Tones(Tones),
}

/// Whether `bytes` are a picture, in PNG or not.
pub(super) fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") || other_format(bytes).is_some()
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let &(_, name) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start))?;
    // A text can start with the same letters, but has no NUL.
    bytes.contains(&0).then_some(name)
}

/// Whether each pixel is light.
pub(super) fn read(bytes: &[u8]) -> Result<Grid<bool>, PictureError> {
    if let Some(format) = other_format(bytes) {
        return Err(PictureError::NoPng(format));
    } else if bytes.len() > MAX_MATRIX_BYTES {
        return Err(PictureError::HugeFile);
    }
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA);
    let (width, height) = decoder.read_header_info().map_err(PictureError::Unreadable)?.size();
    if u64::from(width) * u64::from(height) > MAX_CELLS as u64 {
        return Err(PictureError::TooLarge(width, height));
    }
    let mut reader = decoder.read_info().map_err(PictureError::Unreadable)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(PictureError::Unreadable)?;
    let sample_bytes = frame.bit_depth as usize / 8;
    let pixel_bytes = frame.color_type.samples() * sample_bytes;
    let picture = Grid::from_fn(frame.height as usize, frame.width as usize, |at| {
        let start = at.row * frame.line_size + at.column * pixel_bytes;
        Color::on_white(&pixels[start..][..pixel_bytes], sample_bytes)
    });
    split(&picture).map_err(PictureError::Tones)
}

impl PictureError {
    /// What is wrong, and the likely fix.
    pub(crate) fn words(&self, locale: Locale) -> (String, String) {
        let smaller = || {
            say!(
                locale,
                "scale it down: each pixel is a cell, and a maze has at most {most}",
                most = MAX_CELLS
            )
        };
        match *self {
            Self::Unreadable(ref why) => {
                (say!(locale, "it is no whole PNG ({why})", why), say!(locale, "save it as a PNG"))
            }
            Self::TooLarge(width, height) => {
                (say!(locale, "it has {width}×{height} pixels", width, height), smaller())
            }
            Self::HugeFile => (
                say!(locale, "it has more than {most} MiB", most = MAX_MATRIX_BYTES >> 20),
                smaller(),
            ),
            Self::NoPng(format) => (
                say!(locale, "it is a {format}, and only a PNG can be read", format),
                say!(locale, "save it as a PNG"),
            ),
            Self::Tones(Tones::Unclear) => (
                say!(
                    locale,
                    "it has no two clear tones, so the floor cannot be told from the walls"
                ),
                say!(locale, "make it black and white, as with the Threshold of an image editor"),
            ),
            Self::Tones(Tones::Third(at)) => (
                say!(
                    locale,
                    "it has no two clear tones: the pixel at {cell} (row,column) is of a third, which could be floor or wall",
                    cell = name_cells(&[at])
                ),
                say!(
                    locale,
                    "paint all the floor in one colour and all the rest in another, with no marks"
                ),
            ),
            Self::Tones(Tones::One) => (
                say!(locale, "all of it is one shade"),
                say!(
                    locale,
                    "draw the floor dark on light, or light on dark; what is transparent counts as white"
                ),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use png::{
        BitDepth::{self, Eight, One, Sixteen},
        ColorType::{self, Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba},
    };
    use rstest::rstest;

    use super::*;
    use crate::matrix_of_picture;

    fn png(color: ColorType, depth: BitDepth, row: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == Indexed {
            encoder.set_palette(&[255, 255, 0, 0, 0, 90][..]);
        }
        encoder.write_header().unwrap().write_image_data(row).unwrap();
        bytes
    }

    #[rstest]
    #[case::one_bit(Grayscale, One, &[0b1010_0000])]
    #[case::grey(Grayscale, Eight, &[200, 90, 180])]
    #[case::mask(Grayscale, Eight, &[1, 0, 1])]
    #[case::deep_mask(Grayscale, Sixteen, &[0, 1, 0, 0, 0, 1])]
    #[case::palette(Indexed, Eight, &[0, 1, 0])]
    #[case::red_on_white(Rgb, Eight, &[255, 255, 255, 200, 0, 0, 250, 250, 240])]
    #[case::black_on_nothing(Rgba, Eight, &[0, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 9])]
    #[case::grey_on_nothing(GrayscaleAlpha, Eight, &[0, 0, 99, 255, 0, 0])]
    fn the_middle_is_dark(#[case] color: ColorType, #[case] depth: BitDepth, #[case] row: &[u8]) {
        assert_eq!(matrix_of_picture("", &png(color, depth, row)).unwrap().unwrap(), "1 3\n101\n");
    }

    #[rstest]
    #[case(b"\xff\xd8\xff\xe0\0\x10JFIF", Some("JPEG"))]
    #[case(b"BM\x46\0\0\0", Some("BMP"))]
    #[case(b"BM, a maze\nP.PX\n", None)]
    fn other_formats_are_named(#[case] bytes: &[u8], #[case] expected: Option<&str>) {
        let named = matrix_of_picture("", bytes).err().map(|error| match error {
            crate::Error::InPicture(_, PictureError::NoPng(format)) => format,
            _ => "something else",
        });
        assert_eq!(named, expected);
    }

    #[test]
    fn what_is_no_maze_is_refused() {
        assert!(matches!(
            read(&png(Grayscale, Eight, &[7; 3])),
            Err(PictureError::Tones(Tones::One))
        ));
        let whole = png(Grayscale, Eight, &[0, 9, 0]);
        assert!(
            (0..whole.len() - 16)
                .all(|end| matches!(read(&whole[..end]), Err(PictureError::Unreadable(_))))
        );
        let mut header = Vec::new();
        drop(png::Encoder::new(&mut header, 1001, 1000).write_header());
        assert!(matches!(read(&header), Err(PictureError::TooLarge(1001, 1000))));
    }
}

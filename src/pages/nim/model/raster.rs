//! Painting a great many points into pixels, far faster than a canvas draws them one by one.

use std::ops::Range;

use super::{Heights, Study, fold};

/// Rare values stand alone if at most this many lie within [`LONE_WITHIN`] CSS pixels across.
const MOST_LONE: usize = 8;
const LONE_WITHIN: f64 = 4.0;

pub type Colour = [u8; 3];

/// How a plot is to be painted. Its size is in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    /// The pixels to a CSS pixel.
    pub scale: f64,
    pub ink: Colour,
    pub accent: Colour,
}

impl Canvas {
    /// The boards in view against their values, as RGBA by rows from the top. Rare values are
    /// diamonds, and lie on top.
    pub fn plot(self, study: &Study) -> Vec<u8> {
        let (sequence, viewport, heights) = (study.sequence(), study.viewport(), study.heights());
        let split = sequence.rare().0;
        let places = study.in_view().len().min(self.width * heights.top as usize);
        let radius = self.radius(places);
        let dot = Stamp::new(radius, 0.85, f64::hypot);
        let [diamond, lone_diamond] = [1.2 * radius, (1.3 * radius).max(2.0 * self.scale)]
            .map(|radius| Stamp::new(radius, 1.0, |x, y| x.abs() + y.abs()));

        let (mut image, mut rare) = (Image::new(self), Vec::new());
        let rows = self.rows(heights);
        let boards = (viewport.left, viewport.right());
        sequence.scatter().points(sequence.values(), boards, self.width, |x, value| {
            match rows.get(usize::from(value)) {
                Some(&y) if split.is_rare(0, value) => rare.push((x, y)),
                Some(&y) => image.stamp(&dot, x, y, self.ink),
                None => {}
            }
        });
        // A few rare values must not be missed, and many must not look like more than they are.
        let reach = (LONE_WITHIN * self.scale) as usize;
        for &(x, y) in &rare {
            let before = |edge| rare.partition_point(|&(other, _)| other < edge);
            let is_lone = before(x + reach) - before(x.saturating_sub(reach)) <= MOST_LONE;
            image.stamp(if is_lone { &lone_diamond } else { &diamond }, x, y, self.accent);
        }
        image.pixels.into_flattened()
    }

    /// The `boards` against their phase in `period`, as RGBA by rows from the top.
    pub fn fold(
        self,
        values: &[u16],
        boards: Range<usize>,
        period: f64,
        heights: Heights,
    ) -> Vec<u8> {
        let radius = self.radius(boards.len()).max(0.7 * self.scale);
        // The more the dots overlap, the fainter each is, so that the crowds show.
        let cover = boards.len() as f64 * radius * radius / (self.width * self.height) as f64;
        let dot = Stamp::new(radius, (0.06 / cover).clamp(0.12, 0.85), f64::hypot);
        let (mut image, rows) = (Image::new(self), self.rows(heights));
        for board in boards {
            let x = Self::share_of_phase(fold::phase(board, period)) * self.width as f64;
            if let Some(&y) = rows.get(usize::from(values[board])) {
                image.stamp(&dot, x as usize, y, self.ink);
            }
        }
        image.pixels.into_flattened()
    }

    /// The share of the width at which [`Self::fold`] paints `phase`, clear of both edges.
    pub fn share_of_phase(phase: f64) -> f64 {
        0.02 + 0.96 * phase
    }

    /// The fewer the points, the larger.
    fn radius(self, points: usize) -> f64 {
        let spacing = ((self.width * self.height) as f64 / points.max(1) as f64).sqrt();
        (0.23 * spacing).clamp((0.42 * self.scale).max(0.6), 4.0 * self.scale)
    }

    fn rows(self, heights: Heights) -> Vec<usize> {
        let row = |value: u32| (1.0 - heights.share_of(value.into())) * self.height as f64;
        (0..=heights.top as u32).map(|value| row(value) as usize).collect()
    }
}

/// A small shape with soft edges: its pixels, as offsets from its centre, and their opacities.
struct Stamp(Vec<(isize, isize, u8)>);

impl Stamp {
    fn new(radius: f64, opacity: f64, distance: fn(f64, f64) -> f64) -> Self {
        let reach = radius.ceil() as isize;
        let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let pixels = offsets.map(|(x, y)| {
            let cover = (radius + 0.5 - distance(x as f64, y as f64)).clamp(0.0, 1.0);
            (x, y, (255.0 * opacity * cover) as u8)
        });
        Self(pixels.filter(|&(.., opacity)| opacity >= 12).collect())
    }
}

struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn new(Canvas { width, height, ink: [red, green, blue], .. }: Canvas) -> Self {
        Self { width, pixels: vec![[red, green, blue, 0]; width * height] }
    }

    fn stamp(&mut self, stamp: &Stamp, x: usize, y: usize, colour: Colour) {
        for &(right, down, opacity) in &stamp.0 {
            // What falls off the left or the top wraps round to a place that fails the checks too.
            let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            let place = y.wrapping_mul(self.width).wrapping_add(x);
            let Some(pixel) = self.pixels.get_mut(place).filter(|_| x < self.width) else {
                continue;
            };
            let (over, under) = (u32::from(opacity), u32::from(pixel[3]));
            let both = over + under * (255 - over) / 255;
            pixel[3] = both as u8;
            if [pixel[0], pixel[1], pixel[2]] != colour {
                for (old, new) in pixel.iter_mut().zip(colour) {
                    *old = ((u32::from(new) * over + u32::from(*old) * (both - over)) / both) as u8;
                }
            }
        }
    }
}

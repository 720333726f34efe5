//! A board as an SVG file, in ink on white, for a slide or a page of one's own.

use std::fmt::Write;

use super::picture::{Cell, Face, Mark, Picture, Preview};
use super::winding::Winding;

const WIDE: usize = 40;
const TALL: usize = 56;
const BAND: usize = 14;
const MARGIN: usize = 4;
/// The longest board that is drawn as one line.
const MOST_COLUMNS: usize = 40;

const INK: &str = "#221d17";
const ACCENT: &str = "#0d6157";

/// The text of the file. It uses attributes only, which every drawing program reads.
pub fn svg(picture: &Picture) -> String {
    let size = picture.cells.len();
    let winding = Winding::fit(size, (MOST_COLUMNS * WIDE) as f64, WIDE as f64, WIDE as f64);
    let (width, height) = (winding.columns * WIDE, winding.rows() * TALL);
    let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    let row: String =
        picture.cells.iter().map(|cell| if cell.face == Face::Cross { 'X' } else { '.' }).collect();
    let mut text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">
<title>Treblecross: {row}</title>
<rect width="{width}" height="{height}" fill="white"/>
"#
    );
    for (square, (_, tag)) in (1..).zip(Preview::of(picture, None, winding).squares) {
        let (row, column) = winding.place(square);
        let (x, y) = (MARGIN + column * WIDE, MARGIN + row * TALL);
        _ = write!(text, r#"<g transform="translate({x} {y})">"#);
        draw_square(&mut text, square, picture.cell(square), picture);
        if let Some(value) = tag {
            label(&mut text, TALL - 3, 11, "white", &value.to_string());
        }
        text.push_str("</g>\n");
    }
    text + "</svg>\n"
}

fn draw_square(text: &mut String, square: usize, cell: &Cell, picture: &Picture) {
    let (paper, ink) = match (cell.face, cell.mark) {
        (_, Some(Mark::Triple)) => (ACCENT, "white"),
        (Face::Removed, _) => ("#e9e1cf", INK),
        (Face::Spoilt, _) if picture.shaded => ("#e9e1cf", INK),
        _ => ("white", INK),
    };
    _ = write!(text, r#"<rect width="{WIDE}" height="{TALL}" fill="{paper}" stroke="{INK}"/>"#);
    label(text, 11, 9, ink, &square.to_string());
    if cell.face == Face::Cross {
        _ = write!(
            text,
            r#"<path d="M10 20l20 20m0-20l-20 20" stroke="{ink}" stroke-width="3.5" stroke-linecap="round"/>"#
        );
    }
    if cell.face == Face::Free && picture.banded {
        _ = write!(
            text,
            r#"<rect y="{}" width="{WIDE}" height="{BAND}" fill="{INK}"/>"#,
            TALL - BAND
        );
    }
    if cell.winning {
        _ = write!(text, r#"<circle cx="20" cy="27" r="11" fill="{ACCENT}"/>"#);
    }
    if let Some(value) = cell.text() {
        label(text, 32, 15, if cell.winning { "white" } else { INK }, &value);
    }
}

fn label(text: &mut String, y: usize, size: usize, ink: &str, words: &str) {
    _ = write!(
        text,
        r#"<text x="{}" y="{y}" font-size="{size}" fill="{ink}">{words}</text>"#,
        WIDE / 2
    );
}

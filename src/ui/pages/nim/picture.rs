//! The plot as a PNG file, with its title and its axes.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Element, HtmlCanvasElement};

use super::axis::{self, Tick};
use super::text::*;
use super::{canvas, export};
use crate::model::explorer::Explorer as Model;
use crate::ui::platform::download;

/// The picture's pixels to a CSS pixel, in which the other sizes are.
const SCALE: f64 = 2.0;
const SIZE: (f64, f64) = (1_000.0, 600.0);
/// The plane's top left corner, and its size.
const CORNER: (f64, f64) = (64.0, 76.0);
const PLANE: (f64, f64) = (896.0, 460.0);

/// Draws what `model` shows in the colours of the page's `plot`, and has the browser save it.
/// Unless that fails at once, `report` is told whether it worked.
pub fn save(model: &Model, plot: &Element, report: impl FnOnce(bool) + 'static) -> Option<()> {
    let picture = draw(model, plot)?;
    let boards = model.study().in_view();
    let name =
        format!("{}-{}-{}.png", export::stem(model.study().game()), boards.start, boards.end - 1);
    let save = Closure::once_into_js(move |file: Option<Blob>| {
        report(file.is_some_and(|file| download::save_blob(&name, &file)));
    });
    picture.to_blob(save.unchecked_ref()).ok()
}

fn draw(model: &Model, plot: &Element) -> Option<HtmlCanvasElement> {
    let (study, numbering) = (model.study(), model.numbering());
    let ((left, top), (width, height)) = (CORNER, PLANE);
    let (right, bottom, pixels) =
        (left + width, top + height, |length: f64| (SCALE * length) as u32);
    let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    picture.set_width(pixels(SIZE.0));
    picture.set_height(pixels(SIZE.1));
    let context = canvas::context(&picture)?;
    let points = canvas::styled(plot, &context, pixels(width), pixels(height), SCALE)?.plot(study);
    canvas::put(&context, &points, pixels(width), (SCALE * left, SCALE * top))?;

    context.scale(SCALE, SCALE).ok()?;
    context.set_text_baseline("middle");
    let colour = |property| canvas::use_colour(&context, plot, property);
    let write = |text: &str, align, x, y| {
        context.set_text_align(align);
        _ = context.fill_text(text, x, y);
    };
    context.set_font("13px sans-serif");
    colour("--common")?;
    write(&format!("● {}", COMMON.get()), "right", right - 80.0, top - 16.0);
    colour("--rare")?;
    write(&format!("◆ {}", RARE.get()), "right", right, top - 16.0);
    colour("--lettering")?;
    write(&VALUE_AXIS.get(), "left", 24.0, top - 16.0);
    write(&board_axis(numbering), "center", left + width / 2.0, bottom + 42.0);
    context.fill_rect(left - 1.0, top, 1.0, height);
    context.fill_rect(left - 1.0, bottom, width + 1.0, 1.0);
    for Tick { share, label } in axis::boards(study.viewport(), numbering.shift(), width) {
        context.fill_rect(left + share * width - 1.0, bottom, 1.0, 6.0);
        write(&label, "center", left + share * width, bottom + 17.0);
    }
    for Tick { share, label } in axis::values(study.heights()) {
        context.fill_rect(left - 6.0, bottom - share * height, 6.0, 1.0);
        write(&label, "right", left - 10.0, bottom - share * height);
    }
    if let Some((x, y)) = study.marked().and_then(|board| study.place_of(board)) {
        context.fill_rect(
            left + x * width - 0.5,
            bottom - y * height + 6.0,
            1.0,
            (y * height - 6.0).max(0.0),
        );
    }
    context.set_font("bold 22px Georgia, serif");
    write(&plot_title(study.game(), numbering), "left", 24.0, 28.0);

    context.set_global_composite_operation("destination-over").ok()?;
    colour("--ground")?;
    context.fill_rect(0.0, 0.0, SIZE.0, SIZE.1);
    Some(picture)
}

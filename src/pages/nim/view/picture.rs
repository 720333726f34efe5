//! A chart as a PNG file, with its title and its axes.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::axis::Tick;
use super::text::*;
use super::{Explorer, canvas, export};
use crate::pages::nim::model::raster::Canvas;
use crate::platform::download;
use crate::shared::view::{Alert, Button};

/// The picture's pixels to a CSS pixel, in which the other sizes are.
const SCALE: f64 = 2.0;
const SIZE: (f64, f64) = (1_000.0, 600.0);
/// The plane within it.
const LEFT: f64 = 64.0;
const TOP: f64 = 76.0;
pub const WIDTH: f64 = 896.0;
const HEIGHT: f64 = 460.0;

/// A picture that is being drawn. Places are shares of its plane, from the bottom left corner, and
/// colours are custom properties of the page.
#[derive(Clone)]
pub struct Picture {
    context: Context,
    styled: HtmlCanvasElement,
}

/// Saves what `draw` draws. That returns the end of the file's name.
#[component]
pub fn SavePicture(
    explorer: Explorer,
    hook: &'static str,
    draw: Callback<Picture, Option<String>>,
) -> impl IntoView {
    let (unsaved, set_unsaved) = signal(false);
    let save = move || {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        element.set_width(pixels(SIZE.0));
        element.set_height(pixels(SIZE.1));
        let picture = Picture { context: canvas::context(&element)?, styled: explorer.plot.get()? };
        picture.context.scale(SCALE, SCALE).ok()?;
        picture.context.set_text_baseline("middle");
        let name =
            format!("{}-{}.png", export::stem(explorer.game.get()), draw.run(picture.clone())?);
        picture.behind("--ground", LEFT / -WIDTH, 2.0, -1.0, 3.0);
        let save = Closure::once_into_js(move |file: Option<Blob>| {
            set_unsaved.try_set(!file.is_some_and(|file| download::save_blob(&name, &file)));
        });
        element.to_blob(save.unchecked_ref()).ok()
    };
    view! {
        <Button label=SAVE_PICTURE hook class="link no-print" on_click=move || set_unsaved.set(save().is_none()) />
        <Alert message=move || if unsaved.get() { NOT_SAVED.get() } else { String::new() } />
    }
}

impl Picture {
    /// Fills the plane with the RGBA pixels that `paint` makes, in place of all that was there.
    pub fn points(&self, paint: &dyn Fn(Canvas) -> Vec<u8>) -> Option<()> {
        let plane =
            canvas::styled(&self.styled, &self.context, pixels(WIDTH), pixels(HEIGHT), SCALE)?;
        canvas::put(&self.context, &paint(plane), pixels(WIDTH), (SCALE * LEFT, SCALE * TOP))
    }

    /// Fills a rectangle behind all that is drawn so far.
    pub fn behind(&self, colour: &str, x: f64, width: f64, y: f64, height: f64) {
        self.use_colour(colour);
        let (left, top) = place(x, y + height);
        _ = self.context.set_global_composite_operation("destination-over");
        self.context.fill_rect(left, top, width * WIDTH, height * HEIGHT);
        _ = self.context.set_global_composite_operation("source-over");
    }

    pub fn line(&self, corners: &[(f64, f64)]) {
        self.use_colour("--lettering");
        self.context.set_line_width(2.5);
        self.context.set_line_join("round");
        self.context.begin_path();
        for (x, y) in corners.iter().map(|&(x, y)| place(x, y)) {
            self.context.line_to(x, y);
        }
        self.context.stroke();
    }

    /// Writes `text` just above a place, to its `"left"` or `"right"` or about its `"center"`.
    pub fn label(&self, colour: &str, text: &str, align: &str, x: f64, y: f64) {
        self.use_colour(colour);
        self.context.set_font("13px sans-serif");
        let (x, y) = place(x, y);
        self.write(text, align, x, y - 16.0);
    }

    /// Draws the title, and the axes, each with its name and its ticks.
    pub fn frame(&self, title: &str, across: (String, Vec<Tick>), up: (String, Vec<Tick>)) {
        let (context, bottom) = (&self.context, TOP + HEIGHT);
        self.label("--lettering", &up.0, "left", -40.0 / WIDTH, 1.0);
        self.write(&across.0, "center", LEFT + WIDTH / 2.0, bottom + 42.0);
        context.fill_rect(LEFT - 1.0, TOP, 1.0, HEIGHT);
        context.fill_rect(LEFT - 1.0, bottom, WIDTH + 1.0, 1.0);
        for Tick { share, label } in across.1 {
            context.fill_rect(LEFT + share * WIDTH - 1.0, bottom, 1.0, 6.0);
            self.write(&label, "center", LEFT + share * WIDTH, bottom + 17.0);
        }
        for Tick { share, label } in up.1 {
            context.fill_rect(LEFT - 6.0, bottom - share * HEIGHT, 6.0, 1.0);
            self.write(&label, "right", LEFT - 10.0, bottom - share * HEIGHT);
        }
        context.set_font("bold 22px Georgia, serif");
        self.write(title, "left", 24.0, 28.0);
    }

    fn use_colour(&self, property: &str) {
        canvas::use_colour(&self.context, &self.styled, property);
    }

    fn write(&self, text: &str, align: &str, x: f64, y: f64) {
        self.context.set_text_align(align);
        _ = self.context.fill_text_with_max_width(text, x, y, SIZE.0 - 48.0);
    }
}

fn place(x: f64, y: f64) -> (f64, f64) {
    (LEFT + x * WIDTH, TOP + (1.0 - y) * HEIGHT)
}

fn pixels(length: f64) -> u32 {
    (SCALE * length) as u32
}

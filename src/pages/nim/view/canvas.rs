//! Putting the model's pixels on a canvas, at the screen's resolution and in the page's colours.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d as Context, Element, HtmlCanvasElement, ImageData};

use crate::pages::nim::model::raster::{Canvas, Colour};
use crate::platform::time::Timer;
use crate::platform::{events, layout};
use crate::shared::browser::address;

/// A larger canvas is stretched a little, so that it still paints within a few frames.
const MOST_PIXELS: f64 = 2.5e6;

/// Calls `paint` in the next frame whenever `scene` or the look of `plane` has changed, and returns
/// the plane's width.
pub fn keep_painted(
    plane: NodeRef<Div>,
    scene: Box<dyn Fn() + Send + Sync>,
    paint: Callback<()>,
) -> Memo<Option<f64>> {
    let (width, outside) = (layout::width_of(plane), Trigger::new());
    events::listen(&window(), "resize", move || outside.notify());
    for medium in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
        if let Ok(Some(query)) = window().match_media(medium) {
            events::listen(&query, "change", move || outside.notify());
        }
    }
    Effect::new(move || {
        outside.track();
        _ = (width.get(), address::frame().theme);
        scene();
        Timer::next_frame(move || paint.run(())).keep();
    });
    width
}

/// Fills `element` with the RGBA pixels that `paint` makes for it.
pub fn fill(element: &HtmlCanvasElement, paint: &dyn Fn(Canvas) -> Vec<u8>) -> Option<()> {
    let size = element.get_bounding_client_rect();
    let scale =
        window().device_pixel_ratio().min((MOST_PIXELS / size.width() / size.height()).sqrt());
    let [width, height] =
        [size.width(), size.height()].map(|side| (side * scale).ceil().max(1.0) as u32);
    if (element.width(), element.height()) != (width, height) {
        element.set_width(width);
        element.set_height(height);
    }
    let context = context(element)?;
    let canvas = styled(element, &context, width, height, scale)?;
    put(&context, &paint(canvas), width, (0.0, 0.0))
}

pub fn context(element: &HtmlCanvasElement) -> Option<Context> {
    Some(element.get_context("2d").ok()??.unchecked_into())
}

/// A canvas in the colours that the style sheet gives to `element`.
pub fn styled(
    element: &Element,
    context: &Context,
    width: u32,
    height: u32,
    scale: f64,
) -> Option<Canvas> {
    let colour = |property| -> Option<Colour> {
        use_colour(context, element, property)?;
        // However the colour was written, a context gives it back as #rrggbb.
        let written = js_sys::Reflect::get(context, &"fillStyle".into()).ok()?.as_string()?;
        let [_, red, green, blue] =
            u32::from_str_radix(written.get(1..)?, 16).unwrap_or(0x80_8080).to_be_bytes();
        Some([red, green, blue])
    };
    let (width, height) = (width as usize, height as usize);
    Some(Canvas { width, height, scale, ink: colour("--common")?, accent: colour("--rare")? })
}

/// From now on `context` draws with the colour in a custom `property` of `element`.
pub fn use_colour(context: &Context, element: &Element, property: &str) -> Option<()> {
    let style = window().get_computed_style(element).ok()??;
    let colour = style.get_property_value(property).ok()?;
    context.set_fill_style_str(colour.trim());
    context.set_stroke_style_str(colour.trim());
    Some(())
}

pub fn put(context: &Context, pixels: &[u8], width: u32, (x, y): (f64, f64)) -> Option<()> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), width).ok()?;
    context.put_image_data(&image, x, y).ok()
}

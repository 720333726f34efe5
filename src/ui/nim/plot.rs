//! The scatter plot of every board and its value.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::Explorer;
use super::gestures::Gestures;
use super::viewport::ticks;
use crate::nim::scatter::Window;
use crate::ui::browser;
use crate::ui::live::{Live, derived, dynamic, each, effect, live, on};
use crate::ui::text::grouped;
use crate::ui::text::nim::*;
use crate::ui::widgets::{Button, Card, prose, spoken};

#[component]
pub fn Plot(explorer: Explorer) -> impl IntoView {
    let gestures = Gestures::new(explorer);
    let Gestures { view, cursor, .. } = gestures;
    effect(move || gestures.reset());

    // The canvas must be drawn again for another size or another colour of ink.
    let outside = Trigger::new();
    browser::listen(window().into(), "resize", Box::new(move || outside.notify()));
    for scheme in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
        if let Ok(Some(query)) = window().match_media(scheme) {
            browser::listen(query.into(), "change", Box::new(move || outside.notify()));
        }
    }
    let due = Rc::new(Cell::new(false));
    effect(move || {
        outside.track();
        view.track();
        explorer.sequence.track();
        // Values can arrive far more often than frames.
        if !due.replace(true) {
            let due = due.clone();
            request_animation_frame(move || {
                due.set(false);
                draw(explorer, gestures);
            });
        }
    });

    let boards = move || {
        outside.track();
        let (view, most) = (
            view.get(),
            browser::find("main").map_or(4, |page| page.client_width() as usize / 110),
        );
        ticks(view.left, view.board_at(1.0), most.max(2))
            .map(|board| (board, view.share_of(board)))
            .collect()
    };
    let values = move || {
        let top = gestures.top();
        ticks(0.0, top, 7).map(|value| (value, value as f64 / top)).collect()
    };
    let reading = move || {
        let board = cursor.get()?;
        Some((board, *explorer.sequence.read().values().get(board)?))
    };
    let marker = move || match reading()
        .filter(|&(board, _)| (0.0..=1.0).contains(&view.get().share_of(board)))
    {
        Some((board, value)) => pinned(
            "marker",
            view.get().share_of(board),
            f64::from(value) / gestures.top(),
            String::new(),
        ),
        None => ().into_any(),
    };
    let readout = move || {
        reading().map_or_else(
            || POINT_AT.get(),
            |(board, value)| READOUT.with([&grouped(&board), &grouped(&value)]),
        )
    };
    view! {
        <Card title=PLOT class="plot">
            {prose("note", VALUE_AXIS.live())}
            <div class="plane">
                <canvas
                    id="plot"
                    role="application"
                    tabindex="0"
                    data-testid="nim-plot"
                    data-from=live(move || (view.get().left as usize).to_string())
                    data-to=live(move || (view.get().board_at(1.0) as usize).to_string())
                    aria-label=PLOT.live()
                    aria-describedby="plot-how"
                    on:wheel=on(move |event| gestures.wheel(event))
                    on:pointerdown=on(move |event| gestures.down(event))
                    on:pointermove=on(move |event| gestures.moved(event))
                    on:pointerup=on(move |event| gestures.up(event))
                    on:pointercancel=on(move |event| gestures.up(event))
                    on:keydown=on(move |event| gestures.key(event))
                ></canvas>
                <div aria-hidden="true">{axis("x", derived(boards))} {axis("y", derived(values))} {dynamic(marker)}</div>
            </div>
            {prose("note x-name", BOARD_AXIS.live())}
            <div class="row">
                <Button label=PAN_LEFT symbol="←" press=move || gestures.pan(-0.25) />
                <Button label=PAN_RIGHT symbol="→" press=move || gestures.pan(0.25) />
                <Button label=ZOOM_OUT symbol="−" press=move || gestures.zoom(2.0) />
                <Button label=ZOOM_IN symbol="+" hook="zoom-in" press=move || gestures.zoom(0.5) />
                <Button label=WHOLE hook="zoom-reset" press=move || gestures.reset() />
                {spoken("", "nim-readout", live(readout))}
            </div>
            <p class="note" id="plot-how">{PLOT_HOW.live()}</p>
        </Card>
    }
}

/// Numbers, each at its share of an axis.
fn axis(name: &'static str, ticks: Live<Vec<(usize, f64)>>) -> Live<AnyView> {
    dynamic(move || each(ticks(), |(number, share)| pinned(name, share, share, grouped(&number))))
}

fn pinned(class: &'static str, x: f64, y: f64, text: String) -> AnyView {
    let per_10k = |share: f64| ((share * 1e4) as i32).to_string();
    view! { <span class=class style=("--x", per_10k(x)) style=("--y", per_10k(y))>{text}</span> }
        .into_any()
}

fn draw(explorer: Explorer, gestures: Gestures) -> Option<()> {
    let canvas: HtmlCanvasElement = browser::find("#plot")?.unchecked_into();
    let view = gestures.view.try_get()?;
    // A point is one cell of the canvas, which the page stretches: the fewer points, the larger.
    let dot = [(300.0, 5), (3e3, 3), (3e4, 2)]
        .iter()
        .find(|(span, _)| view.span < *span)
        .map_or(1, |size| size.1);
    let [width, height] =
        [canvas.client_width(), canvas.client_height()].map(|pixels| (pixels as u32 / dot).max(1));
    let shown = Window { boards: (view.left, view.board_at(1.0)), top: gestures.top() };
    let sequence = explorer.sequence.read();
    let ink = sequence.scatter.ink(sequence.values(), shown, width as usize, height as usize);
    let mut pixels = vec![0; 4 * ink.len()];
    for i in 0..ink.len() {
        pixels[4 * i + 3] = ink[i];
    }

    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .put_image_data(
            &ImageData::new_with_u8_clamped_array(Clamped(&pixels), width).ok()?,
            0.0,
            0.0,
        )
        .ok()?;
    // The style sheet has the colour.
    context.set_global_composite_operation("source-in").ok()?;
    context.set_fill_style_str(
        &window().get_computed_style(&canvas).ok()??.get_property_value("color").ok()?,
    );
    context.fill_rect(0.0, 0.0, width.into(), height.into());
    Some(())
}

//! Buttons, switches and lists to choose from.

use leptos::prelude::*;

use crate::ui::live::{Handler, Live, each, flag, live, maybe, on};
use crate::ui::text::Text;

#[component]
pub fn Button(
    label: Text,
    #[prop(into)] press: Handler,
    /// Its `data-testid`.
    #[prop(optional)]
    hook: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Shown in place of the label, which is then only spoken.
    #[prop(optional)]
    symbol: Option<&'static str>,
    #[prop(default = flag(|| false))] disabled: Live<bool>,
) -> AnyView {
    view! {
        <button
            type="button"
            class=class
            data-testid=hook
            aria-label=maybe(move || symbol.map(|_| label.get()))
            disabled=disabled
            on:click=on(move |_| press.run(()))
        >
            {live(move || symbol.map_or_else(|| label.get(), String::from))}
        </button>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: Text,
    hook: &'static str,
    checked: Live<bool>,
    #[prop(into)] flip: Handler,
) -> AnyView {
    view! {
        <button type="button" role="switch" data-testid=hook aria-checked=live(move || checked().to_string()) on:click=on(move |_| flip.run(()))>
            {label.live()}
        </button>
    }
    .into_any()
}

/// One of `options`, by its place.
#[component]
pub fn Choice(
    label: Text,
    hook: &'static str,
    options: &'static [Text],
    chosen: Live<usize>,
    choose: Handler<usize>,
    #[prop(default = flag(|| false))] disabled: Live<bool>,
) -> AnyView {
    let changed =
        move |event| event_target_value(&event).parse().into_iter().for_each(|i| choose.run(i));
    let chosen = Handler::from(chosen);
    let option = |(i, option): (usize, &Text)| {
        let chosen = chosen.clone();
        view! { <option value=i.to_string() prop:selected=flag(move || chosen.run(()) == i)>{option.live()}</option> }.into_any()
    };
    let select = view! {
        <select data-testid=hook disabled=disabled  on:change=on(changed)>
            {each(options.iter().enumerate(), option)}
        </select>
    };
    super::field(label.live(), select.into_any())
}

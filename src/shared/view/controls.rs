//! Buttons, switches, links and lists to choose from.

use leptos::prelude::*;

use super::Field;
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::text::Text;

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    /// Its `data-testid`.
    #[prop(optional)]
    hook: Option<&'static str>,
    /// `primary` for the likely next step, `link` for the quietest.
    #[prop(optional, into)]
    class: TextProp,
    /// Shown in place of the label, which is then spoken and a tooltip.
    #[prop(optional)]
    symbol: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Whether what it unfolds is in sight.
    #[prop(optional, into)]
    expanded: Option<Signal<bool>>,
    /// Whether it is the chosen one of its group.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// The address that it hands on, as `data-link`.
    #[prop(optional_no_strip)]
    link: Option<Signal<String>>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    let in_words = |flag: Signal<bool>| move || flag.get().to_string();
    let name = symbol.map(|_| label.clone());
    view! {
        <button
            type="button"
            class=move || class.get()
            data-testid=hook
            aria-label=name.clone().map(|name| move || name.get())
            title=name.map(|name| move || name.get())
            data-link=link
            aria-expanded=expanded.map(in_words)
            aria-pressed=pressed.map(in_words)
            disabled=disabled
            on:click=move |_| on_click.run(())
        >
            {move || symbol.map_or_else(|| label.get(), Oco::Borrowed)}
        </button>
    }
}

#[component]
pub fn Switch(
    label: Text,
    hook: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            role="switch"
            data-testid=hook
            aria-checked=move || checked.get().to_string()
            on:click=move |_| on_click.run(())
        >
            {label}
        </button>
    }
}

/// A link within the app. From a widget it opens the full site in a new tab.
#[component]
pub fn Link(
    #[prop(into)] to: Signal<Address>,
    #[prop(optional)] hook: Option<&'static str>,
    /// `button`, or `button primary`, to look like one.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <a
            href=move || address::href(&to.read())
            target=address::is_embedded().then_some("_blank")
            class=class
            data-testid=hook
        >
            {children()}
        </a>
    }
}

/// One of `options`, each a value and its label.
#[component]
pub fn Choice(
    label: Text,
    hook: &'static str,
    options: Vec<(String, TextProp)>,
    /// The place of the chosen option.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let values: Vec<String> = options.iter().map(|(value, _)| value.clone()).collect();
    let choose = move |event| {
        let value = event_target_value(&event);
        if let Some(place) = values.iter().position(|other| *other == value) {
            on_choose.run(place);
        }
    };
    let option = move |(place, (value, name)): (usize, (String, TextProp))| {
        view! {
            <option value=value prop:selected=move || chosen.get() == place>
                {move || name.get()}
            </option>
        }
    };
    view! {
        <Field label>
            <select data-testid=hook disabled=disabled on:change=choose>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </Field>
    }
}

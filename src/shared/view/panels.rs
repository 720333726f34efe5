//! Boxes for content.

use leptos::prelude::*;

use crate::text::{Text, markup, numbers};

/// Shows its children only `when`. It is Leptos's `Show` without the type parameters,
/// so that the download holds one copy of it.
#[component(transparent)]
pub fn Only(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| when.get());
    move || if is_shown.get() { children() } else { fallback.run() }
}

/// Where a message about bad input or a failure appears. With no words it takes no room.
#[component]
pub fn Alert(#[prop(into)] message: TextProp) -> impl IntoView {
    // A text node of Leptos is never quite empty, and an alert with nothing wrong has to be.
    view! { <p role="alert" class="alert" prop:textContent=move || message.get().to_string()></p> }
}

/// A paragraph whose changes a screen reader says.
#[component]
pub fn Spoken(
    #[prop(into)] text: TextProp,
    #[prop(optional)] hook: Option<&'static str>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <p role="status" class=class data-testid=hook prop:textContent=move || text.get().to_string()></p>
    }
}

/// A paragraph in the notation of [`markup`].
#[component]
pub fn Prose(#[prop(into)] text: TextProp, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class inner_html=move || markup::prose(&text.get())></p> }
}

#[component]
pub fn Card(
    #[prop(into)] title: TextProp,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2>{move || title.get()}</h2>
            {children()}
        </section>
    }
}

/// A part that is folded away until its title is picked. It is built only while it is open.
#[component]
pub fn Fold(
    #[prop(into)] title: TextProp,
    /// The `data-testid` of the title.
    #[prop(optional)]
    hook: Option<&'static str>,
    /// Whether it is open, for whoever wants to open it or to remember.
    #[prop(optional)]
    open: RwSignal<bool>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        open.update(|open| *open = !*open);
    };
    view! {
        <details class=format!("fold {class}") open=move || open.get()>
            <summary data-testid=hook on:click=toggle>{move || title.get()}</summary>
            <Only when=move || open.get()>
                <div>{children()}</div>
            </Only>
        </details>
    }
}

/// A box that scrolls, also by keyboard, with a shadow at each edge that hides more.
#[component]
pub fn Scroller(
    label: Text,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] node_ref: NodeRef<leptos::html::Div>,
    children: Children,
) -> impl IntoView {
    view! {
        <div node_ref=node_ref class=format!("scroller {class}") role="group" tabindex="0" aria-label=label>
            {children()}
        </div>
    }
}

/// A paragraph with marked numbers, whose changes a screen reader says.
#[component]
pub fn SpokenNumbers(
    #[prop(into)] text: TextProp,
    #[prop(optional)] hook: Option<&'static str>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <p role="status" class=class data-testid=hook inner_html=move || numbers::html(&text.get())></p> }
}

//! Boxes for content.

use leptos::prelude::*;

use crate::ui::live::{Live, live};
use crate::ui::markup;
use crate::ui::problem::Problem;
use crate::ui::text::Text;

/// Where a message about bad input or a failure appears.
#[component]
pub fn Alert(problem: RwSignal<Option<Problem>>) -> AnyView {
    let words = move || problem.read().as_ref().map(Problem::words).unwrap_or_default();
    // A text node of Leptos is never quite empty, and an alert with nothing wrong has to be.
    view! { <p role="alert" class="alert" prop:textContent=live(words)></p> }.into_any()
}

#[component]
pub fn Card(title: Text, #[prop(optional)] class: &'static str, children: Children) -> AnyView {
    view! {
        <section class=format!("card {class}")>
            <h2>{title.live()}</h2>
            {children()}
        </section>
    }
    .into_any()
}

/// A box that scrolls, also by keyboard.
#[component]
pub fn Scroller(label: Text, #[prop(optional)] class: &'static str, children: Children) -> AnyView {
    view! {
        <div class=format!("scroller {class}") role="group" tabindex="0" aria-label=label.live()>
            {children()}
        </div>
    }
    .into_any()
}

/// A paragraph in the notation of [`markup`].
pub fn prose(class: &'static str, source: Live<String>) -> AnyView {
    view! { <p class=class inner_html=live(move || markup::prose(&source()))></p> }.into_any()
}

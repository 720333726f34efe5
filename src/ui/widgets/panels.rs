//! Boxes for content.

use leptos::prelude::*;

use crate::ui::link::Route;
use crate::ui::live::{Live, live};
use crate::ui::problem::Problem;
use crate::ui::text::Text;
use crate::ui::{address, markup};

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

/// A paragraph whose changes a screen reader says.
pub fn spoken(class: &'static str, hook: &'static str, text: Live<String>) -> AnyView {
    view! { <p class=class role="status" data-testid=hook>{text}</p> }.into_any()
}

pub fn link_to(label: Text, route: Live<Route>) -> AnyView {
    view! { <a href=live(move || address::href(&route()))>{label.live()}</a> }.into_any()
}

/// A table of numbers that scrolls. Its `rows` are HTML: hundreds of them cost least as one string.
pub fn figures(label: Text, headings: &'static [Text], rows: Live<String>) -> AnyView {
    let table = move || {
        let headings: String =
            headings.iter().map(|name| format!("<th scope=col>{}", name.get())).collect();
        format!("<thead><tr>{headings}<tbody>{}", rows())
    };
    view! { <Scroller label class="figures"><table inner_html=live(table)></table></Scroller> }
        .into_any()
}

//! Choosing a game, and its rules.

use engine::nim::octal::Octal;
use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::shared::browser::address::Entry;
use crate::shared::text::common::SHOW;
use crate::shared::view::{Button, Card, TextForm};
use crate::text::InWords;

#[component]
pub fn Games(explorer: Explorer) -> impl IntoView {
    let games = Memo::new(move |_| explorer.model.read().games());
    view! {
        <div class="games" role="group" aria-label=GAMES>
            <For each=move || games.get() key=|game| game.map(|game| game.to_string()) let:game>
                <Button
                    label=move || game_name(game)
                    hook="nim-game"
                    pressed=move || explorer.game.get() == game
                    on_click=move || choose(explorer, game)
                />
            </For>
        </div>
    }
}

#[component]
pub fn Rules(explorer: Explorer) -> impl IntoView {
    let Explorer { model, game, .. } = explorer;
    let code = move || game.get().unwrap_or(Octal::TREBLECROSS);
    let moves =
        move || moves(code()).into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view();
    let field = Memo::new(move |_| model.read().code.clone());
    let submit = move || {
        let typed = model.write().typed_game();
        if typed.is_some() {
            choose(explorer, typed);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <Card title=move || RULES_OF.with([&game_name(game.get())]) class="octal-rules">
            <div data-testid="nim-rules">
                <p>{move || rules_lead(code())}</p>
                <ul>{moves}</ul>
            </div>
            <div class="no-print">
                <TextForm
                    label=OCTAL_CODE
                    button=SHOW
                    hooks=["octal-input", "octal-show"]
                    text=move || field.get().text
                    on_input=move |text| model.write().code.type_in(text)
                    on_submit=submit
                    message=move || field.read().problem.words()
                />
            </div>
            <p class="note no-print">{CODE_HOW}</p>
        </Card>
    }
}

/// Back then leads to the game before.
fn choose(explorer: Explorer, game: Option<Octal>) {
    if game != explorer.game.get_untracked() {
        Entry::current().push();
    }
    explorer.update(|model| model.compare(game));
}

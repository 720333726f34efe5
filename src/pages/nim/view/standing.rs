//! Where things stand: the published figures, each ticked once this browser has reproduced it.

use engine::nim::HEAP_OF_BOARD_0;
use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::pages::nim::model::published::{self, Figure};
use crate::pages::nim::model::{NimLink, Numbering};
use crate::shared::model::address::Address;
use crate::shared::view::{Card, Link, Only, Switch};
use crate::text::grouped;

#[component]
pub fn Standing(explorer: Explorer) -> impl IntoView {
    let by_heaps = Memo::new(move |_| explorer.model.read().by_heaps);
    let item = move |figure: Figure| {
        let is_ticked = Memo::new(move |_| explorer.model.read().reproduced.has(figure));
        let can_be_tried = move || !is_ticked.get() && figure.link().is_some();
        let route = move || {
            let NimLink { by_heaps, cores, .. } = explorer.model.read().link();
            Address::from(NimLink { by_heaps, cores, ..figure.link().unwrap_or_default() })
        };
        let standing = move || match figure.link() {
            _ if is_ticked.get() => REPRODUCED.get(),
            Some(_) => NOT_REPRODUCED.get(),
            None => OUT_OF_REACH.get(),
        };
        view! {
            <li data-testid="published" data-figure=figure.name() data-reproduced=move || is_ticked.get().to_string()>
                <p>{move || claim(figure, Numbering::of_treblecross(by_heaps.get()))}</p>
                <p class="note">
                    <a href=format!("https://oeis.org/{}", figure.source()) target="_blank" rel="noreferrer">
                        {format!("OEIS {}", figure.source())}
                    </a>
                    <span>{standing}</span>
                    <Only when=can_be_tried>
                        <Link to=route hook="reproduce">{REPRODUCE}</Link>
                    </Only>
                </p>
            </li>
        }
    };
    view! {
        <Card title=STANDING>
            <ul class="published">{Figure::ALL.into_iter().map(item).collect_view()}</ul>
            <div class="row">
                <Switch
                    label=BY_HEAPS
                    hook="heaps-toggle"
                    checked=by_heaps
                    on_click=move || explorer.update(|model| model.by_heaps = !model.by_heaps)
                />
                <p class="note">{HEAPS_HOW}</p>
            </div>
        </Card>
    }
}

fn claim(figure: Figure, numbering: Numbering) -> String {
    match figure {
        Figure::FirstValues => {
            let values = published::FIRST_VALUES.map(|value| value.to_string()).join(" ");
            CLAIM_FIRST.with([&place(numbering, 1), &values])
        }
        Figure::LastRare => CLAIM_RARE.with([&place(numbering, published::LAST_RARE_BOARD)]),
        Figure::Largest => {
            let (value, board) = published::LARGEST;
            CLAIM_LARGEST.with([&grouped(&value), &place(numbering, board)])
        }
        Figure::Farthest => {
            CLAIM_FARTHEST.with([&place(numbering, published::FARTHEST_HEAP - HEAP_OF_BOARD_0)])
        }
        Figure::Kayles => repeats(figure, published::KAYLES_PERIOD),
        Figure::Dawson => repeats(figure, published::DAWSON_PERIOD),
    }
}

fn repeats(figure: Figure, (start, period): (usize, usize)) -> String {
    CLAIM_PERIOD.with([&game_name(figure.link().and_then(|link| link.game)), &start, &period])
}

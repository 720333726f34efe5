//! The Judge page.

mod compare;
mod test_file;

use engine::game::judge::Format;
use engine::game::{Game, Position, Rules};
use leptos::prelude::*;

use super::text;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, BadValue, Page};
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::model::input::{BadNumber, Typed};
use crate::shared::model::judging::{Desk, Input};
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::view::judging::desk::{DeskState, Errand, FileButton, InputBox};
use crate::shared::view::judging::field::take_handed_over;
use crate::shared::view::judging::messages::Messages;
use crate::shared::view::judging::results::{Output, Verdicts};
use crate::shared::view::{Button, Card, Choice, Field};
use text::*;

const EXAMPLES: [&str; 8] = [
    "..X..",
    "2X2",
    "[0, 0, 1, 0, 0]",
    "0 0 1 0 0",
    "[, , X, , ]",
    "| | |X| | |",
    "[ ][ ][X][ ][ ]",
    "□□☒□□",
];

/// The page's state, which outlasts a look at another page.
#[derive(Clone, Copy)]
struct Judge {
    page: DeskState,
    /// The output of the person's own program.
    theirs: RwSignal<Input>,
    /// Whether the part for a test file is open, and its fields as typed.
    makes_test: RwSignal<bool>,
    seed: RwSignal<Typed<BadNumber>>,
    cases: RwSignal<Typed<BadNumber>>,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Judge {
        page: DeskState::new(visit.state(Desk::default())),
        theirs: visit.state(Input::default()),
        makes_test: visit.state(false),
        seed: visit.state(Typed::of(1)),
        cases: visit.state(Typed::of(20)),
    })
}

impl PageState for Judge {
    fn open(&self, _: &mut Arrival) -> Result<(), BadValue> {
        if let Some(input) = take_handed_over()
            && self.page.input().text().is_empty()
        {
            self.page.act(|desk| {
                desk.replace(input);
                desk.hand_in();
            });
        }
        Ok(())
    }

    fn address(&self) -> Address {
        Page::JUDGE.into()
    }

    fn view(&self) -> AnyView {
        view! { <JudgePage judge=*self /> }.into_any()
    }
}

#[component]
fn JudgePage(judge: Judge) -> impl IntoView {
    let state = judge.page;
    let open = Callback::new(open_on_board);
    let report = state.report();
    let results = move || {
        let report = report.get()?;
        Some(view! {
            <Output state report=report.clone() />
            <Verdicts state report on_open=open by_case=true />
        })
    };
    let example = |example| view! { <li><code translate="no">{example}</code></li> };
    view! {
        <p class="intro">{INTRO}</p>
        <div class="judge">
            <Entry judge />
            {results}
            <compare::Compare judge on_open=open />
            <Card title=FORMS class="forms">
                <p class="note">{ABOUT_FORMS}</p>
                <ul>{EXAMPLES.into_iter().map(example).collect_view()}</ul>
            </Card>
        </div>
    }
}

#[component]
fn Entry(judge: Judge) -> impl IntoView {
    let state = judge.page;
    let format = Memo::new(move |_| state.desk.read().format());
    let area = NodeRef::new();
    let submit = Callback::new(move |()| {
        if let Some(input) = state.take_field(area) {
            state.serve(Errand::Text(input));
        }
    });
    let formats = Format::ALL.map(|format| (format.key().to_owned(), format.title().into()));
    let example = move || match format.get() {
        Format::Uva10561 | Format::LightOj1229 => "3\n.....\n.X....X..X\n[0, 1, 0, 0, 0, 0]",
        Format::Uva11840 => "5\n.....\n6\n.X...X\n0",
        Format::Poj3537 => "7\n22\n40",
    };
    view! {
        <section class="hero">
            <Field label=INPUT>
                <InputBox state area rows=9 example on_submit=submit />
            </Field>
            <div class="row">
                <Choice
                    label=FORMAT
                    hook="judge-format"
                    options=formats.to_vec()
                    chosen=move || Format::ALL.iter().position(|&one| one == format.get()).unwrap_or(0)
                    on_choose=move |place: usize| state.choose(area, Format::ALL[place])
                />
                <FileButton state on_file=move |file| state.serve(file) />
                <Button label=JUDGE_IT hook="position-load" class="primary" on_click=submit />
            </div>
            <p class="note">{move || about(format.get()).get()}</p>
            <Messages state area />
            <test_file::TestFile judge />
        </section>
    }
}

fn open_on_board(position: Position) {
    let link = PlayLink::to(Game::new(position, Rules::Classic));
    address::go_to(&Address::from(PlayLink { overlay: Overlay::Full, ..link }));
}

//! The door to each page, which is also where its code is loaded.

use crate::model::address::Page;
use crate::ui::components::lazy::NotLoaded;
use crate::ui::page::{PageState, Visit};
use crate::ui::pages;

type State = Box<dyn PageState>;

// The missions share most of their code with the lesson, and so one piece.
lazy! { fn missions(visit: Visit) -> State, in learn { pages::missions::start(visit) } }
lazy! { fn puzzle(visit: Visit) -> State, in puzzle { pages::puzzle::start(visit) } }
lazy! { fn learn(visit: Visit) -> State, in learn { pages::learn::start(visit) } }
lazy! { fn table(visit: Visit) -> State, in table { pages::table::start(visit) } }
lazy! { fn nim(visit: Visit) -> State, in nim { pages::nim::start(visit) } }
lazy! { fn judge(visit: Visit) -> State, in judge { pages::judge::start(visit) } }

// The piece with what the pages seldom need.
lazy! { fn extras(), in extras {} }

/// What makes the state of `page`.
pub async fn load(page: Page) -> Result<fn(Visit) -> State, NotLoaded> {
    match page {
        Page::Play => Ok(pages::play::start),
        Page::Missions => missions().await,
        Page::Puzzle => puzzle().await,
        Page::Learn => learn().await,
        Page::Table => table().await,
        Page::Nim => nim().await,
        Page::Judge => judge().await,
    }
}

/// Loads one piece after another, so as to leave room for any that the person asks for.
pub async fn fetch_ahead() -> Result<(), NotLoaded> {
    extras().await?;
    for page in Page::ALL {
        load(page).await?;
    }
    Ok(())
}

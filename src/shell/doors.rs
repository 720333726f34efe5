//! The door to each page, which is also where its code is loaded.

use crate::pages;
use crate::shared::model::address::Page;
use crate::shared::page::{PageState, Visit};
use crate::shared::view::lazy::NotLoaded;

type State = Box<dyn PageState>;

// Each further name would double the files that a page shares with others, so some pages pair up.
lazy! { fn puzzle(visit: Visit) -> State, in puzzle { pages::puzzle::start(visit) } }
lazy! { fn missions(visit: Visit) -> State, in learn { pages::missions::start(visit) } }
lazy! { fn learn(visit: Visit) -> State, in learn { pages::learn::start(visit) } }
lazy! { fn table(visit: Visit) -> State, in table { pages::table::start(visit) } }
lazy! { fn nim(visit: Visit) -> State, in nim { pages::nim::start(visit) } }
lazy! { fn judge(visit: Visit) -> State, in extras { pages::judge::start(visit) } }

/// What makes the state of `page`.
pub async fn load(page: Page) -> Result<fn(Visit) -> State, NotLoaded> {
    match page {
        Page::PLAY => Ok(pages::play::start),
        Page::MISSIONS => missions().await,
        Page::PUZZLE => puzzle().await,
        Page::LEARN => learn().await,
        Page::TABLE => table().await,
        Page::NIM => nim().await,
        _ => judge().await,
    }
}

/// Loads one piece after another, so as to leave room for any that the person asks for.
pub async fn fetch_ahead() -> Result<(), NotLoaded> {
    // The first two have what Play may need: its nim values, and its review.
    for page in [Page::LEARN, Page::JUDGE].into_iter().chain(Page::ALL) {
        load(page).await?;
    }
    Ok(())
}

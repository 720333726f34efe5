//! The door to each page, which is also where its code is loaded.

use crate::pages;
use crate::shared::model::address::Page;
use crate::shared::page::{PageState, Visit};
use crate::shared::view::lazy::NotLoaded;
use crate::text::Text;

type State = Box<dyn PageState>;

macro_rules! pages {
    ($($page:ident: $folder:ident in $piece:ident, widget = $widget:expr, menu = $menu:expr;)*) => {
        /// Each page, what a link to it is called, and whether that is in the menu or the footer.
        const LINKS: &[(Page, Text, bool)] = &[$((Page::$page, pages::$folder::NAME, $menu)),*];

        pub fn title(page: Page) -> Text {
            match page {
                $(Page::$page => pages::$folder::TITLE,)*
            }
        }

        $(lazy! { fn $folder(visit: Visit) -> State, in $piece { pages::$folder::start(visit) } })*

        /// What makes the state of `page`.
        pub async fn load(page: Page) -> Result<fn(Visit) -> State, NotLoaded> {
            match page {
                $(Page::$page => $folder().await,)*
            }
        }
    };
}
include!("../sitemap.rs");

/// The pages that the menu names, or else those that it leaves to the footer.
pub fn links(in_menu: bool) -> impl Iterator<Item = (Page, Text)> {
    LINKS.iter().filter(move |link| link.2 == in_menu).map(|&(page, name, _)| (page, name))
}

/// Loads one piece after another, so as to leave room for any that the person asks for.
pub async fn fetch_ahead() -> Result<(), NotLoaded> {
    // The first two have what Play may need: its nim values, and its review.
    for page in [Page::LEARN, Page::JUDGE].into_iter().chain(Page::ALL) {
        load(page).await?;
    }
    Ok(())
}

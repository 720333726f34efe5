//! The pages, as links name them.

macro_rules! pages {
    ($($page:ident: $folder:ident in $piece:ident, widget = $widget:expr, menu = $menu:expr;)*) => {
        #[allow(clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page { $($page),* }

        impl Page {
            pub const ALL: [Self; [$(Self::$page),*].len()] = [$(Self::$page),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$page => stringify!($folder)),* }
            }

            /// Whether `embed=1` shows its widget alone.
            pub fn has_widget(self) -> bool {
                match self { $(Self::$page => $widget),* }
            }
        }
    };
}
include!("../../../sitemap.rs");

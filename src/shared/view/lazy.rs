//! Code that is downloaded when it is needed.

use leptos::prelude::*;
use leptos::task::spawn_local;
pub use leptos::wasm_split::SplitLoaderError as NotLoaded;

use super::{Coming, Missing};

/// Puts a function, with all that only it needs, in a piece of the release.
///
/// `lazy! { fn review(state: State) -> AnyView, in extras { … } }` declares
/// `async fn review() -> Result<fn(State) -> AnyView, NotLoaded>`. Code that two pieces share
/// becomes a further file, so their names are few. `shell/doors.rs` fetches them ahead.
macro_rules! lazy {
    (fn $name:ident($input:ident: $type:ty) -> $output:ty, in main $body:block) => {
        async fn $name() -> Result<fn($type) -> $output, $crate::shared::view::lazy::NotLoaded> {
            Ok(|$input| $body)
        }
    };
    ($(#[$doc:meta])* $visibility:vis fn $name:ident($($input:ident: $type:ty),* $(,)?)
        $(-> $output:ty)?, in $piece:ident $body:block) => {
        $(#[$doc])*
        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($piece, fallible, wasm_split_path = leptos::wasm_split)]
        $visibility fn $name()
            -> Result<fn($($type),*) $(-> $output)?, $crate::shared::view::lazy::NotLoaded> {
            Ok(|$($input: $type),*| $body)
        }

        $(#[$doc])*
        #[cfg(not(feature = "split"))]
        $visibility async fn $name()
            -> Result<fn($($type),*) $(-> $output)?, $crate::shared::view::lazy::NotLoaded> {
            Ok(|$($input: $type),*| $body)
        }
    };
}

/// The view that the `lazy!` function `load` makes of `input`, once its code is here.
#[component(transparent)]
pub fn Lazy<T, Load, Loading>(load: Load, input: T) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Load: Fn() -> Loading + Send + Sync + 'static,
    Loading: Future<Output = Result<fn(T) -> AnyView, NotLoaded>> + 'static,
{
    loaded_view(Callback::new(move |done: WriteSignal<Loaded>| {
        let (loading, input) = (load(), input.clone());
        spawn_local(async move {
            let view = loading.await.ok().map(|view| ViewFn::from(move || view(input.clone())));
            done.try_set(view.map_or(Loaded::Failed, Loaded::View));
        });
    }))
}

#[derive(Clone)]
enum Loaded {
    NotYet,
    View(ViewFn),
    Failed,
}

fn loaded_view(load: Callback<WriteSignal<Loaded>>) -> AnyView {
    let (loaded, set_loaded) = signal(Loaded::NotYet);
    let start = move || {
        set_loaded.set(Loaded::NotYet);
        load.run(set_loaded);
    };
    load.run(set_loaded);
    let content = move || match loaded.get() {
        Loaded::NotYet => view! { <Coming /> }.into_any(),
        Loaded::View(view) => untrack(|| view.run()),
        Loaded::Failed => view! { <Missing on_retry=start /> }.into_any(),
    };
    content.into_any()
}

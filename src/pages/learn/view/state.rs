//! The lesson in a signal, and a handle on each of its figures.

use leptos::prelude::*;

use crate::pages::learn::model::{Figures, Lesson, Step};
use crate::shared::page::Visit;

/// The page's state, which outlasts a look at another page.
#[derive(Clone, Copy)]
pub struct LessonState {
    pub model: RwSignal<Lesson>,
    /// Whether the board of the step on runs shows what each move leaves.
    pub shows_moves: RwSignal<bool>,
    pub step: RwSignal<Step>,
}

impl LessonState {
    pub fn new(visit: Visit) -> Self {
        Self {
            model: visit.state(Lesson::open(visit.store())),
            shows_moves: visit.state(false),
            step: visit.state(Step::Rules),
        }
    }

    pub fn is_done(self, step: Step) -> bool {
        self.model.read().is_done(step)
    }

    /// The handle on the figure that both functions point to.
    pub fn part<T: Clone + PartialEq + Send + Sync>(
        self,
        read: fn(&Figures) -> &T,
        write: fn(&mut Figures) -> &mut T,
    ) -> Part<T> {
        let value = Memo::new(move |_| read(self.model.read().figures()).clone());
        Part { value, model: self.model, write }
    }
}

/// One figure. A change to another does not draw it again.
pub struct Part<T: Send + Sync + 'static> {
    pub value: Memo<T>,
    model: RwSignal<Lesson>,
    write: fn(&mut Figures) -> &mut T,
}

impl<T: Send + Sync> Part<T> {
    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.model.write().change(|figures| change((self.write)(figures)));
    }
}

// Deriving these would ask the same of `T`.
impl<T: Send + Sync> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Part<T> {}

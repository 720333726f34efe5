mod steps;

use super::*;

fn solve(lesson: &mut Lesson, steps: &[Step]) {
    for &exercise in steps.iter().flat_map(|step| step.exercises()) {
        Solved::add(&lesson.store, Series::LESSON, exercise as u32);
    }
    lesson.reload();
}

#[test]
fn a_reader_goes_on_at_the_first_unsolved_step() {
    let mut lesson = Lesson::open(Store::in_memory());
    assert_eq!((lesson.resume_at(), lesson.step_after(None)), (None, Some(Step::Rules)));
    solve(&mut lesson, &[Step::Rules, Step::Mirror]);
    assert_eq!(lesson.resume_at(), Some(Step::Poison));
    assert_eq!(lesson.step_after(Some(Step::Poison)), Some(Step::Mirror));
    assert_eq!(lesson.step_after(Some(Step::Octal)), Some(Step::Poison));
    solve(&mut lesson, &Step::ALL[..8]);
    assert_eq!(
        (lesson.resume_at(), lesson.step_after(Some(Step::Octal))),
        (Some(Step::Octal), None)
    );
    solve(&mut lesson, &[Step::Octal]);
    assert_eq!(lesson.resume_at(), None);
}

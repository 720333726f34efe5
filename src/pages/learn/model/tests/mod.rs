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
    assert_eq!(lesson.resume_at(), Step::Rules);
    solve(&mut lesson, &[Step::Rules, Step::Mirror]);
    assert_eq!(lesson.resume_at(), Step::Poison);
    assert_eq!(lesson.step_after(Step::Poison), Some(Step::Mirror));
    assert_eq!(lesson.step_after(Step::Octal), Some(Step::Poison));
    solve(&mut lesson, &Step::ALL[..8]);
    assert_eq!((lesson.resume_at(), lesson.step_after(Step::Octal)), (Step::Octal, None));
    solve(&mut lesson, &[Step::Octal]);
    assert_eq!(lesson.resume_at(), Step::Rules);
}

#[test]
fn what_the_missions_taught_is_not_taught_again() {
    let lesson = Lesson::open(Store::in_memory());
    for (mission, step) in [(1, Step::Poison), (3, Step::Mirror), (6, Step::Runs), (11, Step::Nim)]
    {
        Solved::add(&lesson.store, Series::MISSIONS, mission);
        assert_eq!(lesson.resume_at(), step);
    }
}

//! The input on the judge's desk, and the work on it.

use std::mem;
use std::sync::Arc;

use engine::game::Position;
use engine::game::judge::{Choice, Format, sample};

use super::sheet::{Earlier, Origin, Sheet, TestFile};
use super::work::End;
use super::{Input, Judging, Refusal, Report, Stage};

/// The Judge page has one, and so has the position field of the Play page.
#[derive(Debug, Default)]
pub struct Desk {
    has_board: bool,
    sheet: Sheet,
    earlier: Earlier,
    /// Whether an edit has taken verdicts away, and none have been asked for since.
    is_stale: bool,
    /// The format that the person chose, and whether it binds. It does for one input, and is only
    /// preferred for later ones, which may well be another judge's.
    chosen: Option<(Format, bool)>,
    /// The input that was last handed in under that choice.
    handed_in: Option<Input>,
    format: Format,
    /// The page of the list of verdicts, from 0.
    pub page: usize,
}

impl Desk {
    /// A desk beside a board, to which a position goes if it stands alone.
    pub fn beside_a_board() -> Self {
        Self { has_board: true, ..Self::default() }
    }

    pub fn input(&self) -> &Input {
        self.sheet.input()
    }

    pub fn stage(&self) -> &Stage {
        &self.sheet.stage
    }

    /// The format that was last chosen or told.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The verdicts on the input as it stands, if there are some.
    pub fn report(&self) -> Option<Arc<Report>> {
        if let Stage::Judged(report) = self.stage() { Some(report.clone()) } else { None }
    }

    /// Whether the input has been edited since it was judged, which took its verdicts away.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// Whether there is an input that [`Self::undo`] would bring back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes what the person has typed or pasted.
    pub fn edit(&mut self, input: Input) {
        if input == *self.input() {
            return;
        }
        let before = mem::replace(&mut self.sheet, Sheet::new(input, Origin::Typed));
        self.is_stale |= matches!(before.stage, Stage::Working(_) | Stage::Judged(_));
        // One that is not in its field is lost to a single key.
        if before.input().is_attached() {
            self.earlier.keep(before);
        }
    }

    /// Puts another input in the place of this one, which can be brought back.
    pub fn replace(&mut self, input: Input) {
        self.put(Sheet::new(input, Origin::Typed));
    }

    /// Replaces the input with that of a file, and hands it in.
    pub fn load(&mut self, input: Input) {
        self.put(Sheet::new(input, Origin::File));
        self.hand_in();
    }

    /// Forgets what became of the input, because another is on its way.
    pub fn drop_verdicts(&mut self) {
        (self.sheet.stage, self.is_stale) = (Stage::Idle, false);
    }

    /// Brings back the input that was replaced.
    pub fn undo(&mut self) {
        self.earlier.bring_back(&mut self.sheet);
        self.is_stale = false;
    }

    /// Drops the verdicts, so that they do not pass for those of an input that was refused.
    pub fn refuse(&mut self, refusal: Refusal) {
        (self.sheet.stage, self.is_stale) = (Stage::Refused(refusal), false);
    }

    /// Chooses the format, and judges the input again if it has been judged. A test file is made
    /// again, for that format.
    pub fn choose(&mut self, format: Format) {
        if let Some(made) = self.test_file().filter(|made| made.format != format) {
            self.format = format;
            return self.make_test_file(made.seed, made.cases);
        }
        (self.chosen, self.format, self.handed_in) = (Some((format, true)), format, None);
        let was_judged = self.is_stale || !matches!(self.stage(), Stage::Idle);
        if was_judged && !self.input().text().is_empty() {
            self.hand_in();
        }
    }

    /// Replaces the input with a test file in the current format, and hands it in.
    pub fn make_test_file(&mut self, seed: u64, cases: usize) {
        let (format, cases) = (self.format, cases.clamp(1, sample::MOST_CASES));
        let input = Input::new(&sample::write(format, seed, cases)).unwrap_or_default();
        self.put(Sheet::new(input, Origin::Test(TestFile { format, seed, cases })));
        self.choose(format);
        self.hand_in();
    }

    /// The test file that the input is, if it is one.
    pub fn test_file(&self) -> Option<TestFile> {
        if let Origin::Test(file) = self.sheet.origin() { Some(file) } else { None }
    }

    /// What to call the input in a file: after a judge only if it is that judge's.
    pub fn file_name(&self) -> String {
        let sound = self.report().filter(|it| it.faults.is_empty() && it.invalid() == 0);
        match self.test_file().map(|file| file.format).or(sound.map(|report| report.format)) {
            Some(format) => format!("{}.in", format.key()),
            None => "input.txt".into(),
        }
    }

    /// Starts the work on the input.
    pub fn hand_in(&mut self) {
        let input = self.input().clone();
        if self.handed_in.replace(input.clone()).is_some_and(|before| before != input) {
            // Beside a board there is no list of formats that would show an earlier choice.
            self.chosen =
                self.chosen.filter(|_| !self.has_board).map(|(format, _)| (format, false));
        }
        let choice = match self.chosen {
            Some((format, true)) => Choice::Only(format),
            chosen => Choice::ByShape(chosen.map(|(format, _)| format)),
        };
        (self.is_stale, self.page) = (false, 0);
        self.sheet.stage = Stage::Working(Box::new(Judging::new(input, choice, self.has_board)));
    }

    /// Works for as long as `has_time` says. Returns the position for the board, if that is the end.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> Option<Position> {
        while let Stage::Working(judging) = &mut self.sheet.stage {
            match judging.step() {
                Ok(None) if has_time() => {}
                Ok(None) => break,
                Ok(Some(End::Judged(report))) => {
                    (self.format, self.sheet.stage) = (report.format, Stage::Judged(report.into()));
                }
                Ok(Some(End::Position(position, doubt))) => {
                    self.sheet.stage = Stage::OnTheBoard(doubt);
                    return Some(position);
                }
                Err(refusal) => self.refuse(refusal),
            }
        }
        None
    }

    fn put(&mut self, sheet: Sheet) {
        let before = mem::replace(&mut self.sheet, sheet);
        if before.input() != self.input() {
            self.earlier.offer(before);
        }
        self.is_stale = false;
    }
}

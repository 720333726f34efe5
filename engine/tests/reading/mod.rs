//! The reader of positions, and the four judges.

mod forms;
mod judges;
mod positions;
mod samples;
mod survival;

use treblecross_engine::game::judge::{Choice, Format, Found, Line, Reader, Remark};
use treblecross_engine::game::notation::split_line;

/// All that a reader makes of a text.
struct Judged {
    format: Option<Format>,
    cases: Vec<Line>,
    remarks: Vec<Remark>,
}

impl Judged {
    fn by_shape(text: &str) -> Self {
        Self::with(Choice::ByShape(None), text)
    }

    fn with(choice: Choice, mut text: &str) -> Self {
        let (mut reader, mut found) = (Reader::new(choice), Vec::new());
        while let Some((line, rest)) = split_line(text) {
            reader.push(line);
            found.extend(std::iter::from_fn(|| reader.pop()));
            text = rest;
        }
        reader.finish();
        found.extend(std::iter::from_fn(|| reader.pop()));
        let mut judged = Self { format: reader.format(), cases: Vec::new(), remarks: Vec::new() };
        for found in found {
            match found {
                Found::Case(case) => judged.cases.push(case),
                Found::Remark(remark) => judged.remarks.push(remark),
            }
        }
        judged
    }

    fn output(&self) -> String {
        let answer =
            |(case, line): (u64, &Line)| self.format.unwrap().answer(case, &line.verdict());
        (1..).zip(&self.cases).map(answer).collect()
    }

    /// Each case as dots and crosses, or `?`.
    fn boards(&self) -> Vec<String> {
        let board = |case: &Line| case.position.as_ref().map_or("?".into(), ToString::to_string);
        self.cases.iter().map(board).collect()
    }
}

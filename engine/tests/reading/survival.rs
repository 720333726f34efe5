//! A position survives each way of writing it.

use fastrand::Rng;
use treblecross_engine::game::notation::read;

use super::Judged;

fn cells(board: &str, [open, between, close]: [&str; 3], empty: &str, cross: &str) -> String {
    let cells: Vec<&str> = board.chars().map(|c| if c == 'X' { cross } else { empty }).collect();
    format!("{open}{}{close}", cells.join(between))
}

fn gaps(board: &str) -> String {
    let gap = |gap: &str| if gap.is_empty() { String::new() } else { gap.len().to_string() };
    board.split('X').map(gap).collect::<Vec<_>>().join("X")
}

fn writings(board: &str) -> Vec<String> {
    let list = ["[", ", ", "]"];
    let border = |ends, stroke| cells(board, ends, stroke, stroke);
    let ruler = (1..=board.len()).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
    let barred = cells(board, ["│", "│", "│"], " ", "X");
    let boxed =
        [border(["┌", "┬", "┐"], "─"), barred.clone(), border(["└", "┴", "┘"], "─")].join("\n");
    let (plain, rule) =
        (cells(board, ["| ", " | ", " |"], " ", "X"), "-".repeat(4 * board.len() + 1));
    vec![
        board.into(),
        cells(board, list, "0", "1"),
        cells(board, ["", " ", ""], "0", "1"),
        cells(board, ["", ",", ""], "0", "1"),
        cells(board, ["", "\t", ""], "0", "1"),
        cells(board, ["[\n  ", ",\n  ", ",\n]"], "0", "1"),
        cells(board, ["[\n", ",\n", "\n]"], "''", "'X'"),
        cells(board, list, "", "X"),
        cells(board, list, "\" \"", "\"X\""),
        cells(board, list, "None", "'X'"),
        cells(board, ["[", "][", "]"], " ", "X"),
        cells(board, ["", "", ""], "□", "☒"),
        cells(board, ["", "", ""], "⬜", "❌"),
        format!("{rule}\n{plain}\n{rule}"),
        format!("{0}\n{plain}\n{0}", border(["+", "+", "+"], "---")),
        format!("[{}]", gaps(board)),
        format!("{ruler}\n{board}"),
        format!("{ruler}\n{boxed}"),
        gaps(board),
        barred,
        boxed,
    ]
}

fn survives(board: &str) {
    let writings = writings(board);
    for text in writings.iter().filter(|_| board.len() <= 2_000) {
        assert_eq!(read(text).map(|position| position.to_string()).as_deref(), Ok(board), "{text}");
    }
    let judged = Judged::by_shape(&format!("{}\n{}", writings.len(), writings.join("\n")));
    assert_eq!(judged.boards(), vec![board; writings.len()]);
    assert!(!judged.remarks.iter().any(|remark| remark.is_fault()));
}

#[test]
fn every_short_position_survives() {
    for size in 2..=8 {
        for crosses in 0..1 << size {
            survives(
                &(0..size)
                    .map(|i| if crosses >> i & 1 == 1 { 'X' } else { '.' })
                    .collect::<String>(),
            );
        }
    }
}

#[test]
fn long_positions_survive() {
    let mut rng = Rng::with_seed(1);
    for size in (9..120).chain([2_000, 10_000]) {
        let rarity = rng.u8(2..60);
        survives(
            &(0..size).map(|_| if rng.u8(..rarity) == 0 { 'X' } else { '.' }).collect::<String>(),
        );
    }
}

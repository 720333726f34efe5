//! The plot: its zoom, its axes and its pixels.

use engine::nim::scatter::Scatter;
use fastrand::Rng;

use super::VALUES;
use super::tab::{Database, Tab};
use crate::pages::nim::model::raster::Canvas;
use crate::pages::nim::model::{Heights, Viewport, ticks};
use crate::shared::model::store::Store;

const CANVAS: Canvas =
    Canvas { width: 600, height: 400, scale: 2.0, ink: [0, 0, 9], accent: [200, 0, 0] };

#[test]
fn zooming_keeps_its_point_and_stays_within_the_boards() {
    let view = Viewport::whole(999).zoomed(0.1, 0.25);
    assert_eq!((view.board_at(0.25), view.span), (250.0, 100.0));
    assert_eq!(view.panned(50.0).left, 900.0);
    assert_eq!(view.zoomed(1e9, 0.9), Viewport::whole(999));
}

#[test]
fn an_axis_has_at_least_two_numbers_with_room_between_them() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let span = 20.0 * 2f64.powf(20.0 * rng.f64());
        let (from, most) = (rng.f64() * 33e6, 1.0 + 9.0 * rng.f64());
        let ticks = ticks(from, from + span, most);
        assert!(ticks.len() >= 2, "{from} {span} {most}");
        assert!(ticks.iter().all(|&tick| (from..=from + span).contains(&(tick as f64))));
        assert!((ticks[1] - ticks[0]) as f64 >= span / most.max(3.0), "{from} {span} {most}");
    }
    for largest in 0..5_000 {
        assert!(ticks(0.0, Heights::up_to(largest).top, 3.0).len() >= 2);
    }
}

#[test]
fn zooming_a_paused_run_shows_the_known_values_closer() {
    let mut tab = Tab::open(&Store::in_memory(), "upto=2^19");
    tab.run_until(73_728, &mut Database::default());
    assert!(tab.explorer.study().is_view_growing());
    tab.explorer.study_mut().paused = true;
    for halvings in 1..10 {
        tab.explorer.study_mut().zoom_by(0.5, None);
        assert!(tab.explorer.study().in_view().len().abs_diff(73_728 >> halvings) <= 1);
    }
}

#[test]
fn a_board_that_is_looked_up_comes_into_view_and_stays_there() {
    let mut tab = Tab::finished("upto=9000&from=0&to=100");
    tab.explorer.study_mut().look_up(7_866);
    assert_eq!(tab.keys(), "upto=9000&from=7816&to=7916&at=7866");
    tab.explorer.study_mut().zoom = None;
    for _ in 0..12 {
        tab.explorer.study_mut().zoom_by(0.5, None);
        assert!(tab.explorer.study().in_view().contains(&7_866));
    }
}

#[test]
fn the_last_rare_board_is_that_of_the_boards_asked_for() {
    let mut tab = Tab::finished("upto=2^17");
    for upto in [1 << 17, 50_000, 777, 1] {
        tab.explorer.study_mut().run_to(upto);
        let (split, rare) = tab.explorer.study().sequence().rare();
        let boards: Vec<_> = (1..=upto).filter(|&board| split.is_rare(0, VALUES[board])).collect();
        assert_eq!(
            (rare.count as usize, rare.last as usize),
            (boards.len(), boards.last().copied().unwrap_or(0))
        );
    }
}

#[test]
fn every_point_is_painted_and_rare_ones_in_their_colour() {
    for keys in ["upto=140000", "upto=3000", "upto=9000&from=5000&to=5040", "game=0.77&upto=2000"] {
        let tab = Tab::finished(keys);
        let study = tab.explorer.study();
        let (pixels, split) = (CANVAS.plot(study), study.sequence().rare().0);
        for board in study.in_view() {
            let value = study.sequence().values()[board];
            let x = (study.viewport().share_of(board).unwrap() * 600.0 + 1e-9) as usize;
            let y = ((1.0 - study.heights().share_of(value.into())) * 400.0) as usize;
            let pixel = &pixels[4 * (600 * y + x)..][..4];
            assert!(pixel[3] > 170, "{keys}: board {board}");
            assert!(
                !split.is_rare(0, value) || pixel[..3] == CANVAS.accent,
                "{keys}: board {board}"
            );
        }
        assert!(pixels[..4 * 600].chunks(4).all(|pixel| pixel[3] == 0), "{keys}");
    }
}

#[test]
fn values_of_any_size_are_indexed() {
    let mut values = vec![1; 5_000];
    values[3_000] = u16::MAX;
    let (mut scatter, mut met) = (Scatter::default(), Vec::new());
    scatter.catch_up(&values);
    scatter
        .points(&values, (0.0, 5e3), 2, |x, value| met.extend((value != 1).then_some((x, value))));
    assert_eq!(met, [(1, u16::MAX)]);
}

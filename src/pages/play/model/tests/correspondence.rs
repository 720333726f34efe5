//! Two friends play by links, at random: they take moves back, change settings, and open old links
//! and their own.

use engine::game::{Level, Player};
use fastrand::Rng;

use super::link;
use super::tab::Tab;
use crate::pages::play::model::Play;
use crate::shared::model::games::Saved;
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::model::setup::Opponent;
use crate::shared::model::store::InMemory;

fn friend_games(tab: &Tab) -> Vec<Saved> {
    let games = tab.list();
    games.into_iter().filter(|game| game.setup.opponent == Opponent::Friend).collect()
}

fn play_a_free_square(tab: &mut Tab, rng: &mut Rng) {
    let free: Vec<_> = tab.play.duel().analysis().options().map(|(square, _)| square).collect();
    tab.pick(&[rng.choice(free).unwrap()]);
}

#[test]
fn no_move_that_a_friend_has_sent_is_lost_and_each_keeps_to_their_side() {
    let mut most_moves = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let storages = [InMemory::default(), InMemory::default()];
        let mut tabs = [0, 1].map(|side| Tab::new(&storages[side], rng.u64(..)));
        tabs[0].follow(link("n=150&vs=friend"));
        tabs[0].pick(&[7]);
        let mut links: Vec<PlayLink> = vec![tabs[0].play.link_to_share()];
        tabs[1].follow(links[0].clone());
        tabs[1].pick(&[20]);

        let mut received = [Vec::new(), Vec::new()];
        for step in 0..150 {
            let side = rng.usize(..2);
            let tab = &mut tabs[side];
            match rng.u8(..14) {
                0..=2 => play_a_free_square(tab, &mut rng),
                3..=5 => links.push(tab.play.link_to_share()),
                6 | 7 => tab.follow(links[links.len() - 1].clone()),
                8 => tab.follow(rng.choice(&links).unwrap().clone()),
                9 => tab.act(if rng.bool() { Play::undo } else { Play::redo }),
                10 => tab.act(Play::switch_rules),
                11 => tab.reload(&storages[side], rng.u64(..)),
                12 => tab.act(|play| play.set_overlay(Overlay::Full)),
                _ => {
                    tab.act(|play| play.choose_opponent(Opponent::Computer(Level::Easy)));
                    tab.act(Play::reply);
                    let id = friend_games(tab)[0].details.id;
                    tab.act(|play| play.reopen(id));
                }
            }
            // Only a last move of one's own can be taken back.
            let mut line = tab.play.duel().game().moves().to_vec();
            line.truncate(
                line.len() - usize::from(Player::after(line.len() - 1) == Player::after(side)),
            );
            received[side].push(line);
            let games = tab.games();
            let is_kept = |line: &Vec<usize>| games.iter().any(|game| game.starts_with(line));
            assert!(received[side].iter().all(is_kept), "seed {seed}, step {step}");
            assert_eq!(tab.play.duel().setup().you, Player::after(side), "seed {seed}");
        }
        for side in [0, 1, 0] {
            let link = tabs[side].play.link_to_share();
            tabs[1 - side].follow(link);
        }
        let [hers, his] = tabs.map(|tab| tab.play.duel().game().moves().to_vec());
        assert_eq!(hers, his, "seed {seed}");
        most_moves = most_moves.max(his.len());
    }
    assert!(most_moves > 5, "the games get somewhere");
}

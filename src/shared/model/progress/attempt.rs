//! A mission or a puzzle being played, kept so that leaving the page loses nothing.

use engine::game::judge::joined;
use engine::game::{Game, Level, Player, Position, Rules, Slip, Square};

use super::{Series, Solved, saved};
use crate::shared::model::duel::Duel;
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::model::store::Store;

/// What it has taken so far. It stops changing at the first win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The games that were lost or given up, and the moves that were taken back.
    pub losses: usize,
    /// The stages of hints that were asked for.
    pub hints: usize,
    pub solved: bool,
}

/// A position to win against a perfect Dr. No, in as many games as it takes.
#[derive(Clone, Debug)]
pub struct Attempt {
    store: Store,
    name: String,
    duel: Duel,
    effort: Effort,
    /// What a win marks as solved.
    pub prizes: Vec<(Series, u32)>,
}

impl Attempt {
    /// Takes up the attempt that is stored under `name`, or else begins one.
    pub fn open(store: Store, name: String, start: Position) -> Self {
        let (duel, effort) = read(&store, &name, &start)
            .unwrap_or_else(|| (new_duel(&start, Player::First), Effort::default()));
        Self { store, name, duel, effort, prizes: Vec::new() }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// What it has taken so far.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether the game on the board has begun.
    pub fn has_begun(&self) -> bool {
        !self.duel.game().played().is_empty() || self.duel.setup().you == Player::Second
    }

    pub fn pick(&mut self, square: Square) {
        if self.duel.pick(square) {
            self.save(|effort, duel| effort.solved = duel.is_won());
            for &(series, number) in self.prizes.iter().filter(|_| self.duel.is_won()) {
                Solved::add(&self.store, series, number);
            }
        }
    }

    pub fn reply(&mut self, chance: u64) {
        if self.duel.computer_is_due() {
            self.duel.reply(chance);
            self.save(|effort, duel| effort.losses += usize::from(duel.is_lost()));
        }
    }

    /// Gives away the next stage of the hint. Being told that no move wins is not counted.
    pub fn ask_for_hint(&mut self) {
        if !self.duel.is_opponents_turn() {
            let before = self.duel.hint();
            self.duel.ask_for_hint();
            let helps = self.duel.hint() != before && !is_lost_cause(&self.duel);
            self.save(|effort, _| effort.hints += usize::from(helps));
        }
    }

    /// Starts a new game, with the person as `you`. One that was left unfinished counts as lost.
    pub fn restart(&mut self, you: Player) {
        let given_up = self.duel.setup().has_persons_move() && !self.duel.is_over();
        self.duel = new_duel(self.duel.game().start(), you);
        self.save(|effort, _| effort.losses += usize::from(given_up));
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Whether it is the person's first go at any mission or puzzle.
    pub fn is_first(&self) -> bool {
        saved::is_empty(&self.store)
    }

    /// Goes back to before the move that threw the win away, which ends a try.
    pub fn take_back(&mut self) {
        if let Some(slip) = Slip::all(self.duel.game(), self.duel.setup().you).first() {
            let was_counted = self.duel.is_over();
            self.duel.seek(slip.earlier);
            self.duel.forget_ahead();
            self.save(|effort, _| effort.losses += usize::from(!was_counted));
        }
    }

    /// Begins as if nobody had tried it.
    pub fn reset(&mut self) {
        (self.duel, self.effort) =
            (new_duel(self.duel.game().start(), Player::First), Effort::default());
        self.write(&self.name);
    }

    /// Takes over the unsolved attempt that is stored under `old_name`, if there is one.
    pub fn adopt(&mut self, old_name: &str) {
        let old = read(&self.store, old_name, self.duel.game().start());
        let is_new = saved::read(&self.store, &self.name).is_none();
        if let Some(old) = old.filter(|(_, effort)| is_new && !effort.solved) {
            (self.duel, self.effort) = old;
            self.write(old_name);
        }
    }

    /// Counts on from the stored effort, which another tab may have added to.
    fn save(&mut self, count: impl FnOnce(&mut Effort, &Duel)) {
        if let Some((_, stored)) = read(&self.store, &self.name, self.duel.game().start()) {
            self.effort = stored;
        }
        if !self.effort.solved {
            count(&mut self.effort, &self.duel);
        }
        self.write(&self.name);
        // So that the daily link still leads to it after midnight.
        if let [(Series::DAYS, day)] = self.prizes[..] {
            Solved::add(&self.store, Series::BEGUN_DAYS, day);
        }
    }

    fn write(&self, replaced: &str) {
        let Effort { losses, hints, solved } = self.effort;
        let (side, moves) =
            (self.duel.setup().you.number(), joined(self.duel.game().played(), ","));
        let fields = format!("{side};{moves};{losses};{hints};{}", u8::from(solved));
        saved::write(&self.store, &self.name, &fields, replaced);
    }
}

/// Whether Dr. No has won, or is sure to.
pub fn is_lost_cause(duel: &Duel) -> bool {
    let is_doomed = duel.analysis().mover_wins() == Some(duel.is_opponents_turn());
    if duel.is_over() { duel.is_lost() } else { is_doomed }
}

fn new_duel(start: &Position, you: Player) -> Duel {
    against_dr_no(Game::new(start.clone(), Rules::Classic), you)
}

fn against_dr_no(game: Game, you: Player) -> Duel {
    Duel::new(Setup { you, ..Setup::new(game, Opponent::Computer(Level::Perfect)) })
}

fn read(store: &Store, name: &str, start: &Position) -> Option<(Duel, Effort)> {
    let line = saved::read(store, name)?;
    let [side, moves, losses, hints, solved] = line.split(';').collect::<Vec<_>>()[..] else {
        return None;
    };
    let number = |text: &str| text.parse::<u16>().ok().map(usize::from);
    let moves: Vec<Square> = moves.split_terminator(',').map(number).collect::<Option<_>>()?;
    let game = Game::replay(start.clone(), Rules::Classic, &moves).ok()?;
    let you = if side == "2" { Player::Second } else { Player::First };
    let effort = Effort { losses: number(losses)?, hints: number(hints)?, solved: solved == "1" };
    Some((against_dr_no(game, you), effort))
}

//! Sharing the work between cores, by messages alone. It knows neither threads nor workers.

use std::collections::VecDeque;
use std::ops::Range;

use super::ends::AHEAD;
use super::helper::{Report, Task};
use super::lead::Lead;
use super::sequence::{FIRST_SURVEYED, Method};
use super::survey::{Depth, Lacking, RUN};
use super::{Solver, Stop};
use crate::nim::{Split, TooLarge};

/// The most workers that a run uses, the lead among them. More would only wait for the lead.
pub const MOST_WORKERS: usize = 32;

/// The tasks that a helper holds: one in hand, and one for when that is done.
const QUEUE: usize = 2;

/// With so many workers, it is the lead that holds the others up.
const MANY: usize = 6;

/// Heaps that are being surveyed, or wait to be settled.
#[derive(Debug)]
struct Block {
    /// That of its task.
    number: u64,
    heaps: Range<usize>,
    /// What the survey goes by.
    known: usize,
    split: Split,
    lacking: Option<Vec<Lacking>>,
}

#[derive(Debug, Default)]
struct Member {
    /// How many heaps it has been told.
    told: usize,
    /// How many reports it owes.
    owed: usize,
}

/// Hands out blocks of heaps to [`Helper`](super::Helper)s, and settles them in order.
///
/// It never waits. When the next report is missing and nothing else is left to do, it computes
/// those heaps itself. So a helper may be slow, join late or die: that costs only time.
///
/// A team stays with one solver.
///
/// ```
/// use treblecross_engine::nim::{Helper, Solver, Team};
/// let (mut solver, mut team, mut helper) = (Solver::new(), Team::default(), Helper::default());
/// team.join();
/// while solver.last() < 16_384 {
///     let mut tasks = Vec::new();
///     team.advance(&mut solver, 16_384, &mut |member, task| tasks.push((member, task)))?;
///     for (member, task) in tasks {
///         team.receive(member, helper.work(task));
///     }
/// }
/// assert_eq!(solver.values()[16_384], 158);
/// # Ok::<(), treblecross_engine::nim::TooLarge>(())
/// ```
#[derive(Debug, Default)]
pub struct Team {
    members: Vec<Member>,
    /// Consecutive, from the one that holds the next heap.
    blocks: VecDeque<Block>,
    issued: u64,
}

impl Team {
    /// Adds a helper that is ready for tasks, and returns its number. They count from 0.
    pub fn join(&mut self) -> usize {
        self.members.push(Member::default());
        self.members.len() - 1
    }

    /// Takes a helper's report. One that comes too late is dropped.
    pub fn receive(&mut self, member: usize, report: Report) {
        self.members[member].owed -= 1;
        if let Some(block) = self.blocks.iter_mut().find(|block| block.number == report.number) {
            block.lacking = Some(report.lacking);
        }
    }

    /// Works towards `last` for a few milliseconds, and gives helpers their tasks through `send`.
    /// Pass on the reports that have come, and call it again.
    pub fn advance(
        &mut self,
        solver: &mut Solver,
        last: usize,
        send: &mut dyn FnMut(usize, Task),
    ) -> Result<(), TooLarge> {
        let end = solver.end_of(last);
        self.step(&mut solver.lead, end, send).map_err(Stop::too_large)
    }

    pub(super) fn step(
        &mut self,
        lead: &mut Lead,
        end: usize,
        send: &mut dyn FnMut(usize, Task),
    ) -> Result<(), Stop> {
        let known = lead.known();
        self.settle(lead, end)?;
        // The idle come first.
        for owed in 0..QUEUE {
            for member in 0..self.members.len() {
                if self.members[member].owed == owed
                    && let Some(heaps) = self.open_block(lead, end)
                {
                    send(member, self.task(member, lead, heaps));
                }
            }
        }
        // Settling is what only the lead can do, so it surveys only when no report has come.
        if lead.known() > known || known >= end {
            return Ok(());
        }
        match self.open_block(lead, end) {
            Some(heaps) => {
                let lacking = lead.survey(heaps, self.depth());
                self.blocks.back_mut().expect("just opened").lacking = Some(lacking);
                Ok(())
            }
            // A report may come at any moment, unless there is nobody to send one.
            None if self.members.iter().any(|member| member.owed > 0) => {
                lead.step(end.min(known + RUN))
            }
            None => lead.step(end),
        }
    }

    /// Settles heaps for as long as their surveys are at hand.
    fn settle(&mut self, lead: &mut Lead, end: usize) -> Result<(), Stop> {
        while let Some(block) = self.blocks.front() {
            let next = lead.known();
            if block.split != lead.sequence.split || lead.sequence.method() != Method::Survey {
                self.blocks.clear();
            } else if block.heaps.end <= next {
                self.blocks.pop_front();
            } else if let Some(lacking) = block.lacking.as_ref().filter(|_| next < end) {
                let first = block.heaps.start;
                lead.settle(block.known, &lacking[next - first..block.heaps.end.min(end) - first])?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Opens the next block, unless that would be too far ahead of what is known.
    fn open_block(&mut self, lead: &Lead, end: usize) -> Option<Range<usize>> {
        // The further a survey looks ahead, the more cuts it leaves to the lead. That matters less
        // where it has many of its own.
        let round = (lead.sequence.rare_cuts / 32).clamp(256, 512);
        let workers = self.members.len() + 1;
        let len = (round / workers).next_multiple_of(RUN).max(2 * RUN);
        let known = lead.known();
        let horizon = ((QUEUE * workers + 2) * len).min(AHEAD);
        // A survey takes its parts from the known heaps, in whole stretches up to the middle.
        let horizon = horizon.min(known.saturating_sub(FIRST_SURVEYED));

        let start = self.blocks.back().map_or(known, |block| block.heaps.end);
        let is_shared = workers > 1 && lead.sequence.is_worth_sharing();
        if !is_shared || start >= end || start + len > known + horizon {
            return None;
        }
        self.issued += 1;
        let (heaps, split) = (start..end.min(start + len), lead.sequence.split);
        let number = self.issued;
        self.blocks.push_back(Block { number, heaps: heaps.clone(), known, split, lacking: None });
        Some(heaps)
    }

    fn depth(&self) -> Depth {
        if self.members.len() + 1 < MANY { Depth::Far } else { Depth::Thorough }
    }

    /// The task for the block that was opened last.
    fn task(&mut self, member: usize, lead: &Lead, heaps: Range<usize>) -> Task {
        let (member, known) = (&mut self.members[member], lead.known());
        let news = lead.sequence.history.news(member.told).collect();
        *member = Member { told: known, owed: member.owed + 1 };
        let ahead = heaps.start - known..heaps.end - known;
        let (game, split) = (lead.sequence.history.game, lead.sequence.split);
        Task { number: self.issued, news, game, split, ahead, depth: self.depth() }
    }
}

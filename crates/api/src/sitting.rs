//! Play on one device. Every change to a saved match is one request, whose answer has all that follows from it.

use std::collections::BTreeMap;

use baawa_engine::internal::Hint;
use baawa_engine::sitting::{Credit, MatchOptions, Sitter, Sitting};
use baawa_engine::{Computer, Level, Solver};
use baawa_rules::internal::HeadStart;
use baawa_rules::{IllegalMove, Pit, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::game::Settings;
use crate::saved::SavedSitting;
use crate::state::MatchState;
use crate::turn::Played;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Show,
    Play(Pit),
    Undo,
    Redo,
    Resign(Seat),
    Hint,
    /// The person is about to see the values of the position, in study or in review.
    Study,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SittingState {
    saved: SavedSitting,
    /// Whether to store `saved` as a new match. Replacing the old one would erase its result or its imported moves.
    is_copy: bool,
    state: MatchState,
    /// The turn to animate, if the action was a move.
    played: Option<Played>,
    hint: Option<Hint>,
    /// The seats for which a person moves.
    people: Vec<Seat>,
    /// The people who may resign.
    playing: Vec<Seat>,
    /// The level that is to move, if the computer is.
    computer: Option<Level>,
    can_undo: bool,
    /// The second round or a rematch, once this match is over.
    next: Option<SavedSitting>,
    /// The same match again, if it differs from `next` or is a test.
    again: Option<SavedSitting>,
    credit: Option<Credit>,
    /// The round that the action has ended for the only person, whose mistakes are to be kept for practice.
    practise: Option<(Seat, usize)>,
}

pub fn begin(
    settings: Settings,
    two_rounds: Option<bool>,
    head_start: Option<HeadStart>,
    sitters: BTreeMap<Seat, Sitter>,
) -> Result<SavedSitting, Error> {
    let options = MatchOptions { two_rounds: two_rounds == Some(true), head_start, ..settings.options() };
    let mut sitting = options.begin()?;
    sitters.into_iter().for_each(|(seat, sitter)| sitting.sitters[seat] = sitter);
    Ok(SavedSitting::of(&sitting))
}

pub fn act(saved: SavedSitting, is_imported: bool, action: Action, solver: &mut Solver) -> Result<SittingState, Error> {
    let before = saved.open()?;
    let (mut sitting, mut played, mut hint) = (before.clone(), None, None);
    match action {
        Action::Show => {}
        Action::Play(pit) => {
            sitting.play(pit)?;
            played = Played::last_of(&sitting);
        }
        Action::Undo => sitting.undo(),
        Action::Redo => sitting.redo(),
        Action::Resign(seat) => sitting.resign(seat, Level::default()).then_some(()).ok_or(IllegalMove::MatchOver)?,
        Action::Hint => {
            hint = Some(Hint::of(sitting.game().round(), solver)?.ok_or(IllegalMove::RoundOver)?);
            sitting.note_help();
        }
        Action::Study => sitting.note_help(),
    }
    Ok(SittingState { played, hint, ..SittingState::after(&saved, is_imported, &before, &sitting) })
}

/// The computer plays to the end of the round, or to a person's turn.
pub fn play_out(saved: SavedSitting, is_imported: bool, seed: u32, solver: &mut Solver) -> Result<SittingState, Error> {
    let before = saved.open()?;
    let mut sitting = before.clone();
    while sitting.game().rounds().len() == before.game().rounds().len()
        && let Some(level) = sitting.computer_to_move()
    {
        let pit = Computer::new(level, seed.into()).choose(sitting.game(), solver)?;
        sitting.play(pit.ok_or(IllegalMove::MatchOver)?)?;
    }
    Ok(SittingState::after(&saved, is_imported, &before, &sitting))
}

impl SittingState {
    fn after(stored: &SavedSitting, is_imported: bool, before: &Sitting, sitting: &Sitting) -> Self {
        let (old, new) = (before.whole_game(), sitting.whole_game());
        let keeps_moves = || old.turns().eq(new.turns().take(old.turn_count()));
        let is_new = old != new;
        let mut saved = SavedSitting::of(sitting);
        saved.is_aided.take_if(|is_aided| !*is_aided && stored.is_aided.is_none());
        let [next, again] = sitting.next_matches().map(|next| next.as_ref().map(SavedSitting::of));
        Self {
            is_copy: is_new && (old.to_move().is_none() || (is_imported && !keeps_moves())),
            state: MatchState::of(sitting),
            played: None,
            hint: None,
            people: sitting.people().collect(),
            playing: sitting.people_playing().filter(|_| sitting.to_move().is_some()).collect(),
            computer: sitting.computer_to_move(),
            can_undo: sitting.undo_target().is_some(),
            next,
            again,
            credit: sitting.credit().filter(|_| saved.is_aided.is_some()),
            practise: sitting.round_to_practise(before).filter(|_| is_new),
            saved,
        }
    }
}

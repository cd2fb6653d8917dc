//! Corrects moves that were typed all in capitals or all in small letters, so that each letter could
//! mean two pits. A *solution* chooses one pit for each letter, and makes the whole main line legal.

use super::moves::Item;
use crate::fault::Fault;
use crate::record::reader::diagnostic::{Diagnostic, Place, Topic, Warnings};
use crate::record::result::StatedResult;
use crate::{Match, Pit, Seat};

/// A wrong choice fails within a few moves, so the record of a real match needs far fewer steps than this.
const STEPS_PER_ITEM: usize = 200;
const MOST_STEPS: usize = 8_000_000;

type Items = [(Place, Item)];

fn moves(items: &Items) -> impl Iterator<Item = (Place, Pit)> {
    items.iter().filter_map(|(place, item)| if let Item::Move(pit) = item { Some((*place, *pit)) } else { None })
}

/// Collects the main line, for as long as its moves are in one case.
#[derive(Default)]
pub struct OneCase {
    items: Vec<(Place, Item)>,
    has_capitals: bool,
    has_small_letters: bool,
}

impl OneCase {
    pub fn push(&mut self, place: Place, item: Item) {
        if let Item::Move(pit) = item {
            *if pit.letter().is_lowercase() { &mut self.has_small_letters } else { &mut self.has_capitals } = true;
        }
        if self.has_capitals && self.has_small_letters {
            self.items = Vec::new();
        } else if item != Item::Result(StatedResult::Unfinished) {
            self.items.push((place, item));
        }
    }

    /// Returns the only solution, if the moves are in one case and are not legal as they are written.
    pub fn resolve(
        self,
        start: &Match,
        conceded_to: Option<Seat>,
        warnings: &mut Warnings,
    ) -> Result<Option<Vec<Pit>>, Diagnostic> {
        let Some((place, _)) = moves(&self.items).next() else { return Ok(None) };
        // A final `1-0` selects a solution that ends the round. If there is none, the `1-0` is a resignation.
        let may_be_early = |(_, item): &&(Place, Item)| matches!(item, Item::Result(stated) if stated.may_be_early());
        let played = &self.items[..self.items.len() - self.items.iter().rev().take_while(may_be_early).count()];
        let solution = match only_solution(start, &self.items, conceded_to, place) {
            Ok(None) | Err(_) if played.len() < self.items.len() => only_solution(start, played, conceded_to, place),
            solution => solution,
        }?;
        if solution.is_some() {
            warnings.push(Topic::Case, place, Fault::OneCase);
        }
        Ok(solution)
    }
}

/// Searches by backtracking. If there is no solution, the error is the fault of the attempt that got furthest.
fn only_solution(
    start: &Match,
    items: &Items,
    conceded_to: Option<Seat>,
    first_move: Place,
) -> Result<Option<Vec<Pit>>, Diagnostic> {
    let mut as_written = start.clone();
    let Some(mut furthest) = items.iter().position(|(_, item)| item.apply(&mut as_written, conceded_to).is_err())
    else {
        return Ok(None);
    };
    let (mut game, mut solution, mut furthest_fault) = (start.clone(), None::<Vec<Pit>>, None);
    let (mut index, mut untried, mut retry) = (0, Vec::new(), None);
    for _ in 0..MOST_STEPS.min(STEPS_PER_ITEM * (items.len() + 100)) {
        if let Some(&(place, mut item)) = items.get(index) {
            if let Item::Move(pit) = &mut item {
                let (likely, other) = retry.take().map_or_else(|| candidates(&game, *pit), |pit| (pit, None));
                untried.extend(other.map(|other| (index, game.turn_count(), other)));
                *pit = likely;
            }
            let Err(cause) = item.apply(&mut game, conceded_to) else {
                index += 1;
                continue;
            };
            if index > furthest {
                (furthest, furthest_fault) = (index, Some(place.says(cause)));
            }
        } else if let Some(earlier) = solution.replace(game.turns().map(|turn| turn.pit).collect()) {
            let mut letters = moves(items).zip(earlier.into_iter().zip(game.turns()));
            let ((place, pit), _) = letters.find(|(_, (pit, turn))| *pit != turn.pit).expect("two solutions differ");
            return Err(place.says(Fault::OneCaseUnclear(pit, pit.in_other_case())));
        }
        let Some((choice_index, turns, pit)) = untried.pop() else {
            return furthest_fault.filter(|_| solution.is_none()).map_or(Ok(solution), Err);
        };
        game.rewind(turns);
        (index, retry) = (choice_index, Some(pit));
    }
    Err(first_move.says(Fault::OneCaseTooLong))
}

/// Returns the pit that a letter most likely means, and the other pit if both are legal.
fn candidates(game: &Match, written: Pit) -> (Pit, Option<Pit>) {
    let is_legal = |pit| game.round().check(pit).is_ok();
    let other = written.in_other_case();
    if is_legal(written) {
        (written, is_legal(other).then_some(other))
    } else if game.position().to_move() == Some(game.position().owners()[other]) {
        (other, None)
    } else {
        (written, None)
    }
}

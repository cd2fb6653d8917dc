//! Moves typed all in capitals or all in small letters, where each letter names two pits.

use super::diagnostic::{Diagnostic, Place};
use super::moves::Item;
use super::stated::Outcome;
use super::warnings::{Topic, Warnings};
use crate::{Match, Pit, Seat};

/// Wrong readings die within a few moves, so an honest record needs far fewer steps than this.
const STEPS_PER_ITEM: usize = 200;
const MOST_STEPS: usize = 8_000_000;

type Items = [(Place, Item)];

fn moves(items: &Items) -> impl Iterator<Item = (Place, Pit)> {
    items.iter().filter_map(|(place, item)| if let Item::Move(pit) = item { Some((*place, *pit)) } else { None })
}

/// The main line, for as long as its moves are in one case.
#[derive(Default)]
pub(super) struct OneCase {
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
        } else if item != Item::Outcome(Outcome::Open) {
            self.items.push((place, item));
        }
    }

    /// The only legal reading of the moves, if they are in one case and do not work as they stand.
    pub fn resolve(
        self,
        start: &Match,
        conceded_to: Option<Seat>,
        warnings: &mut Warnings,
    ) -> Result<Option<Vec<Pit>>, Diagnostic> {
        let Some((place, _)) = moves(&self.items).next() else { return Ok(None) };
        // A last `1-0` tells readings apart if one of them ends the round. If none does, it is a resignation.
        let may_be_agreed =
            |(_, item): &&(Place, Item)| matches!(item, Item::Outcome(stated) if stated.may_be_agreed());
        let played = &self.items[..self.items.len() - self.items.iter().rev().take_while(may_be_agreed).count()];
        let reading = match only_reading(start, &self.items, conceded_to, place) {
            Ok(None) | Err(_) if played.len() < self.items.len() => only_reading(start, played, conceded_to, place),
            reading => reading,
        }?;
        if reading.is_some() {
            let doubt = "the moves are all in one case, and were read in the only way that is legal";
            warnings.push(Topic::Case, place, doubt);
        }
        Ok(reading)
    }
}

fn only_reading(
    start: &Match,
    items: &Items,
    conceded_to: Option<Seat>,
    first: Place,
) -> Result<Option<Vec<Pit>>, Diagnostic> {
    let mut literal = start.clone();
    let Some(literal_fault) = items.iter().position(|(_, item)| item.apply(&mut literal, conceded_to).is_err()) else {
        return Ok(None);
    };
    let mut readings = Readings::search(start.clone(), items, conceded_to).ok_or_else(|| {
        first.says("the moves are all in one case, with too many readings to try: write A to F and a to f")
    })?;
    match readings.found.as_slice() {
        [] => readings
            .furthest_fault
            .filter(|(index, _)| *index > literal_fault)
            .map_or(Ok(None), |(_, fault)| Err(fault)),
        [_] => Ok(readings.found.pop()),
        [one, other, ..] => {
            let mut letters = moves(items).zip(one.iter().zip(other));
            let ((place, pit), _) = letters.find(|(_, (one, other))| one != other).expect("two readings differ");
            Err(place.says(format!(
                "the moves are all in one case, and this one could be {pit} or {}: write A to F and a to f",
                pit.namesake()
            )))
        }
    }
}

#[derive(Default)]
struct Readings {
    /// At most two.
    found: Vec<Vec<Pit>>,
    furthest_fault: Option<(usize, Diagnostic)>,
}

impl Readings {
    /// Backtracks over the letters of which the mover may play both pits. `None` if it takes too long.
    fn search(mut game: Match, items: &Items, conceded_to: Option<Seat>) -> Option<Self> {
        let mut readings = Self::default();
        let mut forks: Vec<(usize, usize, Pit)> = Vec::new();
        let mut index = 0;
        let mut forced = None;
        for _ in 0..MOST_STEPS.min(STEPS_PER_ITEM * (items.len() + 100)) {
            let outcome = items.get(index).map(|(place, item)| {
                let applied = match *item {
                    Item::Move(written) => {
                        let pit = forced.take().unwrap_or_else(|| {
                            let (likely, other) = candidates(&game, written);
                            forks.extend(other.map(|other| (index, game.turn_count(), other)));
                            likely
                        });
                        Item::Move(pit).apply(&mut game, conceded_to)
                    }
                    _ => item.apply(&mut game, conceded_to),
                };
                applied.map_err(|cause| place.says(cause))
            });
            match outcome {
                Some(Ok(())) => {
                    index += 1;
                    continue;
                }
                Some(Err(fault)) if readings.furthest_fault.as_ref().is_none_or(|(at, _)| index > *at) => {
                    readings.furthest_fault = Some((index, fault));
                }
                Some(Err(_)) => {}
                None => readings.found.push(game.turns().map(|turn| turn.pit).collect()),
            }
            let Some((fork, turns, pit)) = forks.pop().filter(|_| readings.found.len() < 2) else {
                return Some(readings);
            };
            while game.turn_count() > turns {
                game.undo();
            }
            (index, forced) = (fork, Some(pit));
        }
        None
    }
}

/// The pit that a letter most likely means, and the other if that is legal too.
fn candidates(game: &Match, written: Pit) -> (Pit, Option<Pit>) {
    let position = game.position();
    let is_legal = |pit| game.round().check(pit).is_ok();
    let other = written.namesake();
    if is_legal(written) {
        (written, is_legal(other).then_some(other))
    } else if position.to_move() == Some(position.owners()[other]) {
        (other, None)
    } else {
        (written, None)
    }
}

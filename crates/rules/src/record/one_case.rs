//! Moves typed all in capitals or all in small letters, where each letter names two pits.

use super::diagnostic::{Diagnostic, Place};
use super::moves::{Item, Items};
use crate::{Match, Pit, Seat};

/// Wrong readings die within a few moves, so an honest record needs far fewer steps than this.
const STEPS_PER_ITEM: usize = 200;
const MOST_STEPS: usize = 8_000_000;

fn moves(items: &Items) -> impl Iterator<Item = (Place, Pit)> {
    items.iter().filter_map(|(place, item)| if let Item::Move(pit) = item { Some((*place, *pit)) } else { None })
}

/// If the moves are in one case and do not work as they stand, rewrites them to their only legal
/// reading, and returns a warning.
pub(super) fn resolve(
    start: &Match,
    items: &mut Items,
    conceded_to: Option<Seat>,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let Some((place, first)) = moves(items).next() else { return Ok(None) };
    if moves(items).any(|(_, pit)| pit.letter().is_lowercase() != first.letter().is_lowercase()) {
        return Ok(None);
    }
    let mut literal = start.clone();
    let Some(literal_fault) = items.iter().position(|(_, item)| item.apply(&mut literal, conceded_to).is_err()) else {
        return Ok(None);
    };
    let readings = Readings::search(start.clone(), items, conceded_to).ok_or_else(|| {
        place.says("the moves are all in one case, with too many readings to try: write A to F and a to f")
    })?;
    match readings.found.as_slice() {
        [] => readings
            .furthest_fault
            .filter(|(index, _)| *index > literal_fault)
            .map_or(Ok(None), |(_, fault)| Err(fault)),
        [reading] => {
            let slots = items.iter_mut().filter(|(_, item)| matches!(item, Item::Move(_)));
            for ((_, item), &pit) in slots.zip(reading) {
                *item = Item::Move(pit);
            }
            Ok(Some(place.says("the moves are all in one case, and were read in the only way that is legal")))
        }
        [one, other, ..] => {
            let fork = one.iter().zip(other).position(|(one, other)| one != other).unwrap_or_default();
            let (place, pit) = moves(items).nth(fork).unwrap_or((place, first));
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

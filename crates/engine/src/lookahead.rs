//! Seeing a few turns ahead and counting the stores, as a person does.

use baawa_rules::internal::{Played, Summary};
use baawa_rules::{Pit, Players, Position, Round, Rules, Seat};

use crate::terms::Terms;

/// The moves that look best to someone who sees so many turns, their own move included.
pub(crate) fn favourites(round: &Round, turns: u8) -> Vec<Pit> {
    best_by(round.legal_moves().map(|pit| (pit, foresee(round, pit, turns))).collect())
}

/// The moves that look best to someone who cannot follow a relay.
pub(crate) fn first_lap_favourites(round: &Round) -> Vec<Pit> {
    best_by(round.legal_moves().map(|pit| (pit, first_lap_gain(round, pit))).collect())
}

/// The moves that share the highest merit.
pub(crate) fn best_by<Merit: Ord>(merits: Vec<(Pit, Merit)>) -> Vec<Pit> {
    let best = merits.iter().map(|(_, merit)| merit).max();
    merits.iter().filter(|(_, merit)| Some(merit) == best).map(|(pit, _)| *pit).collect()
}

/// A seat's seeds less those of all the others.
fn lead(position: &Position, seat: Seat) -> i32 {
    2 * i32::from(position.stores()[seat]) - position.stores().total() as i32
}

/// The seeds that the starter gets when a round ends in the usual way.
pub(crate) fn starters_due(rules: Rules, players: Players) -> i32 {
    let terms = Terms::of(rules, players);
    if terms.shares_stall { 0 } else { 4 * i32::from(terms.ends_at) }
}

/// The mover's lead after `turns` turns that begin with this pit, if all others play against them.
/// Any last eight that are due to the starter count from the outset, so ending the round is no gain in itself.
fn foresee(round: &Round, pit: Pit, turns: u8) -> i32 {
    let Ok(turn) = round.preview(pit) else { return i32::MIN };
    let starters_due = starters_due(round.rules(), turn.after.players());
    Sight { seat: turn.seat, rules: round.rules(), starters_due }.search(
        &turn.after,
        turns.saturating_sub(1),
        i32::MIN,
        i32::MAX,
    )
}

/// The fours that the mover is seen to win in a move's first lap.
fn first_lap_gain(round: &Round, pit: Pit) -> usize {
    let Summary { seat, captures, .. } = Played::of(round, pit).expect("the move is legal").summary;
    captures.iter().filter(|capture| capture.lap == 1 && capture.by == seat).count()
}

struct Sight {
    seat: Seat,
    rules: Rules,
    starters_due: i32,
}

impl Sight {
    fn search(&self, position: &Position, turns: u8, mut floor: i32, mut ceiling: i32) -> i32 {
        let Some(mover) = position.to_move() else { return lead(position, self.seat) };
        if turns == 0 {
            return lead(position, self.seat)
                + if position.starter() == self.seat { self.starters_due } else { -self.starters_due };
        }
        for turn in position.next_turns(self.rules) {
            let value = self.search(&turn.after, turns - 1, floor, ceiling);
            if mover == self.seat {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        if mover == self.seat { floor } else { ceiling }
    }
}

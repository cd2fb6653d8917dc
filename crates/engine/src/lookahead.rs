//! Looks a few turns ahead and counts the stores, as a person does. A *depth* is a number of turns.

use baawa_rules::internal::{Played, Summary};
use baawa_rules::{Pit, Position, Round, Rules, Seat, Turn};

use crate::rule_effects::RuleEffects;

/// The moves that look best at a depth that includes the move itself.
pub fn favourites(round: &Round, depth: u8) -> Vec<Pit> {
    let value = |turn: Turn| {
        let scorer = Scorer::new(round, turn.seat);
        (turn.pit, scorer.after_turns(round.rules(), &turn.after, depth.saturating_sub(1)))
    };
    best_by(round.next_turns().map(value).collect())
}

/// The moves that look best to someone who cannot follow a relay.
pub fn first_lap_favourites(round: &Round) -> Vec<Pit> {
    let fours_won = |pit| {
        let Summary { seat, captures, .. } = Played::of(round, pit).expect("the move is legal").summary;
        (pit, captures.iter().filter(|capture| capture.lap == 1 && capture.by == seat).count())
    };
    best_by(round.legal_moves().map(fours_won).collect())
}

/// The moves that share the highest rating.
pub fn best_by<Rating: Ord>(ratings: Vec<(Pit, Rating)>) -> Vec<Pit> {
    let best = ratings.iter().map(|(_, rating)| rating).max();
    ratings.iter().filter(|(_, rating)| Some(rating) == best).map(|(pit, _)| *pit).collect()
}

/// Plays a legal move, calls `look` on the round, and takes the move back.
pub fn after<T>(round: &mut Round, pit: Pit, look: impl FnOnce(&mut Round) -> T) -> T {
    round.play(pit).expect("the move is legal");
    let seen = look(round);
    round.undo();
    seen
}

/// Scores positions for one seat: its own seeds minus those of the other seats.
#[derive(Clone, Copy)]
pub struct Scorer {
    seat: Seat,
    /// The seeds that the starter will get at the usual end. They count at once, so ending the round gains nothing.
    starters_due: i32,
}

impl Scorer {
    pub fn new(round: &Round, seat: Seat) -> Self {
        let effects = RuleEffects::of(round.rules(), round.position().players());
        Self { seat, starters_due: if effects.shares_stall { 0 } else { 4 * i32::from(effects.ends_at) } }
    }

    fn score(self, position: &Position) -> i32 {
        let due = position.to_move().map_or(0, |_| self.starters_due);
        let own = i32::from(position.stores()[self.seat]) + if position.starter() == self.seat { due } else { 0 };
        let others = position.stores().total() as i32 + due - own;
        own - others
    }

    /// The score that the seat can force after so many more turns.
    pub fn after_turns(self, rules: Rules, position: &Position, turns: u8) -> i32 {
        self.search(rules, position, turns, i32::MIN, i32::MAX)
    }

    /// An alpha-beta search in which all the other seats play against this seat. It does not notice repetition.
    fn search(self, rules: Rules, position: &Position, depth: u8, mut floor: i32, mut ceiling: i32) -> i32 {
        let Some(mover) = position.to_move().filter(|_| depth > 0) else { return self.score(position) };
        for turn in position.next_turns(rules) {
            let value = self.search(rules, &turn.after, depth - 1, floor, ceiling);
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

//! Rules of thumb that a person can follow at the board. Each one rates moves by the plain rules, without the solver.
//! `cargo bench -p baawa-engine --bench ideas` measures how often each is right.
//!
//! A *trap* is a move after which every reply leaves its player a four to take. A seat's *home* is the pits it owns.

use baawa_rules::{Pit, Players, Position, Round, Rules, Seat, Turn};

use crate::lookahead::after;
use crate::rule_effects::RuleEffects;
use crate::text_forms::text_forms;

/// A rule of thumb that the coach teaches. `Display` gives its name, such as `keep-seeds-at-home`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Idea {
    // A puzzle's seed depends on the order of these declarations, so declare a new idea last.
    /// With twelve seeds in Nam-Nam, leave a four alone if taking it leaves too few seeds on your side.
    Bait,
    /// Follow each move to its end, and take the most fours.
    TakeTheFour,
    /// Do not make a four for another player.
    GiveNoFour,
    /// Leave the next player no four to take.
    LeaveNoFour,
    /// Play so that every reply leaves you a four.
    SetATrap,
    /// Do not let the other player set a trap.
    SeeTheTrap,
    /// When the last eight are played for, keep the most seeds on your own side.
    KeepSeedsAtHome,
    /// Near the end, count the seeds that will be on your side after the reply.
    CountAfterTheReply,
    /// Make pits of three on your own side.
    BuildThrees,
    /// Leave the other player few moves to choose from.
    LeaveFewMoves,
    /// When no move captures, play the pit that has the most of your own pits in front of it.
    SowFromTheBack,
}

/// A word that names no [`Idea`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not the name of an idea")]
pub struct UnknownIdea(String);

/// With eight seeds left, a side that has no more than this many at home seldom takes them.
const TOO_FEW_AT_HOME: u8 = 3;
/// With more seeds, relays are so long that no one can follow three turns of them.
const MOST_SEEDS_FOR_A_TRAP: u8 = 32;

impl Idea {
    /// Every idea, in the order in which a player should think of them.
    pub const ALL: &[Self] = &[
        Self::Bait,
        Self::TakeTheFour,
        Self::GiveNoFour,
        Self::LeaveNoFour,
        Self::SetATrap,
        Self::SeeTheTrap,
        Self::KeepSeedsAtHome,
        Self::CountAfterTheReply,
        Self::BuildThrees,
        Self::LeaveFewMoves,
        Self::SowFromTheBack,
    ];

    /// The name in kebab case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bait => "bait",
            Self::TakeTheFour => "take-the-four",
            Self::GiveNoFour => "give-no-four",
            Self::LeaveNoFour => "leave-no-four",
            Self::SetATrap => "set-a-trap",
            Self::SeeTheTrap => "see-the-trap",
            Self::KeepSeedsAtHome => "keep-seeds-at-home",
            Self::CountAfterTheReply => "count-after-the-reply",
            Self::BuildThrees => "build-threes",
            Self::LeaveFewMoves => "leave-few-moves",
            Self::SowFromTheBack => "sow-from-the-back",
        }
    }

    /// Whether the coach teaches this idea under these rules.
    #[doc(hidden)]
    pub fn suits(self, rules: Rules) -> bool {
        match self {
            Self::Bait => RuleEffects::of(rules, Players::Two).last_capture_takes_rest,
            Self::KeepSeedsAtHome | Self::CountAfterTheReply | Self::LeaveFewMoves => !rules.favour_starter(),
            _ => true,
        }
    }

    /// Rates each legal move, where more is better. The list is empty if the idea does not apply to this position.
    #[doc(hidden)]
    pub fn ratings(self, round: &mut Round) -> Vec<(Pit, i32)> {
        let turns: Vec<Turn> = round.next_turns().collect();
        let (seeds, can_capture) = (round.position().seeds_in_play(), turns.iter().any(|it| it.captured.total() > 0));
        let applies = match self {
            Self::TakeTheFour | Self::GiveNoFour | Self::LeaveNoFour => true,
            _ if rival_of_mover(round.position()).is_none() || !self.suits(round.rules()) => false,
            Self::Bait => seeds == 12,
            Self::SetATrap | Self::SeeTheTrap => seeds <= MOST_SEEDS_FOR_A_TRAP,
            // A capture matters more than where the seeds lie, so the other ideas are only for quiet positions.
            _ if can_capture => false,
            Self::KeepSeedsAtHome => seeds == 8,
            Self::CountAfterTheReply => seeds <= 12,
            Self::BuildThrees | Self::LeaveFewMoves | Self::SowFromTheBack => true,
        };
        turns.iter().filter(|_| applies).map(|turn| (turn.pit, self.rating(round, turn))).collect()
    }

    fn rating(self, round: &mut Round, turn: &Turn) -> i32 {
        let Turn { seat, captured, after: next, .. } = *turn;
        let unless = |is_flawed: bool| -i32::from(is_flawed);
        match self {
            Self::Bait => {
                unless(captured[seat] > 0 && next.seeds_in_play() == 8 && at_home(&next, seat) <= TOO_FEW_AT_HOME)
            }
            Self::TakeTheFour => captured[seat].into(),
            Self::GiveNoFour => i32::from(captured[seat]) - captured.total() as i32,
            Self::LeaveNoFour => unless(replies(round, turn).iter().any(|reply| reply.captured[reply.seat] > 0)),
            Self::SetATrap => is_trap(round, turn).into(),
            Self::SeeTheTrap => unless(trapping_reply(round, turn, |_| true).is_some()),
            // A move that ends the round leaves nothing to count.
            _ if turn.end.is_some() => i32::MIN,
            Self::KeepSeedsAtHome => at_home(&next, seat).into(),
            Self::CountAfterTheReply => at_home_after_reply(round, turn).into(),
            Self::BuildThrees => threes(&next, seat).count() as i32,
            Self::LeaveFewMoves => -(replies(round, turn).len() as i32),
            Self::SowFromTheBack => own_pits_ahead(&next, turn.pit).into(),
        }
    }
}

text_forms!(Idea, UnknownIdea);

/// The mover's only opponent, or `None` if three seats are in the round.
pub fn rival_of_mover(position: &Position) -> Option<Seat> {
    let (mover, owners) = (position.to_move()?, position.owners());
    Some(owners.next_seat(mover)).filter(|&rival| rival != mover && owners.next_seat(rival) == mover)
}

pub fn at_home(position: &Position, seat: Seat) -> u8 {
    position.owners().pits(seat).map(|pit| position.seeds(pit)).sum()
}

pub fn threes(position: &Position, seat: Seat) -> impl Iterator<Item = Pit> {
    position.owners().pits(seat).filter(|&pit| position.seeds(pit) == 3)
}

/// How many pits of the same owner follow this one, without a break.
fn own_pits_ahead(position: &Position, pit: Pit) -> u8 {
    let following = std::iter::successors(Some(pit.next()), |pit| Some(pit.next())).take(11);
    following.take_while(|&next| position.owners()[next] == position.owners()[pit]).count() as u8
}

/// The next player's moves. There are none if the round ends, or if the same player moves again.
pub fn replies(round: &mut Round, turn: &Turn) -> Vec<Turn> {
    after(round, turn.pit, |round| round.next_turns().filter(|reply| reply.seat != turn.seat).collect())
}

/// The seeds that a turn captures for its player, less those that it captures for others.
pub fn profit(turn: &Turn) -> i32 {
    2 * i32::from(turn.captured[turn.seat]) - turn.captured.total() as i32
}

/// A reply that takes a four of its own is no escape, if the four that follows it is worth more.
fn is_trap(round: &mut Round, turn: &Turn) -> bool {
    let replies = replies(round, turn);
    let is_caught = |round: &mut Round, reply: &Turn| {
        let wins_more = |next: Turn| next.seat == turn.seat && profit(&next) > profit(reply).max(0);
        after(round, reply.pit, |round| round.next_turns().any(wins_more))
    };
    !replies.is_empty() && after(round, turn.pit, |round| replies.iter().all(|reply| is_caught(round, reply)))
}

pub fn trapping_reply(round: &mut Round, turn: &Turn, is_wanted: impl Fn(Pit) -> bool) -> Option<Turn> {
    let replies = replies(round, turn);
    after(round, turn.pit, |round| {
        replies.into_iter().find(|reply| is_wanted(reply.pit) && profit(reply) >= 0 && is_trap(round, reply))
    })
}

/// The fewest seeds that any reply leaves at the home of the turn's player. A reply that ends the round leaves none.
pub fn at_home_after_reply(round: &mut Round, turn: &Turn) -> u8 {
    let counts = replies(round, turn).into_iter().map(|reply| at_home(&reply.after, turn.seat));
    counts.min().unwrap_or(at_home(&turn.after, turn.seat))
}

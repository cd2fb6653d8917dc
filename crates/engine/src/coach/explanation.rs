//! Finds the reason for a move. An idea explains a mistake only if it rates every best move above the mistake, and
//! rates no move above them all. So a mistake is never blamed for what a best move shares, and an idea is never taught
//! where it points the wrong way. A reason names a reply only if that reply is best play.

use baawa_rules::{End, Pit, Round, SEEDS, Seat, Turn};

use super::fact::Fact;
use super::fours::{ending, fours, winnings};
use super::idea::{at_home, at_home_after_reply, profit, replies, rival_of_mover, threes, trapping_reply};
use super::{Facts, Four, Idea, Reason};
use crate::lookahead::after;
use crate::solver::History;
use crate::{Analysis, Cancelled, Solver};

/// A position whose moves have been valued. The round is left as it was.
pub struct Explainer<'a> {
    round: &'a mut Round,
    analysis: &'a Analysis,
    ideas: Vec<Idea>,
    /// The analysis of the position after the move, if it is known. It saves the search for the best replies.
    pub after_move: Option<&'a Analysis>,
}

impl<'a> Explainer<'a> {
    /// If the `favourite` idea fits as well as any other, it is the one that is taught.
    pub fn new(round: &'a mut Round, analysis: &'a Analysis, favourite: Option<Idea>) -> Self {
        Self { round, analysis, ideas: favourite.iter().chain(Idea::ALL).copied().collect(), after_move: None }
    }

    /// Explains a legal move, as good or as bad.
    pub fn reason(&mut self, pit: Pit, solver: &mut Solver) -> Result<Reason, Cancelled> {
        let is_best = |pit: &Pit| self.analysis.loss(*pit) == Some(0);
        let (best, worse): (Vec<Pit>, Vec<Pit>) = self.round.legal_moves().partition(is_best);
        if !best.contains(&pit) {
            let best_replies = self.best_replies(pit, solver)?;
            return Ok(self.mistake(pit, &best, &best_replies));
        }
        Ok(self.merit(pit, &worse).unwrap_or_else(|| match self.last_eight(pit) {
            Some((who, seeds)) => Facts::one(None, vec![Fact::LastEight { pit, who, seeds }]),
            None => Reason::Secures { seeds: self.seeds(pit), best: self.seeds(pit) },
        }))
    }

    fn best_replies(&mut self, pit: Pit, solver: &mut Solver) -> Result<Vec<Turn>, Cancelled> {
        let (turn, seeds) = (self.turn(pit), self.seeds(pit));
        let mut replies = replies(self.round, &turn);
        if let Some(after_move) = self.after_move {
            replies.retain(|reply| after_move.value_of(reply.pit).is_some_and(|it| it.score[turn.seat] == seeds));
            return Ok(replies);
        }
        after(self.round, pit, |round| {
            solver.with_value(History::of(round), turn.seat, seeds, |value| {
                let if_best = |reply| value.is_kept_by(&reply).map(|is_best| is_best.then_some(reply)).transpose();
                replies.into_iter().filter_map(if_best).collect()
            })
        })
    }

    /// Finds what a move does better than the `worse` moves, if a person can see it at the board.
    pub fn merit(&mut self, pit: Pit, worse: &[Pit]) -> Option<Reason> {
        // An idea that rules out every worse move is taken before one that rules out only some.
        let mut found: Option<(usize, Idea, Pit)> = None;
        for &idea in &self.ideas {
            let ratings = idea.ratings(self.round);
            let Some(top) = top_rating(&ratings).filter(|&top| ratings.contains(&(pit, top))) else { continue };
            if idea == Idea::TakeTheFour && top > 0 {
                return winnings(self.round, pit).pop().map(Reason::Takes);
            }
            let ruled_out: Vec<Pit> = worse.iter().copied().filter(|&other| !ratings.contains(&(other, top))).collect();
            if ruled_out.len() > found.map_or(0, |(count, ..)| count) {
                found = Some((ruled_out.len(), idea, ruled_out[0]));
            }
        }
        let turn = self.turn(pit);
        let by_idea = found.filter(|_| turn.end.is_none()).and_then(|(_, idea, other)| self.praise(idea, pit, other));
        by_idea.or_else(|| ending(self.round, pit)).or_else(|| match replies(self.round, &turn)[..] {
            [] => Some(Reason::MovesAgain),
            [only] => Some(Reason::ForcesReply { seat: only.seat, pit: only.pit }),
            _ => None,
        })
    }

    fn mistake(&mut self, pit: Pit, best: &[Pit], best_replies: &[Turn]) -> Reason {
        let is_early_end = !matches!(self.turn(pit).end, None | Some(End::LastEight | End::LastFour));
        if is_early_end && best.iter().all(|&other| self.turn(other).end.is_none()) {
            return ending(self.round, pit).expect("the move ends the round");
        }
        let ideas = self.ideas.clone();
        let by_idea = |&idea: &Idea| {
            let ratings = idea.ratings(self.round);
            let rating = |pit| ratings.iter().find(|rated| rated.0 == pit).map(|rated| rated.1);
            let better = best.iter().copied().find(|&other| rating(other) == top_rating(&ratings))?;
            best.iter()
                .all(|&other| rating(other) > rating(pit))
                .then(|| self.blame(idea, pit, better, best_replies))?
        };
        ideas.iter().find_map(by_idea).unwrap_or_else(|| {
            let has_last_eight = self.last_eight(pit).and(self.last_eight(best[0])).is_some();
            let [this, better] = [pit, best[0]].map(|pit| vec![self.stake(pit, has_last_eight)]);
            Facts::two(None, this, better, best[0])
        })
    }

    /// Says how `pit` goes against an idea that the `better` move follows.
    fn blame(&mut self, idea: Idea, pit: Pit, better: Pit, best_replies: &[Turn]) -> Option<Reason> {
        let turn @ Turn { seat, after: next, .. } = self.turn(pit);
        let rival = next.owners().next_seat(seat);
        let flaw = match idea {
            Idea::Bait => return Some(Facts::one(Some(idea), self.bait(pit)?)),
            // A four is not worth pointing to if taking it gives as much away.
            Idea::TakeTheFour if profit(&self.turn(better)) <= profit(&turn) => return None,
            Idea::TakeTheFour => {
                let won = winnings(self.round, pit);
                let is_missed = |four: &Four| won.iter().all(|taken| taken.pit != four.pit);
                return winnings(self.round, better).into_iter().find(is_missed).map(Reason::MissesFour);
            }
            Idea::GiveNoFour => {
                let unavoidable = self.gifts(better);
                let is_avoidable = |four: &Four| unavoidable.iter().all(|given| given.pit != four.pit);
                return self.gifts(pit).into_iter().find(is_avoidable).map(Reason::GivesFour);
            }
            Idea::LeaveNoFour => {
                let taken = |round: &mut Round| best_replies.iter().flat_map(|it| winnings(round, it.pit)).collect();
                let fours: Vec<Four> = after(self.round, pit, taken);
                let four = fours.into_iter().min_by_key(|four| (next.seeds(four.pit) != 3, four.by_relay))?;
                return Some(Reason::AllowsFour { four, seeds_left: next.seeds(four.pit) });
            }
            Idea::SetATrap => vec![Fact::SetsNoTrap { pit }],
            Idea::SeeTheTrap => {
                let is_best = |pit| best_replies.iter().any(|best| best.pit == pit);
                vec![Fact::AllowsTrap { pit, reply: trapping_reply(self.round, &turn, is_best)?.pit, who: rival }]
            }
            Idea::KeepSeedsAtHome => {
                let flaw = self.following(idea, pit, better)?;
                let seeds = at_home(&self.turn(better).after, seat);
                let instead = vec![Fact::MoreOnSide { pit: better, seeds }, self.then_last_eight(better)?];
                return Some(Facts::two(Some(idea), flaw, instead, better));
            }
            Idea::CountAfterTheReply => {
                let reply = best_replies.iter().min_by_key(|reply| at_home(&reply.after, seat));
                // A reply that ends the round empties every pit, so the count would mislead.
                let counted = Some(reply.unwrap_or(&turn)).filter(|last| last.end.is_none())?;
                let (seeds, instead) = (at_home(&counted.after, seat), self.turn(better));
                let after_reply = |reply: &Turn| Fact::FewAfterReply { pit, reply: reply.pit, who: seat, seeds };
                let flaw = reply.map_or(self.on_side(pit), after_reply);
                (seeds < at_home_after_reply(self.round, &instead)).then(|| vec![flaw])?
            }
            Idea::BuildThrees => vec![Fact::FewThrees { pit, who: seat, threes: threes(&next, seat).count() as u8 }],
            Idea::LeaveFewMoves => {
                let moves = replies(self.round, &turn).len() as u8;
                [Fact::ManyMoves { pit, who: rival, moves }].into_iter().chain(self.then_last_eight(pit)).collect()
            }
            Idea::SowFromTheBack => vec![Fact::NotFromTheBack { pit }],
        };
        Some(Facts::two(Some(idea), flaw, self.following(idea, better, pit)?, better))
    }

    /// Says how `pit` follows an idea that the `worse` move goes against.
    fn praise(&mut self, idea: Idea, pit: Pit, worse: Pit) -> Option<Reason> {
        let turn = self.turn(pit);
        match idea {
            Idea::LeaveNoFour => {
                replies(self.round, &turn).first().map(|reply| Reason::DeniesFour { seat: reply.seat })
            }
            Idea::SetATrap => Some(Reason::SetsUpFour),
            _ => Some(Facts::one(Some(idea), self.following(idea, pit, worse)?)),
        }
    }

    /// The sentences on what `pit` does, by the idea's own measure, in comparison with the `other` move.
    fn following(&mut self, idea: Idea, pit: Pit, other: Pit) -> Option<Vec<Fact>> {
        let turn @ Turn { seat, after: next, .. } = self.turn(pit);
        let rival = next.owners().next_seat(seat);
        let fact = match idea {
            Idea::TakeTheFour | Idea::LeaveNoFour => return None,
            Idea::Bait => return self.bait(other),
            Idea::GiveNoFour if !self.gifts(pit).is_empty() => return None,
            Idea::GiveNoFour => Fact::GivesNoFour { pit, who: self.gifts(other).first()?.taker },
            Idea::SetATrap => Fact::SetsTrap { pit },
            Idea::SeeTheTrap => Fact::AllowsNoTrap { pit, who: rival },
            Idea::KeepSeedsAtHome => return Some(vec![self.on_side(pit), self.then_last_eight(pit)?]),
            Idea::CountAfterTheReply => {
                Fact::ManyAfterReply { pit, who: seat, seeds: at_home_after_reply(self.round, &turn) }
            }
            Idea::SowFromTheBack => Fact::FromTheBack { pit, who: seat },
            Idea::BuildThrees => {
                let taken_by_reply =
                    |round: &mut Round| round.legal_moves().flat_map(|it| winnings(round, it)).collect();
                let taken: Vec<Four> = after(self.round, pit, taken_by_reply);
                let is_safe = |three: &Pit| taken.iter().all(|four| four.pit != *three || four.taker == seat);
                let three = threes(&next, seat).filter(is_safe).find(|&it| self.turn(other).after.seeds(it) != 3)?;
                Fact::BuildsThree { pit, target: three, who: seat }
            }
            Idea::LeaveFewMoves => Fact::FewMoves { pit, who: rival, moves: replies(self.round, &turn).len() as u8 },
        };
        Some(vec![fact])
    }

    fn bait(&self, pit: Pit) -> Option<Vec<Fact>> {
        let four = winnings(self.round, pit).pop()?;
        // The four is no bait if its taker still gets the last eight.
        let (who, seeds) = self.last_eight(pit).filter(|&(who, _)| who != four.taker)?;
        Some(vec![Fact::Bait { pit, target: four.pit }, self.on_side(pit), Fact::ThenLastEight { pit, who, seeds }])
    }

    fn on_side(&self, pit: Pit) -> Fact {
        let Turn { seat: who, after: next, .. } = self.turn(pit);
        Fact::OnSide { pit, who, seeds: at_home(&next, who) }
    }

    fn then_last_eight(&self, pit: Pit) -> Option<Fact> {
        self.last_eight(pit).map(|(who, seeds)| Fact::ThenLastEight { pit, who, seeds })
    }

    fn gifts(&self, pit: Pit) -> Vec<Four> {
        fours(self.round, pit).into_iter().filter(|four| four.taker != four.sower).collect()
    }

    /// Says what is at stake after a move, where no idea fits.
    fn stake(&self, pit: Pit, is_last_eight: bool) -> Fact {
        let (seat, seeds) = (self.turn(pit).seat, self.seeds(pit));
        match (self.last_eight(pit).filter(|_| is_last_eight), rival_of_mover(self.round.position())) {
            (Some((who, seeds)), _) => Fact::LastEight { pit, who, seeds },
            (None, Some(_)) if seeds == SEEDS / 2 => Fact::Draws { pit },
            (None, Some(_)) if seeds > SEEDS / 2 => Fact::Wins { pit, who: seat, seeds },
            (None, Some(rival)) => Fact::Wins { pit, who: rival, seeds: SEEDS - seeds },
            (None, None) => Fact::Secures { pit, who: seat, seeds },
        }
    }

    /// Who gets more of the last eight after a move, and how many, if there were or are just eight seeds in play.
    /// If each player gets four, the seat is the mover's rival.
    fn last_eight(&self, pit: Pit) -> Option<(Seat, u8)> {
        let (turn, rival): (Turn, Seat) = (self.turn(pit), rival_of_mover(self.round.position())?);
        let with_eight = [*self.round.position(), turn.after].into_iter().find(|it| it.seeds_in_play() == 8)?;
        let own = self.seeds(pit) - with_eight.stores()[turn.seat];
        Some(if own > 4 { (turn.seat, own) } else { (rival, 8 - own) })
    }

    fn turn(&self, pit: Pit) -> Turn {
        self.round.preview(pit).expect("the move is legal")
    }

    /// The seeds that the mover can force after a move.
    fn seeds(&self, pit: Pit) -> u8 {
        self.analysis.value_of(pit).expect("the move is legal").score[self.turn(pit).seat]
    }
}

fn top_rating(ratings: &[(Pit, i32)]) -> Option<i32> {
    ratings.iter().map(|&(_, rating)| rating).max()
}

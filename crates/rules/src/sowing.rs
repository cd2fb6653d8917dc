//! Plays a turn, seed by seed. Every other way of sowing is tested against this code.
//! A round *stalls* when a board is repeated or a sowing never stops.

use crate::{CaptureKind, End, Event, IllegalMove, LastEight, NoSeeds, Pit, Position, Rules, Score, Seat, Turn};

impl Position {
    /// Plays a pit with no regard to repetition, which only a [`Round`](crate::Round) can see.
    pub fn play(&self, pit: Pit, rules: Rules) -> Result<Turn, IllegalMove> {
        self.sow(pit, rules, |_| false, |_| {})
    }

    /// The turn of each legal move, in sowing order from `A`, with no regard to repetition.
    pub fn next_turns(&self, rules: Rules) -> impl Iterator<Item = Turn> + use<> {
        let position = *self;
        Pit::ALL.into_iter().flat_map(move |pit| position.play(pit, rules))
    }

    pub(crate) fn sow(
        &self,
        pit: Pit,
        rules: Rules,
        has_occurred: impl FnOnce(&Self) -> bool,
        report: impl FnMut(Event),
    ) -> Result<Turn, IllegalMove> {
        let mover = self.check_under(pit, rules)?;
        let mut sowing = Sowing::new(*self, mover, rules, report);
        let ending = sowing.relay(pit).or_else(|| sowing.choose_next_mover(has_occurred));
        if let Some((end, taker)) = ending {
            sowing.finish(end, taker);
        }
        let Sowing { captured, position: after, .. } = sowing;
        Ok(Turn { seat: mover, pit, captured, end: ending.map(|(end, _)| end), after })
    }

    /// Whether sowing a pit gives the hungry seat some seeds. A sowing that ends the round is allowed too.
    pub(crate) fn feeds(&self, pit: Pit, hungry: Seat, rules: Rules) -> bool {
        let mut sowing = Sowing::new(*self, self.owners()[pit], rules, ignore);
        sowing.relay(pit).is_some() || sowing.has_too_few_seeds() || sowing.position.has_seeds(hungry)
    }

    /// Returns the position unchanged, or the round's final position if these rules say that it is already over.
    pub(crate) fn settled(self, rules: Rules) -> Self {
        let Some(mover) = self.to_move() else { return self };
        let mut sowing = Sowing::new(self, mover, rules, ignore);
        if sowing.has_too_few_seeds() {
            sowing.finish(End::LastEight, sowing.stall_taker());
        } else if self.cannot_feed(sowing.rules) {
            sowing.finish(End::NoSeeds, Some(mover));
        }
        sowing.position
    }
}

const fn ignore(_: Event) {}

/// Why a round ends, and who takes the remaining seeds. The taker is `None` if the seeds are shared.
type EndAndTaker = (End, Option<Seat>);

struct Sowing<Report> {
    position: Position,
    mover: Seat,
    rules: Rules,
    captured: Score,
    report: Report,
}

impl<Report: FnMut(Event)> Sowing<Report> {
    fn new(position: Position, mover: Seat, rules: Rules, report: Report) -> Self {
        let players = position.players();
        Self { position, mover, rules: rules.in_force(players), captured: Score::zero(players), report }
    }

    /// Sows lap after lap, until the turn or the round ends.
    fn relay(&mut self, mut pit: Pit) -> Option<EndAndTaker> {
        // A lap without a capture can be undone in only one way: gather seeds backwards up to the
        // first empty pit. So a cycle of laps must come back to the first lift since a capture.
        let mut first_lift = (pit, self.position.pits());
        loop {
            let captured_before = self.captured;
            let hand = std::mem::take(self.seeds_in(pit));
            (self.report)(Event::Lift { pit, seeds: hand });
            for left_in_hand in (0..hand).rev() {
                pit = pit.next();
                *self.seeds_in(pit) += 1;
                let seeds = self.position.seeds(pit);
                (self.report)(Event::Drop { pit, seeds });
                if seeds == 4 {
                    let by =
                        self.capture(pit, if left_in_hand == 0 { CaptureKind::LastSeed } else { CaptureKind::Owner });
                    match self.rules.last_eight {
                        LastEight::AtOnce if self.has_too_few_seeds() => {
                            return Some((End::LastEight, self.stall_taker()));
                        }
                        LastEight::PlayOn if self.has_too_few_seeds() => return Some((End::LastFour, Some(by))),
                        LastEight::AtOnce | LastEight::TurnEnd | LastEight::PlayOn | LastEight::Never => {}
                    }
                }
            }
            if self.position.seeds(pit) <= 1 {
                return None;
            }
            let next_lift = (pit, self.position.pits());
            if self.captured != captured_before {
                first_lift = next_lift;
            } else if next_lift == first_lift {
                return Some((End::EndlessSowing, self.stall_taker()));
            }
        }
    }

    fn capture(&mut self, pit: Pit, kind: CaptureKind) -> Seat {
        let by = match kind {
            CaptureKind::Owner => self.position.owners()[pit],
            CaptureKind::LastSeed => self.mover,
        };
        *self.seeds_in(pit) = 0;
        self.position.0.stores[by] += 4;
        self.captured[by] += 4;
        (self.report)(Event::Capture { pit, by, kind });
        by
    }

    /// Gives the move to the next seat that has seeds, unless the round ends here.
    fn choose_next_mover(&mut self, has_occurred: impl FnOnce(&Position) -> bool) -> Option<EndAndTaker> {
        if self.has_too_few_seeds() {
            let end = if self.rules.favour_starter() { End::LastEight } else { End::NoSeeds };
            return Some((end, self.stall_taker().or(Some(self.mover))));
        }
        let owners = self.position.owners();
        let mut seat = owners.next_seat(self.mover);
        let mut passed = [None; 2];
        for slot in &mut passed {
            if self.position.has_seeds(seat) {
                break;
            }
            match self.rules.no_seeds {
                NoSeeds::End => return Some((End::NoSeeds, Some(self.mover))),
                NoSeeds::Share => return Some((End::NoSeeds, None)),
                NoSeeds::Pass | NoSeeds::Feed => (*slot, seat) = (Some(seat), owners.next_seat(seat)),
            }
        }
        self.position.0.to_move = Some(seat);
        if self.position.cannot_feed(self.rules) {
            return Some((End::NoSeeds, Some(seat)));
        }
        passed.into_iter().flatten().for_each(|seat| (self.report)(Event::Pass { seat }));
        has_occurred(&self.position).then(|| (End::Repetition, self.stall_taker()))
    }

    fn has_too_few_seeds(&self) -> bool {
        self.position.seeds_in_play() <= self.rules.last_eight.final_seeds()
    }

    /// The starter takes the seeds of a stalled round if the rules favour the starter, or no one else owns a pit.
    fn stall_taker(&self) -> Option<Seat> {
        let starter = self.position.starter();
        (self.rules.favour_starter() || self.position.owners().count(starter) == 12).then_some(starter)
    }

    fn finish(&mut self, end: End, taker: Option<Seat>) {
        let seeds = self.position.seeds_in_play();
        for seat in taker.map_or([Seat::South, Seat::North], |taker| [taker; 2]) {
            self.position.0.stores[seat] += seeds / 2;
        }
        self.position.0.pits = [0; 12];
        self.position.0.to_move = None;
        (self.report)(taker.map_or(Event::Share { end, seeds }, |taker| Event::End { end, taker, seeds }));
    }

    const fn seeds_in(&mut self, pit: Pit) -> &mut u8 {
        &mut self.position.0.pits[pit.index()]
    }
}

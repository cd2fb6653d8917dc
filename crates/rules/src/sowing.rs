//! A turn, seed by seed. Every other way of sowing is tested against this one.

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
        let ending = sowing.relay(pit).or_else(|| sowing.hand_over(has_occurred));
        if let Some((end, taker)) = ending {
            sowing.finish(end, taker);
        }
        Ok(Turn {
            seat: mover,
            pit,
            captured: sowing.captured,
            end: ending.map(|(end, _)| end),
            after: sowing.position,
        })
    }

    /// Whether sowing a pit leaves the seat some seeds, or ends the round by a count of them or by never stopping.
    pub(crate) fn feeds(&self, pit: Pit, hungry: Seat, rules: Rules) -> bool {
        let mut sowing = Sowing::new(*self, self.owners()[pit], rules, ignore);
        sowing.relay(pit).is_some() || sowing.is_down_to_the_last() || sowing.position.has_seeds(hungry)
    }

    /// The position itself, or how its round ended if under these rules it is over already.
    pub(crate) fn settled(self, rules: Rules) -> Self {
        let Some(mover) = self.to_move() else { return self };
        let mut sowing = Sowing::new(self, mover, rules, ignore);
        if sowing.is_down_to_the_last() {
            sowing.finish(End::LastEight, sowing.stall_taker());
        } else if self.cannot_feed(sowing.rules) {
            sowing.finish(End::NoSeeds, Some(mover));
        }
        sowing.position
    }
}

const fn ignore(_: Event) {}

/// Why a round ends, and who takes the rest unless they are shared.
type Ending = (End, Option<Seat>);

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
    fn relay(&mut self, mut pit: Pit) -> Option<Ending> {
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
                        LastEight::AtOnce if self.is_down_to_the_last() => {
                            return Some((End::LastEight, self.stall_taker()));
                        }
                        LastEight::PlayOn if self.is_down_to_the_last() => return Some((End::LastFour, Some(by))),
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
    fn hand_over(&mut self, has_occurred: impl FnOnce(&Position) -> bool) -> Option<Ending> {
        if self.is_down_to_the_last() {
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

    fn is_down_to_the_last(&self) -> bool {
        self.position.seeds_in_play() <= self.rules.last_eight.fewest()
    }

    /// The starter, where the rules favour them or no one else is in.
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

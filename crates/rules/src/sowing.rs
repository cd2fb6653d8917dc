//! A turn, seed by seed. Every other way of sowing is tested against this one.

use crate::{CaptureKind, End, Event, IllegalMove, LastEight, Pit, Position, Rules, Score, Seat, Turn};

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
        let mut sowing = Sowing { position: *self, mover, rules, captured: Score::zero(self.players()), report };
        let end = sowing.relay(pit).or_else(|| sowing.hand_over(has_occurred));
        if let Some(end) = end {
            sowing.finish(end);
        }
        Ok(Turn { seat: mover, pit, captured: sowing.captured, end, after: sowing.position })
    }
}

struct Sowing<Report> {
    position: Position,
    mover: Seat,
    rules: Rules,
    captured: Score,
    report: Report,
}

impl<Report: FnMut(Event)> Sowing<Report> {
    /// Sows lap after lap, until the turn or the round ends.
    fn relay(&mut self, mut pit: Pit) -> Option<End> {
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
                    self.capture(pit, if left_in_hand == 0 { CaptureKind::LastSeed } else { CaptureKind::Owner });
                    if self.rules.last_eight == LastEight::AtOnce && self.position.seeds_in_play() == 8 {
                        return Some(End::LastEight);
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
                return Some(End::EndlessSowing);
            }
        }
    }

    fn capture(&mut self, pit: Pit, kind: CaptureKind) {
        let by = match kind {
            CaptureKind::Owner => self.position.owners()[pit],
            CaptureKind::LastSeed => self.mover,
        };
        *self.seeds_in(pit) = 0;
        self.position.0.stores[by] += 4;
        self.captured[by] += 4;
        (self.report)(Event::Capture { pit, by, kind });
    }

    /// Gives the move to the next seat that has seeds, unless the round ends here.
    fn hand_over(&mut self, has_occurred: impl FnOnce(&Position) -> bool) -> Option<End> {
        if self.position.seeds_in_play() <= 8 {
            return Some(End::LastEight);
        }
        let owners = self.position.owners();
        let mut seat = owners.next_seat(self.mover);
        while !self.position.has_seeds(seat) {
            if self.rules.ends_on_no_seeds(self.position.players()) {
                return Some(End::NoSeeds);
            }
            (self.report)(Event::Pass { seat });
            seat = owners.next_seat(seat);
        }
        self.position.0.to_move = Some(seat);
        has_occurred(&self.position).then_some(End::Repetition)
    }

    fn finish(&mut self, end: End) {
        let taker = if end == End::NoSeeds { self.mover } else { self.position.starter() };
        let seeds = self.position.seeds_in_play();
        self.position.0.stores[taker] += seeds;
        self.position.0.pits = [0; 12];
        self.position.0.to_move = None;
        (self.report)(Event::End { end, taker, seeds });
    }

    const fn seeds_in(&mut self, pit: Pit) -> &mut u8 {
        &mut self.position.0.pits[pit.index()]
    }
}

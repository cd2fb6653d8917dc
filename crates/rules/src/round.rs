use std::collections::BTreeSet;

use crate::{End, Event, IllegalMove, Pit, Position, PositionError, Rules, Seat, Turn};

/// A round in play or over: the position that it began from, and every turn since.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    start: Position,
    turns: Vec<Turn>,
    /// The boards that the round has had, except those that cannot be repeated.
    seen: BTreeSet<Board>,
}

/// A board with its seat to move, at two bits for each pit and for the seat. A search compares these very often.
type Board = u32;

/// A pit that has been emptied never holds over three seeds between turns, so a fuller board cannot recur.
fn recurring(pits: [u8; 12], to_move: Seat) -> Option<Board> {
    let board = pits.iter().fold(to_move as u32, |board, &seeds| board << 2 | u32::from(seeds));
    pits.iter().all(|&seeds| seeds < 4).then_some(board)
}

fn recurring_board(position: &Position) -> Option<Board> {
    recurring(position.pits(), position.to_move()?)
}

impl Round {
    /// A round that begins from this position, with no history before it.
    ///
    /// This function cannot fail, so it adapts what [`Round::try_new`] refuses. With three players, a choice
    /// that is only for two is replaced by that rule's default. If these rules say that the round is already
    /// over, it is finished at once. A mover who cannot feed then takes the remaining seeds. In any other
    /// case they are awarded as after a repetition.
    pub fn new(start: Position, rules: Rules) -> Self {
        let start = start.settled(rules);
        Self { rules, start, turns: Vec::new(), seen: recurring_board(&start).into_iter().collect() }
    }

    /// Works like [`Round::new`], but refuses a position that a round cannot have under these rules.
    pub fn try_new(start: Position, rules: Rules) -> Result<Self, PositionError> {
        Ok(Self::new(start.setup().under(rules)?, rules))
    }

    /// The house rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position that play began from.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// The turns so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Every position so far, from the start to the present one.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &Position> {
        std::iter::once(&self.start).chain(self.turns.iter().map(|turn| &turn.after))
    }

    /// Whether no one is to move.
    pub fn is_over(&self) -> bool {
        self.position().to_move().is_none()
    }

    /// Why the last turn ended the round, if it did.
    pub fn end(&self) -> Option<End> {
        self.turns.last().and_then(|turn| turn.end)
    }

    /// The pits that may be played, in sowing order from `A`. Empty only when the round is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        self.position().legal_moves_under(self.rules)
    }

    /// The seat that would play this pit, or why it may not be played.
    pub fn check(&self, pit: Pit) -> Result<Seat, IllegalMove> {
        self.position().check_under(pit, self.rules)
    }

    /// What each legal move would lead to, in sowing order from `A`.
    pub fn next_turns(&self) -> impl Iterator<Item = Turn> {
        Pit::ALL.into_iter().flat_map(|pit| self.preview(pit))
    }

    /// What playing this pit would lead to.
    pub fn preview(&self, pit: Pit) -> Result<Turn, IllegalMove> {
        self.sow(pit, |_| {})
    }

    /// Everything that would happen if this pit were played, in order.
    pub fn events(&self, pit: Pit) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.sow(pit, |event| events.push(event))?;
        Ok(events)
    }

    /// Plays a pit. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<Turn, IllegalMove> {
        let turn = self.preview(pit)?;
        self.seen.extend(recurring_board(&turn.after));
        self.turns.push(turn);
        Ok(turn)
    }

    /// Takes back the last turn, if there is one.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        if let Some(board) = recurring_board(&turn.after) {
            self.seen.remove(&board);
        }
        Some(turn)
    }

    /// Whether a turn that left this board, with this seat to move, would end the round by repetition.
    #[doc(hidden)]
    pub fn has_had(&self, pits: [u8; 12], to_move: Seat) -> bool {
        recurring(pits, to_move).is_some_and(|board| self.seen.contains(&board))
    }

    pub(crate) fn sow(&self, pit: Pit, report: impl FnMut(Event)) -> Result<Turn, IllegalMove> {
        let has_occurred = |after: &Position| recurring_board(after).is_some_and(|board| self.seen.contains(&board));
        self.position().sow(pit, self.rules, has_occurred, report)
    }
}

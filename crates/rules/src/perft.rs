use crate::{Position, Rules};

/// Counts the move sequences of exactly `depth` turns within one round, ignoring repetition.
///
/// ```
/// use baawa_rules::{Players, Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Players::Two), Rules::default(), 3), 140);
/// ```
pub fn perft(position: &Position, rules: Rules, depth: u32) -> u64 {
    let mut count = 0;
    let mut pending = vec![(position.settled(rules), depth)];
    while let Some((position, depth)) = pending.pop() {
        match depth {
            0 => count += 1,
            1 => count += position.legal_moves_under(rules).count() as u64,
            _ => pending.extend(position.next_turns(rules).map(|turn| (turn.after, depth - 1))),
        }
    }
    count
}

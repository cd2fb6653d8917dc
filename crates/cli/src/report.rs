//! Values and reviews as plain text.

use baawa_engine::Analysis;
use baawa_engine::coach::{Accuracy, Review, ReviewedMove};
use baawa_rules::record::Mark;
use baawa_rules::{Players, Score, Seat};

use crate::wrapping::hang;

pub const WIDTH: usize = 78;
const TURNS_IN_A_GRAPH: usize = 36;

/// Lists each move with its value, as in `A=28-20 B=24-24`.
pub fn values(analysis: &Analysis) -> String {
    analysis.moves.iter().map(|value| format!("{}={}", value.pit, value.score)).collect::<Vec<_>>().join(" ")
}

/// The moves, the graph, the turning points and each seat's accuracy, with no line break at the end.
pub fn review(review: &Review) -> String {
    let mut lines = vec![format!("Under best play the round was worth {}.", review.start), String::new()];
    let value_width = if review.start.players() == Players::Two { 5 } else { 8 };
    lines.push(format!("Turn  Seat   Move  {:value_width$}", "Value").trim_end().to_owned());
    for (number, reviewed) in (1..).zip(&review.moves) {
        let played = format!("{}{}", reviewed.pit, reviewed.mark().map_or("", Mark::symbol));
        let head = format!("{number:4}  {:5}  {played:4}  {:value_width$}  ", reviewed.seat, reviewed.after);
        let verdict = if reviewed.loss > 0 { reviewed.to_string() } else { String::new() };
        lines.push(hang(&head, &verdict, WIDTH));
    }
    lines.extend([String::new(), graph(review), String::new()]);

    let count_before = lines.len();
    for (number, reviewed @ ReviewedMove { seat, pit, .. }) in (1..).zip(&review.moves) {
        if let Some((before, after)) = reviewed.turning_point() {
            lines.push(format!("Turning point: on turn {number}, {seat}'s {pit} turned {before} into {after}."));
        }
    }
    if lines.len() == count_before {
        lines.push("There was no turning point.".to_owned());
    }
    for seat in seats(review) {
        let accuracy @ Accuracy { choices, best, seeds_lost, .. } = review.accuracy(seat);
        lines.push(match accuracy.share().map(|share| 100.0 * share) {
            Some(percent) => format!(
                "{seat}: accuracy {percent:.0}% (best move in {best} of {choices} that mattered), \
                 {seeds_lost} seeds given away."
            ),
            None => format!("{seat}: no choice mattered."),
        });
    }
    lines.join("\n")
}

/// The seats that had a turn.
pub fn seats(review: &Review) -> impl Iterator<Item = Seat> {
    Seat::ALL.into_iter().filter(|&seat| review.moves.iter().any(|reviewed| reviewed.seat == seat))
}

/// Draws the seeds that can be forced after each turn. With two players it shows South, and with three it shows all.
fn graph(review: &Review) -> String {
    let values: Vec<Score> = review.values().collect();
    let (seats, title, even): (&[Seat], _, u8) = match review.start.players() {
        Players::Two => (&[Seat::South], "South's seeds under best play", 24),
        Players::Three => (&Seat::ALL, "The seeds that each seat can force (* where they meet)", 16),
    };
    let heights = || values.iter().flat_map(|value| seats.iter().map(|&seat| value[seat])).chain([even]);
    let (lowest, highest) = (heights().min().unwrap_or(even), heights().max().unwrap_or(even));
    let step = if heights().all(|height| height % 4 == 0) { 4 } else { 2 };
    let mut lines = vec![format!("{title}, turn by turn:")];
    for (first, part) in (0..).step_by(TURNS_IN_A_GRAPH).zip(values.chunks(TURNS_IN_A_GRAPH)) {
        for height in (lowest..=highest).rev().step_by(step) {
            let cell = |value: &Score| {
                let mut here = seats.iter().filter(|&&seat| value[seat] == height);
                match (here.next(), here.next()) {
                    (Some(seat), None) if seats.len() > 1 => seat.letter(),
                    (Some(_), _) => '*',
                    (None, _) if height == even => '.',
                    (None, _) => ' ',
                }
            };
            let cells: String = part.iter().flat_map(|value| [' ', cell(value)]).collect();
            lines.push(format!("{height:4} |{cells}").trim_end().to_owned());
        }
        let ticks: String = (first..first + part.len()).step_by(4).map(|turn| format!("{turn:<8}")).collect();
        lines.push(format!("     +{}", "--".repeat(part.len())));
        lines.push(format!("       {}", ticks.trim_end()));
    }
    lines.join("\n")
}

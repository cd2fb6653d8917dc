//! Reviews, reasons and puzzles.

use std::collections::HashSet;
use std::mem::discriminant;

use baawa_engine::coach::{Four, Grade, Outlook, Puzzle, Reason, Review, explain};
use baawa_engine::{Random, Solver, samples};
use baawa_rules::internal::Choice;
use baawa_rules::{Event, Pit, Players, Position, Record, Round, Rules, Score, Seat};

fn after(round: &Round, pit: Pit) -> Round {
    let mut after = round.clone();
    after.play(pit).unwrap();
    after
}

fn makes(round: &Round, four: Four) -> bool {
    let events = round.events(four.from).unwrap();
    let capture = Event::Capture { pit: four.pit, by: four.taker, kind: four.kind };
    let laps_before = |index| events[..index].iter().filter(|event| matches!(event, Event::Lift { .. })).count();
    round.position().to_move() == Some(four.sower)
        && (0..events.len()).any(|index| events[index] == capture && (laps_before(index) > 1) == four.by_relay)
}

fn can_capture(round: &Round, seat: Seat) -> bool {
    round.position().to_move() == Some(seat)
        && round.legal_moves().any(|pit| round.preview(pit).unwrap().captured[seat] > 0)
}

fn is_true(reason: &Reason, round: &Round, pit: Pit, solver: &mut Solver) -> bool {
    let mover = round.position().to_move().unwrap();
    let analysis = solver.analyse(round).unwrap();
    let value = analysis.value_of(pit).unwrap().score[mover];
    let is_best = value == analysis.score[mover];
    let next = after(round, pit);
    let replies: Vec<Pit> = next.legal_moves().collect();
    match reason.clone() {
        Reason::EndsRound { end, taker, seeds } => {
            round.events(pit).unwrap().contains(&Event::End { end, taker, seeds })
        }
        Reason::SharesRest { end, seeds } => round.events(pit).unwrap().contains(&Event::Share { end, seeds }),
        Reason::Takes(four) => is_best && four.from == pit && four.taker == mover && makes(round, four),
        Reason::GivesFour(four) => !is_best && four.from == pit && four.taker != mover && makes(round, four),
        Reason::MissesFour(four) => !is_best && analysis.loss(four.from) == Some(0) && makes(round, four),
        Reason::AllowsFour { four, seeds_left } => {
            !is_best && four.taker != mover && makes(&next, four) && next.position().seeds(four.pit) == seeds_left
        }
        Reason::SetsUpFour => is_best && replies.iter().all(|&reply| can_capture(&after(&next, reply), mover)),
        Reason::MovesAgain => is_best && next.position().to_move() == Some(mover),
        Reason::ForcesReply { seat, pit } => is_best && replies == [pit] && next.position().to_move() == Some(seat),
        Reason::DeniesFour { seat } => is_best && next.position().to_move() == Some(seat) && !can_capture(&next, seat),
        Reason::LeadsToFour { line, four } => {
            let before_last = line[..line.len() - 1].iter().fold(next, |round, &pit| after(&round, pit));
            let keeps_value = solver.score(&after(&before_last, four.from)).unwrap()[mover] == value;
            keeps_value
                && (four.taker == mover) == is_best
                && line.last() == Some(&four.from)
                && makes(&before_last, four)
        }
        Reason::Secures { seeds, best } => (seeds, best) == (value, analysis.score[mover]),
        other => panic!("{other:?} is not checked"),
    }
}

#[test]
fn every_kind_of_reason_is_true_of_its_position() {
    let mut random = Random::new(7);
    let mut solver = Solver::new();
    let mut kinds = HashSet::new();
    let sample = |case: usize| {
        let players = [Players::Two, Players::Three][case % 2];
        let sets = Choice::combinations(players);
        let rules = if case % 5 < 2 { sets[case / 10 % sets.len()] } else { Rules::default() };
        let fours = (case % 3) as u8 + if rules.favour_starter() { 3 } else { 1 + u8::from(case.is_multiple_of(3)) };
        Round::new(samples::position(&mut random, rules, players, fours), rules)
    };
    let north_is_empty = Position::parse_under("1-0-2-1-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/24-20/S/S", Rules::OBRIDJIE);
    for round in (0..400).map(sample).chain([Round::new(north_is_empty.unwrap(), Rules::OBRIDJIE)]) {
        for pit in round.legal_moves() {
            let reason = explain(&round, pit, &mut solver).unwrap().unwrap();
            assert!(is_true(&reason, &round, pit, &mut solver), "{} {pit}: {reason}", round.position());
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 12);
}

#[test]
fn a_review_finds_the_losses_and_turning_points() {
    let mut record: Record = "D {mine} aDdFcFfBeC".parse().unwrap();
    let review = Review::of(&record.game().rounds()[0], &mut Solver::new()).unwrap();
    assert_eq!(review.moves.iter().map(|it| it.loss).collect::<Vec<_>>(), [4, 8, 8, 4, 4, 8, 8, 4, 0, 0, 0]);
    assert_eq!(review.values().last(), Some(record.game().rounds()[0].position().stores()));
    assert_eq!(review.moves[0].turning_point(), Some((Outlook::Win, Outlook::Draw)));
    assert_eq!(
        review.moves[1].to_string(),
        "Gives away 8 seeds, and turns a draw into a loss: \
         this makes four in D on the way, which goes to its owner, South. Best was e."
    );
    let south = review.accuracy(Seat::South);
    assert_eq!((south.best, south.choices, south.seeds_lost), (1, 5, 24));

    review.annotate(&mut record, 0);
    let once = record.to_string();
    assert!(once.contains("1. D?? {mine}") && once.contains("(A)"), "{once}");
    let mut again: Record = once.parse().unwrap();
    review.annotate(&mut again, 0);
    assert_eq!(again.to_string(), once);
}

#[test]
fn with_three_seats_an_outlook_is_only_what_can_be_forced() {
    let outlooks = |seeds: [u8; 3]| Seat::ALL.map(|seat| Outlook::of(Score::from_slice(&seeds).unwrap(), seat));
    assert_eq!(outlooks([16, 12, 4]), [Outlook::Open; 3]);
    assert_eq!(outlooks([20, 16, 8]), [Outlook::Open, Outlook::Open, Outlook::Loss]);
    assert_eq!(outlooks([24, 12, 8]), [Outlook::Win, Outlook::Loss, Outlook::Loss]);
    assert_eq!(outlooks([20, 20, 8]), [Outlook::Draw, Outlook::Draw, Outlook::Loss]);
}

#[test]
fn a_puzzle_has_one_best_move_and_its_line_gets_the_score() {
    let mut solver = Solver::new();
    let mut positions = HashSet::new();
    for (&grade, sight) in Grade::ALL.iter().zip([1..=1, 2..=3, 4..=5]) {
        for (seed, rules) in (0..).zip(Choice::combinations(Players::Two)) {
            let puzzle = Puzzle::generate(grade, seed, rules, &mut solver).unwrap();
            assert_eq!(puzzle, Puzzle::generate(grade, seed, rules, &mut Solver::new()).unwrap());
            let analysis = solver.analyse(&puzzle.round()).unwrap();
            assert_eq!(analysis.best_moves().map(|best| best.pit).collect::<Vec<_>>(), [puzzle.solution]);
            assert!(sight.contains(&puzzle.sight) && puzzle.score[Seat::South] >= 24);
            let end = puzzle.line.iter().fold(puzzle.round(), |round, &pit| after(&round, pit));
            assert!(Puzzle::is_solved(&end) && (end.is_over() || end.position().stores()[Seat::South] >= 24));
            assert_eq!(solver.score(&end).unwrap(), puzzle.score);
            positions.insert(puzzle.position);
        }
    }
    assert_eq!(positions.len(), 48);
}

/// Links and printed sheets name a puzzle by its seed, so these may never change.
#[test]
fn a_seed_keeps_its_puzzle() {
    let seed = Puzzle::seed_of_date(2026, 1, 31);
    let puzzle = |&grade| Puzzle::generate(grade, seed, Rules::default(), &mut Solver::new()).unwrap();
    assert_eq!(
        Grade::ALL.iter().map(puzzle).map(|puzzle| puzzle.position.to_string()).collect::<Vec<_>>(),
        [
            "0-2-0-2-0-1-1-3-0-2-0-1/SSSSSSNNNNNN/16-20/S/S",
            "2-1-3-1-3-1-1-0-3-0-3-2/SSSSSSNNNNNN/12-16/S/N",
            "0-2-2-1-0-1-0-2-0-1-1-2/SSSSSSNNNNNN/24-12/S/N"
        ]
    );
}

//! Reviews and puzzles.

use std::collections::HashSet;

use baawa_engine::Solver;
use baawa_engine::coach::{Grade, Idea, Outlook, Puzzle, Review};
use baawa_engine::internal::{Attempt, Mistakes, Theme};
use baawa_rules::internal::{Choice, NamedGame, Played};
use baawa_rules::{CaptureKind, Pit, Players, Record, Round, Rules, Score, Seat};

fn after(round: &Round, pit: Pit) -> Round {
    let mut after = round.clone();
    after.play(pit).unwrap();
    after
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
        "Gives away 8 seeds, and turns a draw into a loss. Sowing a makes a four in D. That pit is South's, so \
         South takes the four. Give away as few fours as you can. Best was e."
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

#[test]
fn a_themed_puzzle_shows_its_theme_and_has_one_best_move() {
    let mut solver = Solver::new();
    for (&theme, game) in Theme::PLAIN.iter().flat_map(|theme| NamedGame::ALL.iter().map(move |game| (theme, game))) {
        if theme.objection(game.rules).is_some() {
            assert_eq!((theme, game.rules), (Theme::Pass, Rules::OBRIDJIE));
            continue;
        }
        for seed in 1..=3 {
            let puzzle = Puzzle::on_theme(theme, seed, game.rules, &mut solver).unwrap();
            let (round, seeds) = (puzzle.round(), puzzle.position.seeds_in_play());
            assert!(solver.analyse(&round).unwrap().best_moves().map(|best| best.pit).eq([puzzle.solution]));
            let summary = Played::of(&round, puzzle.solution).unwrap().summary;
            let takes = |kind| summary.captures.iter().any(|four| (four.by, four.kind) == (Seat::South, kind));
            let allows_four = |pit| after(&round, pit).next_turns().any(|turn| turn.captured[Seat::North] > 0);
            let is_shown = match theme {
                Theme::LastSeed => takes(CaptureKind::LastSeed),
                Theme::Owner => takes(CaptureKind::Owner),
                Theme::Denying => round.legal_moves().all(|pit| allows_four(pit) != (pit == puzzle.solution)),
                Theme::Pass => summary.passed == [Seat::North],
                Theme::Ending => seeds <= 12,
                Theme::Opening => {
                    seeds >= 32 && Attempt::of(&round, puzzle.solution, None, &mut solver).unwrap().unwrap().solves
                }
                Theme::Idea(_) => false,
            };
            assert!(is_shown, "{theme:?} at {}: {}", game.title, puzzle.position);
        }
    }
}

#[test]
fn a_players_costliest_plain_mistakes_are_worth_another_try() {
    let record: Record = "DaDdFcFfBeC".parse().unwrap();
    let (round, solver) = (&record.game().rounds()[0], &mut Solver::new());
    let kept = Mistakes::of(round, Seat::South, solver).unwrap().positions;
    let turns: Vec<_> = kept.iter().map(|kept| round.positions().position(|it| it == kept).unwrap() + 1).collect();
    assert_eq!(turns.len(), 2);
    assert!(turns.iter().all(|turn| [3, 7].contains(turn)), "{turns:?}");
}

#[test]
fn a_move_that_still_wins_is_not_worth_another_try() {
    let record: Record = "AfDaB".parse().unwrap();
    let (round, solver) = (record.game().round(), &mut Solver::new());
    assert!(Review::of(round, solver).unwrap().moves[4].loss > 0);
    assert_eq!(Mistakes::of(round, Seat::South, solver).unwrap().positions, []);
}

#[test]
fn every_idea_has_one_move_puzzles_under_every_set_of_rules_that_it_suits() {
    let mut solver = Solver::new();
    for rules in Choice::combinations(Players::Two) {
        for &idea in Idea::ALL.iter().filter(|idea| idea.suits(rules)) {
            let limit = solver.positions() + 50_000_000;
            solver.cancel_when(move |positions| positions > limit);
            let theme = Theme::Idea(idea);
            let puzzle = Puzzle::on_theme(theme, 1, rules, &mut solver).unwrap();
            for pit in puzzle.round().legal_moves() {
                let attempt = Attempt::of(&puzzle.round(), pit, Some(theme), &mut solver).unwrap().unwrap();
                assert_eq!(attempt.solves, pit == puzzle.solution, "{idea} under {rules}");
                assert!(!attempt.solves || (attempt.reason.idea() == Some(idea) && attempt.replies.is_empty()));
            }
        }
    }
}

/// Links and printed sheets name these puzzles by their seeds too.
#[test]
fn a_seed_keeps_its_puzzle_on_an_idea() {
    let puzzle = |&idea| Puzzle::on_theme(Theme::Idea(idea), 1, Rules::NAM_NAM, &mut Solver::new()).unwrap();
    let boards: Vec<String> = Idea::ALL.iter().map(puzzle).map(|puzzle| puzzle.position.to_string()).collect();
    assert_eq!(
        boards,
        [
            "3-0-0-0-2-3-0-0-1-0-1-2/SSSSSSNNNNNN/16-20/S/N",
            "0-2-0-2-0-2-3-0-2-0-1-0/SSSSSSNNNNNN/20-16/S/N",
            "0-3-1-0-0-2-0-1-3-0-0-2/SSSSSSNNNNNN/16-20/S/N",
            "3-0-2-0-3-0-1-1-0-0-2-0/SSSSSSNNNNNN/12-24/S/N",
            "0-1-0-3-1-0-0-0-1-0-1-1/SSSSSSNNNNNN/24-16/S/N",
            "3-0-2-0-2-0-1-0-0-0-1-3/SSSSSSNNNNNN/16-20/S/S",
            "0-0-2-1-1-0-0-0-0-2-1-1/SSSSSSNNNNNN/16-24/S/S",
            "1-1-0-1-2-0-0-0-1-0-1-1/SSSSSSNNNNNN/16-24/S/S",
            "0-1-1-0-1-2-0-0-1-1-0-1/SSSSSSNNNNNN/16-24/S/S",
            "0-2-0-1-0-2-1-1-0-0-0-1/SSSSSSNNNNNN/16-24/S/N",
            "0-0-1-1-2-0-0-0-0-2-1-1/SSSSSSNNNNNN/20-20/S/N"
        ]
    );
}

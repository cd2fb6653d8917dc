//! Lines of best play are exact and short, and a review's work is bounded. Work is counted in positions, not in time.

use baawa_engine::coach::{Review, ReviewedMove};
use baawa_engine::{Computer, Level, Random, Solver};
use baawa_rules::internal::Choice;
use baawa_rules::{Owners, Pit, Players, Position, Record, Round, Rules, Score, Seat, parse_moves};

const LONGEST_LINE: usize = 500;

fn opening(rules: Rules, shares: &[u8]) -> Round {
    let shares = Score::from_slice(shares).unwrap();
    Round::new(Position::opening(shares.players(), Owners::from_shares(shares).unwrap(), Seat::South).unwrap(), rules)
}

/// Every split between two players under all sixteen sets of rules, and three splits between three.
fn every_opening() -> Vec<Round> {
    let for_two = |rules| (1..12).map(move |south| opening(rules, &[south, 12 - south]));
    let for_three = |rules| [[4, 4, 4], [2, 7, 3], [5, 0, 7]].map(|shares| opening(rules, &shares));
    let [two, three] = [Players::Two, Players::Three].map(Choice::combinations);
    two.into_iter().flat_map(for_two).chain(three.into_iter().flat_map(for_three)).collect()
}

fn played_at_random(mut round: Round, seed: u64) -> Round {
    let mut random = Random::new(seed);
    while let Some(pit) = random.pick(&round.legal_moves().collect::<Vec<_>>()) {
        round.play(pit).unwrap();
    }
    round
}

fn after(round: &Round, line: &[Pit]) -> Round {
    let mut after = round.clone();
    line.iter().for_each(|&pit| _ = after.play(pit).unwrap());
    after
}

fn solver_limited_to(positions: u64) -> Solver {
    let mut solver = Solver::new();
    solver.cancel_when(move |searched| searched > positions);
    solver
}

/// Each mistake of a round: the round before it, its verdict and its two lines.
fn mistakes(round: &Round, solver: &mut Solver) -> Vec<(Round, ReviewedMove, [Vec<Pit>; 2])> {
    let review = Review::of(round, solver).expect("the review is within its bound");
    let lines = review.lines(round, solver).expect("the lines are within their bound");
    let (mut before, mut mistakes) = (Round::new(*round.start(), round.rules()), Vec::new());
    for (played, lines) in review.moves.into_iter().zip(lines) {
        assert_eq!(lines.is_some(), played.loss > 0);
        let pit = played.pit;
        mistakes.extend(lines.map(|lines| (before.clone(), played, lines)));
        before.play(pit).unwrap();
    }
    mistakes
}

#[test]
fn every_line_is_short_and_ends_the_round_with_the_promised_seeds() {
    for (seed, opening) in (0..).zip(every_opening()) {
        let round = played_at_random(opening, seed);
        for (before, played, lines) in mistakes(&round, &mut solver_limited_to(100_000_000)) {
            assert!(lines[0][0] == played.pit && played.best().contains(&lines[1][0]));
            for (line, value) in lines.iter().zip([played.after, played.analysis.score]) {
                let end = after(&before, line);
                assert!(end.is_over() && line.len() <= LONGEST_LINE, "{line:?} from {before:?}");
                assert_eq!(end.position().stores()[played.seat], value[played.seat], "{line:?} from {before:?}");
            }
        }
    }
}

/// The check goes forwards with another solver, so that it shares no sweep with the review.
#[test]
fn every_move_of_a_line_keeps_the_value_with_the_history_so_far() {
    let never_pass = "last-eight=never".parse().unwrap();
    let mut checked = 0;
    for (seed, rules) in (0..).zip([Rules::default(), Rules::NAM_NAM, Rules::OBRIDJIE, never_pass]) {
        for south in 4..=6 {
            let (round, mut judge) = (played_at_random(opening(rules, &[south, 12 - south]), seed), Solver::new());
            for (before, played, lines) in mistakes(&round, &mut Solver::new()).into_iter().step_by(3) {
                assert_eq!(judge.analyse(&before).unwrap(), played.analysis);
                for (line, value) in lines.iter().zip([played.after, played.analysis.score]) {
                    for length in 1..=line.len() {
                        assert_eq!(
                            judge.score(&after(&before, &line[..length])).unwrap(),
                            value,
                            "{line:?} {before:?}"
                        );
                        checked += 1;
                    }
                }
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn perfect_against_itself_ends_every_round_soon_with_its_value() {
    let mut solver = Solver::new();
    for (seed, mut round) in (0..).zip(every_opening()) {
        let value = solver.score(&round).unwrap();
        while let Some(pit) = Computer::new(Level::Perfect, seed).choose_in_round(&round, &mut solver).unwrap() {
            round.play(pit).unwrap();
            assert!(round.turns().len() <= LONGEST_LINE, "{round:?}");
        }
        assert!(round.position().stores().iter().all(|(seat, seeds)| seeds >= value[seat]), "{round:?}");
    }
}

#[test]
fn a_short_round_of_obridjie_has_its_lines_at_once() {
    let text = "[Rules \"obridjie\"]\n[FEN \"4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/S/S\"]\nCdEb";
    let found = mistakes(text.parse::<Record>().unwrap().game().round(), &mut solver_limited_to(2_000_000));
    assert!(!found.is_empty() && found.iter().flat_map(|found| &found.2).all(|line| line.len() < 120));
}

#[test]
fn a_review_with_its_lines_takes_under_a_million_positions() {
    for rules in [Rules::NAM_NAM, Rules::OBRIDJIE] {
        let work = |seed: u8| {
            let (south, mut solver) = (4 + seed % 5, Solver::new());
            mistakes(&played_at_random(opening(rules, &[south, 12 - south]), seed.into()), &mut solver);
            solver.positions()
        };
        let mean = (0..20).map(work).sum::<u64>() / 20;
        assert!(mean < 1_000_000, "{mean} under {rules}");
    }
}

#[test]
fn lines_do_not_depend_on_what_the_solver_was_asked_before() {
    let mut used = Solver::new();
    for seed in 0..6 {
        let round = played_at_random(opening(Rules::NAM_NAM, &[6, 6]), seed);
        assert_eq!(mistakes(&round, &mut used), mistakes(&round, &mut Solver::new()));
    }
}

#[test]
fn what_is_shown_of_two_lines_is_best_play_and_has_the_whole_loss() {
    let mut solver = Solver::new();
    let named = [(Rules::default(), "CcDbBaEdE"), (Rules::NAM_NAM, "CaAcDaCeAaAbCfCeEa")];
    let named = named.map(|(rules, moves)| after(&opening(rules, &[6, 6]), &parse_moves(moves).unwrap()));
    let mut stopped_early = 0;
    for round in named.into_iter().chain([played_at_random(opening(Rules::OBRIDJIE, &[6, 6]), 1)]) {
        for (before, played, _) in mistakes(&round, &mut solver) {
            let [worse, better] =
                played.comparison(&before, &mut solver).unwrap().unwrap().map(|it| after(&before, &it));
            assert_eq!([&worse, &better].map(|end| solver.score(end).unwrap()), [played.after, played.analysis.score]);
            let [worse, better] = [worse.position(), better.position()];
            assert_eq!(worse.seeds_in_play(), better.seeds_in_play());
            assert_eq!(worse.stores()[played.seat] + played.loss, better.stores()[played.seat]);
            stopped_early += usize::from(worse.to_move().is_some());
        }
    }
    assert!(stopped_early > 0);
}

//! How the computer plays.

use baawa_engine::coach::Duel;
use baawa_engine::{Computer, Level, Random, Solver, samples};
use baawa_rules::internal::{Choice, NamedGame};
use baawa_rules::{Match, Pit, Players, Position, Round, Rules, Seat, Settings, Status};

fn score(first: Level, second: Option<Level>, rules: Rules) -> f64 {
    let rounds = if rules == Rules::default() { 1000 } else { 300 };
    Duel::new(Some(first), second, rules, 0).play(0..rounds, &mut Solver::new()).unwrap().score()
}

fn self_play(level: Level, settings: Settings, seed: u64) -> Match {
    let mut game = Match::new(settings).unwrap();
    let mut solver = Solver::new();
    while let Some(pit) = Computer::new(level, seed).choose(&game, &mut solver).unwrap() {
        game.play(pit).unwrap();
        assert!(game.turn_count() < 200_000, "{level} against itself does not finish");
    }
    game
}

#[test]
fn beginner_is_about_level_with_random_moves() {
    assert!((0.45..=0.65).contains(&score(Level::Beginner, None, Rules::default())));
}

#[test]
fn each_level_beats_the_one_below() {
    for game in NamedGame::ALL {
        for &[lower, higher] in Level::ALL.array_windows() {
            let score = score(higher, Some(lower), game.rules);
            assert!(score >= 0.6, "{higher} scores {score} against {lower} at {}", game.title);
        }
    }
}

#[test]
fn a_seed_repeats_a_match_and_another_varies_it() {
    let play = |seed| self_play(Level::Easy, Settings::default(), seed);
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn every_level_finishes_a_traditional_match_against_itself() {
    for &level in Level::ALL {
        assert_ne!(self_play(level, Settings::default(), 1).status(), Status::Playing);
    }
}

#[test]
fn perfect_wins_ten_pits_in_six_rounds_and_all_in_seven() {
    let mut settings = Settings::default();
    settings.goal = 12;
    let game = self_play(Level::Perfect, settings, 5);
    let seeds: Vec<u8> = game.rounds().iter().map(|round| round.position().stores()[Seat::South]).collect();
    assert_eq!(seeds, [28, 28, 32, 32, 36, 40, 48]);
}

#[test]
fn perfect_gets_the_value_against_anything_without_circling() {
    let mut random = Random::new(4);
    let mut solver = Solver::new();
    for case in 0..400 {
        let players = [Players::Two, Players::Three][case % 2];
        let sets = Choice::combinations(players);
        let rules = if case % 5 < 2 { sets[case / 10 % sets.len()] } else { Rules::default() };
        let start = samples::position(&mut random, rules, players, 3 + (case % 3) as u8);
        let mut round = Round::new(start, rules);
        let seat = start.to_move().unwrap();
        let value = solver.score(&round).unwrap()[seat];
        while let Some(mover) = round.position().to_move() {
            let level = if mover == seat || case % 4 < 2 { Level::Perfect } else { Level::Beginner };
            round
                .play(Computer::new(level, case as u64).choose_in_round(&round, &mut solver).unwrap().unwrap())
                .unwrap();
        }
        assert!(round.position().stores()[seat] >= value, "{round:?}");
        let longest = if rules.favour_starter() { 120 } else { 400 };
        assert!(round.turns().len() < longest, "{} turns from {start} under {rules}", round.turns().len());
    }
}

#[test]
fn perfect_sets_traps_and_most_often_the_trickiest() {
    let mut random = Random::new(6);
    let mut solver = Solver::new();
    let (mut trickiest, mut by_chance) = (0.0, 0.0);
    for seed in 0..300 {
        let start: Position = samples::position(&mut random, Rules::default(), Players::Two, 8);
        let mut round = Round::new(start, Rules::default());
        for _ in 0..4 {
            random.pick(&round.legal_moves().collect::<Vec<_>>()).map(|pit| round.play(pit));
        }
        if round.is_over() || round.turns().iter().all(|turn| turn.captured.total() == 0) {
            continue;
        }
        let best: Vec<Pit> = solver.analyse(&round).unwrap().best_moves().map(|value| value.pit).collect();
        let chosen = Computer::new(Level::Perfect, seed).choose_in_round(&round, &mut solver).unwrap().unwrap();
        let mut traps = |pit| {
            let mut next = round.clone();
            let is_opponents_turn = next.play(pit).unwrap().after.to_move() != round.position().to_move();
            let replies = solver.analyse(&next).unwrap();
            if is_opponents_turn { replies.moves.len() - replies.best_moves().count() } else { 0 }
        };
        let counts: Vec<usize> = best.iter().map(|&pit| traps(pit)).collect();
        let most = *counts.iter().max().unwrap();
        assert!(best.contains(&chosen) && (traps(chosen) > 0 || most == 0), "{}", round.position());
        trickiest += f64::from(traps(chosen) == most);
        by_chance += counts.iter().filter(|&&count| count == most).count() as f64 / counts.len() as f64;
    }
    assert!(trickiest > by_chance + 15.0, "{trickiest} against {by_chance}");
}

#[test]
fn perfect_varies_its_answer_to_the_winning_opening() {
    let mut round = Round::new(Position::start(Players::Two), Rules::default());
    round.play("A".parse().unwrap()).unwrap();
    let solver = &mut Solver::new();
    let reply = |seed| Computer::new(Level::Perfect, seed).choose_in_round(&round, solver).unwrap().unwrap().letter();
    let replies: String = (0..240).map(reply).collect();
    for games in replies.as_bytes().chunks(60) {
        let counts = b"abde".map(|letter| games.iter().filter(|&&reply| reply == letter).count());
        assert!(
            counts.iter().sum::<usize>() == 60 && counts.iter().all(|count| (1..=30).contains(count)),
            "{counts:?}"
        );
    }
}

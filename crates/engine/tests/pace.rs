//! The lengths that the menus promise, against random play.

use baawa_engine::{PackedRound, Random};
use baawa_rules::internal::{Choice, Pace};
use baawa_rules::{Match, Players, Position, Round, Rules, Settings};

fn agreements() -> impl Iterator<Item = (Players, Rules)> {
    let with_rules = |players| Choice::combinations(players).into_iter().map(move |rules| (players, rules));
    [Players::Two, Players::Three].into_iter().flat_map(with_rules)
}

fn is_about(promised: u32, measured: u32, margin: f64) -> bool {
    f64::from(promised.abs_diff(measured)) <= (margin * f64::from(measured)).max(1.0)
}

#[test]
fn a_round_takes_about_as_many_turns_as_promised() {
    let mut random = Random::new(1);
    for (players, rules) in agreements() {
        let start = PackedRound::new(&Round::new(Position::start(players), rules));
        let mut turns = 0;
        for mut round in std::iter::repeat_n(start, 4000) {
            while let Some(pit) = round.random_move(&mut random) {
                round.play(pit);
                turns += 1;
            }
        }
        assert!(is_about(Pace::of(rules, players).turns, turns / 4000, 0.12), "{rules} {players:?}: {}", turns / 4000);
    }
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn a_match_takes_about_as_many_rounds_as_promised() {
    let mut random = Random::new(2);
    let mut wrong = Vec::new();
    for ((players, rules), goal) in agreements().flat_map(|agreed| Settings::GOALS.map(move |goal| (agreed, goal))) {
        let mut settings = Settings::default();
        (settings.players, settings.rules, settings.goal) = (players, rules, goal);
        let promised = Pace::rounds_of(&settings);
        // Cutting the long matches short leaves the median as it is.
        settings.max_rounds = Some(2 * promised + 2);
        let mut play = |_| {
            let mut game = Match::new(settings).unwrap();
            while let Some(pit) = random.pick(&game.legal_moves().collect::<Vec<_>>()) {
                game.play(pit).unwrap();
            }
            game.finished_rounds().len() as u32
        };
        let median = *(0..301).map(&mut play).collect::<Vec<_>>().select_nth_unstable(150).1;
        wrong.extend((!is_about(promised, median, 0.3)).then_some((rules, players, goal, promised, median)));
    }
    assert_eq!(wrong, []);
}

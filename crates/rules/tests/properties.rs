//! What holds in every match. The cases come from a fixed seed.

use baawa_rules::internal::Choice;
use baawa_rules::record::{self, Comment, Note};
use baawa_rules::{Event, Match, Pit, Players, Position, Record, Rules, SEEDS, Score, Settings};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn nth_move(game: &Match, choice: usize) -> Option<Pit> {
    let moves: Vec<Pit> = game.legal_moves().collect();
    moves.get(choice % moves.len().max(1)).copied()
}

fn agreements() -> Vec<(Players, Rules)> {
    let with_rules = |players| Choice::combinations(players).into_iter().map(move |rules| (players, rules));
    [Players::Two, Players::Three].into_iter().flat_map(with_rules).collect()
}

prop_compose! {
    fn matches()(
        (players, rules) in select(agreements()),
        goal in Settings::GOALS,
        max_rounds in proptest::option::of(1..9_u32),
        first in 0..6_usize,
        choices in proptest::collection::vec(any::<usize>(), 0..300),
    ) -> Match {
        let mut settings = Settings::default();
        (settings.players, settings.rules, settings.goal, settings.max_rounds) = (players, rules, goal, max_rounds);
        settings.first = players.seats()[first % players.count()];
        let mut game = Match::new(settings).unwrap();
        for choice in choices {
            let Some(pit) = nth_move(&game, choice) else { break };
            game.play(pit).unwrap();
        }
        game
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(48), failure_persistence: None, cases: 1000, ..Default::default() })]

    #[test]
    fn every_position_has_48_seeds_and_reads_back(game in matches()) {
        for position in game.rounds().iter().flat_map(|round| round.positions()) {
            prop_assert_eq!(u32::from(position.pits().iter().sum::<u8>()) + position.stores().total(), u32::from(SEEDS));
            prop_assert_eq!(Position::parse_under(&position.to_string(), game.settings().rules), Ok(*position));
        }
    }

    #[test]
    fn whoever_is_to_move_has_a_move_and_every_other_pit_is_refused(game in matches()) {
        let round = game.round();
        prop_assert_eq!(round.is_over(), round.legal_moves().next().is_none());
        prop_assert!(Pit::ALL.into_iter().filter(|&pit| round.preview(pit).is_ok()).eq(round.legal_moves()));
    }

    #[test]
    fn each_round_begins_with_the_pits_that_were_won(game in matches()) {
        for [ended, next] in game.rounds().array_windows() {
            let stores = ended.position().stores();
            for (seat, seeds) in stores.iter() {
                let odd_pit = u8::from(seeds % 4 == 2 && stores.leader() == Some(seat));
                prop_assert_eq!(next.start().owners().count(seat), seeds / 4 + odd_pit);
            }
        }
    }

    #[test]
    fn undo_retraces_every_step(game in matches()) {
        let mut forwards = vec![Match::new(*game.settings()).unwrap()];
        for turn in game.turns() {
            let mut next = forwards.last().unwrap().clone();
            next.play(turn.pit).unwrap();
            forwards.push(next);
        }
        let mut game = game;
        while let Some(expected) = forwards.pop() {
            prop_assert_eq!(&game, &expected);
            prop_assert_eq!(game.undo().is_some(), !forwards.is_empty());
        }
    }

    #[test]
    fn a_turns_events_add_up_to_its_result(game in matches()) {
        let round = game.round();
        for pit in round.legal_moves() {
            let (mut pits, mut stores) = (round.position().pits(), round.position().stores());
            for event in round.events(pit).unwrap() {
                match event {
                    Event::Lift { pit, seeds } => prop_assert_eq!(std::mem::take(&mut pits[pit.index()]), seeds),
                    Event::Drop { pit, .. } => pits[pit.index()] += 1,
                    Event::Capture { pit, by, .. } => stores[by] += std::mem::take(&mut pits[pit.index()]),
                    Event::End { taker, seeds, .. } => (pits, stores[taker]) = ([0; 12], stores[taker] + seeds),
                    Event::Share { seeds, .. } => {
                        (pits, stores) = ([0; 12], Score::from_fn(Players::Two, |seat| stores[seat] + seeds / 2));
                    }
                    _ => {}
                }
            }
            let after = round.preview(pit).unwrap().after;
            prop_assert_eq!((pits, stores), (after.pits(), after.stores()));
        }
    }

    #[test]
    fn a_record_reads_back_whatever_its_text(game in matches(), name in "(?s).{0,30}", note in "(?s).{0,30}") {
        let mut record = Record::new(game);
        record.set_tag("South", &name).unwrap();
        let halfway = record.game().turn_count() / 2;
        record.notes_mut(halfway).unwrap().push(Note::Comment(Comment::new(&note)));
        let twice = record::read_str(&format!("{record}\n{record}")).unwrap();
        prop_assert_eq!(twice.records, [record.clone(), record]);
        prop_assert_eq!(twice.warnings, []);
    }
}

#[test]
fn a_match_of_100_000_moves_is_written_and_read() {
    let mut settings = Settings::default();
    settings.goal = 12;
    let mut game = Match::new(settings).unwrap();
    let mut state = 1_u64;
    while game.turn_count() < 100_000 {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        match nth_move(&game, (state >> 33) as usize) {
            Some(pit) => _ = game.play(pit).unwrap(),
            None => (0..100).for_each(|_| _ = game.undo()),
        }
    }
    let record = Record::new(game);
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

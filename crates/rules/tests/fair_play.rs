//! The contest of two rounds, and head starts.

use baawa_rules::internal::{HeadStart, TwoRounds};
use baawa_rules::{Match, Players, Score, Seat, Settings, parse_moves};

fn played(settings: Settings, moves: &str) -> Match {
    let mut game = Match::new(settings).unwrap();
    parse_moves(moves).unwrap().into_iter().for_each(|pit| _ = game.play(pit).unwrap());
    game
}

#[test]
fn each_seat_starts_one_round_and_the_most_seeds_win() {
    let matches = TwoRounds::matches(Settings::default());
    assert_eq!(matches.map(|it| (it.first, it.max_rounds)), [(Seat::South, Some(1)), (Seat::North, Some(1))]);
    let [won, lost, drawn] = [[32, 16], [20, 28], [16, 32]].map(|seeds| Score::from_slice(&seeds));
    let summary = |rounds| {
        let TwoRounds { seeds, is_over, winner } = TwoRounds::of(rounds);
        (seeds.to_string(), is_over, winner)
    };
    assert_eq!(summary([won, None]), ("32-16".to_owned(), false, None));
    assert_eq!(summary([won, lost]), ("52-44".to_owned(), true, Some(Seat::South)));
    assert_eq!(summary([won, drawn]), ("48-48".to_owned(), true, None));
}

#[test]
fn resigning_loses_the_round_and_all_that_is_left() {
    let mut game = played(TwoRounds::matches(Settings::default())[0], "Aa");
    assert_eq!(TwoRounds::seeds_of(&game), None);
    game.resign(Seat::North);
    assert_eq!(TwoRounds::seeds_of(&game), Score::from_slice(&[44, 4]));

    let ahead = "1-1-1-1-1-1-1-1-1-1-1-1/SSSSSSNNNNNN/32-4/S/S".parse().unwrap();
    let mut game = played(Settings::default().starting_from(ahead), "");
    game.resign(Seat::South);
    assert_eq!(TwoRounds::seeds_of(&game), Score::from_slice(&[20, 28]));
}

#[test]
fn a_head_start_lasts_through_rematches_while_the_start_passes() {
    let head_start = HeadStart { seat: Seat::North, pits: 2 };
    let terms = head_start.given(Settings::default()).unwrap();
    assert_eq!(terms.position.unwrap().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/S/S");
    assert_eq!(terms.rematch().position.unwrap().to_string(), "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/N/N");
    assert_eq!(HeadStart::of(terms.rematch()), Some(head_start));
    assert_eq!(HeadStart::of(Settings::default()), None);
    assert!(HeadStart { pits: 4, ..head_start }.given(Settings::default()).unwrap_err().contains("1 to 3"));
    assert!(head_start.given(Settings::new(Players::Three, Default::default())).is_err());
}

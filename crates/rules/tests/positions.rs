//! Positions, house rules and moves: what is read, and how the rest is refused.

use baawa_rules::{
    CaptureKind, End, Event, IllegalMove, Length, Match, Owners, Pit, Players, Position, Round, Rules, Score, Seat,
    Settings, Status, parse_moves,
};

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn round(position: &str) -> Round {
    Round::new(position.parse().unwrap(), Rules::default())
}

#[test]
fn other_spellings_of_the_opening_are_read() {
    for text in [
        "start",
        " START\r\n",
        "\u{FEFF}4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "4–4–4–4–4–4–4–4–4–4–4–4 / ssssssnnnnnn / 0–0 / s / South",
    ] {
        assert_eq!(text.parse(), Ok(Position::start(Players::Two)), "{text}");
    }
    assert!(Position::omits_starter("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N"));
    assert!(!Position::omits_starter("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S"));
    assert_eq!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N".parse::<Position>().unwrap().starter(), Seat::South);
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "is not a position"),
        ("4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-4/S/S", "12 pits, but this has 11"),
        ("4-4-4-4-4-4-4-4-4-4-4-5/SSSSSSNNNNNN/0-0/S/S", "hold 49 seeds"),
        ("255-49-0-0-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/0-0/S/S", "hold 304 seeds"),
        ("4-4-4-4-4-4-4-4-4-4-4-x/SSSSSSNNNNNN/0-0/S/S", "'x' is not a number"),
        ("4-4-4-4-4-4-4-4-4-4-4-2/SSSSSSNNNNNN/2-0/S/S", "South's store is not a multiple of four"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNN/0-0/S/S", "twelve of the letters"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSEEEENNNN/0-0/S/S", "East appears"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0/S/S", "2 or 3 stores"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0-0/S/E", "East owns no pit"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/W/S", "'W' is not a seat"),
        ("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/-/S", "still seeds in the pits"),
        ("0-0-0-0-0-0-8-8-8-8-8-8/SSSSSSNNNNNN/0-0/S/S", "South is to move, but has no seeds"),
        ("4-0-0-0-0-0-4-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S", "only 8 seeds are in play"),
        ("\u{1b}[2J", "'�[2J' is not a position"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn house_rules_are_read_and_written() {
    for rules in Rules::ALL {
        assert_eq!(rules.to_string().parse(), Ok(*rules));
    }
    assert_eq!(" No-Seeds = end, last-eight=turn-end".parse(), Ok(Rules::ALL[3]));
    assert!("no-seeds=maybe".parse::<Rules>().unwrap_err().to_string().contains("not a house rule"));
    assert!("no-seeds=end,no-seeds=pass".parse::<Rules>().unwrap_err().to_string().contains("contradicts"));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut round = round("0-4-4-4-4-4-4-4-4-4-4-8/SSSSSSNNNNNN/0-0/S/S");
    let before = round.clone();
    assert_eq!(round.play(pit('A')), Err(IllegalMove::EmptyPit(pit('A'))));
    assert_eq!(round.play(pit('a')).unwrap_err().to_string(), "pit a belongs to North, and it is South's turn");
    assert_eq!(round, before);
}

#[test]
fn events_tell_both_kinds_of_capture_and_the_pass() {
    let round = round("3-3-2-0-0-2-3-3-0-0-0-0/SSSSSSNNNNNN/16-16/S/S");
    assert_eq!(
        round.events(pit('F')).unwrap(),
        [
            Event::Lift { pit: pit('F'), seeds: 2 },
            Event::Drop { pit: pit('a'), seeds: 4 },
            Event::Capture { pit: pit('a'), by: Seat::North, kind: CaptureKind::Owner },
            Event::Drop { pit: pit('b'), seeds: 4 },
            Event::Capture { pit: pit('b'), by: Seat::South, kind: CaptureKind::LastSeed },
            Event::End { end: End::LastEight, taker: Seat::South, seeds: 8 },
        ]
    );
    let starved = self::round("1-0-9-1-1-0-0-0-0-0-0-0/SSSSSSNNNNNN/16-20/S/S");
    assert_eq!(starved.events(pit('A')).unwrap().last(), Some(&Event::Pass { seat: Seat::North }));
}

#[test]
fn pits_are_laid_out_from_the_leaders_home() {
    for (shares, owners) in [(&[5, 7][..], "NSSSSSNNNNNN"), (&[3, 6, 3], "NSSSEEEEEENN"), (&[0, 6, 6], "NNNNEEEEEENN")]
    {
        assert_eq!(Owners::from_shares(Score::from_slice(shares).unwrap()).unwrap().to_string(), owners);
    }
    assert_eq!(Owners::from_shares(Score::from_slice(&[5, 5]).unwrap()), None);
}

#[test]
fn a_limit_on_rounds_ends_the_match_on_pits() {
    for (moves, status) in [("EaDaEfDeC", Status::Won(Seat::South)), ("FbBaFcAaBcDdCb", Status::Drawn)] {
        let mut game = Match::new(Settings::new(Players::Two, Length::OneRound)).unwrap();
        for pit in parse_moves(moves).unwrap() {
            game.play(pit).unwrap();
        }
        assert_eq!(game.status(), status);
        assert_eq!(game.play(pit('A')), Err(IllegalMove::MatchOver));
        assert!(!game.resign(Seat::South));
    }
}

#[test]
fn resigning_ends_a_match_for_two_but_not_for_three() {
    let mut two = Match::new(Settings::default()).unwrap();
    assert!(!two.resign(Seat::East));
    assert!(two.resign(Seat::South));
    assert_eq!((two.status(), two.to_move()), (Status::Won(Seat::North), None));

    let mut three = Match::new(Settings::new(Players::Three, Length::Short)).unwrap();
    assert!(three.resign(Seat::East) && !three.resign(Seat::East));
    assert_eq!((three.status(), three.resigned()), (Status::Playing, &[Seat::East][..]));
}

//! The rules that make Nam-Nam and Obridjie, beyond the vectors.

use baawa_rules::internal::Choice;
use baawa_rules::{
    End, IllegalMove, Length, Match, Players, Position, PositionError, Record, Round, Rules, Seat, Settings, record,
};

fn under(board: &str, stores: &str, rules: Rules) -> Position {
    Position::parse_under(&format!("{board}/SSSSSSNNNNNN/{stores}/S/S"), rules).unwrap()
}

fn letters(round: &Round) -> String {
    round.legal_moves().map(|pit| pit.letter()).collect()
}

#[test]
fn games_are_read_by_name() {
    for (names, rules) in [
        (&["nam-nam", "Nam Nam", "JERIN", "jerin-jerin"][..], Rules::NAM_NAM),
        (&["obridjie", "Obridjie, no-seeds=share"], Rules::OBRIDJIE),
        (&["ba-awa", "Anenam"], Rules::default()),
    ] {
        assert!(names.iter().all(|name| name.parse() == Ok(rules)), "{names:?}");
    }
    assert_eq!(Rules::NAM_NAM.to_string(), "last-eight=play-on,no-seeds=feed");
    assert!("nam-nam,no-seeds=pass".parse::<Rules>().unwrap_err().to_string().contains("contradicts"));
}

#[test]
fn three_players_are_refused_every_new_choice() {
    let sets = Choice::combinations(Players::Two);
    assert_eq!((sets.len(), Choice::combinations(Players::Three)), (16, Rules::ALL.to_vec()));
    for rules in sets.into_iter().filter(|rules| !Rules::ALL.contains(rules)) {
        let mut settings = Settings::default();
        (settings.players, settings.rules) = (Players::Three, rules);
        assert!(Match::new(settings).unwrap_err().to_string().contains("for two players only"));
        let start = Position::start(Players::Three);
        assert_eq!(Round::try_new(start, rules), Err(PositionError::RulesAreForTwo(rules)));

        let [mut unchecked, mut usual] = [rules, rules.in_force(Players::Three)].map(|rules| Round::new(start, rules));
        while let Some(pit) = usual.legal_moves().next() {
            assert_eq!(unchecked.play(pit), usual.play(pit));
        }
    }
}

#[test]
fn a_round_that_is_already_over_is_refused_or_settled() {
    let eight = under("1-0-2-0-3-0-0-1-0-0-1-0", "20-20", Rules::NAM_NAM);
    let four = under("1-0-2-0-0-0-0-1-0-0-0-0", "24-20", Rules::OBRIDJIE);
    let unfed = under("3-2-2-1-0-0-0-0-0-0-0-0", "20-20", Rules::OBRIDJIE);
    for (position, rules, fault, score) in [
        (eight, Rules::default(), PositionError::TooFewInPlay(8), "28-20"),
        (four, Rules::NAM_NAM, PositionError::LastFour, "26-22"),
        (unfed, Rules::NAM_NAM, PositionError::CannotFeed(Seat::South), "28-20"),
    ] {
        assert_eq!(Round::try_new(position, rules), Err(fault));
        let round = Round::new(position, rules);
        assert!(round.is_over() && round.turns().is_empty());
        assert_eq!(round.position().stores().to_string(), score);
    }
    assert!(eight.to_string().parse::<Position>().is_err());
}

#[test]
fn a_pit_that_does_not_feed_says_so() {
    let round = Round::new(under("3-1-1-0-0-3-0-0-0-0-0-0", "20-20", Rules::NAM_NAM), Rules::NAM_NAM);
    assert_eq!(letters(&round), "F");
    let refusal = round.preview("A".parse().unwrap()).unwrap_err();
    assert!(matches!(refusal, IllegalMove::DoesNotFeed { hungry: Seat::North, .. }), "{refusal}");
}

#[test]
fn the_traditional_goal_of_nam_nam_is_twelve() {
    let goal = |rules| {
        let mut settings = Settings::default();
        settings.rules = rules;
        settings.lasting(Length::Traditional).goal
    };
    assert_eq!([Rules::default(), Rules::NAM_NAM, Rules::OBRIDJIE].map(goal), [10, 12, 10]);
}

#[test]
fn only_the_rules_tag_chooses_the_game() {
    let old = record::read_str("[Variant \"Nam-Nam\"]\n\nAdBaCeDfAbDdDf *").unwrap();
    assert_eq!((old.records[0].game().settings().rules, old.warnings.len()), (Rules::default(), 1));
    assert_eq!(old.records[0].game().finished_rounds()[0].end(), Some(End::LastEight));

    let new: Record = "[Variant \"Nam-Nam\"][Rules \"nam-nam\"] AaBaEbDaFcBd".parse().unwrap();
    assert_eq!(new.game().finished_rounds()[0].position().stores().to_string(), "20-28");
    assert_eq!(new.to_string().parse::<Record>().unwrap(), new);
}

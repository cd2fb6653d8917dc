//! Answers from implementations that share no code with this one.

use baawa_rules::{End, Match, Players, Position, Record, Round, Rules, Settings, Status, parse_moves, perft};

fn rows<const N: usize>(table: &'static str, expected: usize) -> Vec<[&'static str; N]> {
    let split = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(split).collect();
    assert_eq!(rows.len(), expected);
    rows
}

#[test]
fn turns() {
    let family = rows(include_str!("../../../vectors/family-turns.tsv"), 1486);
    for [rules, position, pit, after, end] in [rows(include_str!("../../../vectors/turns.tsv"), 2240), family].concat()
    {
        let start = Position::parse_under(position, rules.parse().unwrap()).unwrap();
        assert_eq!(start.to_string(), position);
        let turn = Round::new(start, rules.parse().unwrap()).play(pit.parse().unwrap()).unwrap();
        assert_eq!(Ok(turn.after), Position::parse_under(after, rules.parse().unwrap()), "{rules} {position} {pit}");
        assert_eq!(turn.end.map_or("open", End::name), end, "{rules} {position} {pit}");
    }
}

#[test]
fn repetitions() {
    for [position, moves, score] in rows(include_str!("../../../vectors/repetitions.tsv"), 6) {
        let mut round = Round::new(position.parse().unwrap(), Rules::default());
        for pit in parse_moves(moves).unwrap() {
            round.play(pit).unwrap();
        }
        assert_eq!(round.end(), Some(End::Repetition));
        assert_eq!(round.position().stores().to_string(), score);
    }
}

#[test]
fn family_rounds() {
    for [rules, position, moves, score, end] in rows(include_str!("../../../vectors/family-rounds.tsv"), 85) {
        let rules = rules.parse().unwrap();
        let mut round = Round::try_new(Position::parse_under(position, rules).unwrap(), rules).unwrap();
        for pit in parse_moves(moves).unwrap() {
            round.play(pit).unwrap();
        }
        assert_eq!(round.end().map(End::name), Some(end), "{rules} {position} {moves}");
        assert_eq!(round.position().stores().to_string(), score, "{rules} {position} {moves}");
    }
}

#[test]
fn matches() {
    let family = rows(include_str!("../../../vectors/family-matches.tsv"), 12);
    for [rules, players, goal, first, moves, owners, scores, winner] in
        [rows(include_str!("../../../vectors/matches.tsv"), 44), family].concat()
    {
        let mut settings = Settings::default();
        settings.rules = rules.parse().unwrap();
        settings.players = Players::from_count(players.parse().unwrap()).unwrap();
        settings.goal = goal.parse().unwrap();
        settings.first = first.parse().unwrap();
        let mut game = Match::new(settings).unwrap();
        for pit in parse_moves(moves).unwrap() {
            game.play(pit).unwrap();
        }
        let each = |show: fn(&Round) -> String| game.finished_rounds().iter().map(show).collect::<Vec<_>>().join(" ");
        assert_eq!(each(|round| round.turns().iter().map(|turn| turn.pit.letter()).collect()), moves);
        assert_eq!(each(|round| round.start().owners().to_string()), owners);
        assert_eq!(each(|round| round.position().stores().to_string()), scores);
        assert_eq!(game.status(), Status::Won(winner.parse().unwrap()));

        let text = format!("[Rules \"{rules}\"][Players \"{players}\"][Goal \"{goal}\"][First \"{first}\"] {moves}");
        assert_eq!(text.parse::<Record>().unwrap().game(), &game);
    }
}

#[test]
fn perft_counts() {
    for [position, depth, count] in rows(include_str!("../../../vectors/perft.tsv"), 33) {
        let counted = perft(&position.parse().unwrap(), Rules::default(), depth.parse().unwrap());
        assert_eq!(counted.to_string(), count, "{position} to depth {depth}");
    }
}

//! A client of every documented item that release 580f7d6 added to `baawa-rules` and `baawa-engine`.
//! It compiles against that release. If it stops compiling, mend the library: never edit this file.

#![allow(dead_code, clippy::type_complexity)]

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use baawa_engine::coach::{Duel, Forced, Grade, Outlook, Puzzle, Reason, ReviewedMove, Tally, Trade};
use baawa_engine::{Cancelled, Level, Solver};
use baawa_rules::{
    End, Event, IllegalMove, LastEight, Length, Match, NoSeeds, Owners, ParseError, Pit, Players, Position,
    PositionError, Round, Rules, Score, Seat, Settings, SettingsError, Setup, Turn, record,
};

/// Each expression has the type, which for a function is its signature.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

/// The struct or variant has each field, with exactly that type.
macro_rules! fields {
    ($type:ty: $($path:ident)::+ { $($field:ident: $kind:ty),* }) => {
        #[allow(irrefutable_let_patterns)]
        let _ = |it: &mut $type| {
            if let $($path)::+ { $($field,)* .. } = it {
                $(let _: &mut $kind = $field;)*
            }
        };
    };
}

/// An iterator that borrows nothing.
type Owned<T> = Box<dyn Iterator<Item = T> + Send + Sync + 'static>;
type Search<T> = Result<T, Cancelled>;

const _TRAITS: () = {
    const fn check<T: Debug + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    check::<Forced>();
    check::<Trade>();
};

const _CONSTANTS: (Rules, Rules, &[Length], usize) = (Rules::NAM_NAM, Rules::OBRIDJIE, Length::ALL, record::MAX_NOTES);
const _CONSTANT_METHODS: (bool, &str) = (Rules::NAM_NAM.favour_starter(), Length::Short.name());

fn _rules() {
    typed! {
        Length::ALL => &'static [Length];
        Length::name => fn(Length) -> &'static str;
        Rules::favour_starter => fn(Rules) -> bool;
        Rules::in_force => fn(Rules, Players) -> Rules;
        Rules::suit => fn(Rules, Players) -> bool;
        Owners::next_seat => fn(Owners, Seat) -> Seat;
        Score::pits_won => fn(Score) -> Score;
        Settings::lasting => fn(Settings, Length) -> Settings;
        Settings::rematch => fn(Settings) -> Settings;
        Setup::under => fn(Setup, Rules) -> Result<Position, PositionError>;
        Position::parse_under => fn(&str, Rules) -> Result<Position, ParseError>;
        |position, rules| Box::new(position.next_turns(rules)) => fn(&Position, Rules) -> Owned<Turn>;
        Round::try_new => fn(Position, Rules) -> Result<Round, PositionError>;
        Round::check => fn(&Round, Pit) -> Result<Seat, IllegalMove>;
        |round| Box::new(round.legal_moves()) => fn(&Round) -> Owned<Pit>;
        |round| Box::new(round.next_turns()) => fn(&Round) -> Box<dyn Iterator<Item = Turn> + Send + Sync + '_>;
        |game| Box::new(game.legal_moves()) => fn(&Match) -> Owned<Pit>;
        |end, seeds| Event::Share { end, seeds } => fn(End, u8) -> Event;
        |pit, hungry| IllegalMove::DoesNotFeed { pit, hungry } => fn(Pit, Seat) -> IllegalMove;
        PositionError::LastFour => PositionError;
        PositionError::CannotFeed => fn(Seat) -> PositionError;
        PositionError::RulesAreForTwo => fn(Rules) -> PositionError;
        SettingsError::RulesAreForTwo => fn(Rules) -> SettingsError;
    }
}

fn _engine() {
    fields!(Forced: Forced { seeds: u8, turns: u8, line: Vec<Pit>, pits: Vec<Pit> });
    fields!(Trade: Trade { line: Vec<Pit>, won: u8, lost: u8 });
    fields!(Reason: Reason::Withholds { turns: u8, seeds: u8 });
    fields!(Reason: Reason::Concedes { rival: Option<Seat>, forced: Forced, better: Option<Pit>, instead: u8 });
    fields!(Reason: Reason::Forgoes { forced: Forced, better: Option<Pit>, instead: u8 });
    fields!(Reason: Reason::Trades { trade: Trade, instead: Trade });
    fields!(Reason: Reason::LiesDeeper { turns: u8, seeds: u8, best: u8 });
    typed! {
        Reason::CapturesLess => Reason;
        |end, seeds| Reason::SharesRest { end, seeds } => fn(End, u8) -> Reason;
        Reason::Forces => fn(Forced) -> Reason;
        Duel::play_by_starter => fn(&Duel, std::ops::Range<u64>, &mut Solver) -> Search<[Tally; 2]>;
        Puzzle::aim => fn(&Puzzle) -> Outlook;
        ReviewedMove::of => fn(&Round, Pit, &mut Solver) -> Search<Option<ReviewedMove>>;
        ReviewedMove::was_choice => fn(&ReviewedMove) -> bool;
    }
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

/// South is to move, and started the round.
fn position(pits: &str, stores: &str, rules: Rules) -> Position {
    Position::parse_under(&format!("{pits}/SSSSSSNNNNNN/{stores}/S/S"), rules).unwrap()
}

#[test]
fn new_variants_and_constants_keep_their_values() {
    assert_eq!([LastEight::PlayOn as u8, LastEight::Never as u8], [2, 3]);
    assert_eq!([NoSeeds::Share as u8, NoSeeds::Feed as u8], [2, 3]);
    assert_eq!((End::LastFour as u8, End::LastFour.name()), (4, "last-four"));
    assert_eq!(Rules::NAM_NAM.to_string(), "last-eight=play-on,no-seeds=feed");
    assert_eq!(Rules::OBRIDJIE.to_string(), "last-eight=never,no-seeds=share");
    assert_eq!(Length::ALL[..3], [Length::OneRound, Length::Short, Length::Traditional]);
    assert!(Length::ALL[..3].iter().map(|length| length.name()).eq(["round", "short", "traditional"]));
    assert_eq!(record::MAX_NOTES, 500_000);
}

#[test]
fn the_sister_games_are_for_two_and_do_not_favour_the_starter() {
    assert!(Rules::default().favour_starter() && Rules::default().suit(Players::Three));
    for rules in [Rules::NAM_NAM, Rules::OBRIDJIE] {
        assert!(!rules.favour_starter() && rules.suit(Players::Two) && !rules.suit(Players::Three));
        assert_eq!([Players::Two, Players::Three].map(|players| rules.in_force(players)), [rules, Rules::default()]);
        assert_eq!(Position::start(Players::Three).setup().under(rules), Err(PositionError::RulesAreForTwo(rules)));
        let mut settings = Settings::new(Players::Three, Length::Short);
        settings.rules = rules;
        assert_eq!(Match::new(settings), Err(SettingsError::RulesAreForTwo(rules)));
    }
}

#[test]
fn a_position_is_judged_by_the_rules_that_are_given() {
    for (pits, stores, refusal) in [
        ("1-0-2-0-0-0-0-1-0-0-0-0", "24-20", PositionError::LastFour),
        ("3-2-2-1-0-0-0-0-0-0-0-0", "20-20", PositionError::CannotFeed(Seat::South)),
    ] {
        let position = position(pits, stores, Rules::OBRIDJIE);
        assert_eq!(Round::try_new(position, Rules::OBRIDJIE).unwrap().position(), &position);
        assert_eq!(Round::try_new(position, Rules::NAM_NAM), Err(refusal));
        assert_eq!(Position::parse_under(&position.to_string(), Rules::NAM_NAM), Err(refusal.into()));
    }
}

#[test]
fn only_moves_that_feed_are_legal_in_nam_nam() {
    let rules = Rules::NAM_NAM;
    let start = position("3-1-1-0-0-3-0-0-0-0-0-0", "20-20", rules);
    let round = Round::new(start, rules);
    assert!(round.legal_moves().eq([pit('F')]));
    assert!(round.next_turns().eq([round.preview(pit('F')).unwrap()]));
    assert!(start.next_turns(rules).eq(round.next_turns()));
    assert_eq!(round.check(pit('F')), Ok(Seat::South));
    assert_eq!(round.check(pit('A')), Err(IllegalMove::DoesNotFeed { pit: pit('A'), hungry: Seat::North }));

    let mut settings = Settings::default().starting_from(start);
    settings.rules = rules;
    let mut game = Match::new(settings).unwrap();
    assert!(game.legal_moves().eq([pit('F')]));
    game.resign(Seat::North);
    assert_eq!(game.legal_moves().count(), 0);
}

#[test]
fn the_sister_games_have_their_own_ends() {
    let round = Round::new(position("1-0-0-0-1-3-0-0-0-2-1-0", "20-20", Rules::NAM_NAM), Rules::NAM_NAM);
    let turn = round.preview(pit('E')).unwrap();
    assert_eq!((turn.end, turn.after.stores().to_vec()), (Some(End::LastFour), vec![28, 20]));

    let round = Round::new(position("1-0-2-0-1-0-0-0-0-0-0-0", "24-20", Rules::OBRIDJIE), Rules::OBRIDJIE);
    assert_eq!(round.events(pit('A')).unwrap().last(), Some(&Event::Share { end: End::NoSeeds, seeds: 4 }));
    let score = round.preview(pit('A')).unwrap().after.stores();
    assert_eq!((score.to_vec(), score.pits_won().to_vec()), (vec![26, 22], vec![7, 5]));
    let verdict = ReviewedMove::of(&round, pit('A'), &mut Solver::new()).unwrap().unwrap();
    assert_eq!(verdict.reason, Some(Reason::SharesRest { end: End::NoSeeds, seeds: 4 }));
}

#[test]
fn settings_know_the_usual_lengths_and_who_starts_a_rematch() {
    let mut settings = Settings::default();
    settings.rules = Rules::NAM_NAM;
    let ends = |length| (settings.lasting(length).goal, settings.lasting(length).max_rounds);
    assert_eq!([Length::Short, Length::Traditional].map(ends), [(8, Some(6)), (12, None)]);
    assert_eq!((settings.rematch().first, settings.rematch().rematch()), (Seat::North, settings));
    assert_eq!(Owners::home(Players::Two).next_seat(Seat::South), Seat::North);
    assert_eq!(Owners::home(Players::Three).next_seat(Seat::South), Seat::East);
}

#[test]
fn one_move_can_be_reviewed_before_it_is_played() {
    let (round, mut solver) = (Round::new(Position::start(Players::Two), Rules::default()), Solver::new());
    for (letter, loss) in [('A', 0), ('B', 4)] {
        let verdict = ReviewedMove::of(&round, pit(letter), &mut solver).unwrap().unwrap();
        assert_eq!((verdict.seat, verdict.loss), (Seat::South, loss));
        assert!(verdict.was_choice() && verdict.reason.is_some());
    }
    assert_eq!(ReviewedMove::of(&round, pit('a'), &mut solver), Ok(None));
}

#[test]
fn a_puzzle_aims_at_its_value_and_a_duel_splits_by_starter() {
    let mut solver = Solver::new();
    let puzzle = Puzzle::generate(Grade::Easy, 1, Rules::default(), &mut solver).unwrap();
    assert_eq!(puzzle.aim(), Outlook::of(puzzle.score, Seat::South));

    let duel = Duel::new(Some(Level::Perfect), Some(Level::Perfect), Rules::default(), 1);
    let [starting, replying] = duel.play_by_starter(0..3, &mut solver).unwrap();
    assert_eq!([starting.wins, starting.seeds, replying.losses, replying.seeds], [2, 56, 1, 20]);
    assert_eq!(duel.play(0..3, &mut solver), Ok(starting + replying));
}

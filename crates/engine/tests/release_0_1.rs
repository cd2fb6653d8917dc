//! A client of everything that release 0.1.0 (1f952db) documents in `baawa-rules` and `baawa-engine`.
//! It compiles against that release. If it stops compiling, mend the library: never edit this file.

#![allow(dead_code, clippy::disallowed_methods, clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, IndexMut, Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use baawa_engine::coach::{
    self, Accuracy, Duel, Four, Grade, Outlook, Puzzle, Reason, Review, ReviewedMove, Tally, UnknownGrade,
};
use baawa_engine::{Analysis, Cancelled, Computer, Level, MoveValue, Solver, UnknownLevel};
use baawa_rules::record::{self, Comment, Diagnostic, Line, Mark, Note, Reading, Step, TagError};
use baawa_rules::{
    CaptureKind, End, Event, IllegalMove, LastEight, Length, Match, NoSeeds, Owners, ParseError, Pit, Players,
    Position, PositionError, Record, Round, Rules, SEEDS, Score, Seat, Settings, SettingsError, Setup, Status, Turn,
};

/// Each expression has the type, which for a function is its signature.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

/// Each function can be called in a constant.
macro_rules! constant {
    ($($call:expr;)*) => { $(let _ = const { $call };)* };
}

macro_rules! implement {
    ($($type:ty),* => $($bounds:tt)*) => {{
        const fn check<T: $($bounds)*>() {}
        $(check::<$type>();)*
    }};
}

macro_rules! fields {
    ($type:ty { $($field:ident: $kind:ty),* }) => { let _ = |it: &mut $type| { $(let _: &mut $kind = &mut it.$field;)* }; };
}

fn items<T>(iterator: impl Iterator<Item = T>) -> Vec<T> {
    iterator.collect()
}

fn backwards<T>(iterator: impl DoubleEndedIterator<Item = T>) -> Vec<T> {
    iterator.rev().collect()
}

const _TRAITS: () = {
    implement!(
        Analysis, Comment, Diagnostic, Line, Match, Note, ParseError, Puzzle, Reading, Reason, Record, Review, ReviewedMove, Round,
        Step, UnknownGrade, UnknownLevel => Debug + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(
        Accuracy, Cancelled, Duel, Four, IllegalMove, MoveValue, PositionError, SettingsError, TagError, Tally
        => Debug + Copy + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(
        CaptureKind, Computer, End, Event, Grade, LastEight, Length, Level, Mark, NoSeeds, Outlook, Owners, Pit, Players,
        Position, Rules, Score, Seat, Settings, Setup, Status, Turn
        => Debug + Copy + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(Comment => Hash);
    implement!(Grade, Level, Outlook, Pit, Seat => Ord);
    implement!(Accuracy, Grade, LastEight, Length, Level, Line, NoSeeds, Players, Rules, Settings, Solver, Tally => Default);
    implement!(End, Grade, Level, Outlook, Owners, Pit, Position, Reason, Record, ReviewedMove, Rules, Score, Seat => Display);
    implement!(
        Cancelled, Diagnostic, IllegalMove, ParseError, PositionError, SettingsError, TagError, UnknownGrade, UnknownLevel => Error
    );
    implement!(Owners, Pit, Position, Rules, Seat => FromStr<Err = ParseError>);
    implement!(Record => FromStr<Err = Diagnostic>);
    implement!(Grade => FromStr<Err = UnknownGrade>);
    implement!(Level => FromStr<Err = UnknownLevel>);
    implement!(Owners => IndexMut<Pit, Output = Seat> + From<[Seat; 12]>);
    implement!(Score => IndexMut<Seat, Output = u8>);
    implement!(Position => TryFrom<Setup, Error = PositionError>);
    implement!(ParseError => From<PositionError>);
    implement!(Line => FromIterator<Pit>);
    implement!(Tally => Add<Output = Tally>);
    implement!(Solver => Send + Unpin);
};

fn _board() {
    typed! {
        Pit::ALL => [Pit; 12];
        Pit::from_index => fn(usize) -> Option<Pit>;
        Pit::from_letter => fn(char) -> Option<Pit>;
        Pit::index => fn(Pit) -> usize;
        Pit::letter => fn(Pit) -> char;
        Pit::next => fn(Pit) -> Pit;
        Seat::ALL => [Seat; 3];
        Seat::letter => fn(Seat) -> char;
        Seat::name => fn(Seat) -> &'static str;
        Players::from_count => fn(usize) -> Option<Players>;
        Players::count => fn(Players) -> usize;
        Players::seats => fn(Players) -> &'static [Seat];
        Owners::home => fn(Players) -> Owners;
        Owners::from_shares => fn(Score) -> Option<Owners>;
        |owners, seat| items(owners.pits(seat)) => fn(Owners, Seat) -> Vec<Pit>;
        Owners::count => fn(Owners, Seat) -> u8;
        Score::from_fn => fn(Players, Box<dyn FnMut(Seat) -> u8>) -> Score;
        Score::from_slice => fn(&[u8]) -> Option<Score>;
        Score::zero => fn(Players) -> Score;
        Score::players => fn(Score) -> Players;
        |score| items(score.iter()) => fn(Score) -> Vec<(Seat, u8)>;
        Score::to_vec => fn(Score) -> Vec<u8>;
        Score::total => fn(Score) -> u32;
        Score::leader => fn(Score) -> Option<Seat>;
        Position::start => fn(Players) -> Position;
        Position::opening => fn(Players, Owners, Seat) -> Result<Position, PositionError>;
        Position::omits_starter => fn(&str) -> bool;
        Position::setup => fn(&Position) -> Setup;
        Position::pits => fn(&Position) -> [u8; 12];
        Position::seeds => fn(&Position, Pit) -> u8;
        Position::owners => fn(&Position) -> Owners;
        Position::stores => fn(&Position) -> Score;
        Position::to_move => fn(&Position) -> Option<Seat>;
        Position::starter => fn(&Position) -> Seat;
        Position::players => fn(&Position) -> Players;
        Position::seeds_in_play => fn(&Position) -> u8;
        |position| Box::new(position.legal_moves()) => fn(&Position) -> Box<dyn Iterator<Item = Pit> + Send + Sync + 'static>;
        Position::check => fn(&Position, Pit) -> Result<Seat, IllegalMove>;
        Position::play => fn(&Position, Pit, Rules) -> Result<Turn, IllegalMove>;
        |pits, owners, stores, to_move, starter| Setup { pits, owners, stores, to_move, starter }
            => fn([u8; 12], Owners, Score, Option<Seat>, Seat) -> Setup;
        baawa_rules::parse_moves => fn(&str) -> Result<Vec<Pit>, ParseError>;
        baawa_rules::perft => fn(&Position, Rules, u32) -> u64;
        baawa_rules::decode => fn(&[u8]) -> String;
        baawa_rules::printable => fn(&str) -> String;
    }
    constant! {
        (Pit::ALL[0].next().index(), Pit::ALL[0].letter(), Seat::South.letter(), Seat::South.name());
        (Players::from_count(2), Players::Two.count(), Players::Two.seats(), Score::zero(Players::Two).players());
        (End::LastEight.name(), Status::Drawn.name(), Status::Drawn.winner(), Mark::Good.symbol());
        (Level::Easy.name(), Grade::Easy.name(), Outlook::Win.name(), Puzzle::seed_of_date(1, 1, 1));
        Computer::new(Level::Easy, 0);
    }
}

const fn _constant_methods(
    position: &Position,
    round: &Round,
    game: &Match,
    record: &Record,
    solver: &Solver,
    tally: Tally,
) {
    let _ = (position.setup(), position.pits(), position.seeds(Pit::ALL[0]), position.owners(), position.stores());
    let _ = (position.to_move(), position.starter(), position.players(), round.rules(), round.start());
    let _ = (game.settings().starting_from(*position), game.turn_count(), record.game(), record.line());
    let _ = (solver.positions(), tally.rounds(), Duel::new(None, None, round.rules(), 0));
    std::mem::forget(Step::new(Pit::ALL[0]));
}

fn _play() {
    fields!(Rules { last_eight: LastEight, no_seeds: NoSeeds });
    fields!(Settings { players: Players, goal: u8, max_rounds: Option<u32>, first: Seat, rules: Rules, position: Option<Position> });
    fields!(Turn { seat: Seat, pit: Pit, captured: Score, end: Option<End>, after: Position });
    typed! {
        Rules::ALL => &'static [Rules];
        Rules::ends_on_no_seeds => fn(Rules, Players) -> bool;
        Settings::GOALS => RangeInclusive<u8>;
        Settings::new => fn(Players, Length) -> Settings;
        Settings::starting_from => fn(Settings, Position) -> Settings;
        Round::new => fn(Position, Rules) -> Round;
        Round::rules => fn(&Round) -> Rules;
        [Round::start, Round::position] => [fn(&Round) -> &Position; 2];
        Round::turns => fn(&Round) -> &[Turn];
        |round| backwards(round.positions()) => fn(&Round) -> Vec<&Position>;
        Round::is_over => fn(&Round) -> bool;
        Round::end => fn(&Round) -> Option<End>;
        Round::preview => fn(&Round, Pit) -> Result<Turn, IllegalMove>;
        Round::events => fn(&Round, Pit) -> Result<Vec<Event>, IllegalMove>;
        Round::play => fn(&mut Round, Pit) -> Result<Turn, IllegalMove>;
        Round::undo => fn(&mut Round) -> Option<Turn>;
        Match::new => fn(Settings) -> Result<Match, SettingsError>;
        Match::settings => fn(&Match) -> &Settings;
        [Match::rounds, Match::finished_rounds] => [fn(&Match) -> &[Round]; 2];
        Match::round => fn(&Match) -> &Round;
        Match::position => fn(&Match) -> &Position;
        Match::to_move => fn(&Match) -> Option<Seat>;
        |game| backwards(game.turns()) => fn(&Match) -> Vec<&Turn>;
        Match::turn_count => fn(&Match) -> usize;
        Match::standing => fn(&Match) -> Score;
        Match::status => fn(&Match) -> Status;
        Match::play => fn(&mut Match, Pit) -> Result<Turn, IllegalMove>;
        Match::undo => fn(&mut Match) -> Option<Turn>;
        Match::resign => fn(&mut Match, Seat) -> bool;
        Match::resigned => fn(&Match) -> &[Seat];
        Status::name => fn(Status) -> &'static str;
        Status::winner => fn(Status) -> Option<Seat>;
        End::name => fn(End) -> &'static str;
    }
}

/// Enums that are closed can be matched without a wildcard, and every variant can be built.
fn _variants(seat: Seat, pit: Pit, end: End, kind: CaptureKind, four: Four, seeds: u8, comment: Comment) {
    let (Seat::South | Seat::East | Seat::North) = seat;
    let (CaptureKind::Owner | CaptureKind::LastSeed) = kind;
    let (Players::Two | Players::Three) = Players::default();
    let (Status::Playing | Status::Won(_) | Status::Drawn) = Status::Won(seat);
    let (Outlook::Loss | Outlook::Draw | Outlook::Open | Outlook::Win) = Outlook::Win;
    let _ = [Event::Lift { pit, seeds }, Event::Drop { pit, seeds }, Event::Capture { pit, by: seat, kind }];
    let _ = [Event::Pass { seat }, Event::End { end, taker: seat, seeds }];
    let _ = [IllegalMove::NotOwner { pit, owner: seat, mover: seat }, IllegalMove::EmptyPit(pit)];
    let _ = [IllegalMove::RoundOver, IllegalMove::MatchOver];
    let _ = [
        PositionError::SeedCount(0_u32),
        PositionError::TooFewInPlay(seeds),
        PositionError::NoEast,
        PositionError::SeedsAfterEnd,
    ];
    let _ =
        [PositionError::PartialFour, PositionError::SeatIsOut, PositionError::MoverHasNoSeeds].map(|fault| fault(seat));
    let _ = [SettingsError::Goal(seeds), SettingsError::NoRounds, SettingsError::NoEast, SettingsError::PositionIsOver];
    let _ = [SettingsError::PlayersContradictPosition(Players::Two), SettingsError::FirstContradictsPosition(seat)];
    let _ = [Note::Mark(Mark::Good), Note::Comment(comment), Note::Variation(Line::default())];
    let _ = [Reason::EndsRound { end, taker: seat, seeds }, Reason::SetsUpFour, Reason::MovesAgain];
    let _ = [Reason::Takes(four), Reason::GivesFour(four), Reason::MissesFour(four)];
    let _ = [Reason::ForcesReply { seat, pit }, Reason::DeniesFour { seat }, Reason::Secures { seeds, best: seeds }];
    let _ = [Reason::AllowsFour { four, seeds_left: seeds }, Reason::LeadsToFour { line: vec![pit], four }];
}

fn _records() {
    fields!(Diagnostic { line: u32, column: u32, message: String });
    fields!(Reading { records: Vec<Record>, warnings: Vec<Diagnostic> });
    fields!(Line { opening: Vec<Note>, steps: Vec<Step> });
    fields!(Step { pit: Pit, notes: Vec<Note> });
    typed! {
        [record::MAX_BYTES, record::MAX_MOVES, record::MAX_MATCHES, record::MAX_NESTING] => [usize; 4];
        [record::MAX_TAGS, record::MAX_TAG_LENGTH] => [usize; 2];
        record::read => fn(&[u8]) -> Result<Reading, Diagnostic>;
        record::read_str => fn(&str) -> Result<Reading, Diagnostic>;
        Reading::into_single => fn(Reading) -> Result<record::Record, Diagnostic>;
        |line| items(line.pits()) => fn(&Line) -> Vec<Pit>;
        Step::new => fn(Pit) -> Step;
        Mark::from_symbol => fn(&str) -> Option<Mark>;
        Mark::symbol => fn(Mark) -> &'static str;
        Comment::new => fn(&str) -> Comment;
        Comment::as_str => fn(&Comment) -> &str;
        Record::new => fn(Match) -> Record;
        Record::game => fn(&Record) -> &Match;
        Record::line => fn(&Record) -> &Line;
        Record::set_line => fn(&mut Record, Line) -> Result<(), IllegalMove>;
        Record::notes_mut => fn(&mut Record, usize) -> Option<&mut Vec<Note>>;
        Record::play => fn(&mut Record, Pit) -> Result<Turn, IllegalMove>;
        Record::undo => fn(&mut Record) -> Option<Turn>;
        Record::resign => fn(&mut Record, Seat) -> bool;
        |record| items(record.tags()) => fn(&Record) -> Vec<(&str, &str)>;
        Record::tag => for<'a> fn(&'a Record, &str) -> Option<&'a str>;
        Record::set_tag => fn(&mut Record, &str, &str) -> Result<(), TagError>;
        Record::remove_tag => fn(&mut Record, &str);
    }
}

fn _engine() {
    type Search<T> = Result<T, Cancelled>;
    fields!(Analysis { position: Position, score: Score, moves: Vec<MoveValue> });
    fields!(MoveValue { pit: Pit, after: Position, end: Option<End>, score: Score });
    fields!(Tally { wins: u64, draws: u64, losses: u64, seeds: u64 });
    fields!(Puzzle { position: Position, rules: Rules, grade: Grade, sight: u8, solution: Pit, score: Score, line: Vec<Pit> });
    fields!(Four { sower: Seat, from: Pit, by_relay: bool, pit: Pit, taker: Seat, kind: CaptureKind });
    fields!(Review { start: Score, moves: Vec<ReviewedMove> });
    fields!(ReviewedMove { seat: Seat, pit: Pit, analysis: Analysis, after: Score, loss: u8, reason: Option<Reason> });
    fields!(Accuracy { choices: u32, best: u32, seeds_lost: u32 });
    typed! {
        Solver::new => fn() -> Solver;
        Solver::cancel_when => fn(&mut Solver, Box<dyn FnMut(u64) -> bool + Send>);
        Solver::never_cancel => fn(&mut Solver);
        Solver::positions => fn(&Solver) -> u64;
        Solver::analyse => fn(&mut Solver, &Round) -> Search<Analysis>;
        Solver::score => fn(&mut Solver, &Round) -> Search<Score>;
        |analysis| items(analysis.best_moves()) => fn(&Analysis) -> Vec<&MoveValue>;
        Analysis::value_of => fn(&Analysis, Pit) -> Option<&MoveValue>;
        Analysis::loss => fn(&Analysis, Pit) -> Option<u8>;
        Level::ALL => &'static [Level];
        Level::name => fn(Level) -> &'static str;
        Computer::new => fn(Level, u64) -> Computer;
        Computer::choose => fn(Computer, &Match, &mut Solver) -> Search<Option<Pit>>;
        Computer::choose_in_round => fn(Computer, &Round, &mut Solver) -> Search<Option<Pit>>;
        coach::explain => fn(&Round, Pit, &mut Solver) -> Search<Option<Reason>>;
        Duel::new => fn(Option<Level>, Option<Level>, Rules, u64) -> Duel;
        Duel::play => fn(&Duel, Range<u64>, &mut Solver) -> Search<Tally>;
        Tally::rounds => fn(Tally) -> u64;
        [Tally::score, Tally::margin] => [fn(Tally) -> f64; 2];
        Outlook::of => fn(Score, Seat) -> Outlook;
        Outlook::name => fn(Outlook) -> &'static str;
        Grade::ALL => &'static [Grade];
        Grade::name => fn(Grade) -> &'static str;
        Puzzle::generate => fn(Grade, u64, Rules, &mut Solver) -> Search<Puzzle>;
        Puzzle::seed_of_date => fn(u16, u8, u8) -> u64;
        Puzzle::round => fn(&Puzzle) -> Round;
        Puzzle::defend => fn(&Round, &mut Solver) -> Search<Option<Pit>>;
        Accuracy::share => fn(Accuracy) -> Option<f64>;
        ReviewedMove::best => fn(&ReviewedMove) -> Vec<Pit>;
        ReviewedMove::turning_point => fn(&ReviewedMove) -> Option<(Outlook, Outlook)>;
        ReviewedMove::mark => fn(&ReviewedMove) -> Option<Mark>;
        Review::of => fn(&Round, &mut Solver) -> Search<Review>;
        |review| items(review.values()) => fn(&Review) -> Vec<Score>;
        Review::accuracy => fn(&Review, Seat) -> Accuracy;
        Review::annotate => fn(&Review, &mut Record, usize);
    }
}

#[test]
fn plain_enums_keep_their_numbers() {
    macro_rules! numbered {
        ($($type:ident: $($variant:ident),*;)*) => {
            $(assert!([$($type::$variant as usize),*].into_iter().enumerate().all(|(at, number)| at == number));)*
        };
    }
    numbered! {
        Seat: South, East, North;
        Players: Two, Three;
        CaptureKind: Owner, LastSeed;
        LastEight: AtOnce, TurnEnd;
        NoSeeds: Pass, End;
        End: LastEight, EndlessSowing, Repetition, NoSeeds;
        Length: OneRound, Short, Traditional;
        Mark: Good, Brilliant, Interesting, Dubious, Mistake, Blunder;
        TagError: BadName, Reserved, TooLong, TooMany;
        Level: Beginner, Easy, Medium, Hard, Perfect;
        Grade: Easy, Medium, Hard;
        Outlook: Loss, Draw, Open, Win;
    }
}

#[test]
fn every_released_set_of_rules_plays_with_two_and_with_three() {
    assert_eq!(Rules::ALL.len(), 4);
    for (&rules, players) in Rules::ALL.iter().flat_map(|rules| [(rules, Players::Two), (rules, Players::Three)]) {
        let mut settings = Settings::new(players, Length::Short);
        settings.rules = rules;
        let mut game = Match::new(settings).unwrap();
        while game.to_move().is_some() {
            let turn = game.play(game.position().legal_moves().last().unwrap()).unwrap();
            assert_eq!(turn.after.to_string().parse(), Ok(turn.after));
        }
        assert_eq!(game.position().stores().total(), u32::from(SEEDS));
        assert_eq!(Record::new(game.clone()).to_string().parse::<Record>().unwrap().game(), &game);
    }
}

#[test]
fn a_position_on_its_own_is_judged_by_the_default_rules() {
    for (text, fault) in [
        ("1-1-1-1-1-1-1-1-0-0-0-0/SSSSSSNNNNNN/20-20/S/S", PositionError::TooFewInPlay(8)),
        ("0-0-0-0-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/26-22/-/S", PositionError::PartialFour(Seat::South)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(fault.into()));
    }
}

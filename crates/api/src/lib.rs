//! The questions that the browser app asks of the rules and the engine, as JSON.
//!
//! The server and the WebAssembly worker both call [`answer`], so the app behaves the same on each.
//! The requests are private to the app: they ship with it, and may change in any release.
//!
//! ```
//! let request = r#"{"position": {"text": "start"}}"#;
//! let answer = baawa_api::answer(request, &mut baawa_engine::Solver::new())?;
//! assert!(answer.contains("SSSSSSNNNNNN"));
//! # Ok::<(), baawa_api::Error>(())
//! ```

mod board;
mod coaching;
mod course;
mod error;
mod game;
mod identity;
#[cfg(test)]
mod lists;
mod practice;
mod records;
mod saved;
mod sitting;
mod solving;
mod state;
mod turn;
#[doc(hidden)]
pub mod typescript;

use std::collections::BTreeMap;

use baawa_engine::coach::Grade;
use baawa_engine::internal::{Attempt, Hint, Mistakes, SecondTry, Theme};
use baawa_engine::sitting::Sitter;
use baawa_engine::{Level, Solver};
use baawa_rules::internal::HeadStart;
use baawa_rules::{Pit, Rules, Seat};
pub use error::Error;
use game::Game;
pub use game::spelling;
use saved::SavedSitting;
use serde::Deserialize;
pub use state::MatchState;
pub use turn::Played;

/// What a request is for.
#[derive(PartialEq, Eq)]
enum Purpose {
    /// A game may be waiting for it, or it needs no search.
    Play,
    /// The request may need a long search, and no game is waiting for the answer.
    Study,
}

/// Lists each request once, so that its purpose, the dispatch and the TypeScript types cannot disagree.
/// A request that searches ends in `, with solver`, and its function takes the solver last.
macro_rules! requests {
    ($($purpose:ident $module:ident::$name:ident($($field:ident: $type:ty),*) -> $answer:ty $(, with $solver:ident)?;)*) => {
        #[derive(Deserialize)]
        #[allow(non_camel_case_types)]
        enum Request {
            $($name { $($field: $type),* },)*
        }

        /// The name and the purpose of every request.
        const PURPOSES: &[(&str, Purpose)] = &[$((stringify!($name), Purpose::$purpose)),*];

        impl Request {
            fn answer(self, solver: &mut Solver) -> Result<String, Error> {
                let json = match self {
                    $(Self::$name { $($field),* } => serde_json::to_string::<$answer>(&$module::$name($($field,)* $({ let $solver = solver; $solver })?)?),)*
                };
                Ok(json.expect("answers have only strings as keys"))
            }
        }

        #[test]
        fn the_app_has_the_current_types() {
            use baawa_rules::internal::Coded;
            let (mut file, mut protocol) = (typescript::Declarations::default(), String::new());
            $(
                let fields: &[String] = &[$(format!("{}: {}", stringify!($field), file.add::<$type>())),*];
                let question = fields.join(", ");
                let answer = file.add::<$answer>();
                protocol += &format!("  {}: {{ question: {{ {question} }}, answer: {answer} }},\n", stringify!($name));
            )*
            file.add_causes("EngineCause", &[error::Objection::declare, baawa_engine::sitting::Warning::declare]);
            typescript::hold("engine/protocol.d.ts", &format!("export type Protocol = {{\n{protocol}}};\n{}", file.text()));
        }
    };
}

requests! {
    Play state::state(game: Game) -> MatchState;
    Play turn::play(game: Game, pit: Pit) -> Played;
    Play game::rules(text: String) -> String;
    Play board::position(text: String, rules: Option<Rules>) -> board::Position;
    Play board::check(setup: board::Setup, rules: Rules) -> board::Checked;
    Play sitting::begin(settings: game::Settings, two_rounds: Option<bool>, head_start: Option<HeadStart>, sitters: BTreeMap<Seat, Sitter>) -> SavedSitting;
    Play sitting::act(saved: SavedSitting, is_imported: bool, action: sitting::Action) -> sitting::SittingState, with solver;
    Study sitting::play_out(saved: SavedSitting, is_imported: bool, seed: u32) -> sitting::SittingState, with solver;
    Play solving::choose(game: Game, level: Level, seed: u32) -> Pit, with solver;
    Study solving::analyse(game: Game) -> solving::Analysis, with solver;
    Play coaching::hint(game: Game) -> Hint, with solver;
    Play coaching::judge(game: Game, pit: Pit) -> coaching::Verdict, with solver;
    Play coaching::attempt(game: Game, pit: Pit, theme: Option<Theme>) -> Attempt, with solver;
    Play coaching::second_try(game: Game, pit: Pit, mistake: Option<Pit>) -> SecondTry, with solver;
    Study coaching::review(game: Game, round: usize, skipped: usize) -> coaching::ReviewPart, with solver;
    Study coaching::compare(game: Game, pit: Pit) -> coaching::Comparison, with solver;
    Study coaching::mistakes(game: Game, round: usize, seat: Seat) -> Mistakes, with solver;
    Study coaching::themed_puzzle(theme: Theme, seed: u32, rules: Rules) -> coaching::Puzzle, with solver;
    Study coaching::puzzle(grade: Grade, seed: u32, rules: Option<Rules>) -> coaching::Puzzle, with solver;
    Study course::course() -> course::Course, with solver;
    Play practice::schedule(card: Option<practice::Card>, recall: practice::Recall, today: i32) -> practice::Card;
    Play records::encoding(bytes: String) -> String;
    Play records::read(text: String) -> records::Reading;
    Play records::record(saved: SavedSitting, source: Option<String>, date: String, id: Option<String>) -> records::ReadRecord;
    Play records::write(game: Game, extras: records::Extras) -> String;
}

/// Whether a request may give way to those that a game is waiting for. Only its name is read.
///
/// ```
/// assert!(baawa_api::can_wait(r#"{"review": {}}"#));
/// assert!(!baawa_api::can_wait(r#"{"choose": {}}"#));
/// ```
pub fn can_wait(request: &str) -> bool {
    let Some(fields) = request.trim_start().strip_prefix('{') else { return false };
    let name = String::deserialize(&mut serde_json::Deserializer::from_str(fields));
    name.is_ok_and(|name| PURPOSES.contains(&(&name, Purpose::Study)))
}

/// Answers one request. The solver's [`Solver::cancel_when`] bounds the time that it takes.
pub fn answer(request: &str, solver: &mut Solver) -> Result<String, Error> {
    let request: Request = serde_json::from_str(request)
        .map_err(|cause| Error::malformed(format!("the request is not valid: {cause}")))?;
    request.answer(solver)
}

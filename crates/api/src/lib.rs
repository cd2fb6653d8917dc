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
mod ladder;
#[cfg(test)]
mod lists;
mod practice;
mod records;
mod solving;
mod state;
mod turn;
#[doc(hidden)]
pub mod typescript;

use baawa_engine::coach::Grade;
use baawa_engine::internal::{Attempt, Hint, Theme};
use baawa_engine::{Level, Solver};
use baawa_rules::internal::{HeadStart, TwoRounds};
use baawa_rules::{Pit, Rules, Seat};
pub use error::{Error, ErrorKind};
use game::Game;
use serde::Deserialize;
pub use state::MatchState;
pub use turn::Played;

/// Lists each request once, so that the dispatch and the TypeScript types cannot disagree.
macro_rules! requests {
    ($($module:ident::$name:ident($($field:ident: $type:ty),*) -> $answer:ty;)*) => {
        #[derive(Deserialize)]
        #[allow(non_camel_case_types)]
        enum Request {
            $($name { $($field: $type),* },)*
        }

        impl Request {
            fn answer(self, solver: &mut Solver) -> Result<String, Error> {
                let json = match self {
                    $(Self::$name { $($field),* } => serde_json::to_string::<$answer>(&$module::$name($($field,)* solver)?),)*
                };
                Ok(json.expect("answers have only strings as keys"))
            }
        }

        #[test]
        fn the_app_has_the_current_types() {
            let (mut file, mut protocol) = (typescript::Declarations::default(), String::new());
            $(
                let fields: &[String] = &[$(format!("{}: {}", stringify!($field), file.add::<$type>())),*];
                let question = fields.join(", ");
                let answer = file.add::<$answer>();
                protocol += &format!("  {}: {{ question: {{ {question} }}, answer: {answer} }},\n", stringify!($name));
            )*
            typescript::hold("engine/protocol.d.ts", &format!("export type Protocol = {{\n{protocol}}};\n{}", file.text()));
        }
    };
}

requests! {
    state::state(game: Game) -> MatchState;
    turn::play(game: Game, pit: Pit) -> Played;
    game::rules(text: String) -> String;
    game::head_start(game: Game, given: HeadStart) -> game::Settings;
    game::two_rounds(first: Game, second: Game) -> TwoRounds;
    board::position(text: String, rules: Option<Rules>) -> board::Position;
    board::check(setup: board::Setup, rules: Rules) -> board::Checked;
    solving::choose(game: Game, level: Level, seed: u32) -> Pit;
    solving::play_out(game: Game, levels: solving::Levels, seed: u32) -> MatchState;
    solving::analyse(game: Game) -> solving::Analysis;
    coaching::hint(game: Game) -> Hint;
    coaching::judge(game: Game, pit: Pit) -> coaching::Verdict;
    coaching::attempt(game: Game, pit: Pit) -> Attempt;
    coaching::review(game: Game, round: usize) -> coaching::Review;
    coaching::compare(game: Game, pit: Pit) -> coaching::Comparison;
    coaching::mistakes(game: Game, round: usize, seat: Seat) -> Vec<String>;
    coaching::themed_puzzle(theme: Theme, seed: u32, rules: Rules) -> coaching::Puzzle;
    coaching::puzzle(grade: Grade, seed: u32, rules: Option<Rules>) -> coaching::Puzzle;
    ladder::credit(game: Game, seat: Seat, level: Level, aided: bool) -> Option<ladder::Credit>;
    course::course() -> course::Course;
    practice::schedule(card: Option<practice::Card>, recall: practice::Recall, today: i32) -> practice::Card;
    records::encoding(bytes: String) -> String;
    records::read(text: String) -> records::Reading;
    records::open(game: Game, extras: records::Extras) -> records::ReadRecord;
    records::write(game: Game, extras: records::Extras) -> String;
}

/// Answers one request. The solver's [`Solver::cancel_when`] bounds the time that it takes.
pub fn answer(request: &str, solver: &mut Solver) -> Result<String, Error> {
    let request: Request = serde_json::from_str(request)
        .map_err(|cause| Error::bad_input(format!("the request is not valid: {cause}")))?;
    request.answer(solver)
}

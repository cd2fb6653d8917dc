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
mod error;
mod game;
mod reason;
mod records;
mod solving;
mod state;
mod turn;
#[cfg(test)]
mod typescript;

use baawa_engine::Solver;
pub use error::{Error, ErrorKind};
use serde::Deserialize;
pub use state::MatchState;
pub use turn::Played;

/// Lists each request once, so that the dispatch and the TypeScript types cannot disagree.
macro_rules! requests {
    ($($name:ident: $question:ty => $answer:ty,)*) => {
        #[derive(Deserialize)]
        #[allow(non_camel_case_types)]
        enum Request {
            $($name($question),)*
        }

        impl Request {
            fn answer(self, solver: &mut Solver) -> Result<String, Error> {
                match self {
                    $(Self::$name(question) => {
                        let answer: $answer = question.answer(solver)?;
                        Ok(serde_json::to_string(&answer).expect("answers have only strings as keys"))
                    })*
                }
            }
        }

        #[cfg(test)]
        fn describe_requests(file: &mut typescript::File) {
            $(file.request::<$question, $answer>(stringify!($name));)*
        }
    };
}

requests! {
    state: state::AskState => state::MatchState,
    play: turn::AskPlay => turn::Played,
    position: board::AskPosition => board::Position,
    check: board::AskCheck => board::Checked,
    choose: solving::AskChoice => u8,
    analyse: solving::AskAnalysis => solving::Analysis,
    judge: coaching::AskVerdict => coaching::Verdict,
    review: coaching::AskReview => coaching::Review,
    puzzle: coaching::AskPuzzle => coaching::Puzzle,
    defend: coaching::AskDefence => u8,
    read: records::AskRead => records::Reading,
    write: records::AskWrite => String,
}

/// Answers one request. The solver's [`Solver::cancel_when`] bounds the time that it takes.
pub fn answer(request: &str, solver: &mut Solver) -> Result<String, Error> {
    let request: Request = serde_json::from_str(request)
        .map_err(|cause| Error::bad_input(format!("the request is not valid: {cause}")))?;
    request.answer(solver)
}

//! The reasons for which the server refuses a request.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use baawa_engine::sitting::OptionsError;
use baawa_rules::internal::{Cause, Coded, English, Quote};
use baawa_rules::{IllegalMove, Seat};
use serde::Serialize;

use crate::limits::{self, ENGINE_TIME, EVENTS, NAME, PATIENCE};

/// Defines [`Refusal`] from rows. A row has the HTTP status and the name that programs rely on, and goes on like a row
/// of `causes!`. The code for the app is the name, unless another follows a slash.
macro_rules! refusals {
    ($($status:literal $name:literal $(/ $code:literal)? $variant:ident $(($($fields:tt)+))? $({$($constants:tt)+})?
        => $($message:expr),+;)+) => {
        baawa_rules::causes! {
            pub enum Refusal;
            // The list begins with the code if the row has one, and else with the name.
            $([$($code,)? $name][0], $variant $(($($fields)+))? $({$($constants)+})? => $($message),+;)+
        }

        impl Refusal {
            pub fn answer(&self) -> Answer {
                let (status, error) = match self {
                    $(Self::$variant { .. } => ($status, $name),)+
                };
                Answer { status, error, message: self.to_string(), causes: self.causes() }
            }
        }
    };
}

refusals! {
    // These can answer any request.
    403 "cross-site" CrossSite => "pages of other sites may not use this server";
    404 "not-found" NotFound => "there is nothing at this address";
    405 "wrong-method" / "malformed" WrongMethod => "this address does not take that method";
    408 "too-slow" TooSlow { seconds: u32 = PATIENCE.as_secs() as u32 } =>
        "the request did not arrive within {seconds} seconds";
    413 "too-large" TooLarge(kilobytes: usize) => "the request is larger than the limit of {kilobytes} KiB";
    422 "invalid" / "malformed" Malformed(cause: English) => "{cause}";
    429 "too-many-requests" TooManyRequests => "too many requests from this address: wait a moment";
    429 "too-many-connections" TooManyConnections => "too many connections from this address: close some pages";
    500 "internal" Internal => "the server failed: its log has the cause";
    503 "busy" Busy => "the server is busy: try again in a moment";
    503 "out-of-time" OutOfTime { seconds: u32 = ENGINE_TIME.as_secs() as u32 } =>
        "the engine found no answer within {seconds} seconds";

    // These are about tables.
    401 "no-token" NoToken => "the token is missing or holds nothing here: send it as 'Authorization: Bearer TOKEN'";
    403 "wrong-invite" WrongInvite => "that is not this table's invite";
    403 "not-your-turn" NotYourTurn(seat: Seat) => "it is {seat}'s turn";
    403 "not-playing" NotPlaying => "this seat is no longer in the match";
    403 "in-tournament" InTournament => "this table belongs to a tournament, whose organiser decides that";
    404 "no-table" NoTable => "there is no such table on this server";
    409 "full" Full => "the seat is taken, or the table is full";
    409 "wrong-turn" WrongTurn(turn: u32) => "the table is at turn {turn}";
    409 "over" Over => "the match is over";
    409 "no-time-left" NoTimeLeft => "this seat has run out of time";
    409 "not-over" NotOver => "the match is not over";
    409 "no-take-back" / "no-move-at-table" NoMoveAtTable => "there is no move to take back";
    409 "no-take-back" / "no-move-of-seat" NoMoveOfSeat => "this seat has no move to take back";
    409 "no-take-back" / "other-asked-first" OtherAskedFirst => "another seat has asked first";
    409 "no-take-back" / "no-one-asks" NoOneAsks => "no one is asking to take back";
    409 "too-long" TooLong { most: u32 = EVENTS } =>
        "the table has reached its limit of {most} events: resign to end the match";
    409 "under-way" UnderWay => "the match is under way: resign instead";
    409 "under-way" / "has-played" HasPlayed => "this seat has played: resign instead";
    409 "seat-empty" SeatEmpty =>
        "a seat is empty, so the table stays open for whoever types its code: free a seat instead";
    413 "long-name" LongName { most: usize = NAME } => "a name or title may have at most {most} characters";
    422 "illegal-move" / "" IllegalMove(cause: IllegalMove) => "{cause}";
    // The name of the request's field helps programmers.
    422 "invalid" / "" Options(cause: OptionsError) =>
        "{}{cause}", if *cause == OptionsError::TwoRounds { "twoRounds: " } else { "" };
    422 "invalid" / "invisible-name" InvisibleName => "a name or title needs at least one character that can be seen";
    422 "invalid" / "no-such-seat" NoSuchSeat(seat: Seat) => "there is no {seat} with two players";
    422 "invalid" / "computers-seat" ComputersSeat => "that is a computer's seat";
    422 "invalid" / "only-computers" OnlyComputers => "one seat at least must be a person's";
    422 "invalid" / "seat-twice" SeatTwice(seat: Seat) => "{seat} cannot be both your seat and a computer's";
    422 "invalid" / "clock" Clock { most: u32 = limits::CLOCK_SECONDS } =>
        "a clock has from 1 to {most} seconds, and an increment from 0 to {most}";
    422 "invalid" / "class-size" ClassSize { most: u32 = limits::CLASS } => "a class has a count of 1 to {most} tables";
    422 "invalid" / "too-many-followed" TooManyFollowed { most: usize = limits::FOLLOWED } =>
        "one connection follows at most {most} tables and one tournament";
    422 "invalid" / "long-qr-code" LongQrCode => "a QR code holds at most {} bytes", limits::QR_BYTES;
    429 "too-many-tables" TooManyTables => "too many tables were opened from this address within the hour";
    500 "damaged" Damaged => "what the server holds of this is damaged: its log tells whoever runs it what to do";
    503 "no-room" NoRoom => "the server holds as many tables as it may";
    503 "storage" Storage => "the server could not save this, so nothing has changed: its disk may be full";

    // These are about tournaments.
    403 "not-organiser" NotOrganiser => "only the organiser may do that";
    404 "no-tournament" NoTournament => "there is no such tournament on this server";
    409 "unfinished" Unfinished(round: usize) =>
        "round {round} is unfinished: wait for its games, or enter their results";
    409 "wrong-round" WrongRound(round: usize) => "the next round is round {round}";
    409 "no-more-rounds" NoMoreRounds => "the tournament has had all of its rounds";
    409 "no-pairing" / "too-few-present" TooFewPresent => "fewer than two players are present";
    409 "no-pairing" / "all-have-met" AllHaveMet => "the players who are present have all met";
    409 "no-pairing" NoPairing => "no round is left in which no one meets an opponent again or has a second bye";
    422 "invalid" / "in-name" InName(name: Quote, cause: Box<Refusal>) => "{name}: {cause}";
    422 "invalid" / "blank-name" BlankName => "a player's name cannot be blank";
    422 "invalid" / "long-list" LongList(rows: usize, cells: usize) =>
        "a list has at most {rows} rows and {cells} cells";
    422 "invalid" / "too-few-names" TooFewNames => "a tournament needs at least two names";
    422 "invalid" / "too-many-players" TooManyPlayers(most: usize) => "a tournament has at most {most} players";
    422 "invalid" / "too-many-to-meet" TooManyToMeet(most: usize) =>
        "a tournament in which all play all has at most {most} players";
    422 "invalid" / "minutes" Minutes(minutes: u32) { most: u32 = limits::MINUTES } =>
        "the minutes must be from 1 to {most}, not {minutes}";
    422 "invalid" / "rounds" Rounds(fewest: usize, rounds: usize) { most: usize = limits::ROUNDS } =>
        "the rounds must be from {fewest} to {most}, not {rounds}";
    422 "invalid" / "players-changed" PlayersChanged(next: usize) => "the next player is number {next}";
    422 "invalid" / "slip-changed" SlipChanged(next: u32) => "this player's next slip is number {next}";
    422 "invalid" / "not-paired" NotPaired(round: usize) => "round {round} has not been paired";
    422 "invalid" / "not-being-played" NotBeingPlayed(round: usize) =>
        "round {round} is not the round that is being played";
    422 "invalid" / "on-board" OnBoard(board: usize, cause: Box<Refusal>) => "board {board}: {cause}";
    422 "invalid" / "seed-total" SeedTotal(total: u8, given: u32) =>
        "the seeds of two rounds add up to {total}, not {given}";
    422 "invalid" / "result-needed" ResultNeeded =>
        "this game was closed unfinished, so its result can be changed but not removed";
    422 "invalid" / "too-many-changes" TooManyChanges { most: u32 = limits::TOURNAMENT_EVENTS } =>
        "a tournament has at most {most} changes";
}

/// The status and the JSON body that a refusal is sent as.
#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    status: u16,
    error: &'static str,
    message: String,
    causes: Vec<Cause>,
}

impl Refusal {
    /// Refuses a request that only a programmer can make, so the app has one sentence for all of them.
    pub fn invalid(cause: impl ToString) -> Self {
        Self::Malformed(English(cause.to_string()))
    }

    pub fn name(&self) -> &'static str {
        self.answer().error
    }

    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.answer().status).expect("every row has a valid status")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(self.answer())).into_response();
        let advice = match self {
            Self::NoToken => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Self::TooManyRequests | Self::TooManyConnections | Self::Busy => Some((header::RETRY_AFTER, "1")),
            Self::TooManyTables => Some((header::RETRY_AFTER, "600")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a task failed");
        Self::Internal
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_answer_has_codes_and_values_beside_its_name_and_message() {
        let refusal = Refusal::InName(Quote::of("Ama"), Box::new(Refusal::LongName));
        let message = format!("'Ama': a name or title may have at most {NAME} characters");
        let causes = json!([
            {"code": "in-name", "values": {"name": "Ama"}},
            {"code": "long-name", "values": {"most": NAME}},
        ]);
        assert_eq!(json!(refusal.answer()), json!({"error": "invalid", "message": message, "causes": causes}));
    }

    #[test]
    fn a_refusal_that_wraps_an_error_has_only_its_causes() {
        let answer = Refusal::Options(OptionsError::TwoRounds).answer();
        assert!(answer.message.starts_with("twoRounds: two rounds are for two players"));
        assert_eq!(json!(answer.causes), json!([{"code": "two-rounds", "values": {}}]));
    }
}

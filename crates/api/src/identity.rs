//! What makes two records the same match, so that an import can tell what is here already.

use baawa_rules::Record;
use serde::Serialize;
use ts_rs::TS;

use crate::game::Settings;
use crate::records::flatten_notes;

/// This tag holds the id under which a browser keeps the match.
pub const ID_TAG: &str = "MatchId";
/// In the second of two rounds, this tag holds the id of the first.
pub const FIRST_ROUND_TAG: &str = "FirstRoundId";
/// These tags are not in a header. Play changes some of them, and earlier releases did not write the others.
const NOT_IN_HEADER: [&str; 7] = [ID_TAG, FIRST_ROUND_TAG, "Date", "Result", "TwoRounds", "EnteredResult", "OutOfTime"];
const LONGEST_ID: usize = 100;

/// One version of a match includes another if it has the same `header`, its `play` begins with the other's, and it
/// has all of the other's `notes` and its `entered_result`.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    id: Option<String>,
    first_round_id: Option<String>,
    /// The settings, the players and the other tags that play does not change.
    header: String,
    /// The moves, and a full stop if the match is over.
    play: String,
    /// The title, resignations, and each mark, comment and variation with its place.
    notes: Vec<String>,
    entered_result: Option<String>,
    /// Whether a tag says when or where it was played. If not, and with no id, the same opening proves nothing.
    has_occasion: bool,
}

impl Identity {
    pub fn of(record: &Record) -> Self {
        let game = record.game();
        let is_among = |names: &[&str], name: &str| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let tags = record.tags().filter(|(name, _)| !is_among(&NOT_IN_HEADER, name));
        let mut play: String = game.turns().map(|turn| turn.pit.letter()).collect();
        play.extend(game.to_move().is_none().then_some('.'));

        let mut notes = record.title().to_vec();
        notes.extend(game.resigned().iter().map(|seat| format!("{seat} resigned")));
        let line = record.line();
        for (turns, here) in [&line.opening].into_iter().chain(line.steps.iter().map(|step| &step.notes)).enumerate() {
            for note in here.chunks(1) {
                let mut tokens = Vec::new();
                flatten_notes(note, &mut tokens);
                notes.push(json(&(turns, tokens)));
            }
        }
        Self {
            id: id_in(record, ID_TAG),
            first_round_id: id_in(record, FIRST_ROUND_TAG),
            header: json(&(Settings::from(*game.settings()), tags.collect::<Vec<_>>())),
            play,
            notes,
            entered_result: record.tag("EnteredResult").map(str::to_owned),
            has_occasion: record.tags().any(|(name, _)| is_among(&["Date", "Seed", "Event", "Site"], name)),
        }
    }
}

/// An id becomes part of an address and of a key in the browser's store, so any other value is ignored.
fn id_in(record: &Record, tag: &str) -> Option<String> {
    let is_safe = |id: &&str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    record.tag(tag).filter(is_safe).filter(|id| (1..=LONGEST_ID).contains(&id.len())).map(str::to_owned)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these values hold no maps")
}

//! The requests, as the app makes them.

use baawa_api::{Error, answer};
use baawa_engine::Solver;
use serde_json::{Value, json};

const LAST_FOUR: &str = "1-0-2-0-3-0-1-1-2-0-1-1/SSSSSSNNNNNN/16-20/S/S";

fn try_ask(request: &Value) -> Result<Value, Error> {
    answer(&request.to_string(), &mut Solver::new()).map(|json| serde_json::from_str(&json).unwrap())
}

fn ask(request: Value) -> Value {
    try_ask(&request).unwrap()
}

fn game(position: Option<&str>, moves: &str) -> Value {
    let settings =
        json!({"players": 2, "goal": 10, "maxRounds": null, "first": "S", "rules": "", "position": position});
    json!({"settings": settings, "moves": moves, "resigned": []})
}

#[test]
fn a_turn_that_ends_a_round_shows_both_the_old_board_and_the_new() {
    let played = ask(json!({"play": {"game": game(Some(LAST_FOUR), ""), "pit": 2}}));
    assert_eq!(
        played["events"],
        json!([
            {"event": "lift", "pit": 2, "seeds": 2},
            {"event": "drop", "pit": 3, "seeds": 1},
            {"event": "drop", "pit": 4, "seeds": 4},
            {"event": "capture", "pit": 4, "by": "S", "kind": "last-seed"},
            {"event": "end", "end": "last-eight", "taker": "S", "seeds": 8},
        ])
    );
    assert_eq!(played["before"]["text"], LAST_FOUR);
    assert_eq!(played["after"]["stores"], json!({"S": 28, "E": 0, "N": 20}));
    assert_eq!(played["state"]["position"]["text"], "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSSNNNNN/0-0/N/N");
    assert_eq!(played["state"]["last"], played["summary"]);
    assert_eq!(played["state"], ask(json!({"state": {"game": game(Some(LAST_FOUR), "C")}})));
}

#[test]
fn a_record_survives_being_read_and_written_as_tokens() {
    let text = "[Event \"Club\"] {first} A! {best} (B? ({or} C) a) a+4";
    let record = &ask(json!({"read": {"text": text}}))["records"][0];
    let write =
        json!({"game": record["saved"]["game"], "extras": {"tags": [["Event", "Club"]], "line": record["line"]}});
    assert_eq!(ask(json!({"write": write})), record["text"]);
}

#[test]
fn playing_on_from_a_record_keeps_the_notes_of_the_moves_that_stand() {
    let write = json!({"game": game(None, "Ab"), "extras": {"source": "A {kept} a {dropped}"}});
    let text = ask(json!({"write": write}));
    assert!(text.as_str().unwrap().ends_with("1. A {kept} b+4 *\n"), "{text}");
}

#[test]
fn a_file_s_encoding_is_named_for_the_browser() {
    let encodings =
        ["Ren\u{e9}e", "Ren\u{c3}\u{a9}e", "A\0a\0"].map(|bytes| ask(json!({"encoding": {"bytes": bytes}})));
    assert_eq!(encodings, ["windows-1252", "UTF-8", "UTF-16LE"]);
}

#[test]
fn a_state_says_why_each_pit_is_refused() {
    let state = ask(json!({"state": {"game": game(Some(LAST_FOUR), "")}}));
    assert_eq!(state["refusals"][0], Value::Null);
    assert_eq!(state["refusals"][1], json!({"kind": "empty-pit", "of": 1}));
    assert_eq!(state["refusals"][6], json!({"kind": "not-owner", "of": {"pit": 6, "owner": "N", "mover": "S"}}));
}

#[test]
fn bad_requests_name_their_fault() {
    let mut four_players = game(None, "");
    four_players["settings"]["players"] = json!(4);
    let too_deep = vec!["open"; 100_000];
    let cases = [
        (json!({"juggle": {}}), "unknown variant `juggle`"),
        (json!({"state": {"game": four_players}}), "2 or 3 players, not 4"),
        (json!({"state": {"game": game(None, "AA")}}), "move 2 is illegal"),
        (json!({"state": {"game": game(Some("4-4"), "")}}), "is not a position"),
        (json!({"play": {"game": game(None, ""), "pit": 12}}), "0 to 11, not 12"),
        (json!({"play": {"game": game(None, ""), "pit": 6}}), "belongs to North"),
        (json!({"choose": {"game": game(None, ""), "level": "wizard", "seed": 1}}), "is not a level"),
        (json!({"encoding": {"bytes": "Ɔ"}}), "not a byte"),
        (json!({"review": {"game": game(None, "A"), "round": 0, "skipped": 0}}), "no round 0"),
        (json!({"puzzle": {"grade": "fiendish", "seed": 1}}), "is not a grade"),
        (json!({"write": {"game": game(None, ""), "extras": {"line": too_deep}}}), "may nest at most"),
        (json!({"write": {"game": game(None, ""), "extras": {"tags": [["Goal", "7"]]}}}), "cannot be set"),
    ];
    for (request, fault) in cases {
        let error = try_ask(&request).unwrap_err();
        assert_eq!(json!(error)["error"], "bad-input");
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_refusal_has_codes_and_values_beside_its_message() {
    let error = try_ask(&json!({"read": {"text": "[Event \"x\"]\n\n1. A a b"}})).unwrap_err();
    let causes = json!([
        {"code": "place", "values": {"line": 3, "column": 8}},
        {"code": "illegal-letter", "values": {"pit": "b"}},
        {"code": "not-owner", "values": {"pit": "b", "owner": {"seat": "N"}, "mover": {"seat": "S"}}},
    ]);
    let message = "line 3, column 8: the move b is illegal: pit b belongs to North, and it is South's turn";
    assert_eq!(json!(error), json!({"error": "bad-input", "message": message, "causes": causes}));
    let malformed = try_ask(&json!({"juggle": {}})).unwrap_err();
    assert_eq!(json!(malformed)["causes"], json!([{"code": "malformed", "values": {}}]));
}

#[test]
fn a_users_text_among_the_values_is_printable_and_short() {
    let error = try_ask(&json!({"position": {"text": format!("\u{1b}{}", "x".repeat(1000))}})).unwrap_err();
    assert_eq!(json!(error)["causes"][0]["values"]["text"], format!("\u{FFFD}{}…", "x".repeat(59)));
}

#[test]
fn warnings_are_codes_with_values() {
    let reading = try_ask(&json!({"read": {"text": "[TwoRounds \"later\"]\n1. A a 1-0"}})).unwrap();
    let early = json!([
        {"code": "place", "values": {"line": 2, "column": 8}},
        {"code": "early-win", "values": {"seat": {"seat": "N"}}},
    ]);
    let ignored = json!([{"code": "tag-ignored", "values": {"tag": "TwoRounds", "text": "later"}}]);
    assert_eq!(reading["warnings"], json!([early, ignored]));
}

#[test]
fn a_refusal_is_short_however_long_the_request() {
    let error = try_ask(&json!({"x".repeat(100_000): 1})).unwrap_err();
    assert!(error.to_string().len() <= 500);
}

#[test]
fn a_cancelled_search_is_not_bad_input() {
    let mut solver = Solver::new();
    solver.cancel_when(|_| true);
    let error = answer(&json!({"analyse": {"game": game(None, "")}}).to_string(), &mut solver).unwrap_err();
    assert_eq!(serde_json::to_value(error).unwrap()["error"], "cancelled");
}

#[test]
fn a_move_is_judged_as_the_review_judges_it() {
    let moves = "AdBaCeDfAbDdDf";
    let (mut verdicts, mut lengths) = (Vec::new(), Vec::new());
    while verdicts.len() < moves.len() {
        let part = ask(json!({"review": {"game": game(None, moves), "round": 1, "skipped": verdicts.len()}}));
        assert_eq!(part["length"], moves.len());
        verdicts.extend(part["moves"].as_array().unwrap().clone());
        lengths.push(verdicts.len());
    }
    assert_eq!(lengths, [4, 8, 14]);
    assert_eq!(verdicts.len(), moves.len());
    assert_eq!(verdicts[4]["turningPoint"], json!(["win", "draw"]));
    for (turn, reviewed) in verdicts.iter().enumerate() {
        let mut judged = ask(json!({"judge": {"game": game(None, &moves[..turn]), "pit": reviewed["pit"]}}));
        // A review explains only the moves where the choice mattered.
        if judged["isChoice"] == false {
            assert!(judged["reason"].take().is_object());
        }
        assert_eq!(&judged, reviewed);
    }
}

#[test]
fn a_second_try_is_right_if_it_is_best_or_wins_where_the_mistake_did_not() {
    let mut merits = std::collections::BTreeSet::new();
    for moves in ["", "Ad", "AdBa", "Af", "AfDa", "AfDaFa", "Bb", "BbAa"] {
        let Ok(analysis) = try_ask(&json!({"analyse": {"game": game(None, moves)}})) else { continue };
        let values = analysis["moves"].as_array().unwrap();
        let wins = |value: &Value| value["score"]["S"].as_u64().unwrap() > 24;
        for (tried, mistake) in values.iter().flat_map(|tried| values.iter().map(move |mistake| (tried, mistake))) {
            let question = json!({"game": game(None, moves), "pit": tried["pit"], "mistake": mistake["pit"]});
            let enough = wins(tried) && !wins(mistake);
            let merit = if tried["loss"] == 0 {
                "best"
            } else if enough {
                "enough"
            } else {
                "wrong"
            };
            assert_eq!(ask(json!({"second_try": question}))["merit"], merit, "{question}");
            merits.insert(merit);
        }
    }
    assert_eq!(merits.len(), 3);
}

#[test]
fn a_puzzle_has_one_best_move_and_a_defence() {
    let puzzle = ask(json!({"puzzle": {"grade": "hard", "seed": 1}}));
    let start = game(puzzle["position"]["text"].as_str(), "");
    let verdict = ask(json!({"judge": {"game": start, "pit": puzzle["line"][0]}}));
    assert_eq!((&verdict["best"], &verdict["after"]), (&json!([puzzle["line"][0]]), &puzzle["score"]));
    let attempt = ask(json!({"attempt": {"game": start, "pit": puzzle["line"][0]}}));
    assert_eq!(attempt["replies"][0], puzzle["line"][1]);
}

#[test]
fn a_file_whose_answer_would_be_vast_is_refused() {
    for (text, cause) in [("(a)".repeat(200_001), "200000 marks"), ("[A \"\"]*".repeat(20_001), "20000 matches")] {
        assert!(try_ask(&json!({"read": {"text": text}})).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_file_seems_cut_where_a_program_would_have_gone_on() {
    let seems_cut = |text: &str| ask(json!({"read": {"text": text}}))["seemsCut"] == true;
    assert!(seems_cut("[Variant \"Ba-awa\"] 1. A a"));
    assert!(seems_cut("[Event \"1\"] A * [Event \"2\"] A"));
    assert!(!seems_cut("[Variant \"Ba-awa\"] 1. A a *\r\n"));
    assert!(!seems_cut("> [Variant \"Ba-awa\"] 1. A a *\u{202C}\n>\n"));
    assert!(!seems_cut("1. A a"));
    assert!(!seems_cut(&format!("[Variant \"Ba-awa\"] [FEN \"{LAST_FOUR}\"] [MaxRounds \"1\"] C")));
}

#[test]
fn what_is_known_comes_back_ever_later_and_what_is_missed_the_next_day() {
    let next = |card: &Value, recall, today| ask(json!({"schedule": {"card": card, "recall": recall, "today": today}}));
    let (mut card, mut gaps) = (next(&Value::Null, "known", json!(20_000)), Vec::new());
    for _ in 0..5 {
        gaps.push(card["due"].as_i64().unwrap() - card["seen"].as_i64().unwrap());
        assert_eq!(next(&card, "known", card["seen"].clone()), card, "a second answer in a day changes nothing");
        card = next(&card, "known", card["due"].clone());
    }
    assert!(gaps[0] == 1 && gaps.is_sorted_by(|shorter, longer| shorter < longer), "{gaps:?}");
    let today = card["due"].as_i64().unwrap();
    let [missed, unsure, known] = ["missed", "unsure", "known"].map(|recall| next(&card, recall, json!(today)));
    let due = |card: &Value| card["due"].as_i64().unwrap() - today;
    assert!(due(&missed) == 1 && due(&unsure) > gaps[4] && due(&known) > due(&unsure));
    assert!(due(&next(&missed, "known", json!(today + 1))) < gaps[4]);
}

#[test]
fn the_courses_chapters_grow_and_hold_every_position() {
    let course = ask(json!({"course": {}}));
    let chapters = course["chapters"].as_array().unwrap().iter().map(|it| it["spots"].as_array().unwrap());
    let sizes: Vec<usize> = chapters.clone().map(|spots| spots.iter().filter(|&spot| spot != 0).count()).collect();
    assert!(sizes.len() == 5 && sizes.is_sorted(), "{sizes:?}");
    let all: std::collections::HashSet<_> = chapters.flatten().collect();
    assert_eq!(all.len(), course["spots"].as_array().unwrap().len());
}

/// The days from each answer to the next, when a new position gets these answers on its first day and is then known.
fn intervals(first_day: &[&str]) -> Vec<i64> {
    let answer = |card, recall: &str, today| ask(json!({"schedule": {"card": card, "recall": recall, "today": today}}));
    let mut card = first_day.iter().fold(json!(null), |card, recall| answer(card, recall, 0));
    let next = |_| {
        let today = card["due"].as_i64().unwrap();
        card = answer(card.take(), "known", today);
        card["due"].as_i64().unwrap() - today
    };
    (0..5).map(next).collect()
}

#[test]
fn misses_on_one_day_are_one_lapse() {
    assert_eq!(intervals(&["missed"]), [3, 8, 22, 53, 122]);
    assert_eq!(intervals(&["missed", "missed", "known", "missed", "known"]), [3, 8, 22, 53, 122]);
    let known = json!({"due": 30, "seen": 10, "stability": 20.0, "difficulty": 5.0});
    let miss = |card| ask(json!({"schedule": {"card": card, "recall": "missed", "today": 10}}));
    let missed = miss(known);
    assert_eq!((&missed["due"], &miss(missed.clone())), (&json!(11), &missed));
}

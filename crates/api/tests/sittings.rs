//! Matches on one device, from their first move to what they count for.

use baawa_engine::Solver;
use serde_json::{Value, json};

/// South starts, and wins 28-20.
const WON_ROUND: &str = "DaDdFcFfBeC";

fn try_ask(request: Value) -> Result<Value, baawa_api::Error> {
    baawa_api::answer(&request.to_string(), &mut Solver::new()).map(|json| serde_json::from_str(&json).unwrap())
}

fn ask(request: Value) -> Value {
    try_ask(request).unwrap()
}

/// One round between a person as South and this level, or another person, as North.
fn begin(level: Option<&str>, mut options: Value) -> Value {
    options["settings"] = json!({"players": 2, "goal": 10, "maxRounds": 1, "first": "S", "rules": ""});
    options["sitters"] = json!({"N": {"name": "", "level": level}});
    ask(json!({"begin": options}))
}

fn act(saved: &Value, action: Value) -> Value {
    ask(json!({"act": {"saved": saved, "is_imported": false, "action": action}}))
}

/// Each step is a run of pits, a seat that resigns, `next` for the next match, or the name of another action.
fn play(saved: &Value, steps: &str) -> Value {
    steps.split_whitespace().fold(act(saved, json!("show")), |answer, step| match step {
        "undo" | "redo" | "hint" | "study" => act(&answer["saved"], json!(step)),
        "S" | "N" => act(&answer["saved"], json!({"resign": step})),
        "next" => act(&answer["next"], json!("show")),
        pits => {
            pits.chars().fold(answer, |answer, pit| act(&answer["saved"], json!({"play": "ABCDEFabcdef".find(pit)})))
        }
    })
}

fn record(saved: &Value, source: Option<&str>) -> Value {
    ask(json!({"record": {"saved": saved, "source": source, "date": "2026.12.29"}}))
}

fn read(text: &str) -> Value {
    ask(json!({"read": {"text": text}}))["records"][0].take()
}

#[test]
fn only_an_unaided_win_climbs_the_ladder_and_beats_a_defence() {
    let credit = |options: Value, steps: &str| {
        let credit = &play(&begin(Some("perfect"), options), steps)["credit"];
        json!([credit["result"], credit["defence"]])
    };
    assert_eq!(credit(json!({}), WON_ROUND), json!(["won", 6]));
    for help in ["hint", "study", "Aa undo", "D undo redo undo"] {
        assert_eq!(credit(json!({}), &format!("{help} {WON_ROUND}")), json!(["helped", null]), "{help}");
    }
    assert_eq!(credit(json!({}), "Da S"), json!(["lost", null]));
    assert_eq!(credit(json!({}), "Da"), json!([null, null]));
    for (seat, result) in [("S", "helped"), ("N", "won")] {
        assert_eq!(credit(json!({"head_start": {"seat": seat, "pits": 1}}), "N"), json!([result, null]));
    }
}

#[test]
fn looking_back_over_a_won_match_is_no_help_but_choosing_again_is() {
    let won = play(&begin(Some("perfect"), json!({})), WON_ROUND);
    let again = play(&won["saved"], "undo study hint redo");
    assert_eq!((&again["credit"], &again["saved"], &again["isCopy"]), (&won["credit"], &won["saved"], &json!(false)));
    let other = play(&won["saved"], "undo undo undo undo undo B");
    assert_eq!((&other["isCopy"], &other["saved"]["isAided"]), (&json!(true), &json!(true)));
}

#[test]
fn two_rounds_count_on_the_ladder_once_and_together() {
    let first = play(&begin(Some("perfect"), json!({"two_rounds": true})), WON_ROUND);
    assert_eq!((&first["credit"]["result"], &first["credit"]["isOnLadder"]), (&Value::Null, &json!(false)));
    let second = play(&first["next"], "a S");
    assert_eq!((&second["credit"]["result"], &second["credit"]["isOnLadder"]), (&json!("lost"), &json!(true)));
    assert_eq!(second["state"]["outcome"]["score"], json!({"S": 28, "E": 0, "N": 68}));
    assert_eq!(second["next"]["game"]["settings"]["first"], "S");
    assert_eq!((&second["next"]["isFirstOfTwo"], &second["again"]), (&json!(true), &Value::Null));
}

#[test]
fn the_result_of_resigning_is_the_one_that_was_foretold() {
    let before = play(&begin(None, json!({"two_rounds": true})), "AfDaFaD next bAbAbCeB");
    let outcome =
        json!({"scope": "both-rounds", "cause": "resignation", "winner": "S", "score": {"S": 52, "E": 0, "N": 44}});
    assert_eq!(before["state"]["onResigning"]["S"], outcome);
    let after = play(&before["saved"], "S");
    assert_eq!((&after["state"]["outcome"], &after["saved"]["result"]), (&outcome, &outcome));
    let exported = record(&after["saved"], None);
    assert_eq!(read(exported["text"].as_str().unwrap())["saved"]["result"], outcome);
}

#[test]
fn a_round_is_practised_once_however_it_ends() {
    let start = begin(Some("easy"), json!({}));
    for steps in [WON_ROUND, "Da S"] {
        let ended = play(&start, steps);
        assert_eq!(ended["practise"], json!(["S", 1]));
        assert_eq!(play(&ended["saved"], "undo redo")["practise"], Value::Null);
    }
    assert_eq!(play(&begin(None, json!({})), WON_ROUND)["practise"], Value::Null);
}

#[test]
fn an_imported_match_of_three_keeps_a_resignation_when_it_is_played_out() {
    let source = "[Event \"Club\"] [Players \"3\"] [MaxRounds \"1\"] [East \"Computer (easy)\"] [North \"Computer (easy)\"] A {first} *";
    let resigned = play(&read(source)["saved"], "S");
    let end = ask(json!({"play_out": {"saved": resigned["saved"], "is_imported": true, "seed": 1}}));
    assert_eq!((&end["state"]["toMove"], &end["isCopy"]), (&Value::Null, &json!(false)));
    let text = record(&end["saved"], Some(source))["text"].to_string();
    assert!(["[Resigned", "Club", "{first}", "South resigns"].iter().all(|kept| text.contains(kept)), "{text}");
}

#[test]
fn players_are_named_as_the_terminal_names_them() {
    let written = record(&begin(Some("hard"), json!({})), None);
    let text = written["text"].as_str().unwrap();
    assert!(text.contains("[South \"Player 1\"]\n[North \"Computer (hard)\"]"), "{text}");
    assert_eq!(read(text)["unnamed"], json!(["S"]));
    let other = read("[South \"Player 9\"] [North \" computer (HARD)\"] A");
    assert_eq!((&other["saved"]["sitters"]["N"]["level"], &other["unnamed"]), (&json!("hard"), &json!([])));
}

#[test]
fn the_computer_plays_out_one_round_and_no_turn_of_a_person() {
    let play_out = |text| ask(json!({"play_out": {"saved": read(text)["saved"], "is_imported": true, "seed": 1}}));
    assert_eq!(play_out("[South \"Computer (perfect)\"] *")["state"]["game"]["moves"], "A");
    let state = &play_out("[South \"Computer (perfect)\"] [North \"Computer (perfect)\"] *")["state"];
    assert_eq!((&state["round"], &state["standing"]), (&json!(2), &json!({"S": 7, "E": 0, "N": 5})));
}

#[test]
fn a_stored_match_that_cannot_be_is_refused_with_its_cause() {
    let start = begin(None, json!({}));
    for (field, value, cause) in [
        ("earlierSeeds", json!([200, 104]), "add up to 48"),
        ("earlier", json!({"id": "a", "game": start["game"]}), "is not over"),
    ] {
        let mut saved = start.clone();
        saved[field] = value;
        let refusal = try_ask(json!({"act": {"saved": saved, "is_imported": false, "action": "show"}})).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_match_that_was_lost_on_time_stays_so_when_it_is_stored() {
    let mut saved = play(&begin(None, json!({})), "Af S")["saved"].take();
    saved["outOfTime"] = json!(["S"]);
    let stored = &act(&saved, json!("show"))["saved"];
    assert_eq!((&stored["result"]["cause"], &stored["outOfTime"]), (&json!("time"), &json!(["S"])));
}

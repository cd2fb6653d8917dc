use serde_json::json;

use crate::{baawa, succeeds};

#[test]
fn replay_gives_an_object_for_each_match() {
    let run = succeeds(&["replay", "-", "--json"], "EaDaEfDeC *\n[Goal \"7\"][South \"Ɔ\"] EaDaEfDeC");
    let round = json!({
        "owners": "SSSSSSNNNNNN", "starter": "S", "moves": "EaDaEfDeC", "score": [28, 20], "end": "last-eight",
    });
    let expected = [
        json!({
            "rounds": [round], "position": "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSSNNNNN/0-0/N/N",
            "status": "playing", "winner": null, "tags": {},
        }),
        json!({
            "rounds": [round], "position": "0-0-0-0-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/28-20/-/S",
            "status": "won", "winner": "S", "tags": { "South": "Ɔ" },
        }),
    ];
    assert_eq!(run.objects(), expected);
}

#[test]
fn warnings_and_errors_go_to_standard_error() {
    let warned = succeeds(&["replay", "-"], "[Goal \"7\"] eadaefdec");
    assert!(warned.err.contains("all in one case") && warned.out.contains("South won the match"));
    let refused = baawa(&["replay", "-"], "A a\nA x");
    assert_eq!((refused.code, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("standard input: line 2, column 3: 'x' is not a move"), "{}", refused.err);
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let record = "[South \"\u{1b}]0;x\u{7}\u{9b}31m\"] D {\u{1b}[2J} a";
    for arguments in
        [&["replay", "-"][..], &["replay", "-", "--json"], &["review", "-"], &["review", "-", "--annotate"]]
    {
        let run = succeeds(arguments, record);
        assert!(
            run.out.contains("31m") && !run.out.contains(|it: char| it.is_control() && it != '\n'),
            "{arguments:?}"
        );
    }
}

#[test]
fn review_shows_losses_turning_points_accuracy_and_a_graph() {
    let page = succeeds(&["review", "-"], "DaDdFcFfBeC").out;
    for part in [
        "   1  South  D??   24-24  Gives away 4 seeds",
        "  32 |     *       *\n  28 | *       *       * * * *\n  24 | . * . * . * . * . . . .",
        "on turn 2, North's a turned a draw into a loss",
        "South: accuracy 20% (best move in 1 of 5 that mattered), 24 seeds given away",
    ] {
        assert!(page.contains(part), "{page}");
    }
}

#[test]
fn review_writes_json_and_an_annotated_record() {
    let record = "DaDdFcFfBeC dA";
    let rounds = succeeds(&["review", "-", "--json"], record).objects();
    assert_eq!(rounds.len(), 2);
    assert_eq!(rounds[0]["moves"][0]["best"], json!(["A"]));
    assert_eq!(rounds[0]["moves"][0]["turning_point"], json!({ "from": "win", "to": "draw" }));
    let first = succeeds(&["review", "-", "--json"], "Da").objects();
    assert_eq!(first[0]["moves"][1]["idea"], "give-no-four");
    assert_eq!(succeeds(&["review", "-", "--json"], "A").objects()[0]["moves"][0].get("idea"), Some(&().into()));
    assert_eq!(succeeds(&["review", "-", "--json", "--round", "2"], record).objects(), rounds[1..]);

    let annotated = succeeds(&["review", "-", "--annotate"], record).out;
    assert!(annotated.contains("1. D??") && annotated.contains("Best was A.}"), "{annotated}");
    let again = succeeds(&["review", "-", "--json"], annotated);
    assert_eq!((again.objects(), again.err.as_str()), (rounds, ""));
}

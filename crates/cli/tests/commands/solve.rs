use serde_json::{Value, json};

use crate::succeeds;

#[test]
fn solve_finds_the_known_results() {
    let lines = succeeds(&["solve", "--json"], "").objects();
    let seeds: Value = lines[..11].iter().map(|split| split["score"][0].clone()).collect();
    assert_eq!(seeds, json!([8, 8, 8, 16, 20, 28, 32, 36, 44, 48, 48]));
    assert_eq!(lines[11]["pits"], json!([7, 7, 8, 8, 9, 10, 12]));
    assert_eq!(lines[11]["goals"][3], json!({ "goal": 10, "winner": "S", "rounds": 6 }));
    assert_eq!(lines[12]["score"], json!([16, 12, 4]));
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn the_second_method_confirms_the_solution() {
    let lines = succeeds(&["solve", "--json", "--verify"], "").objects();
    assert_eq!(lines[13]["opening_moves"], 66 + 3 * 4);
    assert!(lines[13]["stall_matters"].as_u64().unwrap() > 0);
}

#[test]
fn only_the_first_pit_wins_under_every_house_rule() {
    for rules in ["last-eight=turn-end", "no-seeds=end", "last-eight=turn-end,no-seeds=end"] {
        let page = succeeds(&["solve", "--rules", rules], "").out;
        let others = page.lines().find_map(|line| line.strip_prefix("   6  SSSSSSNNNNNN     28  A=28 ")).unwrap();
        assert_eq!(others.split(' ').filter(|value| value[2..].parse::<u8>().unwrap() <= 24).count(), 5, "{page}");
    }
}

#[test]
fn the_sister_games_are_wins_for_the_second_player() {
    let lines = succeeds(&["solve", "--json", "--rules", "nam-nam"], "").objects();
    let seeds: Value = lines[..11].iter().map(|split| split["score"][0].clone()).collect();
    assert_eq!(seeds, json!([0, 0, 0, 8, 12, 20, 32, 36, 44, 48, 48]));
    assert_eq!((lines.len(), &lines[11]["goals"][5]), (12, &json!({ "goal": 12, "winner": "N", "rounds": 4 })));
    let page = succeeds(&["solve", "--rules", "obridjie"], "").out;
    assert!(page.contains("SSSSSSNNNNNN     22  A=22 B=22 C=22 D=22 E=18 F=18"), "{page}");
}

#[test]
fn the_manual_has_the_sixteen_results() {
    let table = succeeds(&["solve", "--all"], "").out;
    assert_eq!(table.lines().count(), 4 + 16);
    assert!(include_str!("../../../../docs/solution.md").contains(&table), "{table}");
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn the_second_method_confirms_the_sister_games() {
    for game in ["nam-nam", "obridjie"] {
        let lines = succeeds(&["solve", "--json", "--verify", "--rules", game], "").objects();
        assert_eq!(lines[12]["opening_moves"], 66);
    }
}

/// A change to the search changes these counts, and the figures in docs/performance.md with them.
#[test]
fn bench_counts_the_same_positions_everywhere() {
    let figures = succeeds(&["bench", "--json"], "").objects().remove(0);
    assert_eq!(figures["tuned_positions"], 17_547);
    assert_eq!(figures["signature"], 2_505_806);
}

#[test]
fn a_duel_is_the_same_on_any_number_of_threads() {
    let duel = |threads| succeeds(&["duel", "easy", "random", "--rounds", "95", "--json", "--threads", threads], "");
    let result = duel("1").objects().remove(0);
    assert_eq!(duel("3").objects()[0], result);
    let [wins, draws, losses] = ["wins", "draws", "losses"].map(|key| result[key].as_f64().unwrap());
    assert_eq!((wins + draws + losses, result["score"].as_f64()), (95.0, Some((wins + draws / 2.0) / 95.0)));
    let [own, other] = ["first_started", "second_started"].map(|key| &result[key]);
    assert_eq!([&own["rounds"], &other["rounds"]], [48, 47]);
    assert_eq!(own["wins"].as_f64().unwrap() + other["wins"].as_f64().unwrap(), wins);
    assert!(own["score"].as_f64() > other["score"].as_f64(), "the starter has the last eight");
    assert!((0.03..0.11).contains(&result["margin"].as_f64().unwrap()));
}

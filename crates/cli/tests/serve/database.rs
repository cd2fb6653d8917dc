//! Old, newer and damaged databases, backups, and deleting.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use baawa_rules::Record;
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Table, bearer, moves_of, text};
use crate::server::{Server, baawa, eventually, failure_of};
use crate::tournaments::Tournament;

/// `version-1.sqlite` was written by the first release and has every kind of event. `version-1.json`
/// has what its players were given and shown. Each later version's have the events that it added. None may ever be made
/// again.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/serve/fixtures").join(name)
}

/// Later releases may add fields.
fn contains(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, field)| contains(&found[name], field)),
        (Value::Array(found), Value::Array(items)) => {
            found.len() == items.len() && found.iter().zip(items).all(|(found, item)| contains(found, item))
        }
        (Value::Number(found), Value::Number(expected)) => found.as_f64() == expected.as_f64(),
        _ => found == expected,
    }
}

/// SQLite's index of the log is scratch space, rebuilt whenever it is opened.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.ends_with("tables.sqlite-shm"))
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

fn edit(database: &Path, sql: &str, keeps_log: bool) {
    let database = Connection::open(database).unwrap();
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps_log).unwrap();
    database.execute_batch(sql).unwrap();
}

fn wait_for_log(server: &Server, words: &str) {
    eventually(words, || server.log().contains(words).then_some(()));
}

fn assert_refused_untouched(spoil: impl Fn(&Path, bool), words: &str) {
    for has_crashed in [false, true] {
        let mut server = Server::from_database(&fixture("version-1.sqlite"));
        if has_crashed {
            server.open(json!({}));
            server.kill();
        } else {
            server.stop();
        }
        spoil(&server.database(), has_crashed);
        let before = files_in(&server.data());
        let mut serve = baawa();
        serve.args(["serve", "--port", "0", "--data"]).arg(server.data());
        let mut backup = baawa();
        backup.args(["backup", "--data"]).arg(server.data()).arg(server.data().join("copy"));
        for message in [failure_of(&mut serve), failure_of(&mut backup)] {
            assert!(message.contains(words) && message.contains("tables.sqlite "), "{message}");
            assert!(files_in(&server.data()) == before, "the files changed after: {message}");
        }
    }
}

#[test]
fn a_database_of_each_version_opens_and_its_links_still_work() {
    (1..=3).for_each(assert_opens_whole);
}

fn assert_opens_whole(version: u32) {
    let server = Server::from_database(&fixture(&format!("version-{version}.sqlite")));
    let given: Value = serde_json::from_slice(&fs::read(fixture(&format!("version-{version}.json"))).unwrap()).unwrap();
    for known in given["tournaments"].as_array().into_iter().flatten() {
        let tournament = Tournament(known["slips"].clone());
        assert!(contains(&tournament.view(&server), &known["view"]));
        assert!(contains(&tournament.fetch(&server, &tournament.path("/slips")).expect(200), &known["slips"]));
        assert_eq!(
            server.post("/api/slips", json!({"code": known["slips"]["players"][1]["code"]})).expect(200)["player"],
            1
        );
    }
    for known in given["tables"].as_array().unwrap() {
        let tokens =
            known["tokens"].as_object().unwrap().iter().map(|(seat, token)| (seat.clone(), text(token))).collect();
        let table = Table { id: text(&known["view"]["id"]), invite: text(&known["invite"]), tokens };
        let view = server.view(&table);
        assert!(contains(&view, &known["view"]), "{view}");
        let (record, released) = (server.record(&table), text(&known["record"]).parse::<Record>().unwrap());
        assert_eq!((record.game(), record.line()), (released.game(), released.line()));
        assert!(released.tags().all(|(name, value)| record.tag(name) == Some(value)), "{record}");
        assert_eq!(server.post("/api/invites", json!({"invite": table.invite})).expect(200)["invite"], table.invite);
        assert_eq!(server.play_any(&table).is_some(), view["status"] == "playing");
    }
    let class = server.send("GET /api/class", &[&bearer(&text(&given["class"]["token"]))], "").expect(200);
    assert!(contains(&class, &given["class"]), "{class}");
}

#[test]
fn an_older_database_becomes_version_3_and_its_tournaments_keep_their_scoring() {
    let mut server = Server::from_database(&fixture("version-2.sqlite"));
    let given: Value = serde_json::from_slice(&fs::read(fixture("version-2.json")).unwrap()).unwrap();
    assert_eq!(Tournament(given["tournaments"][0]["slips"].clone()).view(&server)["scoring"], "original");
    let request = json!({"system": "all-play-all", "key": "0123456789abcdefghijklmn"});
    let tournament = Tournament::open(&server, 3, request.clone());
    assert_eq!(tournament.pair(&server, 1)[1]["points"], json!([0.0]));
    server.stop();
    let version = Connection::open(server.database()).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0));
    assert_eq!(version, Ok(3));

    // Without its scoring, the tournament is as an earlier release stored it.
    edit(
        &server.database(),
        "UPDATE tournament_events SET event = json_remove(event, '$.opened.terms.scoring')",
        false,
    );
    server.resume();
    assert_eq!(Tournament::open(&server, 3, request).0, tournament.0);
    assert_eq!(tournament.pair(&server, 1)[1]["points"], json!([1.0]));
}

#[test]
fn a_rematch_of_the_first_version_joins_its_series() {
    let server = Server::from_database(&fixture("version-1.sqlite"));
    let (first, rematch) = ("hw2f2h0364crjc2r803d3vsc9t", "jtv73taspjab1g2c87m7sdqaa5");
    let tokens = vec![("S".to_owned(), "nsagwgsnsy29jwrrqam71na0e6yvhgsw".to_owned())];
    let table = Table { id: rematch.to_owned(), invite: String::new(), tokens };
    let view = server.view(&table);
    assert_eq!((&view["series"]["earlier"], &view["seats"][0]["wins"]), (&json!(first), &json!(1)));
    server.act(&table, "S", "token", json!({})).expect(200);
    server.act(&Table { id: first.to_owned(), ..table }, "S", "rematch", json!({})).refused(401, "no-token");
}

#[test]
fn a_key_opens_what_it_opened_in_the_first_version() {
    let server = Server::from_database(&fixture("version-1.sqlite"));
    let key = "0123456789abcdefghijklmn";
    let table = server.open(json!({"maxRounds": 1, "name": "Player 1", "key": key}));
    assert_eq!(
        (table.id.as_str(), table.token("S")),
        ("5qxzem30xvr0129y8djjceprrt", "1tnxvzzrbe50ejk8m7c679qy05snk9nc")
    );
    let class = server.post("/api/classes", json!({"count": 1, "key": key})).expect(201);
    assert_eq!(class["token"], "vafx2yy9h1e1382f3340g6axhmvad4fg");
}

#[test]
fn a_newer_database_is_refused_and_left_untouched() {
    assert_refused_untouched(|file, keeps_log| edit(file, "PRAGMA user_version = 999", keeps_log), "newer baawa");
}

#[test]
fn a_database_with_damaged_bytes_is_refused_and_left_untouched() {
    let spoilers: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(5000),
        |bytes| *bytes = b"not a database at all\n".repeat(100),
        |bytes| bytes[4096..].fill(0xA5),
    ];
    for spoil in spoilers {
        let rewrite = |file: &Path, _| {
            let mut bytes = fs::read(file).unwrap();
            spoil(&mut bytes);
            fs::write(file, bytes).unwrap();
        };
        assert_refused_untouched(rewrite, "is damaged");
    }
}

#[test]
fn a_database_with_damaged_contents_is_refused_and_left_untouched() {
    for sql in ["PRAGMA application_id = 1", "PRAGMA user_version = 0", "DROP TABLE events", "DELETE FROM server"] {
        assert_refused_untouched(|file, keeps_log| edit(file, sql, keeps_log), "is damaged");
    }
}

#[test]
fn a_backup_made_during_play_has_every_move_answered_before_it() {
    let server = Server::start();
    let (quiet, busy) = (server.open_full(json!({"maxRounds": 1})), server.open_full(json!({"goal": 12})));
    let finished = server.play_out(&quiet);
    let folder = TempDir::new().unwrap();
    let is_done = AtomicBool::new(false);
    let before = std::thread::scope(|scope| {
        let client = *server;
        let (is_done, busy) = (&is_done, &busy);
        scope.spawn(move || (0..2000).any(|_| is_done.load(Ordering::Relaxed) || client.play_any(busy).is_none()));
        let before = moves_of(&server.record(busy));
        let mut backup = baawa();
        backup.current_dir(&folder).args(["backup", "copy.sqlite", "--data"]).arg(server.data());
        backup.assert().success().stdout("Copied 2 tables to copy.sqlite\n");
        is_done.store(true, Ordering::Relaxed);
        assert!(failure_of(&mut backup).contains("already exists"));
        before
    });
    assert_eq!(files_in(folder.path()).len(), 1);

    let restored = Server::from_database(&folder.path().join("copy.sqlite"));
    assert_eq!(restored.view(&quiet), finished);
    let copied = moves_of(&restored.record(&busy));
    assert!(copied.starts_with(&before) && moves_of(&server.record(&busy)).starts_with(&copied));
}

#[test]
fn a_backup_of_nothing_is_an_error() {
    let folder = TempDir::new().unwrap();
    assert!(failure_of(baawa().current_dir(&folder).args(["backup", "copy", "--data", "."])).contains("no database"));
    assert!(files_in(folder.path()).is_empty());
}

#[test]
fn idle_tables_are_deleted_only_when_the_operator_asks() {
    let mut server = Server::start();
    let (idle, active) = (server.open_full(json!({})), server.open_full(json!({})));
    server.stop();
    edit(&server.database(), "UPDATE events SET time = time - 31 * 86400", false);
    server.resume();
    server.view(&idle);
    server.play_any(&active);
    server.stop();
    server.resume_with(&["--delete-idle", "30"]);
    wait_for_log(&server, "deleted idle tables");
    server.get(&format!("/api/tables/{}", idle.id)).refused(404, "no-table");
    assert_eq!(server.view(&active)["turn"], 1);
}

#[test]
fn a_series_and_a_tournament_are_kept_whole_while_any_part_is_in_use() {
    let mut server = Server::start();
    let first = server.open_full(json!({}));
    server.act(&first, "S", "resignation", json!({})).expect(200);
    let next = Table {
        id: text(&server.act(&first, "S", "rematch", json!({})).expect(200)["rematch"]["id"]),
        ..first.clone()
    };
    let [idle, active] = [(); 2].map(|()| Tournament::open(&server, 4, json!({})));
    let [gone, played] = [&idle, &active].map(|tournament| tournament.table(&tournament.pair(&server, 1)[0]).unwrap());
    server.stop();
    let age = "UPDATE events SET time = time - 31 * 86400; UPDATE tournament_events SET time = time - 31 * 86400";
    edit(&server.database(), age, false);
    server.resume();
    assert!([&next, &played].iter().all(|table| server.play_any(table).is_some()));
    server.stop();
    server.resume_with(&["--delete-idle", "30"]);
    wait_for_log(&server, "deleted idle tables");
    assert_eq!(server.view(&first)["winner"], "N");
    server.view(&active.table(&active.view(&server)["rounds"][0][1]).unwrap());
    server.get(&idle.path("")).refused(404, "no-tournament");
    server.get(&format!("/api/tables/{}", gone.id)).refused(404, "no-table");
}

#[test]
fn an_impossible_table_is_named_and_left_alone_while_the_others_are_served_and_copied() {
    let rows_of = |database: &Path| -> String {
        let sql = "SELECT group_concat(number || time || event) FROM events WHERE table_key = 2";
        Connection::open(database).unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
    };
    for spoil in [
        "DELETE FROM events",
        "UPDATE events SET event = '{\"moved\":\"A\"}'",
        "UPDATE events SET event = 'x'",
        "UPDATE events SET time = -1",
    ] {
        let folder = TempDir::new().unwrap();
        let old = folder.path().join("tables.sqlite");
        fs::copy(fixture("version-1.sqlite"), &old).unwrap();
        edit(&old, &format!("{spoil} WHERE table_key = 2 AND number = 3"), false);
        let mut server = Server::from_database(&old);
        let (sound, damaged) = ("/api/tables/hw2f2h0364crjc2r803d3vsc9t", "jtv73taspjab1g2c87m7sdqaa5");
        server.get(sound).expect(200);
        server.get(&format!("/api/tables/{damaged}")).refused(500, "damaged");
        assert_eq!(server.follow(json!({"tables": [{"id": damaged}]})).next()["error"], "damaged");
        let copy = folder.path().join("copy");
        let backup = baawa().args(["backup", "--data"]).arg(server.data()).arg(&copy).assert().success();
        assert!(
            String::from_utf8_lossy(&backup.get_output().stderr).starts_with("warning: table 2 is damaged (event 3 ")
        );
        server.stop();
        assert_eq!([rows_of(&server.database()), rows_of(&copy)], [rows_of(&old), rows_of(&old)]);

        let log = server.log();
        assert!(!log.contains(damaged));
        assert_eq!(log.matches("is damaged").count(), 1, "{log}");
        edit(&server.database(), log.split('`').nth(1).unwrap(), false);
        server.resume();
        server.get(&format!("/api/tables/{damaged}")).refused(404, "no-table");
    }
}

#[test]
fn the_server_listens_before_it_replays_a_table_and_reports_damage_unasked() {
    let mut server = Server::start();
    server.open(json!({}));
    server.stop();
    edit(&server.database(), "UPDATE events SET event = 'x'", false);
    server.resume();
    wait_for_log(&server, "table 1 is damaged");
    let log = server.log();
    assert!(log.rfind("listening") < log.find("table 1 is damaged"), "{log}");
}

#[test]
fn a_stop_during_the_replay_leaves_the_database_as_a_single_file() {
    let mut server = Server::start();
    let table = server.open_full(json!({"maxRounds": 1}));
    server.play_out(&table);
    server.stop();
    let copies = "WITH RECURSIVE keys (key) AS (SELECT 2 UNION SELECT key + 1 FROM keys WHERE key < 2000)
        INSERT INTO tables SELECT key, key, key FROM keys;
        INSERT INTO events SELECT key, number, time, event FROM tables, events WHERE key > 1 AND table_key = 1";
    edit(&server.database(), copies, false);
    server.resume();
    server.act(&table, "S", "rematch", json!({})).expect(200);
    server.stop();
    assert!(!server.data().join("tables.sqlite-wal").exists());
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[test]
fn an_idle_table_is_deleted_even_if_its_computer_is_due_to_move() {
    let mut server = Server::start();
    let table = server.open_full(json!({"computers": {"N": "easy"}}));
    server.stop();
    edit(
        &server.database(),
        r#"INSERT INTO events VALUES (1, 3, 0, '{"moved":"A"}'); UPDATE events SET time = 0"#,
        false,
    );
    server.resume_with(&["--delete-idle", "30"]);
    wait_for_log(&server, "deleted idle tables");
    server.get(&format!("/api/tables/{}", table.id)).refused(404, "no-table");
}

#[test]
fn an_impossible_tournament_stops_nothing_else() {
    let mut server = Server::start();
    let [damaged, sound] = [(); 2].map(|()| Tournament::open(&server, 2, json!({})));
    server.stop();
    edit(&server.database(), r#"INSERT INTO tournament_events VALUES (1, 3, 0, '{"paired":[{"bye":9}]}')"#, false);
    server.resume();
    server.get(&damaged.path("")).refused(500, "damaged");
    sound.pair(&server, 1);
    server.stop();
    assert!(server.log().contains("tournament 1 is damaged (event 3 is impossible: there is no player 9)"));
}

#[cfg(unix)]
#[test]
fn a_stopped_or_killed_server_is_backed_up_from_a_folder_that_cannot_be_written() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    for is_killed in [false, true] {
        let mut server = Server::start();
        let table = server.open_full(json!({}));
        server.play_any(&table);
        if is_killed {
            server.kill()
        } else {
            server.stop()
        }
        // Root may write anywhere, so it hands the work, and a copy of the program, to another user.
        let folder = TempDir::new().unwrap();
        let (data, program) = (folder.path().join("data"), folder.path().join("baawa"));
        let allow = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_baawa")).arg(&program).status().unwrap().success());
        fs::create_dir(&data).unwrap();
        for (path, bytes) in files_in(&server.data()) {
            let copy = data.join(path.file_name().unwrap());
            fs::write(&copy, bytes).unwrap();
            allow(&copy, 0o444);
        }
        allow(&data, 0o555);
        allow(folder.path(), 0o777);
        let mut backup = Command::new(program);
        if fs::metadata(&data).unwrap().uid() == 0 {
            backup.uid(65534);
        }
        let output = backup.current_dir(&folder).args(["backup", "copy", "--data", "data"]).output().unwrap();
        allow(&data, 0o755);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        assert_eq!(Server::from_database(&folder.path().join("copy")).view(&table)["turn"], 1);
    }
}

/// A limit of zero on the size of the server's files fails its writes as a full disk does.
#[cfg(unix)]
#[test]
fn starting_on_a_full_disk_says_so_and_harms_nothing() {
    let mut server = Server::start();
    let table = server.open(json!({}));
    server.stop();
    let new = TempDir::new().unwrap();
    for data in [&server.data(), new.path()] {
        let mut serve = assert_cmd::Command::new("sh");
        serve
            .args(["-c", r#"ulimit -f 0; exec "$0" serve --port 0 --data "$1""#, env!("CARGO_BIN_EXE_baawa")])
            .arg(data);
        let message = failure_of(serve.timeout(crate::server::PATIENCE));
        assert!(message.contains("cannot write in") && message.contains("disk is full"), "{message}");
    }
    server.resume();
    server.play_any(&table).unwrap();
}

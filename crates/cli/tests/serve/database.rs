//! Old, newer and damaged databases, backups, and deleting.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Table, bearer, moves_of, text};
use crate::server::{Server, baawa, failure_of};

/// `version-1.sqlite` was written by the first release and has every kind of event. `version-1.json`
/// has what its players were given and shown. Neither may ever be made again.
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
fn a_database_of_the_first_version_opens_and_its_links_still_work() {
    let server = Server::from_database(&fixture("version-1.sqlite"));
    let given: Value = serde_json::from_slice(&fs::read(fixture("version-1.json")).unwrap()).unwrap();
    for known in given["tables"].as_array().unwrap() {
        let tokens =
            known["tokens"].as_object().unwrap().iter().map(|(seat, token)| (seat.clone(), text(token))).collect();
        let table = Table { id: text(&known["view"]["id"]), invite: text(&known["invite"]), tokens };
        let view = server.view(&table);
        assert!(contains(&view, &known["view"]), "{view}");
        assert_eq!(server.record(&table), text(&known["record"]).parse().unwrap());
        assert_eq!(server.post("/api/invites", json!({"invite": table.invite})).expect(200)["invite"], table.invite);
        assert_eq!(server.play_any(&table).is_some(), view["status"] == "playing");
    }
    let class = server.send("GET /api/class", &[&bearer(&text(&given["class"]["token"]))], "").expect(200);
    assert!(contains(&class, &given["class"]), "{class}");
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
    for sql in [
        "PRAGMA application_id = 1",
        "PRAGMA user_version = 0",
        "DROP TABLE events",
        "DELETE FROM server",
        "DELETE FROM events WHERE number = 1",
        "UPDATE events SET event = '{\"moved\":\"A\"}' WHERE event LIKE '%moved%'",
        "UPDATE events SET event = 'x' WHERE number = 2",
    ] {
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
    server.get(&format!("/api/tables/{}", idle.id)).refused(404, "no-table");
    assert_eq!(server.view(&active)["turn"], 1);
}

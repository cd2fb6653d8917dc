//! The app's files, the engine's requests, and the command itself.

use serde_json::json;

use crate::client::text;
use crate::server::{Server, baawa, failure_of};

/// The path from which the page loads one file of its code.
fn code(server: &Server, name: &str) -> String {
    let page = server.get("/");
    let path = format!("{}/{name}", page.header("baawa-app").unwrap());
    assert!(String::from_utf8_lossy(&page.body).contains(&path));
    format!("/{path}")
}

#[test]
fn files_have_their_types_and_a_strict_policy() {
    let server = Server::start();
    assert_eq!(server.get("/healthz").status, 200);
    for (path, kind) in [
        ("/", "html"),
        ("/?x=1", "html"),
        (&code(&server, "main.js"), "javascript"),
        (&code(&server, "all.css"), "css"),
    ] {
        let reply = server.get(path);
        assert_eq!(reply.header("content-type"), Some(format!("text/{kind}; charset=utf-8").as_str()), "{path}");
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn the_page_is_revalidated_and_its_code_is_kept_for_ever_and_compressed() {
    let server = Server::start();
    let page = server.get("/");
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    let again = server.send("GET /", &[&format!("if-none-match: {}", page.header("etag").unwrap())], "");
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(server.send("GET /", &["if-none-match: W/\"old\""], "").status, 200);
    server.get("/app-0000000000000000/main.js").refused(404, "not-found");

    let script = code(&server, "main.js");
    let plain = server.get(&script);
    assert_eq!(plain.header("cache-control"), Some("public, max-age=31536000, immutable"));
    let packed = server.send(&format!("GET {script}"), &["accept-encoding: gzip"], "");
    assert_eq!(packed.header("content-encoding"), Some("gzip"));
    assert!(packed.body.len() < plain.body.len());
}

#[test]
fn nothing_outside_the_app_is_served() {
    let server = Server::start();
    for path in
        ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/..\\Cargo.toml", "/tables", "/tables/protocol.d.ts", "/api/x"]
    {
        server.get(path).refused(404, "not-found");
    }
    server.send("DELETE /", &[], "").refused(405, "wrong-method");
    server.get("/api/tables").refused(405, "wrong-method");
}

#[test]
fn the_engine_answers_or_says_why_not() {
    let server = Server::start();
    let position = server.post("/api/engine", json!({"position": {"text": "start"}})).expect(200);
    assert_eq!(position["text"], "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S");
    server.post("/api/engine", json!({"position": {"text": "4-4"}})).refused(422, "bad-input");
    assert!(
        server.send("POST /api/engine", &[], &" ".repeat((4 << 20) + 1)).refused(413, "too-large").contains("4096 KiB")
    );
}

#[test]
fn another_site_may_link_to_the_app_but_not_use_its_routes() {
    let server = Server::start();
    assert_eq!(server.send("GET /", &["sec-fetch-site: cross-site"], "").status, 200);
    server.send("POST /api/tables", &["sec-fetch-site: cross-site"], "{}").refused(403, "cross-site");
}

#[test]
fn a_qr_code_is_a_square_with_its_finder_patterns() {
    let server = Server::start();
    let code = server.post("/api/app/qr", json!({"text": "http://localhost/#/tables"})).expect(200);
    let rows: Vec<String> = code["rows"].as_array().unwrap().iter().map(text).collect();
    assert!(rows.iter().all(|row| row.len() == rows.len()));
    assert!(rows[0].starts_with("11111110") && rows[0].ends_with("01111111") && rows[1].starts_with("10000010"));
    server.post("/api/app/qr", json!({"text": "x".repeat(401)})).refused(422, "invalid");
}

#[test]
fn on_loopback_no_network_address_is_offered() {
    let mut server = Server::start();
    assert_eq!(server.get("/api/app/network").expect(200), json!({"url": null}));
    server.stop();
    assert!(server.output().starts_with("Only this computer"));
}

#[test]
fn a_port_or_a_folder_in_use_is_named() {
    let server = Server::start();
    let serve = |port: &str| failure_of(baawa().args(["serve", "--port", port, "--data"]).arg(server.data()));
    assert!(serve(&server.port.to_string()).contains("is in use"));
    assert!(serve("0").contains("another server is using"));
    assert!(failure_of(baawa().args(["serve", "--port", "0", "--data"]).arg(server.database())).contains("cannot use"));
}

#[cfg(unix)]
#[test]
fn the_log_is_json_and_it_and_the_database_hold_no_secret() {
    let mut server = Server::with(&["--log", "debug"]);
    let key = "a-key-of-at-least-22-characters";
    let table = server.open_full(json!({"maxRounds": 1, "key": key}));
    server.follow(json!({"tables": [{"id": table.id, "token": table.token("N")}]})).next();
    server.get(&format!("/api/tables/{}/{}?token={1}", table.id, table.token("S")));
    let view = server.play_out(&table).to_string();
    server.stop();

    let log = server.log();
    let lines: Vec<serde_json::Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/tables/{id}/moves" && line["status"] == 200));
    assert!(lines.iter().any(|line| line["message"] == "match over"));
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    assert!(!log.contains(&table.id));

    let database = String::from_utf8_lossy(&std::fs::read(server.database()).unwrap()).into_owned();
    assert!(database.contains(&table.id), "a clean stop leaves everything in one file");
    for secret in [table.token("S"), table.token("N"), &table.invite, &table.invite.replace('-', ""), key] {
        assert!(!log.contains(secret) && !database.contains(secret) && !view.contains(secret), "{secret}");
    }
}

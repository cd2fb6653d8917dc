//! `serve --launch`. The launchers that use it, and the browser that it opens, are tried by `scripts/test-downloads`.

use tempfile::TempDir;

use crate::server::{Server, baawa, failure_of};

#[test]
fn a_launch_for_a_class_does_not_settle_for_the_server_that_is_running() {
    let (server, data) = (Server::start(), TempDir::new().unwrap());
    let arguments = ["serve", "--launch", "--host", "0.0.0.0", "--port", &server.port.to_string(), "--data"];
    let message = failure_of(baawa().args(arguments).arg(data.path()));
    assert!(message.contains(&format!("already running, at http://127.0.0.1:{}/", server.port)), "{message}");
}

//! What no command can be made to do on demand: panic, or search for ever.

use std::env;
use std::io::{BufRead, BufReader};

use baawa_engine::coach::{Grade, Puzzle};
use baawa_rules::{Players, Position, Rules};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::view::View;
use super::{Display, Speed};
use crate::terminal::Quit;

const IN_TERMINAL: &str = "BAAWA_TEST_IN_TERMINAL";

/// Runs a test again in a pseudo-terminal, which it must restore. If `cue` is given, Ctrl-C is pressed
/// once that byte is written. Returns whether the test passed, and what it wrote after leaving the screen.
fn in_terminal(test: &str, cue: Option<u8>) -> (bool, String) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pair.master.get_termios().unwrap().local_flags;
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args([test, "--nocapture"]);
    command.env(IN_TERMINAL, "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = BufReader::new(pair.master.try_clone_reader().unwrap());
    let mut keyboard = pair.master.take_writer().unwrap();
    if let Some(cue) = cue {
        output.skip_until(cue).unwrap();
        keyboard.write_all(b"\x03").unwrap();
    }
    let output = std::io::read_to_string(output).unwrap();
    assert_eq!(pair.master.get_termios().unwrap().local_flags, modes);
    let (_, after_leaving) = output.rsplit_once("\x1b[?1049l").unwrap();
    (child.wait().unwrap().success(), after_leaving.to_owned())
}

#[test]
fn a_panic_is_shown_on_the_restored_terminal() {
    if env::var_os(IN_TERMINAL).is_some() {
        let _display = Display::open(Speed::Normal).unwrap();
        panic!("on purpose");
    }
    let (passed, output) = in_terminal("a_panic_is_shown_on_the_restored_terminal", None);
    assert!(!passed && output.contains("on purpose"), "{output}");
}

#[test]
fn ctrl_c_cancels_a_search() {
    if env::var_os(IN_TERMINAL).is_some() {
        let mut view = View::new(&Position::start(Players::Two), Rules::default(), Default::default());
        let outcome: anyhow::Result<()> = Display::open(Speed::Normal).unwrap().think(&mut view, "@", |solver| {
            for seed in 0..20_000 {
                Puzzle::generate(Grade::Hard, seed, Rules::default(), solver)?;
            }
            panic!("the search was not cancelled")
        });
        return assert!(outcome.is_err_and(|error| error.is::<Quit>()));
    }
    let (passed, output) = in_terminal("ctrl_c_cancels_a_search", Some(b'@'));
    assert!(passed, "{output}");
}

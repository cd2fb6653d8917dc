//! Drives `baawa ugi` as a match runner would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use baawa_rules::{Players, Position};

const PATIENCE: Duration = Duration::from_secs(120);
const CUT_SHORT: &str = "info string the exact search was cut short, so the medium level moves";

struct Engine {
    child: Child,
    lines: Receiver<String>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
        command.arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    fn send(&mut self, commands: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The lines up to and including the first that begins with `last`.
    fn until(&mut self, last: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {last} after {lines:?}")));
        }
        lines
    }

    fn ask(&mut self, commands: &str, answer: &str) -> String {
        self.send(commands);
        self.until(answer).pop().unwrap()[answer.len()..].trim().to_owned()
    }

    fn query(&mut self, query: &str) -> String {
        self.ask(&format!("query {query}"), "response")
    }

    fn go(&mut self, limits: &str) -> Vec<String> {
        self.send(format!("go {limits}"));
        self.until("bestmove")
    }

    /// What it says to a command that has no answer of its own.
    fn remarks(&mut self, command: impl AsRef<[u8]>) -> String {
        self.send(command);
        self.send("isready");
        let lines = self.until("readyok");
        lines[..lines.len() - 1].join("\n")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn rows(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(format!("{}/../../vectors/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn is_for_two(row: &[String]) -> bool {
    row.iter().find_map(|field| field.parse::<Position>().ok()).unwrap().players() == Players::Two
}

fn spaced(moves: &str) -> String {
    moves.chars().flat_map(|pit| [' ', pit]).collect()
}

/// A whole round in the manner of cutergames: no `uginewgame`, and a bare `moves` after each move.
fn play(levels: [&str; 2], seed: u32) -> (String, String) {
    let mut engines = levels.map(|level| {
        let mut engine = Engine::start();
        engine.send(format!("setoption name Level value {level}\nsetoption name Seed value {seed}"));
        engine.send("position startpos");
        engine
    });
    let mut moves = String::new();
    while engines[0].query("gameover") == "false" {
        assert_eq!(engines[0].query("result"), "none");
        let mover = usize::from(engines[0].query("p1turn") == "false");
        let pit = engines[mover].ask("go p1time 600000 p2time 600000 p1inc 0 p2inc 0", "bestmove");
        for engine in &mut engines {
            assert_eq!(engine.remarks(format!("moves {pit}")), "");
        }
        moves += &pit;
    }
    (moves, engines[1].query("result"))
}

#[test]
fn it_plays_nam_nam() {
    let mut engine = Engine::start();
    engine.send("setoption name Rules value nam-nam\nposition startpos\ngo movetime 600000");
    assert!(engine.until("bestmove")[0].starts_with("info string exact A=20-28"));
    assert_eq!(engine.remarks("position fen 3-1-1-0-0-3-0-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S"), "");
    assert!(engine.remarks("moves A").contains("must be fed"));
    assert_eq!(engine.ask("go movetime 600000", "bestmove"), "F");
}

#[test]
fn it_introduces_itself() {
    let mut engine = Engine::start();
    engine.send("\u{FEFF}ugi\r");
    let lines = engine.until("ugiok");
    assert!(lines[0].starts_with("id name baawa ") && lines[1].starts_with("id author "), "{lines:?}");
    assert_eq!(
        lines[2..],
        [
            "option name Level type combo default perfect var beginner var easy var medium var hard var perfect",
            "option name Rules type string default last-eight=at-once,no-seeds=pass",
            "option name Seed type spin default 0 min 0 max 2147483647",
            "ugiok",
        ]
    );
}

#[test]
fn it_finds_the_only_winning_opening_under_every_kind_of_limit() {
    let mut engine = Engine::start();
    for limits in ["", "depth 1", "movetime 600000", "nodes 99999999999999999999", "p1time 600000 p2time 1"] {
        let lines = engine.go(limits);
        assert_eq!(lines[0], "info string exact A=28-20 B=24-24 C=24-24 D=24-24 E=24-24 F=24-24");
        assert!(lines[1].starts_with("info score cp 800 nodes ") && lines[1].ends_with(" pv A"), "{lines:?}");
        assert_eq!(lines[2], "bestmove A");
    }
}

#[test]
fn a_spent_limit_cuts_the_search_short_and_still_gives_a_legal_move() {
    for limits in ["nodes 1", "movetime 0", "p1time 0 p2time 600000 p1inc 600000 p2inc 0"] {
        let mut engine = Engine::start();
        let lines = engine.go(limits);
        assert_eq!(lines[0], CUT_SHORT, "{limits}");
        assert_eq!(engine.remarks(lines[2].replace("bestmove", "moves")), "");
        assert_eq!(engine.ask("uginewgame\ngo", "bestmove"), "A");
    }
}

#[test]
fn an_infinite_search_answers_isready_and_keeps_its_move_until_stop() {
    let mut engine = Engine::start();
    engine.send("go infinite");
    engine.until("info score");
    assert_eq!(engine.remarks(""), "");
    assert_eq!(engine.ask("stop", "bestmove"), "A");
    assert_eq!(engine.remarks("stop"), "");

    engine.send("uginewgame\ngo infinite\nisready\nstop");
    assert!(engine.until("bestmove").contains(&"readyok".to_owned()));
}

#[test]
fn values_take_the_history_into_account() {
    let mut engine = Engine::start();
    for row in rows("history.tsv").into_iter().filter(|row| is_for_two(row)) {
        engine.send(format!("position fen {} moves{}", row[0], spaced(&row[1])));
        let (south, north) = row[2].split_once('-').unwrap();
        let lead = south.parse::<i32>().unwrap() - north.parse::<i32>().unwrap();
        let lead = if engine.query("p1turn") == "true" { lead } else { -lead };
        let info = engine.ask("go", "info score cp");
        assert!(info.starts_with(&format!("{} ", 100 * lead)), "{row:?}: {info}");
    }
}

#[test]
fn a_repetition_ends_the_round() {
    let mut engine = Engine::start();
    for row in rows("repetitions.tsv").into_iter().filter(|row| is_for_two(row)) {
        engine.send(format!("position fen {} moves{}", row[0], spaced(&row[1])));
        let (south, north) = row[2].split_once('-').unwrap();
        let lead = south.parse::<i32>().unwrap() - north.parse::<i32>().unwrap();
        assert_eq!(engine.query("gameover"), "true");
        assert_eq!(engine.query("result"), ["p2win", "draw", "p1win"][(lead.signum() + 1) as usize]);
    }
    assert_eq!(engine.go(""), ["info string error: the round is over, so there is no move", "bestmove none"]);
}

#[test]
fn house_rules_change_the_values_whether_set_before_or_after_the_position() {
    let mut engine = Engine::start();
    let house: Vec<_> = rows("values.tsv").into_iter().filter(|row| row[0] != "-").collect();
    let sample: Vec<_> = house.iter().filter(|row| is_for_two(row)).step_by(5).collect();
    assert!(sample.len() > 10);
    for (index, row) in sample.into_iter().enumerate() {
        let mut commands = [format!("setoption name rules value {}", row[0]), format!("position fen {}", row[1])];
        commands.rotate_left(index % 2);
        engine.send(commands.join("\n"));
        assert_eq!(engine.go("")[0], format!("info string exact {}", row[3]));
    }
}

#[test]
fn perfect_wins_as_the_starter_and_a_seed_repeats_a_round() {
    assert_eq!(play(["perfect", "hard"], 1).1, "p1win");
    let rounds = [1, 1, 2, 3].map(|seed| play(["beginner", "easy"], seed));
    assert_eq!(rounds[0], rounds[1]);
    assert!(rounds.iter().any(|round| round != &rounds[0]));
}

#[test]
fn each_fault_is_named_and_changes_nothing() {
    let mut engine = Engine::start();
    engine.send("position startpos moves A a");
    let values = engine.go("").remove(0);
    let endless = "A ".repeat(1 << 20);
    let faults: &[(&[u8], &str)] = &[
        (b"uci", "'uci' is not a command"),
        (b"\xFF\x1B[2J", "'ÿ\u{FFFD}[2J' is not a command"),
        (endless.as_bytes(), "a line may be at most 1 MiB"),
        (b"position", "write: position startpos"),
        (b"position fen", "is not a position"),
        (b"position fen 5-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S", "hold 49 seeds"),
        (b"position fen 4-4-4-4-4-4-4-4-4-4-4-4/SSSSEEEENNNN/0-0-0/S/S", "UGI is for two"),
        (b"position startpos moves B B", "move 2 (B) is illegal: pit B belongs to South"),
        (b"moves A e2e4", "'e2e4' is not a move"),
        (b"moves a", "move 3 (a) is illegal"),
        (b"setoption name Hash value 16", "'Hash' is not an option"),
        (b"setoption name Level value best", "'best' is not a level"),
        (b"setoption name Rules value oware", "'oware' is not a house rule"),
        (b"setoption name Seed value -1", "'-1' is not a seed"),
        (b"setoption Level", "write: setoption"),
        (b"query score", "'score' is not a query"),
    ];
    for (command, cause) in faults {
        let remark = engine.remarks(command);
        assert!(remark.starts_with("info string error: ") && remark.contains(cause), "{remark}");
        assert_eq!(remark.lines().count(), 1, "{remark}");
    }
    let lines = engine.go("wtime 5 movetime");
    assert_eq!(lines[0], "info string error: 'wtime' is not a limit of go");
    assert_eq!(lines[1], "info string error: movetime needs a whole number");
    assert_eq!(lines[2], values);
}

#[test]
fn owares_form_of_position_is_read_with_a_remark() {
    let mut engine = Engine::start();
    assert!(engine.remarks("position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N").contains("South is taken"));
    assert_eq!(engine.query("p1turn"), "false");
}

#[test]
fn quit_and_the_end_of_input_let_a_search_finish() {
    for script in ["go depth 5\nquit\nisready\n", "go infinite\nquit\n", "go infinite", "go\ngo infinite\n"] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_baawa"));
        let assert = command.arg("ugi").write_stdin(script).timeout(PATIENCE).assert().success().stderr("");
        let output = String::from_utf8_lossy(&assert.get_output().stdout);
        assert!(output.ends_with("bestmove A\n"), "{output}");
        assert_eq!(output.matches("bestmove").count(), script.matches("go").count());
    }
}

#[test]
fn a_runner_that_goes_away_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
    let mut child =
        command.arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"go nodes 1\nisready\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_exchange_in_the_manual() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/ugi.md")).unwrap();
    let exchange: Vec<_> =
        manual.lines().skip_while(|&line| line != "```ugi").take_while(|&line| line != "```").collect();
    assert!(exchange.len() > 5);
    let mut engine = Engine::start();
    for line in &exchange[1..] {
        match (line.strip_prefix("> "), line.split_once('…')) {
            (Some(command), _) => engine.send(command),
            (_, Some((start, end))) => assert!(matches!(&engine.until(start)[..], [only] if only.ends_with(end))),
            _ => assert_eq!(engine.until(""), [*line]),
        }
    }
}

fn run(arguments: &[&str], input: &str) -> assert_cmd::assert::Assert {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_baawa")).args(arguments).write_stdin(input).timeout(PATIENCE).assert()
}

#[test]
fn a_fault_goes_to_standard_error_too() {
    let fault = "error: move 1 (a) is illegal: pit a belongs to North, and it is South's turn\n";
    let refused = run(&["ugi"], "position fen start;\nposition startpos moves a\n");
    refused.success().stdout(format!("info string {fault}")).stderr(format!("baawa ugi: {fault}"));
}

#[test]
fn it_starts_as_cutergames_starts_every_engine() {
    for arguments in [&["--game", "ataxx"][..], &["ugi", "--game", "ataxx"]] {
        run(arguments, "isready\n").success().stdout("readyok\n");
    }
    run(&["--game", "nam-nam"], "").code(2);
}

//! Whole rounds and the hardest positions, on one thread and each in a new process. It needs Linux.
//! `cargo bench -p baawa --bench rounds [reviews] [positions] [climb]`
//!
//! If `BAAWA_BESIDE` names another build of the program, that build does the same work in the same run, and the two
//! must give the same values.

use std::io::{Read, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use baawa_engine::{Random, Solver, samples};
use baawa_rules::{Pit, Players, Position, Round, Rules, parse_moves};
use serde_json::Value;

const ROUNDS: u64 = 40;
/// Another build is stopped after this long, because its review may never end.
const PATIENCE: Duration = Duration::from_secs(5);
const CLIMBS: u64 = 3;
const STEPS: usize = 40;
const FEED: &str = "no-seeds=feed";
const TURN_END: &str = "last-eight=turn-end";

struct Run {
    answer: Value,
    seconds: f64,
    peak_mib: f64,
}

/// This build is first.
fn programs() -> Vec<String> {
    [env!("CARGO_BIN_EXE_baawa").to_owned()].into_iter().chain(std::env::var("BAAWA_BESIDE")).collect()
}

/// Returns `None` if the program does not finish in time.
fn run(program: &str, arguments: &[&str], input: &str) -> Option<Run> {
    let (mut source, mut sink) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
    source.write_all(input.as_bytes()).and_then(|()| source.rewind()).unwrap();
    let (started, mut peak_mib) = (Instant::now(), 0.0);
    let mut command = Command::new(program);
    command.args(arguments).args(["--json", "--threads", "1"]).stdin(source).stdout(sink.try_clone().unwrap());
    let mut child = command.spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
        peak_mib = kib.map_or(peak_mib, |kib| kib.parse::<f64>().unwrap() / 1024.0);
        if started.elapsed() > PATIENCE {
            child.kill().and_then(|()| child.wait()).unwrap();
            return None;
        }
        std::thread::sleep(Duration::from_micros(300));
    }
    let (seconds, mut text) = (started.elapsed().as_secs_f64(), String::new());
    sink.rewind().and_then(|()| sink.read_to_string(&mut text)).unwrap();
    Some(Run { answer: serde_json::from_str(&text).unwrap(), seconds, peak_mib })
}

/// South has from four to eight pits.
fn random_round(rules: Rules, seed: u64) -> Round {
    let south = 4 + seed as usize % 5;
    let text = format!("4-4-4-4-4-4-4-4-4-4-4-4/{}{}/0-0/S/S", "S".repeat(south), "N".repeat(12 - south));
    let (mut round, mut random) = (Round::new(text.parse().unwrap(), rules), Random::new(seed));
    while let Some(pit) = random.pick(&round.legal_moves().collect::<Vec<Pit>>()) {
        round.play(pit).unwrap();
    }
    round
}

/// Checks that each mistake's line ends the round with the promised score, and returns every move's score.
fn checked_scores(round: &Round, review: &Value) -> Vec<Value> {
    let (mut before, moves) = (Round::new(*round.start(), round.rules()), review["moves"].as_array().unwrap());
    for (turn, reviewed) in round.turns().iter().zip(moves) {
        if let Some(line) = reviewed["line"].as_str() {
            let mut end = before.clone();
            parse_moves(line).unwrap().into_iter().for_each(|pit| _ = end.play(pit).unwrap());
            assert!(end.is_over() && reviewed["score"] == Value::from(end.position().stores().to_vec()), "{reviewed}");
        }
        before.play(turn.pit).unwrap();
    }
    moves.iter().map(|reviewed| reviewed["score"].clone()).collect()
}

fn reviews() {
    for (name, rules) in [("Ba-awa", Rules::default()), ("Nam-Nam", Rules::NAM_NAM), ("Obridjie", Rules::OBRIDJIE)] {
        let mut runs: Vec<Vec<Run>> = programs().iter().map(|_| Vec::new()).collect();
        for round in (0..ROUNDS).map(|seed| random_round(rules, seed)) {
            let moves: String = round.turns().iter().map(|turn| turn.pit.letter()).collect();
            let record = format!("[Rules \"{rules}\"]\n[FEN \"{}\"]\n{moves}", round.start());
            let mut expected = None;
            for (program, runs) in programs().iter().zip(&mut runs) {
                let Some(run) = run(program, &["review", "-"], &record) else { continue };
                let scores = checked_scores(&round, &run.answer);
                assert_eq!(expected.get_or_insert_with(|| scores.clone()), &scores, "{record}");
                runs.push(run);
            }
        }
        assert_eq!(runs[0].len() as u64, ROUNDS, "a review did not finish");
        for (program, runs) in programs().iter().zip(runs) {
            let mean = runs.iter().map(|run| run.seconds).sum::<f64>() / runs.len() as f64;
            let [worst, peak] = runs.iter().fold([0.0; 2], |[a, b], run| [run.seconds.max(a), run.peak_mib.max(b)]);
            let finished = format!("{} of {ROUNDS} finish", runs.len());
            println!("{name}: {finished}, mean {mean:.3} s, worst {worst:.2} s, {peak:.0} MiB  {program}");
        }
    }
}

/// Values every move, and prints the best of five runs for each program.
fn time_position(position: &str, rules: &str) {
    let mut runs: Vec<Vec<Run>> = programs().iter().map(|_| Vec::new()).collect();
    for _ in 0..5 {
        for (program, runs) in programs().iter().zip(&mut runs) {
            runs.push(run(program, &["analyse", position, "--rules", rules], "").expect("the analysis ends"));
        }
    }
    let rules_in_force: Rules = rules.parse().unwrap();
    let round = Round::new(Position::parse_under(position, rules_in_force).unwrap(), rules_in_force);
    assert_eq!(runs[0][0].answer["score"], Value::from(Solver::new().score(&round).unwrap().to_vec()));
    assert!(runs.iter().flatten().all(|run| run.answer == runs[0][0].answer));
    let best = |runs: &Vec<Run>| {
        let (seconds, peak) =
            runs.iter().fold((f64::MAX, 0.0), |(a, b), run| (run.seconds.min(a), run.peak_mib.max(b)));
        format!("{seconds:.3} s, {peak:.0} MiB")
    };
    println!("{position} under {rules}: {}", runs.iter().map(best).collect::<Vec<_>>().join(" beside "));
}

fn positions() {
    ["ba-awa", "nam-nam", "obridjie"].into_iter().for_each(|rules| time_position("start", rules));
    time_position("0-3-3-4-7-3-4-4-5-4-4-3/NSSSNNSSSSSS/0-4/S/N", FEED);
    time_position("4-3-4-4-2-6-2-5-4-4-5-5/NNSESSNESSNN/0-0-0/N/E", TURN_END);
}

/// Looks for slow positions. It starts from the slowest of some random ones, and keeps each small change that makes the
/// solver slower. A change moves one seed, and may give one pit to another owner.
fn climb() {
    for (name, players) in [(FEED, Players::Two), (TURN_END, Players::Three)] {
        let rules: Rules = name.parse().unwrap();
        let with_time = |position: Position| {
            let started = Instant::now();
            Solver::new().analyse(&Round::new(position, rules)).unwrap();
            (started.elapsed(), position)
        };
        let climbed = |seed| {
            let mut random = Random::new(seed);
            let starts = (0..STEPS).map(|_| with_time(samples::position(&mut random, rules, players, 12)));
            let mut hardest = starts.max_by_key(|&(time, _)| time).unwrap();
            for _ in 0..STEPS {
                let (mut setup, from, to) = (hardest.1.setup(), random.below(12), random.below(12));
                let seed = setup.pits[from].min(1);
                setup.pits[from] -= seed;
                setup.pits[to] += seed;
                if random.below(4) == 0 {
                    let [changed, model] = [from, to].map(|index| Pit::ALL[index]);
                    setup.owners = Pit::ALL.map(|pit| setup.owners[if pit == changed { model } else { pit }]).into();
                }
                hardest = setup.under(rules).ok().map(with_time).filter(|next| next.0 > hardest.0).unwrap_or(hardest);
            }
            hardest
        };
        time_position(&(0..CLIMBS).map(climbed).max_by_key(|&(time, _)| time).unwrap().1.to_string(), name);
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let benchmarks: [(&str, fn()); 3] = [("reviews", reviews), ("positions", positions), ("climb", climb)];
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            benchmark();
        }
    }
}

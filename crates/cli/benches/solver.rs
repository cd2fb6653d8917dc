//! The solver's longer benchmarks, which check their answers too.
//! `cargo bench --bench solver [vectors] [worst] [stream]`, on Linux.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use baawa_engine::{Random, plain, samples};
use baawa_rules::{Players, Round, Rules};

const RUNS: usize = 15;
const VALUES: &str = include_str!("../../../vectors/values.tsv");

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, benchmark) in [("worst", worst as fn()), ("stream", stream), ("vectors", vectors)] {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            benchmark();
        }
    }
}

fn peak_mib(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("the benchmark needs Linux");
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    kib.unwrap().parse::<f64>().unwrap() / 1024.0
}

/// The answers of `baawa analyse -`, and its peak memory just before it ends.
fn analyse(positions: &[String], rules: Rules, threads: usize) -> (Vec<String>, f64) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_baawa"))
        .args(["analyse", "-", "--rules", &rules.to_string(), "--threads", &threads.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let answers = std::thread::scope(|scope| {
        scope.spawn(|| writeln!(input, "{}", positions.join("\n")).unwrap());
        BufReader::new(output).lines().take(positions.len()).map(Result::unwrap).collect()
    });
    let peak = peak_mib(child.id());
    drop(input);
    assert!(child.wait().unwrap().success());
    (answers, peak)
}

fn vectors() {
    println!("values.tsv: seconds for the plain solver, and `baawa analyse -` on 1 and 2 threads (median of {RUNS})");
    let mut totals = [0.0; 3];
    for &rules in Rules::ALL {
        let rows = VALUES.lines().skip(1).filter_map(|row| row.split_once('\t'));
        let expected: Vec<&str> = rows.filter(|row| row.0.parse() == Ok(rules)).map(|row| row.1).collect();
        let positions: Vec<String> = expected.iter().map(|row| row.split('\t').next().unwrap().to_owned()).collect();
        let started = Instant::now();
        for (position, row) in positions.iter().zip(&expected) {
            let (analysis, _) = plain::analyse(&Round::new(position.parse().unwrap(), rules));
            assert!(row.starts_with(&format!("{position}\t{}\t", analysis.score)));
        }
        let plain = started.elapsed().as_secs_f64();
        let timed = |threads| {
            let started = Instant::now();
            assert_eq!(analyse(&positions, rules, threads).0, expected);
            started.elapsed().as_secs_f64()
        };
        // In turns, so that a change in the machine's load falls on both alike.
        let (one, two): (Vec<f64>, Vec<f64>) = (0..RUNS).map(|_| (timed(1), timed(2))).unzip();
        let [one, two] = [one, two].map(|mut times| *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1);
        print_times(&rules.to_string(), [plain, one, two]);
        totals = [totals[0] + plain, totals[1] + one, totals[2] + two];
    }
    print_times("all", totals);
}

fn print_times(name: &str, [plain, one, two]: [f64; 3]) {
    println!("  {name:34} {plain:7.2} {one:6.3} {two:6.3}  {:.0}x plain, {:.2}x on two", plain / one, one / two);
}

fn worst() {
    println!("1,000 random positions of 48 seeds with random owners, each in a new process");
    for &rules in Rules::ALL {
        for players in [Players::Two, Players::Three] {
            if players == Players::Three && rules.ends_on_no_seeds(Players::Two) {
                continue;
            }
            let mut random = Random::new(1);
            let run = |_| {
                let position = samples::position(&mut random, rules, players, 12);
                let started = Instant::now();
                let (mut answers, peak) = analyse(&[position.to_string()], rules, 1);
                (started.elapsed(), peak, position, answers.remove(0))
            };
            let mut runs: Vec<_> = (0..1000).map(run).collect();
            runs.sort_by_key(|run| run.0);
            let (median, _, position, answer) = &runs[500];
            let (expected, _) = plain::analyse(&Round::new(*position, rules));
            assert!(answer.starts_with(&format!("{position}\t{}\t", expected.score)));
            let peak = runs.iter().map(|run| run.1).fold(0.0, f64::max);
            let (worst, _, position, _) = &runs[999];
            let seats = players.count();
            println!("  {rules:34} {seats} seats: median {median:.0?}, worst {worst:.0?} ({position}), {peak:.0} MiB");
        }
    }
}

fn stream() {
    let mut random = Random::new(2);
    for (rules, count) in Rules::ALL[..2].iter().flat_map(|&rules| [(rules, 1000), (rules, 10_000)]) {
        let position = |case: usize| {
            samples::position(&mut random, rules, [Players::Two, Players::Three][case % 2], 3 + (case % 8) as u8)
        };
        let positions: Vec<String> = (0..count).map(position).map(|position| position.to_string()).collect();
        let [(answers, peak, one), (shared, _, two)] = [1, 2].map(|threads| {
            let started = Instant::now();
            let (answers, peak) = analyse(&positions, rules, threads);
            (answers, peak, started.elapsed())
        });
        assert_eq!((answers.len(), &answers), (count, &shared));
        let gain = one.div_duration_f64(two);
        println!("A batch of {count} under {rules}: {one:.1?} and {peak:.0} MiB on one thread, {gain:.2}x on two");
    }
}

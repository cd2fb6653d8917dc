//! The solver's longer benchmarks, which check their answers too.
//! `cargo bench --bench solver [sisters] [worst] [worst-of-the-rest] [stream] [vectors]`, on Linux.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use baawa_engine::proof::Claim;
use baawa_engine::{Random, Solver, plain, samples};
use baawa_rules::internal::Choice;
use baawa_rules::{Players, Position, Round, Rules, Seat};

const RUNS: usize = 15;
const VALUES: &str = include_str!("../../../vectors/values.tsv");

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let rest = || Choice::combinations(Players::Two).into_iter().filter(|rules| !best_known().contains(rules));
    let benchmarks: [(&str, &dyn Fn()); 5] = [
        ("sisters", &sisters),
        ("worst", &|| worst(best_known())),
        ("worst-of-the-rest", &|| worst(rest().collect())),
        ("stream", &stream),
        ("vectors", &vectors),
    ];
    for (name, benchmark) in benchmarks {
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
        // The runs alternate, so that a change in the machine's load affects both alike.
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

fn best_known() -> Vec<Rules> {
    [Rules::ALL, &[Rules::NAM_NAM, Rules::OBRIDJIE]].concat()
}

/// The least time of some runs, each in a new process, and the answer.
fn from_cold(position: &str, rules: Rules) -> (f64, String) {
    let run = |_| {
        let started = Instant::now();
        let answer = analyse(&[position.to_owned()], rules, 1).0.remove(0);
        (started.elapsed().as_secs_f64(), answer)
    };
    (0..5).map(run).min_by(|one, other| one.0.total_cmp(&other.0)).unwrap()
}

fn sisters() {
    println!("Every opening move: a new process, and the retrograde method, which tabulates all boards without heaps");
    for rules in [Rules::NAM_NAM, Rules::OBRIDJIE] {
        let (tuned, answer) = from_cold("start", rules);
        let started = Instant::now();
        let values = Claim { opening: Position::start(Players::Two), seat: Seat::South, rules }.opening_values();
        let plain = started.elapsed().as_secs_f64();
        let expected: Vec<_> =
            ('A'..).zip(values).map(|(pit, seeds)| format!("{pit}={seeds}-{}", 48 - seeds)).collect();
        assert!(answer.ends_with(&expected.join(" ")), "{answer}");
        println!("  {rules:34} {tuned:.3} s against {plain:.1} s: {:.0}x", plain / tuned);
    }
}

fn worst(sets: Vec<Rules>) {
    println!("1,000 random positions of 48 seeds with random owners, each in a new process");
    for rules in sets {
        for players in [Players::Two, Players::Three] {
            if rules.in_force(players) != rules {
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
            let round = Round::new(*position, rules);
            // Where the last eight are played for, the plain solver needs minutes, so `score` gives the check.
            let expected = if rules.favour_starter() {
                plain::analyse(&round).0.score
            } else {
                Solver::new().score(&round).unwrap()
            };
            assert!(answer.starts_with(&format!("{position}\t{expected}\t")));
            let peak = runs.iter().map(|run| run.1).fold(0.0, f64::max);
            // A pause of the machine slows a few of these runs, so the slowest are timed again.
            let again = runs[980..].iter().map(|run| (from_cold(&run.2.to_string(), rules).0, run.2));
            let (worst, position) = again.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
            let (seats, first) = (players.count(), runs[999].0);
            println!("  {rules:34} {seats} seats: median {median:.0?}, slowest {first:.0?}, {peak:.0} MiB");
            println!("    worst of the slowest twenty, best of five: {worst:.2} s for {position}");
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

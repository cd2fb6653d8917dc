//! The native side of `scripts/bench-web`: the fewest milliseconds for the opening's values, from cold.

use std::time::Instant;

use baawa_engine::Solver;

const RUNS: usize = 51;
const REQUEST: &str = r#"{"analyse": {"game": {"moves": "", "resigned": [],
    "settings": {"players": 2, "goal": 10, "first": "S", "rules": ""}}}}"#;

fn main() {
    let times = [(); RUNS].map(|()| {
        let started = Instant::now();
        let answer = baawa_api::answer(REQUEST, &mut Solver::new()).expect("the request is valid");
        assert!(answer.starts_with(r#"{"score":{"S":28,"E":0,"N":20}"#), "{answer}");
        started.elapsed()
    });
    println!("{}", times.into_iter().min().unwrap_or_default().as_secs_f64() * 1000.0);
}

//! The search for one `go` command, on a thread of its own.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use baawa_engine::{Analysis, Cancelled, Computer, Level, Solver};
use baawa_rules::{Pit, SEEDS};

use super::limits::Limits;
use super::state::State;
use super::{send, send_info};
use crate::report;

/// The level that moves when a limit cuts the exact search short. It needs only microseconds.
const FALLBACK_LEVEL: Level = Level::Medium;

pub struct Search {
    stopped: Arc<AtomicBool>,
    /// `go infinite` keeps its move until this is dropped.
    hold: Sender<()>,
    thread: JoinHandle<io::Result<Solver>>,
}

impl Search {
    pub fn start(state: State, limits: Limits, mut solver: Solver) -> io::Result<Self> {
        let stopped = Arc::new(AtomicBool::new(false));
        let (hold, held) = mpsc::channel();
        let (stop, nodes_before) = (Arc::clone(&stopped), solver.positions());
        solver.cancel_when(move |nodes| stop.load(Ordering::Relaxed) || limits.are_reached(nodes - nodes_before));
        let thread = thread::Builder::new().spawn(move || {
            let best = think(&state, &limits, &mut solver)?;
            if limits.infinite {
                let _released = held.recv();
            }
            send(format_args!("bestmove {}", best.map_or("none".to_owned(), |pit| pit.to_string())))?;
            Ok(solver)
        })?;
        Ok(Self { stopped, hold, thread })
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Waits for `bestmove` to be sent, and gives the solver back.
    pub fn finish(self) -> io::Result<Solver> {
        drop(self.hold);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Chooses a move and sends the `info` lines.
fn think(state: &State, limits: &Limits, solver: &mut Solver) -> io::Result<Option<Pit>> {
    let nodes_before = solver.positions();
    let (best, analysis) = match choose(state, solver) {
        Ok(choice) => choice,
        Err(Cancelled { .. }) => {
            send_info(format_args!("the exact search was cut short, so the {FALLBACK_LEVEL} level moves"))?;
            (Computer::new(FALLBACK_LEVEL, state.seed).choose_in_round(&state.round, solver).unwrap_or_default(), None)
        }
    };
    let (Some(pit), Some(mover)) = (best, state.round.position().to_move()) else {
        return send_info("error: the round is over, so there is no move").map(|()| None);
    };
    let mut score = String::new();
    if let Some(analysis) = analysis {
        send_info(format_args!("exact {}", report::values(&analysis)))?;
        score = format!("score cp {} ", 100 * (2 * i32::from(analysis.score[mover]) - i32::from(SEEDS)));
    }
    let (nodes, time) = (solver.positions() - nodes_before, limits.started.elapsed());
    let rate = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    send(format_args!("info {score}nodes {nodes} time {} nps {rate} pv {pit}", time.as_millis()))?;
    Ok(best)
}

fn choose(state: &State, solver: &mut Solver) -> Result<(Option<Pit>, Option<Analysis>), Cancelled> {
    let analysis = (state.level == Level::Perfect).then(|| solver.analyse(&state.round)).transpose()?;
    let choice = Computer::new(state.level, state.seed).choose_in_round(&state.round, solver);
    // Choosing among equally good moves takes more search. If there is no time for that, any best move will do.
    let any_best = || analysis.iter().flat_map(Analysis::best_moves).map(|best| best.pit).next();
    Ok((choice.unwrap_or_else(|_| any_best()), analysis))
}

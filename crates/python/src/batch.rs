//! Steps many rounds at once. `baawa._batch` has the documentation.

use std::borrow::Cow;
use std::sync::Arc;

use baawa_engine::Random;
use baawa_rules::{Pit, Players, Position, Round, Rules};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::analysis::values;
use crate::convert::{self, illegal, invalid, letters, no_such_pit, player, whole};
use crate::episode::Reward;
use crate::observation;
use crate::position::beginning;
use crate::round::{PyRound, replay};
use crate::slot::{Slot, Start};
use crate::solving::thread_count;
use crate::workers::Workers;

const MAX_SIZE: usize = 1 << 22;

/// How many games a thread takes at a time. With fewer, handing them over would cost more than it saves.
const CHUNK: usize = 256;

/// The fields of a `TimeStep`.
type Arrays<'py> = (
    Bound<'py, PyArray2<i8>>,
    Bound<'py, PyArray2<bool>>,
    Bound<'py, PyArray1<i8>>,
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray1<bool>>,
);

/// A pickle holds the seed, the count of random draws, and each game's start and moves.
type Saved = (u64, u64, Vec<(usize, String)>);

#[pyclass(module = "baawa._native")]
pub struct Batch {
    players: Players,
    rules: Rules,
    reward: Reward,
    starts: Arc<[Start]>,
    size: usize,
    chunks: Vec<Vec<Slot>>,
    seed: u64,
    draws: u64,
    threads: usize,
    workers: Workers,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        size: &Bound<'_, PyAny>,
        players: Option<&Bound<'_, PyAny>>,
        rules: &str,
        reward: &str,
        starts: Option<Vec<Bound<'_, PyAny>>>,
        seed: u64,
        threads: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let py = size.py();
        let (size, threads) = (whole(size, "size", 1..=MAX_SIZE)?, thread_count(threads)?);
        let (rules, reward) = (convert::rules(rules)?, Reward::named(reward)?);
        let positions = match starts {
            Some(starts) => checked_starts(&starts, players, rules)?,
            None => vec![beginning(None, players, rules)?],
        };
        let players = positions[0].players();
        let starts: Arc<[Start]> = positions.into_iter().map(|position| Start::new(position, rules)).collect();
        let chunks =
            (0..size).step_by(CHUNK).map(|first| vec![Slot::new(&starts, 0); CHUNK.min(size - first)]).collect();
        let workers = Workers::new(threads);
        let mut batch = Self { players, rules, reward, starts, size, chunks, seed, draws: 0, threads, workers };
        batch.reset(py, None)?;
        Ok(batch)
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Arrays<'py>> {
        if let Some(seed) = seed {
            (self.seed, self.draws) = (seed, 0);
        }
        self.advance(py, None)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Arrays<'py>> {
        let actions = actions.as_slice()?;
        if actions.len() != self.size {
            return Err(invalid("there must be one action for each game"));
        }
        // Every action is checked before any game moves.
        let mut pits = Vec::with_capacity(actions.len());
        for (index, (&action, game)) in actions.iter().zip(self.games()).enumerate() {
            match usize::try_from(action).ok().and_then(Pit::from_index) {
                Some(pit) if game.round.is_legal(pit) => pits.push(pit),
                pit => return Err(self.refusal(index, action, pit)),
            }
        }
        self.advance(py, Some(pits))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let mut random = Random::new(self.next_draw());
        let mut actions = Vec::with_capacity(self.size);
        for games in &self.chunks {
            actions.extend(games.iter().map(|game| game.random_move(&mut random).index() as i64));
        }
        PyArray1::from_vec(py, actions)
    }

    fn exact_values<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        values(py, self.size, self.threads, |index| Cow::Owned(self.rebuild(index)))
    }

    fn round(&self, index: usize) -> Option<PyRound> {
        (index < self.size).then(|| PyRound(self.rebuild(index)))
    }

    fn save(&self) -> Saved {
        let games = self.games().map(|game| (game.start, letters(game.moves.iter().copied())));
        (self.seed, self.draws, games.collect())
    }

    fn restore(&mut self, seed: u64, draws: u64, games: Vec<(usize, String)>) -> PyResult<()> {
        let damaged = || invalid("the pickled BatchEnv is damaged");
        for (game, (start, moves)) in self.chunks.iter_mut().flatten().zip(games) {
            self.starts.get(start).ok_or_else(damaged)?;
            game.restart(&self.starts, start);
            for letter in moves.chars() {
                let pit = Pit::from_letter(letter).filter(|&pit| game.round.is_legal(pit)).ok_or_else(damaged)?;
                if game.play(pit).is_some() {
                    return Err(damaged());
                }
            }
        }
        (self.seed, self.draws) = (seed, draws);
        Ok(())
    }
}

impl Batch {
    /// Plays a legal pit in every game. If `pits` is `None`, begins every game again.
    fn advance<'py>(&mut self, py: Python<'py>, pits: Option<Vec<Pit>>) -> PyResult<Arrays<'py>> {
        let (draw, starts) = (self.next_draw(), Arc::clone(&self.starts));
        let Self { players, reward, size, .. } = *self;
        let (width, seats) = (observation::length(players), players.count());
        let advance_chunk = move |chunk: usize, mut games: Vec<Slot>| {
            let mut rows = Rows::zeros(games.len(), players);
            for (row, game) in games.iter_mut().enumerate() {
                let index = chunk * CHUNK + row;
                if let Some(score) = pits.as_ref().and_then(|pits| game.play(pits[index])) {
                    rows.rewards[row * seats..].iter_mut().zip(reward.of(score)).for_each(|(slot, pay)| *slot = pay);
                    rows.ends[row] = true;
                }
                if rows.ends[row] || pits.is_none() {
                    // Each game has its own random stream, so the order of the threads does not matter.
                    game.restart(&starts, Random::stream(draw, index as u64).below(starts.len()));
                }
                game.observe(&starts, &mut rows.observations[row * width..][..width]);
                game.write_mask(&mut rows.masks[row]);
                rows.movers[row] = player(game.mover(), players) as i8;
            }
            (games, rows)
        };
        let parts: Vec<Rows>;
        (self.chunks, parts) =
            py.detach(|| self.workers.map(std::mem::take(&mut self.chunks), advance_chunk).into_iter().unzip());
        Ok((
            joined(py, &parts, |rows| &rows.observations).reshape([size, width])?,
            joined(py, &parts, |rows| rows.masks.as_flattened()).reshape([size, 12])?,
            joined(py, &parts, |rows| &rows.movers),
            joined(py, &parts, |rows| &rows.rewards).reshape([size, seats])?,
            joined(py, &parts, |rows| &rows.ends),
        ))
    }

    const fn next_draw(&mut self) -> u64 {
        self.draws = self.draws.wrapping_add(1);
        Random::stream(self.seed, self.draws).next_u64()
    }

    fn games(&self) -> impl Iterator<Item = &Slot> {
        self.chunks.iter().flatten()
    }

    fn rebuild(&self, index: usize) -> Round {
        let game = &self.chunks[index / CHUNK][index % CHUNK];
        let start = self.starts[game.start].position;
        replay(start, self.rules, game.moves.iter().copied()).expect("its moves were legal")
    }

    fn refusal(&self, index: usize, action: i64, pit: Option<Pit>) -> PyErr {
        let fault = pit.and_then(|pit| self.rebuild(index).preview(pit).err());
        let cause = fault.map_or_else(|| no_such_pit(action), |fault| format!("action {action} is illegal: {fault}"));
        illegal(format!("game {index}: {cause}; no game has moved"))
    }
}

/// One chunk's part of the [`Arrays`].
struct Rows {
    observations: Vec<i8>,
    masks: Vec<[bool; 12]>,
    movers: Vec<i8>,
    rewards: Vec<f32>,
    ends: Vec<bool>,
}

impl Rows {
    fn zeros(count: usize, players: Players) -> Self {
        Self {
            observations: vec![0; count * observation::length(players)],
            masks: vec![[false; 12]; count],
            movers: vec![0; count],
            rewards: vec![0.0; count * players.count()],
            ends: vec![false; count],
        }
    }
}

fn joined<'py, T: Element + Copy>(
    py: Python<'py>,
    parts: &[Rows],
    field: fn(&Rows) -> &[T],
) -> Bound<'py, PyArray1<T>> {
    PyArray1::from_vec(py, parts.iter().map(field).collect::<Vec<_>>().concat())
}

fn checked_starts(
    starts: &[Bound<'_, PyAny>],
    players: Option<&Bound<'_, PyAny>>,
    rules: Rules,
) -> PyResult<Vec<Position>> {
    let positions = starts.iter().map(|start| beginning(Some(start), players, rules)).collect::<PyResult<Vec<_>>>()?;
    let first = positions.first().ok_or_else(|| invalid("starts must hold at least one position"))?;
    if positions.iter().any(|position| position.players() != first.players()) {
        return Err(invalid("starts must all be for the same number of players"));
    }
    if let Some(over) = positions.iter().find(|position| position.to_move().is_none()) {
        return Err(invalid(format!("no round can start from {over}, which is over")));
    }
    Ok(positions)
}

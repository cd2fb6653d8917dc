//! Exact values and computer moves. `baawa._analysis` documents them and names their fields.

use std::borrow::Cow;

use baawa_engine::{Analysis, Computer};
use baawa_rules::{End, Pit, Players, Round, Rules};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{self, counts, invalid, wrong_type};
use crate::game::PyMatch;
use crate::observation;
use crate::position::{PyPosition, position};
use crate::round::PyRound;
use crate::solving::{solve, solve_each, thread_count};

/// The value of a pit that may not be played.
const ILLEGAL: i8 = -1;

/// The round to analyse. A position is played under `rules`. A round or match must already have those rules.
fn round_of(game: &Bound<'_, PyAny>, rules: Option<Rules>) -> PyResult<Round> {
    let round = if let Ok(round) = game.cast::<PyRound>() {
        round.try_borrow()?.0.clone()
    } else if let Ok(game) = game.cast::<PyMatch>() {
        game.try_borrow()?.0.game().round().clone()
    } else if game.is_instance_of::<PyPosition>() || game.is_instance_of::<PyString>() {
        Round::new(position(game, rules.unwrap_or_default())?, rules.unwrap_or_default())
    } else {
        return Err(wrong_type("expected a Position, its text, a Round or a Match", game));
    };
    match rules {
        Some(rules) if rules != round.rules() => {
            Err(invalid(format!("rules is {rules}, but the game is played with {}", round.rules())))
        }
        _ => Ok(round),
    }
}

type MoveFields<'py> = (usize, Bound<'py, PyTuple>, u8, PyPosition, Option<&'static str>);
pub type AnalysisFields<'py> = (PyPosition, Bound<'py, PyTuple>, Vec<MoveFields<'py>>);

pub fn fields<'py>(py: Python<'py>, analysis: &Analysis) -> PyResult<AnalysisFields<'py>> {
    let moves = analysis.moves.iter().map(|value| {
        let loss = analysis.loss(value.pit).unwrap_or_default();
        Ok((value.pit.index(), counts(py, value.score)?, loss, PyPosition(value.after), value.end.map(End::name)))
    });
    Ok((PyPosition(analysis.position), counts(py, analysis.score)?, moves.collect::<PyResult<_>>()?))
}

#[pyfunction]
pub fn analyse<'py>(game: &Bound<'py, PyAny>, rules: Option<&str>) -> PyResult<AnalysisFields<'py>> {
    let round = round_of(game, rules.map(convert::rules).transpose()?)?;
    fields(game.py(), &solve(game.py(), |solver| solver.analyse(&round))?)
}

#[pyfunction]
pub fn choose(game: &Bound<'_, PyAny>, level: &str, seed: u64, rules: Option<&str>) -> PyResult<usize> {
    let py = game.py();
    let computer = Computer::new(level.parse().map_err(invalid)?, seed);
    let round = round_of(game, rules.map(convert::rules).transpose()?)?;
    let choice = if let Ok(game) = game.cast::<PyMatch>() {
        // The seed's choices follow the match's count of turns, as they do in `baawa play`.
        let game = game.try_borrow()?.0.game().clone();
        solve(py, |solver| computer.choose(&game, solver))?
    } else {
        solve(py, |solver| computer.choose_in_round(&round, solver))?
    };
    choice.map(Pit::index).ok_or_else(|| invalid("the game is over, so there is no move to choose"))
}

/// For each of `count` rounds, the mover's final seeds after each pit.
pub fn values<'py, 'rounds>(
    py: Python<'py>,
    count: usize,
    threads: usize,
    round: impl Fn(usize) -> Cow<'rounds, Round> + Sync,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let rows = solve_each(py, count, threads, |solver, index| {
        let analysis = solver.analyse(&round(index))?;
        let seeds = |pit| Some(analysis.value_of(pit)?.score[analysis.position.to_move()?].cast_signed());
        Ok(Pit::ALL.map(|pit| seeds(pit).unwrap_or(ILLEGAL)))
    })?;
    PyArray1::from_vec(py, rows.into_flattened()).reshape([count, 12])
}

#[pyfunction]
pub fn values_of_games<'py>(
    games: &Bound<'py, PyAny>,
    rules: Option<&str>,
    threads: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let (py, rules, threads) = (games.py(), rules.map(convert::rules).transpose()?, thread_count(threads)?);
    let mut rounds = Vec::new();
    for game in games.try_iter()? {
        py.check_signals()?;
        let located =
            |error: PyErr| PyErr::from_type(error.get_type(py), format!("game {}: {}", rounds.len(), error.value(py)));
        rounds.push(round_of(&game?, rules).map_err(located)?);
    }
    values(py, rounds.len(), threads, |index| Cow::Borrowed(&rounds[index]))
}

#[pyfunction]
pub fn values_of_observations<'py>(
    observations: PyReadonlyArray2<'py, i8>,
    rules: Option<&str>,
    threads: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let (py, width) = (observations.py(), observations.shape()[1]);
    let (rules, threads) = (convert::rules(rules.unwrap_or_default())?, thread_count(threads)?);
    let players = [Players::Two, Players::Three].into_iter().find(|&players| observation::length(players) == width);
    let players = players.ok_or_else(|| invalid(format!("an observation has 42 or 57 entries, not {width}")))?;
    let mut positions = Vec::new();
    for (index, vector) in observations.as_slice()?.chunks_exact(width).enumerate() {
        py.check_signals()?;
        let position = observation::decode(vector, players, rules);
        positions.push(position.map_err(|fault| invalid(format!("observation {index} is no position: {fault}")))?);
    }
    values(py, positions.len(), threads, |index| Cow::Owned(Round::new(positions[index], rules)))
}

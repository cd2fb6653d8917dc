//! Converts pits, seats, numbers and errors between Rust and Python.

use std::ffi::CString;
use std::fmt::Display;
use std::ops::RangeInclusive;

use baawa_rules::{Pit, Players, Rules, Score, Seat, parse_moves, printable};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString, PyTuple};

pyo3::create_exception!(baawa, IllegalMoveError, PyValueError, "A move was refused, and nothing has changed.");

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal(cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

pub fn no_such_pit(index: impl Display) -> String {
    format!("{index} is not a pit: the pits are 0 to 11")
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}

pub fn warn(py: Python<'_>, message: impl Display, stack_level: i32) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(printable(&message.to_string()))?, stack_level)
}

/// Accepts any value with `__index__`, except a `bool`. Returns `None` if the value does not fit in 64 bits.
fn integer(value: &Bound<'_, PyAny>, expected: impl FnOnce() -> String) -> PyResult<Option<i64>> {
    match value.extract::<i64>() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        _ => Err(wrong_type(&expected(), value)),
    }
}

/// Checks an argument that must be a whole number. The error uses its `name`.
pub fn whole(value: &Bound<'_, PyAny>, name: &str, range: RangeInclusive<usize>) -> PyResult<usize> {
    let number = integer(value, || format!("{name} must be an int"))?.and_then(|number| usize::try_from(number).ok());
    number
        .filter(|number| range.contains(number))
        .ok_or_else(|| invalid(format!("{name} must be from {} to {}, not {value}", range.start(), range.end())))
}

pub fn pit(value: &Bound<'_, PyAny>) -> PyResult<Pit> {
    if let Ok(letter) = value.cast::<PyString>() {
        return letter.to_string_lossy().parse().map_err(illegal);
    }
    let index = integer(value, || "a pit is an int from 0 to 11 or a letter".to_owned())?;
    index.and_then(|index| Pit::from_index(usize::try_from(index).ok()?)).ok_or_else(|| illegal(no_such_pit(value)))
}

/// Accepts a string of letters, or any iterable of pits.
pub fn pits(value: &Bound<'_, PyAny>) -> PyResult<Vec<Pit>> {
    match value.cast::<PyString>() {
        Ok(text) => parse_moves(&text.to_string_lossy()).map_err(illegal),
        Err(_) => value.try_iter()?.map(|item| pit(&item?)).collect(),
    }
}

pub fn letters(pits: impl IntoIterator<Item = Pit>) -> String {
    pits.into_iter().map(Pit::letter).collect()
}

pub fn players(count: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Players>> {
    count.map_or(Ok(None), |count| whole(count, "players", 2..=3).map(Players::from_count))
}

pub fn rules(text: &str) -> PyResult<Rules> {
    text.parse().map_err(invalid)
}

pub fn seat(value: &Bound<'_, PyAny>, name: &str, players: Players) -> PyResult<Seat> {
    Ok(players.seats()[whole(value, name, 0..=players.count() - 1)?])
}

/// Python numbers the players at the board from 0, so that they index a score.
pub const fn player(seat: Seat, players: Players) -> usize {
    match seat {
        Seat::South => 0,
        Seat::East => 1,
        Seat::North => players.count() - 1,
    }
}

pub fn counts(py: Python<'_>, score: Score) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, score.players().seats().iter().map(|&seat| score[seat]))
}

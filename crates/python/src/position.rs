use baawa_rules::internal::Choice;
use baawa_rules::{Pit, Position, Rules};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{self, counts, invalid, player, warn, wrong_type};
use crate::observation;

/// A moment of a round, without its history. It cannot be changed, and can be hashed.
///
/// The text is "start" or pits/owners/stores/to move/starter, which `str` gives back:
/// "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S". An impossible position raises ValueError.
/// A position that only other rules allow, such as the last eight of Nam-Nam, needs those `rules`.
#[pyclass(name = "Position", module = "baawa", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPosition(pub Position);

/// Accepts a `Position` or its text, if a round can have that position under these rules.
pub fn position(value: &Bound<'_, PyAny>, rules: Rules) -> PyResult<Position> {
    match (value.cast::<PyPosition>(), value.cast::<PyString>()) {
        (Ok(position), _) => position.get().0.setup().under(rules).map_err(invalid),
        (_, Ok(text)) => parse(value.py(), &text.to_string_lossy(), rules),
        _ => Err(wrong_type("a position is a Position or a str", value)),
    }
}

/// Returns `start`, which must agree with `players`. Without `start`, returns the opening.
pub fn beginning(
    start: Option<&Bound<'_, PyAny>>,
    players: Option<&Bound<'_, PyAny>>,
    rules: Rules,
) -> PyResult<Position> {
    match (start.map(|start| position(start, rules)).transpose()?, convert::players(players)?) {
        (Some(start), Some(asked)) if start.players() != asked => {
            Err(invalid(baawa_rules::SettingsError::PlayersContradictPosition(start.players())))
        }
        (Some(start), _) => Ok(start),
        (None, asked) => Position::start(asked.unwrap_or_default()).setup().under(rules).map_err(invalid),
    }
}

fn parse(py: Python<'_>, text: &str, rules: Rules) -> PyResult<Position> {
    let position = Position::parse_under(text, rules).map_err(invalid)?;
    if Position::omits_starter(text) {
        warn(py, "this form of position does not name the starter, so South is taken", 1)?;
    }
    Ok(position)
}

/// Finds rules under which a position can be read again, if the default rules refuse it.
fn rules_to_read(position: &Position) -> Option<Rules> {
    let suits = |&rules: &Rules| position.setup().under(rules).is_ok();
    (!suits(&Rules::default())).then(|| Choice::combinations(position.players()).into_iter().find(suits)).flatten()
}

pub fn to_move(position: &Position) -> Option<usize> {
    position.to_move().map(|seat| player(seat, position.players()))
}

/// Draws with a function of `baawa._picture`.
pub fn draw(py: Python<'_>, function: &str, position: Position) -> PyResult<String> {
    py.import("baawa._picture")?.call_method1(function, (PyPosition(position),))?.extract()
}

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (text = "start", rules = ""))]
    fn new(py: Python<'_>, text: &str, rules: &str) -> PyResult<Self> {
        parse(py, text, convert::rules(rules)?).map(Self)
    }

    /// 2 or 3: how many players the match began with.
    #[getter]
    const fn players(&self) -> usize {
        self.0.players().count()
    }

    /// The seeds in each pit, in sowing order from A.
    #[getter]
    fn pits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.pits())
    }

    /// The player who owns each pit.
    #[getter]
    fn owners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Pit::ALL.map(|pit| player(self.0.owners()[pit], self.0.players())))
    }

    /// The seeds that each player has captured.
    #[getter]
    fn stores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        counts(py, self.0.stores())
    }

    /// The player to move, or None if the round is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        to_move(&self.0)
    }

    /// The player who began the round, and so by default gets the last eight.
    #[getter]
    const fn starter(&self) -> usize {
        player(self.0.starter(), self.0.players())
    }

    /// The pits that may be played under these rules, in order.
    #[pyo3(signature = (rules = ""))]
    fn legal_moves(&self, rules: &str) -> PyResult<Vec<usize>> {
        Ok(self.0.next_turns(convert::rules(rules)?).map(|turn| turn.pit.index()).collect())
    }

    /// The position as one player sees it: by default the mover, or South if the round is over.
    ///
    /// It is an int8 vector of 12 + 15 * players entries: the seeds in each pit, twelve flags for
    /// each player's pits, the stores, a flag for the mover and a flag for the starter. Players come
    /// in turn order, beginning with the observer. It holds all that the position's value depends
    /// on, except the round's history, which matters only where a board could be repeated.
    #[pyo3(signature = (player = None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        player: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let asked = player.map(|player| convert::seat(player, "player", self.0.players())).transpose()?;
        let observer = asked.or(self.0.to_move()).unwrap_or(baawa_rules::Seat::South);
        Ok(PyArray1::from_vec(py, observation::encode(&self.0, observer)))
    }

    /// The board as lines of text, to print.
    fn diagram(&self, py: Python<'_>) -> PyResult<String> {
        draw(py, "text", self.0)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        draw(py, "svg", self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let rules = rules_to_read(&self.0).map(|rules| format!(", '{rules}'"));
        format!("Position('{}'{})", self.0, rules.unwrap_or_default())
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rules = rules_to_read(&self.0).map(|rules| rules.to_string());
        PyTuple::new(py, [self.0.to_string()].into_iter().chain(rules).collect::<Vec<_>>())
    }
}

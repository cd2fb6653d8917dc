use baawa_rules::record::{self, Diagnostic, Reading};
use baawa_rules::{Match, Pit, Record, Settings, Status};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyMappingProxy, PyString, PyTuple, PyType};

use crate::convert::{self, counts, illegal, invalid, player, warn, whole, wrong_type};
use crate::position::{self, PyPosition};
use crate::round::{PyRound, PyTurn};

/// A series of rounds in which pits change hands, with the tags and comments of its record.
///
/// It is won by owning `goal` pits (7 to 12, by default 10), or the most pits after `max_rounds`.
/// `first` is the player who starts. `position`, `players` and `rules` are as in Round.
/// When a round ends and the match does not, the next round is laid out at once.
#[pyclass(name = "Match", module = "baawa", eq)]
#[derive(Clone, PartialEq)]
pub struct PyMatch(pub Record);

/// Reads a record, as text or as a file's bytes, and passes its warnings on.
fn read(source: &Bound<'_, PyAny>, stack_level: i32) -> PyResult<Reading> {
    let py = source.py();
    let reading: Result<Reading, Diagnostic> = if let Ok(bytes) = source.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        py.detach(|| record::read(bytes))
    } else {
        let text = source.cast::<PyString>().map_err(|_| wrong_type("a record is a str or bytes", source))?;
        let text = text.to_string_lossy();
        py.detach(|| record::read_str(&text))
    };
    let reading = reading.map_err(invalid)?;
    reading.warnings.iter().try_for_each(|warning| warn(py, warning, stack_level))?;
    Ok(reading)
}

#[pyfunction]
pub fn read_records(source: &Bound<'_, PyAny>) -> PyResult<Vec<PyMatch>> {
    Ok(read(source, 2)?.records.into_iter().map(PyMatch).collect())
}

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(signature = (position = None, *, players = None, goal = None, max_rounds = None, first = None, rules = ""))]
    fn new(
        position: Option<&Bound<'_, PyAny>>,
        players: Option<&Bound<'_, PyAny>>,
        goal: Option<&Bound<'_, PyAny>>,
        max_rounds: Option<&Bound<'_, PyAny>>,
        first: Option<&Bound<'_, PyAny>>,
        rules: &str,
    ) -> PyResult<Self> {
        let mut settings = Settings::default();
        settings.rules = convert::rules(rules)?;
        let start = position::beginning(position, players, settings.rules)?;
        let players = start.players();
        settings.players = players;
        if position.is_some() {
            settings = settings.starting_from(start);
        }
        if let Some(goal) = goal {
            let goals = usize::from(*Settings::GOALS.start())..=usize::from(*Settings::GOALS.end());
            settings.goal = whole(goal, "goal", goals)? as u8;
        }
        if let Some(limit) = max_rounds {
            settings.max_rounds = Some(whole(limit, "max_rounds", 1..=u32::MAX as usize)? as u32);
        }
        if let Some(first) = first {
            settings.first = convert::seat(first, "first", players)?;
        }
        Ok(Self(Record::new(Match::new(settings).map_err(invalid)?)))
    }

    /// Read the record of one match, from text or from a file's bytes in any common encoding.
    ///
    /// A fault raises ValueError, with its line and column. Anything doubtful gives a UserWarning.
    #[classmethod]
    fn from_record(_class: &Bound<'_, PyType>, record: &Bound<'_, PyAny>) -> PyResult<Self> {
        read(record, 1)?.into_single().map(Self).map_err(invalid)
    }

    /// The match as the text of an .ogn file, with any comments and variations that were read.
    fn to_record(&self) -> String {
        self.0.to_string()
    }

    /// A read-only copy of the record's tags, such as "South", apart from the match's settings.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, self.0.tags().into_py_dict(py)?.as_mapping()))
    }

    /// Add or replace a tag, or remove it if the value is None.
    fn set_tag(&mut self, name: &str, value: Option<&str>) -> PyResult<()> {
        match value {
            Some(value) => self.0.set_tag(name, value).map_err(invalid)?,
            None => self.0.remove_tag(name),
        }
        Ok(())
    }

    /// The pits that win the match.
    #[getter]
    const fn goal(&self) -> u8 {
        self.0.game().settings().goal
    }

    /// The most rounds that the match may have, or None if there is no limit.
    #[getter]
    const fn max_rounds(&self) -> Option<u32> {
        self.0.game().settings().max_rounds
    }

    /// The house rules, in full.
    #[getter]
    fn rules(&self) -> String {
        self.0.game().settings().rules.to_string()
    }

    /// Copies of all the rounds, oldest first, the present one included.
    #[getter]
    fn rounds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.game().rounds().iter().cloned().map(PyRound))
    }

    /// The number of the present round, counted from 1.
    #[getter]
    fn round_number(&self) -> usize {
        self.0.game().rounds().len()
    }

    /// The present position.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.0.game().position())
    }

    /// The player to move, or None if the match is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.0.game().to_move().and(position::to_move(self.0.game().position()))
    }

    /// Whether the match has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game().status() != Status::Playing
    }

    /// How many pits each player owns in this round, or won in the final round.
    #[getter]
    fn standing<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        counts(py, self.0.game().standing())
    }

    /// The player who won, or None during play and after a draw.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.game().status().winner().map(|seat| player(seat, self.0.game().settings().players))
    }

    /// The pits that may be played, in order. It is empty only when the match is over.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.game().legal_moves().map(Pit::index).collect()
    }

    /// Play a pit, given by number or letter. An illegal one raises IllegalMoveError.
    fn play(&mut self, pit: &Bound<'_, PyAny>) -> PyResult<PyTurn> {
        self.0.play(convert::pit(pit)?).map(PyTurn::from).map_err(illegal)
    }

    /// Take back the last turn, even one that ended a round. If there is none, raise IndexError.
    fn undo(&mut self) -> PyResult<PyTurn> {
        PyTurn::undone(self.0.undo())
    }

    /// Return an independent copy of the match.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.to_record(),)))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        position::draw(py, "svg", *self.0.game().position())
    }

    fn __repr__(&self) -> String {
        let game = self.0.game();
        let status = match (game.to_move(), game.status().winner()) {
            (Some(mover), _) => format!("{mover} to move"),
            (_, Some(winner)) => format!("won by {winner}"),
            _ => "drawn".to_owned(),
        };
        format!("<Match to {} pits: round {}, pits {}, {status}>", self.goal(), self.round_number(), game.standing())
    }
}

use baawa_rules::{End, Pit, Position, Round, Rules, Score, Turn};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{self, counts, illegal, invalid, letters, player};
use crate::position::{self, PyPosition};

/// One round. It remembers its moves, because a repeated board ends the round.
///
/// It begins from `position` (a Position or its text), or else from the opening for `players`,
/// two by default. `moves` are played at once: letters such as "A a A", or pit numbers. `rules`
/// names a game, such as "nam-nam", or house rules, as in "last-eight=turn-end,no-seeds=end".
#[pyclass(name = "Round", module = "baawa", eq)]
#[derive(Clone, PartialEq)]
pub struct PyRound(pub Round);

pub fn moves(round: &Round) -> impl ExactSizeIterator<Item = Pit> {
    round.turns().iter().map(|turn| turn.pit)
}

pub fn replay(start: Position, rules: Rules, moves: impl IntoIterator<Item = Pit>) -> PyResult<Round> {
    let mut round = Round::new(start, rules);
    for (index, pit) in moves.into_iter().enumerate() {
        round.play(pit).map_err(|cause| illegal(format!("move {} ({pit}) is illegal: {cause}", index + 1)))?;
    }
    Ok(round)
}

#[pymethods]
impl PyRound {
    #[new]
    #[pyo3(signature = (position = None, moves = None, *, players = None, rules = ""))]
    fn new(
        position: Option<&Bound<'_, PyAny>>,
        moves: Option<&Bound<'_, PyAny>>,
        players: Option<&Bound<'_, PyAny>>,
        rules: &str,
    ) -> PyResult<Self> {
        let rules = convert::rules(rules)?;
        let start = position::beginning(position, players, rules)?;
        let moves = moves.map(convert::pits).transpose()?.unwrap_or_default();
        replay(start, rules, moves).map(Self)
    }

    /// The house rules, in full.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// The position that play began from.
    #[getter]
    const fn start(&self) -> PyPosition {
        PyPosition(*self.0.start())
    }

    /// The present position.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.0.position())
    }

    /// The turns so far, oldest first.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.turns().iter().map(|&turn| PyTurn::from(turn)))
    }

    /// The player to move, or None if the round is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        position::to_move(self.0.position())
    }

    /// Whether the round has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The seeds that each player has captured; the final score once the round is over.
    #[getter]
    fn score<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        counts(py, self.0.position().stores())
    }

    /// The player who won, or None during play and after a draw.
    #[getter]
    fn winner(&self) -> Option<usize> {
        let stores = self.0.position().stores();
        stores.leader().filter(|_| self.0.is_over()).map(|seat| player(seat, stores.players()))
    }

    /// "last-eight", "last-four", "endless-sowing", "repetition" or "no-seeds", if a turn has ended the round.
    #[getter]
    fn end(&self) -> Option<&'static str> {
        self.0.end().map(End::name)
    }

    /// The pits that may be played, in order. It is empty only when the round is over.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().map(Pit::index).collect()
    }

    /// Play a pit, given by number or letter. An illegal one raises IllegalMoveError.
    fn play(&mut self, pit: &Bound<'_, PyAny>) -> PyResult<PyTurn> {
        self.0.play(convert::pit(pit)?).map(PyTurn::from).map_err(illegal)
    }

    /// Take back the last turn and return it. If there is none, raise IndexError.
    fn undo(&mut self) -> PyResult<PyTurn> {
        PyTurn::undone(self.0.undo())
    }

    /// Return an independent copy of the round.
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

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((String, String), Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("rules", self.rules())?;
        Ok(((self.0.start().to_string(), letters(moves(&self.0))), keywords))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        position::draw(py, "svg", *self.0.position())
    }

    fn __repr__(&self) -> String {
        let rules =
            if self.0.rules() == Rules::default() { String::new() } else { format!(", rules='{}'", self.0.rules()) };
        format!("Round('{}', '{}'{rules})", self.0.start(), letters(moves(&self.0)))
    }
}

/// A turn that has been played. `Round.play` and `Match.play` return one.
#[pyclass(name = "Turn", module = "baawa", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyTurn {
    /// Who moved.
    #[pyo3(get)]
    player: usize,
    /// The pit that was played.
    #[pyo3(get)]
    pit: usize,
    captured: Score,
    /// Why the round ended, as in `Round.end`, or None if it goes on.
    #[pyo3(get)]
    end: Option<String>,
    after: Position,
}

impl From<Turn> for PyTurn {
    fn from(Turn { seat, pit, captured, end, after, .. }: Turn) -> Self {
        let end = end.map(|end| end.name().to_owned());
        Self { player: player(seat, after.players()), pit: pit.index(), captured, end, after }
    }
}

impl PyTurn {
    pub fn undone(turn: Option<Turn>) -> PyResult<Self> {
        turn.map(Self::from).ok_or_else(|| pyo3::exceptions::PyIndexError::new_err("there is no turn to take back"))
    }
}

#[pymethods]
impl PyTurn {
    #[new]
    fn new(player: usize, pit: usize, captured: Vec<u8>, end: Option<String>, after: &PyPosition) -> PyResult<Self> {
        let captured = Score::from_slice(&captured).ok_or_else(|| invalid("captured needs a count for each player"))?;
        Ok(Self { player, pit, captured, end, after: after.0 })
    }

    /// The seeds that each player captured in fours, without those taken at the round's end.
    #[getter]
    fn captured<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        counts(py, self.captured)
    }

    /// The position that the turn left.
    #[getter]
    const fn after(&self) -> PyPosition {
        PyPosition(self.after)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.player, self.pit, self.captured(py)?, &self.end, self.after()).into_pyobject(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let form = "Turn(player={}, pit={}, captured={}, end={!r}, after={!r})".into_pyobject(py)?;
        form.call_method1("format", self.__getnewargs__(py)?)?.extract()
    }
}

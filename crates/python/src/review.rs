//! Reviews the moves of a round or match. `baawa._review` has the documentation, and names the fields.

use baawa_engine::coach::{Accuracy, Idea, Reason, Review};
use pyo3::prelude::*;

use crate::analysis::{AnalysisFields, fields};
use crate::convert::{player, wrong_type};
use crate::game::PyMatch;
use crate::round::PyRound;
use crate::solving::{solve_each, thread_count};

type MoveFields<'py> = (usize, usize, u8, bool, String, Option<&'static str>, AnalysisFields<'py>);
type ReviewFields<'py> = (Vec<MoveFields<'py>>, Vec<Option<f64>>, Vec<u32>);

#[pyfunction]
pub fn review<'py>(game: &Bound<'py, PyAny>, threads: Option<&Bound<'py, PyAny>>) -> PyResult<ReviewFields<'py>> {
    let py = game.py();
    let rounds = match (game.cast::<PyRound>(), game.cast::<PyMatch>()) {
        (Ok(round), _) => vec![round.try_borrow()?.0.clone()],
        (_, Ok(game)) => game.try_borrow()?.0.game().rounds().to_vec(),
        _ => return Err(wrong_type("review takes a Round or a Match", game)),
    };
    let players = rounds[0].position().players();
    let reviews =
        solve_each(py, rounds.len(), thread_count(threads)?, |solver, index| Review::of(&rounds[index], solver))?;

    let moves = reviews.iter().flat_map(|review| &review.moves).map(|played| {
        let (mover, turns) = (player(played.seat, players), played.turning_point().is_some());
        let idea = played.reason.as_ref().and_then(Reason::idea).map(Idea::name);
        Ok((mover, played.pit.index(), played.loss, turns, played.to_string(), idea, fields(py, &played.analysis)?))
    });
    let totals = players.seats().iter().map(|&seat| {
        let mut total = Accuracy::default();
        for accuracy in reviews.iter().map(|review| review.accuracy(seat)) {
            total.choices += accuracy.choices;
            total.best += accuracy.best;
            total.seeds_lost += accuracy.seeds_lost;
        }
        (total.share(), total.seeds_lost)
    });
    let (shares, losses) = totals.unzip();
    Ok((moves.collect::<PyResult<_>>()?, shares, losses))
}

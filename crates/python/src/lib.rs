//! The module `baawa._native`. The doc comments of its classes are their Python docstrings.

mod analysis;
mod batch;
mod convert;
mod episode;
mod game;
mod observation;
mod position;
mod review;
mod round;
mod slot;
mod solving;
mod workers;

use pyo3::prelude::*;

/// The compiled part of baawa. Import from `baawa` instead: this module may change.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        analysis::{analyse, choose, values_of_games, values_of_observations},
        batch::Batch,
        convert::IllegalMoveError,
        episode::{longest_round, result_of, reward_range, rewards},
        game::{PyMatch, read_records},
        position::PyPosition,
        review::review,
        round::{PyRound, PyTurn},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let levels = baawa_engine::Level::ALL.iter().map(|level| level.name());
        module.add("LEVELS", pyo3::types::PyTuple::new(module.py(), levels)?)?;
        module.add("PITS", crate::convert::letters(baawa_rules::Pit::ALL))?;
        module.add("MAX_RECORD_BYTES", baawa_rules::record::MAX_BYTES)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}

//! *Adjudication* ends a tournament's round when time is up: each game that has begun is scored as best play would end it.

use std::sync::Arc;

use baawa_engine::sitting::Sitting;
use baawa_rules::{Round, Score, Seat};
use serde::Serialize;

use super::{LiveTournament, Registry, Snapshot, to_completion};
use crate::allowance::Charge;
use crate::limits::ENGINE_TIME;
use crate::refusal::Refusal;
use crate::table::Table;
use crate::tournament::Event;

/// What adjudication does with one unfinished game.
#[derive(Serialize, ts_rs::TS)]
pub struct Adjudicated {
    board: usize,
    /// The seeds of both halves. A game in which no move was made has none, and is left alone.
    seeds: Option<[u8; 2]>,
}

impl Registry {
    /// Scores the round's unfinished games as they stand, and changes nothing.
    pub async fn preview_adjudication(
        self: &Arc<Self>,
        live: &LiveTournament,
        round: usize,
    ) -> Result<Vec<Adjudicated>, Refusal> {
        let (Snapshot { tournament, played, .. }, mut games) = (live.snapshot(), Vec::new());
        for (board, first_table) in tournament.unfinished_games(round, &played)? {
            let tables: Vec<_> = self.edit_series(first_table, 1).await?.into_iter().map(|edit| edit.table).collect();
            games.push(Adjudicated { board, seeds: self.seeds_with_best_play(&tables).await? });
        }
        Ok(games)
    }

    /// Enters those scores. The tables are held meanwhile, so no move can come between a score and its entry.
    pub async fn adjudicate(self: &Arc<Self>, live: &Arc<LiveTournament>, round: usize) -> Result<Snapshot, Refusal> {
        let (registry, live) = (Arc::clone(self), Arc::clone(live));
        to_completion(async move {
            let _lock = live.changing.lock().await;
            let (Snapshot { tournament, played, .. }, mut games) = (live.snapshot(), Vec::new());
            for (board, first_table) in tournament.unfinished_games(round, &played)? {
                games.push((board, registry.edit_series(first_table, 1).await?));
            }
            let (mut events, mut held) = (Vec::new(), Vec::new());
            for (board, edits) in games {
                let tables: Vec<_> = edits.iter().map(|edit| Arc::clone(&edit.table)).collect();
                if let Some(seeds) = registry.seeds_with_best_play(&tables).await? {
                    events.push(Event::Adjudicated { round, board, seeds });
                    held.extend(edits);
                }
            }
            registry.save_tournament(&live, events, held, |_| Ok(Charge::default())).await
        })
        .await
    }

    /// Adds up both halves of the game at these tables. It is `None` if the game has no move, or has just ended.
    async fn seeds_with_best_play(&self, tables: &[Arc<Table>]) -> Result<Option<[u8; 2]>, Refusal> {
        let has_move = tables.iter().any(|table| table.turn > 0);
        let Some(table) = tables.last().filter(|last| has_move && last.game().to_move().is_some()) else {
            return Ok(None);
        };
        let round_of = |sitting: &Sitting| sitting.game().round().clone();
        let seeds_of = |score: Score| [score[Seat::South], score[Seat::North]];
        let present = seeds_of(self.value_of(round_of(&table.sitting)).await?);
        let other = match table.sitting.first_round_seeds() {
            Some(seeds) => seeds,
            None => seeds_of(self.value_of(round_of(&table.sitting.next())).await?),
        };
        Ok(Some([present[0] + other[0], present[1] + other[1]]))
    }

    async fn value_of(&self, round: Round) -> Result<Score, Refusal> {
        let value = self.adjudicator.run(ENGINE_TIME, move |solver| solver.score(&round)).await?;
        value.and_then(Result::ok).ok_or(Refusal::OutOfTime)
    }
}

//! Replays every table and tournament in the database, to find which are damaged, idle or waiting for a computer.

use std::collections::HashMap;

use rusqlite::Connection;

use super::queries::{self, Failure, Row};
use super::tournaments;
use crate::table::Time;

#[derive(Debug, Default)]
pub struct IntegrityCheck {
    pub tables: usize,
    pub sound_tables: usize,
    /// The ids of the tables at which a computer is to move.
    pub due: Vec<String>,
    /// A sentence for each table or tournament that cannot be replayed.
    pub damage: Vec<String>,
    /// Each group is under the id of its tournament, or of the first table in its series.
    groups: HashMap<String, Group>,
}

/// A series of tables, or a tournament with its tables. A group is kept or deleted as a whole.
#[derive(Debug, Default)]
struct Group {
    rows: Vec<Row>,
    updated: Time,
}

impl IntegrityCheck {
    pub fn of(database: &Connection) -> Result<Self, Failure> {
        let mut check = Self::of_tables(database)?;
        for (key, id) in queries::list(database, "tournaments")? {
            match check.unless_damaged(tournaments::load(database, key, &id))? {
                Some(tournament) => check.add_to_group(&id, Row::Tournament(key), tournament.updated),
                // Never delete a damaged tournament's tables: they may be all that is left of its results.
                None => drop(check.groups.remove(&id)),
            }
        }
        Ok(check)
    }

    /// Checks only the tables, so it works on every version of the database.
    pub fn of_tables(database: &Connection) -> Result<Self, Failure> {
        queries::secret(database)?;
        let mut check = Self::default();
        for (key, id) in queries::list(database, "tables")? {
            check.tables += 1;
            let Some(table) = check.unless_damaged(queries::load(database, key, &id))? else { continue };
            check.sound_tables += 1;
            let group = table.settings.tournament.as_ref().map_or(table.first_id(), |round| &round.id);
            check.add_to_group(group, Row::Table(key), table.updated());
            check.due.extend(table.computer_to_move().map(|_| id));
        }
        Ok(check)
    }

    /// Deletes each series and tournament whose last event came before `time`, and counts their tables.
    pub fn delete_idle(&self, database: &mut Connection, time: Time) -> Result<usize, Failure> {
        let transaction = database.transaction()?;
        let rows = self.groups.values().filter(|group| group.updated < time).flat_map(|group| &group.rows);
        rows.clone().try_for_each(|&row| transaction.execute_batch(&row.deletion()))?;
        transaction.commit()?;
        Ok(rows.filter(|row| matches!(row, Row::Table(_))).count())
    }

    fn add_to_group(&mut self, group: &str, row: Row, updated: Time) {
        let group = self.groups.entry(group.to_owned()).or_default();
        group.rows.push(row);
        group.updated = group.updated.max(updated);
    }

    fn unless_damaged<T>(&mut self, loaded: Result<T, Failure>) -> Result<Option<T>, Failure> {
        if let Err(damage @ Failure::Impossible(..)) = &loaded {
            self.damage.push(damage.to_string());
        }
        queries::unless_impossible(loaded)
    }
}

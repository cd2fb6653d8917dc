//! What a replay of the whole database finds.

use std::collections::HashMap;

use rusqlite::Connection;

use super::queries::{self, Failure, Row};
use super::tournaments;
use crate::table::Time;

#[derive(Debug, Default)]
pub struct IntegrityCheck {
    pub tables: usize,
    /// The tables at which a computer is to move.
    pub due: Vec<String>,
    /// A sentence for each table or tournament that cannot be replayed.
    pub damage: Vec<String>,
    damaged_tables: usize,
    /// By the id of a series' first table, or of a tournament.
    groups: HashMap<String, Group>,
}

/// What is kept or deleted as one.
#[derive(Debug, Default)]
struct Group {
    rows: Vec<Row>,
    updated: Time,
}

impl IntegrityCheck {
    pub fn of(database: &Connection) -> Result<Self, Failure> {
        let mut integrity_check = Self::of_tables(database)?;
        for (key, id) in queries::list(database, "tournaments")? {
            match integrity_check.unless_damaged(tournaments::load(database, key, &id))? {
                Some(tournament) => integrity_check.note(&id, Row::Tournament(key), tournament.updated()),
                // Its tables may be all that is left of its results.
                None => drop(integrity_check.groups.remove(&id)),
            }
        }
        Ok(integrity_check)
    }

    /// Works on every version of the database.
    pub fn of_tables(database: &Connection) -> Result<Self, Failure> {
        queries::secret(database)?;
        let mut integrity_check = Self::default();
        for (key, id) in queries::list(database, "tables")? {
            integrity_check.tables += 1;
            let Some(table) = integrity_check.unless_damaged(queries::load(database, key, &id))? else {
                integrity_check.damaged_tables += 1;
                continue;
            };
            let group = table.settings().tournament.as_ref().map_or(table.first_id(), |round| &round.id);
            integrity_check.note(group, Row::Table(key), table.updated());
            integrity_check.due.extend(table.computer_to_move().map(|_| id));
        }
        Ok(integrity_check)
    }

    pub const fn sound_tables(&self) -> usize {
        self.tables - self.damaged_tables
    }

    /// Deletes each series and tournament whose last event came before `time`, and counts their tables.
    pub fn delete_idle(&self, database: &mut Connection, time: Time) -> Result<usize, Failure> {
        let transaction = database.transaction()?;
        let rows = self.groups.values().filter(|group| group.updated < time).flat_map(|group| &group.rows);
        rows.clone().try_for_each(|&row| queries::delete(&transaction, row))?;
        transaction.commit()?;
        Ok(rows.filter(|row| matches!(row, Row::Table(_))).count())
    }

    fn note(&mut self, group: &str, row: Row, updated: Time) {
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

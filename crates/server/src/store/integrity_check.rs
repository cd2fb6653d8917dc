//! Replays every table and tournament in the database, to find which are damaged or idle.

use std::collections::HashMap;
use std::path::Path;

use rusqlite::Connection;

use super::queries::{self, Failure, Row};
use super::{file, tournaments};
use crate::error::Error;
use crate::table::{Table, Time};

#[derive(Debug, Default)]
pub struct IntegrityCheck {
    pub tables: usize,
    pub sound_tables: usize,
    /// A sentence for each table or tournament that cannot be replayed.
    pub damage: Vec<String>,
    /// Each group is under the id of its tournament, or of the first table in its series.
    groups: HashMap<String, Group>,
}

/// A series of tables, or a tournament with its tables. A group is kept or deleted as a whole.
#[derive(Debug, Default)]
pub struct Group {
    /// Each row, with its id.
    rows: Vec<(Row, String)>,
    pub updated: Time,
}

impl IntegrityCheck {
    /// Checks the database of a running server, on a connection of its own so that no move waits for it.
    pub fn of_folder(folder: &Path, visit: impl FnMut(&Table) -> Result<(), Failure>) -> Result<Self, Error> {
        let path = folder.join(file::DATABASE);
        Self::of(&file::open_to_read(&path)?, visit).map_err(|cause| Error::file(path, cause))
    }

    pub fn of(database: &Connection, visit: impl FnMut(&Table) -> Result<(), Failure>) -> Result<Self, Failure> {
        let mut check = Self::of_tables(database, visit)?;
        for (key, id) in queries::list(database, "tournaments")? {
            match check.unless_damaged(tournaments::load(database, key, &id))? {
                Some(tournament) => check.add_to_group(&id, (Row::Tournament(key), id.clone()), tournament.updated),
                // Never delete a damaged tournament's tables: they may be all that is left of its results.
                None => drop(check.groups.remove(&id)),
            }
        }
        Ok(check)
    }

    /// Checks only the tables, so it works on every version of the database. `visit` sees each sound table, and ends
    /// the check if it fails. The newest tables come first, because they are the likeliest to be in play.
    pub fn of_tables(
        database: &Connection,
        mut visit: impl FnMut(&Table) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        queries::secret(database)?;
        let mut check = Self::default();
        for (key, id) in queries::list(database, "tables")?.into_iter().rev() {
            check.tables += 1;
            let Some(table) = check.unless_damaged(queries::load(database, key, &id))? else { continue };
            check.sound_tables += 1;
            let group = table.settings.tournament.as_ref().map_or(table.first_id(), |round| &round.id);
            check.add_to_group(group, (Row::Table(key), id), table.updated());
            visit(&table)?;
        }
        Ok(check)
    }

    pub fn into_groups(self) -> impl Iterator<Item = Group> {
        self.groups.into_values()
    }

    fn add_to_group(&mut self, group: &str, row: (Row, String), updated: Time) {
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

impl Group {
    /// Deletes the group and counts its tables, unless a part of it is in use or has an event from `time` on.
    /// A table that joined the group after the check is noticed too, because opening it added an event to another part.
    pub fn delete_if_idle(
        &self,
        database: &Connection,
        time: Time,
        is_in_use: impl Fn(&str) -> bool,
    ) -> Result<usize, Failure> {
        for (row, id) in &self.rows {
            if is_in_use(id) || row.updated(database)? >= time {
                return Ok(0);
            }
        }
        self.rows.iter().try_for_each(|(row, _)| database.execute_batch(&row.deletion()))?;
        Ok(self.rows.iter().filter(|(row, _)| matches!(row, Row::Table(_))).count())
    }
}

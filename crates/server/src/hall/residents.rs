//! What is in memory, for as long as it is used.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::lock;

/// Something leaves memory after so many sweeps without a request or a page.
pub const IDLE_SWEEPS: u32 = 5;

/// By id, each with the sweeps since it was last used.
pub struct Residents<T>(Mutex<HashMap<String, (Arc<T>, u32)>>);

impl<T> Residents<T> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    pub fn get(&self, id: &str) -> Option<Arc<T>> {
        let mut residents = lock(&self.0);
        let (resident, idle_sweeps) = residents.get_mut(id)?;
        *idle_sweeps = 0;
        Some(Arc::clone(resident))
    }

    /// Only for the store's thread. As that does one thing at a time, many requests at once cost one
    /// load, and no write can fall between a load and its being found here.
    pub fn get_or_load<E>(&self, id: &str, load: impl FnOnce() -> Result<Option<T>, E>) -> Result<Option<Arc<T>>, E> {
        if let Some(resident) = self.get(id) {
            return Ok(Some(resident));
        }
        let loaded = load()?.map(Arc::new);
        lock(&self.0).extend(loaded.clone().map(|resident| (id.to_owned(), (resident, 0))));
        Ok(loaded)
    }

    /// Returns those that stay.
    pub fn sweep(&self) -> Vec<Arc<T>> {
        let mut residents = lock(&self.0);
        residents.retain(|_, (resident, idle_sweeps)| {
            *idle_sweeps = if Arc::strong_count(resident) > 1 { 0 } else { *idle_sweeps + 1 };
            *idle_sweeps < IDLE_SWEEPS
        });
        residents.values().map(|(resident, _)| Arc::clone(resident)).collect()
    }
}

//! Keeps tables or tournaments in memory for as long as they are used. Idle ones are dropped from time to time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::lock;

/// Something leaves memory after so many sweeps without a request or a page.
pub const IDLE_SWEEPS: u32 = 5;

/// Each item is found by its id, and has a count of the sweeps since it was last used.
pub struct Cache<T>(Mutex<HashMap<String, (Arc<T>, u32)>>);

impl<T> Cache<T> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    pub fn get(&self, id: &str) -> Option<Arc<T>> {
        let mut cache = lock(&self.0);
        let (cached, idle_sweeps) = cache.get_mut(id)?;
        *idle_sweeps = 0;
        Some(Arc::clone(cached))
    }

    /// Call this only on the store's thread. That thread does one thing at a time, so many requests at once cost
    /// one load, and no write can come between loading an item and putting it here.
    pub fn get_or_load<E>(&self, id: &str, load: impl FnOnce() -> Result<Option<T>, E>) -> Result<Option<Arc<T>>, E> {
        if let Some(cached) = self.get(id) {
            return Ok(Some(cached));
        }
        let loaded = load()?.map(Arc::new);
        lock(&self.0).extend(loaded.clone().map(|cached| (id.to_owned(), (cached, 0))));
        Ok(loaded)
    }

    /// Drops the idle items, and returns the others.
    pub fn drop_unused(&self) -> Vec<Arc<T>> {
        let mut cache = lock(&self.0);
        cache.retain(|_, (cached, idle_sweeps)| {
            *idle_sweeps = if Arc::strong_count(cached) > 1 { 0 } else { *idle_sweeps + 1 };
            *idle_sweeps < IDLE_SWEEPS
        });
        cache.values().map(|(cached, _)| Arc::clone(cached)).collect()
    }
}

use std::sync::Arc;

use baawa_rules::{Pit, Seat};
use futures_util::FutureExt;
use futures_util::future::join_all;
use tempfile::TempDir;

use super::Registry;
use super::cache::IDLE_SWEEPS;
use crate::Options;

async fn registry_with_a_table() -> (Arc<Registry>, TempDir) {
    let folder = TempDir::new().unwrap();
    let registry = Registry::open(&Options::new(folder.path())).unwrap();
    let events = r#"[{"opened": {"players": 2, "goal": 10, "first": "S", "rules": "no-seeds=pass"}},
        {"person-sat": {"seat": "S", "tokenHash": "hash"}}]"#;
    registry.open_tables(vec![("id".to_owned(), serde_json::from_str(events).unwrap())]).await.unwrap();
    (registry, folder)
}

#[tokio::test]
async fn a_table_leaves_memory_only_when_idle_and_comes_back_as_it_was() {
    let (registry, _folder) = registry_with_a_table().await;
    let drop_unused = |times| (0..times).for_each(|_| registry.drop_unused());
    let live = registry.table("id").await.unwrap();
    registry.change(&live, |table| table.judge_move(Seat::South, Pit::ALL[0], 0)).await.unwrap();
    let in_memory = Arc::downgrade(&live);
    let visit = live.visit(None, true).unwrap();
    drop_unused(2 * IDLE_SWEEPS);
    drop(visit);
    drop_unused(IDLE_SWEEPS - 1);
    registry.table("id").await.unwrap();
    drop_unused(IDLE_SWEEPS - 1);
    assert_eq!(in_memory.strong_count(), 1);
    drop_unused(1);
    assert_eq!(in_memory.strong_count(), 0);
    assert_eq!(registry.table("id").await.unwrap().table().turn, 1);
}

#[tokio::test]
async fn requests_that_come_at_once_share_one_load() {
    let (registry, _folder) = registry_with_a_table().await;
    let found: Vec<_> = join_all((0..40).map(|_| registry.table("id"))).await.into_iter().map(Result::unwrap).collect();
    assert!(found.iter().all(|live| Arc::ptr_eq(live, &found[0])));
}

#[tokio::test]
async fn a_crowd_hears_of_its_size_a_few_times_and_exactly_at_the_next_sweep() {
    let (registry, _folder) = registry_with_a_table().await;
    let live = registry.table("id").await.unwrap();
    let (mut crowd, mut updates) = (Vec::new(), 0);
    for _ in 0..900 {
        crowd.push(Arc::clone(&live).visit(None, true).unwrap());
        for visit in &mut crowd {
            updates += std::iter::from_fn(|| tokio::task::unconstrained(visit.next()).now_or_never()).count();
        }
    }
    assert!((900..6 * 900).contains(&updates), "{updates} updates");
    registry.drop_unused();
    assert!(crowd[0].next().await.unwrap().contains(r#""spectators":900"#));
}

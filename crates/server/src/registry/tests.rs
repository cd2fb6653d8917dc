use std::sync::Arc;

use baawa_rules::{Pit, Seat};
use futures_util::FutureExt;
use futures_util::future::join_all;
use tempfile::TempDir;

use super::Registry;
use super::cache::IDLE_SWEEPS;
use crate::Options;
use crate::allowance::Charge;
use crate::store::IntegrityCheck;

async fn registry_with_a_table() -> (Arc<Registry>, TempDir) {
    let folder = TempDir::new().unwrap();
    let registry = Registry::open(&Options::new(folder.path())).unwrap();
    let events = r#"[{"opened": {"players": 2, "goal": 10, "first": "S", "rules": "no-seeds=pass"}},
        {"person-sat": {"seat": "S", "tokenHash": "hash"}}]"#;
    let tables = ["id", "other"].map(|id| (id.to_owned(), serde_json::from_str(events).unwrap()));
    registry.save_and_open(Vec::new(), tables.into(), Charge::default()).await.unwrap();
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

#[tokio::test]
async fn an_idle_table_is_kept_if_it_is_looked_at_or_played_at_during_the_replay() {
    for is_played_at in [false, true] {
        let (registry, folder) = registry_with_a_table().await;
        registry.store.write(|database| Ok(database.execute_batch("UPDATE events SET time = 1")?)).await.unwrap();
        let check = IntegrityCheck::of_folder(folder.path(), |_| Ok(())).unwrap();
        let live = registry.table("id").await.unwrap();
        if is_played_at {
            registry.change(&live, |table| table.judge_move(Seat::South, Pit::ALL[0], 0)).await.unwrap();
            drop(live);
            (0..IDLE_SWEEPS).for_each(|_| registry.drop_unused());
            assert!(registry.tables.get("id").is_none());
        }
        assert_eq!(registry.delete_idle(check, 2).await, 1);
        assert_eq!(registry.existing(vec!["id".to_owned(), "other".to_owned()]).await.unwrap(), ["id"]);
    }
}

#[tokio::test]
async fn a_move_is_saved_while_the_replay_is_held_still() {
    let (registry, folder) = registry_with_a_table().await;
    let (reached, mut is_reached) = tokio::sync::mpsc::unbounded_channel();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let hold = move |_: &_| {
        let _ = (reached.send(()), released.recv());
        Ok(())
    };
    let path = folder.path().to_owned();
    let replay = tokio::task::spawn_blocking(move || IntegrityCheck::of_folder(&path, hold));
    is_reached.recv().await.unwrap();
    let live = registry.table("id").await.unwrap();
    registry.change(&live, |table| table.judge_move(Seat::South, Pit::ALL[0], 0)).await.unwrap();
    drop(release);
    assert_eq!(replay.await.unwrap().unwrap().sound_tables, 2);
}

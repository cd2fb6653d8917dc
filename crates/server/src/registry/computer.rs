//! Plays the computer seats.

use std::sync::Arc;
use std::time::Duration;

use baawa_engine::Computer;

use super::{LiveTable, Registry};
use crate::refusal::Refusal;

/// The wait after a failure, and between moves once no person is left: computers alone could
/// otherwise fill a core and the disk.
const PAUSE: Duration = Duration::from_secs(1);

/// Sets the table's computer seats playing, if one is to move and no task is playing for them already.
pub fn wake(registry: &Arc<Registry>, live: &Arc<LiveTable>) {
    let table = live.table();
    if table.computer_to_move().is_none() || table.check_length().is_err() {
        return;
    }
    let Ok(thinking) = Arc::clone(&live.thinking).try_lock_owned() else { return };
    let (registry, live) = (Arc::clone(registry), Arc::clone(live));
    tokio::spawn(async move {
        match play(&registry, &live).await {
            Ok(()) => {}
            Err(Refusal::TooLong) => return,
            Err(_) => tokio::time::sleep(PAUSE).await,
        }
        drop(thinking);
        wake(&registry, &live);
    });
}

async fn play(registry: &Arc<Registry>, live: &Arc<LiveTable>) -> Result<(), Refusal> {
    let table = live.table();
    let Some(level) = table.computer_to_move() else { return Ok(()) };
    if table.people_playing().next().is_none() {
        tokio::time::sleep(PAUSE).await;
    }
    let turn = table.turn;
    let computer = Computer::new(level, getrandom::u64().unwrap_or_default());
    let choice = registry.solvers.run(Duration::MAX, move |solver| computer.choose(table.game(), solver)).await?;
    let Some(Ok(Some(pit))) = choice else { return Err(Refusal::Internal) };
    registry.change(live, move |table| table.judge_computer_move(pit, turn)).await.map(drop)
}

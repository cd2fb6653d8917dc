//! Turns and changes of round as a series of pictures. Nothing here draws or waits.

use std::time::Duration;

use baawa_rules::internal::{Fill, Handover, Played};
use baawa_rules::{Event, Owners, Pit, Position, Score, Seat};

use crate::terminal::words;

/// The laps of a turn that are shown at the chosen speed. Later ones go faster and faster.
const UNHURRIED_LAPS: u32 = 4;
/// After so many laps, only captures and the end are shown.
const SHOWN_LAPS: u32 = 16;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// The time that one seed takes.
    pub const fn tick(self) -> Duration {
        Duration::from_millis([450, 200, 70, 0][self as usize])
    }

    pub const fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub const fn faster(self) -> Self {
        [Self::Normal, Self::Fast, Self::Instant, Self::Instant][self as usize]
    }

    pub const fn slower(self) -> Self {
        [Self::Slow, Self::Slow, Self::Normal, Self::Fast][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Hand {
    pub over: Pit,
    pub seeds: u8,
    /// Whether it is on its way to the next pit.
    pub moves_on: bool,
}

/// Seeds in the air between a pit and a store.
#[derive(Clone, Copy)]
pub struct Flight {
    pub pit: Pit,
    pub store: Seat,
    pub seeds: u8,
    pub is_capture: bool,
}

/// The board at one moment, which may be in the middle of a turn.
#[derive(Clone)]
pub struct Scene {
    pub pits: [u8; 12],
    pub owners: Owners,
    pub stores: Score,
    pub starter: Seat,
    pub mover: Option<Seat>,
    pub hand: Option<Hand>,
    /// Pits to draw the eye to, each in a seat's colour.
    pub lit: Vec<(Pit, Seat)>,
    /// Pits that may not be played, because they do not feed.
    pub barred: Vec<Pit>,
    pub flights: Vec<Flight>,
}

impl From<&Position> for Scene {
    fn from(position: &Position) -> Self {
        Self {
            pits: position.pits(),
            owners: position.owners(),
            stores: position.stores(),
            starter: position.starter(),
            mover: position.to_move(),
            hand: None,
            lit: Vec::new(),
            barred: Vec::new(),
            flights: Vec::new(),
        }
    }
}

impl Scene {
    /// An open hand over a pit that the mover has in mind.
    pub fn pointing_at(position: &Position, pit: Pit) -> Self {
        let lit = Vec::from_iter(position.to_move().map(|mover| (pit, mover)));
        Self { hand: Some(Hand { over: pit, seeds: 0, moves_on: false }), lit, ..Self::from(position) }
    }
}

pub struct Frame {
    pub scene: Scene,
    pub caption: String,
    /// Its length, in the times that one seed takes.
    pub ticks: f32,
}

struct Camera {
    scene: Scene,
    caption: String,
    frames: Vec<Frame>,
}

impl Camera {
    fn shoot(&mut self, ticks: f32) {
        self.frames.push(Frame { scene: self.scene.clone(), caption: self.caption.clone(), ticks });
    }

    /// Shows the seeds of these pits, and then their way to the stores, which get equal shares.
    fn collect(&mut self, pits: &[Pit], stores: &[Seat], seeds: u8, ticks: f32) {
        self.scene.lit = pits.iter().copied().zip(stores.iter().copied().cycle()).collect();
        self.shoot(ticks);
        let lift = |&(pit, store): &(Pit, Seat)| Flight {
            pit,
            store,
            seeds: std::mem::take(&mut self.scene.pits[pit.index()]),
            is_capture: true,
        };
        self.scene.flights = self.scene.lit.iter().map(lift).collect();
        self.shoot(3.0);
        self.scene.flights.clear();
        self.scene.lit.clear();
        stores.iter().for_each(|&store| self.scene.stores[store] += seeds / stores.len() as u8);
    }

    fn end(&mut self, played: &Played, takers: &[Seat], seeds: u8) {
        self.caption = played.summary.ending.map(words::ending).unwrap_or_default();
        let left: Vec<Pit> = Pit::ALL.into_iter().filter(|pit| self.scene.pits[pit.index()] > 0).collect();
        self.collect(&left, takers, seeds, 9.0);
    }
}

#[warn(clippy::wildcard_enum_match_arm)]
pub fn turn(played: &Played) -> Vec<Frame> {
    let mover = played.summary.seat;
    let mut camera = Camera { scene: Scene::from(&played.before), caption: String::new(), frames: Vec::new() };
    let (mut lap, mut in_hand) = (0, 0);
    for &event in &played.events {
        let haste = (UNHURRIED_LAPS as f32 / lap.max(UNHURRIED_LAPS) as f32).max(0.3);
        match event {
            Event::Lift { pit, seeds } => {
                (lap, in_hand) = (lap + 1, seeds);
                camera.caption = match lap {
                    1 => format!("{mover} lifts {} from {pit}.", words::count(seeds, "seed")),
                    _ => format!("Lap {lap}: the last seed fell in {pit}, so {mover} sows on with its {seeds} seeds."),
                };
                camera.scene.pits[pit.index()] = 0;
                camera.scene.hand = Some(Hand { over: pit, seeds, moves_on: true });
                camera.scene.lit = vec![(pit, mover)];
                if lap <= SHOWN_LAPS {
                    camera.shoot(2.0 * haste);
                } else if lap == SHOWN_LAPS + 1 {
                    camera.caption = format!("A long relay: skipping ahead to lap {}.", played.summary.laps);
                    camera.shoot(5.0);
                }
            }
            Event::Drop { pit, seeds } => {
                in_hand -= 1;
                camera.scene.pits[pit.index()] = seeds;
                camera.scene.hand = Some(Hand { over: pit, seeds: in_hand, moves_on: in_hand > 0 && seeds != 4 });
                camera.scene.lit = vec![(pit, mover)];
                if lap <= SHOWN_LAPS {
                    camera.shoot(haste);
                }
            }
            Event::Capture { pit, by, kind } => {
                let sowing = std::mem::replace(&mut camera.caption, words::capture(pit, by, kind));
                camera.collect(&[pit], &[by], 4, 3.0);
                camera.caption = sowing;
            }
            Event::Pass { seat } => {
                camera.caption = words::pass(seat);
                camera.scene.hand = None;
                camera.shoot(7.0);
            }
            Event::End { taker, seeds, .. } => camera.end(played, &[taker], seeds),
            Event::Share { seeds, .. } => camera.end(played, played.before.players().seats(), seeds),
            _ => {}
        }
    }
    if let Some(&Event::Drop { pit, .. }) = played.events.last() {
        camera.caption = format!("The last seed fell in {pit}, which was empty, so the turn ends.");
        camera.shoot(3.0);
    }
    camera.frames
}

/// Each seat refills its pits from its store, a four at a time. Those that change hands stay lit.
pub fn new_round(ended: &Position, next: &Position) -> Vec<Frame> {
    let scene = Scene { starter: next.starter(), ..Scene::from(ended) };
    let mut camera = Camera { scene, caption: String::new(), frames: Vec::new() };
    for Fill { pit, owner, from } in Handover::of(ended, next).fills {
        let earlier = std::mem::replace(&mut camera.scene.owners[pit], owner);
        let sources: Vec<(Seat, u8)> = from.iter().filter(|&(_, seeds)| seeds > 0).collect();
        let is_notable = earlier != owner || sources.len() > 1;
        camera.caption = match sources.len() {
            2.. => words::odd_pit(owner),
            _ if earlier != owner => format!("{owner} takes over {pit} from {earlier}."),
            _ => format!(
                "{owner} fills a pit for every four seeds: {}.",
                words::count(next.owners().count(owner), "pit")
            ),
        };
        camera.scene.lit.extend(is_notable.then_some((pit, owner)));
        for (store, seeds) in sources {
            camera.scene.stores[store] -= seeds;
            camera.scene.flights.push(Flight { pit, store, seeds, is_capture: false });
        }
        camera.shoot(1.2);
        camera.scene.flights.clear();
        camera.scene.pits[pit.index()] = next.seeds(pit);
        if is_notable {
            camera.shoot(4.0);
        }
    }
    camera.caption = words::handover(ended, next);
    camera.shoot(5.0);
    camera.frames
}

#[cfg(test)]
mod tests {
    use baawa_rules::{Round, Rules};

    use super::*;

    fn films_of_the_vectors() -> impl Iterator<Item = (Played, Vec<Frame>)> {
        let read =
            |name| std::fs::read_to_string(format!("{}/../../vectors/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let tables = ["turns.tsv", "family-turns.tsv"].map(read);
        let rows = tables.iter().flat_map(|table| table.lines().skip(1));
        let rows: Vec<Vec<String>> = rows.map(|row| row.split('\t').map(String::from).collect()).collect();
        assert!(rows.iter().any(|row| row[4] == "endless-sowing"));
        rows.into_iter().map(|row| {
            let rules: Rules = row[0].parse().unwrap();
            let round = Round::new(Position::parse_under(&row[1], rules).unwrap(), rules);
            let played = Played::of(&round, row[2].parse().unwrap()).unwrap();
            let frames = turn(&played);
            (played, frames)
        })
    }

    #[test]
    fn every_picture_of_a_turn_holds_48_seeds() {
        for (played, frames) in films_of_the_vectors() {
            for Frame { scene, .. } in frames {
                let flying: u8 = scene.flights.iter().map(|flight| flight.seeds).sum();
                let loose = scene.pits.iter().sum::<u8>() + flying + scene.hand.map_or(0, |hand| hand.seeds);
                assert_eq!(u32::from(loose) + scene.stores.total(), 48, "{} {}", played.before, played.summary.pit);
            }
        }
    }

    #[test]
    fn no_turn_takes_long_to_show() {
        for (played, frames) in films_of_the_vectors() {
            let length = Speed::Normal.tick().mul_f32(frames.iter().map(|frame| frame.ticks).sum());
            assert!(length < Duration::from_secs(30), "{} {}: {length:?}", played.before, played.summary.pit);
        }
    }
}

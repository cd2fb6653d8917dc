//! Builds the animations of a turn and of a new round. Nothing here draws or waits.
//!
//! An animation is a list of frames. Each frame shows a *scene*, which is the board at one moment, for some *ticks*. A
//! tick is the time that sowing one seed takes.

use std::time::Duration;

use baawa_rules::internal::{Fill, Handover, Played};
use baawa_rules::{Event, Owners, Pit, Position, Score, Seat};

use crate::terminal::words;

/// This many laps of a turn are shown at the chosen speed. Later laps go faster and faster.
const NORMAL_LAPS: u32 = 4;
/// After this many laps, only the captures and the end are shown.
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
    /// Whether the hand is on its way to the next pit.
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
    /// The pits that are highlighted, each in a seat's colour.
    pub lit: Vec<(Pit, Seat)>,
    /// The pits that may not be played, because they do not feed the opponent.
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
    /// The position, with an empty hand over the pit that the mover is choosing.
    pub fn pointing_at(position: &Position, pit: Pit) -> Self {
        let lit = Vec::from_iter(position.to_move().map(|mover| (pit, mover)));
        Self { hand: Some(Hand { over: pit, seeds: 0, moves_on: false }), lit, ..Self::from(position) }
    }
}

pub struct Frame {
    pub scene: Scene,
    pub caption: String,
    /// How long the frame is shown.
    pub ticks: f32,
}

/// The frames so far, with the scene and the caption that the next frame will have.
struct Builder {
    scene: Scene,
    caption: String,
    frames: Vec<Frame>,
}

impl Builder {
    fn add_frame(&mut self, ticks: f32) {
        self.frames.push(Frame { scene: self.scene.clone(), caption: self.caption.clone(), ticks });
    }

    /// Highlights these pits, and then shows their seeds flying to the stores, which get equal shares.
    fn collect(&mut self, pits: &[Pit], stores: &[Seat], seeds: u8, ticks: f32) {
        self.scene.lit = pits.iter().copied().zip(stores.iter().copied().cycle()).collect();
        self.add_frame(ticks);
        for &(pit, store) in &self.scene.lit {
            let seeds = std::mem::take(&mut self.scene.pits[pit.index()]);
            self.scene.flights.push(Flight { pit, store, seeds, is_capture: true });
        }
        self.add_frame(3.0);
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
    let mut builder = Builder { scene: Scene::from(&played.before), caption: String::new(), frames: Vec::new() };
    let (mut lap, mut in_hand) = (0, 0);
    for &event in &played.events {
        let seed_ticks = (NORMAL_LAPS as f32 / lap.max(NORMAL_LAPS) as f32).max(0.3);
        match event {
            Event::Lift { pit, seeds } => {
                (lap, in_hand) = (lap + 1, seeds);
                builder.caption = match lap {
                    1 => format!("{mover} lifts {} from {pit}.", words::count(seeds, "seed")),
                    _ => format!("Lap {lap}: the last seed fell in {pit}, so {mover} sows on with its {seeds} seeds."),
                };
                builder.scene.pits[pit.index()] = 0;
                builder.scene.hand = Some(Hand { over: pit, seeds, moves_on: true });
                builder.scene.lit = vec![(pit, mover)];
                if lap <= SHOWN_LAPS {
                    builder.add_frame(2.0 * seed_ticks);
                } else if lap == SHOWN_LAPS + 1 {
                    builder.caption = format!("A long relay: skipping ahead to lap {}.", played.summary.laps);
                    builder.add_frame(5.0);
                }
            }
            Event::Drop { pit, seeds } => {
                in_hand -= 1;
                builder.scene.pits[pit.index()] = seeds;
                builder.scene.hand = Some(Hand { over: pit, seeds: in_hand, moves_on: in_hand > 0 && seeds != 4 });
                builder.scene.lit = vec![(pit, mover)];
                if lap <= SHOWN_LAPS {
                    builder.add_frame(seed_ticks);
                }
            }
            Event::Capture { pit, by, kind } => {
                let sowing = std::mem::replace(&mut builder.caption, words::capture(pit, by, kind));
                builder.collect(&[pit], &[by], 4, 3.0);
                builder.caption = sowing;
            }
            Event::Pass { seat } => {
                builder.caption = words::pass(seat);
                builder.scene.hand = None;
                builder.add_frame(7.0);
            }
            Event::End { taker, seeds, .. } => builder.end(played, &[taker], seeds),
            Event::Share { seeds, .. } => builder.end(played, played.before.players().seats(), seeds),
            _ => {}
        }
    }
    if let Some(&Event::Drop { pit, .. }) = played.events.last() {
        builder.caption = format!("The last seed fell in {pit}, which was empty, so the turn ends.");
        builder.add_frame(3.0);
    }
    builder.frames
}

/// Each seat refills its pits from its store, four seeds at a time. Pits that change owner stay highlighted.
pub fn new_round(ended: &Position, next: &Position) -> Vec<Frame> {
    let scene = Scene { starter: next.starter(), ..Scene::from(ended) };
    let mut builder = Builder { scene, caption: String::new(), frames: Vec::new() };
    for Fill { pit, owner, from } in Handover::of(ended, next).fills {
        let earlier = std::mem::replace(&mut builder.scene.owners[pit], owner);
        let sources: Vec<(Seat, u8)> = from.iter().filter(|&(_, seeds)| seeds > 0).collect();
        let is_notable = earlier != owner || sources.len() > 1;
        let pits_won = words::count(next.owners().count(owner), "pit");
        builder.caption = match sources.len() {
            2.. => words::odd_pit(owner),
            _ if earlier != owner => format!("{owner} takes over {pit} from {earlier}."),
            _ => format!("{owner} fills a pit for every four seeds: {pits_won}."),
        };
        builder.scene.lit.extend(is_notable.then_some((pit, owner)));
        for (store, seeds) in sources {
            builder.scene.stores[store] -= seeds;
            builder.scene.flights.push(Flight { pit, store, seeds, is_capture: false });
        }
        builder.add_frame(1.2);
        builder.scene.flights.clear();
        builder.scene.pits[pit.index()] = next.seeds(pit);
        if is_notable {
            builder.add_frame(4.0);
        }
    }
    builder.caption = words::handover(ended, next);
    builder.add_frame(5.0);
    builder.frames
}

#[cfg(test)]
mod tests {
    use baawa_rules::{Round, Rules};

    use super::*;

    fn animations_of_the_vectors() -> impl Iterator<Item = (Played, Vec<Frame>)> {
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
        for (played, frames) in animations_of_the_vectors() {
            for Frame { scene, .. } in frames {
                let flying: u8 = scene.flights.iter().map(|flight| flight.seeds).sum();
                let loose = scene.pits.iter().sum::<u8>() + flying + scene.hand.map_or(0, |hand| hand.seeds);
                assert_eq!(u32::from(loose) + scene.stores.total(), 48, "{} {}", played.before, played.summary.pit);
            }
        }
    }

    #[test]
    fn no_turn_takes_long_to_show() {
        for (played, frames) in animations_of_the_vectors() {
            let length = Speed::Normal.tick().mul_f32(frames.iter().map(|frame| frame.ticks).sum());
            assert!(length < Duration::from_secs(30), "{} {}: {length:?}", played.before, played.summary.pit);
        }
    }
}

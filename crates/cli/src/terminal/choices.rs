//! What the players ask for, on the command line or in a menu.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, bail, ensure};
use baawa_engine::sitting::{LONGEST_NAME, MatchOptions, PlayerKind, Sitter, Sitting};
use baawa_rules::internal::{BySeat, HeadStart};
use baawa_rules::{Length, Players, Position, Record, Seat, Settings, printable};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::input::RulesOption;

pub const SEED_TAG: &str = "Seed";

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct Choices {
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", value_parser = one_of(PlayerKind::all(), PlayerKind::word), ignore_case = true)]
    pub south: Option<PlayerKind>,
    /// Who plays East, which makes it three players
    #[arg(long, value_name = "WHO", value_parser = one_of(PlayerKind::all(), PlayerKind::word), ignore_case = true)]
    pub east: Option<PlayerKind>,
    /// Who plays North [default: easy]
    #[arg(long, value_name = "WHO", value_parser = one_of(PlayerKind::all(), PlayerKind::word), ignore_case = true)]
    pub north: Option<PlayerKind>,
    /// One round, a short match (to 8 pits, at most 6 rounds) or the traditional one (to 10 pits; 12 in Nam-Nam)
    #[arg(long, value_parser = one_of(Length::ALL.to_vec(), Length::name), conflicts_with_all = ["goal", "rounds"])]
    pub length: Option<Length>,
    /// Two rounds, of which each player starts one; the most seeds in all wins
    #[arg(long, conflicts_with_all = ["length", "goal", "rounds", "east", "position"])]
    pub two_rounds: bool,
    /// Extra pits for one of two players, from 1 to 3, as in north:2
    #[arg(long, value_name = "SEAT:PITS", value_parser = head_start, conflicts_with_all = ["east", "position"])]
    pub head_start: Option<HeadStart>,
    /// The pits that win the match, from 7 to 12 [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(7..=12))]
    pub goal: Option<u8>,
    /// End the match after so many rounds, if no one has reached the goal [default: no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// The seat that starts: south, east or north [default: south]
    #[arg(long, value_name = "SEAT")]
    pub first: Option<Seat>,
    #[command(flatten)]
    pub house: RulesOption,
    /// A position to begin from, instead of the opening
    #[arg(long)]
    pub position: Option<String>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The names that people have given in a menu.
    #[arg(skip)]
    pub names: BySeat<String>,
}

/// What a menu offers as the length of a match.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchLength {
    Usual(Length),
    TwoRounds,
}

impl MatchLength {
    /// The head starts that a menu offers with this length.
    pub fn head_starts(self) -> Vec<HeadStart> {
        let length = if let Self::Usual(length) = self { length } else { Length::OneRound };
        let goal = Settings::default().lasting(length).goal;
        let for_seat = |&seat| HeadStart::sizes_offered(goal).map(move |pits| HeadStart { seat, pits });
        Players::Two.seats().iter().flat_map(for_seat).collect()
    }
}

fn head_start(text: &str) -> Result<HeadStart, String> {
    let parts = text.split_once(':').and_then(|(seat, pits)| Some((seat.parse().ok()?, pits.parse().ok()?)));
    let (seat, pits) = parts.ok_or("write a seat and a number of pits, such as north:2")?;
    HeadStart { seat, pits }.given(Settings::default()).map(|_| HeadStart { seat, pits }).map_err(|it| it.to_string())
}

pub fn one_of<T: Copy + Send + Sync + 'static>(
    options: Vec<T>,
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(options.iter().copied().map(word)).try_map(move |given| {
        options.iter().copied().find(|&option| word(option).eq_ignore_ascii_case(&given)).ok_or("it is not a choice")
    })
}

/// A seed that is short enough to read out.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

impl Choices {
    pub fn seat(&self, seat: Seat) -> Option<PlayerKind> {
        BySeat([self.south, self.east, self.north])[seat]
    }

    pub const fn seat_mut(&mut self, seat: Seat) -> &mut Option<PlayerKind> {
        match seat {
            Seat::South => &mut self.south,
            Seat::East => &mut self.east,
            Seat::North => &mut self.north,
        }
    }

    pub fn player(&self, seat: Seat) -> PlayerKind {
        self.seat(seat).unwrap_or(PlayerKind::usual(seat))
    }

    /// A menu is needed if a person plays and the length of the match has not been given.
    pub fn need_menu(&self) -> bool {
        let has_length = self.two_rounds || self.length.is_some() || self.goal.is_some() || self.rounds.is_some();
        let has_person = [Some(self.player(Seat::South)), self.east, self.north].contains(&Some(PlayerKind::Human));
        has_person && !has_length && self.position.is_none()
    }

    pub fn players(&self) -> Players {
        if self.east.is_some() { Players::Three } else { Players::Two }
    }

    /// The lengths that a menu offers, shortest first.
    pub fn offered_lengths(&self) -> Vec<MatchLength> {
        let mut lengths: Vec<MatchLength> = Length::ALL.iter().copied().map(MatchLength::Usual).collect();
        lengths.splice(1..1, (self.players() == Players::Two).then_some(MatchLength::TwoRounds));
        lengths
    }

    pub fn chosen_length(&self) -> MatchLength {
        if self.two_rounds { MatchLength::TwoRounds } else { MatchLength::Usual(self.length.unwrap_or_default()) }
    }

    pub fn set_length(&mut self, length: MatchLength) {
        (self.two_rounds, self.length) = match length {
            MatchLength::Usual(length) => (false, Some(length)),
            MatchLength::TwoRounds => (true, None),
        };
    }

    /// Refuses a name such as `Computer (easy)`, because a record would read that player as the computer.
    pub fn set_name(&mut self, seat: Seat, name: &str) -> Result<(), &'static str> {
        let name: String = printable(name.trim()).chars().take(LONGEST_NAME).collect();
        if PlayerKind::named(&name) != PlayerKind::Human {
            return Err("That is the computer's name.");
        }
        self.names[seat] = name;
        Ok(())
    }

    /// Makes a new match, with a player in every seat.
    pub fn begin(&self) -> anyhow::Result<Sitting> {
        let Self { length, goal, first, two_rounds, head_start, .. } = *self;
        let (players, rules) = (self.east.map(|_| Players::Three.count()), self.house.get()?);
        let (max_rounds, position) = (self.rounds, self.position.clone());
        let options =
            MatchOptions { players, rules, length, goal, max_rounds, first, position, two_rounds, head_start };
        Ok(self.fill_seats(options.begin()?))
    }

    /// Puts the chosen player in each seat that has no named player yet.
    pub fn fill_seats(&self, mut sitting: Sitting) -> Sitting {
        for &seat in sitting.seats() {
            if player_in(&sitting, seat).is_none() {
                sitting.sitters[seat] = Sitter { name: self.names[seat].clone(), level: self.player(seat).level() };
            }
        }
        sitting.number_the_unnamed();
        sitting
    }

    /// Refuses a choice that a saved match, with this seed, contradicts.
    pub fn check_against(&self, sitting: &Sitting, seed: Option<u64>) -> anyhow::Result<()> {
        let saved = sitting.game().settings();
        if self.east.is_some() && saved.players == Players::Two {
            bail!("--east contradicts it: it is for two players");
        }
        for &seat in saved.players.seats() {
            agree(&seat.name().to_lowercase(), self.seat(seat), player_in(sitting, seat))?;
        }
        let length = self.length.map(|length| saved.lasting(length));
        let limit = saved.max_rounds.map_or("none".to_owned(), |rounds| rounds.to_string());
        if length.is_some_and(|length| (length.goal, length.max_rounds) != (saved.goal, saved.max_rounds)) {
            bail!("--length contradicts it: its goal is {}, and its limit on rounds is {limit}", saved.goal);
        }
        ensure!(!self.two_rounds || sitting.round_of_two.is_some(), "--two-rounds contradicts it: it stands alone");
        ensure!(self.head_start.is_none() || self.head_start == HeadStart::of(*saved), "--head-start contradicts it");
        agree("goal", self.goal, Some(saved.goal))?;
        agree("rounds", self.rounds.map(|rounds| rounds.to_string()), Some(limit))?;
        agree("first", self.first, Some(saved.first))?;
        agree("rules", self.house.rules.as_deref().map(str::parse).transpose()?, Some(saved.rules))?;
        let start = sitting.game().rounds().first().map(|round| *round.start());
        let asked_start = self.position.as_deref().map(|text| Position::parse_under(text, saved.rules)).transpose()?;
        agree("position", asked_start, start)?;
        agree("seed", self.seed, seed)
    }
}

/// Who plays a seat, if the seat has a name or a level.
fn player_in(sitting: &Sitting, seat: Seat) -> Option<PlayerKind> {
    let name = sitting.sitters[seat].name_in_record();
    (!name.trim().is_empty()).then(|| PlayerKind::named(&name))
}

pub fn seed_of(record: &Record) -> anyhow::Result<Option<u64>> {
    let text = record.tag(SEED_TAG).map(str::trim).filter(|text| !text.is_empty());
    text.map(str::parse).transpose().context("its Seed tag is not a whole number")
}

fn agree<T: PartialEq + Display>(flag: &str, asked: Option<T>, saved: Option<T>) -> anyhow::Result<()> {
    match (asked, saved) {
        (Some(asked), Some(saved)) if asked != saved => bail!("--{flag} {asked} contradicts it: it has {saved}"),
        _ => Ok(()),
    }
}

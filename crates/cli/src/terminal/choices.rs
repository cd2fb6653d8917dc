//! What the players ask for, on the command line or in a menu.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, bail};
use baawa_engine::internal::Player;
use baawa_rules::internal::BySeat;
use baawa_rules::{Length, Match, Players, Position, Record, Seat, Settings};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::input::RulesOption;

pub const SEED_TAG: &str = "Seed";

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct Choices {
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Player::all(), Player::word), ignore_case = true)]
    pub south: Option<Player>,
    /// Who plays East, which makes it three players
    #[arg(long, value_name = "WHO", value_parser = one_of(Player::all(), Player::word), ignore_case = true)]
    pub east: Option<Player>,
    /// Who plays North [default: easy]
    #[arg(long, value_name = "WHO", value_parser = one_of(Player::all(), Player::word), ignore_case = true)]
    pub north: Option<Player>,
    /// One round, a short match (to 8 pits, at most 6 rounds) or the traditional one (to 10 pits; 12 in Nam-Nam)
    #[arg(long, value_parser = one_of(Length::ALL.to_vec(), Length::name), conflicts_with_all = ["goal", "rounds"])]
    pub length: Option<Length>,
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
}

fn one_of<T: Copy + Send + Sync + 'static>(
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
    pub fn seat(&self, seat: Seat) -> Option<Player> {
        BySeat([self.south, self.east, self.north])[seat]
    }

    pub const fn seat_mut(&mut self, seat: Seat) -> &mut Option<Player> {
        match seat {
            Seat::South => &mut self.south,
            Seat::East => &mut self.east,
            Seat::North => &mut self.north,
        }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.seat(seat).unwrap_or(Player::usual(seat))
    }

    /// Whether a person is to play, and has still to say for how long.
    pub fn leave_room_for_menu(&self) -> bool {
        let has_length = self.length.is_some() || self.goal.is_some() || self.rounds.is_some();
        let has_person = [Some(self.player(Seat::South)), self.east, self.north].contains(&Some(Player::Human));
        has_person && !has_length && self.position.is_none()
    }

    pub fn players(&self) -> Players {
        if self.east.is_some() { Players::Three } else { Players::Two }
    }

    /// The record of a new match.
    pub fn record(&self) -> anyhow::Result<Record> {
        let mut record = Record::new(Match::new(self.settings()?)?);
        self.fill_in(&mut record)?;
        Ok(record)
    }

    pub fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::default();
        settings.rules = self.house.get()?;
        settings = self.length.map_or(settings, |length| settings.lasting(length));
        if let Some(text) = &self.position {
            settings = settings.starting_from(Position::parse_under(text, settings.rules)?);
        }
        settings.players = if self.east.is_some() { Players::Three } else { settings.players };
        settings.first = self.first.unwrap_or(settings.first);
        settings.goal = self.goal.unwrap_or(settings.goal);
        settings.max_rounds = self.rounds.or(settings.max_rounds);
        Ok(settings)
    }

    /// Adds the tags that play needs, where the record has none: who plays each seat, and the seed.
    pub fn fill_in(&self, record: &mut Record) -> anyhow::Result<()> {
        Player::name_seats(record, |seat| self.player(seat))?;
        if seed_of(record)?.is_none() {
            record.set_tag(SEED_TAG, &self.seed.unwrap_or_else(fresh_seed).to_string())?;
        }
        Ok(())
    }

    /// Refuses a choice that a saved match contradicts.
    pub fn check_against(&self, record: &Record) -> anyhow::Result<()> {
        let saved = record.game().settings();
        if self.east.is_some() && saved.players == Players::Two {
            bail!("--east contradicts it: it is for two players");
        }
        for &seat in saved.players.seats() {
            agree(&seat.name().to_lowercase(), self.seat(seat), Player::in_record(record, seat))?;
        }
        let length = self.length.map(|length| saved.lasting(length));
        let limit = saved.max_rounds.map_or("none".to_owned(), |rounds| rounds.to_string());
        if length.is_some_and(|length| (length.goal, length.max_rounds) != (saved.goal, saved.max_rounds)) {
            bail!("--length contradicts it: its goal is {}, and its limit on rounds is {limit}", saved.goal);
        }
        agree("goal", self.goal, Some(saved.goal))?;
        agree("rounds", self.rounds.map(|rounds| rounds.to_string()), Some(limit))?;
        agree("first", self.first, Some(saved.first))?;
        agree("rules", self.house.rules.as_deref().map(str::parse).transpose()?, Some(saved.rules))?;
        let start = record.game().rounds().first().map(|round| *round.start());
        agree(
            "position",
            self.position.as_deref().map(|text| Position::parse_under(text, saved.rules)).transpose()?,
            start,
        )?;
        agree("seed", self.seed, seed_of(record)?)
    }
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

//! The round and the options. A command that has an error changes neither.

use anyhow::{Context, bail, ensure};
use baawa_engine::Level;
use baawa_rules::internal::quoted;
use baawa_rules::{Pit, Players, Position, Round, Rules, Seat, parse_moves};

use super::send_info;
use crate::input::NO_STARTER;

#[derive(Clone)]
pub struct State {
    pub round: Round,
    pub level: Level,
    pub seed: u64,
}

impl Default for State {
    fn default() -> Self {
        Self { round: Round::new(Position::start(Players::Two), Rules::default()), level: Level::Perfect, seed: 0 }
    }
}

impl State {
    pub fn set_option(&mut self, words: &[&str]) -> anyhow::Result<()> {
        let ["name", name, "value", value @ ..] = words else { bail!("write: setoption name NAME value VALUE") };
        let value = value.join(" ");
        match name.to_ascii_lowercase().as_str() {
            "level" => self.level = value.parse()?,
            "rules" => self.set_rules(value.parse()?)?,
            "seed" => {
                let error = || format!("{} is not a seed: a seed is a whole number from 0", quoted(&value));
                self.seed = value.parse().ok().with_context(error)?;
            }
            _ => bail!("{} is not an option: the options are Level, Rules and Seed", quoted(name)),
        }
        Ok(())
    }

    /// New rules always apply. Earlier moves may belong to the last game, so they are taken back if now illegal.
    fn set_rules(&mut self, rules: Rules) -> anyhow::Result<()> {
        let moves: Vec<Pit> = self.round.turns().iter().map(|turn| turn.pit).collect();
        match Round::try_new(*self.round.start(), rules) {
            Ok(round) => self.round = round,
            Err(error) => {
                self.round = Round::new(Position::start(Players::Two), rules);
                return Ok(send_info(format_args!("the position is back at the opening, because {error}"))?);
            }
        }
        match played(self.round.clone(), &moves) {
            Ok(round) => self.round = round,
            Err(error) => send_info(format_args!("the moves are taken back, because under these rules {error:#}"))?,
        }
        Ok(())
    }

    pub fn set_position(&mut self, words: &[&str]) -> anyhow::Result<()> {
        let (start, moves) = match words.iter().position(|&word| word == "moves") {
            Some(index) => (&words[..index], &words[index + 1..]),
            None => (words, &[][..]),
        };
        let start = match start {
            ["startpos"] => Position::start(Players::Two),
            ["fen", fen @ ..] => read_fen(&fen.join(" "), self.round.rules())?,
            _ => bail!("write: position startpos [moves M ...], or position fen FEN [moves M ...]"),
        };
        self.round = played(Round::new(start, self.round.rules()), &parse_moves(&moves.join(" "))?)?;
        Ok(())
    }

    pub fn extend(&mut self, moves: &[&str]) -> anyhow::Result<()> {
        self.round = played(self.round.clone(), &parse_moves(&moves.join(" "))?)?;
        Ok(())
    }

    pub fn answer(&self, query: &[&str]) -> anyhow::Result<String> {
        let position = self.round.position();
        Ok(match query {
            ["p1turn"] => (position.to_move() == Some(Seat::South)).to_string(),
            ["gameover"] => self.round.is_over().to_string(),
            ["result"] => match position.stores().leader() {
                _ if !self.round.is_over() => "none",
                Some(Seat::South) => "p1win",
                Some(_) => "p2win",
                None => "draw",
            }
            .to_owned(),
            _ => bail!("{} is not a query: the queries are p1turn, gameover and result", quoted(&query.join(" "))),
        })
    }
}

fn read_fen(fen: &str, rules: Rules) -> anyhow::Result<Position> {
    let position = Position::parse_under(fen, rules)?;
    ensure!(position.players() == Players::Two, "this position is for three players, but UGI is for two");
    if Position::omits_starter(fen) {
        send_info(NO_STARTER)?;
    }
    Ok(position)
}

fn played(mut round: Round, moves: &[Pit]) -> anyhow::Result<Round> {
    for &pit in moves {
        let number = round.turns().len() + 1;
        round.play(pit).with_context(|| format!("move {number} ({pit}) is illegal"))?;
    }
    Ok(round)
}

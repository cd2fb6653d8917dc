//! The command line: a module for each command, with its `Args` and its `run`.

mod analyse;
mod backup;
mod bench;
mod completions;
mod duel;
mod launch;
mod man;
mod perft;
mod play;
mod puzzle;
mod replay;
mod review;
pub mod rules;
mod serve;
mod solve;
mod strategy;
mod ugi;

use clap::{Parser, Subcommand};

/// Play, learn and study Ba-awa, a Ghanaian mancala, with the exact value of every move
///
/// With no command, it plays a match in the terminal.
#[derive(Parser)]
#[command(name = "baawa", version, max_term_width = 100, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    runner: ugi::FromRunner,
    #[command(flatten, next_help_heading = "Options of play")]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Serve(serve::Args),
    Rules(rules::Args),
    Puzzle(puzzle::Args),
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Args),
    Replay(replay::Args),
    Review(review::Args),
    Duel(duel::Args),
    Solve(solve::Args),
    Strategy(strategy::Args),
    Bench(bench::Args),
    Perft(perft::Args),
    /// Speak the Universal Game Interface on standard input and output
    ///
    /// It plays one round between two players, for match runners and other programs. South is p1.
    /// To try it, type: ugi, position startpos, go movetime 1000, quit
    Ugi(ugi::FromRunner),
    Backup(backup::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        if self.runner.game.is_some() {
            return ugi::run();
        }
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => play::run(&args),
            Command::Serve(args) => serve::run(&args),
            Command::Puzzle(args) => puzzle::run(&args),
            Command::Rules(args) => rules::run(&args),
            Command::Analyse(args) => analyse::run(&args),
            Command::Replay(args) => replay::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Duel(args) => duel::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Strategy(args) => strategy::run(&args),
            Command::Bench(args) => bench::run(&args),
            Command::Completions(args) => completions::run(&args),
            Command::Man(args) => man::run(&args),
            Command::Perft(args) => perft::run(&args),
            Command::Ugi(_) => ugi::run(),
            Command::Backup(args) => backup::run(&args),
        }
    }
}

use std::io::{self, Write};

use anyhow::bail;
use baawa_engine::proof::{Claim, Findings};
use baawa_engine::{Analysis, Solver};
use baawa_rules::{Owners, Players, Position, Round, Rules, Score, Seat, Settings};
use serde::Serialize;

use crate::input::RulesOption;
use crate::json::{self, Counts};
use crate::ordered::{ThreadsOption, solve_all};
use crate::{progress, report};

/// Solve the game: every opening move for every split of the pits, the match, and three players
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
    /// Also check the search against a retrograde analysis, which takes a minute or so
    #[arg(long)]
    verify: bool,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

/// A result, in words and as JSON.
type Line = (String, Finding);

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Finding {
    Split(json::Analysis<Opening>),
    ThreePlayers(json::Analysis<Opening>),
    Match { pits: Vec<u8>, goals: Vec<Goal> },
    Verification { tabulated: u64, stall_matters: u64, sampled: u64, opening_moves: u64 },
}

#[derive(Serialize)]
struct Opening {
    pit: char,
    score: Counts,
}

#[derive(Serialize)]
struct Goal {
    goal: u8,
    winner: Option<Seat>,
    rounds: Option<u32>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (rules, threads) = (args.rules.get()?, args.threads.get());
    let write =
        |(words, object): Line| writeln!(io::stdout(), "{}", if args.json { json::line(&object) } else { words });
    let openings = (1..12).map(opening).chain([Position::start(Players::Three)]);
    let solve = move |position, solver: &mut Solver| solver.analyse(&Round::new(position, rules));
    let mut splits = Vec::new();
    for analysis in solve_all(openings, threads, solve)? {
        splits.push(analysis??);
    }
    let three_seats = splits.split_off(11);

    if !args.json {
        writeln!(io::stdout(), "Ba-awa under {rules}\n\nThe starter's seeds under best play, with South starting:\n")?;
        writeln!(io::stdout(), "Pits  Owners        Seeds  After each opening move")?;
    }
    for analysis in &splits {
        write(split(analysis, rules))?;
    }
    write(whole_match(&splits.iter().map(|analysis| analysis.score[Seat::South] / 4).collect::<Vec<_>>())?)?;
    for analysis in &three_seats {
        write(guarantees(analysis, rules))?;
    }
    if args.verify {
        write(verify(rules, threads)?)?;
    }
    Ok(())
}

/// The opening of a round that South starts with so many pits.
fn opening(pits: u8) -> Position {
    let shares = Score::from_fn(Players::Two, |seat| if seat == Seat::South { pits } else { 12 - pits });
    let owners = Owners::from_shares(shares).expect("the shares add up to twelve");
    Position::opening(Players::Two, owners, Seat::South).expect("South has a pit")
}

fn openings(analysis: &Analysis, rules: Rules) -> json::Analysis<Opening> {
    json::Analysis::of(analysis, rules, |value| Opening { pit: value.pit.letter(), score: Counts(value.score) })
}

fn split(analysis: &Analysis, rules: Rules) -> Line {
    let owners = analysis.position.owners();
    let moves: Vec<_> = analysis.moves.iter().map(|it| format!("{}={}", it.pit, it.score[Seat::South])).collect();
    let (pits, seeds) = (owners.count(Seat::South), analysis.score[Seat::South]);
    (format!("{pits:4}  {owners}  {seeds:5}  {}", moves.join(" ")), Finding::Split(openings(analysis, rules)))
}

fn guarantees(analysis: &Analysis, rules: Rules) -> Line {
    let words = format!(
        "\nWith three players, South, East and North can force {} seeds, each against the other two.\n\
         After each opening move: {}",
        analysis.score,
        report::values(analysis)
    );
    (words, Finding::ThreePlayers(openings(analysis, rules)))
}

/// `won[n - 1]` is the pits that a starter with `n` pits can force. If more pits are never worse,
/// the best play of a match is the best play of each round.
fn whole_match(won: &[u8]) -> anyhow::Result<Line> {
    if !won.is_sorted() {
        bail!("more pits are sometimes worse under these rules, so the rounds do not settle the match");
    }
    let mut pits = vec![6];
    // There are 22 pairs of split and starter, so a longer match must be going round in circles.
    while let Some(&south @ 1..12) = pits.last().filter(|_| pits.len() <= 22) {
        let south_starts = pits.len() % 2 == 1;
        pits.push(if south_starts { won[usize::from(south) - 1] } else { 12 - won[usize::from(11 - south)] });
    }
    let pits = &pits[1..];
    let counts: Vec<String> = pits.iter().map(u8::to_string).collect();
    let mut words = format!("\nIn a match that South starts, South's pits after each round are {}.", counts.join(", "));
    let mut goals = Vec::new();
    for goal in Settings::GOALS {
        let decided = (1..).zip(pits).find(|&(_, &south)| south.max(12 - south) >= goal);
        let outcome = decided.map(|(round, &south)| (round, if south > 6 { Seat::South } else { Seat::North }));
        words += &match outcome {
            Some((round, winner)) => format!("\n  To {goal:2} pits: {winner} wins in round {round}."),
            None => format!("\n  To {goal:2} pits: neither player can force a win."),
        };
        let (rounds, winner) = outcome.unzip();
        goals.push(Goal { goal, winner, rounds });
    }
    Ok((words, Finding::Match { pits: pits.to_vec(), goals }))
}

fn verify(rules: Rules, threads: usize) -> anyhow::Result<Line> {
    let three = Seat::ALL.map(|seat| Claim { opening: Position::start(Players::Three), seat, rules });
    let two = (1..12).map(|pits| Claim { opening: opening(pits), seat: Seat::South, rules });
    let claims: Vec<Claim> = three.into_iter().chain(two).collect();
    let bar = progress::bar("verifying", claims.len() as u64 * Claim::STEPS);
    let count = claims.len();
    let ticker = bar.clone();
    let check = move |claim: Claim, solver: &mut Solver| (claim, claim.verify(solver, || ticker.inc(1)));
    let mut all = Findings::default();
    for (number, checked) in (1..).zip(solve_all(claims.into_iter(), threads, check)?) {
        let (claim, findings) = checked?;
        let findings = findings?;
        if let Some(wrong) = findings.disagreements.first() {
            bar.finish_and_clear();
            bail!(
                "the methods disagree on {} positions, such as {}, where the search gives {} {} seeds and the table {}",
                findings.disagreements.len(),
                wrong.position,
                claim.seat,
                wrong.by_search,
                wrong.by_table
            );
        }
        if bar.is_hidden() {
            let _ =
                writeln!(io::stderr(), "verified {number} of {count}: {} in {}", claim.seat, claim.opening.owners());
        }
        all.tabulated += findings.tabulated;
        all.stall_matters += findings.stall_matters;
        all.sampled += findings.sampled;
        all.opening_moves += findings.opening_moves;
    }
    bar.finish_and_clear();
    let Findings { tabulated, stall_matters, sampled, opening_moves, .. } = all;
    let words = format!(
        "\nVerified. Retrograde analysis valued {tabulated} positions. The search agrees on\n\
         all {stall_matters} where the rule for a stalled round matters, on {sampled} of the rest,\n\
         and on all {opening_moves} values of opening moves."
    );
    Ok((words, Finding::Verification { tabulated, stall_matters, sampled, opening_moves }))
}

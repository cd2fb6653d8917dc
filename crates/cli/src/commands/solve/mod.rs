mod solution;
mod verify;

use std::io::{self, Write};

use baawa_engine::Analysis;
use baawa_engine::proof::Findings;
use baawa_rules::internal::{Choice, NamedGame};
use baawa_rules::{Players, Rules, Seat};
use serde::Serialize;

use crate::input::RulesOption;
use crate::ordered::ThreadsOption;
use crate::{json, report};
use solution::{Goal, Solution};

/// Solve the game: every opening move for every split of the pits, the match, and three players
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
    /// Solve it under all sixteen sets of rules, side by side
    #[arg(long, conflicts_with = "rules")]
    all: bool,
    /// Also check the search against a retrograde analysis, which takes a minute or two for each set
    #[arg(long)]
    verify: bool,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Finding {
    Split(json::Analysis<Opening>),
    ThreePlayers(json::Analysis<Opening>),
    Match { pits: Vec<u8>, goals: Vec<Goal>, rules: Rules, exact: bool },
    Verification { tabulated: u64, stall_matters: u64, sampled: u64, opening_moves: u64, rules: Rules },
}

#[derive(Serialize)]
struct Opening {
    pit: char,
    score: Vec<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let sets = if args.all { Choice::combinations(Players::Two) } else { vec![args.rules.get()?] };
    if args.all && !args.json {
        writeln!(io::stdout(), "{}", comparison_heading())?;
    }
    for &rules in &sets {
        let solution = Solution::of(rules, args.threads.get())?;
        match (args.json, args.all) {
            (true, _) => findings(solution).iter().try_for_each(json::print)?,
            (false, true) => writeln!(io::stdout(), "{}", comparison_row(&solution))?,
            (false, false) => writeln!(io::stdout(), "{}", page(&solution))?,
        }
    }
    for rules in sets.into_iter().filter(|_| args.verify) {
        let Findings { tabulated, stall_matters, sampled, opening_moves, .. } =
            verify::verify(rules, args.threads.get())?;
        if args.json {
            json::print(&Finding::Verification { tabulated, stall_matters, sampled, opening_moves, rules })?;
        } else {
            writeln!(
                io::stdout(),
                "\nVerified under {rules}.\nRetrograde analysis valued {tabulated} positions. The search agrees on\n\
                 all {stall_matters} where the rule for a stalled round matters, on {sampled} of the rest,\n\
                 and on all {opening_moves} values of opening moves."
            )?;
        }
    }
    Ok(())
}

fn findings(Solution { rules, splits, pits, more_is_never_worse, goals, three_seats }: Solution) -> Vec<Finding> {
    let openings = |analysis: &Analysis| {
        json::Analysis::of(analysis, rules, |it| Opening { pit: it.pit.letter(), score: it.score.to_vec() })
    };
    let mut findings: Vec<_> = splits.iter().map(openings).map(Finding::Split).collect();
    findings.push(Finding::Match { pits, goals, rules, exact: more_is_never_worse });
    findings.extend(three_seats.iter().map(openings).map(Finding::ThreePlayers));
    findings
}

fn page(solution: &Solution) -> String {
    let title = crate::terminal::rule_words::title(solution.rules);
    let mut lines = vec![
        format!("{title} under {}\n\nThe starter's seeds under best play, with South starting:\n", solution.rules),
        "Pits  Owners        Seeds  After each opening move".to_owned(),
    ];
    for Analysis { position, score, moves, .. } in &solution.splits {
        let moves: Vec<_> = moves.iter().map(|it| format!("{}={}", it.pit, it.score[Seat::South])).collect();
        let (owners, seeds) = (position.owners(), score[Seat::South]);
        lines.push(format!("{:4}  {owners}  {seeds:5}  {}", owners.count(Seat::South), moves.join(" ")));
    }
    let counts: Vec<String> = solution.pits.iter().map(u8::to_string).collect();
    lines.push(format!("\nIn a match that South starts, South's pits after each round are {}.", counts.join(", ")));
    lines.extend(solution.goals.iter().map(|&Goal { goal, winner, rounds }| match winner.zip(rounds) {
        Some((winner, round)) => format!("  To {goal:2} pits: {winner} wins in round {round}."),
        None => format!("  To {goal:2} pits: neither player can force a win."),
    }));
    if !solution.more_is_never_worse {
        lines.push("More pits are sometimes worse under these rules, so a quicker win is not ruled out.".to_owned());
    }
    lines.extend(solution.three_seats.iter().map(|analysis| {
        format!(
            "\nWith three players, South, East and North can force {} seeds, each against the other two.\n\
             After each opening move: {}",
            analysis.score,
            report::values(analysis)
        )
    }));
    lines.join("\n")
}

fn comparison_heading() -> String {
    let rules: String = Choice::by_rule().map(|choices| format!("{:11}", choices[0].rule)).collect();
    let pits: String = (1..12).map(|pits| format!("{pits:3}")).collect();
    format!(
        "The starter's seeds under best play, by their pits. Then their best openings\n\
         with six, and who wins a match to ten pits that South starts, in which round.\n\n\
         {rules}{pits}  Best    To 10"
    )
}

fn comparison_row(Solution { rules, splits, goals, .. }: &Solution) -> String {
    let choices: String = Choice::of(*rules).map(|choice| format!("{:11}", choice.name)).collect();
    let seeds: String = splits.iter().map(|analysis| format!("{:3}", analysis.score[Seat::South])).collect();
    let best = json::letters(splits[5].best_moves().map(|value| value.pit));
    let decided = goals.iter().find(|it| it.goal == 10).and_then(|it| it.winner.zip(it.rounds));
    let outcome = decided.map_or("-".to_owned(), |(winner, round)| format!("{} {round}", winner.letter()));
    let title = NamedGame::of(*rules).map_or("", |game| game.title);
    format!("{choices}{seeds}  {best:6}  {outcome:5} {title}").trim_end().to_owned()
}

//! `--verify`: checks the search against a retrograde analysis, which works backwards from the ends of rounds.

use std::io::{self, Write};

use anyhow::bail;
use baawa_engine::Solver;
use baawa_engine::proof::{Claim, Findings};
use baawa_rules::{Rules, Seat};

use super::solution::{opening, three_seats};
use crate::ordered::solve_all;
use crate::progress;

pub fn verify(rules: Rules, threads: usize) -> anyhow::Result<Findings> {
    let three = three_seats(rules).into_iter().flat_map(|opening| Seat::ALL.map(|seat| Claim { opening, seat, rules }));
    let two = (1..12).map(|pits| Claim { opening: opening(pits), seat: Seat::South, rules });
    let claims: Vec<Claim> = three.chain(two).collect();
    let bar = progress::bar("verifying", claims.iter().map(Claim::steps).sum());
    let count = claims.len();
    let ticker = bar.clone();
    let check = move |claim: Claim, solver: &mut Solver| (claim, claim.verify(solver, || ticker.inc(1)));
    let mut all = Findings::default();
    for (number, checked) in (1..).zip(solve_all(claims.into_iter(), threads, check)?) {
        let (claim, findings) = checked?;
        let findings = findings?;
        if let Some(wrong) = findings.disagreements.first() {
            bar.finish_and_clear();
            let (count, position, seat) = (findings.disagreements.len(), wrong.position, claim.seat);
            let values = format!("the search gives {seat} {} seeds and the table {}", wrong.by_search, wrong.by_table);
            bail!("the methods disagree on {count} positions, such as {position}, where {values}");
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
    Ok(all)
}

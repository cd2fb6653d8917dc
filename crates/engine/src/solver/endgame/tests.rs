use std::collections::BTreeSet;

use baawa_rules::{Position, Round, Rules, parse_moves};

use super::*;
use crate::packed::Board;
use crate::plain;
use crate::proof::Claim;
use crate::proof::retrograde::Tablebase;

fn solve(contest: &Contest, history: &[Node]) -> Endgame {
    Endgame::solve(contest, history, &mut Watch::default()).unwrap()
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn every_value_is_that_of_the_retrograde_table() {
    let cases = [
        ("SSSNNNNNNNNN/36-0/S/S", Seat::North),
        ("SNSSNSSSNSSS/0-36/N/N", Seat::North),
        ("NSSSEEEEEENN/36-0-0/S/S", Seat::South),
        ("SSSSSSSSSENN/0-36-0/E/E", Seat::South),
        ("NNEENNNNNNNN/0-36-0/E/E", Seat::North),
    ];
    let mut values = BTreeSet::new();
    for (&rules, (rest, seat)) in Rules::ALL.iter().flat_map(|rules| cases.map(|case| (rules, case))) {
        let opening: Position = format!("1-1-1-1-1-1-1-1-1-1-1-1/{rest}").parse().unwrap();
        let endgame = solve(&Contest::new(&Round::new(opening, rules), seat), &[]);
        let mut table = Tablebase::new(Claim { opening, seat, rules });
        table.solve_layer(LAST_LAYER);
        let mut setup = opening.setup();
        for (board, steps) in endgame.orbits.boards.iter().flat_map(|board| (0..12).map(move |steps| (board, steps))) {
            setup.pits = Board(rotate_back(board.0, steps)).pits();
            for &mover in opening.players().seats() {
                setup.to_move = Some(mover);
                let Ok(position) = Position::try_from(setup) else { continue };
                let fours = endgame.fours(Node::of(&position).unwrap()).unwrap();
                assert_eq!(fours, table.get(&position).least, "{rules} {seat} {position}");
                values.insert(fours);
            }
        }
    }
    assert_eq!(values, [0, 1, 2, 3].into());
}

/// Two rounds for each set of house rules, found by seeded random play.
const HISTORY_MATTERS: [(&str, &str); 8] = [
    ("3-0-1-3-2-0-1-0-2-0-0-0/SSSSSSNNNNNN/8-28/N/N", "cEeDbAdAeCcBbAfEaBeAbCcBdFc"),
    ("2-1-1-2-1-0-1-1-1-1-1-0/SSSSEEEENNNN/12-16-8/E/S", "bfAFeDEcCadCEcAafDbeAadBFcDbfBacBbdAE"),
    ("1-3-0-2-2-1-0-3-0-0-0-0/SSSSSSNNNNNN/16-20/S/S", "EbFcBaAbDfFeAbEfAdAbFdEbFbB"),
    ("3-1-3-1-0-0-2-1-0-1-0-0/SSSSEEEENNNN/4-16-16/N/S", "dCaeBbdAFfBEcAaeAFfBb"),
    ("1-1-1-1-2-3-1-0-1-0-1-0/SSSSSSNNNNNN/12-24/N/N", "aFfFeCaBfFc"),
    ("2-1-1-0-1-2-2-1-2-0-0-0/SSSSEEEENNNN/4-20-12/N/E", "cAFdDbfAbdDadBEcBEe"),
    ("1-1-2-3-0-1-0-1-1-2-0-0/SSSSSSNNNNNN/20-16/S/S", "FdDcBaEaCfFaBeBcAfEeFdCe"),
    ("2-3-1-3-0-0-0-2-1-0-0-0/SSSSEEEENNNN/8-4-24/E/E", "bcDaeBadCEfAbeBFdDbeBadAacAEeAadC"),
];

#[test]
fn history_changes_values_as_it_does_for_the_plain_solver() {
    for (&rules, (start, moves)) in Rules::ALL.iter().flat_map(|rules| [rules; 2]).zip(HISTORY_MATTERS) {
        let mut round = Round::new(start.parse().unwrap(), rules);
        for pit in parse_moves(moves).unwrap() {
            round.play(pit).unwrap();
        }
        let (analysis, _) = plain::analyse(&round);
        let mut has_mattered = false;
        for &seat in round.position().players().seats() {
            let contest = Contest::new(&round, seat);
            let endgame = solve(&contest, &Contest::history(&round).collect::<Vec<_>>());
            let forgetful = solve(&contest, &[]);
            for value in analysis.moves.iter().filter(|value| value.end.is_none()) {
                let node = Node::of(&value.after).unwrap();
                let attackers = 4 * (contest.fours_held(&value.after) + endgame.fours(node).unwrap());
                let seeds = if contest.attacks(seat) { attackers } else { 48 - attackers };
                assert_eq!(seeds, value.score[seat], "{seat} after {} in {round:?}", value.pit);
                has_mattered |= endgame.fours(node) != forgetful.fours(node);
            }
        }
        assert!(has_mattered, "{round:?}");
    }
}

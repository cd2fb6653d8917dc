use std::collections::BTreeSet;

use baawa_rules::internal::Choice;
use baawa_rules::{Players, Position, Round, Rules, Seat, parse_moves};

use super::*;
use crate::packed::{Board, rotate_back};
use crate::plain;
use crate::proof::Claim;
use crate::proof::retrograde::Tablebase;
use crate::solver::history::History;

fn compare_with_the_retrograde_table(rules: Rules, rest: &str, seat: Seat, top: u8) -> BTreeSet<u8> {
    let opening: Position = format!("1-1-1-1-1-1-1-1-1-1-1-1/{rest}").parse().unwrap();
    let problem = Problem::new(&Round::new(opening, rules), seat);
    let (layout, alignment) = Layout::of(&problem);
    let (mut endgame, mut table) = (Endgame::new(layout), Tablebase::new(Claim { opening, seat, rules }));
    endgame.extend(&problem, top, &mut PositionCounter::default()).unwrap();
    let (mut setup, mut found) = (opening.setup(), BTreeSet::new());
    for fours in layout.effects.ends_at + 1..=top {
        table.solve_layer(fours);
        setup.stores[setup.starter] = 48 - 4 * fours;
        let values = endgame.layer(fours).unwrap();
        for (board, steps) in values.orbits.boards.iter().flat_map(|board| (0..12).map(move |steps| (board, steps))) {
            setup.pits = Board(rotate_back(board.0, steps)).pits();
            for &mover in opening.players().seats() {
                setup.to_move = Some(mover);
                let Ok(position) = setup.under(rules) else { continue };
                let pairs = values.pairs(Node::of(&position).unwrap(), &alignment);
                assert_eq!(2 * pairs, table.get(&position).by_the_rules, "{rules} {seat} {position}");
                found.insert(pairs);
            }
        }
    }
    found
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn every_value_is_that_of_the_retrograde_table() {
    let cases = [
        (Players::Two, "SSSNNNNNNNNN/36-0/S/S", Seat::North),
        (Players::Two, "SNSSNSSSNSSS/0-36/N/N", Seat::North),
        (Players::Three, "NSSSEEEEEENN/36-0-0/S/S", Seat::South),
        (Players::Three, "SSSSSSSSSENN/0-36-0/E/E", Seat::South),
        (Players::Three, "NNEENNNNNNNN/0-36-0/E/E", Seat::North),
    ];
    let mut found = BTreeSet::new();
    for (players, rest, seat) in cases {
        for rules in Choice::combinations(players) {
            found.extend(compare_with_the_retrograde_table(rules, rest, seat, 3));
        }
    }
    assert_eq!(found, (0..=6).collect());
    for rules in [Rules::NAM_NAM, Rules::OBRIDJIE] {
        assert!(compare_with_the_retrograde_table(rules, cases[1].1, Seat::North, TOP_LAYER).contains(&8));
    }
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
            let (problem, counter) = (Problem::new(&round, seat), &mut PositionCounter::default());
            let (layout, alignment) = Layout::of(&problem);
            let mut endgame = Endgame::new(layout);
            endgame.extend(&problem, 3, counter).unwrap();
            let history: Vec<Node> = History::of(&round).nodes().collect();
            let mut sweep = |history, earlier, has_distances| {
                endgame.sweep(&problem, 3, Request { history, earlier, has_distances }, counter).unwrap()
            };
            let with_history = sweep(&history, None, false);
            let longer = sweep(&history, None, true);
            assert_eq!(longer.words, with_history.words);
            let shorter = sweep(&history[3..], None, false).words;
            let resumed = sweep(&history[3..], Some(longer), true);
            assert_eq!(resumed.words, shorter);
            assert_eq!(
                sweep(&history, Some(resumed), false).words,
                with_history.words,
                "a longer history starts afresh"
            );
            for value in analysis.moves.iter().filter(|value| value.end.is_none()) {
                let node = Node::of(&value.after).unwrap();
                let attackers = 2 * (problem.pairs_held(&value.after) + with_history.pairs(node, &alignment));
                let seeds = if problem.attacks(seat) { attackers } else { 48 - attackers };
                assert_eq!(seeds, value.score[seat], "{seat} after {} in {round:?}", value.pit);
                has_mattered |=
                    with_history.pairs(node, &alignment) != endgame.layer(3).unwrap().pairs(node, &alignment);
            }
        }
        assert!(has_mattered, "{round:?}");
    }
}

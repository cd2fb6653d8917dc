//! Every reason is true, and a mistake is never blamed for what a best move shares. The checks use only the plain rules.

use std::collections::HashSet;
use std::mem::discriminant;

use baawa_engine::coach::{Forced, Four, Reason, Review, Trade, explain};
use baawa_engine::internal::Attempt;
use baawa_engine::{Computer, Level, Random, Solver, samples};
use baawa_rules::internal::Choice;
use baawa_rules::{Event, Pit, Players, Position, Record, Round, Rules, Seat};

fn after(round: &Round, pit: Pit) -> Round {
    let mut after = round.clone();
    after.play(pit).unwrap();
    after
}

fn makes(round: &Round, four: Four) -> bool {
    let events = round.events(four.from).unwrap();
    let capture = Event::Capture { pit: four.pit, by: four.taker, kind: four.kind };
    let laps_before = |index| events[..index].iter().filter(|event| matches!(event, Event::Lift { .. })).count();
    round.position().to_move() == Some(four.sower)
        && (0..events.len()).any(|index| events[index] == capture && (laps_before(index) > 1) == four.by_relay)
}

fn can_capture(round: &Round, seat: Seat) -> bool {
    round.position().to_move() == Some(seat)
        && round.legal_moves().any(|pit| round.preview(pit).unwrap().captured[seat] > 0)
}

/// A seat's seeds and those of the others, with the last eight counted for the starter if they are theirs.
fn seeds(round: &Round, seat: Seat) -> [i32; 2] {
    let position = round.position();
    let mut stores = position.stores();
    stores[position.starter()] += if round.rules().favour_starter() && !round.is_over() { 8 } else { 0 };
    [stores[seat].into(), stores.total() as i32 - i32::from(stores[seat])]
}

const OWN: [i32; 2] = [1, 0];
const OTHERS: [i32; 2] = [0, -1];
const BALANCE: [i32; 2] = [1, -1];

/// What a move forces in so many turns, with the mover's seeds and the others' weighed thus.
fn forces(round: &Round, pit: Pit, turns: u8, weights: [i32; 2]) -> i32 {
    fn search(round: &mut Round, seat: Seat, turns: u8, weights: [i32; 2], beat: [i32; 2]) -> i32 {
        let Some(mover) = round.position().to_move().filter(|_| turns > 0) else {
            return weights[0] * seeds(round, seat)[0] + weights[1] * seeds(round, seat)[1];
        };
        let [mut floor, mut ceiling] = beat;
        for pit in round.legal_moves() {
            if floor < ceiling {
                round.play(pit).unwrap();
                let value = search(round, seat, turns - 1, weights, [floor, ceiling]);
                round.undo();
                if mover == seat { floor = floor.max(value) } else { ceiling = ceiling.min(value) }
            }
        }
        if mover == seat { floor } else { ceiling }
    }
    let seat = round.position().to_move().unwrap();
    let value = |mut round: Round, turns| search(&mut round, seat, turns, weights, [-99, 99]);
    value(after(round, pit), turns - 1) - value(round.clone(), 0)
}

/// What the mover wins and gives up along a line.
fn gains(round: &Round, line: &[Pit]) -> [i32; 2] {
    let seat = round.position().to_move().unwrap();
    let [before, end] = [round.clone(), line.iter().fold(round.clone(), |round, &pit| after(&round, pit))];
    [0, 1].map(|side| seeds(&end, seat)[side] - seeds(&before, seat)[side])
}

fn is_forced(round: &Round, pit: Pit, Forced { seeds, turns, line, pits, .. }: &Forced, weights: [i32; 2]) -> bool {
    let (mover, is_own) = (round.position().to_move().unwrap(), weights == OWN);
    let (mut made, mut along) = (Vec::new(), round.clone());
    for &pit in line {
        for event in along.events(pit).unwrap() {
            made.extend(if let Event::Capture { pit, by, .. } = event {
                ((by == mover) == is_own).then_some(pit)
            } else {
                None
            });
        }
        along.play(pit).unwrap();
    }
    forces(round, pit, *turns, weights).abs() == i32::from(*seeds)
        && gains(round, line)[usize::from(!is_own)] == i32::from(*seeds)
        && (line[0], &made) == (pit, pits)
        && line.len() <= usize::from(*turns)
}

/// Whether what a reason says holds of this move, whichever move it was given for.
fn holds(reason: &Reason, round: &Round, pit: Pit, solver: &mut Solver) -> bool {
    let mover = round.position().to_move().unwrap();
    let analysis = solver.analyse(round).unwrap();
    let value = analysis.value_of(pit).unwrap().score[mover];
    let (next, turn) = (after(round, pit), round.preview(pit).unwrap());
    let replies: Vec<Pit> = next.legal_moves().collect();
    let mut worse = round.legal_moves().filter(|&other| analysis.loss(other) != Some(0));
    let is_best = |pit| analysis.loss(pit) == Some(0);
    match reason.clone() {
        Reason::EndsRound { end, taker, seeds } => {
            round.events(pit).unwrap().contains(&Event::End { end, taker, seeds })
        }
        Reason::SharesRest { end, seeds } => round.events(pit).unwrap().contains(&Event::Share { end, seeds }),
        Reason::Takes(four) => four.from == pit && four.taker == mover && makes(round, four),
        Reason::GivesFour(four) => four.taker != mover && turn.captured[four.taker] > 0 && makes(round, four),
        Reason::MissesFour(four) => {
            let takes_more = round.preview(four.from).unwrap().captured[mover] > turn.captured[mover];
            is_best(four.from) && makes(round, four) && takes_more
        }
        Reason::AllowsFour { four, seeds_left } => {
            can_capture(&next, four.taker) && makes(&next, four) && next.position().seeds(four.pit) == seeds_left
        }
        Reason::SetsUpFour => replies.iter().all(|&reply| can_capture(&after(&next, reply), mover)),
        Reason::MovesAgain => next.position().to_move() == Some(mover),
        Reason::ForcesReply { seat, pit } => replies == [pit] && next.position().to_move() == Some(seat),
        Reason::DeniesFour { seat } => next.position().to_move() == Some(seat) && !can_capture(&next, seat),
        Reason::LeadsToFour { line, four } => {
            let before_last = line[..line.len() - 1].iter().fold(next, |round, &pit| after(&round, pit));
            let keeps_value = solver.score(&after(&before_last, four.from)).unwrap()[mover] == value;
            keeps_value && four.taker == mover && line.last() == Some(&four.from) && makes(&before_last, four)
        }
        Reason::Secures { seeds, best } => (seeds, best) == (value, value),
        Reason::Forces(forced) => {
            is_forced(round, pit, &forced, OWN)
                && worse.all(|other| forces(round, other, forced.turns, OWN) < forced.seeds.into())
        }
        Reason::Withholds { turns, seeds, .. } => {
            let given = |pit| -forces(round, pit, turns, OTHERS);
            given(pit).max(0) == seeds.into() && worse.all(|other| given(other) > given(pit))
        }
        Reason::Concedes { forced, better: Some(better), instead, .. } => {
            let given = (-forces(round, better, forced.turns, OTHERS)).max(0);
            is_forced(round, pit, &forced, OTHERS)
                && is_best(better)
                && given == instead.into()
                && instead < forced.seeds
        }
        Reason::Forgoes { forced, better: Some(better), instead, .. } => {
            let won = forces(round, pit, forced.turns, OWN).max(0);
            is_forced(round, better, &forced, OWN) && is_best(better) && won == instead.into() && instead < forced.seeds
        }
        Reason::Trades { trade, instead, .. } => {
            let is_true = |Trade { line, won, lost, .. }: &Trade| gains(round, line) == [*won, *lost].map(i32::from);
            let balance = |trade: &Trade| i32::from(trade.won) - i32::from(trade.lost);
            trade.line[0] == pit
                && is_best(instead.line[0])
                && is_true(&trade)
                && is_true(&instead)
                && balance(&trade) < balance(&instead)
        }
        Reason::LiesDeeper { turns, seeds, best, .. } => {
            let is_no_worse = |other, turns| forces(round, pit, turns, BALANCE) >= forces(round, other, turns, BALANCE);
            (seeds, best) == (value, analysis.score[mover])
                && seeds < best
                && analysis.best_moves().all(|best| (1..=turns).all(|turns| is_no_worse(best.pit, turns)))
        }
        other => panic!("{other:?} is not checked"),
    }
}

/// The best moves that a mistake's reason must be false of: the one that it names, or else all.
fn contrasted(reason: &Reason, best: Vec<Pit>) -> Vec<Pit> {
    match reason {
        Reason::MissesFour(four) => vec![four.from],
        Reason::Concedes { better, .. } | Reason::Forgoes { better, .. } => vec![better.unwrap()],
        Reason::Trades { instead, .. } => vec![instead.line[0]],
        _ => best,
    }
}

fn check(round: &Round, pit: Pit, reason: &Reason, solver: &mut Solver) {
    let case = format!("{} under {}, {pit}: {reason}", round.position(), round.rules());
    assert!(holds(reason, round, pit, solver), "untrue of {case}");
    let best: Vec<Pit> = solver.analyse(round).unwrap().best_moves().map(|best| best.pit).collect();
    if !best.contains(&pit) {
        for better in contrasted(reason, best.clone()) {
            assert!(!holds(reason, round, better, solver), "{better} shares the fault of {case}");
        }
        if let Reason::Concedes { forced, .. } | Reason::Forgoes { forced, .. } = reason {
            let differs =
                |turns| best.iter().any(|&it| forces(round, it, turns, BALANCE) > forces(round, pit, turns, BALANCE));
            assert_eq!((1..).find(|&turns| differs(turns)), Some(forced.turns), "not the fewest turns in {case}");
        }
    }
}

#[test]
fn every_kind_of_reason_is_true_of_its_position() {
    let mut random = Random::new(7);
    let mut solver = Solver::new();
    let mut kinds = HashSet::new();
    let sample = |case: usize| {
        let players = [Players::Two, Players::Three][case % 2];
        let sets = Choice::combinations(players);
        let rules = if case % 5 < 2 { sets[case / 10 % sets.len()] } else { Rules::default() };
        let fours = (case % 3) as u8 + if rules.favour_starter() { 3 } else { 1 + u8::from(case.is_multiple_of(3)) };
        Round::new(samples::position(&mut random, rules, players, fours), rules)
    };
    let north_is_empty = Position::parse_under("1-0-2-1-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/24-20/S/S", Rules::OBRIDJIE);
    for round in (0..400).map(sample).chain([Round::new(north_is_empty.unwrap(), Rules::OBRIDJIE)]) {
        for pit in round.legal_moves() {
            let reason = explain(&round, pit, &mut solver).unwrap().unwrap();
            check(&round, pit, &reason, &mut solver);
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 18);
}

#[test]
fn a_thousand_mistakes_in_play_are_each_blamed_for_what_differs() {
    let mut solver = Solver::new();
    for (rules, share) in [(Rules::default(), 20), (Rules::NAM_NAM, 2)] {
        let (mut mistakes, mut deep) = (0, 0);
        for seed in 0.. {
            if mistakes >= 1000 {
                break;
            }
            let computer = Computer::new(Level::ALL[seed as usize % 3], seed);
            let mut round = Round::new(Position::start(Players::Two), rules);
            while let Some(pit) = computer.choose_in_round(&round, &mut solver).unwrap() {
                if solver.analyse(&round).unwrap().loss(pit) != Some(0) {
                    let reason = explain(&round, pit, &mut solver).unwrap().unwrap();
                    check(&round, pit, &reason, &mut solver);
                    (mistakes, deep) = (mistakes + 1, deep + usize::from(matches!(reason, Reason::LiesDeeper { .. })));
                }
                round.play(pit).unwrap();
            }
        }
        println!("{rules}: {deep} of {mistakes} lie deeper");
        assert!(deep < mistakes / share, "{deep} of {mistakes} are unexplained under {rules}");
    }
}

#[test]
fn a_reply_is_not_blamed_for_a_four_that_the_best_one_gives_too() {
    let record: Record = "E e".parse().unwrap();
    let review = Review::of(record.game().round(), &mut Solver::new()).unwrap();
    assert!(matches!(
        review.moves[1].reason,
        Some(Reason::Concedes { .. } | Reason::Forgoes { .. } | Reason::Trades { .. })
    ));
}

#[test]
fn a_wrong_try_at_a_puzzle_never_names_a_best_move() {
    let (mut random, mut solver) = (Random::new(3), Solver::new());
    let mut hidden = HashSet::new();
    for _ in 0..150 {
        let round = Round::new(samples::position(&mut random, Rules::default(), Players::Two, 6), Rules::default());
        for pit in round.legal_moves() {
            let told = Attempt::of(&round, pit, &mut solver).unwrap().unwrap().reason;
            if Some(&told) != explain(&round, pit, &mut solver).unwrap().as_ref() {
                assert!(told.to_string().contains("another move"), "{told}");
                hidden.insert(discriminant(&told));
            }
            assert!(!told.to_string().contains("playing") && !matches!(told, Reason::MissesFour(_)), "{told}");
        }
    }
    assert_eq!(hidden.len(), 4);
}

//! Every sentence of a reason is true and short, and no idea is taught where it points the wrong way. The checks use the
//! plain rules and the solver's values, and none of the coach's own code.

use std::collections::HashSet;
use std::mem::discriminant;

use baawa_engine::coach::{Idea, Reason, Review, explain};
use baawa_engine::internal::{Attempt, Fact};
use baawa_engine::{Analysis, Computer, Level, Random, Solver, samples};
use baawa_rules::internal::{Choice, NamedGame};
use baawa_rules::{CaptureKind, Event, Pit, Players, Position, Round, Rules, Seat};

fn after(round: &Round, pit: Pit) -> Round {
    let mut after = round.clone();
    after.play(pit).unwrap();
    after
}

/// Whether a move takes a four in `target` for its own player.
fn takes(round: &Round, pit: Pit, target: Pit) -> bool {
    let mover = round.position().to_move().unwrap();
    let is_taken = |event: &Event| matches!(*event, Event::Capture { pit, by, .. } if pit == target && by == mover);
    round.events(pit).unwrap().iter().any(is_taken)
}

fn can_capture(round: &Round, seat: Seat) -> bool {
    round.next_turns().any(|turn| turn.seat == seat && turn.captured[seat] > 0)
}

fn own_pits(round: &Round, seat: Seat) -> Vec<u8> {
    round.position().owners().pits(seat).map(|pit| round.position().seeds(pit)).collect()
}

fn at_home(round: &Round, seat: Seat) -> u8 {
    own_pits(round, seat).iter().sum()
}

/// The round after each reply of another player.
fn replies(round: &Round, pit: Pit) -> Vec<Round> {
    let next = after(round, pit);
    let is_reply = next.position().to_move() != round.position().to_move();
    next.legal_moves().filter(|_| is_reply).map(|reply| after(&next, reply)).collect()
}

/// The seeds that the last turn captured for its player, less those that it captured for others.
fn profit(round: &Round) -> i32 {
    let turn = round.turns().last().unwrap();
    turn.captured.iter().map(|(seat, seeds)| if seat == turn.seat { 1 } else { -1 } * i32::from(seeds)).sum()
}

fn is_trap(round: &Round, pit: Pit) -> bool {
    let (seat, replies) = (round.position().to_move().unwrap(), replies(round, pit));
    let is_caught = |reply: &Round| {
        can_capture(reply, seat) && reply.legal_moves().any(|it| profit(&after(reply, it)) > profit(reply).max(0))
    };
    !replies.is_empty() && replies.iter().all(is_caught)
}

fn allows_trap(round: &Round, pit: Pit) -> bool {
    let is_trapping =
        |reply: &Round| profit(reply) >= 0 && is_trap(&after(round, pit), reply.turns().last().unwrap().pit);
    replies(round, pit).iter().any(is_trapping)
}

fn fewest_after_reply(round: &Round, pit: Pit) -> u8 {
    let seat = round.position().to_move().unwrap();
    replies(round, pit).iter().map(|reply| at_home(reply, seat)).min().unwrap_or(at_home(&after(round, pit), seat))
}

/// How well a move follows an idea, where more is better.
fn follows(idea: Idea, round: &Round, pit: Pit) -> i32 {
    let (turn, next) = (round.preview(pit).unwrap(), after(round, pit));
    let seat = turn.seat;
    match idea {
        Idea::Bait => {
            -i32::from(turn.captured[seat] > 0 && turn.after.seeds_in_play() == 8 && at_home(&next, seat) < 4)
        }
        Idea::TakeTheFour => turn.captured[seat].into(),
        Idea::GiveNoFour => i32::from(turn.captured[seat]) - turn.captured.total() as i32,
        Idea::LeaveNoFour => -i32::from(Seat::ALL.iter().any(|&other| other != seat && can_capture(&next, other))),
        Idea::SetATrap => is_trap(round, pit).into(),
        Idea::SeeTheTrap => -i32::from(allows_trap(round, pit)),
        _ if next.is_over() => -99,
        Idea::KeepSeedsAtHome => at_home(&next, seat).into(),
        Idea::CountAfterTheReply => fewest_after_reply(round, pit).into(),
        Idea::BuildThrees => own_pits(&next, seat).iter().filter(|&&seeds| seeds == 3).count() as i32,
        Idea::LeaveFewMoves => -(replies(round, pit).len() as i32),
        Idea::SowFromTheBack => {
            let is_own = |steps: &usize| turn.after.owners()[Pit::ALL[(pit.index() + steps) % 12]] == seat;
            (1..12).take_while(is_own).count() as i32
        }
        other => panic!("{other} is not checked"),
    }
}

/// Whether a sentence is true, in a reason that is given for the move `this`.
fn holds(fact: Fact, round: &Round, this: Pit, analysis: &Analysis) -> bool {
    let mover = round.position().to_move().unwrap();
    let (next, value) = (|pit| after(round, pit), |pit| analysis.value_of(pit).unwrap().score);
    let is_rival = |seat| seat != mover && round.position().owners().count(seat) > 0;
    let moves_of = |pit, rival| next(pit).next_turns().filter(|reply| reply.seat == rival).count() as u8;
    let gets = |pit, seat: Seat, seeds: u8| {
        let with_eight = [round.clone(), next(pit)].into_iter().find(|it| it.position().seeds_in_play() == 8);
        with_eight.is_some_and(|it| it.position().stores()[seat] + seeds == value(pit)[seat]) && seeds >= 4
    };
    let is_furthest_back = |pit| {
        let depth = |pit| follows(Idea::SowFromTheBack, round, pit);
        round.legal_moves().all(|other| depth(other) <= depth(pit))
    };
    let makes = |pit, event| round.events(pit).unwrap().contains(&event);
    let last_event = *round.events(this).unwrap().last().unwrap();
    let allows = |reply, target, who| is_rival(who) && moves_of(this, who) > 0 && takes(&next(this), reply, target);
    match fact {
        Fact::Advice { .. } => true,
        Fact::TakesWithLastSeed { pit, target, who } => {
            let four = Event::Capture { pit: target, by: who, kind: CaptureKind::LastSeed };
            pit == this && who == mover && makes(pit, four)
        }
        Fact::MakesFourForOwner { pit, target, who } => {
            let four = Event::Capture { pit: target, by: who, kind: CaptureKind::Owner };
            let is_avoided = analysis.best_moves().any(|best| !makes(best.pit, four));
            pit == this && makes(pit, four) && (who == mover || is_rival(who) && is_avoided)
        }
        Fact::MissesFour => {
            round.next_turns().any(|it| it.captured[mover] > round.preview(this).unwrap().captured[mover])
        }
        Fact::TakesMissedFour { pit, target } => {
            let [better, played] = [pit, this].map(|pit| round.preview(pit).unwrap().captured[mover]);
            analysis.loss(pit) == Some(0) && takes(round, pit, target) && better > played
        }
        Fact::GivesNoFour { pit, who } => is_rival(who) && round.preview(pit).unwrap().captured[who] == 0,
        Fact::LeavesThree { reply, target, who } => {
            allows(reply, target, who) && next(this).position().seeds(target) == 3
        }
        Fact::AllowsFour { reply, target, who } => {
            allows(reply, target, who) && next(this).position().seeds(target) != 3
        }
        Fact::DeniesFour { who } => is_rival(who) && moves_of(this, who) > 0 && !can_capture(&next(this), who),
        Fact::Bait { pit, target } => takes(round, pit, target) && analysis.loss(pit) > Some(0),
        Fact::ThisSetsTrap => is_trap(round, this),
        Fact::SetsTrap { pit } => is_trap(round, pit),
        Fact::SetsNoTrap { pit } => !is_trap(round, pit) && round.legal_moves().any(|other| is_trap(round, other)),
        Fact::AllowsTrap { pit, reply, who } => is_rival(who) && moves_of(pit, who) > 0 && is_trap(&next(pit), reply),
        Fact::AllowsNoTrap { pit, who } => is_rival(who) && !allows_trap(round, pit),
        Fact::OnSide { pit, who, seeds } => who == mover && at_home(&next(pit), who) == seeds,
        Fact::MoreOnSide { pit, seeds } => at_home(&next(pit), mover) == seeds,
        Fact::FewAfterReply { pit, reply, who, seeds } => {
            let counted = after(&next(pit), reply);
            who == mover && !counted.is_over() && at_home(&counted, who) == seeds
        }
        Fact::ManyAfterReply { pit, who, seeds } => who == mover && fewest_after_reply(round, pit) == seeds,
        Fact::FewThrees { pit, who, threes } => who == mover && follows(Idea::BuildThrees, round, pit) == threes.into(),
        Fact::BuildsThree { pit, target, who } => {
            let is_lost =
                |event: &Event| matches!(*event, Event::Capture { pit, by, .. } if pit == target && by != who);
            let is_safe = next(pit).legal_moves().all(|reply| !next(pit).events(reply).unwrap().iter().any(is_lost));
            let is_own_three = round.position().owners()[target] == who && next(pit).position().seeds(target) == 3;
            who == mover && is_own_three && is_safe
        }
        Fact::NotFromTheBack { pit } => !is_furthest_back(pit),
        Fact::FromTheBack { pit, who } => {
            who == mover && is_furthest_back(pit) && round.next_turns().all(|turn| turn.captured.total() == 0)
        }
        Fact::ManyMoves { pit, who, moves } | Fact::FewMoves { pit, who, moves } => {
            is_rival(who) && moves_of(pit, who) == moves
        }
        Fact::MovesAgain => next(this).position().to_move() == Some(mover),
        Fact::ForcesReply { reply, who } => moves_of(this, who) == 1 && next(this).legal_moves().eq([reply]),
        Fact::EndsRound { end } => round.preview(this).unwrap().end == Some(end),
        Fact::TakesRest { who, seeds } => {
            matches!(last_event, Event::End { taker, seeds: left, .. } if (taker, left) == (who, seeds))
        }
        Fact::SharesRest { seeds } => matches!(last_event, Event::Share { seeds: left, .. } if left == seeds),
        Fact::LastEight { pit, who, seeds } | Fact::ThenLastEight { pit, who, seeds } => gets(pit, who, seeds),
        Fact::Draws { pit } => value(pit).iter().filter(|&(_, seeds)| seeds == 24).count() == 2,
        Fact::Wins { pit, who, seeds } => value(pit)[who] == seeds && seeds > 24 && value(pit).total() == 48,
        Fact::Secures { pit, who, seeds } => who == mover && value(pit)[who] == seeds,
        Fact::ThisSecures { seeds } => value(this)[mover] == seeds,
    }
}

fn named_reply(reason: &Reason) -> Option<Pit> {
    match reason.facts()[0] {
        Fact::LeavesThree { reply, .. } | Fact::AllowsFour { reply, .. } => Some(reply),
        Fact::AllowsTrap { reply, .. } | Fact::FewAfterReply { reply, .. } => Some(reply),
        _ => None,
    }
}

fn check(round: &Round, pit: Pit, reason: &Reason, solver: &mut Solver) {
    let analysis = &solver.analyse(round).unwrap();
    let text = reason.to_string();
    let case = format!("{} under {}, {pit}: {text}", round.position(), round.rules());
    assert!(reason.facts().into_iter().all(|fact| holds(fact, round, pit, analysis)), "untrue of {case}");
    assert!(text.split(' ').count() <= 30 && (1..=4).contains(&text.matches('.').count()), "too long: {case}");
    assert!(text.split(". ").all(|sentence| sentence.find(' ') > Some(1)), "a sentence begins with a pit in {case}");
    let words: Vec<&str> = text.split([' ', ',', '.', ':']).collect();
    let is_named = |pit: &Pit| words.contains(&pit.to_string().as_str());
    assert!(reason.pits().len() <= 4 && reason.pits().iter().all(is_named), "wrong marks for {case}");
    let is_unmarked = |pit: &Pit| pit.letter() != 'a' && !reason.pits().contains(pit);
    assert!(!Pit::ALL.into_iter().filter(is_named).any(|pit| is_unmarked(&pit)), "a pit is not marked in {case}");

    if let Some(reply) = named_reply(reason) {
        let mover = round.position().to_move().unwrap();
        let kept = solver.score(&after(&after(round, pit), reply)).unwrap()[mover];
        assert_eq!(kept, analysis.value_of(pit).unwrap().score[mover], "the reply is no best move in {case}");
    }

    let Some(idea) = reason.idea() else { return };
    let rating = |pit| follows(idea, round, pit);
    let top = round.legal_moves().map(rating).max();
    let best: Vec<i32> = analysis.best_moves().map(|best| rating(best.pit)).collect();
    if analysis.loss(pit) == Some(0) {
        assert_eq!(Some(rating(pit)), top, "{idea} prefers another move in {case}");
    } else {
        assert_eq!(best.iter().copied().max(), top, "{idea} points the wrong way in {case}");
        assert!(best.iter().all(|&best| best > rating(pit)), "a best move shares the fault of {case}");
    }
}

#[test]
fn every_kind_of_sentence_is_true_of_its_position() {
    let (mut random, mut solver, mut kinds) = (Random::new(7), Solver::new(), HashSet::new());
    let sample = |case: usize| {
        let players = [Players::Two, Players::Two, Players::Three][case % 3];
        let sets = Choice::combinations(players);
        let rules = sets[case / 3 % sets.len()];
        let fours = (case / 48 % 4) as u8 + if rules.favour_starter() { 3 } else { 2 - case as u8 / 192 % 2 };
        (samples::position(&mut random, rules, players, fours.max(2)), rules)
    };
    let home = |pits| (Position::parse_under(pits, Rules::NAM_NAM).unwrap(), Rules::NAM_NAM);
    let bait = home("0-0-3-0-2-0-0-1-2-1-3-0/SSSSSSNNNNNN/20-16/N/S");
    for (position, rules) in (0..1500).map(sample).chain([bait]) {
        let round = Round::new(position, rules);
        for pit in round.legal_moves() {
            let reason = explain(&round, pit, &mut solver).unwrap().unwrap();
            check(&round, pit, &reason, &mut solver);
            kinds.extend(reason.facts().iter().map(discriminant));
        }
    }
    assert_eq!(kinds.len(), 36);
}

#[test]
fn most_mistakes_of_the_three_lowest_levels_get_an_idea_in_each_game() {
    for game in NamedGame::ALL {
        let (mut solver, mut ideas, mut seed) = (Solver::new(), Vec::new(), 0);
        while ideas.len() < 1000 {
            seed += 1;
            let computer = Computer::new(Level::ALL[seed as usize % 3], seed);
            let mut round = Round::new(Position::start(Players::Two), game.rules);
            while let Some(pit) = computer.choose_in_round(&round, &mut solver).unwrap() {
                round.play(pit).unwrap();
            }
            let review = Review::of(&round, &mut solver).unwrap();
            let lines = review.lines(&round, &mut solver).unwrap();
            for (played, lines) in review.moves.iter().zip(lines).rev() {
                round.undo();
                if let Some(reply) = played.reason.as_ref().and_then(named_reply) {
                    assert_eq!(lines.unwrap()[0][1], reply, "the line goes on as the reason says");
                }
                let reason = explain(&round, played.pit, &mut solver).unwrap().unwrap();
                check(&round, played.pit, &reason, &mut solver);
                ideas.extend(played.reason.as_ref().map(Reason::idea));
            }
        }
        let taught: HashSet<Idea> = ideas.iter().flatten().copied().collect();
        assert_eq!(taught, Idea::ALL.iter().copied().filter(|idea| idea.suits(game.rules)).collect());
        let percent = 100 * ideas.iter().flatten().count() / ideas.len();
        assert!(percent >= 60, "{percent}% in {}", game.title);
    }
}

#[test]
fn sending_a_seed_away_from_home_loses_the_last_eight() {
    let position = Position::parse_under("2-0-1-0-2-0-0-1-1-1-0-0/SSSSSSNNNNNN/20-20/S/S", Rules::NAM_NAM).unwrap();
    let reason = explain(&Round::new(position, Rules::NAM_NAM), "E".parse().unwrap(), &mut Solver::new());
    let reason = reason.unwrap().unwrap();
    assert_eq!(reason.idea(), Some(Idea::KeepSeedsAtHome));
    assert_eq!(
        reason.to_string(),
        "Playing E leaves 4 seeds on South's side. Then North can take the last eight. \
         Playing C keeps 5 seeds there. Then South can take the last eight."
    );
}

#[test]
fn a_wrong_try_at_a_puzzle_speaks_of_no_better_move() {
    let (mut random, mut solver, mut hidden) = (Random::new(3), Solver::new(), 0);
    for rules in [Rules::default(), Rules::NAM_NAM].repeat(40) {
        let fours = if rules.favour_starter() { 5 } else { 2 };
        let round = Round::new(samples::position(&mut random, rules, Players::Two, fours), rules);
        let analysis = solver.analyse(&round).unwrap();
        for pit in round.legal_moves().filter(|&pit| analysis.loss(pit) > Some(0)) {
            let told = Attempt::of(&round, pit, None, &mut solver).unwrap().unwrap().reason;
            let whole = explain(&round, pit, &mut solver).unwrap().unwrap();
            assert_eq!(told.idea(), whole.idea());
            assert!(!matches!(told, Reason::MissesFour(_)), "{told}");
            let is_about_try = |fact: &Fact| match *fact {
                Fact::OnSide { pit: named, .. } | Fact::ThenLastEight { pit: named, .. } => named == pit,
                Fact::Advice { .. } | Fact::TakesRest { .. } | Fact::SharesRest { .. } => true,
                _ => false,
            };
            assert!(told.facts()[1..].iter().all(is_about_try), "{told}");
            hidden += usize::from(told != whole);
        }
    }
    assert!(hidden > 20, "{hidden}");
}

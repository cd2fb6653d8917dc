use std::collections::HashSet;

use baawa_engine::Random;

use baawa_engine::sitting::{Award, EnteredResult};

use super::pairing::rounds_for_all;
use super::schedule::Schedule;
use super::standings::TieBreak;
use super::{Attendance, Event, Pairing, Played, Scoring, System, Tournament, TournamentSettings};
use crate::refusal::Refusal;
use crate::secret::{Hash, Secret};

impl Tournament {
    fn of(system: System, players: usize) -> Self {
        Self::scored(Scoring::Original, system, players)
    }

    fn scored(scoring: Scoring, system: System, players: usize) -> Self {
        let settings = TournamentSettings { system, scoring, rounds: Some(100), ..TournamentSettings::default() };
        let opened = Event::Opened { settings, organiser_hash: Hash::of_token("organiser") };
        let mut tournament = Self::begin(&format!("of {players}"), opened, 0).unwrap();
        (0..players).for_each(|_| tournament.arrive());
        tournament
    }

    fn arrive(&mut self) {
        let name = format!("Player {}", self.players.len());
        self.apply(Event::Entered { label: name.clone(), token_hash: Hash::of_token(&name), name }, 0).unwrap();
    }

    fn pair(&mut self) -> Result<Vec<Vec<usize>>, Refusal> {
        let paired = self.judge_round(self.rounds.len() + 1, &Played::new(), &Secret([0; 32]))?;
        self.apply(paired.unwrap(), 0)?;
        Ok(self.rounds[self.rounds.len() - 1].iter().map(|board| board.pairing.players().to_vec()).collect())
    }

    fn finish_round(&mut self, random: &mut Random) {
        for board in self.rounds.last_mut().unwrap() {
            let seeds = 40 + 4 * random.below(5) as u8;
            board.entered =
                Some(EnteredResult::Seeds([seeds, 96 - seeds])).filter(|_| !board.pairing.tables().is_empty());
        }
    }

    fn with_results(mut self, rounds: &[&[(&[usize], Option<EnteredResult>)]]) -> Self {
        for round in rounds {
            let pairing = |players: &[usize]| match players.try_into() {
                Ok(players) => Pairing::Game { players, tables: Default::default() },
                Err(_) => Pairing::Bye(players[0]),
            };
            self.apply(Event::Paired(round.iter().map(|(players, _)| pairing(players)).collect()), 0).unwrap();
            for (board, &(_, entered)) in (1..).zip(*round) {
                self.apply(Event::ResultSet { round: self.rounds.len(), board, entered }, 0).unwrap();
            }
        }
        self
    }

    fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| self.players[player].attendance == Attendance::Present).collect()
    }

    fn scores(&self) -> Vec<u32> {
        let mut rows = self.standings(&Played::new());
        rows.sort_by_key(|row| row.player);
        rows.iter().map(|row| row.half_points).collect()
    }
}

/// The bye's score, and the squares of the differences.
fn cost_of(round: &[Vec<usize>], scores: &[u32]) -> (u32, u32) {
    round.iter().fold((0, 0), |(bye, gaps), players| match players[..] {
        [one, other] => (bye, gaps + scores[one].abs_diff(scores[other]).pow(2)),
        _ => (scores[players[0]], gaps),
    })
}

/// Every round that repeats nothing, by trying them all.
fn possible_rounds(players: &[usize], used: &HashSet<Vec<usize>>) -> Vec<Vec<Vec<usize>>> {
    let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
    let bye = (players.len() % 2 == 1).then(|| vec![first]);
    let boards = others.iter().map(|&other| vec![first, other]).chain(bye).filter(|board| !used.contains(board));
    let with = |board: Vec<usize>| {
        let rest: Vec<usize> = others.iter().copied().filter(|player| !board.contains(player)).collect();
        possible_rounds(&rest, used).into_iter().map(move |round| [round, vec![board.clone()]].concat())
    };
    boards.flat_map(with).collect()
}

/// Plays Swiss rounds with players coming and going. Returns whether it ran out of pairings.
fn check_swiss(players: usize, rounds: usize, seed: u64) -> bool {
    let (mut tournament, mut random) = (Tournament::of(System::Swiss, players), Random::new(seed));
    let mut used = HashSet::new();
    for _ in 0..rounds {
        let (present, scores) = (tournament.present(), tournament.scores());
        let best = (present.len() <= 10)
            .then(|| possible_rounds(&present, &used).iter().map(|round| cost_of(round, &scores)).min());
        let Ok(round) = tournament.pair().inspect_err(|refusal| assert_eq!(refusal.name(), "no-pairing")) else {
            assert!(present.len() < 2 || best == Some(None), "{players} players, seed {seed}: a round exists");
            return true;
        };
        assert!(best.is_none_or(|best| best == Some(cost_of(&round, &scores))), "{players} players, seed {seed}");
        let mut seated = round.concat();
        seated.sort_unstable();
        assert_eq!((&seated, round.len()), (&present, present.len().div_ceil(2)));
        for mut board in round {
            board.sort_unstable();
            assert!(used.insert(board), "{players} players, seed {seed}: a pairing or a bye came again");
        }
        tournament.finish_round(&mut random);
        for _ in 0..=players / 20 {
            let player = random.below(tournament.players.len());
            match random.below(8) {
                0 => tournament.players[player].attendance = Attendance::Absent,
                1 | 2 => tournament.players[player].attendance = Attendance::Withdrawn,
                3 => tournament.arrive(),
                _ => {}
            }
        }
    }
    false
}

#[test]
fn a_small_swiss_round_is_the_best_there_is_and_is_refused_only_when_there_is_none() {
    let ran_out = (0..270).filter(|&seed| check_swiss(2 + seed as usize % 9, 7, seed)).count();
    assert!((50..250).contains(&ran_out), "both ends must be met often, but {ran_out} ran out");
}

#[test]
fn a_swiss_round_of_any_size_seats_everyone_present_once_and_repeats_nothing() {
    for players in (20..=40).chain([63, 64, 101, 150, 199, 200]) {
        assert!(!check_swiss(players, if players > 100 { 4 } else { 7 }, players as u64));
    }
    (11..20).for_each(|players| _ = check_swiss(players, 5, players as u64));
}

#[test]
fn all_play_all_takes_the_fewest_rounds_and_gives_each_of_an_odd_number_one_bye() {
    for players in (2..=25).chain([49, 50]) {
        let (mut tournament, mut met) = (Tournament::of(System::AllPlayAll, players), HashSet::new());
        for _ in 0..rounds_for_all(players) {
            assert_eq!(tournament.planned_rounds(), rounds_for_all(players));
            met.extend(
                tournament
                    .pair()
                    .unwrap()
                    .into_iter()
                    .map(|board| (board.iter().min().copied(), board.iter().max().copied())),
            );
            tournament.finish_round(&mut Random::new(1));
        }
        assert_eq!(tournament.pair(), Err(Refusal::NoMoreRounds));
        assert_eq!(met.len(), players * (players - 1) / 2 + players % 2 * players);
        assert_eq!(tournament.scores().iter().sum::<u32>() as usize, 2 * met.len());
    }
}

#[test]
fn all_play_all_makes_up_for_absence_and_late_arrival_and_under_the_original_scoring_every_bye_has_a_point() {
    for seed in 0..40 {
        let (mut tournament, mut random) = (Tournament::of(System::AllPlayAll, 5 + seed % 7), Random::new(seed as u64));
        while tournament.pair().inspect_err(|refusal| assert_eq!(*refusal, Refusal::NoMoreRounds)).is_ok() {
            tournament.finish_round(&mut random);
            match tournament.rounds.len() {
                1 => tournament.players[1].attendance = Attendance::Absent,
                2 => tournament.arrive(),
                3 => tournament.players[0].attendance = Attendance::Withdrawn,
                _ => {}
            }
        }
        let games: Vec<_> =
            tournament.boards().map(|board| board.pairing.players()).filter(|game| game.len() == 2).collect();
        for one in 1..tournament.players.len() {
            for other in 1..one {
                assert_eq!(games.iter().filter(|game| game.contains(&one) && game.contains(&other)).count(), 1);
            }
        }
        assert_eq!(tournament.scores().iter().sum::<u32>() as usize, 2 * tournament.boards().count());
    }
}

#[test]
fn under_the_original_scoring_ties_are_broken_by_the_opponents_points_and_then_by_seeds() {
    let seeds = |first| Some(EnteredResult::Seeds([first, 96 - first]));
    let tournament = Tournament::of(System::Swiss, 7).with_results(&[
        &[(&[0, 1], seeds(52)), (&[2, 3], seeds(80)), (&[4, 5], seeds(48)), (&[6], None)],
        &[
            (&[0, 6], seeds(44)),
            (&[2, 4], Some(EnteredResult::Outcome(Award::BothLose))),
            (&[1, 3], seeds(56)),
            (&[5], None),
        ],
    ]);
    let rows = tournament.standings(&Played::new());
    let rows: Vec<_> =
        rows.iter().map(|row| (row.player, row.half_points, row.opponents_half_points, row.seeds)).collect();
    let expected =
        [(6, 4, 2, 100), (5, 3, 1, 96), (0, 2, 6, 96), (1, 2, 2, 100), (2, 2, 1, 80), (4, 1, 5, 48), (3, 0, 4, 56)];
    assert_eq!(rows, expected);

    let level = Tournament::of(System::Swiss, 6).with_results(&[&[
        (&[0, 1], seeds(52)),
        (&[2, 3], seeds(60)),
        (&[4, 5], seeds(52)),
    ]]);
    let ranks: Vec<_> = level.standings(&Played::new()).iter().map(|row| (row.rank, row.player)).collect();
    assert_eq!(ranks, [(1, 2), (2, 0), (2, 4), (4, 1), (4, 5), (6, 3)]);
}

#[test]
fn a_name_stays_text_in_the_spreadsheet() {
    let mut tournament = Tournament::of(System::Swiss, 8);
    let names = ["=1+1", "+A1", "-2", "@A1", "007", "Owusu, \"Ɛsi\"", "a; =1+1", "＝1"];
    tournament.players.iter_mut().zip(names).for_each(|(player, name)| player.label = name.to_owned());
    let sheet = tournament.spreadsheet(&Played::new());
    assert!(sheet.starts_with("\u{FEFF}rank,player,name,points,".as_bytes()));
    let read: Vec<String> =
        csv::Reader::from_reader(&sheet[..]).records().map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(read, ["'=1+1", "'+A1", "'-2", "'@A1", "'007", "Owusu, \"Ɛsi\"", "a;' =1+1", "'＝1"]);
}

/// The first player wins with this many seeds.
fn won(seeds: u8) -> Option<EnteredResult> {
    Some(EnteredResult::Seeds([seeds, 96 - seeds]))
}

/// Each row's rank, player, half points and tie-break.
fn places(tournament: &Tournament) -> Vec<(usize, usize, u32, Option<TieBreak>)> {
    tournament
        .standings(&Played::new())
        .iter()
        .map(|row| (row.rank, row.player, row.half_points, row.ahead_on))
        .collect()
}

/// Plays all play all to the end. The `champion` wins each game narrowly, and `between` runs before each round.
fn play_to_the_end(
    mut tournament: Tournament,
    champion: usize,
    random: &mut Random,
    mut between: impl FnMut(&mut Tournament, &mut Random),
) -> Tournament {
    loop {
        between(&mut tournament, random);
        match tournament.pair() {
            Ok(_) => tournament.finish_round(random),
            Err(Refusal::NoMoreRounds) => return tournament,
            Err(_) => {
                let absent = tournament.players.iter_mut().filter(|player| player.attendance == Attendance::Absent);
                absent.for_each(|player| player.attendance = Attendance::Present);
                continue;
            }
        }
        for board in tournament.rounds.last_mut().unwrap() {
            match *board.pairing.players() {
                [first, _] if first == champion => board.entered = won(49),
                [_, second] if second == champion => board.entered = won(47),
                _ => {}
            }
        }
    }
}

#[test]
fn where_all_play_all_a_player_who_stays_and_wins_every_game_comes_first_alone() {
    let mut wrong_before = 0;
    for seed in 0..600 {
        let winners = [Scoring::Revised, Scoring::Original].map(|scoring| {
            let mut random = Random::new(seed);
            let players = 2 + random.below(7);
            // The champion may be the first late arrival.
            let (champion, mut changes) = (random.below(players + 1), 0..6);
            let between = |tournament: &mut Tournament, random: &mut Random| {
                if tournament.players.len() == champion && !tournament.rounds.is_empty() {
                    tournament.arrive();
                }
                let player = random.below(tournament.players.len());
                match changes.next().filter(|_| !tournament.rounds.is_empty()).map(|_| random.below(6)) {
                    Some(0 | 1) => tournament.players[player].attendance = Attendance::Absent,
                    Some(2 | 3) if player != champion => tournament.players[player].attendance = Attendance::Withdrawn,
                    Some(4) => tournament.arrive(),
                    _ => {}
                }
            };
            let start = Tournament::scored(scoring, System::AllPlayAll, players);
            let rows = places(&play_to_the_end(start, champion, &mut random, between));
            rows[0].1 == champion && rows[1].0 == 2
        });
        assert!(winners[0], "seed {seed}");
        wrong_before += usize::from(!winners[1]);
    }
    assert!(wrong_before > 30, "the cases must be hard ones, but the original scoring failed only {wrong_before}");
}

#[test]
fn an_absence_or_a_late_arrival_gives_the_others_no_points() {
    let four = || Tournament::scored(Scoring::Revised, System::AllPlayAll, 4);
    let misses_round_two = |tournament: &mut Tournament, _: &mut Random| {
        if tournament.rounds.len() == 1 {
            tournament.players[0].attendance = Attendance::Absent;
        }
    };
    let absent = play_to_the_end(four(), 0, &mut Random::new(1), misses_round_two);
    assert_eq!((places(&absent)[0], absent.scores().iter().sum()), ((1, 0, 6, None), 12));
    let arrives_late = |tournament: &mut Tournament, _: &mut Random| {
        if (tournament.rounds.len(), tournament.players.len()) == (2, 4) {
            tournament.arrive();
        }
    };
    let late = play_to_the_end(four(), 4, &mut Random::new(1), arrives_late);
    assert_eq!((places(&late)[0], late.scores().iter().sum()), ((1, 4, 8, None), 20));
}

#[test]
fn an_early_withdrawal_counts_for_no_one_and_a_late_one_forfeits_the_rest() {
    let first_round: &[(&[usize], _)] = &[(&[0, 1], won(60)), (&[2, 3], won(52)), (&[4], None)];
    let mut tournament = Tournament::scored(Scoring::Revised, System::AllPlayAll, 5).with_results(&[first_round]);
    tournament.players[0].attendance = Attendance::Withdrawn;
    let seeds = Some(TieBreak::Seeds);
    assert_eq!(
        places(&tournament),
        [(1, 2, 2, None), (2, 3, 0, seeds), (3, 1, 0, None), (3, 4, 0, None), (5, 0, 0, None)]
    );

    // Two games of four are half.
    let tournament = tournament.with_results(&[&[(&[2, 0], won(52))]]);
    let rows = tournament.standings(&Played::new());
    let rows: Vec<_> = rows.iter().map(|row| (row.player, row.half_points, row.seeds)).collect();
    assert_eq!(rows, [(2, 4, 104), (0, 2, 104), (3, 2, 92), (4, 2, 48), (1, 0, 36)]);
}

#[test]
fn a_paired_game_against_a_withdrawn_player_is_forfeited_until_it_has_a_result() {
    let rounds: [&[(&[usize], _)]; 3] = [&[(&[0, 1], won(60))], &[(&[0, 2], won(60))], &[(&[0, 3], None)]];
    let mut tournament = Tournament::scored(Scoring::Revised, System::AllPlayAll, 4).with_results(&rounds);
    tournament.players[0].attendance = Attendance::Withdrawn;
    assert_eq!(tournament.scores(), [4, 0, 0, 2]);
    tournament.apply(Event::ResultSet { round: 3, board: 1, entered: won(60) }, 0).unwrap();
    assert_eq!(tournament.scores(), [6, 0, 0, 0]);
}

#[test]
fn a_repeated_request_does_not_restart_a_countdown_that_is_running() {
    let mut tournament = Tournament::of(System::Swiss, 2);
    tournament.pair().unwrap();
    tournament.apply(tournament.judge_countdown(1, Some(10), 1000).unwrap().unwrap(), 1001).unwrap();
    let ruling = |minutes, now| tournament.judge_countdown(1, minutes, now).unwrap();
    assert_eq!(ruling(Some(10), 1002), None);
    for (minutes, now, ends) in [(Some(5), 1002, Some(1302)), (Some(10), 1600, Some(2200)), (None, 1002, None)] {
        assert_eq!(ruling(minutes, now), Some(Event::CountdownSet(ends)));
    }
}

#[test]
fn a_swiss_bye_counts_as_an_opponent_with_the_players_own_points() {
    let rounds: [&[(&[usize], _)]; 2] = [
        &[(&[0, 1], won(60)), (&[2, 3], won(52)), (&[4], None)],
        &[(&[4, 2], won(52)), (&[0, 3], won(60)), (&[1], None)],
    ];
    let [revised, original] = [Scoring::Revised, Scoring::Original]
        .map(|scoring| Tournament::scored(scoring, System::Swiss, 5).with_results(&rounds));
    assert_eq!(places(&revised)[0], (1, 4, 4, Some(TieBreak::OpponentsPoints)));
    assert_eq!(revised.standings(&Played::new())[0].opponents_half_points, 6);
    assert_eq!(places(&original)[0], (1, 0, 4, Some(TieBreak::Seeds)));
}

#[test]
fn the_game_between_tied_players_comes_before_seeds() {
    let rounds: [&[(&[usize], _)]; 3] = [
        &[(&[1, 0], won(49)), (&[2, 3], won(52))],
        &[(&[0, 2], won(90)), (&[3, 1], won(52))],
        &[(&[0, 3], won(90)), (&[1, 2], won(52))],
    ];
    let mutual = Some(TieBreak::MutualGames);
    for system in [System::Swiss, System::AllPlayAll] {
        let tournament = Tournament::scored(Scoring::Revised, system, 4).with_results(&rounds);
        assert_eq!(places(&tournament), [(1, 1, 4, mutual), (2, 0, 4, None), (3, 2, 2, mutual), (4, 3, 2, None)]);
    }
}

#[test]
fn the_schedule_fits_the_time_and_warns_when_the_rounds_are_too_short() {
    let suggest = |players, system, minutes, rounds| serde_json::json!(Schedule::new(players, system, minutes, rounds));
    assert_eq!(suggest(35, System::Swiss, None, None)["rounds"], 6);
    for minutes in 12..300 {
        let schedule = suggest(35, System::Swiss, Some(minutes), None);
        let [rounds, length, seconds] =
            [&schedule["rounds"], &schedule["timing"]["roundMinutes"], &schedule["timing"]["clock"]["seconds"]]
                .map(|number| number.as_u64().unwrap());
        assert!(rounds * length < minutes.into() && 4 * seconds < 60 * length, "{schedule}");
        assert_eq!(schedule["timing"]["minutesNeeded"], serde_json::Value::Null);
    }
    assert_eq!(suggest(35, System::Swiss, Some(45), None)["rounds"], 3);
    assert_eq!(suggest(35, System::Swiss, Some(45), Some(6))["timing"]["minutesNeeded"], 72);
    assert_eq!(suggest(14, System::AllPlayAll, Some(20), None)["timing"]["minutesNeeded"], 156);
}

//! The games and the house rules, in words. A test checks that none lacks its words.
//! A `*` marks a rule that is this project's own, and not traditional.

use baawa_rules::internal::{Choice, NamedGame, Pace};
use baawa_rules::{Rules, Seat, Settings};

use super::MatchLength;
use super::words::count;

pub struct GameWords {
    /// This is short enough to fit beside a menu.
    pub in_brief: &'static str,
    pub in_full: &'static str,
    pub goal: &'static str,
}

pub fn game(game: NamedGame) -> GameWords {
    let (in_brief, in_full, goal) = match game.name {
        "ba-awa" => (
            "the starter gets the last eight",
            "From Ghana. The starter gets the last eight, and a player without seeds is passed over. Some call it Nam-Nam too.",
            "That is all twelve pits in principle, but usually ten or eleven, and here ten.*",
        ),
        "nam-nam" => (
            "play for the last eight, and feed",
            "Also called Jerin-Jerin. The last eight are played for, and a player without seeds must be fed.",
            "By tradition that is all twelve pits.",
        ),
        "obridjie" => (
            "play until the next player has no seeds",
            "From the Ijaw of Nigeria. Play goes on until the player due to move has no seeds.",
            "By tradition Obridjie is one round, so its match to ten pits is ours.*",
        ),
        name => unreachable!("{name} has no words"),
    };
    GameWords { in_brief, in_full, goal }
}

pub struct ChoiceWords {
    pub label: &'static str,
    /// This is short enough to fit beside a menu.
    pub in_brief: &'static str,
    pub in_full: &'static str,
}

pub fn choice(choice: Choice) -> ChoiceWords {
    let (label, in_brief, in_full) = match choice.name {
        "at-once" => (
            "at once",
            "sowing stops, and the starter takes them",
            "When a capture leaves only eight seeds in play, the starter, who moved first, takes them and the round is \
             over. Seeds in hand count among the eight, and sowing stops at once.*",
        ),
        "turn-end" => (
            "at turn's end",
            "the starter takes them, after the turn",
            "When a turn leaves eight seeds or fewer in play, the starter, who moved first, takes them and the round is \
             over. The turn is played out first, as in some other programs.",
        ),
        "play-on" => (
            "play on",
            "whoever captures next takes all eight",
            "The last eight are played for. Whoever captures four of them takes the last four too, even on the other \
             player's turn, and the round is over.",
        ),
        "never" => ("never", "every seed is played for", "No count of seeds ends the round: every four is played for."),
        "pass" => (
            "pass",
            "a player without seeds is passed over",
            "If all your pits are empty, you miss your turn. No one may pass by choice.*",
        ),
        "end" => (
            "end",
            "the round ends; the mover takes the rest",
            "With two players: if the next player has no seeds, the round ends, and whoever just moved takes the rest, \
             as in some other programs.",
        ),
        "share" => (
            "share",
            "the round ends, and the rest are shared",
            "If the next player has no seeds, the round ends, and the rest count for no one. Here they are shared equally.*",
        ),
        "feed" => (
            "feed",
            "a player without seeds must be fed",
            "If all your pits are empty, you miss your turn, and must be fed. The other player may only make a move that \
             leaves you seeds, or that ends the round by its captures or by never stopping.* If there is none, the round \
             ends, and they take the rest.",
        ),
        _ => unreachable!("{choice} has no words"),
    };
    ChoiceWords { label, in_brief, in_full }
}

/// A rule's label in a menu, and the question that settles it.
pub fn rule(name: &str) -> (&'static str, &'static str) {
    match name {
        "last-eight" => ("Last eight", "What happens to the last eight seeds?"),
        "no-seeds" => ("No seeds", "What if a player has no seeds?"),
        _ => unreachable!("{name} has no words"),
    }
}

/// Rules without a name of their own are Ba-awa with house rules.
pub fn title(rules: Rules) -> &'static str {
    NamedGame::of(rules).unwrap_or(NamedGame::ALL[0]).title
}

/// How the rules differ from Ba-awa's, if they do.
pub fn differences(rules: Rules) -> Option<String> {
    let named = NamedGame::of(rules).map(|named| format!("{}: {}.", named.title, game(named).in_brief));
    let unusual = Choice::of(rules).filter(|it| !it.is_in(Rules::default()));
    let unusual: Vec<_> = unusual.map(|it| format!("{}: {}.", rule(it.rule).0, choice(it).in_brief)).collect();
    (!unusual.is_empty()).then(|| named.unwrap_or(format!("House rules. {}", unusual.join(" "))))
}

/// Says who gets the last eight seeds. The text is shown above the board.
pub fn last_seeds(rules: Rules, starter: Seat) -> String {
    if rules.favour_starter() {
        format!("Last eight to {starter}, the starter")
    } else {
        "The last eight are played for".to_owned()
    }
}

/// The name of a length of match, and how long it tends to be.
pub(super) fn length(length: MatchLength, settings: Settings) -> (&'static str, String) {
    let MatchLength::Usual(length) = length else {
        return ("Two rounds", "each starts one; most seeds in all".to_owned());
    };
    let settings @ Settings { goal, .. } = settings.lasting(length);
    let rounds = Pace::rounds_of(&settings);
    match settings.max_rounds {
        Some(1) => ("One round", format!("about {} turns", Pace::of(settings.rules, settings.players).turns)),
        Some(most) if rounds == most => ("Short match", format!("to {goal} pits: usually all of its {most} rounds")),
        Some(most) => ("Short match", format!("to {goal} pits: about {}, at most {most}", count(rounds, "round"))),
        None if settings.rules == Rules::OBRIDJIE => ("Long match", format!("to {goal} pits: about {rounds} rounds")),
        None => ("Traditional", format!("to {goal} pits: about {rounds} rounds")),
    }
}

#[test]
fn every_game_and_house_rule_has_words_that_fit_the_menu() {
    let choices = Choice::ALL.iter().map(|&it| (rule(it.rule).0, choice(it).label, choice(it).in_brief));
    for (rule, label, note) in choices.chain(NamedGame::ALL.iter().map(|&it| ("Game", it.title, game(it).in_brief))) {
        assert!(rule.len() <= 14 && label.len() <= 13 && note.len() <= 41, "{label}");
    }
}

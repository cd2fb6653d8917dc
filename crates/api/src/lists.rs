//! The lists that the app's menus are made from. They are a module, so that a menu needs no request.

use baawa_engine::Level;
use baawa_engine::coach::{Grade, Idea};
use baawa_engine::internal::Theme;
use baawa_engine::sitting::{LONGEST_NAME, next_level};
use baawa_rules::internal::{Choice, HeadStart, NamedGame, Pace};
use baawa_rules::{Length, Players, Settings};
use serde_json::{Value, json};

use crate::game::spelling;

fn constant(name: &str, meaning: &str, items: Value) -> String {
    let lines: String = items.as_array().into_iter().flatten().map(|item| format!("  {item},\n")).collect();
    format!("/** {meaning} */\nexport const {name} = /** @type {{const}} */ ([\n{lines}]);\n")
}

#[test]
fn the_app_has_the_current_lists() {
    let lengths = Length::ALL
        .iter()
        .map(|&length| json!({ "name": length.name(), "maxRounds": Settings::default().lasting(length).max_rounds }));
    let rules = Choice::by_rule().map(
        |choices| json!({ "rule": choices[0].rule, "choices": choices.iter().map(|it| it.name).collect::<Value>() }),
    );
    let games = NamedGame::ALL.iter().map(|game| json!({ "name": game.name, "rules": spelling(game.rules) }));
    let sets = Choice::combinations(Players::Two).into_iter().map(|rules| {
        let mut settings = Settings::default();
        settings.rules = rules;
        json!({
            "text": spelling(rules),
            "choices": Choice::of(rules).map(|choice| choice.name).collect::<Value>(),
            "favoursStarter": rules.favour_starter(),
            "canShare": rules.can_share(),
            "goals": Length::ALL.iter().map(|&length| settings.lasting(length).goal).collect::<Value>(),
            "themes": Theme::PLAIN.iter().filter(|theme| theme.objection(rules).is_none()).collect::<Vec<_>>(),
            "ideas": Idea::ALL.iter().filter(|idea| idea.suits(rules)).collect::<Vec<_>>(),
            "pace": Pace::of(rules, Players::Two),
            "paceForThree": rules.suit(Players::Three).then(|| Pace::of(rules, Players::Three)),
        })
    });
    let beaten = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
    let ladder = beaten.map(|beaten| json!({ "beaten": beaten, "next": next_level(beaten) }));
    let goals = Settings::GOALS
        .map(|goal| json!({ "goal": goal, "headStarts": HeadStart::sizes_offered(goal).collect::<Value>() }));
    let constants = [
        format!("/** The most characters in a name or a title. */\nexport const LONGEST_NAME = {LONGEST_NAME};\n"),
        format!(
            "/** The level that plays when no one has chosen. */\nexport const USUAL_LEVEL = {};\n",
            json!(Level::default())
        ),
        constant("LEVELS", "The levels, weakest first.", json!(Level::ALL)),
        constant("LADDER", "The level to play next, after the strongest that has been beaten.", ladder.collect()),
        constant("GRADES", "The grades of puzzles, easiest first.", json!(Grade::ALL)),
        constant("THEMES", "The themes of puzzles.", json!(Theme::PLAIN)),
        constant("GOALS", "The pits that can win a match, and the head starts to offer with each.", goals.collect()),
        constant("LENGTHS", "The lengths of match, shortest first.", lengths.collect()),
        constant("HOUSE_RULES", "The house rules. The first choice of each is its default.", rules.collect()),
        constant("GAMES", "The sets of rules that have names.", games.collect()),
        constant(
            "RULE_SETS",
            "Every set of rules, with a goal for each length. A set with no pace for three is for two players only.",
            sets.collect(),
        ),
    ];
    crate::typescript::hold("engine/lists.js", &constants.join("\n"));
}

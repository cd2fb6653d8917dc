//! The lists that the app's menus are made from. They are a module, so that a menu needs no request.

use baawa_engine::Level;
use baawa_engine::coach::Grade;
use baawa_rules::internal::Choice;
use baawa_rules::{Length, Players, Rules, Settings};
use serde_json::{Value, json};

fn constant(name: &str, meaning: &str, items: Value) -> String {
    let lines: String = items.as_array().into_iter().flatten().map(|item| format!("  {item},\n")).collect();
    format!("/** {meaning} */\nexport const {name} = /** @type {{const}} */ ([\n{lines}]);\n")
}

#[test]
fn the_app_has_the_current_lists() {
    let lengths = Length::ALL.iter().map(|&length| {
        let Settings { goal, max_rounds, .. } = Settings::new(Players::Two, length);
        let typical = json!({ "2": length.typical(Players::Two), "3": length.typical(Players::Three) });
        json!({ "name": length.name(), "goal": goal, "maxRounds": max_rounds, "typical": typical })
    });
    let choices = Choice::ALL.iter().map(|choice| {
        let (text, is_usual) = (choice.to_string(), choice.is_in(Rules::default()));
        json!({ "text": text, "rule": choice.rule, "isUsual": is_usual, "withThree": choice.with_three })
    });
    let constants = [
        constant("LEVELS", "Weakest first.", json!(Level::ALL)),
        constant("GRADES", "Easiest first.", json!(Grade::ALL)),
        constant("LENGTHS", "`typical` is in turns for one round, and otherwise in rounds.", lengths.collect()),
        constant("HOUSE_RULES", "Every choice of every rule.", choices.collect()),
    ];
    crate::typescript::hold("engine/lists.js", &constants.join("\n"));
}

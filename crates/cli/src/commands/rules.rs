use std::io::{self, Write};

use baawa_rules::internal::{Choice, NamedGame, Pace};
use baawa_rules::{Length, Players, Rules, Settings};

use crate::input::RulesOption;
use crate::terminal::rule_words;
use crate::wrapping::hang;

const WIDTH: usize = 72;

/// Explain how to play
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(text(args.rules.get()?).as_bytes())?)
}

/// Explains the rules to a player, wrapped to fit a terminal.
pub fn text(rules: Rules) -> String {
    let games =
        NamedGame::ALL.iter().map(|&game| hang(&format!("  {:22}", game.name), rule_words::game(game).in_full, WIDTH));
    let others = Choice::ALL.iter().filter(|choice| !choice.is_in(rules));
    let others = others.map(|&choice| hang(&format!("  {choice:22}"), rule_words::choice(choice).in_full, WIDTH));
    let page = include_str!("rules.txt")
        .replace("{title}", &rule_words::title(rules).to_uppercase())
        .replace("{games}", &games.collect::<Vec<_>>().join("\n"))
        .replace("{others}", &others.collect::<Vec<_>>().join("\n"));
    let chosen = Choice::of(rules).map(|choice| (choice.rule, rule_words::choice(choice).in_full.to_owned()));
    chosen
        .chain(paragraphs(rules))
        .fold(page, |page, (name, words)| page.replace(&format!("{{{name}}}"), &hang("", &words, WIDTH)))
}

fn paragraphs(rules: Rules) -> [(&'static str, String); 6] {
    let only_if = |holds: bool, words: &'static str| if holds { words } else { "" };
    let is_for_three = rules.suit(Players::Three);
    let mut settings = Settings::default();
    settings.rules = rules;
    let [short, traditional] = [Length::Short, Length::Traditional].map(|length| settings.lasting(length));
    let introduction = format!(
        "{} is a mancala for two{} players. You sow seeds round the board, and capture them in fours. The most seeds wins.",
        rule_words::title(rules),
        only_if(is_for_three, " or three")
    );
    let three = " Three players own four pits each: South A to D, East E F a b, and North c to f.* Turns go South, East, North.*";
    let stall =
        "If a turn would never end, or if a board comes again with the same player to move, the round ends, and";
    let taker =
        if rules.favour_starter() { "the starter takes all that is left" } else { "the rest are shared equally" };
    let pits = format!(
        "In the next round you own one pit for every four seeds that you captured, and all the pits are filled again.{} \
         Your pits lie side by side, and may run into the other row.* A player with no pit is out.*{} The start passes \
         to the next player.*",
        only_if(rules.can_share(), " If sharing leaves each of you two seeds over, the round's winner gets that pit.*"),
        only_if(is_for_three, " When one of three is out, the other two play on.")
    );
    let goal = format!(
        "Whoever reaches the goal wins the match. {} You may choose from seven to twelve.* If you limit the rounds, the \
         most pits wins after the last.*",
        rule_words::game(NamedGame::of(rules).unwrap_or(NamedGame::ALL[0])).goal
    );
    let pace = format!(
        "One round takes about {} turns. A short match is to {} pits, in at most {} rounds. A match to {} takes about {} rounds.",
        Pace::of(rules, Players::Two).turns,
        short.goal,
        short.max_rounds.unwrap_or_default(),
        traditional.goal,
        Pace::rounds_of(&traditional)
    );
    [
        ("introduction", introduction),
        ("seats", format!("South owns A to F, and North owns a to f.{}", only_if(is_for_three, three))),
        ("stall", format!("{stall} {taker}.*")),
        ("pits", pits),
        ("goal", goal),
        ("pace", pace),
    ]
}

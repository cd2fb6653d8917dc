//! Holds the engine's `english.rs` to the English of the coach's reasons. `UPDATE_TYPES=1 cargo test` writes it.
//!
//! So the sentences are written once, and a program that uses `baawa-engine` needs no Fluent library.
//! This crate does not depend on the engine, so the file can be written again even when it no longer compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use baawa_app::languages::{Languages, Part};

const PATH: &str = "../engine/src/coach/english.rs";
const START: &str = "\
// Generated from `crates/app/languages/en` by `UPDATE_TYPES=1 cargo test -p baawa-app`.

use baawa_rules::End;

use super::Idea;
use super::fact::Fact;

#[allow(clippy::unneeded_struct_pattern)]
pub fn english(fact: Fact) -> String {
    match fact {
";

/// One text that a message can give, as an arm of a `match`.
#[derive(Clone, Default)]
struct Arm {
    /// The pattern that each selector's value must match.
    tests: BTreeMap<String, String>,
    shown: BTreeSet<String>,
    template: String,
}

impl Arm {
    /// Every way in which the parts can continue this arm. A default variant comes after the others.
    fn followed_by(mut self, parts: &[Part]) -> Vec<Self> {
        let [part, rest @ ..] = parts else { return vec![self] };
        match part {
            Part::Text(text) => self.template += &text.replace('’', "'"),
            Part::Value(value) if value.variants.is_empty() => {
                self.template += &format!("{{{}}}", value.name);
                self.shown.insert(value.name.clone());
            }
            Part::Value(value) => {
                let default = &value.otherwise;
                // The engine knows seats, and not who is reading.
                let keys = value.variants.keys().filter(|&key| key != default && key != "you");
                let arms = keys.chain([default]).flat_map(|key| {
                    let mut arm = self.clone();
                    arm.tests.extend((key != default).then(|| (value.name.clone(), pattern(&value.name, key))));
                    arm.followed_by(&[&value.variants[key], rest].concat())
                });
                return arms.collect();
            }
        }
        self.followed_by(rest)
    }

    fn code(&self, fact: &str) -> String {
        assert!(self.template.is_ascii(), "some terminals cannot show {:?}", self.template);
        let field = |name: &String| match self.tests.get(name) {
            Some(test) if self.shown.contains(name) => format!("{name}: {name} @ {test}, "),
            Some(test) => format!("{name}: {test}, "),
            None => format!("{name}, "),
        };
        let names: BTreeSet<&String> = self.shown.iter().chain(self.tests.keys()).collect();
        let fields: String = names.into_iter().map(field).collect();
        let Self { template, shown, .. } = self;
        let text = if shown.is_empty() { format!("{template:?}.to_owned()") } else { format!("format!({template:?})") };
        format!("        Fact::{} {{ {fields}.. }} => {text},\n", camel_case(fact))
    }
}

/// A variant's key is a count, or else a member of the enum that has the value's name.
fn pattern(name: &str, key: &str) -> String {
    match key {
        "one" => "1".to_owned(),
        _ if key.parse::<u8>().is_ok() => key.to_owned(),
        _ => format!("{}::{}", camel_case(name), camel_case(key)),
    }
}

fn camel_case(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

#[test]
fn the_engine_has_the_english_of_the_reasons() {
    let mut code = START.to_owned();
    let messages = Languages::embedded().english.messages;
    for (id, message) in messages.iter().filter(|(_, it)| ["ideas.ftl", "reasons.ftl"].contains(&it.file.as_str())) {
        let idea = id.strip_prefix("idea-").and_then(|rest| rest.strip_suffix(".detail"));
        let Some(fact) = id.strip_prefix("reason-").or(idea.map(|_| "advice")) else { continue };
        let tests = idea.map(|idea| ("idea".to_owned(), pattern("idea", idea))).into_iter().collect();
        code.extend(Arm { tests, ..Arm::default() }.followed_by(&message.parts).iter().map(|arm| arm.code(fact)));
    }
    code += "    }\n}\n";
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &code).expect("the engine's folder can be written");
    }
    let is_current = fs::read_to_string(PATH).is_ok_and(|committed| committed.replace("\r\n", "\n") == code);
    assert!(is_current, "{PATH} is stale: run the tests with UPDATE_TYPES=1");
}

//! Checks that a translated message can stand for the English one, with the values that the app gives to that one.

use std::collections::BTreeSet;

use super::message::{Message, Value, is_count};

/// Says what is wrong, in words that follow the message's id.
pub fn objection(translated: &Message, english: &Message) -> Option<String> {
    let (used, given) = (translated.values(), english.values());
    let is_given = |name| english.offered.contains(name) || given.iter().any(|it| &it.name == name);
    if let Some(value) = used.iter().find(|value| !is_given(&value.name)) {
        return Some(format!("uses ${}, which the app does not give to it", value.name));
    }
    let is_needed = |value: &Value| value.variants.is_empty() || !cases(&[value]).is_empty();
    if let Some(value) = given.iter().find(|value| is_needed(value) && named(&used, value).is_empty()) {
        return Some(format!("leaves out ${}", value.name));
    }
    if pits_in(translated) != pits_in(english) {
        return Some("must have the same pits as the English. Copy each one with its marks, such as ⟦C⟧".to_owned());
    }
    used.iter().find_map(|value| objection_to_value(value, &cases(&named(&used, value)), &named(&given, value)))
}

/// The letter and the closing mark after each `⟦`.
fn pits_in(message: &Message) -> BTreeSet<String> {
    let wordings = message.wordings();
    wordings.iter().flat_map(|text| text.split('⟦').skip(1)).map(|rest| rest.chars().take(2).collect()).collect()
}

fn named<'a>(values: &[&'a Value], like: &Value) -> Vec<&'a Value> {
    values.iter().copied().filter(|value| value.name == like.name).collect()
}

/// The keys that stand for different facts, such as `[true]` or `[win]`. The other keys serve only grammar.
fn cases<'a>(values: &[&'a Value]) -> BTreeSet<&'a str> {
    let keys = values.iter().flat_map(|value| value.variants.keys().map(String::as_str));
    keys.filter(|key| !is_count(key) && !["you", "other"].contains(key)).collect()
}

fn objection_to_value(value: &Value, own_cases: &BTreeSet<&str>, originals: &[&Value]) -> Option<String> {
    let (name, english_cases) = (&value.name, cases(originals));
    let is_safe_option = |(option, setting): (&String, &String)| {
        (option == "type" && setting == "ordinal") || originals.iter().any(|it| it.number.get(option) == Some(setting))
    };
    // A key with a capital letter is a name, such as that of a game, which may need an article of its own.
    let is_possible = |key: &&str| {
        english_cases.contains(key) || ["true", "false"].contains(key) || key.starts_with(char::is_uppercase)
    };
    if !value.number.iter().all(is_safe_option) {
        Some(format!("changes the options of NUMBER for ${name}"))
    } else if value.variants.is_empty() {
        (!english_cases.is_empty()).then(|| format!("shows ${name}, which is only for choosing a variant"))
    } else if let Some(key) = own_cases.iter().find(|key| !is_possible(key)) {
        Some(format!("has the variant [{key}], which is never chosen. Do not translate a word in [ ]"))
    } else if let Some(key) = english_cases.difference(own_cases).next() {
        Some(format!("needs the variant [{key}] for ${name}"))
    } else {
        (value.otherwise == "you").then(|| "has its * before [you], and needs it before [other]".to_owned())
    }
}

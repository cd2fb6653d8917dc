//! Checks the app's words, and writes their types so that TypeScript can check each use of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use baawa_app::languages::{ENGLISH, LANGUAGE_NAME, Languages, Message, Value, check_tag, is_count};
use baawa_app::read_folder;

use crate::used_messages::Code;

/// These languages must have every message, in short sentences. Others may be unfinished.
const FINISHED: [&str; 2] = [ENGLISH, "fr"];
const LONGEST_SENTENCE: usize = 25;

/// Writes `crates/app/generated/messages.d.ts`, and fails with a list of all that is wrong.
pub fn check(root: &Path) -> Result<()> {
    let (app, languages) = (root.join("crates/app"), Languages::embedded());
    fs::create_dir_all(app.join("generated"))?;
    fs::write(app.join("generated/messages.d.ts"), types(&languages.english.messages))?;

    let files = read_folder(&app.join("www"))?;
    let sources = files.iter().filter(|(name, _)| [".js", ".ts", ".html"].iter().any(|kind| name.ends_with(kind)));
    let code = Code::new(&sources.map(|(_, content)| String::from_utf8_lossy(content)).collect::<String>());
    let unused = languages.english.messages.iter().filter(|(id, _)| *id != LANGUAGE_NAME && !code.uses(id));
    let mut faults: Vec<_> = unused.map(|(id, it)| format!("{ENGLISH}/{}: {id} is not used", it.file)).collect();

    let translations = languages.translations.iter().map(|(tag, language)| (tag.as_str(), language));
    for (tag, language) in [(ENGLISH, &languages.english)].into_iter().chain(translations) {
        check_tag(tag)?;
        faults.extend(language.faults.iter().map(|fault| format!("{tag}/{fault}")));
        if !FINISHED.contains(&tag) {
            continue;
        }
        faults.extend(languages.missing(language).map(|(id, it)| format!("{tag}/{}: {id} is missing", it.file)));
        for (id, message) in language.messages.iter().filter(|(_, it)| longest_sentence(it) > LONGEST_SENTENCE) {
            faults.push(format!("{tag}/{}: {id} has a sentence of more than {LONGEST_SENTENCE} words", message.file));
        }
    }
    ensure!(faults.is_empty(), "the app's words have faults:\n{}", faults.join("\n"));
    Ok(())
}

fn longest_sentence(message: &Message) -> usize {
    let words = |sentence: &str| sentence.split_whitespace().filter(|it| it.contains(char::is_alphanumeric)).count();
    message.wordings().iter().flat_map(|text| text.split(['.', '!', '?'])).map(words).max().unwrap_or_default()
}

fn types(messages: &BTreeMap<String, Message>) -> String {
    let rows = messages.iter().map(|(id, message)| {
        let mut values: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for value in message.values() {
            values.entry(&value.name).or_default().insert(type_of(value));
        }
        values.extend(message.offered.iter().map(|name| (name.as_str(), ["(Shown | boolean)".to_owned()].into())));
        let field = |(name, types)| format!(" {name:?}: {};", Vec::from_iter::<BTreeSet<_>>(types).join(" & "));
        format!("  {id:?}: {{{} }};\n", values.into_iter().map(field).collect::<String>())
    });
    format!(
        "// `cargo xtask messages` writes this file from the English messages.\n\
         import type {{ Person, Shown }} from \"../www/text/types.js\";\nexport interface Messages {{\n{}}}\n",
        rows.collect::<String>()
    )
}

/// The type that a value must have, to judge by its variants.
fn type_of(value: &Value) -> String {
    let keys: Vec<&str> = value.variants.keys().map(String::as_str).collect();
    if !value.number.is_empty() || keys.iter().any(|key| is_count(key)) {
        return "number".to_owned();
    }
    match keys.as_slice() {
        [] | ["other"] => "Shown".to_owned(),
        ["other", "you"] => "Person".to_owned(),
        ["false" | "other", "true"] => "boolean".to_owned(),
        _ if keys.contains(&"other") => "string".to_owned(),
        _ => format!("({})", keys.iter().map(|key| format!("{key:?}")).collect::<Vec<_>>().join(" | ")),
    }
}

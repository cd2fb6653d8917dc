//! The app's words. Each language is a folder of Fluent files, and is named by its tag, such as `fr`.
//!
//! English has every message. A translation's message is used only if it fits the values that the app gives to the
//! English one. Where a translation has no such message, the app shows the English.

mod fit;
mod message;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use regex_lite::Regex;
use serde_json::json;

pub use self::message::{Message, Part, Value, is_count};
use crate::{CODE_FOLDER, Files, read_folder};

/// The tag of the language that has every message.
pub const ENGLISH: &str = "en";
/// The message that gives a language's name for itself.
pub const LANGUAGE_NAME: &str = "language-name";

/// A language's code, and then perhaps its script and its country. `Intl` refuses most other names.
const TAG: &str = r"^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$";
/// `index.html` has an empty element for the words that it needs before a language has arrived.
const LIST_START: &str = r#"<script id="languages" type="application/json">"#;

#[derive(rust_embed::Embed)]
#[folder = "languages"]
struct Embedded;

/// The messages of one language.
#[derive(Debug, Clone, Default)]
pub struct Language {
    /// The messages that can be used, by their ids.
    pub messages: BTreeMap<String, Message>,
    /// What is wrong with the others, in words for the translator.
    pub faults: Vec<String>,
}

impl Language {
    fn read(files: &Files) -> Self {
        let (mut texts, mut faults) = (BTreeMap::new(), Vec::new());
        for (name, content) in files.iter().filter(|(name, _)| !name.starts_with('.')) {
            let (text, _, is_damaged) = encoding_rs::UTF_8.decode(content);
            if !name.ends_with(".ftl") {
                faults.push(format!("{name} is not read, because its name does not end in .ftl"));
            } else if is_damaged {
                faults.push(format!("{name} is not read, because it is not saved as UTF-8"));
            } else {
                texts.insert(name.clone(), text.into_owned());
            }
        }
        Self { messages: message::read(&texts, &mut faults), faults }
    }

    fn translation(files: &Files, english: &Self) -> Self {
        let Self { mut messages, mut faults } = Self::read(files);
        messages.retain(|id, message| {
            let cause = english
                .messages
                .get(id)
                .map_or(Some("is no message of the app".to_owned()), |original| fit::objection(message, original));
            faults.extend(cause.as_ref().map(|cause| format!("{}: {id} {cause}", message.file)));
            cause.is_none()
        });
        Self { messages, faults }
    }
}

/// Every language that the app offers.
pub struct Languages {
    /// The messages that the code is written for.
    pub english: Language,
    /// The other languages, by their tags.
    pub translations: BTreeMap<String, Language>,
}

impl Languages {
    /// The languages that this program carries.
    pub fn embedded() -> Self {
        let mut folders: BTreeMap<String, Files> = BTreeMap::new();
        for path in Embedded::iter() {
            if let (Some((tag, name)), Some(file)) = (path.split_once('/'), Embedded::get(&path)) {
                folders.entry(tag.to_owned()).or_default().insert(name.to_owned(), file.data.into_owned());
            }
        }
        let english = Language::read(&folders.remove(ENGLISH).unwrap_or_default());
        let translations = folders.into_iter().map(|(tag, files)| (tag, Language::translation(&files, &english)));
        Self { translations: translations.collect(), english }
    }

    /// Adds the translation in a folder. If the program has that language already, its messages fill the gaps.
    /// Returns what the translator should know: how much is left to do in each file, and each fault.
    pub fn add_folder(&mut self, folder: &Path) -> io::Result<Vec<String>> {
        let tag = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        check_tag(&tag)?;
        let Language { messages, faults } = Language::translation(&read_folder(folder)?, &self.english);
        let language = self.translations.entry(tag).or_default();
        language.messages.extend(messages);
        let mut left: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (id, original) in &self.english.messages {
            if language.messages.get(id).is_none_or(|message| message.parts == original.parts) {
                left.entry(&original.file).or_default().push(id);
            }
        }
        let counts =
            left.iter().map(|(file, ids)| format!("{file}: {} still in English, such as {}", ids.len(), ids[0]));
        // The faults come last, so that they stay in sight in a terminal.
        Ok(counts.chain(faults).collect())
    }

    /// The English messages that a language does not have.
    pub fn missing<'a>(&'a self, language: &'a Language) -> impl Iterator<Item = (&'a String, &'a Message)> {
        self.english.messages.iter().filter(|(id, _)| !language.messages.contains_key(*id))
    }

    /// Adds one file for each language to the app's code, and lists the languages in `index.html`.
    /// A build that has fewer screens says which messages it needs.
    pub fn add_to(&self, files: &mut Files, is_needed: impl Fn(&str) -> bool) -> io::Result<()> {
        let needed = |(id, message): (&String, &Message)| is_needed(id).then(|| (id.clone(), json_of(message)));
        let translations = self.translations.iter().map(|(tag, language)| (tag.as_str(), language));
        let mut list = BTreeMap::new();
        for (tag, language) in [(ENGLISH, &self.english)].into_iter().chain(translations) {
            let own: serde_json::Map<_, _> = language.messages.iter().filter_map(needed).collect();
            let english: serde_json::Map<_, _> = self.missing(language).filter_map(needed).collect();
            let mut start: BTreeMap<_, _> = own.iter().chain(&english).collect();
            start.retain(|id, _| id.starts_with("start-"));
            list.insert(tag, json!({ "name": own.get(LANGUAGE_NAME).unwrap_or(&json!(tag)), "start": start }));
            let catalogue = json!({ "own": own, "english": english }).to_string();
            files.insert(format!("{CODE_FOLDER}languages/{tag}.json"), catalogue.into());
        }
        let page = files.get_mut("index.html").ok_or_else(|| io::Error::other("the app has no index.html"))?;
        // A translator's text must not be able to end the element.
        let list = json!(list).to_string().replace('<', r"\u003c");
        *page = String::from_utf8_lossy(page).replacen(LIST_START, &format!("{LIST_START}{list}"), 1).into();
        Ok(())
    }
}

/// Refuses a folder's name that is no language's tag.
pub fn check_tag(name: &str) -> io::Result<()> {
    let advice = match name {
        "tw" | "twi" => "name the folder ak, which is the tag that browsers know for Twi",
        _ if Regex::new(TAG).expect("the pattern is valid").is_match(name) => return Ok(()),
        _ => "the folder that holds the .ftl files must have its language's tag as its name, such as ak or pt-BR",
    };
    Err(io::Error::other(format!("{advice}. This one is called {name:?}")))
}

/// Most messages are only text. They are written as that text, which keeps the download small.
fn json_of(message: &Message) -> serde_json::Value {
    match message.parts.as_slice() {
        [Part::Text(text)] => json!(text),
        parts => json!(parts),
    }
}

#[cfg(test)]
mod tests;

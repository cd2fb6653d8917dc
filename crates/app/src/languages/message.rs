//! Turns one language's Fluent files into the data that `www/text/format.js` shows.
//!
//! The app knows the part of Fluent that whole sentences need: values, selectors, `NUMBER`, and references to other
//! messages and to terms. A reference is replaced here by the text that it refers to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser::ParserError;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

/// This bound stops messages that refer to each other in a circle.
const DEEPEST_REFERENCE: usize = 3;

/// A piece of a message.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Part {
    /// Text that is shown as it is.
    Text(String),
    /// A value that the app gives.
    Value(Value),
}

/// A value is shown, unless it has variants. Then it chooses the variant that is shown.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Value {
    /// The name, without its `$`.
    pub name: String,
    /// The options of `NUMBER`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub number: BTreeMap<String, String>,
    /// Each variant by its key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub variants: BTreeMap<String, Vec<Part>>,
    /// The key of the variant that is marked with `*`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub otherwise: String,
}

/// Whether a variant's key is a number, or one of the kinds of number in Unicode's plural rules other than `other`.
pub fn is_count(key: &str) -> bool {
    ["zero", "one", "two", "few", "many"].contains(&key) || key.starts_with(|first: char| first.is_ascii_digit())
}

/// A message, or one attribute of a message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    /// The name of the file that holds it.
    pub file: String,
    /// Its text.
    pub parts: Vec<Part>,
    /// The values that only its comment names. The app gives them too, because other languages may need them.
    pub offered: BTreeSet<String>,
}

impl Message {
    /// Every use of a value, also inside variants.
    pub fn values(&self) -> Vec<&Value> {
        values_in(&self.parts)
    }

    /// The text with each choice of variants, and with a value's name in place of the value.
    pub fn wordings(&self) -> Vec<String> {
        wordings_of(&self.parts)
    }
}

/// The first wording has every selector's first variant, and so on. That reaches each variant without trying every mix.
fn wordings_of(parts: &[Part]) -> Vec<String> {
    let of_part = |part: &Part| match part {
        Part::Text(text) => vec![text.clone()],
        Part::Value(value) if value.variants.is_empty() => vec![value.name.clone()],
        Part::Value(value) => value.variants.values().flat_map(|parts| wordings_of(parts)).collect(),
    };
    let choices: Vec<Vec<String>> = parts.iter().map(of_part).collect();
    let wording = |index: usize| choices.iter().map(|texts| texts[index % texts.len()].as_str()).collect();
    (0..choices.iter().map(Vec::len).max().unwrap_or(1)).map(wording).collect()
}

fn values_in(parts: &[Part]) -> Vec<&Value> {
    let values = parts.iter().filter_map(|part| if let Part::Value(value) = part { Some(value) } else { None });
    values.flat_map(|value| value.variants.values().flat_map(|parts| values_in(parts)).chain([value])).collect()
}

/// A message as it is written, under its id. An attribute's id is `message.attribute`, and a term's is `-term`.
struct Source<'a> {
    file: &'a str,
    pattern: ast::Pattern<&'a str>,
    comment: String,
}

type Sources<'a> = BTreeMap<String, Source<'a>>;

/// Reads the text of each file. A message with a fault is left out, and the fault is added to `faults`.
pub fn read(files: &BTreeMap<String, String>, faults: &mut Vec<String>) -> BTreeMap<String, Message> {
    let mut sources = Sources::new();
    for (file, text) in files {
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(resource, errors)| {
            faults.extend(errors.iter().map(|error| unreadable(file, text, error)));
            resource
        });
        for (id, source) in resource.body.into_iter().flat_map(|entry| sources_in(file, entry)) {
            if let Some(earlier) = sources.insert(id.clone(), source) {
                faults.push(format!("{file}: {id} is written twice. It is also in {}", earlier.file));
            }
        }
    }
    let mut messages = BTreeMap::new();
    for (id, Source { file, pattern, comment }) in sources.iter().filter(|(id, _)| !id.starts_with('-')) {
        match parts_of(pattern, &sources, 0) {
            Ok(parts) => {
                let is_used = |name: &&str| values_in(&parts).iter().any(|value| value.name == *name);
                let offered = names_in(comment).filter(|name| !is_used(name)).map(str::to_owned).collect();
                messages.insert(id.clone(), Message { file: (*file).to_owned(), parts, offered });
            }
            Err(cause) => faults.push(format!("{file}: {id} {cause}")),
        }
    }
    messages
}

/// The parser's own words are for programmers, and its place is often the line after the mistake.
fn unreadable(file: &str, text: &str, error: &ParserError) -> String {
    let (before, entry) = text.split_at_checked(error.slice.as_ref().unwrap_or(&error.pos).start).unwrap_or_default();
    format!(
        "{file}, line {}: cannot read “{}”. Compare its marks with the English: =, {{ }}, * and the spaces before a line",
        before.matches('\n').count() + 1,
        entry.lines().next().unwrap_or_default()
    )
}

/// The names that follow a `$` in a comment.
fn names_in(comment: &str) -> impl Iterator<Item = &str> {
    let names = comment.split('$').skip(1).filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric()).next());
    names.filter(|name| !name.is_empty())
}

fn sources_in<'a>(file: &'a str, entry: Entry<&'a str>) -> Vec<(String, Source<'a>)> {
    let (id, value, attributes, comment) = match entry {
        Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes, it.comment),
        Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes, None),
        _ => return Vec::new(),
    };
    // The comment of a message with attributes may be about any of them, so it gives no values.
    let comment = comment.filter(|_| attributes.is_empty()).map(|it| it.content.join(" ")).unwrap_or_default();
    let attributes = (attributes.into_iter())
        .map(|it| (format!("{id}.{}", it.id.name), Source { file, pattern: it.value, comment: String::new() }));
    value.map(|pattern| (id.clone(), Source { file, pattern, comment })).into_iter().chain(attributes).collect()
}

fn parts_of(pattern: &ast::Pattern<&str>, sources: &Sources, depth: usize) -> Result<Vec<Part>, String> {
    let mut parts = Vec::new();
    for element in &pattern.elements {
        let added = match element {
            // Fluent takes any line that begins with a space as more text of the message above it.
            PatternElement::TextElement { value } if value.contains(" =") => {
                return Err(format!("has “{}” inside its text. Check the spaces and the dot before it", value.trim()));
            }
            PatternElement::TextElement { value } => vec![Part::Text((*value).to_owned())],
            PatternElement::Placeable { expression } => expand(expression, sources, depth)?,
        };
        for part in added {
            match (parts.last_mut(), part) {
                (Some(Part::Text(text)), Part::Text(more)) => *text += &more,
                (_, part) => parts.push(part),
            }
        }
    }
    Ok(parts)
}

fn expand(expression: &Expression<&str>, sources: &Sources, depth: usize) -> Result<Vec<Part>, String> {
    let referred = |id: String| match sources.get(&id) {
        None => Err(format!("refers to {id}, which this language does not have. A value's name begins with $")),
        Some(_) if depth == DEEPEST_REFERENCE => Err("refers to itself, or through too many messages".to_owned()),
        Some(source) => parts_of(&source.pattern, sources, depth + 1),
    };
    match expression {
        Expression::Select { selector, variants } => {
            let mut value = value_of(selector)?;
            for variant in variants {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                value.variants.insert(key.to_owned(), parts_of(&variant.value, sources, depth)?);
                if variant.default {
                    value.otherwise = key.to_owned();
                }
            }
            Ok(vec![Part::Value(value)])
        }
        Expression::Inline(inline) => match inline {
            InlineExpression::Placeable { expression } => expand(expression, sources, depth),
            InlineExpression::MessageReference { id, attribute: None } => referred(id.name.to_owned()),
            InlineExpression::MessageReference { id, attribute: Some(it) } => {
                referred(format!("{}.{}", id.name, it.name))
            }
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                referred(format!("-{}", id.name))
            }
            _ => Ok(vec![match literal(inline) {
                Some(text) => Part::Text(text),
                None => Part::Value(value_of(inline)?),
            }]),
        },
    }
}

fn literal(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::StringLiteral { value } => Some(unescape_unicode_to_string(value).into_owned()),
        InlineExpression::NumberLiteral { value } => Some((*value).to_owned()),
        _ => None,
    }
}

fn value_of(expression: &InlineExpression<&str>) -> Result<Value, String> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(Value { name: id.name.to_owned(), ..Value::default() }),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            let options = arguments.named.iter().filter_map(|it| Some((it.name.name.to_owned(), literal(&it.value)?)));
            let value = value_of(arguments.positional.first().ok_or("has NUMBER with no value")?)?;
            Ok(Value { number: options.collect(), ..value })
        }
        _ => Err("uses a part of Fluent that the app does not know. It knows values, selectors and NUMBER".to_owned()),
    }
}

//! Finds the messages that some JavaScript asks for.
//!
//! The code names a message by its id, such as `"home-play"`, or by a template, such as `` `level-${level}` ``.
//! `textOf` and `optionsFor` take the beginning of an id, and add a word to it. A `.detail` goes with its message.

use std::collections::HashSet;

use regex_lite::Regex;

pub struct Code {
    /// Every string and every key of an object, outside comments.
    words: HashSet<String>,
    /// Each template, as the pieces of text around its gaps.
    templates: Vec<Vec<String>>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Code {
    pub fn new(code: &str) -> Self {
        let code = pattern(r"(?s)/\*.*?\*/|\s// [^\n]*").replace_all(code, "");
        let code = pattern(r#"(?:textOf|optionsFor)\(\s*"([\w-]+)""#).replace_all(&code, "`$1-$${code}`");
        let (template, gap) = (pattern(r"`([a-z]+-(?:[\w.-]|\$\{[^}`]*\})*)`"), pattern(r"\$\{[^}]*\}"));
        let words = [pattern(r#""([\w.-]+)""#), pattern(r"(\w+):")];
        Self {
            words: words.iter().flat_map(|word| word.captures_iter(&code).map(|it| it[1].to_owned())).collect(),
            templates: template.captures_iter(&code).map(|it| gap.split(&it[1]).map(str::to_owned).collect()).collect(),
        }
    }

    /// A template counts only if the code also has the words that fill it.
    pub fn uses(&self, id: &str) -> bool {
        let is_filled = |template: &Vec<String>| self.fills(template, id);
        self.words.contains(id)
            || self.templates.iter().any(is_filled)
            || id.strip_suffix(".detail").is_some_and(|label| self.uses(label))
    }

    /// Whether `id` is the pieces of a template with a known word, a pit's letter or a number in each gap.
    fn fills(&self, pieces: &[String], id: &str) -> bool {
        let [first, later @ ..] = pieces else { return false };
        let Some(rest) = id.strip_prefix(first) else { return false };
        if later.is_empty() {
            return rest.is_empty();
        }
        let is_known = |word: &str| word.len() == 1 || word.parse::<u32>().is_ok() || self.words.contains(word);
        (1..=rest.len()).any(|end| is_known(&rest[..end]) && self.fills(later, &rest[end..]))
    }
}

//! Joins the app's source into one script and one style sheet, for a build that has no bundler.
//! On a slow connection, fetching every module by itself takes many seconds.
//!
//! Each module becomes a function that runs once and returns its exports. This is not a JavaScript parser. It knows
//! only the forms of `import` and `export` that the app uses, as its formatter writes them, and refuses any other.

use std::collections::BTreeSet;
use std::io;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::Files;

static IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)^import ([^;]+) from "([^"]+)";"#));
static EXPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^export ((?:async function|function|const|class) (\w+))"));
static UNKNOWN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(import|export)\b.*"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub fn text_of<'a>(files: &'a Files, name: &str) -> io::Result<&'a str> {
    let content = files.get(name).ok_or_else(|| io::Error::other(format!("the app has no file {name}")))?;
    str::from_utf8(content).map_err(io::Error::other)
}

/// The style sheets that `entry` imports, in order.
pub fn style_sheets(files: &Files, entry: &str) -> io::Result<String> {
    let imported = text_of(files, entry)?.lines().filter_map(|line| line.strip_prefix("@import \"")?.split('"').next());
    imported.map(|path| text_of(files, &resolve(entry, path))).collect()
}

/// The module `entry`, after every module that it needs.
pub fn modules(files: &Files, entry: &str) -> io::Result<String> {
    let mut script = "const $modules = {};\n".to_owned();
    add_module(files, &mut vec![entry.to_owned()], &mut BTreeSet::new(), &mut script)?;
    Ok(script)
}

/// Adds the last module of `chain`. Each module in the chain is imported by the one before it.
fn add_module(
    files: &Files,
    chain: &mut Vec<String>,
    added: &mut BTreeSet<String>,
    script: &mut String,
) -> io::Result<()> {
    let name = chain.last().cloned().unwrap_or_default();
    let source = text_of(files, &name)?;
    for import in IMPORT.captures_iter(source) {
        let needed = resolve(&name, &import[2]);
        if chain.contains(&needed) {
            return Err(io::Error::other(format!("{name} and {needed} import each other")));
        }
        if added.insert(needed.clone()) {
            chain.push(needed);
            add_module(files, chain, added, script)?;
            chain.pop();
        }
    }
    let source = format!("\n{source}");
    let body = IMPORT.replace_all(&source, |import: &Captures| {
        let module = format!("$modules[{:?}]", resolve(&name, &import[2]));
        match import[1].strip_prefix("* as ") {
            Some(alias) => format!("const {alias} = {module};"),
            None if import[1].starts_with('{') => format!("const {} = {module};", import[1].replace(" as ", ": ")),
            None => format!("const {} = {module}.default;", &import[1]),
        }
    });
    let mut exports: Vec<String> = EXPORT.captures_iter(&body).map(|export| export[2].to_owned()).collect();
    let body = EXPORT.replace_all(&body, "$1").replacen("\nexport default ", "\nconst $default = ", 1);
    exports.extend(body.contains("\nconst $default = ").then(|| "default: $default".to_owned()));
    if let Some(line) = UNKNOWN.find(&body) {
        return Err(io::Error::other(format!("{name} has a form that cannot be joined: {}", line.as_str())));
    }
    *script += &format!("$modules[{name:?}] = (() => {{{body}return {{ {} }};\n}})();\n", exports.join(", "));
    Ok(())
}

/// The name of the file that `importer` calls `path`.
fn resolve(importer: &str, path: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests;

use serde_json::{Value as Json, json};

use super::*;

const SOURCE: &str = "\
language-name = English
start-loading = Loading
play = Play
# $count is there for languages that need it.
turn = { $who ->
    [you] Your turn
   *[other] Turn of { $who }
}
sow = Sow { $pit }, and press { play }.
end = { $end ->
    [win] Won
   *[loss] Lost
}
";

fn folder(content: impl Into<Vec<u8>>) -> Files {
    [("app.ftl".to_owned(), content.into())].into()
}

fn translated(content: impl Into<Vec<u8>>) -> Language {
    Language::translation(&folder(content), &Language::read(&folder(SOURCE)))
}

/// The files of an app that has English and this translation, as `ak`.
fn built(content: &str) -> Files {
    let translations = [("ak".to_owned(), translated(content))].into();
    let mut files: Files = [("index.html".to_owned(), format!("{LIST_START}</script>").into())].into();
    Languages { english: Language::read(&folder(SOURCE)), translations }.add_to(&mut files, |_| true).unwrap();
    files
}

#[test]
fn a_language_has_its_own_messages_and_english_for_the_rest() {
    let files = built("-game = Nam\nplay = Di { -game }\n");
    let catalogue: Json = serde_json::from_slice(&files["app/languages/ak.json"]).unwrap();
    assert_eq!(catalogue["own"], json!({ "play": "Di Nam" }));
    assert_eq!(catalogue["english"]["sow"], json!(["Sow ", { "name": "pit" }, ", and press Play."]));
    assert!(catalogue["english"].get("play").is_none());
}

#[test]
fn the_page_lists_each_language_and_its_words_stay_text() {
    let page = String::from_utf8(built("start-loading = </script><b>\n").remove("index.html").unwrap()).unwrap();
    let list = page.strip_prefix(LIST_START).and_then(|rest| rest.strip_suffix("</script>")).unwrap();
    assert!(!list.contains('<'), "{list}");
    let list: Json = serde_json::from_str(list).unwrap();
    assert_eq!(list["ak"], json!({ "name": "ak", "start": { "start-loading": "</script><b>" } }));
    assert_eq!(list["en"]["name"], "English");
}

#[test]
fn each_mistake_of_a_translator_is_named_and_costs_only_its_message() {
    for (mistake, fault) in [
        ("sow = Gu { $hole }", "app.ftl: sow uses $hole"),
        ("sow = Gu", "app.ftl: sow leaves out $pit"),
        ("sow = Gu { pit }", "app.ftl: sow refers to pit"),
        ("sow = Gu { $pit } { sow }", "app.ftl: sow refers to itself"),
        ("sow = Gu { DATETIME($pit) }", "app.ftl: sow uses a part of Fluent"),
        ("sow = Gu { $pit\n\n# A note", "app.ftl, line 2: cannot read “sow = Gu { $pit”"),
        ("sow = Gu { $pit }\n end = Over", "app.ftl: sow has “end = Over” inside its text"),
        ("sow = Gu { $pit } ⟦C", "app.ftl: sow must have the same pits"),
        ("saw = Gu", "app.ftl: saw is no message of the app"),
        ("play = Di", "app.ftl: play is written twice"),
        ("sow = { NUMBER($pit, style: \"odd\") }", "app.ftl: sow changes the options of NUMBER"),
        ("end = Over", "app.ftl: end leaves out $end"),
        ("end = { $end }", "app.ftl: end shows $end"),
        ("end = { $end ->\n *[loss] Lost\n}", "app.ftl: end needs the variant [win]"),
        ("turn = { $who ->\n *[you] Wo\n [other] { $who }\n}", "app.ftl: turn has its * before [you]"),
        ("turn = { $who ->\n [wo] Wo\n *[other] { $who }\n}", "app.ftl: turn has the variant [wo]"),
    ] {
        let language = translated(format!("play = Di\n{mistake}\n"));
        assert!(matches!(&language.faults[..], [only] if only.starts_with(fault)), "{:?}", language.faults);
        assert_eq!(language.messages.keys().collect::<Vec<_>>(), ["play"], "{mistake}");
    }
}

#[test]
fn a_translation_may_choose_by_a_name_or_by_a_value_that_only_the_comment_names() {
    for selector in ["$count ->\n [one]", "NUMBER($count, type: \"ordinal\") ->\n [two]", "$who ->\n [East]"] {
        let language = translated(format!("turn = {{ {selector} Wo\n *[other] {{ $who }}\n}}\n"));
        assert_eq!((language.faults, language.messages.len()), (vec![], 1), "{selector}");
    }
}

#[test]
fn a_file_is_read_as_editors_save_it_or_else_is_named() {
    let clean = "play = Di agorɔ\nsow =\n    Gu\n    { $pit }\n";
    let utf_16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}{clean}").into_bytes(), clean.replace('\n', "\r\n").into_bytes(), utf_16] {
        let language = translated(saved);
        assert_eq!((language.faults, language.messages), (vec![], translated(clean).messages));
    }
    assert_eq!(translated(*b"play = Jou\xe9\n").faults, ["app.ftl is not read, because it is not saved as UTF-8"]);
    let language = Language::read(&[("app.ftl.txt".to_owned(), clean.into())].into());
    assert_eq!(language.faults, ["app.ftl.txt is not read, because its name does not end in .ftl"]);
}

#[test]
fn a_folder_must_be_named_by_a_tag() {
    assert!(["ak", "yo", "pt-BR", "sr-Latn", "es-419"].into_iter().all(|tag| check_tag(tag).is_ok()));
    assert!(["Twi", "tw", "fr copy", "fr_CI", ""].into_iter().all(|name| check_tag(name).is_err()));
}

#[test]
fn a_folder_corrects_a_language_that_is_there_and_says_what_is_left() {
    let parent = tempfile::tempdir().unwrap();
    let corrections = parent.path().join("ak");
    std::fs::create_dir(&corrections).unwrap();
    std::fs::write(corrections.join("new.ftl"), "language-name = English\nstart-loading = New\nplai = Di\n").unwrap();
    let translations = [("ak".to_owned(), translated("play = Di\nstart-loading = Old\n"))].into();
    let mut languages = Languages { english: Language::read(&folder(SOURCE)), translations };
    assert_eq!(
        languages.add_folder(&corrections).unwrap(),
        ["app.ftl: 4 still in English, such as end", "new.ftl: plai is no message of the app"]
    );
    let words = |id: &str| languages.translations["ak"].messages[id].wordings();
    assert_eq!([words("play"), words("start-loading")], [["Di"], ["New"]]);
}

use super::*;

fn joined(files: &[(&str, &str)]) -> io::Result<String> {
    modules(&files.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect(), "main.js")
}

#[test]
fn a_module_comes_once_and_before_those_that_import_it() {
    let script = joined(&[
        ("main.js", "import {\n  one as first,\n} from \"./a/one.js\";\nimport * as two from \"./two.js\";\n"),
        ("a/one.js", "import words from \"../two.js\";\nexport const one = 1;\n"),
        ("two.js", "export default {};\nexport async function two() {}\n"),
    ])
    .unwrap();
    let order: Vec<_> = script.lines().filter_map(|line| line.strip_prefix("$modules[\"")?.split('"').next()).collect();
    assert_eq!(order, ["two.js", "a/one.js", "main.js"]);
    for part in ["  one: first,\n} = $modules[\"a/one.js\"];", "\"two.js\"].default;", "{ two, default: $default }"] {
        assert!(script.contains(part), "{part} is not in {script}");
    }
}

#[test]
fn what_would_be_joined_wrongly_is_refused() {
    for (other, cause) in [
        ("import { a } from \"./main.js\";\n", "import each other"),
        ("export let changing = 1;\n", "export let changing"),
        ("import \"./effect.js\";\n", "cannot be joined"),
        ("import { a } from \"./gone.js\";\n", "no file gone.js"),
    ] {
        let refusal = joined(&[("main.js", "import { b } from \"./other.js\";\n"), ("other.js", other)]).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

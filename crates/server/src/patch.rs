//! Describes one JSON value by how it differs from another. The app applies these patches in `tables/patch.js`.
//!
//! A *patch* is either `[value]`, which replaces the old value, or an object with a patch for each field or index
//! that has changed.

use serde_json::{Map, Value, json};

/// The patch that turns `old` into `new`.
pub fn between(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(fields)) if old.keys().eq(fields.keys()) => {
            let changed = fields.iter().filter(|(name, field)| old[*name] != **field);
            changed.map(|(name, field)| (name.clone(), between(&old[name], field))).collect()
        }
        (Value::Array(old), Value::Array(items)) if old.len() <= items.len() => {
            let changed: Vec<usize> = (0..items.len()).filter(|&index| old.get(index) != items.get(index)).collect();
            // A number with its index takes about three times the room of the number alone.
            if 3 * changed.len() > items.len() && items.iter().all(Value::is_number) {
                return json!([new]);
            }
            let patch_at = |index: usize| between(old.get(index).unwrap_or(&Value::Null), &items[index]);
            changed.into_iter().map(|index| (index.to_string(), patch_at(index))).collect()
        }
        _ => json!([new]),
    }
}

/// Turns a list of objects that have the same fields into one object with a list for each field.
/// The patch for a change to many rows then names each field only once.
pub fn columns(rows: &Value) -> Value {
    let column = |name: &String| rows.as_array().into_iter().flatten().map(|row| row[name].clone()).collect::<Value>();
    rows[0].as_object().into_iter().flat_map(Map::keys).map(|name| (name.clone(), column(name))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_has_only_what_changed_and_replaces_what_changed_its_shape() {
        for (old, new, patch) in [
            (json!(null), json!({"a": 1}), json!([{"a": 1}])),
            (json!({"a": 1, "b": 2}), json!({"a": 1, "b": 2}), json!({})),
            (json!({"a": 1, "b": 2}), json!({"a": 1, "b": null}), json!({"b": [null]})),
            (json!({"a": 1, "b": 2}), json!({"a": 1}), json!([{"a": 1}])),
            (json!([1, 2, 3]), json!([1, 5, 3]), json!({"1": [5]})),
            (json!([1, 2, 3]), json!([2, 3, 3]), json!([[2, 3, 3]])),
            (json!(["a"]), json!(["a", null]), json!({"1": [null]})),
            (json!(["a", "b"]), json!(["a"]), json!([["a"]])),
        ] {
            assert_eq!(between(&old, &new), patch, "from {old} to {new}");
        }
    }
}

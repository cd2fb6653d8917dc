//! What a page knows of a tournament, from either kind of message. The clubs benchmark uses this too.

use serde_json::{Value, json};

#[derive(Default)]
pub struct Follower {
    columns: Value,
    pub tournament: Value,
}

impl Follower {
    pub fn receive(&mut self, update: &Value) {
        if update["kind"] == "tournament" {
            self.tournament = update["tournament"].clone();
        } else if update["kind"] == "tournament-patch" {
            apply(&mut self.columns, &update["patch"]);
            let mut standings = rows(&self.columns["standings"]);
            standings.sort_by_key(|row| row["rank"].as_u64());
            let rounds: Vec<_> = self.columns["rounds"].as_array().unwrap().iter().map(rows).collect();
            self.tournament = self.columns.clone();
            (self.tournament["standings"], self.tournament["rounds"]) = (json!(standings), json!(rounds));
        }
    }
}

fn apply(value: &mut Value, patch: &Value) {
    let Some(changes) = patch.as_object() else { return *value = patch[0].clone() };
    for (key, inner) in changes {
        let Some(items) = value.as_array_mut() else {
            apply(&mut value[key], inner);
            continue;
        };
        let index: usize = key.parse().unwrap();
        items.resize(items.len().max(index + 1), Value::Null);
        apply(&mut items[index], inner);
    }
}

fn rows(columns: &Value) -> Vec<Value> {
    let columns = columns.as_object().unwrap();
    let count = columns.values().next().unwrap().as_array().unwrap().len();
    (0..count).map(|index| columns.iter().map(|(name, list)| (name.clone(), list[index].clone())).collect()).collect()
}

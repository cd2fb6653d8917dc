//! A table's match as a record.

use baawa_engine::internal::Player;
use baawa_rules::Record;
use baawa_rules::record::{Comment, Note};

use super::Table;

impl Table {
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        let leg = 1 + u8::from(self.is_second_round());
        let mut tags = vec![
            ("Event", self.terms.title.clone()),
            ("Round", self.terms.tournament.as_ref().map(|round| format!("{}.{leg}", round.round))),
            ("Board", self.terms.number.map(|number| number.to_string())),
        ];
        for seat in self.seats() {
            let chair = self.chair(seat);
            let computer = chair.computer.map(Player::computer_name);
            if let (Some(notes), Some(computer)) = (chair.handed_over_at.and_then(|at| record.notes_mut(at)), &computer)
            {
                notes.push(Note::Comment(Comment::new(&format!("{seat} resigns, and {computer} plays on"))));
            }
            tags.push((seat.name(), chair.person.as_ref().map_or(computer, |person| person.name.clone())));
        }
        for (name, value) in tags {
            if let Some(value) = value {
                record.set_tag(name, &value).expect("a few short tags are within every limit");
            }
        }
        record
    }
}

//! Checks the tags of one match, and sets the match up from them.

use std::fmt::Display;
use std::str::FromStr;

use crate::named_games::{NamedGame, letters_of};
use crate::notation::read_setup;
use crate::record::MAX_TAGS;
use crate::record::reader::diagnostic::{Diagnostic, Place, Topic, Warnings};
use crate::record::reader::syntax::tag::Tag;
use crate::record::tags::{
    self, FEN, FIRST, GOAL, MAX_ROUNDS, PLAYERS, RESIGNED, RULES, TagError, VARIANT, is_derived,
};
use crate::text::{is_blank, quoted};
use crate::{Match, ParseError, Players, Position, Rules, Seat, Settings, SettingsError};

const NO_STARTER: &str = "this form of position names no starter, so South is taken";

#[derive(Default)]
pub struct Header(Vec<(Place, Tag)>);

impl Header {
    pub fn push(&mut self, place: Place, mut tag: Tag) -> Result<(), Diagnostic> {
        // Derived tags are not counted, so that a record with the most tags can be read back.
        let others = || self.0.iter().filter(|(_, tag)| !is_derived(&tag.name)).count();
        let is_derived = is_derived(&tag.name);
        if (self.0.len() >= MAX_TAGS && others() == MAX_TAGS && !is_derived) || self.0.len() == 2 * MAX_TAGS {
            return Err(place.says(TagError::TooMany));
        }
        tag.value.retain(|character| !is_derived || character.is_whitespace() || !is_blank(character));
        tag.value = tags::printable_value(&tag.name, &tag.value).map_err(|error| place.says(error))?;
        if is_derived && let Some((earlier, _)) = self.find(&tag.name).filter(|(_, it)| it.value != tag.value) {
            return Err(place.says(format!("{} contradicts the same tag on line {}", tag.name, earlier.line)));
        }
        self.0.push((place, tag));
        Ok(())
    }

    /// After a match without moves, the next match begins where the first tag is repeated after a gap.
    pub fn begins_again_with(&self, place: Place, name: &str) -> bool {
        let follows_gap = self.0.last().is_some_and(|(last, _)| place.line > last.line + 1);
        follows_gap && self.0[0].1.name.eq_ignore_ascii_case(name)
    }

    /// If no tag has quotes, the tags may only be remarks, such as `[Round two tomorrow]`.
    pub fn check_bare_tags(&self, has_play: bool, is_first: bool, warnings: &mut Warnings) -> Result<(), Diagnostic> {
        let are_all_bare = self.0.iter().all(|(_, tag)| tag.is_bare);
        let Some(&(place, _)) = self.0.first().filter(|_| are_all_bare) else { return Ok(()) };
        let advice = "put quotes around a tag's value, or a comment in {braces}";
        if !has_play {
            return Err(place.says(format!("a tag without quotes is no match by itself: {advice}")));
        } else if !is_first {
            warnings.push(Topic::StrayTags, place, format_args!("a tag without quotes begins another match: {advice}"));
        }
        Ok(())
    }

    pub fn new_match(&self, warnings: &mut Warnings) -> Result<Match, Diagnostic> {
        let rules = self.parse(RULES, Rules::from_str);
        if let Some(doubt) = self.parse(VARIANT, |name| check_variant(name, rules != Ok(None)))?.flatten() {
            warnings.push(Topic::Settings, self.place_of(VARIANT), doubt);
        }
        let first = self.parse(FIRST, Seat::from_str)?;
        let mut settings = Settings { rules: rules?.unwrap_or_default(), ..Settings::default() };
        let position = |text: &str| {
            let mut setup = read_setup(&text.replace(' ', ""))?;
            match (Position::omits_starter(text), first) {
                (true, Some(starter)) => setup.starter = starter,
                (true, None) => warnings.push(Topic::Settings, self.place_of(FEN), NO_STARTER),
                (false, _) => {}
            }
            setup.under(settings.rules).map_err(ParseError::from)
        };
        settings = self.parse(FEN, position)?.map_or(settings, |position| settings.starting_from(position));
        let players = |text: &str| Players::from_count(number(text)?).ok_or("there must be 2 or 3 players".to_owned());
        settings.players = self.parse(PLAYERS, players)?.unwrap_or(settings.players);
        settings.first = first.unwrap_or(settings.first);
        settings.goal = self.parse(GOAL, number)?.unwrap_or(settings.goal);
        let limit = |text: &str| if text.eq_ignore_ascii_case("none") { Ok(None) } else { number(text).map(Some) };
        settings.max_rounds = self.parse(MAX_ROUNDS, limit)?.flatten();
        Match::new(settings).map_err(|error| {
            let faulty_tag = match error {
                SettingsError::Goal(_) => GOAL,
                SettingsError::NoRounds => MAX_ROUNDS,
                SettingsError::NoEast | SettingsError::FirstContradictsPosition(_) => FIRST,
                SettingsError::PlayersContradictPosition(_) => PLAYERS,
                SettingsError::PositionIsOver => FEN,
                SettingsError::RulesAreForTwo(_) => RULES,
            };
            self.place_of(faulty_tag).says(error)
        })
    }

    /// Applies the `Resigned` tag.
    pub fn resign(&self, game: &mut Match) -> Result<(), Diagnostic> {
        let mut resign = |word: &str| {
            let seat = Seat::from_str(word).map_err(|error| error.to_string())?;
            // With three players, the match may have been played to its end after the resignation.
            let is_possible = match game.settings().players {
                Players::Two => game.resign(seat),
                Players::Three => game.note_resignation(seat),
            };
            if is_possible { Ok(()) } else { Err(format!("{seat} cannot resign here")) }
        };
        self.parse(RESIGNED, |text| text.split([' ', ',']).filter(|word| !word.is_empty()).try_for_each(&mut resign))?;
        Ok(())
    }

    /// Returns the tags that are not derived, in a new list that has less spare capacity.
    pub fn take_other_tags(&mut self) -> Vec<(String, String)> {
        self.0.drain(..).filter(|(_, tag)| !is_derived(&tag.name)).map(|(_, tag)| (tag.name, tag.value)).collect()
    }

    /// Gives a tag's value to `read`, unless the tag is missing or empty.
    pub fn parse<T, Cause: Display>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<Option<T>, Diagnostic> {
        let Some((place, tag)) = self.find(name).filter(|(_, tag)| !tag.value.trim().is_empty()) else {
            return Ok(None);
        };
        read(tag.value.trim()).map(Some).map_err(|cause| place.says(format!("in the {name} tag, {cause}")))
    }

    pub fn place_of(&self, name: &str) -> Place {
        self.find(name).map_or(Place::START, |&(place, _)| place)
    }

    fn find(&self, name: &str) -> Option<&(Place, Tag)> {
        self.0.iter().find(|(_, tag)| tag.name.eq_ignore_ascii_case(name))
    }
}

/// The `Variant` tag never sets the rules. If it seems meant to, this returns a warning or an error.
fn check_variant(name: &str, has_rules: bool) -> Result<Option<String>, String> {
    let game = NamedGame::named(name).ok_or_else(|| {
        format!("{} is another game: only records of Ba-awa and its sister games can be read", quoted(name))
    })?;
    let advice = format!("add the tag [Rules \"{}\"]", game.name);
    if has_rules || game.rules == Rules::default() {
        Ok(None)
    } else if letters_of(name) == "namnam" {
        // Nam-Nam is also a name for Ba-awa, and every release reads such a record as Ba-awa.
        Ok(Some(format!("with no Rules tag this is read as Ba-awa: for the sister game Nam-Nam, {advice}")))
    } else {
        Err(format!("{} does not set the rules: {advice}", quoted(name)))
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{} is not a whole number in range", quoted(text)))
}

//! Checks the tags of one match, and sets the match up from them.

use std::str::FromStr;

use crate::fault::Fault;
use crate::named_games::{NamedGame, letters_of};
use crate::notation::read_setup;
use crate::record::MAX_TAGS;
use crate::record::reader::diagnostic::{Diagnostic, Place, Topic, Warnings};
use crate::record::reader::syntax::tag::Tag;
use crate::record::tags::{
    self, FEN, FIRST, GOAL, MAX_ROUNDS, PLAYERS, RESIGNED, RULES, TagError, VARIANT, is_derived,
};
use crate::text::{Quote, is_blank};
use crate::{Match, ParseError, Players, Position, Rules, Seat, Settings, SettingsError};

#[derive(Default)]
pub struct Header(Vec<(Place, Tag)>);

impl Header {
    pub fn push(&mut self, place: Place, mut tag: Tag) -> Result<(), Diagnostic> {
        // Derived tags are not counted, so that a record with the most tags can be read back.
        let others = || self.0.iter().filter(|(_, tag)| !is_derived(&tag.name)).count();
        let is_derived = is_derived(&tag.name);
        if (self.0.len() >= MAX_TAGS && others() == MAX_TAGS && !is_derived) || self.0.len() == 2 * MAX_TAGS {
            return Err(place.says(Fault::Tag(TagError::TooMany)));
        }
        tag.value.retain(|character| !is_derived || character.is_whitespace() || !is_blank(character));
        tag.value = tags::printable_value(&tag.name, &tag.value).map_err(|error| place.says(Fault::Tag(error)))?;
        if is_derived && let Some((earlier, _)) = self.find(&tag.name).filter(|(_, it)| it.value != tag.value) {
            return Err(place.says(Fault::TagContradicts(tag.name, earlier.line)));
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
        if !has_play {
            return Err(place.says(Fault::BareTagAlone));
        } else if !is_first {
            warnings.push(Topic::StrayTags, place, Fault::BareTagBeginsMatch);
        }
        Ok(())
    }

    pub fn new_match(&self, warnings: &mut Warnings) -> Result<Match, Diagnostic> {
        let rules = self.parse(RULES, notation::<Rules>);
        if let Some(doubt) = self.parse(VARIANT, |name| check_variant(name, rules != Ok(None)))?.flatten() {
            warnings.push(Topic::Settings, self.place_of(VARIANT), doubt);
        }
        let first = self.parse(FIRST, notation::<Seat>)?;
        let mut settings = Settings { rules: rules?.unwrap_or_default(), ..Settings::default() };
        let position = |text: &str| {
            let mut setup = read_setup(&text.replace(' ', "")).map_err(|error| error.0)?;
            match (Position::omits_starter(text), first) {
                (true, Some(starter)) => setup.starter = starter,
                (true, None) => warnings.push(Topic::Settings, self.place_of(FEN), Fault::NoStarter),
                (false, _) => {}
            }
            setup.under(settings.rules).map_err(Fault::Position)
        };
        settings = self.parse(FEN, position)?.map_or(settings, |position| settings.starting_from(position));
        let players = |text: &str| Players::from_count(number(text)?).ok_or(Fault::TwoOrThreePlayers);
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
            self.place_of(faulty_tag).says(Fault::Settings(error))
        })
    }

    /// Applies the `Resigned` tag.
    pub fn resign(&self, game: &mut Match) -> Result<(), Diagnostic> {
        let mut resign = |word: &str| {
            let seat = notation(word)?;
            // With three players, the match may have been played to its end after the resignation.
            let is_possible = match game.settings().players {
                Players::Two => game.resign(seat),
                Players::Three => game.note_resignation(seat),
            };
            if is_possible { Ok(()) } else { Err(Fault::CannotResign(seat)) }
        };
        self.parse(RESIGNED, |text| text.split([' ', ',']).filter(|word| !word.is_empty()).try_for_each(&mut resign))?;
        Ok(())
    }

    /// Returns the tags that are not derived, in a new list that has less spare capacity.
    pub fn take_other_tags(&mut self) -> Vec<(String, String)> {
        self.0.drain(..).filter(|(_, tag)| !is_derived(&tag.name)).map(|(_, tag)| (tag.name, tag.value)).collect()
    }

    /// Gives a tag's value to `read`, unless the tag is missing or empty.
    pub fn parse<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Diagnostic> {
        let Some((place, tag)) = self.find(name).filter(|(_, tag)| !tag.value.trim().is_empty()) else {
            return Ok(None);
        };
        read(tag.value.trim()).map(Some).map_err(|cause| place.says(Fault::InTag(name, Box::new(cause))))
    }

    pub fn place_of(&self, name: &str) -> Place {
        self.find(name).map_or(Place::START, |&(place, _)| place)
    }

    fn find(&self, name: &str) -> Option<&(Place, Tag)> {
        self.0.iter().find(|(_, tag)| tag.name.eq_ignore_ascii_case(name))
    }
}

/// The `Variant` tag never sets the rules. If it seems meant to, this returns a warning or an error.
fn check_variant(name: &str, has_rules: bool) -> Result<Option<Fault>, Fault> {
    let game = NamedGame::named(name).ok_or_else(|| Fault::AnotherGame(Quote::of(name)))?;
    if has_rules || game.rules == Rules::default() {
        Ok(None)
    } else if letters_of(name) == "namnam" {
        // Nam-Nam is also a name for Ba-awa, and every release reads such a record as Ba-awa.
        Ok(Some(Fault::ReadAsBaAwa))
    } else {
        Err(Fault::NeedsRulesTag(Quote::of(name), game.name))
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|_| Fault::NotANumber(Quote::of(text)))
}

fn notation<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|ParseError(fault)| fault)
}

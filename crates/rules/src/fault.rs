//! Everything that can be wrong with notation or a record, with its code and its English.

use crate::house_rules::Choice;
use crate::named_games::NamedGame;
use crate::record::reader::Topic;
use crate::record::{MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAG_LENGTH, MAX_TAGS, TagError};
use crate::text::Quote;
use crate::{IllegalMove, Pit, Players, Position, PositionError, Rules, Score, Seat, SettingsError};

const QUOTES_ADVICE: &str = "put quotes around a tag's value, or a comment in {braces}";
const CASE_ADVICE: &str = "write A to F and a to f";
const EARLY_RESULT: &str = "the result comes before the round is over";

crate::causes! {
    /// An error or warning about notation, a head start or a record.
    pub enum Fault;

    "", Position(cause: PositionError) => "{cause}";
    "", Settings(cause: SettingsError) => "{cause}";
    "", Tag(cause: TagError) => "{cause}";
    "head-start-players", HeadStartPlayers => "a head start is for two players, South and North";
    "head-start-size", HeadStartSize(most: u8, pits: u8) => "a head start is from 1 to {most} pits, not {pits}";

    // These are about notation.
    "not-a-move", NotAMove(text: Quote) => "{text} is not a move: moves are the pit letters A to F and a to f";
    "not-a-pit", NotAPit(text: Quote) => "{text} is not a pit: the pits are A to F and a to f";
    "not-a-seat", NotASeat(text: Quote) => "{text} is not a seat: the seats are S, E and N";
    "not-owners", NotOwners(text: Quote) => "the owners must be twelve of the letters S, E and N, not {text}";
    "not-seeds", NotSeeds(text: Quote) => "{text} is not a number of seeds from 0 to 48";
    "not-a-rule", NotARule(text: Quote) { choices: String = rule_choices(", "), games: String = game_names() } =>
        "{text} is not a house rule: the choices are {}, or a game: {games}", rule_choices(" and ");
    "rule-contradicts", RuleContradicts(text: Quote) => "{text} contradicts an earlier house rule";
    "not-a-position", NotAPosition(text: Quote) { example: String = Position::start(Players::Two).to_string() } =>
        "{text} is not a position: write 'start', or pits/owners/stores/to move/starter, as in {example}";
    "pit-count", PitCount(count: usize) => "a position has 12 pits, but this has {count}";
    "store-count", StoreCount(count: usize) => "a position has 2 or 3 stores, but this has {count}";

    // These are about a file as a whole.
    "no-record", NoRecord => "there is no record here: no tags and no moves";
    "second-match", SecondMatch => "a second match begins here, but only one is expected";
    "record-too-large", TooLarge { most: usize = MAX_BYTES >> 20 } => "a record may be at most {most} MiB";
    "too-many-moves", TooManyMoves { most: usize = MAX_MOVES } => "a file may hold at most {most} moves";
    "too-many-notes", TooManyNotes(most: usize) =>
        "a file may hold at most {most} marks, comments, variations and tags";
    "too-many-matches", TooManyMatches(most: usize) => "a file may hold at most {most} matches";
    "old-encoding", OldEncoding =>
        "this is not UTF-8, so the whole file is read as Windows-1252: check the letters in its names and comments";
    "more-warnings", MoreWarnings(count: usize, topic: Topic) =>
        "and {count} more warning{} about {topic}, from here on", if *count == 1 { "" } else { "s" };

    // These are about words that are read as a title or a comment.
    "title-like-tag", TitleLikeTag(text: Quote) =>
        "{text} is read as a title, not as a tag: to make it one, put it in brackets on a line of its own among the tags";
    "title-like-moves", TitleLikeMoves(text: Quote) =>
        "{text} is read as a title, not as moves: to have them played, take out the other words and any time stamp";
    "title-like-move", TitleLikeMove(text: Quote) =>
        "{text} is read as a title, not as a move: to have it played, put it after the tags of its match";
    "comment-like-tag", CommentLikeTag(text: Quote) => "{text} is read as a comment, not as a tag";
    "after-semicolon", AfterSemicolon(text: Quote) => "{text} follows a ';', and is read as a comment";

    // These are about the grammar.
    "closes-nothing", ClosesNothing(bracket: char) => "this '{bracket}' closes nothing";
    "open-comment", OpenComment => "this comment has no closing '}}'";
    "open-variation", OpenVariation => "this variation has no closing ')'";
    "too-deep", TooDeep { most: usize = MAX_NESTING } => "variations may nest at most {most} deep";
    "control-character", ControlCharacter(character: String) => "a record is plain text, but this word holds the \
        control character {character}, as in a terminal's colours or a binary file";
    "not-a-result", NotAResult(text: Quote) => "{text} is not a move, a move number or a result";
    "not-a-capture", NotACapture(text: Quote) => "{text} is not a capture such as +4";
    "not-a-mark", NotAMark(text: Quote) => "{text} is not a mark";
    "not-a-tag", NotATag => "a tag is a name and a quoted value in brackets, as in [South \"Player 1\"]";
    "bold-tag", BoldTag => "this tag is in bold type: take out its asterisks";
    "cut-tag", CutTag(text: Quote) => "the record is cut off inside a tag, at {text}";
    "open-tag", OpenTag(tag: Quote) => "the tag {tag} has no closing quote and ']'";
    "tag-holds-next", TagHoldsNext(tag: Quote) =>
        "the tag {tag} seems to lack its closing quote, and holds the next tag";
    "time-stamp", TimeStamp(text: Quote) =>
        "{text} looks like a time stamp from a chat: take it out, with the sender's name";
    "unknown-tag", UnknownTag(text: Quote) =>
        "{text} is no known tag: any other needs quotes around its value, and a comment goes in {{braces}}";
    "bare-tag-among-moves", BareTagAmongMoves =>
        "among moves, a comment goes in {{braces}}, and a tag needs quotes around its value";
    "bare-tag-alone", BareTagAlone => "a tag without quotes is no match by itself: {QUOTES_ADVICE}";
    "bare-tag-begins-match", BareTagBeginsMatch => "a tag without quotes begins another match: {QUOTES_ADVICE}";

    // These are about what the tags say.
    "in-tag", InTag(tag: &'static str, cause: Box<Fault>) => "in the {tag} tag, {cause}";
    "tag-contradicts", TagContradicts(tag: String, line: u32) => "{tag} contradicts the same tag on line {line}";
    "not-a-number", NotANumber(text: Quote) => "{text} is not a whole number in range";
    "two-or-three-players", TwoOrThreePlayers => "there must be 2 or 3 players";
    "no-starter", NoStarter => "this form of position names no starter, so South is taken";
    "cannot-resign", CannotResign(seat: Seat) => "{seat} cannot resign here";
    "another-game", AnotherGame(text: Quote) =>
        "{text} is another game: only records of Ba-awa and its sister games can be read";
    "read-as-ba-awa", ReadAsBaAwa =>
        "with no Rules tag this is read as Ba-awa: for the sister game Nam-Nam, add the tag [Rules \"nam-nam\"]";
    "needs-rules-tag", NeedsRulesTag(text: Quote, game: &'static str) =>
        "{text} does not set the rules: add the tag [Rules \"{game}\"]";

    // These are about moves and results.
    "in-variation", InVariation(cause: Box<Fault>) => "in a variation, {cause}";
    "illegal-letter", IllegalLetter(pit: Pit, cause: IllegalMove) => "the move {pit} is illegal: {cause}";
    "capture-without-move", CaptureWithoutMove(stated: u32) => "the capture +{stated} follows no move";
    "wrong-capture", WrongCapture(stated: u32, seat: Seat, pit: Pit, seeds: u8) =>
        "the capture is given as +{stated}, but {seat}'s move {pit} captured {seeds}";
    "wrong-result", WrongResult(stated: Score, ended: bool, score: Score) =>
        "the result is given as {stated}, but {} {score}", state_of_round(*ended);
    "wrong-draw", WrongDraw(ended: bool, score: Score) =>
        "the result is given as a draw, but {} {score}", state_of_round(*ended);
    "result-contradicts", ResultContradicts(line: u32) => "the result contradicts the one on line {line}";
    "early-win", EarlyWin(seat: Seat) => "{EARLY_RESULT}, so {seat} is taken to have resigned";
    "early-draw", EarlyDraw => "{EARLY_RESULT}, so the match is read as unfinished: the rules have no agreed draw";
    "one-case", OneCase => "the moves are all in one case, and were read in the only way that is legal";
    "one-case-unclear", OneCaseUnclear(pit: Pit, other: Pit) =>
        "the moves are all in one case, and this one could be {pit} or {other}: {CASE_ADVICE}";
    "one-case-too-long", OneCaseTooLong =>
        "the moves are all in one case, with too many readings to try: {CASE_ADVICE}";
}

crate::codes! { IllegalMove:
    Self::NotOwner { pit, owner, mover } => "not-owner", pit: Pit, owner: Seat, mover: Seat;
    Self::EmptyPit(pit) => "empty-pit", pit: Pit;
    Self::RoundOver => "round-over";
    Self::MatchOver => "over";
    Self::DoesNotFeed { pit, hungry } => "does-not-feed", pit: Pit, seat: Seat = *hungry;
}

crate::codes! { PositionError:
    Self::SeedCount(count) => "seed-count", count: u32;
    Self::PartialFour(seat) => "partial-four", seat: Seat;
    Self::NoEast => "no-east";
    Self::SeatIsOut(seat) => "seat-is-out", seat: Seat;
    Self::MoverHasNoSeeds(seat) => "mover-has-no-seeds", seat: Seat;
    Self::TooFewInPlay(count) => "too-few-in-play", count: u8;
    Self::SeedsAfterEnd => "seeds-after-end";
    Self::LastFour => "last-four";
    Self::CannotFeed(seat) => "cannot-feed", seat: Seat;
    Self::RulesAreForTwo(rules) => "rules-are-for-two", rules: Rules;
}

crate::codes! { SettingsError:
    Self::Goal(goal) => "goal", goal: u8;
    Self::NoRounds => "no-rounds";
    Self::NoEast => "east-cannot-start";
    Self::PlayersContradictPosition(players) => "players-contradict-position", count: usize = players.count();
    Self::FirstContradictsPosition(seat) => "first-contradicts-position", seat: Seat;
    Self::PositionIsOver => "position-is-over";
    Self::RulesAreForTwo(rules) => "rules-are-for-two", rules: Rules;
}

crate::codes! { TagError:
    Self::BadName | Self::Reserved => "malformed";
    Self::TooLong => "tag-too-long", most: usize = MAX_TAG_LENGTH;
    Self::TooMany => "too-many-tags", most: usize = MAX_TAGS;
}

const fn state_of_round(has_ended: bool) -> &'static str {
    if has_ended { "the round ended" } else { "the round is not over, and stands at" }
}

fn rule_choices(separator: &str) -> String {
    let either = |choices: &[Choice]| {
        format!("{}={}", choices[0].rule, choices.iter().map(|choice| choice.name).collect::<Vec<_>>().join("|"))
    };
    Choice::by_rule().map(either).collect::<Vec<_>>().join(separator)
}

fn game_names() -> String {
    NamedGame::ALL.iter().map(|game| game.name).collect::<Vec<_>>().join(", ")
}

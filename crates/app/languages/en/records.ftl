### What is wrong with a record or a position that someone typed, pasted or opened.
### One problem may be several of these messages, shown one after another: first where it is, then what it is.
### $text is a short piece of what the person wrote. $seat is South, East or North. $pit is the letter of a pit.
### A tag is a line such as [South "Ama"]. Records are in English, so do not translate the words inside a tag.

## Where the problem is

refusal-place = Look at line { $line }, column { $column }.
# $tag is the name of the tag, such as Goal.
refusal-in-tag = The { $tag } tag has a problem.
refusal-in-variation = A variation has a problem.

## Text that cannot be read

refusal-not-a-move = “{ $text }” is not a move. Moves are the letters A to F and a to f.
refusal-not-a-pit = “{ $text }” is not a pit. The pits are A to F and a to f.
refusal-not-a-seat = “{ $text }” is not a seat. The seats are S, E and N.
refusal-not-owners = “{ $text }” does not say who owns the pits. Write 12 letters, each S, E or N.
refusal-not-seeds = “{ $text }” is not a number of seeds from 0 to 48.
# $choices and $games are lists of the words that may be typed.
refusal-not-a-rule = “{ $text }” is not a house rule. The house rules are: { $choices }. The games are: { $games }.
refusal-rule-contradicts = “{ $text }” does not agree with an earlier house rule.
# Do not translate "start". $example is a position.
refusal-not-a-position = “{ $text }” is not a position. Write “start”, or write pits/owners/stores/turn/starter. Here is an example: { $example }
refusal-pit-count = A position has 12 pits, but this one has { $count }.
refusal-store-count = A position has 2 or 3 stores, but this one has { $count }.

## Positions that the rules do not allow

refusal-seed-count =
    { $count ->
        [one] The pits and stores hold { $count } seed, but there must be 48.
       *[other] The pits and stores hold { $count } seeds, but there must be 48.
    }
refusal-partial-four = { $seat }’s store must hold whole fours: 0, 4, 8 and so on.
refusal-no-east = This position has East, but it has stores for only two players.
refusal-seat-is-out = { $seat } owns no pit and is out. So { $seat } cannot start the round or take seeds.
refusal-mover-has-no-seeds = It is { $seat }’s turn, but { $seat } has no seeds to sow.
refusal-too-few-in-play =
    { $count ->
        [one] The pits hold only { $count } seed. A round is over when eight or fewer are left.
       *[other] The pits hold only { $count } seeds. A round is over when eight or fewer are left.
    }
refusal-seeds-after-end = It is no one’s turn, but there are still seeds in the pits.
refusal-last-four = The pits hold only 4 seeds. With these rules, a round is over when four are left.
refusal-cannot-feed = { $seat } cannot feed the other player. With these rules, the round is over.

## The whole file

refusal-no-record = There is no record here. This text has no tags and no moves.
refusal-second-match = A second match starts here, but there must be only one.
refusal-record-too-large = A record cannot be larger than { $most } MB.
refusal-too-many-moves = A file cannot hold more than { $most } moves.
refusal-too-many-notes = A file cannot hold more than { $most } marks, comments, variations and tags.
refusal-too-many-matches = A file cannot hold more than { $most } matches.
refusal-old-encoding = This file is not in UTF-8, so it was read as Windows-1252. Check the letters in its names and comments.

## Warnings that are not shown. One of the "about" messages follows the first message.

refusal-more-warnings =
    { $count ->
        [one] From here on, { $count } more warning is not shown.
       *[other] From here on, { $count } more warnings are not shown.
    }
refusal-about-stray-tags = This is about text that looks like a tag.
refusal-about-stray-moves = This is about titles that hold moves.
refusal-about-tags = This is about tags.
refusal-about-case = This is about moves that are all in capitals or all in small letters.
refusal-about-semicolons = This is about comments after the sign “;”.
refusal-about-results = This is about results.
refusal-about-variations = This is about variations.

## Words that were read as a title or a comment

refusal-title-like-tag = “{ $text }” was read as a title, not as a tag. To make it a tag, put it in [ ], on its own line among the tags.
refusal-title-like-moves = “{ $text }” was read as a title, not as moves. To play these moves, remove the other words and any date or time.
refusal-title-like-move = “{ $text }” was read as a title, not as a move. To play this move, put it after the tags of its match.
refusal-comment-like-tag = “{ $text }” was read as a comment, not as a tag.
refusal-after-semicolon = “{ $text }” comes after the sign “;”, so it was read as a comment.

## Brackets and other signs

# $bracket is a closing bracket of any kind.
refusal-closes-nothing = The sign “{ $bracket }” closes nothing.
refusal-open-comment = This comment needs “{ "}" }” at its end.
refusal-open-variation = This variation needs “)” at its end.
refusal-too-deep = There cannot be more than { $most } variations inside each other.
# $character is a code such as U+001B.
refusal-control-character = A record is plain text, but this word holds the hidden sign { $character }. It may come from a terminal’s colours, or from a file that is not text.
refusal-not-a-result = “{ $text }” is not a move, a move number or a result.
refusal-not-a-capture = “{ $text }” is not a number of seeds taken, such as +4.
# A mark judges a move, as "!" and "??" do.
refusal-not-a-mark = “{ $text }” is not a mark for a move.

## How tags are written

refusal-not-a-tag = A tag has a name, then a value in quotes, all inside [ ]. Here is an example: [South "Ama"]
refusal-bold-tag = This tag is in bold letters. Remove its stars (*).
refusal-cut-tag = The record is cut off inside a tag, at “{ $text }”.
refusal-open-tag = The tag “{ $tag }” needs a closing quote and “]” at its end.
refusal-tag-holds-next = The tag “{ $tag }” seems to have no closing quote. The next tag was read as a part of it.
refusal-time-stamp = “{ $text }” looks like the time of a chat message. Remove it, and remove the sender’s name.
refusal-unknown-tag = “{ $text }” is not a known tag. Put quotes around its value. If it is a comment, put it inside { "{" } { "}" }.
refusal-bare-tag-among-moves = Among the moves, a comment goes inside { "{" } { "}" }. A tag needs quotes around its value.
refusal-bare-tag-alone = A tag without quotes is not a match. Put quotes around its value. If it is a comment, put it inside { "{" } { "}" }.
refusal-bare-tag-begins-match = A tag without quotes starts another match here. Put quotes around its value. If it is a comment, put it inside { "{" } { "}" }.
refusal-tag-too-long = A tag’s name or value cannot be longer than { $most } characters.
refusal-too-many-tags = A match cannot have more than { $most } tags.

## What tags say

refusal-tag-contradicts = This { $tag } tag does not agree with the one on line { $line }.
refusal-tag-ignored = The tag [{ $tag } "{ $text }"] does not fit its match. The result does not use it.
refusal-not-a-number = “{ $text }” is not a whole number, or it is too large or too small.
refusal-two-or-three-players = There must be 2 or 3 players.
refusal-no-starter = This position does not say who started. So South counts as the player who started.
refusal-cannot-resign = { $seat } cannot give up here.
refusal-another-game = “{ $text }” is another game. Only records of Ba-awa, Nam-Nam and Obridjie can be read.
refusal-read-as-ba-awa = This record has no Rules tag, so it was read as Ba-awa. For the game Nam-Nam, add the tag [Rules "nam-nam"].
refusal-needs-rules-tag = “{ $text }” does not set the rules. Add the tag [Rules "{ $game }"].

## Moves and results. $stated is what the record says. $score is what the moves give, such as 28-20.

# The next message says why.
refusal-illegal-letter = The move “{ $pit }” is not allowed.
refusal-capture-without-move = There is no move before +{ $stated }.
refusal-wrong-capture =
    { $seeds ->
        [one] The record says +{ $stated }, but { $seat } took { $seeds } seed with the move “{ $pit }”.
       *[other] The record says +{ $stated }, but { $seat } took { $seeds } seeds with the move “{ $pit }”.
    }
# $ended is true if the round is over.
refusal-wrong-result =
    { $ended ->
        [true] The record gives the result as { $stated }, but the round ended { $score }.
       *[false] The record gives the result as { $stated }, but the round is not over. The score is { $score }.
    }
# $ended is true if the round is over.
refusal-wrong-draw =
    { $ended ->
        [true] The record gives the result as a draw, but the round ended { $score }.
       *[false] The record gives the result as a draw, but the round is not over. The score is { $score }.
    }
refusal-result-contradicts = This result does not agree with the one on line { $line }.
refusal-early-win = The result comes before the round is over. So the record was read as if { $seat } gave up.
refusal-early-draw = The result comes before the round is over. Players cannot agree to a draw, so the match was read as not finished.
refusal-one-case = The moves are all in capitals or all in small letters. They were read in the only way that the rules allow.
# $other is the same letter as $pit, but one is a capital and the other is small.
refusal-one-case-unclear = The moves are all in capitals or all in small letters. This one could be “{ $pit }” or “{ $other }”. Write A to F and a to f.
refusal-one-case-too-long = The moves are all in capitals or all in small letters. There are too many ways to read them. Write A to F and a to f.

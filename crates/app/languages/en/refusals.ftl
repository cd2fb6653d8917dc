### Why the app cannot do what was asked. One reason may be several of these messages, shown one after another.
### $seat, $owner and $mover are the names of seats: South, East or North. $pit is the letter of a pit.

## General

# The server sent a reason that this page does not know.
refusal-unknown = That did not work. Load the page again, then try again.
# Only a mistake in a program, or a link that was changed by hand, can cause this.
refusal-malformed = The app did not understand this request. If you used a link, check that it is complete.
refusal-cancelled = The computer was stopped before it found the answer.

## Moves that are not allowed

# The next message says why. $number counts the moves from the start of the match.
refusal-illegal-turn = Move { $number } is not allowed.
refusal-not-owner = Pit “{ $pit }” belongs to { $owner }, but it is { $mover }’s turn.
refusal-empty-pit = Pit “{ $pit }” is empty.
refusal-does-not-feed = { $seat } has no seeds, so the move must feed { $seat }. Pit “{ $pit }” does not do that.
refusal-round-over = The round is over.
refusal-over = The match is over.

## Matches that cannot be played

refusal-player-count = A match is for 2 or 3 players, not { $count }.
# $goal is the number of pits that would win the match.
refusal-goal = The goal must be from 7 to 12 pits, not { $goal }.
refusal-no-rounds = A match needs at least one round.
refusal-east-cannot-start = East cannot start. There is no East with two players.
# $rules is the name of a game, such as Nam-Nam, or house rules as a record writes them.
refusal-rules-are-for-two = These rules are only for two players: { $rules }.
refusal-players-contradict-position = The number of players does not fit the position. The position is for { $count } players.
refusal-first-contradicts-position = The player who starts does not fit the position. In the position, { $seat } started.
refusal-position-is-over = A match cannot start from a round that is already over.
refusal-head-start-players = A head start is only for two players, South and North.
refusal-head-start-size = A head start is from 1 to { $most } pits, not { $pits }.
refusal-two-rounds = “Two rounds” is only for two players. Each of the two must be a match of one round.
refusal-first-round-seeds = The seeds of the first round must add up to 48.
refusal-first-round-not-over = The first of the two rounds is not over.
refusal-no-such-round = This match has no round { $round }.

## Puzzles that a game does not have

refusal-no-passing = This game has no puzzles about passing, because no one passes in it.
refusal-idea-not-taught = This game has no puzzles about that idea. Try another game, such as Nam-Nam or Ba-awa.

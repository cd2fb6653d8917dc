### A match on this device: the form that sets it up, and the screen where it is played.

## The form. $seat is South, East or North. $level is the name of a level, such as Easy.

play-new-match = New match
play-from-position = Play begins from the position that you set up.
play-opponent = Your opponent
play-opponents = Your opponents
play-who-plays = Who is playing
play-players = Players
# $count is 2 or 3.
play-player-count =
    { $count ->
        [2] Two players
       *[other] Three players
    }
play-person = A person
play-computer-at = Computer: { $level }
play-player-of = Who plays { $seat }
play-name = Name (optional)
play-name-of = { $seat }’s name
play-level-beginner = It has only just learnt the rules.
play-level-easy = It thinks about its own move, but not yours.
play-level-medium = It thinks about your reply too.
play-level-hard = It thinks several turns ahead.
play-level-perfect = It never makes a mistake.
play-level-perfect-of-three = It plays as if the other two players were a team against it.
play-length = Length
play-length-round = One round
play-length-two = Two rounds
    .detail = Each player starts once. The one with more seeds in total wins.
play-length-short = Short match
play-length-traditional = Traditional match
# The same match in Obridjie, where it is not traditional.
play-length-long = Long match
play-round-detail = Take the most seeds to win. It lasts about { $turns } turns.
play-match-detail =
    { $rounds ->
        [one] Get { $goal } pits to win. It lasts about { $rounds } round.
       *[other] Get { $goal } pits to win. It lasts about { $rounds } rounds.
    }
# Follows the message above.
play-match-limit = It stops after round { $limit }.
play-match-detail-limited = Get { $goal } pits to win, or have the most pits after { $limit } rounds.
play-goal = Pits to win
play-starter =
    { $isFavoured ->
        [true] Who starts, and gets the last eight
       *[false] Who starts
    }
play-starter-of-two = Who starts the first round
play-head-start = Head start
# No player has a head start.
play-head-start-none = None
play-head-start-size = Pits that { $seat } begins with
play-head-start-split = { $pits } of 12
play-start = Start

## “More options” hides part of the form. A small line under it lists what was changed there.

play-more-options = More options
play-change-starter = { $seat } starts
play-change-head-start = { $seat } begins with { $pits } pits
play-change-name = { $name } plays { $seat }
play-change-computer = The computer ({ $level }) plays { $seat }

## Tips for the first turns of a first match. A phone has room for about 80 letters.

play-tip-aim = Choose a bright pit to sow its seeds. Take the most seeds to win the round.
play-tip-fours = When one of your pits goes from three seeds to four, you take those four.
play-tip-last-seed = If your last seed makes four in any pit, you take those four too.
play-tip-last-eight = “{ board-last-eight }” marks the player who started. That player gets the last eight seeds.

## Very small buttons under the board

play-hint = Hint
play-undo = Undo
play-redo = Redo
play-skip-to-end = Skip to the end

## During the match

play-title = Match
play-undone = The move was undone.
play-redone = The move was played again.
play-result-kept = The result is saved. “{ play-redo }” goes back to it. Another move starts a copy of the match.
play-copied = You are now playing a copy. The first match is in “{ play-matches-title }”.
play-deleted-elsewhere = That match was deleted in another tab.
# $rounds is a large number.
play-still-going = After { $rounds } more rounds, there is still no winner.
play-no-such-match = This match is not saved in this browser. To send a match to someone, use “{ play-share-title }”.
play-history-moves = This round
play-history-rounds = Rounds
# One move in a list, for screen readers.
play-history-move = { $who }: { $pit }
play-history-round = Round { $round }
play-history-review-round = Review round { $round }

## Giving up means that a player stops playing, and loses.

play-resign-label = Give up
play-resign-title = Give up this match?
# A button for each player, when several people share the device.
play-resign-as =
    { $who ->
        [you] You give up
       *[other] { $who } gives up
    }
# The result follows, such as “North wins the match.”
play-resign-result =
    { $who ->
        [you] If you give up, this is the result.
       *[other] If { $who } gives up, this is the result.
    }
# With three players, the match goes on.
play-resign-computer = A computer will play in that seat. This cannot be undone.
play-resign-computer-at = The computer ({ $level }) will play in that seat. This cannot be undone.
play-resign-successor = Level of the computer
# Under the name of a player who gave up. There is very little room.
play-resigned = Gave up

## After a round. Two of these buttons stand side by side on a small card.

# A button that opens the review of the round.
play-review = Review
play-next-round = Next round
play-second-round = Second round
play-rematch = Rematch
play-again = Play again
play-again-from = Play again: { $seat } starts
play-next-level = Next level: { $level }
play-learn-to-win = Learn to beat { level-perfect }
play-study-this = Study this match

## Sharing

play-share-title = Share or export
play-share-match-link = Link to the match
play-share-position-link = Link to this position
play-share-position = Position
play-share-record = Record
play-share-download = Download the record

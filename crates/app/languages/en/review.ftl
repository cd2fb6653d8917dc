### The review, where the coach looks at each move of a round.
### $pit is the letter of a pit. $score is like “South 28, North 20”. $move is the number of a move, and $moves is how many there are.

review-title = Review
review-title-of-round = Review of round { $round }
review-nothing-yet = This round has no moves yet, so there is nothing to review.
review-ended = The round ended: { $score }.
review-working = The coach has looked at { $done } of { $moves } moves.

## The summary

review-no-mistake =
    { $who ->
        [you] You made no mistake.
       *[other] { $who } made no mistake.
    }
# $names is a list of two or three players. $count is their number.
review-no-mistake-by-any = { $names } made no mistake.
# A sentence about one good move follows.
review-well-played = Well played!
review-found-best =
    { $who ->
        [you] On move { $move }, you found a best move.
       *[other] On move { $move }, { $who } found a best move.
    }
review-biggest-mistake =
    { $who ->
        [you] Move { $move } was your biggest mistake.
       *[other] Move { $move } was { $who }’s biggest mistake.
    }
# A link. $idea is the name of the lesson.
review-lesson = Lesson: { $idea }

## One move

review-move =
    { $who ->
        [you] Move { $move } of { $moves }, by you.
       *[other] Move { $move } of { $moves }, by { $who }.
    }
# A screen reader says this after the name of the pit that was played. $loss is 0, or more than one.
review-played =
    { $loss ->
        [0] This move was played. It is a best move.
       *[other] This move was played. It loses { $loss } seeds.
    }
review-task =
    { $who ->
        [you] You played { $pit } here. Find a better move.
       *[other] { $who } played { $pit } here. Find a better move.
    }

## Buttons under the board. Up to four share one line on a phone, so keep them short.

review-all-moves = All moves
review-first-mistake = First mistake
review-next-mistake = Next mistake
review-again = Try again
# Shows the answer.
review-answer = Answer
# Goes back to the review.
review-return = Review

## The board shows the moves that follow a mistake, or that follow the best move.

# A button with little room.
review-show-happens = What happens
# A button with little room.
review-show-better = What was better
review-line-playing = These are the best moves after { $pit }. Move { $move } of { $moves }.
review-line-ended = After { $pit } and the best moves, the round ends: { $score }.
# $stores is a score. The score at the end of the round follows.
review-line-stopped = After { $pit }, the stores become: { $stores }.

## Beside or under the board

review-back-to-match = Back to match
review-study = Open in study
review-moves = Moves
# A screen reader says this for the graph. $scores is a list of scores.
review-graph = This graph shows, after each move, how the round would end with the best moves: { $scores }
# Over the score that the best moves would give. There is room for about ten letters.
review-forecast = Best score
# A heading over each player’s share of best moves.
review-accuracy = Best moves found
review-share = { NUMBER($share, style: "percent") }
# $choices counts the turns in which one move was better than another. $best counts those in which the player found a best move.
review-best-count = { $best } of { $choices }
review-seeds-lost =
    { $seeds ->
        [one] { $seeds } seed lost
       *[other] { $seeds } seeds lost
    }
review-no-choice = All moves were equally good

### A study is a board on which one person plays every side, tries other moves and writes comments.

study-title = Study

## Buttons under the board. Six share one line on a phone, so keep them very short.

# Goes to the board before the first move.
study-step-first = Start
study-step-back = Back
study-step-forward = Next
study-step-last = End
# Plays the best move.
study-best = Best

## What each move is worth. $score is like “South 28, North 20”.

study-values = Show what each move gives
study-values-for-two = Each pit shows how many seeds its player will have at the end, with the best moves. ★ marks the best.
study-values-for-three = Each pit shows how many seeds its player is sure to get, whatever the others do. ★ marks the best.
# A screen reader says this after the name of a pit.
study-value =
    { $seeds ->
        [one] The player can then finish with at least { $seeds } seed.
       *[other] The player can then finish with at least { $seeds } seeds.
    }
# Follows study-value. $loss is a number of seeds.
study-value-loss =
    { $loss ->
        [0] It is a best move.
       *[other] The best move gives { $loss } more.
    }
# This and the next two have one line on a phone, and no full stop.
study-forecast-win =
    { $winner ->
        [you] With the best moves, you win: { $score }
       *[other] With the best moves, { $winner } wins: { $score }
    }
study-forecast-draw = With the best moves, it is a draw: { $score }
# For three players.
study-forecast-sure = Each player can get at least: { $score }

## The list of moves

# For a screen reader. $shown is the text on the button, such as “B −4”. $spoken names the same move in words.
study-move = { $number } { $shown } ({ $spoken })
study-variation = Other moves
study-no-moves = Play a move for any side. To try another move, go back and play it.
study-earlier-round = Previous round
study-later-round = Next round

## The menu

study-comment = Comment
# The label of the box for a comment. $pit is the letter of the move.
study-comment-after = After { $pit }
study-comment-at-start = Before the first move
# The moves on show stop being a variation.
study-promote = Make these the main moves
study-cut = Delete from this move
study-cut-moves =
    { $moves ->
        [one] This deletes { $moves } move for ever.
       *[other] This deletes { $moves } moves for ever.
    }
study-cut-comments =
    { $comments ->
        [one] It also deletes { $comments } comment.
       *[other] It also deletes { $comments } comments.
    }
study-play-from-here = Play from here
study-edit-position = Edit this position
study-new-board = New board
study-open-record = Open a record
# $matches is always more than one.
study-first-only = This is the first of { $matches } matches. To keep them all, import them in “{ play-matches-title }”.

## Saving. $name is the name of a study.

# The name of a study until its owner gives it another.
study-numbered = Study { $number }
study-saved-as = Saved as “{ $name }”
study-kept-apart = Another tab changed or deleted this study. Your work is saved as “{ $name }”.
study-deleted = This study was deleted in another tab. Add a move or a comment to save it again.
study-no-such-study = This study is not saved in this browser. To send a study to someone, use “{ play-share-title }”.

## The list of studies

study-list-title = Your studies
study-list-introduction = This browser saves a study when you add a move or a comment.
study-list-none = No studies yet.
study-list-rename = Rename
study-list-name = Name
# $title is the name of the study.
study-list-delete-title = Delete this study?
    .detail = “{ $title }” will be deleted for ever.

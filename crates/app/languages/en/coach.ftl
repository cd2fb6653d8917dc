### The coach’s hints, and what it says about a move. The app shows several of these sentences one after another.
### $pit is the letter of a pit, and stands for the move that begins there. $score is like “South 28, North 20”.

## A hint. The reason for the move comes after the first sentence.

coach-try = Try { $pit }.
coach-best-ending = With the best moves, the round ends: { $score }.
# For three players. $seeds is the size of the store at the end of the round.
coach-sure-seeds =
    { $seeds ->
        [one] You can then finish with at least { $seeds } seed, whatever the others do.
       *[other] You can then finish with at least { $seeds } seeds, whatever the others do.
    }
# $pits is one pit, or a list such as “B or C”. $count is the number of pits.
coach-as-good = { $pits } is just as good.

## How good a move is

# Several moves can be equally good.
coach-is-best = { $pit } is a best move.
coach-no-choice = { $pit } is as good as any other move here.
# $loss is how many seeds the player loses, compared with the best move. It is always more than one.
coach-costs = { $pit } loses { $loss } seeds.
# Follows a sentence about a bad move. $before and $after are the result with the best moves, before and after that move.
# They are win, open, draw or loss. “open” is for three players: the result depends on who helps whom.
coach-changes-result =
    { $before ->
        [open]
            { $after ->
                [draw] The result was not sure before, but now it is a draw.
               *[other] The result was not sure before, but now it is a loss.
            }
        [draw] It changes a draw into a loss.
       *[other]
            { $after ->
                [open] After it, a win is no longer sure.
                [draw] It changes a win into a draw.
               *[other] It changes a win into a loss.
            }
    }
# $pits is one pit, or a list such as “B or C”. $count is the number of pits.
coach-best-move = The best move is { $pits }.

## A try at a puzzle

coach-right = { $pit } is right.
coach-wrong = { $pit } is not the right move.
# $outlook is the result with the best moves, after this move.
coach-enough =
    { $outlook ->
        [win] { $pit } is good enough for a win, but it is not the best move.
        [draw] { $pit } is good enough for a draw, but it is not the best move.
       *[other] { $pit } does not change the result, but it is not the best move.
    }

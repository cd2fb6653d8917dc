### Puzzles, on the screen and on paper. The person who solves a puzzle is always South.

## The list of puzzles

puzzles-title = Puzzles
puzzles-introduction = Find the only move that wins the round or gets a draw. Then play to the end.
# Today’s date. $day is a number. The browser gives the names of the weekday and the month.
puzzles-date = { $weekday } { $day } { $month }
puzzles-today = Today’s puzzle
puzzles-today-detail = Everyone gets the same three puzzles today.
# $days counts the days, one after another, on which the person solved the day’s puzzle.
puzzles-streak =
    { $days ->
        [one] Solved on { $days } day
       *[other] Solved { $days } days in a row
    }
# For a screen reader. $grade is Easy, Medium or Hard.
puzzles-solved-today = { $grade }: solved
puzzles-practice = Practice
puzzles-by-idea = By idea
puzzles-by-theme = By kind
puzzles-mistakes = Your mistakes
puzzles-mistakes-count =
    { $count ->
        [one] { $count } position from your own matches
       *[other] { $count } positions from your own matches
    }
# $count is a number of puzzles.
puzzles-solved-count = { $count } solved
puzzles-no-such-puzzle = This puzzle does not exist.

## Kinds of puzzle. The name also stands beside a puzzle’s title, where there is little room.

puzzles-kind-easy = Easy
    .detail = Follow your own move to its end
puzzles-kind-medium = Medium
    .detail = Think two or three turns ahead
puzzles-kind-hard = Hard
    .detail = Think four or five turns ahead
puzzles-kind-last-seed = Last-seed four
    .detail = Drop your last seed in a pit of three
puzzles-kind-owner = Owner’s four
    .detail = Make a four in one of your pits
puzzles-kind-denying = Nothing to take
    .detail = Leave North no four to take
puzzles-kind-pass = A pass
    .detail = Leave North no seeds, and move again
puzzles-kind-ending = The ending
    .detail = Try to take the last fours
puzzles-kind-opening = The opening
    .detail = Find one move on a full board

## One puzzle. $canWin is false when a draw is the best that South can get. $score is like “South 28, North 20”.

puzzles-numbered = Puzzle { $number }
puzzles-task =
    { $canWin ->
        [true] Find the only move that wins the round.
       *[false] Find the only move that gets a draw.
    }
puzzles-last-eight =
    { $youStarted ->
        [true] You get the last eight.
       *[false] North gets the last eight.
    }
puzzles-go-on =
    { $canWin ->
        [true] Good. Now go on and win.
       *[false] Good. Now go on and get the draw.
    }
puzzles-solved =
    { $canWin ->
        [true] Solved! You win: { $score }.
       *[false] Solved! It is a draw: { $score }.
    }
# The puzzle is solved, but the round is not over.
puzzles-solved-early =
    { $canWin ->
        [true] Solved! With the best moves from here, you win.
       *[false] Solved! With the best moves from here, it is a draw.
    }
# $pit is the first move of the answer.
puzzles-key = The answer was { $pit }.
puzzles-next = Next puzzle
puzzles-more = More puzzles

## Choosing a sheet of puzzles to print

puzzles-sheet-title = Puzzle sheet
puzzles-sheet-introduction = Print puzzles for a class or a journey. The answers are on a separate page.
puzzles-sheet-theme = Idea or kind
puzzles-sheet-any-theme = Any
# The choice of Mixed, Easy, Medium or Hard. The four share one line on a phone.
puzzles-sheet-grade = How hard
puzzles-sheet-mixed = Mixed
# The choice of 6, 12 or 18.
puzzles-sheet-count = Puzzles
puzzles-sheet-another = New sheet
puzzles-sheet-print = Print

## The printed sheet

puzzles-sheet-heading = Puzzles: { $game }
puzzles-sheet-number = Sheet { $number }
# $sheet is the sheet’s name, such as “Sheet 7”.
puzzles-sheet-page = { $sheet }, page { $page } of { $pages }
# The pupil writes their name after this.
puzzles-sheet-name = Name
# Six puzzles must fit under these rules on one page, so do not make them much longer.
puzzles-sheet-rules = You are South. Pick up the seeds of one pit, and sow along the arrows. If the last seed falls on other seeds, pick them all up and go on. When a seed makes four in a pit, the pit’s owner takes them. But if it is your last seed, you take them.
puzzles-sheet-starter-takes = The starter (who began the round) takes the last eight seeds.
# The title of one puzzle, on one short line.
puzzles-sheet-goal =
    { $canWin ->
        [true] { $number }. Which move wins?
       *[false] { $number }. Which move gets a draw?
    }
# Over or under a picture of the board. $seeds is the number in the store of $seat, which is South or North.
puzzles-sheet-store =
    { $seeds ->
        [one] { $seat }: { $seeds } seed
       *[other] { $seat }: { $seeds } seeds
    }
# The same, for the player who started the round.
puzzles-sheet-starter-store =
    { $seeds ->
        [one] { $seat }: { $seeds } seed (starter)
       *[other] { $seat }: { $seeds } seeds (starter)
    }
puzzles-sheet-answers = Answers
puzzles-sheet-play = Play { $pit }.
# $line is a row of pits, such as “A d B”.
puzzles-sheet-line = The first moves are { $line }.

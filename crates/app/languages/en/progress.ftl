### What a person has learned and won, and what they can do next.
### $level is the name of one of the computer’s levels, such as Easy. $game is the name of a game, such as Ba-awa.

progress-title = Your progress
progress-title-named = { $name }’s progress

## The ladder is the list of the computer’s levels.

progress-ladder = The ladder: { $game }
progress-ladder-detail = To go up the ladder, beat a level with no hint and no undo.
progress-top-game = Against the { level-perfect } level, you always play Ba-awa with no house rules. In that game, the player who starts can win.
progress-play = Play
# A screen reader says this for the tick beside a level, or a test, that the person has won.
progress-beaten = You won this
progress-count-won =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
progress-count-helped =
    { $count ->
        [one] { $count } win with help
       *[other] { $count } wins with help
    }
progress-count-drawn =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
progress-count-lost =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
progress-not-played = Not played yet

## After a match against the computer

progress-test-failed = You did not pass the test this time. You can play it again.
progress-test-with-help = You won with help. To pass the test, win with no hint or undo.
progress-won-with-help = You won with help. To go up the ladder, win with no hint, undo or head start.
progress-won-unaided = You beat the { $level } level with no help.
progress-next-level = The next level is { $level }.
progress-at-top = You are at the top of the ladder!

## Practice. The app asks about each position again after some days.

progress-due-course =
    { $positions ->
        [one] Today, practise { $positions } position from the course.
       *[other] Today, practise { $positions } positions from the course.
    }
progress-due-mistakes = Today, practise { $mistakes } of your mistakes.
progress-due-both =
    { $positions ->
        [one] Today, practise { $positions } position from the course and { $mistakes } of your mistakes.
       *[other] Today, practise { $positions } positions from the course and { $mistakes } of your mistakes.
    }
progress-nothing-due = You have nothing to practise today.
progress-due-tomorrow =
    { $count ->
        [one] Tomorrow, you will have { $count } position.
       *[other] Tomorrow, you will have { $count } positions.
    }
# $days is always more than one.
progress-due-later =
    { $count ->
        [one] In { $days } days, you will have { $count } position.
       *[other] In { $days } days, you will have { $count } positions.
    }
progress-most-missed = The idea that you miss most
# “It” is that idea. Both numbers are more than one.
progress-missed-in = You missed it in { $missed } of your last { $rounds } rounds. Do its lesson.

## The next thing to do, on the first screen

progress-practise = Practise
progress-course = Continue the course
progress-lesson-detail = Your next lesson takes a minute or two.
progress-play-level = Play the { $level } level
progress-level-detail = This is the next level on your ladder. Win a round of { $game } with no hint or undo.

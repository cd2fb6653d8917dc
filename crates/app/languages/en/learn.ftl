### The list of lessons, and the words that every lesson uses.

## The list

learn-title = Learn to play
learn-introduction = Each lesson takes one or two minutes. You make every move yourself.
learn-begin = Begin
# A button. $lesson is the name of the next lesson.
learn-carry-on = Next: { $lesson }
learn-for-teachers = For teachers
# Screen readers say this for the tick beside a lesson.
learn-done = Finished
learn-ideas = Ideas that help you win
    .detail = Do these lessons when you know the rules.
# A heading over the lessons for Nam-Nam and Obridjie, which are close to Ba-awa.
learn-sisters = Sister games
    .detail = Do you play Nam-Nam or Obridjie? Lessons 1 to 4 are true for them too. These lessons show what is different.
# A heading over the things to do after the lessons.
learn-further = After the lessons
learn-practise = Play a first round
    .detail = Against a computer that is a beginner too
learn-origins = Where it comes from
    .detail = The history of the game
learn-sheet = A sheet for a class
    .detail = Puzzles and answers to print
learn-no-such-lesson = There is no such lesson.

## Inside a lesson

learn-step = Step { $step } of { $steps }
# $game is a name such as Nam-Nam.
learn-played-as = This game is { $game }.
learn-play = Play { $pit }, and see what happens.
# Screen readers say one of these before the words about an answer.
learn-verdicts-right = Right.
learn-verdicts-wrong = Not right.

## What a move did. These sentences follow a wrong move, and are also the answers on a printed sheet.

# The move began in $pit, and its last seed fell in $last. A lap is one handful of seeds.
learn-tried =
    { $laps ->
        [1] Move { $pit } ended in { $last }.
       *[other] Move { $pit } ended in { $last }, after { $laps } laps.
    }
learn-replied =
    { $who ->
        [you] Then you sowed { $pit }.
       *[other] Then { $who } sowed { $pit }.
    }
learn-took-owner =
    { $who ->
        [you] You took four in { $pit }, because it is your pit.
       *[other] { $who } took four in { $pit }, because it is { $who }’s pit.
    }
learn-took-last-seed =
    { $who ->
        [you] You took four in { $pit }, with the last seed.
       *[other] { $who } took four in { $pit }, with the last seed.
    }

## Buttons under the board. Up to three share one line on a phone, so keep them short.

learn-lessons = Lessons
learn-show-me = Show me
learn-my-turn = Now I try
learn-again = Again
learn-try-again = Try again
learn-next = Continue
# It opens puzzles about the idea that the lesson taught.
learn-puzzles = Try the puzzles
learn-play-now = Play a round

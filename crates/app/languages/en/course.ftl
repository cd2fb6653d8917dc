### The two courses, and daily practice. A course has chapters. Each chapter teaches some positions, and has a test.

## Ba-awa's course teaches how the player who starts can always win.

course-ba-awa-title = Beat the perfect computer
    .detail = The Ba-awa course: learn the moves that always win when you start
course-ba-awa-invitation = You have nothing to practise today. Learn some more positions, and beat the perfect computer.
course-ba-awa-introduction = The player who starts a round of Ba-awa can always win it. You need to remember { $positions } positions, and you learn a few at a time. After those, one more move wins the round or brings your store to 20 seeds. 20 is enough, because you also get the last eight.
course-ba-awa-tests = Each chapter is about one of North’s replies to your first move. In its test, the perfect computer makes that reply. Win the round with no hint or undo.
course-ba-awa-test-passed =
    { $passed ->
        [one] Test passed! You have won { $passed } test with no help.
       *[other] Test passed! You have won { $passed } tests with no help.
    }
course-ba-awa-complete = You have beaten the perfect computer in every test, with no help. Nobody can stop you when you start.

# The names of the chapters. The pit is North's reply to the first move.
course-chapter-name-f = After ⟦f⟧, take three fours in one turn
course-chapter-name-b = After ⟦b⟧, North leads but you win
course-chapter-name-a = With ⟦a⟧, North gives you two fours
course-chapter-name-e = With ⟦e⟧, North gives you one four
course-chapter-name-d = After ⟦d⟧, there is the most to learn

## Nam-Nam's course teaches the end of a round.

course-nam-nam-title = Win the last eight
    .detail = The Nam-Nam course: four ideas for the end of a round
course-nam-nam-invitation = You have nothing to practise today. Learn some more positions, and win the last eight.
course-nam-nam-introduction = In Nam-Nam, the player who takes four of the last eight gets them all. These { $positions } positions show you how.
course-nam-nam-tests = Each test is the end of a round against the perfect computer. You can win it. Do that with no hint or undo.
course-nam-nam-test-passed =
    { $passed ->
        [one] Test passed! You have won { $passed } test with no help.
       *[other] Test passed! You have won { $passed } tests with no help.
    }
course-nam-nam-complete = You have won every test against the perfect computer, with no help. Now use these ideas in your own matches.

# The names of the chapters.
course-chapter-name-take-or-trap = Take a four, or set a trap
course-chapter-name-keep-at-home = Keep seeds on your side
course-chapter-name-count-after-reply = Count after the reply
course-chapter-name-bait-at-twelve = When twelve are left, a four can be bait

## The list of chapters

course-no-such-chapter = The course has no such chapter.
course-chapter = Chapter { $number }
# Both numbers count positions. $all is never less than 2.
course-learnt =
    { $learnt ->
        [0] { $all } positions
       *[other] { $learnt } of { $all } learnt
    }
# Two of these three buttons stand beside each chapter, so keep them short. Screen readers say the attribute "spoken".
course-button-learn = Learn
    .spoken = Learn: Chapter { $number }
course-button-repeat = Repeat
    .spoken = Repeat: Chapter { $number }
course-button-test = Test
    .spoken = Test: Chapter { $number }

## A test

course-test-heading = A test · no hint or undo
course-test-aim = Win this round to pass the test. A draw is not enough.
# A button that leads back to the list of chapters.
course-back = The course

## Questions. $moves is a list of pits: the moves that were played before the position.

course-practice = Today’s practice
course-mistakes = Your mistakes
# A small badge. It counts the questions that are left.
course-to-go = { $count } left
course-show-first = At the start, play { $pit }.
course-show = After { $moves }, play { $pit }.
course-ask-first = At the start, what do you play?
course-ask = After { $moves }, what do you play?
course-ask-ending = This is the end of a round of Nam-Nam. Which move wins?
course-own-mistake = You made a mistake here in one of your matches. Find the best move.
course-now-play = Now play { $pit }.
course-watch = Watch the reply: { $pit }.
course-finish = Now finish. Bring your store to 20 seeds or more, or end the round and win.
# $pits is one pit, or a choice such as "A or B".
course-finish-with = Play { $pits } to finish.

## What the app says about an answer. A reason from reasons.ftl may stand before or after these.

course-right = { $pit } is right.
course-wrong = That is not the best move.
course-only-win = No other move wins.
course-easiest-win = Other moves win too, but this one is the easiest to learn.
course-last-to-remember = This is the last move to remember in this round.
course-loses-the-win = After { $pit }, North can stop you from winning.
course-also-wins = { $pit } also wins, so it is not a mistake. But the course teaches { $taught }.
course-wins-later = { $pit } also wins, so it is not a mistake. But another move finishes now.
course-wins-too = { $pit } wins, but another move wins by more seeds.
course-finished = Well done. That move wins the round.

## After the questions

course-drill-over =
    { $left ->
        [one] Well done. You will see these again on another day. The chapter has { $left } more position.
       *[other] Well done. You will see these again on another day. The chapter has { $left } more positions.
    }
course-chapter-over = That is the whole chapter. Now use it to beat the perfect computer.
course-more-due =
    { $count ->
        [one] Well done. You have { $count } more position to practise today.
       *[other] Well done. You have { $count } more positions to practise today.
    }
course-more-mistakes =
    { $count ->
        [one] Well done. You have { $count } more mistake to try again.
       *[other] Well done. You have { $count } more mistakes to try again.
    }
course-practice-over = That is all. Tomorrow you will see the positions that you got wrong. You will see the others later.

## Buttons under the board

course-short = Course
course-learn-more = Learn more
course-take-test = Take the test
course-done = Done

## Ba-awa's course on paper. Each position has a small box, so keep its words short.

course-printed = The whole strategy
    .detail = Every position, on a few pages to print
course-printed-heading = Ba-awa: how to win when you start
# This quotes the short forms below. Use the same words in both. Each line is one item of a list.
course-printed-key =
    You are South, and you start. Each position has a number, and shows the moves before it. Play the pit in the thick box. North’s replies are under the board.
    “b → 7” means: after b, go to position 7.
    “b: C” means: after b, play C to win.
    “b: won” and “then won” mean that you have already won.
    A capital letter between replies is the only move that you can play.
    You win when the round ends and you have more seeds. You also win when your store has 20 seeds. You can then play any move, because you get the last eight.
course-printed-chapter = Chapter { $number }: North replies to A with { $reply }
course-printed-play = Play { $pit }.
# The seeds in each store.
course-printed-stores = You { $own }, North { $other }.
# $replies is one or more letters of pits.
course-printed-reply-move = { $replies }: { $pit }
course-printed-reply-won = { $replies }: won
# These two are for a move after which North has no reply.
course-printed-then-move = then { $pit }
course-printed-then-won = then won

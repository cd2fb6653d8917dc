### The lessons on the rules of Ba-awa. Children read these first, so use the simplest words.
###
### A lesson has a name, and a "detail" that is shown under the name. Each step of a lesson has a task, and two attributes:
### "right" follows the right answer, and "wrong" follows a wrong one. After a wrong move the board has changed, so
### "wrong" speaks of the first position in the past tense.
###
### The learner is South. Each text describes one position, so keep every pit and every number.
### A phone has room for about 170 letters over the board.

## Sowing

lesson-sowing = Sowing
    .detail = One seed into each pit
# The app sows once while the learner watches. These are the words before, during and after that.
learn-example-before = The six pits marked with a circle are yours. On your turn, you sow the seeds from one of them. First, watch how.
learn-example-during = Pick up all the seeds in ⟦C⟧. Drop them one by one into the next pits.
learn-example-after = The three seeds from ⟦C⟧ went into ⟦D⟧, ⟦E⟧ and ⟦F⟧. That is sowing.
lesson-sowing-first = Now it is your turn. Choose ⟦C⟧ to pick up its three seeds and sow them.
    .right = Each pit got one seed. The last seed fell into an empty pit, so your turn ends.
    .wrong = Choose ⟦C⟧.
lesson-sowing-corner = Seeds follow the arrows, and go into North’s pits too. If you sow ⟦E⟧, where will the last seed fall? Choose that pit.
    .right = Yes. ⟦F⟧, ⟦a⟧ and ⟦b⟧ each get one seed.
    .wrong = It is not { $pit }. ⟦E⟧ has three seeds. Follow the arrows, and count three pits after ⟦E⟧.
lesson-sowing-aim = Now make your last seed fall in ⟦a⟧. Which pit must you sow?
    .right = The three seeds from ⟦D⟧ went into ⟦E⟧, ⟦F⟧ and ⟦a⟧. You will count like this on every turn.
    .wrong = Count one pit for each seed. Find the move that ends in ⟦a⟧.

## The relay

lesson-relay = The relay
    .detail = Pick up more seeds, and sow again
lesson-relay-first = If your last seed falls in a pit with seeds, pick them all up and sow again. That is a relay. Start one!
    .right = Your last seed fell in ⟦C⟧, which had one seed. You picked up both, and sowed again. Then you reached an empty pit.
    .wrong = That pit was empty, so there was no relay. Make your last seed fall in a pit with seeds.
# The attribute "first-lap" is for a learner who chose the pit where the relay begins.
lesson-relay-follow = If you sow ⟦B⟧, there will be a relay. In which pit will the whole turn end?
    .right = Yes. ⟦B⟧ reaches ⟦D⟧, which then has three seeds. Those three reach ⟦a⟧.
    .wrong = It is not { $pit }. The two seeds from ⟦B⟧ reach ⟦D⟧. Pick up all the seeds in ⟦D⟧, with the one you dropped. Then count again.
    .first-lap = The last seed from ⟦B⟧ does fall in ⟦D⟧. But ⟦D⟧ has seeds, so you pick up all three and sow again.
lesson-relay-aim = One relay can start another relay. Each handful that you sow is a lap. Find the move that ends in ⟦d⟧.
    .right = You sowed from ⟦D⟧ to ⟦F⟧, from ⟦F⟧ to ⟦b⟧, and from ⟦b⟧ to ⟦d⟧. That was three laps.
    .wrong = Follow each move to its end. Find the one that ends in ⟦d⟧.

## A four goes to the owner of the pit

lesson-owners-four = The owner’s four
    .detail = Make four seeds, and take them
lesson-owner-first = When a seed makes exactly four in a pit, the pit’s owner takes all four. Make four in one of your pits.
    .right = ⟦C⟧ is your pit, so its four seeds went to your store. The sowing did not stop.
    .wrong = You made no four. Find one of your pits with three seeds, and sow a seed into it.
lesson-owner-gift = North can take a four too, even on your turn! North’s pit ⟦a⟧ has three seeds. Find the move that gives North no four.
    .right = You dropped no seed in ⟦a⟧. Before you sow, always look for pits with three seeds.
    .wrong = Find a move that ends before ⟦a⟧.
lesson-owner-double = You can take more than one four in a turn. Take two fours.
    .right = Eight seeds! ⟦A⟧ began with four seeds, but nobody took them. You take a four only when a seed has just made it.
    .wrong = ⟦B⟧ and ⟦C⟧ both began with three seeds. Which move sows into both?

## A four that the last seed makes

lesson-last-seed-four = The last-seed four
    .detail = Take seeds on the other side
lesson-last-seed-first = If your last seed makes four, you take them, even in North’s pit. ⟦a⟧ has three seeds. Make four there, and take them.
    .right = Your last seed made the four, so it is yours. That ends your turn.
    .wrong = Your last seed must fall in ⟦a⟧.
lesson-last-seed-relay = The last seed of a relay can take a four too. Take a four in ⟦b⟧.
    .right = ⟦C⟧ reached ⟦E⟧. Then the three seeds from ⟦E⟧ ended in ⟦b⟧.
    .wrong = ⟦E⟧ needed one more seed to reach ⟦b⟧. Which move drops its last seed in ⟦E⟧?

## The last eight

lesson-last-eight = The last eight
    .detail = How a round ends
lesson-last-eight-first = In Ba-awa, the round ends when eight seeds are left. The player who started takes them. You started, and twelve are left. Take a four!
    .right = You took four seeds. You also get the last eight, because you started. You have the most seeds, so you win the round.
    .wrong = You took no four, so the round continues. ⟦E⟧ began with three seeds. Make four there.
lesson-last-eight-starter = This is the same position, but this time North started. If you take that four, who gets the last eight?
    .right = North gets them, because North started. The “{ board-last-eight }” badge shows who will get them. Nam-Nam and Obridjie are different, and have their own lessons.
    .wrong = In Ba-awa, the last eight are never shared. Taking that four does not win them. Look for the “{ board-last-eight }” badge.
# An answer on a button, beside "You" and "North".
learn-half-each = Half each

## Passing

lesson-passing = Passing
    .detail = No seeds, no turn
lesson-passing-first = In Ba-awa, a player with no seeds must pass, and does not move. North has no seeds. Give North none, and you will move again.
    .right = North passes, so it is your turn again. A player with seeds may not pass. In Nam-Nam, you must give North seeds if you can.
    .wrong = Now North has seeds to play. Keep every seed on your side.

## Winning pits

lesson-winning-pits = Winning pits
    .detail = From rounds to a match
lesson-pits-count = In a match, every four seeds that you win fill one pit for the next round. In this round of Ba-awa, you win 28 seeds. How many pits will you own?
    .right = Seven fours fill seven pits, so ⟦a⟧ is now yours. North starts the next round.
    .wrong = Each pit needs four seeds. How many fours are there in 28?
lesson-pits-corner = A pit that you win is just like your other pits. It is marked with a circle too. Sow from the pit that you won from North.
    .right = Your side now goes around the corner. You are the owner of ⟦a⟧, so the owner’s four there is yours.
    .wrong = { $pit } was always yours. Look for the circle next to North’s pits.
lesson-pits-goal = To win a traditional match of Ba-awa, you must own ten pits. How many seeds do you need in one round?
    .right = Forty seeds fill ten pits, so you win the match.
    .wrong = Ten pits need four seeds each.

## Three players

lesson-three-players = Three players
    .detail = Four pits each
lesson-three-first = With three players, each one owns four pits. East’s pits are marked with a diamond. Take a four in East’s pit ⟦E⟧.
    .right = The rules are the same for three players. South plays, then East, then North. So East is next.
    .wrong = Your last seed must make the four in ⟦E⟧.
# The attribute "gift" is for a learner who gave the four to East.
lesson-three-out = A player who wins no seeds gets no pits, and leaves the match. East has won no seeds yet. End the round before East wins any.
    .right = East leaves the match. You and North continue, and play for the whole board.
    .wrong = The round continues. Take one four, so that eight seeds are left.
    .gift = With that four, East stays in the match. Take it yourself, with your last seed.

## First tactics

lesson-tactics = Think ahead
    .detail = What can happen in the next turn?
lesson-tactics-safe = Before you move, think about North’s reply. In this round of Ba-awa, find the only move that leaves North no four to take.
    .right = That is safe. North cannot take a four now.
    .wrong = Look for pits with three seeds that North can reach. Look on your side too.
# The attribute "other" is for a learner who took a four with the wrong move.
lesson-tactics-grab = Two moves take a four here. Choose the one that leaves North no four to take.
    .right = You took two fours, in ⟦C⟧ and ⟦b⟧. North took none. That ends the round, so you get the last eight too.
    .wrong = You took no four. ⟦B⟧ and ⟦C⟧ each began with three seeds.
    .other = Try the other move that takes a four.
lesson-tactics-trap = You cannot take a four yet, so set a trap. Find the move that lets you take a four next turn, after any reply.
    .right = Now ⟦B⟧ can reach ⟦D⟧, and start a relay that ends in ⟦F⟧. North cannot stop you from taking a four.
    .wrong = That leaves you no four. ⟦F⟧ began with three seeds. Prepare a relay that ends there.
lesson-tactics-spring = North sowed ⟦a⟧. Now use your trap, and take the four.
    .right = That four ends the round, so you get the last eight too. You are ready to play!
    .wrong = You took no four. Follow the seeds from ⟦B⟧ to ⟦D⟧. Then follow the relay.

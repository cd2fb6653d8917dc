### The board, and the words above it that say what is happening.
### A phone has room for about 90 letters there. Several of these sentences often stand together, so keep them short.
### $who and $owner are players. They show the player’s name, and the line [you] is used when that player is the reader.
### $pit and $last are pits. Each is one letter, such as C.

## Seats and levels. A seat’s name is also the name of a player who has typed no name.

seat-S = South
seat-E = East
seat-N = North
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect

## On the board

# The name on the reader’s own store.
board-you = You
# The computer’s name, on its store and in sentences.
board-computer = Computer
# The name before each number in a score, as in “you 28, Computer 20”.
board-holder =
    { $who ->
        [you] you
       *[other] { $who }
    }
# A very small button. It jumps to the end of the sowing.
board-skip = Skip
# A very small button. It turns the board round.
board-flip = Flip
# A very small badge on the store of the player who will get the last eight seeds.
board-last-eight = Last 8
# A very small badge on the store of a player who has no pits left.
board-out = Out
# A small tag over a pit. The last seed made a four, so the player who moved takes it.
board-tag-last-seed = Last-seed four
# A small tag over a pit. The owner of the pit takes the four.
board-tag-owner = Owner’s four

## Only for screen readers

board-label = Board
board-pits = Pits
board-tools = Controls
# “A” and “a” are different pits, but a screen reader says them in the same way.
board-spoken-pit =
    { $isCapital ->
        [true] big { $letter }
       *[false] small { $letter }
    }
board-pit =
    { $owner ->
        [you]
            { $seeds ->
                [0] { $pit }, empty, your pit
                [one] { $pit }, { $seeds } seed, your pit
               *[other] { $pit }, { $seeds } seeds, your pit
            }
       *[other]
            { $seeds ->
                [0] { $pit }, empty, { $owner }’s pit
                [one] { $pit }, { $seeds } seed, { $owner }’s pit
               *[other] { $pit }, { $seeds } seeds, { $owner }’s pit
            }
    }
# Ends a label as a sentence, so that a screen reader pauses. $label is, for example, “Your turn”.
board-as-sentence = { $label }.
# Said after a crossed pit.
board-barred = You cannot play this pit, because it does not feed the other player.
board-store =
    { $owner ->
        [you] Your store has { $seeds } seeds.
       *[other] { $owner }’s store has { $seeds } seeds.
    }
board-gets-last-eight =
    { $who ->
        [you] You get the last eight.
       *[other] { $who } gets the last eight.
    }
# One item of the list in the next message.
board-pit-count = { $pit } { $seeds }
board-side =
    { $owner ->
        [you] Your pits: { $pits }.
       *[other] { $owner }’s pits: { $pits }.
    }

## The small line at the top. There is very little room.

board-one-round = One round
board-round = Round { $round }
board-round-of = Round { $round } of { $limit }
board-goal = { $goal } pits to win
# The same, where there is even less room.
board-goal-brief = goal { $goal }
# $score says how many pits each player has, as in “you 7, Computer 5”.
board-standing = Pits: { $score }
# $score says how many seeds each player has from both rounds, as in “you 52, Computer 44”.
board-total = total { $score }

## Headlines. They have one line, and no full stop.

board-turn =
    { $who ->
        [you] Your turn
       *[other] { $who }’s turn
    }
board-sowing =
    { $who ->
        [you] You sow { $pit }
       *[other] { $who } sows { $pit }
    }
board-handover = Some pits get a new owner
board-no-handover = The pits are filled again

## The start of a round. $isFavoured is true if the rules give the last eight seeds to the player who starts.

board-starts =
    { $isFavoured ->
        [true]
            { $who ->
                [you] You start, so you will get the last eight seeds.
               *[other] { $who } starts, and will get the last eight seeds.
            }
       *[false]
            { $who ->
                [you] You start. Either player can win the last eight seeds.
               *[other] { $who } starts. Either player can win the last eight seeds.
            }
    }
board-started =
    { $isFavoured ->
        [true]
            { $who ->
                [you] You started, so you will get the last eight seeds.
               *[other] { $who } started, and will get the last eight seeds.
            }
       *[false]
            { $who ->
                [you] You started. Either player can win the last eight seeds.
               *[other] { $who } started. Either player can win the last eight seeds.
            }
    }
# $pits is the number of pits above the usual six.
board-head-start =
    { $who ->
        [you]
            { $pits ->
                [one] You have a head start of { $pits } pit.
               *[other] You have a head start of { $pits } pits.
            }
       *[other]
            { $pits ->
                [one] { $who } has a head start of { $pits } pit.
               *[other] { $who } has a head start of { $pits } pits.
            }
    }

## While the seeds move

board-pick-up =
    { $seeds ->
        [one] { $seeds } seed is picked up from { $pit }.
       *[other] { $seeds } seeds are picked up from { $pit }.
    }
board-relay = Relay! There were seeds in { $pit } already, so all { $seeds } are picked up.
board-four-last-seed =
    { $who ->
        [you] Your last seed makes four in { $pit }, so you take them.
       *[other] { $who } makes four in { $pit } with the last seed, and takes them.
    }
board-four-owner =
    { $who ->
        [you] Your pit { $pit } now has four seeds, so you take them.
       *[other] { $who }’s pit { $pit } now has four seeds, so { $who } takes them.
    }
board-pass =
    { $who ->
        [you] You have no seeds, and must pass.
       *[other] { $who } has no seeds, and must pass.
    }

## Sowing by hand. The player presses a pit for each step.

board-hand-drop =
    { $seeds ->
        [one] You have one seed left. Drop it into the next pit.
       *[other] You have { $seeds } seeds in your hand. Drop one into the next pit.
    }
board-hand-lift = There were seeds in { $pit } already. Pick them all up, and sow again.
# $who gets the four.
board-hand-take-owner =
    { $who ->
        [you] That makes four in { $pit }! Take them.
       *[other] That makes four in { $pit }! Take them out for { $who }.
    }
# $who gets the four.
board-hand-take-last-seed =
    { $who ->
        [you] Your last seed makes four in { $pit }! Take them.
       *[other] Your last seed makes four in { $pit }! Take them out for { $who }.
    }
board-hand-wrong-drop = Not that one. Each pit gets one seed, and { $pit } is next.
board-hand-wrong-lift = Not yet. First pick up the seeds in { $pit }, where your last seed fell.
board-hand-wrong-take = Wait! There are four seeds in { $pit }. Take them first.

## After a turn. $pit is where it began, and $last is where the last seed fell. A lap is one handful of seeds.

board-played =
    { $laps ->
        [one]
            { $who ->
                [you] You sowed from { $pit } to { $last }.
               *[other] { $who } sowed from { $pit } to { $last }.
            }
       *[other]
            { $who ->
                [you] You sowed from { $pit } to { $last }, in { $laps } laps.
               *[other] { $who } sowed from { $pit } to { $last }, in { $laps } laps.
            }
    }
board-took =
    { $who ->
        [you] You took { $seeds } seeds.
       *[other] { $who } took { $seeds } seeds.
    }
board-cut-short = The round ended in the middle of the sowing.
board-must-feed =
    { $who ->
        [you] You have no seeds, and must get some. The crossed pits would give you none.
       *[other] { $who } has no seeds, and must get some. The crossed pits would give none.
    }

## The preview of a move that is not played yet

board-preview =
    { $laps ->
        [one] Move { $pit } ends in { $last }.
       *[other] Move { $pit } ends in { $last }, after { $laps } laps.
    }
board-takes =
    { $who ->
        [you] You take { $seeds } seeds.
       *[other] { $who } takes { $seeds } seeds.
    }
board-tap-again = Press again to play.

## A pit that cannot be played

# $who is the player with no seeds.
board-does-not-feed =
    { $who ->
        [you] After { $pit }, you would have no seeds. Choose a bright pit to feed your side.
       *[other] After { $pit }, { $who } would have no seeds. Choose a bright pit to feed { $who }.
    }
board-not-owner =
    { $owner ->
        [you] { $pit } is your pit. Choose one of the bright pits.
       *[other] { $pit } is { $owner }’s pit. Choose one of the bright pits.
    }
board-empty-pit = { $pit } is empty. Choose one of the bright pits.
board-play-over = There are no more moves to play.

## Why a round ended. One of the next group follows.

board-end-last-eight = Only { $seeds } seeds were left.
# $seeds is always four.
board-end-last-four = A four was taken, and only four seeds were left.
# $seeds seeds were left.
board-end-endless-sowing = That sowing would never end.
# $seeds seeds were left.
board-end-repetition = The same position happened twice.
# $seeds seeds were left.
board-end-no-seeds = The next player has no seeds.
# $seeds seeds were left.
board-end-unfed = One side has no seeds, and no move can feed it.

## Who gets the seeds that were left. There are at least four.

board-rest-starter =
    { $who ->
        [you] You started, so you take the last { $seeds } seeds.
       *[other] { $who } started, and so takes the last { $seeds } seeds.
    }
board-rest-player =
    { $who ->
        [you] You take the last { $seeds } seeds.
       *[other] { $who } takes the last { $seeds } seeds.
    }
board-rest-both = The last { $seeds } seeds are shared equally.
# This one stands alone.
board-rest-no-one = No seeds are left, so the round ends.

## Between two rounds of a match

board-fours-fill-pits = Each four fills a pit.
board-owns =
    { $who ->
        [you]
            { $pits ->
                [0] You are out.
                [one] You have { $pits } pit.
               *[other] You have { $pits } pits.
            }
       *[other]
            { $pits ->
                [0] { $who } is out.
                [one] { $who } has { $pits } pit.
               *[other] { $who } has { $pits } pits.
            }
    }
# $who won the round.
board-odd-pit =
    { $who ->
        [you] Each store has two seeds that make no four. You won, so they fill a pit for you.
       *[other] Each store has two seeds that make no four. They fill a pit for the winner, { $who }.
    }

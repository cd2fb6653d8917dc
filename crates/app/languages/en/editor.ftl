### The screen on which a person puts seeds in the pits to make any position. $seat is South, East or North.

editor-title = Set up a position

## Controls

# A screen reader says this before the next three choices, which share one line on a phone.
editor-brush = What happens when you choose a pit
editor-brush-add = + Seed
editor-brush-take = − Seed
# Gives the pit to another player.
editor-brush-owner = Owner
# A button that puts four seeds in each pit.
editor-opening = Starting board
# A button that takes away all the seeds.
editor-clear = Clear
editor-stores = Seeds in the stores
editor-fewer = Four fewer for { $seat }
editor-more = Four more for { $seat }
editor-to-move = Who plays next
editor-starter = Who started the round

## Whether the rules allow the position. There is room for two lines on a phone.

editor-legal = You can play this position.
editor-too-few-seeds =
    { $seeds ->
        [one] The pits and stores hold { $seeds } seed. They must hold 48. Add { $difference }.
       *[other] The pits and stores hold { $seeds } seeds. They must hold 48. Add { $difference }.
    }
editor-too-many-seeds = The pits and stores hold { $seeds } seeds. They must hold 48. Take away { $difference }.
editor-fault-too-few-in-play =
    { $seeds ->
        [one] With { $seeds } seed in the pits, the round is over. Put more than eight in the pits.
       *[other] With { $seeds } seeds in the pits, the round is over. Put more than eight in the pits.
    }
editor-fault-last-four = With these rules, the round is over when four seeds are left. Put more in the pits.
editor-fault-rules-are-for-two = These rules are for two players only. We know of no such rules for three.
editor-fault-no-east = East does not play when there are two players.
editor-fault-seeds-after-end = It is no one’s turn, but there are still seeds in the pits.
editor-fault-cannot-feed = { $seat } has no move that feeds the other side, so the round is over.
editor-fault-partial-four = { $seat }’s store must hold whole fours: 0, 4, 8 and so on.
editor-fault-seat-is-out = { $seat } owns no pit. So { $seat } cannot start the round or have seeds in the store.
editor-fault-mover-has-no-seeds = It is { $seat }’s turn, but { $seat } has no seeds to sow.

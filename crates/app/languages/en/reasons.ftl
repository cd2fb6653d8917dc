### The coach's reasons: why a move is good or bad. A reason is a few of these messages, one after another.
### It may end with advice from ideas.ftl. There is room for about 30 words in all.
###
### $pit is the letter of the pit that is played, and $reply is the letter of the pit that the next player plays.
### $target is the letter of the pit where a four or a three is made. $who is a player.

## Taking fours

reason-takes-with-last-seed =
    { $who ->
        [you] The last seed from { $pit } makes a four in { $target }, so you take it.
       *[other] The last seed from { $pit } makes a four in { $target }, so { $who } takes it.
    }

# The owner of the pit may be the player who sows, or another player.
reason-makes-four-for-owner =
    { $who ->
        [you] Sowing { $pit } makes a four in { $target }. That pit is yours, so you take the four.
       *[other] Sowing { $pit } makes a four in { $target }. That pit is { $who }’s, so { $who } takes the four.
    }

reason-misses-four = This move misses a four.

# This follows reason-misses-four.
reason-takes-missed-four = Playing { $pit } takes a four in { $target }.

reason-gives-no-four =
    { $who ->
        [you] Sowing { $pit } makes no four for you.
       *[other] Sowing { $pit } makes no four for { $who }.
    }

reason-leaves-three =
    { $who ->
        [you] This move leaves three seeds in { $target }. You can play { $reply } and take a four there.
       *[other] This move leaves three seeds in { $target }. { $who } can play { $reply } and take a four there.
    }

reason-allows-four =
    { $who ->
        [you] This move lets you play { $reply } and take a four in { $target }.
       *[other] This move lets { $who } play { $reply } and take a four in { $target }.
    }

reason-denies-four =
    { $who ->
        [you] This move leaves you no four to take.
       *[other] This move leaves { $who } no four to take.
    }

# It is a mistake to take this four. The next sentence says why.
reason-bait = The four in { $target } is bait.

## Traps

reason-this-sets-trap = This move sets a trap. After any reply, the player who set it can take a four.

reason-sets-trap = Playing { $pit } sets a trap. After any reply, the player who set it can take a four.

reason-sets-no-trap = Playing { $pit } does not set a trap that wins seeds.

reason-allows-trap =
    { $who ->
        [you] Playing { $pit } lets you set a trap with { $reply }. Then every move leaves you a four to take.
       *[other] Playing { $pit } lets { $who } set a trap with { $reply }. Then every move leaves { $who } a four to take.
    }

reason-allows-no-trap =
    { $who ->
        [you] After { $pit }, you have no trap to set.
       *[other] After { $pit }, { $who } has no trap to set.
    }

## Where the seeds are

reason-on-side =
    { $who ->
        [you]
            { $seeds ->
                [one] Playing { $pit } leaves { $seeds } seed on your side.
               *[other] Playing { $pit } leaves { $seeds } seeds on your side.
            }
       *[other]
            { $seeds ->
                [one] Playing { $pit } leaves { $seeds } seed on { $who }’s side.
               *[other] Playing { $pit } leaves { $seeds } seeds on { $who }’s side.
            }
    }

# This follows reason-on-side, and is about a better move. "There" is the same side.
reason-more-on-side =
    { $seeds ->
        [one] Playing { $pit } keeps { $seeds } seed there.
       *[other] Playing { $pit } keeps { $seeds } seeds there.
    }

reason-few-after-reply =
    { $who ->
        [you]
            { $seeds ->
                [one] After { $pit } and the reply { $reply }, your side has { $seeds } seed.
               *[other] After { $pit } and the reply { $reply }, your side has { $seeds } seeds.
            }
       *[other]
            { $seeds ->
                [one] After { $pit } and the reply { $reply }, { $who }’s side has { $seeds } seed.
               *[other] After { $pit } and the reply { $reply }, { $who }’s side has { $seeds } seeds.
            }
    }

reason-many-after-reply =
    { $who ->
        [you]
            { $seeds ->
                [one] Playing { $pit } keeps at least { $seeds } seed on your side after any reply.
               *[other] Playing { $pit } keeps at least { $seeds } seeds on your side after any reply.
            }
       *[other]
            { $seeds ->
                [one] Playing { $pit } keeps at least { $seeds } seed on { $who }’s side after any reply.
               *[other] Playing { $pit } keeps at least { $seeds } seeds on { $who }’s side after any reply.
            }
    }

# $threes is the number of pits that have three seeds.
reason-few-threes =
    { $who ->
        [you]
            { $threes ->
                [0] Playing { $pit } leaves no pit with three seeds on your side.
                [one] Playing { $pit } leaves { $threes } pit with three seeds on your side.
               *[other] Playing { $pit } leaves { $threes } pits with three seeds on your side.
            }
       *[other]
            { $threes ->
                [0] Playing { $pit } leaves no pit with three seeds on { $who }’s side.
                [one] Playing { $pit } leaves { $threes } pit with three seeds on { $who }’s side.
               *[other] Playing { $pit } leaves { $threes } pits with three seeds on { $who }’s side.
            }
    }

reason-builds-three =
    { $who ->
        [you] Playing { $pit } leaves three seeds in { $target }. They can become a four for you.
       *[other] Playing { $pit } leaves three seeds in { $target }. They can become a four for { $who }.
    }

# The back of a side is where it begins, in the direction of sowing.
reason-not-from-the-back = Pit { $pit } is too far from the back.

reason-from-the-back =
    { $who ->
        [you] There is no four to take, so sow from the back: play { $pit }. The back is where your side begins.
       *[other] There is no four to take, so sow from the back: play { $pit }. The back is where { $who }’s side begins.
    }

## The other player’s moves

reason-many-moves =
    { $who ->
        [you]
            { $moves ->
                [one] Playing { $pit } gives you { $moves } move to choose from.
               *[other] Playing { $pit } gives you { $moves } moves to choose from.
            }
       *[other]
            { $moves ->
                [one] Playing { $pit } gives { $who } { $moves } move to choose from.
               *[other] Playing { $pit } gives { $who } { $moves } moves to choose from.
            }
    }

reason-few-moves =
    { $who ->
        [you]
            { $moves ->
                [0] Playing { $pit } leaves you no move.
                [one] Playing { $pit } leaves you only { $moves } move.
               *[other] Playing { $pit } leaves you only { $moves } moves.
            }
       *[other]
            { $moves ->
                [0] Playing { $pit } leaves { $who } no move.
                [one] Playing { $pit } leaves { $who } only { $moves } move.
               *[other] Playing { $pit } leaves { $who } only { $moves } moves.
            }
    }

reason-moves-again = After this move, no one else has seeds. So the same player moves again.

reason-forces-reply =
    { $who ->
        [you] After this move, you can only play { $reply }.
       *[other] After this move, { $who } can only play { $reply }.
    }

## The end of the round

reason-ends-round =
    { $end ->
        [endless-sowing] This move would never stop, so the round ends.
        [repetition] This move repeats an earlier position, so the round ends.
        [no-seeds] This move leaves one side with no seeds, so the round ends.
        [last-four] This move makes the four that ends the round.
       *[last-eight] This move makes the four that ends the round.
    }

# There are always at least four seeds.
reason-takes-rest =
    { $who ->
        [you] You take the last { $seeds } seeds.
       *[other] { $who } takes the last { $seeds } seeds.
    }

# There are always at least four seeds.
reason-shares-rest = The last { $seeds } seeds are shared equally.

# $seeds is how many of the last eight the player gets with the best moves.
reason-last-eight =
    { $seeds ->
        [8]
            { $who ->
                [you] After { $pit }, you can take the last eight.
               *[other] After { $pit }, { $who } can take the last eight.
            }
        [4] After { $pit }, each player gets half of the last eight.
       *[other]
            { $who ->
                [you] After { $pit }, you get { $seeds } of the last eight.
               *[other] After { $pit }, { $who } gets { $seeds } of the last eight.
            }
    }

# This says the same as reason-last-eight, after a sentence that has named the move.
reason-then-last-eight =
    { $seeds ->
        [8]
            { $who ->
                [you] Then you can take the last eight.
               *[other] Then { $who } can take the last eight.
            }
        [4] Then the last eight are shared equally.
       *[other]
            { $who ->
                [you] You get { $seeds } of the last eight.
               *[other] { $who } gets { $seeds } of the last eight.
            }
    }

reason-draws = After { $pit }, the best moves lead to a draw.

# There are always more than 24 seeds.
reason-wins =
    { $who ->
        [you] After { $pit }, you can win the round with { $seeds } seeds.
       *[other] After { $pit }, { $who } can win the round with { $seeds } seeds.
    }

# The other players cannot stop this.
reason-secures =
    { $who ->
        [you]
            { $seeds ->
                [one] After { $pit }, you can finish the round with at least { $seeds } seed.
               *[other] After { $pit }, you can finish the round with at least { $seeds } seeds.
            }
       *[other]
            { $seeds ->
                [one] After { $pit }, { $who } can finish the round with at least { $seeds } seed.
               *[other] After { $pit }, { $who } can finish the round with at least { $seeds } seeds.
            }
    }

# The other players cannot stop this.
reason-this-secures =
    { $seeds ->
        [one] This move is good enough to finish the round with { $seeds } seed.
       *[other] This move is good enough to finish the round with { $seeds } seeds.
    }

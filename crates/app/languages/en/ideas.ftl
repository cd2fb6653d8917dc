### The ideas that the coach teaches. Each has a name, which is also the title of its lesson and its puzzles.
### The attribute "detail" is advice, which may follow a sentence from reasons.ftl.
### The attribute "praise" is shown in a review, for a move that followed the idea. $move is that move's number.

idea-bait = A four can be bait
    .detail = Count the seeds on your side before you take.
    .praise =
        { $who ->
            [you] On move { $move }, you did not take the bait.
           *[other] On move { $move }, { $who } did not take the bait.
        }

idea-take-the-four = Find the four
    .detail = Follow each move to its last seed, and look for fours.
    .praise =
        { $who ->
            [you] On move { $move }, you found the right four to take.
           *[other] On move { $move }, { $who } found the right four to take.
        }

idea-give-no-four = Give no four away
    .detail = Give away as few fours as you can.
    .praise =
        { $who ->
            [you] On move { $move }, you gave no four away.
           *[other] On move { $move }, { $who } gave no four away.
        }

idea-leave-no-four = Leave no four to take
    .detail = Check what each reply can take.
    .praise =
        { $who ->
            [you] On move { $move }, you left no four to take.
           *[other] On move { $move }, { $who } left no four to take.
        }

idea-set-a-trap = Set a trap
    .detail = Look for a move that lets you take a four after any reply.
    .praise =
        { $who ->
            [you] On move { $move }, you set a trap.
           *[other] On move { $move }, { $who } set a trap.
        }

idea-see-the-trap = See the trap coming
    .detail = Check if a reply can trap you.
    .praise =
        { $who ->
            [you] On move { $move }, you stayed out of a trap.
           *[other] On move { $move }, { $who } stayed out of a trap.
        }

idea-keep-seeds-at-home = Keep seeds on your side
    .detail = When eight seeds are left, keep them on your side.
    .praise =
        { $who ->
            [you] On move { $move }, you kept the seeds on your side.
           *[other] On move { $move }, { $who } kept the seeds on their own side.
        }

idea-count-after-the-reply = Count after the reply
    .detail = Near the end, count the seeds on your side after the reply.
    .praise =
        { $who ->
            [you] On move { $move }, you kept the seeds safe from the reply.
           *[other] On move { $move }, { $who } kept the seeds safe from the reply.
        }

idea-build-threes = Build threes
    .detail = Try to leave three seeds in your own pits.
    .praise =
        { $who ->
            [you] On move { $move }, you built a useful three.
           *[other] On move { $move }, { $who } built a useful three.
        }

idea-leave-few-moves = Leave few moves
    .detail = Leave the other player only a few moves.
    .praise =
        { $who ->
            [you] On move { $move }, you left the other player only a few moves.
           *[other] On move { $move }, { $who } left the other player only a few moves.
        }

# The back of a side is where it begins, in the direction of sowing.
idea-sow-from-the-back = Sow from the back
    .detail = When you cannot take a four, sow from the back of your side.
    .praise =
        { $who ->
            [you] On move { $move }, you sowed from the back at the right time.
           *[other] On move { $move }, { $who } sowed from the back at the right time.
        }

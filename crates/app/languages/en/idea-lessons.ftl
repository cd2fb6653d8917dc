### The lessons on the ideas in ideas.ftl. The learner is South.
### Each message explains its idea at the start of the lesson. The attribute "task" asks for a move in each later step.

idea-lesson-bait = When twelve seeds are left, a four can be bait. It looks good, but you lose. Here ⟦D⟧ takes a four, but leaves you few seeds. North then wins the last eight.
    .task = You can take a four here, but it is bait. Find a better move.

idea-lesson-take-the-four = A four can be hard to see. Follow each move to its last seed, through every relay.
    .task = One move takes a four. Follow each move in your head, and find it.

idea-lesson-give-no-four = Look for pits with three seeds on North’s side. If you make four there and keep sowing, North takes them.
    .task = Find the only move that makes no four for North.

idea-lesson-leave-no-four = Before you move, think about North’s reply. Do not leave three seeds in a pit where North can take a four.
    .task = Find the only move that leaves North no four to take.

idea-lesson-set-a-trap = A trap is a move that gives North no good reply. After any reply, you can take a four.
    .task = Set a trap. Find the move that lets you take a four after any reply.

idea-lesson-see-the-trap = North can set traps too. Your move may look safe. But after the reply, all your moves leave North a four.
    .task = Find the only move that does not let North set a trap.

idea-lesson-keep-seeds-at-home = When eight seeds are left, the player with more of them usually takes the next four. So keep seeds on your side.
    .task = Eight seeds are left. Find the move that keeps the most seeds on your side.

idea-lesson-count-after-the-reply = North’s reply can move seeds away from your side. Near the end, count the seeds that you will have after that reply.
    .task = Find the move that keeps the most seeds on your side after North’s reply.

idea-lesson-build-threes = A three is a pit with three seeds. It needs only one more. On your side, any seed that passes it makes a four for you.
    .task = There is no four to take yet. Find the move that leaves the most threes on your side.

idea-lesson-leave-few-moves = North can only sow from a pit that has seeds. If North has few of those pits, North may have no good move.
    .task = Find the move that leaves North the fewest pits with seeds.

idea-lesson-sow-from-the-back = Your first pit, ⟦A⟧, is at the back of your side. Seeds from the back fall in your own pits, so they often help you.
    .task = There is no four to take. Find the move that starts nearest to the back of your side.

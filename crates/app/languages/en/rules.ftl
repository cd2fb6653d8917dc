### The page of rules. It shows only the rules of the chosen game.
### The page about origins shows some of these rules again without the others, so each must be clear by itself.
### Their ids begin with rule-ours. This project chose them, because the traditional sources do not say.

rules-title = The rules
# $game is a name such as Nam-Nam, or "Ba-awa with house rules".
rules-heading = The rules of { $game }
rules-introduction = Make fours to win seeds. After each round, your seeds win you pits.

rules-section-board = The board
rule-board = The board has two rows of six pits. Each pit begins with four seeds.
rule-direction = You sow anticlockwise: the opposite way to the hands of a clock.
rule-two-sides = With two players, each owns one row. The pits that you own are your side.
rule-three-sides = With three players, each owns four pits.
rule-ours-three-seats = With three players, South has ⟦A⟧ to ⟦D⟧. East has ⟦E⟧, ⟦F⟧, ⟦a⟧ and ⟦b⟧. North has ⟦c⟧ to ⟦f⟧. South plays, then East, then North.

rules-section-turn = A turn
rule-sow = Pick up all the seeds in one of your pits. Drop them one by one into the next pits. This is sowing.
rule-owners-four = When a seed makes exactly four in a pit, the pit’s owner takes all four. The sowing continues.
rule-last-seed-four = If your last seed makes four, you take them, even in another player’s pit. Your turn ends.
rule-empty-pit = If your last seed falls into an empty pit, your turn ends.
rule-relay = If your last seed falls in any other pit, pick up all the seeds there and sow again. This is a relay. Each handful of seeds is a lap.
rule-ours-either-row = You may play any pit that you own, in either row.
rule-ours-full-circle = With twelve seeds or more, you sow all around the board. Drop a seed into the pit that you emptied too.
rule-ours-first-fours = Nobody takes the four seeds that a pit begins with.

## When a player has no seeds. Each game has only some of these rules.

rule-ours-pass = A player with no seeds passes, and does not move. A player with seeds may not pass.
rule-ours-end = With two players, the round ends if the next player has no seeds. The player who just moved takes the rest.
rule-share = If the next player has no seeds, the round ends. By tradition, nobody gets the seeds that are left.
rule-ours-share-equally = Here, if the next player has no seeds, each player gets half of the seeds that are left. This does not change who wins.
rule-feed = A player with no seeds passes. The other player must give them seeds. This is feeding.
rule-ours-feeding-move = To feed a player, your move must leave seeds on that player’s side. You may also play a move that takes seeds and ends the round, or a move that never stops.
rule-cannot-feed = If no move feeds the other player or ends the round, play stops. You take the seeds on your side.

## The end of a round. Each game has only one of the rules about the last eight.

rules-section-end = The end of a round
rule-at-once = When someone takes a four and eight seeds are left, the round ends. The player who started the round takes those eight.
rule-ours-seeds-in-hand = Seeds in your hand are part of the last eight. Stop sowing as soon as eight are left.
rule-ours-turn-end = If eight seeds or fewer are left after a turn, the round ends. The player who started the round takes them.
rule-play-on = Keep playing when eight seeds are left. The player who takes four of them gets the last four too, even on the other player’s turn. Then the round ends.
rule-never = Keep playing even when few seeds are left. You must play for every four.
# Each game has one of these two.
rule-ours-endless-starter = Sometimes the sowing goes around the board again and again, and would never stop. Then the round ends. It also ends if the same position comes again, with the same player to move. The player who started then takes all the seeds that are left.
rule-ours-endless-shared = Sometimes the sowing goes around the board again and again, and would never stop. Then the round ends. It also ends if the same position comes again, with the same player to move. Each player then gets half of the seeds that are left.
rule-ours-most-seeds = The player with the most seeds wins the round. If two or more players have the most, it is a draw.

## A match

rules-section-match = A match
rule-pits = In the next round, you own one pit for every four seeds that you took. Every pit begins with four seeds again.
rule-ours-pits-together = Each player’s pits are next to each other. The player with the most pits counts theirs first, in the direction of sowing. That player begins at their first pit of round 1. For South, that is ⟦A⟧.
rule-ours-next-starter = The players take turns to start a round.
rule-ours-odd-pit = After sharing, each store may have two seeds that make no four. Together, these four seeds fill one pit for the winner of the round.
rule-ours-out = A player with no pits leaves the match.
rule-two-remain = When one of three players leaves, the other two play for the whole board.
rule-goal-ba-awa = To win the match, you must own enough pits. This can be all twelve, but it is usually ten or eleven.
rule-goal-nam-nam = By tradition, you must own all twelve pits to win the match.
rule-ours-goal-obridjie = By tradition, Obridjie has only one round. Here you can also play it as a match.
# The goals are numbers of pits, from 7 to 12.
rule-ours-traditional-match = Here, you need { $goal } pits to win a traditional match.
rule-ours-long-match = Here, you need { $goal } pits to win a long match.
rule-ours-short-match = You need { $shortGoal } pits to win a short match. After { $rounds } rounds, the player with the most pits wins it. You can also choose another goal.

## Keys. Each message names some keys as they are on a keyboard, and its "detail" says what they do.

rules-keys = With a keyboard
rules-key-letters = A to F
    .detail = Sow from the pit with that letter
rules-key-tab = Tab, arrows, Enter
    .detail = Go from pit to pit, and sow
rules-key-escape = Esc
    .detail = Go to the end of the turn
# The key is R in every language.
rules-key-read = R
    .detail = Hear the whole board, with a screen reader
rules-key-steps = ← → Home End
    .detail = Go back and forward through the moves, in study and review

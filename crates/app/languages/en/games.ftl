### The three games, and the house rules that make them different.

family-game = Game
game-ba-awa = Ba-awa
    .detail = The player who starts gets the last eight.
game-nam-nam = Nam-Nam
    .detail = Also called Jerin-Jerin. Try to win the last eight. Feed an empty side.
game-obridjie = Obridjie
    .detail = Play until the next player has no seeds.
# The name for rules that are not one of the three games.
family-own = House rules
family-with-house-rules = Ba-awa with house rules
family-game-for-two = { $game } is for two players only. We know of no rules for three. Choose two players, or choose Ba-awa.
family-rules-for-two = These house rules are for two players only. We know of no such rules for three. Choose two players, or choose Ba-awa.

## Two questions, each with four answers. A detail is also shown alone, so it must be clear without its question.

family-ask = How does your family play?
family-question-last-eight = What happens to the last eight seeds?
family-choice-at-once = The player who started takes them
    .detail = Sowing stops as soon as only eight seeds are left.
family-choice-turn-end = Finish the turn first
    .detail = When only eight seeds are left, the player still finishes the turn.
family-choice-play-on = The next four wins them
    .detail = The player who takes four of the last eight takes all eight.
family-choice-never = Nothing special
    .detail = The round does not stop at the last eight seeds.
family-question-no-seeds = What if a player has no seeds?
family-choice-pass = They pass
    .detail = The other player moves again.
family-choice-end = The other player takes the rest
    .detail = With two players, if the next player has no seeds, the other player takes the rest.
family-choice-share = The rest are shared
    .detail = If the next player has no seeds, the round ends. The players share the rest.
family-choice-feed = They must be fed
    .detail = If a player has no seeds, you must give them some if you can.

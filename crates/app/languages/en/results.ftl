### How a round or a match ended. $score names each player with a number, as in “you 28, Computer 20”.

## Headlines, with no full stop

result-win-round =
    { $who ->
        [you] You win the round: { $score }
       *[other] { $who } wins the round: { $score }
    }
result-draw-round = The round is a draw: { $score }
# Here $score counts pits.
result-win-match =
    { $who ->
        [you] You win the match with the most pits: { $score }
       *[other] { $who } wins the match with the most pits: { $score }
    }
# Here $score counts pits.
result-draw-match = The match is a draw. Pits: { $score }
result-wins-match =
    { $who ->
        [you] You win the match
       *[other] { $who } wins the match
    }
result-round-over = The round is over
result-match-over = The match is over
# The organiser of a tournament decided that both players lose.
result-both-lose = No one gets a point

## Under the headline

result-gave-up =
    { $who ->
        [you] You gave up.
       *[other] { $who } gave up.
    }
result-out-of-time =
    { $who ->
        [you] You have no time left.
       *[other] { $who } has no time left.
    }
# A player gave up one of two rounds. This is the score that the round then gets.
result-counts-as = So the seeds are counted like this: { $score }.
tournaments-ended = The organiser has ended this game.

## The large words on the card that lies on the board

result-wins =
    { $who ->
        [you] You win
       *[other] { $who } wins
    }
result-draw = A draw
result-leads =
    { $who ->
        [you] You are ahead
       *[other] { $who } is ahead
    }
result-no-leader = No one is ahead

## The small words on that card. They say what its numbers count, or why play stopped.

result-title-numbered = Round { $round } · seeds
result-title-round = Seeds taken
result-title-match = The match · pits
result-title-gave-up = A player gave up
result-title-time = No time was left
result-title-entry = Entered by the organiser

## In a list of finished matches

result-won =
    { $who ->
        [you] You won
       *[other] { $who } won
    }
# The seeds of two rounds are added together.
result-won-overall =
    { $who ->
        [you] You won in total
       *[other] { $who } won in total
    }
result-draw-overall = A draw in total
# $result is one of the messages above, such as “You won”.
result-with-score = { $result }: { $score }

## Two rounds whose seeds are added together

# $part is 1 or 2.
parts-rounds-part = Round { $part } of 2
parts-rounds-title-first-round = Round 1 of 2 · seeds
parts-rounds-title-both-rounds = Both rounds · total seeds
# A button that goes back to the first round.
parts-rounds-first = The first round
parts-rounds-play-second = Play the second round
parts-rounds-watch-second = Watch the second round
parts-rounds-win-first-round =
    { $who ->
        [you] You are ahead after the first round: { $score }
       *[other] { $who } is ahead after the first round: { $score }
    }
parts-rounds-draw-first-round = No one is ahead after the first round: { $score }
parts-rounds-win-both-rounds =
    { $who ->
        [you] You win after both rounds: { $score }
       *[other] { $who } wins after both rounds: { $score }
    }
parts-rounds-draw-both-rounds = A draw after both rounds: { $score }
parts-rounds-give-up-title = Give up this round?
parts-rounds-give-up-cost = A player who gives up loses only this round. They keep the seeds in their store, but not more than 20. The other player gets the rest.
parts-rounds-second-remains = You will still play the second round.

## The same in a tournament. A tournament has rounds of its own, so the two rounds of a game are called halves.

parts-halves-part =
    { $part ->
        [1] First half
       *[other] Second half
    }
parts-halves-title-first-round = First half · seeds
parts-halves-title-both-rounds = Both halves · total seeds
# A button that goes back to the first half.
parts-halves-first = The first half
parts-halves-play-second = Play the second half
parts-halves-watch-second = Watch the second half
parts-halves-win-first-round =
    { $who ->
        [you] You are ahead after the first half: { $score }
       *[other] { $who } is ahead after the first half: { $score }
    }
parts-halves-draw-first-round = No one is ahead after the first half: { $score }
parts-halves-win-both-rounds =
    { $who ->
        [you] You win after both halves: { $score }
       *[other] { $who } wins after both halves: { $score }
    }
parts-halves-draw-both-rounds = A draw after both halves: { $score }
parts-halves-give-up-title = Give up this half?
parts-halves-give-up-cost = A player who gives up loses only this half. They keep the seeds in their store, but not more than 20. The other player gets the rest.
parts-halves-second-remains = You will still play the second half.

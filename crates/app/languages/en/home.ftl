### The first screen.

# The large heading. It has two short lines.
play-home-title =
    Sow the seeds.
    Take the fours.
# Keep this short, so that a phone still shows the buttons under it.
play-home-introduction = Ba-awa is a mancala game from Ghana for two or three players. You can learn it in minutes. Nam-Nam and Obridjie are here too.
play-home-play = Play now
play-home-resume = Continue your match
# Under “Continue your match”. $match says who is playing.
play-home-in-play = Not finished: { $match }
# Says what “Play now” starts.
play-home-quick-match = Play one round against the computer ({ $level }).
play-home-quick-match-of = Play one round of { $game } against the computer ({ $level }).

## Large links, each with a line of detail

play-home-choose = Set up a match
    .detail = Choose the game and the players
play-home-progress = Your progress
    .detail = Win at five levels, and learn to beat the perfect computer
play-home-learn = Learn to play
    .detail = Short lessons, one rule at a time
play-home-puzzles = Puzzles
    .detail = From easy to hard, and a new one each day
play-home-tables = Play by link
    .detail = With family, friends or a class
play-home-study = Study
    .detail = See how good each move is
play-home-matches = Past matches
    .detail = Review them, or make a backup
play-home-rules = Rules and origins
    .detail = The whole game on one page

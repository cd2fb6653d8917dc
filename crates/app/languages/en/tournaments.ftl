### Tournaments. An organiser, often a teacher, runs them on a server.
### A tournament has rounds. In each round, each player plays one game, at a board with a number.
### A game has two halves. Each half is what the rest of the app calls a round.

## Words for all of the tournament's pages

# The name of a tournament that was given no name.
tournaments-title = Tournament
tournaments-tile = Run a tournament
    .detail = Give the names. The app makes the pairs and counts the points.
tournaments-mine = My tournaments
# Shown under a tournament's name, on the device that runs it.
tournaments-organiser = Organiser
tournaments-back = Back to the tournament
tournaments-not-here = This device does not run this tournament. Open it with the organiser’s private link.
tournaments-reconnecting = The connection is lost. Trying again… The tournament is safe on the server.
tournaments-round = Round { $round }
tournaments-board = Board { $board }
tournaments-round-and-board = Round { $round }, board { $board }
# These players have no opponent in this round. $names is a list of $count players.
tournaments-byes = No game: { $names }
tournaments-system-swiss = Swiss
    .detail = A few rounds. You play people who have about the same points as you.
tournaments-system-all-play-all = All play all
    .detail = Each player plays every other player once.

## Headings of columns. There is little room.

# The player's place in the ranking.
tournaments-column-rank = #
tournaments-column-name = Name
tournaments-column-points = Points
# Short for "opponents' points". The note under the ranking explains it.
tournaments-column-opponents = Opp.
tournaments-column-seeds = Seeds
tournaments-column-board = Board
tournaments-column-player = Player
tournaments-column-players = Players
tournaments-column-first-half = First half
tournaments-column-second-half = Second half
tournaments-column-total = Total
# The share of a player's moves that were best moves.
tournaments-column-best = Best
# How many times the player had more than one move to choose from.
tournaments-column-choices = Choices
tournaments-column-seeds-lost = Seeds lost

## How far the tournament has come. These labels are under its name, with dots between them.

tournaments-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournaments-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournaments-after-round = After round { $round } of { $rounds }
tournaments-in-round = Round { $round } of { $rounds }
# Both numbers count the games of this round.
tournaments-games-finished = { $finished } of { $games } finished
# $names is a list of $count players, three at most.
tournaments-won-by = Won by { $names }
# $count is four or more.
tournaments-shared-win = { $count } players share first place

## The state or the result of one game. A score is the seeds of the two players, such as 60–36.

tournaments-game-playing = Playing
tournaments-game-second-half = Playing the second half, after { $score }
# This and the next are beside "Board 1" on the projector, with little room. $half is 1 or 2.
tournaments-game-half =
    { $half ->
        [1] First half
       *[other] Second half
    }
tournaments-game-finished = Finished
tournaments-game-no-result = No result yet
tournaments-game-bye = No game in this round, and 1 point
tournaments-game-rest = No game in this round
tournaments-game-won = { $name } won
tournaments-game-won-by-seeds = { $name } won { $score }
tournaments-game-won-on-time = Time is up. With the best moves, { $name } wins { $score }.
tournaments-game-draw-on-time = Time is up. With the best moves, it is a draw.
tournaments-game-draw = A draw
tournaments-game-both-lose = No one gets a point
# Follows a result that the organiser typed in, after a dot.
tournaments-game-entered = entered by you

## The ranking

tournaments-standings = Ranking
# $rounds is a list of $count numbers.
tournaments-absent-in =
    { $count ->
        [one] Absent in round { $rounds }
       *[other] Absent in rounds { $rounds }
    }
# These two are beside the name of a player who plays no more games.
tournaments-withdrawn = Has left
tournaments-annulled = Left early, so these games do not count
# These three say why a player is above the next player, who has the same points.
tournaments-ahead-opponents-points = Higher, because of opponents’ points
tournaments-ahead-mutual-games = Higher, because of their games together
tournaments-ahead-seeds = Higher, because of more seeds
tournaments-scoring = A win gives 1 point. A draw gives ½ point.
tournaments-ties-original = If players have the same points, we compare the points of their opponents ({ tournaments-column-opponents }). Then we compare their seeds.
tournaments-ties-swiss = If players have the same points, we compare the points of their opponents ({ tournaments-column-opponents }). Then we compare their games against each other, and then their seeds.
tournaments-ties-all-play-all = If players have the same points, we compare their games against each other. Then we compare their seeds.

## The form that opens a tournament

tournaments-new-introduction = Each game has two halves. Each player starts one half. The player with the most seeds from both halves wins.
tournaments-new-name = Name of the tournament (optional)
tournaments-new-names = Players
tournaments-new-names-hint = Type or paste the names. Put one on each line, or use commas. You can also paste from a spreadsheet.
# For screen readers: the list that the app made from the pasted names.
tournaments-new-preview = The players
tournaments-new-preview-hint = You will see the players here, and you can check them.
tournaments-new-last-time = The same players as last time
tournaments-new-count =
    { $count ->
        [one] The list has { $count } player.
       *[other] The list has { $count } players.
    }
# A row of the pasted list that is not ticked, such as its heading.
tournaments-new-left-out =
    { $count ->
        [one] { $count } row is left out.
       *[other] { $count } rows are left out.
    }
# One name in quotation marks, for the list in the next message.
tournaments-new-quoted = “{ $name }”
# $names is a list of $count names. Each has a number after it, such as “Ama (2)”.
tournaments-new-repeats =
    { $count ->
        [one] This name is repeated: { $names }.
       *[other] These names are repeated: { $names }.
    }
tournaments-new-more-repeats =
    { $count ->
        [one] { $count } more name is repeated.
       *[other] { $count } more names are repeated.
    }
tournaments-new-repeat-advice = A repeated name counts as another person. If it is a mistake, remove its tick.
tournaments-new-columns = Tick the columns that have the names
tournaments-new-column = Column { $number }
# Asks how to read a pasted table. The next two messages are the answers.
tournaments-new-row = Each row has
tournaments-new-row-one = One person
tournaments-new-row-several = Several people
# For screen readers: the tick box beside a name.
tournaments-new-plays = { $name } plays
tournaments-new-name-in-row = The name in row { $row }
# The next two messages are the answers.
tournaments-new-boards = Play on
tournaments-new-boards-devices = Screens
tournaments-new-boards-wooden = Wooden boards
# Asks how the opponents are chosen: Swiss, or all play all.
tournaments-new-system = Who plays whom
tournaments-new-minutes = How many minutes do you have? (optional)
# The field for the number of rounds.
tournaments-new-rounds = Rounds
# $minutes is always more than one.
tournaments-new-fits =
    { $rounds ->
        [one] You have time for { $rounds } round of { $minutes } minutes.
       *[other] You have time for { $rounds } rounds of { $minutes } minutes.
    }
tournaments-new-takes =
    { $rounds ->
        [one] The tournament will have { $rounds } round.
       *[other] The tournament will have { $rounds } rounds.
    }
tournaments-new-clock =
    { $minutes ->
        [one] If you use a clock, give each player { $minutes } minute for each half.
       *[other] If you use a clock, give each player { $minutes } minutes for each half.
    }
tournaments-new-increment =
    { $seconds ->
        [one] Add { $seconds } second for each move.
       *[other] Add { $seconds } seconds for each move.
    }
# $minutes is always more than one. One of the next three messages follows.
tournaments-new-rushed = You need about { $minutes } minutes, or many games will not finish.
tournaments-new-shorten-swiss = Play fewer rounds, or find more time.
tournaments-new-shorten-all-play-all = Choose { tournaments-system-swiss }, which can have fewer rounds. Or find more time.
tournaments-new-find-time = Find more time, or end the round with “{ tournaments-time-up }”.
# $players is always more than one.
tournaments-new-too-many-rounds =
    { $most ->
        [one] No one plays the same person twice. So { $players } players can have only { $most } round. Choose fewer rounds, unless more players will come.
       *[other] No one plays the same person twice. So { $players } players can have only { $most } rounds. Choose fewer rounds, unless more players will come.
    }
tournaments-new-bad-minutes = For the minutes, type a whole number: 1 or more.
tournaments-new-bad-rounds = For the rounds, type a whole number: 1 or more.
tournaments-new-open = Open the tournament

## The organiser's page

tournaments-run-games = Games
# For screen readers: the list that chooses which round is shown.
tournaments-run-round-shown = Round to show
tournaments-run-first = Give each player their ticket. It works for the whole tournament. Press a name to correct it, or if the player is absent.
tournaments-run-first-wooden = Press a name to correct it, or if the player is absent. Then start the first round.
tournaments-run-playing = To end the round before all its games finish, press “{ tournaments-time-up }”. You will see the scores first.
tournaments-run-wooden = Show or print the list of games. When the games are over, enter their results.
tournaments-run-ready = Every game of round { $round } has its result. If a player will miss the next round, press their name.
tournaments-run-over = The tournament is over. You can still correct the results.
# A button. It chooses who plays whom, and starts the round.
tournaments-run-pair = Start round { $round }
# "Here" means after the round that has just ended.
tournaments-run-finish = End the tournament here
    .detail = The ranking will be final. If you want to play more later, press “{ app-more }” and change the number of rounds.
tournaments-run-tickets = Print the tickets
# A button. It opens the page to show on a large screen.
tournaments-run-projector = Projector
tournaments-run-result = Enter the result of board { $board }
tournaments-run-standings = Download the ranking
tournaments-run-records = Download all the records
tournaments-run-length = Change the number of rounds
tournaments-run-forget-question = This may be the only device that can run the tournament. Without the private link, no one can start a round or change a result again.
tournaments-run-link-advice = Open this link on your other device. Do not give it to the players. Anyone who has it can start rounds and change results.

## The time for a round

tournaments-time-start = Start a countdown
tournaments-time-minutes = Minutes for this round
tournaments-time-start-yes = Start
tournaments-time-stop = Stop the countdown
tournaments-time-left = Time left in this round
# A button that ends the round. The countdown also shows this at zero, in large letters.
tournaments-time-up = Time is up
tournaments-time-explanation = The computer finishes each game that has begun. It makes only the best moves for both players. These are the scores.
# $boards is a list of $count numbers.
tournaments-time-unplayed =
    { $count ->
        [one] No move was made at board { $boards }. You need to enter its result.
       *[other] No move was made at boards { $boards }. You need to enter their results.
    }
tournaments-time-may-change = The games continue until you end them. A new move can change a score.
tournaments-time-nothing = There is no game for the computer to finish.
tournaments-time-confirm = End these games
# Heads the score of a game that the computer finished. There is little room.
tournaments-time-by-best-play = Score with the best moves
tournaments-time-scored = Time is up. The computer finished this game with the best moves for both players.

## The printed list of games, which says who plays whom, and the form for all the results of a round

tournaments-sheet-print = Print the list of games
tournaments-sheet-title = List of games to print
# Printed above the table. With 17 boards, the sheet must fit on one page.
tournaments-sheet-advice = The top player starts the first half. The other player starts the second half. Write down your seeds. The totals add up to 96.
tournaments-results-enter = Enter the results
tournaments-results-title = Results of round { $round }
tournaments-results-advice = Type each player’s seeds from both halves, or choose who won. The two players’ seeds add up to 96. Boards with no result come first. You can leave them empty.
tournaments-results-board = The result of board { $board }
tournaments-results-need-seeds = Board { $board } needs the seeds of both players.
tournaments-results-save = Save the results

## The result of one game, as the organiser enters it

tournaments-result = Result
# There is little room for the label.
tournaments-result-by-seeds = By seeds
    .detail = From both halves together. There are 96 in all.
tournaments-result-wins = { $name } wins
tournaments-result-remove = Remove my result
tournaments-result-seeds-of = { $name }’s seeds
tournaments-result-needs-seeds = Type the seeds of both players, or choose another result.

## What the organiser can do about one player

tournaments-player-add = Add a player
tournaments-player-add-advice = The new player starts in the next round, with no points.
tournaments-player-add-yes = Add
tournaments-player-name = Name
# These three are in the menu under a player's name.
tournaments-player-present = Is here to play
tournaments-player-absent = Absent for the next round
tournaments-player-withdraw = Leaves the tournament
tournaments-player-still-paired = { $name } still has a game in this round. If no one will play it, enter its result.
tournaments-player-withdrew = { $name } has left the tournament. Enter a result to end this game.
tournaments-player-annulled = { $name }’s games will not count for anyone.
tournaments-player-rename = Correct the name

## Tickets. A ticket is a piece of paper with the code that takes one player to their games.

tournaments-tickets-title = Tickets to print
tournaments-tickets-advice = Cut out the tickets, and give each player their own. A ticket opens all of that player’s games.
tournaments-ticket-show = Show the ticket
tournaments-ticket-replace = Replace a lost ticket
    .detail = The old ticket will stop working on every device. { $name } will need the new ticket to play.
tournaments-ticket-replace-yes = Replace
tournaments-ticket-replaced = That ticket has been replaced. Ask the organiser for the new one.
tournaments-ticket-unknown = No ticket has that code. Check that the link is complete, or ask the organiser for your ticket.
tournaments-ticket-not-here = This device does not have that player’s ticket. Scan the ticket again, or type its code.

## What a player reads

tournaments-you-play = Play
# A button. It leaves a finished game for the next one.
tournaments-you-go-on = Continue
tournaments-you-round-begun = Round { $round } has begun.
tournaments-you-result-entered = The organiser has entered the result of this game.
tournaments-you-game = You play against { $opponent }, at board { $board }.
tournaments-you-bye = You have no game in this round.
tournaments-you-missed = You were absent in round { $round }.
tournaments-you-wait = Stay on this page. Your next game will open here.
tournaments-you-wait-for-end = The last games are not finished yet.
tournaments-you-are-absent = You are marked as absent for the next round. If you can play, tell the organiser.
tournaments-you-are-withdrawn = You are no longer in the tournament. If you can play, tell the organiser.
tournaments-you-over = The tournament is over. You are number { $rank } of { $players }.
tournaments-you-games = Your games
tournaments-you-round-against = Round { $round }, against { $opponent }

## The projector

# This has one line at the foot of the screen.
tournaments-projector-join = Scan the QR code on your ticket. Or open { $address } and type your code.
# Says which part of a long list is on the screen.
tournaments-projector-showing = { $first }–{ $last } of { $all }

## What to teach: the mistakes that the players made most often

tournaments-teach = What to teach
tournaments-teach-nothing = There is nothing here yet. Come back when some games have been played.
# Both numbers count halves of games.
tournaments-teach-reviewing = Reviewing the halves of the games… { $reviewed } of { $halves }
tournaments-teach-from =
    { $halves ->
        [one] From { $halves } half of a game
       *[other] From { $halves } halves of games
    }
tournaments-teach-topic-mistakes = The most common mistakes
    .detail = In each picture, it is South’s turn. We also count the same mistake when North made it.
# Heads a position in which $players players did not find the best move, $count times in all.
tournaments-teach-missed =
    { $count ->
        [one] Missed once, by { $players } player
       *[other]
            { $players ->
                [one] Missed { $count } times, by { $players } player
               *[other] Missed { $count } times, by { $players } players
            }
    }
tournaments-teach-answer = Answer
# $pits is one pit, or a list of $count pits with "or".
tournaments-teach-best = The best move is { $pits }.
tournaments-teach-played =
    { $count ->
        [one] { $pit } was played once.
       *[other] { $pit } was played { $count } times.
    }
tournaments-teach-study = Study it
tournaments-teach-topic-accuracy = Best moves found
    .detail = How often each player found a best move, when they had a choice.
tournaments-teach-share = { NUMBER($share, style: "percent") }

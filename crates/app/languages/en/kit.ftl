### The club kit: six sessions that a teacher can lead. The teacher reads most of this, and pupils read the sheets.
### Each plan must fit on one printed page. This file is downloaded only when someone opens the kit.

kit-title = Club kit
kit-introduction = Here are six sessions of 45 minutes for pupils aged 8 to 12. You need one laptop, and no internet.
kit-untried = These plans have not been tried in a classroom. The times may not be exact.
kit-print = Print this page
kit-print-session = Print the plan and the sheet
# To project is to show on a wall with a projector.
kit-any-lesson = Project any lesson
kit-project = Project: { $lesson }
kit-more-sheets = More sheets like this
kit-back = Back to the kit
kit-no-such-session = There is no such session.
kit-session = Session { $number }: { $name }

## What the teacher must prepare

kit-guide = Before you begin
kit-advice-things = Each pair needs a board, a pencil, 48 stones or beans as seeds, and two cups as stores.
kit-advice-egg-box = You can use an egg box with two rows of six as a board. Write the letters on it, as in the picture.
kit-advice-sides = South owns ⟦A⟧ to ⟦F⟧, and North owns ⟦a⟧ to ⟦f⟧. If one pupil has no partner, three pupils can share a board and take turns.
kit-advice-offline = If you have no internet, use the baawa program or the file baawa.html. Download one before the first session.
kit-advice-copies = For each session, you can print a plan, a sheet and its answers. Copy the sheet for each pair.
kit-advice-no-printer = If you have no printer, show the sheet on the screen or draw it. Copy the score card by hand.
kit-advice-projector = To project a lesson, open its session here and press the lesson’s name. If you have no projector, ask the pupils to stand around the laptop.
kit-advice-one-game = Choose Ba-awa or Nam-Nam, and use it in every session. Sessions 1 and 2 are the same for both. Some people also use the name Nam-Nam for Ba-awa.
kit-advice-difference = In Ba-awa, the player who started takes the last eight seeds. In this app’s Nam-Nam, you play for them, so a round is much longer.

## The headings of a plan

kit-heading-aim = Aim
kit-heading-practises = Counting and thinking
kit-heading-lessons = Lessons to project
kit-heading-points = What to explain
kit-column-minutes = Minutes
kit-column-step = What to do

## Steps that several plans have. A "point" is something to explain, and a "step" is something to do.

kit-step-lessons = Explain the points above, and project the lessons. Before each move, the pupils vote for an answer.
kit-step-sheet = Give out the sheet. Pairs copy each position on their board, and try their answer.
kit-step-pack-up = Read the answers aloud. Each pair counts 48 seeds back into its board.
kit-step-play = Pairs play a round.
kit-step-stop = After six minutes, finish the turn. Each player gets half of the seeds on the board.

## Session 1. Each plan has a name. Its "detail" is its aim, and "practises" is the mathematics in it.

kit-plan-sowing = Sowing
    .detail = Pupils can sow, and can say where a turn will end.
    .practises = Pupils count forward from a pit. They say what will happen, and then check.
kit-point-sow = Pick up all the seeds in one of your pits. Drop them one by one into the next pits, anticlockwise.
kit-point-empty-pit = If the last seed falls into an empty pit, your turn ends.
kit-point-relay = If it falls in a pit with seeds, pick them all up and sow again. This is a relay. Each handful is a lap.
kit-step-boards = Give each pair a board. Name the players South and North. Show the direction of sowing with a finger.
kit-step-count-aloud = Explain the points above, and project the lessons. Press each pit to drop a seed, while the class counts aloud.
kit-step-predict = One pupil puts 12 seeds on the board, with no more than two in a pit. That pupil chooses a pit. The partner says where the turn will end, then sows to check. Stop if the sowing comes back to the first pit. Then change roles.

## Session 2

kit-plan-fours = Taking fours
    .detail = Pupils know the two ways to take a four, and who gets it.
    .practises = Pupils see small numbers without counting. They count in fours.
kit-point-owners-four = When a seed makes exactly four in a pit, the pit’s owner takes all four immediately. The sowing continues.
kit-point-last-seed-four = If your last seed makes the four, you take it, in any pit. Your turn ends.
kit-point-store = Put the seeds that you take in your store. Nobody takes the four seeds that a pit begins with.
kit-step-count-in-fours = Count in fours to 48 together. Ask a pupil to show a relay.
kit-step-first-play = Pairs put four seeds in each pit and take turns. The partner watches for fours. Today, stop when the two stores have 32 seeds in total. Also stop if a player has no seeds, or after five minutes. Count the stores in fours, and start again.

## Session 3

kit-plan-round = A whole round
    .detail = Pupils can play a round to its end, and say who won.
    .practises = Pupils add fours and eights. They subtract from 48 to find how many seeds are left.
kit-point-last-eight = When someone takes a four and eight seeds are left, stop. Count the seeds in your hand too. The player who started takes these eight.
kit-point-pass = A player with no seeds passes. A player with seeds may not pass.
kit-point-play-on = Keep playing when eight seeds are left. The player who takes four of them gets the last four too.
kit-point-feed = If the other player has no seeds, you must give them some. If you cannot, you take the rest, and the round ends.
kit-point-winner = The player with the most seeds wins. If each has 24, it is a draw.
kit-point-endless-starter = Stop if the sowing repeats itself and would never end. Also stop if a position comes again with the same player to move. The player who started takes the rest.
kit-point-endless-shared = Stop if the sowing repeats itself and would never end. Also stop if a position comes again with the same player to move. Each player gets half of the rest.
kit-step-subtract = Tell the class that the stores have 16 and 20 seeds. Ask how many seeds are on the board. The answer is 12.
kit-step-whole-rounds = Pairs play whole rounds. They begin with four seeds in each pit.
kit-step-short-rounds = A whole round is long. So pairs begin with two seeds in each pit, and 12 in each store.
kit-step-scores = Write down each score, and check that the total is 48. Take turns to start.
kit-step-sheet-with-stores = Give out the sheet. Pairs copy each position on their board, with its stores. Give a hint: the right move takes a four.

## Session 4

kit-plan-reply = Thinking about the reply
    .detail = Pupils check the other player’s reply before they move.
    .practises = Pupils list every choice. They explain with “if” and “then”.
kit-point-check-take = Follow each of your moves to its last seed. Can you take a four?
kit-point-check-give = Will your seeds make a four for the other player?
kit-point-check-leave = After your move, can the other player take a four? Look at every pit with three seeds.
kit-step-write-questions = Write the three questions above where everyone can see them.
kit-step-sheet-no-four = Give out the sheet. Pairs copy each position on their board. They look for the move that leaves North no four to take.
kit-step-play-twice = Pairs play twice. They begin with four seeds in each pit.
kit-step-say-reply = Before each move, the player says one reply that the partner could make.

## Session 5, for Ba-awa

kit-plan-traps = Setting traps
    .detail = Pupils can show that a move works against every reply.
    .practises = Pupils test every case, to prove that something is true.
kit-point-trap = A trap is a move that gives the other player no good reply. After every reply, you can take a four.
kit-point-test-trap = To be sure of a trap, try every reply. One good reply is enough to escape.
kit-step-recall-questions = Ask the class for the three questions from session 4.
kit-step-sheet-traps = Give out the sheet. Each answer is a trap. South plays a move on the board, and North tries every reply. Change roles for each puzzle.
kit-step-say-trap = A pupil who sets a trap tells the partner. The partner tries to escape.

## Session 5, for Nam-Nam

kit-plan-last-eight = Playing for the last eight
    .detail = Pupils keep seeds on their own side at the end of a round.
    .practises = Pupils split eight into two parts. They compare the results of their choices.
kit-point-more-seeds = When eight seeds are left, the player with more of them usually takes the next four.
kit-point-count-side = For each move that you could make, count the seeds that stay on your side. Then count again after the reply.
kit-step-split-eight = Ask the class for all the ways to split eight seeds between two sides.
kit-step-sheet-keep = Give out the sheet. Pairs copy each position on their board. They look for the move that keeps the most seeds on South’s side.
kit-step-play-eight = Each pupil puts four seeds on their side, with no more than two in a pit. Pairs play for these eight. After each move, they count the seeds on their side aloud. Then they play again, and the other pupil starts.

## Session 6

kit-plan-tournament = A tournament
    .detail = Pupils play fair games against several others, and write down the scores.
    .practises = Pupils add two scores, check a total of 96, and put results in order.
kit-point-halves = A game has two halves. Each half is a whole round, and each player starts one. The player with the most seeds in total wins.
kit-point-points = A win is 1 point, and a draw is half a point.
kit-point-time-ba-awa = When the time ends, finish the turn. The player who started takes eight seeds. Then each player gets half of the rest. If a half has not begun, the player who would start it gets 28, and the other 20. This rule is only for the club.
kit-point-time-nam-nam = When the time ends, finish the turn. Each player gets half of the seeds on the board. If a half has not begun, the player who would start it gets 20, and the other 28. This rule is only for the club.
kit-step-warm-up = Project the lesson, as a short practice.
kit-step-pairings = Explain the points above. Show each pupil who they will play.
# $games is 2 or 3. $pause is the minutes between two games.
kit-step-games = Everyone plays { $games } games of { $minutes } minutes. After each game, use { $pause } minutes to write down the results. Pupils who are waiting do the sheet.
kit-step-standings = Read the ranking and the sheet’s answers aloud. Everyone thanks the last person that they played.

kit-run-tournament = Run a tournament
kit-with-server = With the baawa program
    .detail = Before the session, open this plan in the app and press “{ kit-run-tournament }”. Enter the names. Choose your game, “{ tournaments-new-boards-wooden }”, { $minutes } minutes and { $rounds } rounds. Before each game, start the round and show “{ tournaments-run-projector }”. After it, press “{ tournaments-results-enter }”.
kit-on-paper = With only the website or baawa.html
    .detail = These cannot run a tournament, so use the score card. Make groups of four, and copy a card for each group. A pupil with no group joins another player, as a team. Each group has its own winner.

## The score card

kit-card = Score card
    .detail = Write a name for each number. The player on the left starts the first half. The player with the most points wins. If points are equal, the player with the most seeds wins.
kit-column-player = Player
kit-column-name = Name
kit-column-points = Points
kit-column-total = Total seeds
kit-column-game = Game
kit-column-seeds = Seeds

## The sheets of sessions 1 and 2. $number is the number of the question.

kit-sheet-note = You are South, and you own ⟦A⟧ to ⟦F⟧. Sow in the direction of the arrows. Follow every relay.
kit-ask-last-pit = { $number }. Sow { $pit }. Where does the turn end?
kit-ask-seeds = { $number }. Sow { $pit }. How many seeds do you take?
# $seeds is 0, 4 or 8.
kit-sheet-answer = You take { $seeds } seeds.

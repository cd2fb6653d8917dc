### Playing by link. A table is a match on a server, and each player sits at it on their own device.
### $who is a player: the variant [you] is for the reader. $seat is the name of a seat, such as South.

## The first page

tables-introduction = Open a table and send its link. You do not need an account. A match can take as many days as you like.
tables-tile-table = Open a table
    .detail = For two or three players, with a link to send
tables-tile-code = Type a code
    .detail = From an invitation, or from a tournament ticket
tables-tile-class = Tables for a class
    .detail = Open many tables, print their codes and watch them all
tables-table = Table
tables-numbered = Table { $number }
tables-your-name = Your name (optional)

## The forms that open one table, or many for a class

# These three say who will take a seat. A guest comes by the link.
tables-form-player-you = You
tables-form-player-here = Someone at this device
tables-form-player-guest = A guest
tables-form-needs-you = Choose a seat for yourself.
tables-form-needs-person = At least one player must be a person.
tables-form-open = Open the table
tables-form-class-introduction = Each table gets a code that you can print. You do not play. You watch all the matches on one page.
tables-form-class-name = Name of the class (optional)
tables-form-count = How many tables
tables-form-bad-count = Choose from 1 to { $most } tables.
tables-form-open-class = Open the tables

## Taking a seat

tables-join-code-introduction = Look under the QR code (a square of dots) on your invitation or ticket. Your code has letters and numbers, in groups of four.
tables-join-code = Code
tables-join-find = Find the table
tables-join-unknown-code = No table or ticket has that code. Check each letter and number.
tables-join-title = Take a seat
# $game is the name of a game, such as Ba-awa.
tables-join-invited = You are invited to play { $game }.
tables-join-invited-by = { $host } invites you to play { $game }.
tables-join-sit = Sit down
tables-join-watch = Just watch
tables-join-no-seat = No seat is free
tables-join-full = Every seat at this table is taken. If one is yours, use the device where you sat down.
tables-join-over = This match is over.
tables-join-over-in-class = This match is over. Ask your teacher to clear this table. Then try the code again.
tables-join-seated = This device already has { $seat }’s seat at this table.
tables-join-resume = Play as { $seat }
tables-join-sit-again = Take another seat
# Two links follow this question. They are the next two messages.
tables-join-new-here = Is this game new to you?
tables-join-learn = Learn it in a few minutes
tables-join-rules = Read the rules

## The people at a table

tables-people = At the table
# These five are beside a player's name. There is little room.
tables-presence-online = Online
tables-presence-away = Offline
tables-presence-empty = Empty seat
tables-presence-gave-up = Gave up
tables-presence-out-of-time = No time left
tables-yourself = { $name } (you)
# The name of a player who has the same name as another player.
tables-namesake = { $name } ({ $seat })
# The name for a seat where a computer continued after $name gave up.
tables-then-computer = { $name }, then the computer
# $count people are watching.
tables-spectators = { $count } watching
tables-watching = You are watching.
# $seats is a list of $count seats.
tables-waiting-for = Waiting for { $seats } to sit down.
tables-sat =
    { $who ->
        [you] You sat down.
       *[other] { $who } sat down.
    }
tables-left =
    { $who ->
        [you] You left the table.
       *[other] { $who } left the table.
    }
tables-gave-up =
    { $who ->
        [you] You gave up. A computer now plays for you.
       *[other] { $who } gave up. A computer now plays in that seat.
    }
tables-out-of-time =
    { $who ->
        [you] You have no time left. A computer now plays for you.
       *[other] { $who } has no time left. A computer now plays in that seat.
    }
tables-no-seat-here = This device has no seat at this table, so you are watching. To sit down, ask for the invitation.
tables-seat-gone = This device no longer has that seat. Someone cleared the seat, or replaced its link.

## The table's menu

# A menu item for one of several players at this device. $action is the item, such as "Change my name".
tables-menu-for-player = { $action }: { $name }
tables-menu-rename = Change my name
tables-menu-leave = Leave this seat
tables-menu-add-player = Add a player at this device
tables-close = Close the table
tables-close-title = Close this table?
    .detail = No one wins. No one can play at this table again.

## How a table stands

# Shown above the board before the moves that the player did not see.
tables-missed = While you were away…
# Said of a table.
tables-closed = Closed
tables-closed-after-moves = This match was ended with no result.
tables-closed-before-moves = This match was cancelled.
tables-freed = Your teacher has cleared this table. To play here again, type its code.
tables-one-round = You play one round.
tables-two-rounds = You play two rounds. Each of you starts one. The player with the most seeds from both rounds wins.
# $score gives the number of matches that each player has won, as in “you 2, Ama 1”. $draws matches were draws.
tables-wins =
    { $draws ->
        [0] Wins: { $score }
        [one] Wins: { $score } · { $draws } draw
       *[other] Wins: { $score } · { $draws } draws
    }
# A link from a rematch.
tables-earlier-match = The match before
# A button under the board, with little room. It shows the earlier moves.
tables-look-back = Look back
# A button under the board, with little room. It returns from the earlier moves.
tables-look-back-now = Now
tables-look-back-at =
    { $turns ->
        [0] Before the first move
       *[other] After move { $turns } of { $all }
    }

## The clock

tables-clock = Play with a clock
    .detail = If you have no time left, you lose.
tables-clock-minutes = Minutes for each player
tables-clock-increment = Seconds added for each move
tables-clock-bad = For the minutes, type a whole number from 1 to { $most }. For the seconds, type a whole number from 0 to { $most }.
tables-clock-has-minutes =
    { $minutes ->
        [one] Each player has { $minutes } minute on the clock.
       *[other] Each player has { $minutes } minutes on the clock.
    }
tables-clock-has-seconds =
    { $seconds ->
        [one] Each player has { $seconds } second on the clock.
       *[other] Each player has { $seconds } seconds on the clock.
    }
tables-clock-adds =
    { $seconds ->
        [0] A move adds no time.
        [one] Each move adds { $seconds } second.
       *[other] Each move adds { $seconds } seconds.
    }
# The name on a clock.
tables-clock-owner =
    { $who ->
        [you] You
       *[other] { $who }
    }
# A screen reader says this for a clock.
tables-clock-left =
    { $who ->
        [you]
            { $minutes ->
                [one]
                    { $seconds ->
                        [one] You have { $minutes } minute and { $seconds } second left.
                       *[other] You have { $minutes } minute and { $seconds } seconds left.
                    }
               *[other]
                    { $seconds ->
                        [one] You have { $minutes } minutes and { $seconds } second left.
                       *[other] You have { $minutes } minutes and { $seconds } seconds left.
                    }
            }
       *[other]
            { $minutes ->
                [one]
                    { $seconds ->
                        [one] { $who } has { $minutes } minute and { $seconds } second left.
                       *[other] { $who } has { $minutes } minute and { $seconds } seconds left.
                    }
               *[other]
                    { $seconds ->
                        [one] { $who } has { $minutes } minutes and { $seconds } second left.
                       *[other] { $who } has { $minutes } minutes and { $seconds } seconds left.
                    }
            }
    }
# A screen reader says this to the player whose time is nearly over.
tables-clock-low =
    { $who ->
        [you]
            { $seconds ->
                [one] You have only { $seconds } second left.
               *[other] You have only { $seconds } seconds left.
            }
       *[other]
            { $seconds ->
                [one] { $who } has only { $seconds } second left.
               *[other] { $who } has only { $seconds } seconds left.
            }
    }

## Telling the player that it is their turn, with a notification from the browser

tables-alerts-start = Tell me when it is my turn
tables-alerts-stop = Stop telling me when it is my turn
tables-alerts-on = You will be told when it is your turn. Keep this app open in a tab.
tables-alerts-off = You will not be told when it is your turn.
tables-alerts-refused = This browser cannot send you a message from this page. The title of the tab still says when it is your turn.

## The connection. Most of these are shown above the board, where a phone has room for two short lines.

tables-move-sending = Sending your move…
tables-move-waiting = Your move will be sent when the connection is back.
tables-move-unconfirmed = No answer yet. Your move is safe, and we are sending it again.
tables-move-sent = The server has your move.
# A sentence that gives the reason follows.
tables-move-refused = Your move was not played.
tables-reconnecting = Connection lost. Trying again… The match is safe on the server.
tables-reconnected = Connected again. You can see the latest move.

## Taking back a move. The other players must allow it. The requests are shown above the board, beside their buttons.

# A button under the board, with little room.
tables-take-back = Take back
tables-take-back-asks =
    { $moves ->
        [one] { $name } asks to take back the last move.
       *[other] { $name } asks to take back the last { $moves } moves.
    }
# $names is a list of $count players.
tables-take-back-waiting =
    { $moves ->
        [one] Take back the last move? Waiting for { $names }.
       *[other] Take back the last { $moves } moves? Waiting for { $names }.
    }
tables-take-back-too-late = A new move was played, so it is too late to take back.
tables-take-back-stopped = No one is asking to take back a move now.
tables-take-back-button-allow = Allow
tables-take-back-button-refuse = Refuse
# A button for the player who asked.
tables-take-back-button-stop = Stop asking
tables-take-back-refused = The answer is no. You cannot take back your move.
# The next message follows this one.
tables-take-back-done =
    { $moves ->
        [one] { $moves } move was taken back.
       *[other] { $moves } moves were taken back.
    }
tables-take-back-turn =
    { $who ->
        [you] It is your turn again.
       *[other] It is { $who }’s turn again.
    }

## A rematch is a new match with the same players

tables-rematch-offered =
    { $who ->
        [you] You have opened a rematch.
       *[other] { $who } has opened a rematch.
    }
tables-rematch-join = Join the rematch
tables-rematch-watch = Watch the rematch
tables-rematch-refuse = Refuse
# The same button in a menu.
tables-rematch-refuse-in-menu = Refuse the rematch
tables-rematch-refused =
    { $who ->
        [you] You refused the rematch.
       *[other] { $who } refused the rematch.
    }

## Links

tables-share-invite = Invite
# A button under the board, with little room.
tables-share = Share
tables-share-invite-title = Invite someone to play
tables-share-invite-advice = Anyone who opens this link or scans the QR code can take a free seat.
tables-share-invite-link = Link to play
tables-share-watch-title = Let others watch
tables-share-watch-advice = Anyone who has this link can watch. They cannot sit down.
tables-share-watch-link = Link to watch
tables-share-private-title = Move to another device
tables-share-private-link = Your private link
tables-share-seat-advice = Open this link on your other device. Keep it secret. Anyone who has it can play for you.
tables-share-class-advice = Open this link on your other device. Do not give it to the class. It shows the code of every table.
tables-share-replace = Replace this link
tables-share-replace-title = Replace your private link?
    .detail = The old link will stop working, for this match and for every rematch. Your other devices will need the new link.
tables-share-replace-yes = Replace
tables-share-replaced = This is your new link. The old one no longer works.
tables-share-send = Send the link
# For screen readers. $what is the name of a link, a table or a player.
tables-share-qr-code = QR code: { $what }
# “Play with a class” is the name of a file, so it stays in English. So does --host.
tables-share-local-only = This link works only on this computer. To let other people join, close Ba-awa’s text window. Then open “Play with a class”. If you typed a command, add --host 0.0.0.0.

## Removing a table, a class or a tournament from this device

tables-forget-label = Remove from this device
tables-forget-title = Remove from this device?
tables-forget-question = Its earlier matches and its rematches are removed too. They all stay on the server. To open them again, you need your private link or your ticket.
tables-forget-class-question = This may be the only device that can open the class. Without the private link, no one can open the class’s page or change its tables again.
tables-forget-show-link = Show the private link
tables-forget-yes = Remove

## The lists of this device's tables and classes

tables-list-title = My tables
tables-list-classes = My classes
tables-list-finished = Played by link, and kept on the server
# A link to the whole list. $count is always more than one.
tables-list-all = All { $count } tables
# The name of a table in a list. $names is a list of the other players.
tables-list-with = With { $names }
# The name of a table that has no other player yet.
tables-list-new = A new table
# $seats is a list of $count seats.
tables-list-seats = You are { $seats }
tables-list-count =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
tables-list-unsent = Your move is waiting to be sent
tables-list-waiting = Waiting for players
# These three are small badges. The first two are also put before the title of the browser's tab.
tables-call-your-turn = Your turn
tables-call-take-back = Take back a move?
tables-call-rematch = Rematch offered
# These three are said of a table that cannot be opened.
tables-gone-no-table = No longer on this server
tables-gone-no-token = No longer your seat
tables-gone-damaged = Damaged on the server

## The teacher's page, which shows all the tables of a class

# The name of a class that was given no name.
tables-class = Class
tables-class-not-here = This class is not saved on this device. Open it with its private link.
# These three count tables. They are shown in one line, with dots between them.
tables-class-count-waiting = { $count } waiting
tables-class-count-playing = { $count } playing
tables-class-count-over = { $count } finished
# These three are said of one table.
tables-class-phase-waiting = Waiting
tables-class-phase-playing = Playing
tables-class-phase-over = Finished
# $score gives each player's pits.
tables-class-progress = Round { $round } · { $score }
# $result is a label such as "Ama won". $score is such as 28–20.
tables-class-result = { $result } { $score }
tables-class-match = Match { $match }
tables-class-earlier-result = Match { $match }: { $result }
tables-class-results = Results
tables-class-no-results = No match is over yet.
# A button that opens a menu. $table is such as "Table 3".
tables-class-more = More for { $table }
tables-class-add = Add a table
tables-class-added = Table { $number } is open.
tables-class-free-seat = Clear { $name }’s seat
    .detail = The next person who types this table’s code takes the seat. They continue the same match.
tables-class-free-seat-yes = Clear the seat
tables-class-free-table = Clear this table
    .detail = The match stops, and all its seats become empty. The same code then starts a new match. The results are kept.
tables-class-free-all = Clear all the tables
    .detail = Every match stops, and all the seats become empty. The same codes then start new matches. The results are kept.
tables-class-end = End the match
    .detail = The match stops, and no one wins. To start again, the pupils can press “{ play-rematch }”.

## Printed codes, for a class's tables and for a tournament's players

tables-class-codes = Print the codes
tables-class-codes-title = Codes to print
tables-class-codes-advice = Cut them out, and give one to each table.
tables-class-print = Print
tables-class-back = Back to the class
# Printed under a QR code, in one short line. An address follows.
tables-ticket-scan = Scan the QR code, or open:
# Printed under that address. A code follows.
tables-ticket-type = Then type:

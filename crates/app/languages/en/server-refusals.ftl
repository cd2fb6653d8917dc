### Why the server cannot do what was asked. One reason may be several of these messages, shown one after another.
### $seat is the name of a seat: South, East or North.

## Any request

refusal-cross-site = Pages of other sites may not use this server.
refusal-not-found = There is nothing at this address.
refusal-too-slow = The connection is too slow. The server waited { $seconds } seconds. Try again.
refusal-too-large = This is too large for the server. The limit is { $kilobytes } KB.
refusal-too-many-requests = The server is getting too many requests from your network. Try again in a moment.
refusal-too-many-connections = The server has too many connections from here. Close some pages.
refusal-internal = The server had a problem. Tell the person who runs it.
refusal-busy = The server is busy. Try again in a moment.
refusal-out-of-time = The computer found no answer in { $seconds } seconds.
refusal-damaged = The server’s copy of this is damaged, so it cannot be shown. Tell the person who runs the server. The cause is in its log.
refusal-storage = The server could not save that, so nothing has changed. Its disk may be full.
refusal-long-qr-code = This link is too long for a QR code.

## Names

# The next message says what is wrong. $name is one name from a list of players.
refusal-in-name = There is a problem with the name “{ $name }”.
refusal-long-name = A name or title cannot be longer than { $most } characters.
refusal-invisible-name = A name or title needs at least one character that can be seen.
refusal-blank-name = A player’s name cannot be empty.
# A list may be pasted from a spreadsheet.
refusal-long-list = A list cannot have more than { $rows } lines or { $cells } cells.

## Opening a table

refusal-too-many-tables = Too many tables were opened from here in the last hour. Try again later.
refusal-no-room = This server has no room for more tables. Ask the person who runs it.
refusal-no-such-seat = There is no { $seat } with two players.
refusal-only-computers = At least one seat must be for a person.
refusal-seat-twice = { $seat } cannot be both your seat and the computer’s seat.
refusal-clock = A clock must have from 1 to { $most } seconds. Each move can add from 0 to { $most } seconds.
refusal-class-size = A class must have from 1 to { $most } tables.

## At a table

refusal-no-table = There is no such table on this server. Check that the link is complete.
refusal-no-token = This link has no seat at this table. Check that it is complete.
refusal-wrong-invite = This link or code is not for this table.
refusal-full = Someone has just taken that seat, or the table is full.
refusal-computers-seat = That is the computer’s seat.
refusal-not-your-turn = It is { $seat }’s turn.
refusal-wrong-turn = The match has changed. Look at the board again.
refusal-not-playing = You are no longer in this match.
refusal-no-time-left = You have no time left.
refusal-not-over = The match is not over.
refusal-no-move-at-table = There is no move to take back.
refusal-no-move-of-seat = You have no move to take back.
refusal-other-asked-first = Another player has already asked to take back a move.
refusal-no-one-asks = No one is asking to take back a move now.
refusal-has-played = You have already made a move. To leave, you must give up.
refusal-under-way = The match has started. To end it, you must give up.
refusal-too-long = This table has reached its limit of { $most } moves and other changes. Give up to end the match.
refusal-seat-empty = A seat is empty, so the table stays open for anyone who types its code. You can clear a seat instead.
refusal-in-tournament = This table is part of a tournament. Only the organiser can do that.
refusal-too-many-followed = One page cannot show more than { $most } tables.

## Tournaments. A round here is a round of the tournament, in which each player has one game.

refusal-no-tournament = There is no such tournament on this server. Check that the link is complete.
refusal-not-organiser = Only the organiser can do that.
refusal-too-few-names = A tournament needs at least two names.
refusal-too-many-players = A tournament cannot have more than { $most } players.
refusal-too-many-to-meet = When everyone plays everyone, a tournament cannot have more than { $most } players.
refusal-minutes = The minutes must be from 1 to { $most }, not { $minutes }.
refusal-rounds = The number of rounds must be from { $fewest } to { $most }, not { $rounds }.
refusal-players-changed = The list of players has just changed. Check it, then try again.
refusal-slip-changed = This page does not have the player’s latest ticket. Load the page again, then try again.
refusal-unfinished = Round { $round } is not finished. Wait for its games to end, or enter their results.
refusal-wrong-round = The next round is round { $round }.
refusal-not-paired = Round { $round } has not started.
refusal-not-being-played = Round { $round } is not being played now.
refusal-no-more-rounds = The tournament has had all of its rounds.
refusal-too-few-present = Fewer than two players are here.
refusal-all-have-met = The players who are here have all played each other.
refusal-no-pairing = No new round is possible. Two players would meet again, or someone would have no game for a second time.
# The next message says what is wrong. $board is the number of one game in the round.
refusal-on-board = There is a problem with board { $board }.
# These two rounds are the two halves of one game.
refusal-seed-total = The seeds of both halves must add up to { $total }, not { $given }.
refusal-result-needed = This game was closed before its end. You can change its result, but you cannot remove it.
refusal-too-many-changes = A tournament cannot have more than { $most } changes.

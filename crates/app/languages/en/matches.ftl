### The list of past matches, and importing and exporting them.

## The list

play-matches-title = Past matches
play-matches-introduction = The matches that you play on this device are kept only in this browser. Use a backup to move them, your studies and your progress to another device.
play-matches-none = You have no matches yet. Each match that you play will be here.
play-matches-back-up = Back up
play-matches-import = Import
play-matches-export-all = Export all

## One match in the list

# The name of a match of two players.
play-matches-against = { $first } against { $second }
# $note is the computer’s level, or “Gave up”.
play-matches-player = { $name } ({ $note })
play-matches-in-play = Not finished
play-matches-test = A test of the course
# The player used a hint, took back a move or studied the match.
play-matches-with-help = With help
# $pits is the number of pits above the usual six.
play-matches-head-start =
    { $who ->
        [you]
            { $pits ->
                [one] Head start of { $pits } pit for you
               *[other] Head start of { $pits } pits for you
            }
       *[other]
            { $pits ->
                [one] Head start of { $pits } pit for { $who }
               *[other] Head start of { $pits } pits for { $who }
            }
    }
play-matches-imported-on = Imported { $date }
# A button that opens a menu. $title is the name of a match or a study.
play-matches-actions = More for { $title }
# $title is the name of the match.
play-matches-delete-title = Delete this match?
    .detail = “{ $title }” will be deleted for ever.

## Importing

play-import-title = Import records or a backup
play-import-paste = Paste a record, or choose a file
play-import-file = Choose a file
play-import-read = Import
# The title of a list of problems in a file that the app could still read.
play-import-warnings = Warnings about this file
play-import-old-encoding = This file was read as Windows-1252, an old way to save letters. Check that the names look right.
play-import-too-large = This is too large. The app can read { $records } MB of records, or a backup of { $backup } MB.
# Both numbers are large.
play-matches-too-many = This file has { $count } matches. The app can import only { $most } at a time.
# $count is the number of the last match in the file.
play-matches-cut-title = Part of this file may be missing
    .detail = The file stops in the middle of match { $count }. There is no result or * at its end. Some moves or matches may be missing.
play-matches-import-anyway = Import what is there
play-matches-imported =
    { $count ->
        [one] You imported { $count } match.
       *[other] You imported { $count } matches.
    }
play-matches-known =
    { $count ->
        [one] { $count } match was here already.
       *[other] { $count } matches were here already.
    }

## Exporting

# $count is at least 2.
play-matches-files = There are { $count } files, so that each file is small enough to import.
# One item of the list in the next message.
play-matches-dated = { $title } ({ $date })
# $matches lists up to three matches. $count says how many it lists.
play-matches-not-exported =
    { $count ->
        [one] This match is damaged, so it is not in the file: { $matches }.
       *[other] These matches are damaged, so they are not in the file: { $matches }.
    }
play-matches-more-damaged =
    { $count ->
        [one] { $count } more match is damaged too.
       *[other] { $count } more matches are damaged too.
    }

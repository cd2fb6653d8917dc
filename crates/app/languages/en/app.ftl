### Words that many screens use.

app-name = Ba-awa
# The title of the browser's tab. $screen is the heading of the screen.
app-title = { $screen } · { app-name }

## The top bar. It has little room, so each section has one short word.

# A screen reader says this for the top bar's links.
app-sections = Sections
section-new = Play
section-learn = Learn
section-progress = Progress
section-puzzles = Puzzles
section-study = Study
section-tables = Friends
section-matches = Matches

## Buttons

app-home = Back to the first screen
app-close = Close
app-save = Save
app-delete = Delete
app-cancel = Cancel
# This button closes a message.
app-dismiss = Close the message
app-retry = Try again
app-more = More
# $what is the label of the box that has the text, such as "Link to play".
app-copy = Copy: { $what }
app-copied = Copied.
app-copy-by-hand = The text is selected. Now copy it.

## Problems and waiting

app-broken-link = This link does not work
app-failed = Something went wrong
app-no-such-page = This page does not exist.
app-nothing-lost = Your own matches have not changed.
# $cause is the browser's own report. It is for a programmer, and is not translated.
app-unexpected = Something went wrong. The browser reports: { $cause }
app-server-unreachable = The server cannot be reached. Check the connection, and check that the server is on.
app-engine-failed = A part of the app did not start. Check the connection, or try another browser.
app-waiting-for-server = Waiting for the server…
app-working = Thinking…

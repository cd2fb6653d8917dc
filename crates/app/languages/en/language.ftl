### The language itself, and what the page says before the app has started. Translate this file first.

# The name of this language, in this language. People choose it from a list.
language-name = English
# This is shown under the list of languages. Say here who made the translation, and whether it has been checked.
# To show nothing, keep it as it is.
language-note = { "" }
language-unfinished = This translation is not finished. Some words are in English.
# A screen reader says this for the list of languages.
language-choose = Language
language-not-loaded = That language could not be downloaded. Check the connection, and choose it again.

## Before the app has started. These messages cannot have values.

start-loading = Loading…
start-too-old = This browser is too old for Ba-awa. Please update it, or try another browser.
# A link to the file baawa.html follows.
start-in-folder = This page works only on a web site. To play from a folder, open this file:
start-not-loaded = Ba-awa could not be loaded. Check the connection, and then reload this page.

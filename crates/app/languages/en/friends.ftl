### Playing by link, in a copy of the app that has no server. The words for a copy with a server are in tables.ftl.

friends-title = Play by link
friends-needs-server = Playing by link needs a server. This copy of Ba-awa has no server. It runs only on your device.
# “Play with a class” is the name of a file, so it stays in English. A command is shown under this message.
friends-server-advice = A computer with the baawa program can be the server for its network. On that computer, open “Play with a class”, or type this command:
friends-instead = Play together on this device

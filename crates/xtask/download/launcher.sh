#!/bin/sh
# Starts Ba-awa in a window that shows its messages.

# A file manager on Linux may start this file with no window, and then no one could stop the server.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
      exec "${terminal% *}" "${terminal#* }" /bin/sh "$0" "$@"
    fi
  done
fi

echo "Keep this window open while you play. Close it to stop Ba-awa."
echo
"$(dirname "$0")/baawa" serve --launch --log warn --host @HOST@ "$@" && exit
echo
echo "Ba-awa has stopped because of the problem above. Press Enter to close this window."
read -r _
exit 1

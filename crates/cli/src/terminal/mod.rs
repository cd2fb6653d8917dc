//! The game in a terminal: full screen, or as lines of text.

### The page about where the games come from. It says only what its sources say, so add no facts.

origins-title = Where Ba-awa comes from
origins-about-people = Ba-awa is a mancala, a game of seeds and pits. It comes from the Twi, an Akan people of southern and central Ghana. It is also called Anenam.
origins-about-oware = The game Oware comes from the same region. Ba-awa is simpler and quicker. Women and children have played it for a long time.
origins-about-bell = S. Afoakwa taught the game to R. C. Bell in 1957. Bell published it in 1969.
origins-about-nam-nam = Some people use the name Nam-Nam for Ba-awa, as Mancala World does. This app uses it for a similar game, as the Oware Society does. In that game, you play for the last eight, and you feed an empty side.
origins-about-names = In Twi, Nam-Nam means “to roam”, or to walk from place to place. The Yoruba call that game Jerin-Jerin. People in Antigua call it Round and Round.
origins-about-obridjie = Obridjie is a game of the Ijaw people of Nigeria. K. C. Murray saw it in 1946. H. J. R. Murray published it in 1951.
origins-sources = Our source for Ba-awa is Mancala World. For Nam-Nam, it is the Oware Society. For Obridjie, it is Murray, as Ludii and Wikipedia quote him.

## A list of the rules in rules.ftl that are not from the traditional sources

# $game is a name such as Nam-Nam.
origins-ours = Rules that we chose for { $game }
    .detail = Our sources do not say what happens in every case. So we chose the rules below for this app. All the other rules are traditional.
# Shown when the chosen house rules have a rule that is not in the sources.
origins-other-programs = Some house rules come from other computer programs.

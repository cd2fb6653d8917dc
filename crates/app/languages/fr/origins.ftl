### La page sur l'origine des jeux.

origins-title = D’où vient le Ba-awa
origins-about-people = Le Ba-awa est un mancala, un jeu de graines et de trous. Il vient des Twi, un peuple akan du sud et du centre du Ghana. On l’appelle aussi Anenam.
origins-about-oware = L’awalé (Oware) vient de la même région. Le Ba-awa est plus simple et plus rapide. Les femmes et les enfants y jouent depuis longtemps.
origins-about-bell = S. Afoakwa a enseigné ce jeu à R. C. Bell en 1957. Bell l’a publié en 1969.
origins-about-nam-nam = Certains donnent le nom Nam-Nam au Ba-awa, comme Mancala World. Cette application donne ce nom à un jeu de la même famille, comme l’Oware Society. Dans ce jeu, on joue pour les huit dernières, et on nourrit un camp vide.
origins-about-names = En twi, Nam-Nam veut dire « errer », c’est-à-dire aller d’un endroit à l’autre. Les Yoruba appellent ce jeu Jerin-Jerin. À Antigua, on l’appelle Round and Round.
origins-about-obridjie = L’Obridjie est un jeu du peuple ijaw, au Nigeria. K. C. Murray l’a observé en 1946. H. J. R. Murray l’a publié en 1951.
origins-sources = Notre source pour le Ba-awa est Mancala World. Pour le Nam-Nam, c’est l’Oware Society. Pour l’Obridjie, c’est Murray, cité par Ludii et Wikipédia.

origins-ours = { $game } : les règles que nous avons choisies
    .detail = Nos sources ne disent pas quoi faire dans tous les cas. Nous avons donc choisi les règles ci-dessous pour cette application. Toutes les autres règles sont traditionnelles.
origins-other-programs = Certaines règles maison viennent d’autres logiciels.

play-home-title =
    Semez les graines.
    Prenez-les par quatre.
play-home-introduction = Le Ba-awa est un mancala du Ghana, pour deux ou trois joueurs. Il s’apprend en quelques minutes. Essayez aussi Nam-Nam et Obridjie.
play-home-play = Jouer maintenant
play-home-resume = Continuer votre partie
play-home-in-play = En cours : { $match }
play-home-quick-match = Jouez une manche contre l’ordinateur ({ $level }).
play-home-quick-match-of = { $game } : jouez une manche contre l’ordinateur ({ $level }).

play-home-choose = Préparer une partie
    .detail = Choisissez le jeu et les joueurs
play-home-progress = Vos progrès
    .detail = Gagnez aux cinq niveaux, et apprenez à battre l’ordinateur parfait
play-home-learn = Apprendre
    .detail = De courtes leçons, une règle à la fois
play-home-puzzles = Problèmes
    .detail = Du facile au difficile, et un nouveau chaque jour
play-home-tables = Jouer avec un lien
    .detail = En famille, entre amis ou en classe
play-home-study = Étude
    .detail = Voyez ce que vaut chaque coup
play-home-matches = Parties jouées
    .detail = Voyez leur bilan, ou faites une sauvegarde
play-home-rules = Règles et origines
    .detail = Tout le jeu sur une page

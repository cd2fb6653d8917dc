result-win-round =
    { $who ->
        [you] Vous gagnez la manche : { $score }
       *[other] { $who } gagne la manche : { $score }
    }
result-draw-round = Égalité dans cette manche : { $score }
result-win-match =
    { $who ->
        [you] Vous gagnez la partie avec le plus de trous : { $score }
       *[other] { $who } gagne la partie avec le plus de trous : { $score }
    }
result-draw-match = Égalité en nombre de trous : { $score }
result-wins-match =
    { $who ->
        [you] Vous gagnez la partie
       *[other] { $who } gagne la partie
    }
result-round-over = La manche est finie
result-match-over = La partie est finie
result-both-lose = Personne ne marque de point

result-gave-up =
    { $who ->
        [you] Vous avez abandonné.
       *[other] { $who } a abandonné.
    }
result-out-of-time =
    { $who ->
        [you] Vous n’avez plus de temps.
       *[other] { $who } n’a plus de temps.
    }
result-counts-as = On compte donc les graines ainsi : { $score }.
tournaments-ended = L’organisateur a arrêté cette partie.

result-wins =
    { $who ->
        [you] Vous gagnez
       *[other] { $who } gagne
    }
result-draw = Égalité
result-leads =
    { $who ->
        [you] Vous menez
       *[other] { $who } mène
    }
result-no-leader = Personne ne mène

result-title-numbered = Manche { $round } · graines
result-title-round = Graines prises
result-title-match = La partie · trous
result-title-gave-up = Par abandon
result-title-time = Le temps est écoulé
result-title-entry = Saisi par l’organisateur

result-won =
    { $who ->
        [you] Vous avez gagné
       *[other] { $who } a gagné
    }
result-won-overall =
    { $who ->
        [you] Vous avez gagné au total
       *[other] { $who } a gagné au total
    }
result-draw-overall = Égalité au total
result-with-score = { $result } : { $score }

parts-rounds-part = Manche { $part } sur 2
parts-rounds-title-first-round = Manche 1 sur 2 · graines
parts-rounds-title-both-rounds = Deux manches · total des graines
parts-rounds-first = La première manche
parts-rounds-play-second = Jouer la deuxième manche
parts-rounds-watch-second = Regarder la deuxième manche
parts-rounds-win-first-round =
    { $who ->
        [you] Vous menez après la première manche : { $score }
       *[other] { $who } mène après la première manche : { $score }
    }
parts-rounds-draw-first-round = Personne ne mène après la première manche : { $score }
parts-rounds-win-both-rounds =
    { $who ->
        [you] Vous gagnez après les deux manches : { $score }
       *[other] { $who } gagne après les deux manches : { $score }
    }
parts-rounds-draw-both-rounds = Égalité après les deux manches : { $score }
parts-rounds-give-up-title = Abandonner cette manche ?
parts-rounds-give-up-cost = Le joueur qui abandonne perd seulement cette manche. Il garde les graines de son grenier, mais pas plus de 20. L’autre joueur prend le reste.
parts-rounds-second-remains = Vous jouerez quand même la deuxième manche.

parts-halves-part =
    { $part ->
        [1] Première manche
       *[other] Deuxième manche
    }
parts-halves-title-first-round = Première manche · graines
parts-halves-title-both-rounds = Deux manches · total des graines
parts-halves-first = La première manche
parts-halves-play-second = Jouer la deuxième manche
parts-halves-watch-second = Regarder la deuxième manche
parts-halves-win-first-round =
    { $who ->
        [you] Vous menez après la première manche : { $score }
       *[other] { $who } mène après la première manche : { $score }
    }
parts-halves-draw-first-round = Personne ne mène après la première manche : { $score }
parts-halves-win-both-rounds =
    { $who ->
        [you] Vous gagnez après les deux manches : { $score }
       *[other] { $who } gagne après les deux manches : { $score }
    }
parts-halves-draw-both-rounds = Égalité après les deux manches : { $score }
parts-halves-give-up-title = Abandonner cette manche ?
parts-halves-give-up-cost = Le joueur qui abandonne perd seulement cette manche. Il garde les graines de son grenier, mais pas plus de 20. L’autre joueur prend le reste.
parts-halves-second-remains = Vous jouerez quand même la deuxième manche.

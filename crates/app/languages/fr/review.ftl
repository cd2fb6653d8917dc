review-title = Bilan
review-title-of-round = Bilan de la manche { $round }
review-nothing-yet = Personne n’a encore joué dans cette manche. Il n’y a donc pas de bilan.
review-ended = Score final : { $score }.
review-working =
    { $done ->
        [one] L’entraîneur a regardé { $done } coup sur { $moves }.
       *[other] L’entraîneur a regardé { $done } coups sur { $moves }.
    }

review-no-mistake =
    { $who ->
        [you] Vous n’avez fait aucune erreur.
       *[other] { $who } n’a fait aucune erreur.
    }
review-no-mistake-by-any = { $names } n’ont fait aucune erreur.
review-well-played = Bien joué !
review-found-best =
    { $who ->
        [you] Au coup { $move }, vous avez fait le bon choix.
       *[other] Au coup { $move }, { $who } a fait le bon choix.
    }
review-biggest-mistake =
    { $who ->
        [you] Le coup { $move } est votre plus grosse erreur.
       *[other] { $who } a fait sa plus grosse erreur au coup { $move }.
    }
review-lesson = Leçon : { $idea }

review-move =
    { $who ->
        [you] Coup { $move } sur { $moves }, joué par vous.
       *[other] Coup { $move } sur { $moves }, joué par { $who }.
    }
review-played =
    { $loss ->
        [0] Ce coup a été joué. C’est un des meilleurs coups.
       *[other] Ce coup a été joué. Il fait perdre { $loss } graines.
    }
review-task =
    { $who ->
        [you] Ici, vous avez joué { $pit }. Trouvez un meilleur coup.
       *[other] Ici, { $who } a joué { $pit }. Trouvez un meilleur coup.
    }

review-all-moves = Coups
review-first-mistake = Première erreur
review-next-mistake = Autre erreur
review-again = Réessayer
review-answer = Solution
review-return = Bilan

review-show-happens = Suite
review-show-better = Le bon coup
review-line-playing = Voici les meilleurs coups après { $pit }. Coup { $move } sur { $moves }.
review-line-ended = Score final après { $pit } et les meilleurs coups : { $score }.
review-line-stopped = Voici les greniers après { $pit } : { $stores }.

review-back-to-match = Retour à la partie
review-study = Ouvrir dans l’étude
review-moves = Coups
review-graph = Ce graphique montre, après chaque coup, comment la manche finirait avec les meilleurs coups : { $scores }
review-forecast = Fin prévue
review-accuracy = Meilleurs coups trouvés
review-share = { NUMBER($share, style: "percent") }
review-best-count = { $best } sur { $choices }
review-seeds-lost =
    { $seeds ->
        [one] { $seeds } graine perdue
       *[other] { $seeds } graines perdues
    }
review-no-choice = Tous les coups se valaient

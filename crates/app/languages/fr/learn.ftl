### La liste des leçons, et les mots communs à toutes les leçons.

learn-title = Apprendre à jouer
learn-introduction = Chaque leçon dure une ou deux minutes. Vous jouez chaque coup vous-même.
learn-begin = Commencer
learn-carry-on = Ensuite : { $lesson }
learn-for-teachers = Pour les enseignants
learn-done = Terminée
learn-ideas = Des idées pour gagner
    .detail = Faites ces leçons quand vous connaissez les règles.
learn-sisters = Jeux de la même famille
    .detail = Vous jouez au Nam-Nam ou à l’Obridjie ? Les leçons 1 à 4 valent aussi pour ces jeux. Les leçons suivantes montrent ce qui change.
learn-further = Après les leçons
learn-practise = Jouer une première manche
    .detail = Contre un ordinateur qui débute aussi
learn-origins = D’où vient le jeu
    .detail = L’histoire du jeu
learn-sheet = Une fiche pour la classe
    .detail = Des problèmes et leurs solutions à imprimer
learn-no-such-lesson = Cette leçon n’existe pas.

learn-step = Étape { $step } sur { $steps }
learn-played-as = Ce jeu s’appelle { $game }.
learn-play = Jouez { $pit }, et regardez.
learn-verdicts-right = C’est juste.
learn-verdicts-wrong = Ce n’est pas ça.

learn-tried =
    { $laps ->
        [1] Le coup { $pit } a fini en { $last }.
       *[other] Le coup { $pit } a fini en { $last }, après { $laps } poignées.
    }
learn-replied =
    { $who ->
        [you] Puis vous avez joué { $pit }.
       *[other] Puis { $who } a joué { $pit }.
    }
learn-took-owner =
    { $who ->
        [you] Vous avez pris quatre graines en { $pit }, car c’est votre trou.
       *[other] { $who } a pris quatre graines en { $pit }, car c’est son trou.
    }
learn-took-last-seed =
    { $who ->
        [you] Vous avez pris quatre graines en { $pit }, avec votre dernière graine.
       *[other] { $who } a pris quatre graines en { $pit }, avec sa dernière graine.
    }

learn-lessons = Leçons
learn-show-me = Montrez-moi
learn-my-turn = À moi
learn-again = Encore
learn-try-again = Réessayer
learn-next = Continuer
learn-puzzles = Faire les problèmes
learn-play-now = Jouer une manche

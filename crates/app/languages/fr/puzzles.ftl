puzzles-title = Problèmes
puzzles-introduction = Trouvez le seul coup qui gagne la manche ou qui donne l’égalité. Jouez ensuite jusqu’à la fin.
puzzles-date =
    { $day ->
        [1] { $weekday } 1er { $month }
       *[other] { $weekday } { $day } { $month }
    }
puzzles-today = Problème du jour
puzzles-today-detail = Aujourd’hui, tout le monde a les trois mêmes problèmes.
puzzles-streak =
    { $days ->
        [one] Votre série : { $days } jour
       *[other] Votre série : { $days } jours de suite
    }
puzzles-solved-today = { $grade } : résolu
puzzles-practice = Entraînement
puzzles-by-idea = Par idée
puzzles-by-theme = Par thème
puzzles-mistakes = Vos erreurs
puzzles-mistakes-count =
    { $count ->
        [one] { $count } position tirée de vos parties
       *[other] { $count } positions tirées de vos parties
    }
puzzles-solved-count =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
puzzles-no-such-puzzle = Ce problème n’existe pas.

puzzles-kind-easy = Facile
    .detail = Suivez votre coup jusqu’au bout
puzzles-kind-medium = Moyen
    .detail = Prévoyez deux ou trois tours
puzzles-kind-hard = Difficile
    .detail = Prévoyez quatre ou cinq tours
puzzles-kind-last-seed = La dernière graine
    .detail = Finissez dans un trou de trois graines
puzzles-kind-owner = Quatre chez soi
    .detail = Faites un groupe de quatre dans votre camp
puzzles-kind-denying = Rien à prendre
    .detail = Ne laissez rien à prendre à Nord
puzzles-kind-pass = Nord passe
    .detail = Laissez Nord sans graines, et rejouez
puzzles-kind-ending = La fin
    .detail = Prenez les derniers groupes de quatre
puzzles-kind-opening = Le début
    .detail = Trouvez un coup sur un plateau plein

puzzles-numbered = Problème { $number }
puzzles-task =
    { $canWin ->
        [true] Trouvez le seul coup qui gagne la manche.
       *[false] Trouvez le seul coup qui donne l’égalité.
    }
puzzles-last-eight =
    { $youStarted ->
        [true] Vous aurez les huit dernières graines.
       *[false] Nord aura les huit dernières graines.
    }
puzzles-go-on =
    { $canWin ->
        [true] Bien. Continuez pour gagner.
       *[false] Bien. Continuez pour faire égalité.
    }
puzzles-solved =
    { $canWin ->
        [true] Bravo ! Vous gagnez : { $score }.
       *[false] Bravo ! Il y a égalité : { $score }.
    }
puzzles-solved-early =
    { $canWin ->
        [true] Bravo ! Avec les meilleurs coups, vous allez gagner.
       *[false] Bravo ! Avec les meilleurs coups, vous ferez égalité.
    }
puzzles-key = La solution était { $pit }.
puzzles-next = Problème suivant
puzzles-more = Autres problèmes

puzzles-sheet-title = Fiche de problèmes
puzzles-sheet-introduction = Imprimez des problèmes pour une classe ou un voyage. Les solutions sont sur une page à part.
puzzles-sheet-theme = Idée ou thème
puzzles-sheet-any-theme = Tous
puzzles-sheet-grade = Difficulté
puzzles-sheet-mixed = Mélange
puzzles-sheet-count = Problèmes
puzzles-sheet-another = Nouvelle fiche
puzzles-sheet-print = Imprimer

puzzles-sheet-heading = Problèmes : { $game }
puzzles-sheet-number = Fiche { $number }
puzzles-sheet-page = { $sheet }, page { $page } sur { $pages }
puzzles-sheet-name = Nom
puzzles-sheet-rules = Vous êtes Sud. Ramassez les graines d’un trou et semez dans le sens des flèches. Si la dernière tombe sur d’autres graines, ramassez-les toutes et continuez. Quand un trou arrive à quatre graines, son propriétaire les prend. Mais si c’est avec votre dernière graine, elles sont pour vous.
puzzles-sheet-starter-takes = Le joueur qui a commencé prend les huit dernières graines.
puzzles-sheet-goal =
    { $canWin ->
        [true] { $number }. Quel coup gagne ?
       *[false] { $number }. Quel coup fait égalité ?
    }
puzzles-sheet-store =
    { $seeds ->
        [one] { $seat } : { $seeds } graine
       *[other] { $seat } : { $seeds } graines
    }
puzzles-sheet-starter-store =
    { $seeds ->
        [one] { $seat } : { $seeds } graine (a commencé)
       *[other] { $seat } : { $seeds } graines (a commencé)
    }
puzzles-sheet-answers = Solutions
puzzles-sheet-play = Jouez { $pit }.
puzzles-sheet-line = Les premiers coups sont { $line }.

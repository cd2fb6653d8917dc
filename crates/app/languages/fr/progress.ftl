progress-title = Vos progrès
progress-title-named = Progrès : { $name }

progress-ladder = L’échelle : { $game }
progress-ladder-detail = Pour monter sur l’échelle, battez un niveau sans indice et sans reculer.
progress-top-game = Contre le niveau { level-perfect }, vous jouez toujours au Ba-awa sans règles maison. À ce jeu, le joueur qui commence peut gagner.
progress-play = Jouer
progress-beaten = Réussi
progress-count-won =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
progress-count-helped =
    { $count ->
        [one] { $count } victoire avec aide
       *[other] { $count } victoires avec aide
    }
progress-count-drawn =
    { $count ->
        [one] { $count } égalité
       *[other] { $count } égalités
    }
progress-count-lost =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
progress-not-played = Pas encore joué

progress-test-failed = Vous n’avez pas réussi le test cette fois. Vous pouvez le refaire.
progress-test-with-help = Vous avez gagné avec de l’aide. Pour réussir le test, gagnez sans indice et sans reculer.
progress-won-with-help = Vous avez gagné avec de l’aide. Pour monter sur l’échelle, gagnez sans indice, sans avance et sans reculer.
progress-won-unaided = Vous avez battu le niveau { $level } sans aide.
progress-next-level = Le niveau suivant est { $level }.
progress-at-top = Vous êtes en haut de l’échelle !

progress-due-course =
    { $positions ->
        [one] Aujourd’hui, révisez { $positions } position du cours.
       *[other] Aujourd’hui, révisez { $positions } positions du cours.
    }
progress-due-mistakes = Aujourd’hui, révisez { $mistakes } de vos erreurs.
progress-due-both =
    { $positions ->
        [one] Aujourd’hui, révisez { $positions } position du cours et { $mistakes } de vos erreurs.
       *[other] Aujourd’hui, révisez { $positions } positions du cours et { $mistakes } de vos erreurs.
    }
progress-nothing-due = Vous n’avez rien à réviser aujourd’hui.
progress-due-tomorrow =
    { $count ->
        [one] Demain, vous aurez { $count } position.
       *[other] Demain, vous aurez { $count } positions.
    }
progress-due-later =
    { $count ->
        [one] Dans { $days } jours, vous aurez { $count } position.
       *[other] Dans { $days } jours, vous aurez { $count } positions.
    }
progress-most-missed = L’idée que vous oubliez le plus
progress-missed-in = Vous l’avez oubliée dans { $missed } de vos { $rounds } dernières manches. Faites la leçon.

progress-practise = Réviser
progress-course = Continuer le cours
progress-lesson-detail = Votre prochaine leçon dure une ou deux minutes.
progress-play-level = Jouer au niveau { $level }
progress-level-detail = C’est le niveau suivant sur votre échelle. Gagnez une manche du jeu { $game }, sans indice et sans reculer.

tournaments-title = Tournoi
tournaments-tile = Organiser un tournoi
    .detail = Donnez les noms. L’application forme les paires et compte les points.
tournaments-mine = Mes tournois
tournaments-organiser = Organisateur
tournaments-back = Retour au tournoi
tournaments-not-here = Cet appareil ne gère pas ce tournoi. Ouvrez-le avec le lien privé de l’organisateur.
tournaments-reconnecting = La connexion est perdue. Nouvel essai… Le tournoi est bien gardé sur le serveur.
tournaments-round = Ronde { $round }
tournaments-board = Plateau { $board }
tournaments-round-and-board = Ronde { $round }, plateau { $board }
tournaments-byes = Au repos : { $names }
tournaments-system-swiss = Système suisse
    .detail = Quelques rondes. Vous jouez contre des joueurs qui ont à peu près autant de points que vous.
tournaments-system-all-play-all = Tous contre tous
    .detail = Chaque joueur rencontre une fois tous les autres.

tournaments-column-rank = N°
tournaments-column-name = Nom
tournaments-column-points = Points
tournaments-column-opponents = Adv.
tournaments-column-seeds = Graines
tournaments-column-board = Plateau
tournaments-column-player = Joueur
tournaments-column-players = Joueurs
tournaments-column-first-half = Manche 1
tournaments-column-second-half = Manche 2
tournaments-column-total = Total
tournaments-column-best = Trouvés
tournaments-column-choices = Choix
tournaments-column-seeds-lost = Graines perdues

tournaments-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournaments-round-count =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
tournaments-after-round = Après la ronde { $round } sur { $rounds }
tournaments-in-round = Ronde { $round } sur { $rounds }
tournaments-games-finished =
    { $finished ->
        [one] { $finished } partie finie sur { $games }
       *[other] { $finished } parties finies sur { $games }
    }
tournaments-won-by = Gagné par { $names }
tournaments-shared-win = { $count } joueurs partagent la première place

tournaments-game-playing = En cours
tournaments-game-second-half = Deuxième manche en cours, après { $score }
tournaments-game-half = Manche { $half }
tournaments-game-finished = Finie
tournaments-game-no-result = Pas encore de résultat
tournaments-game-bye = Repos : pas de partie, et 1 point
tournaments-game-rest = Pas de partie dans cette ronde
tournaments-game-won = { $name } a gagné
tournaments-game-won-by-seeds = { $name } a gagné { $score }
tournaments-game-won-on-time = Le temps est écoulé. Avec les meilleurs coups, { $name } gagne { $score }.
tournaments-game-draw-on-time = Le temps est écoulé. Avec les meilleurs coups, il y a égalité.
tournaments-game-draw = Égalité
tournaments-game-both-lose = Personne ne marque de point
tournaments-game-entered = saisi par vous

tournaments-standings = Classement
tournaments-absent-in =
    { $count ->
        [one] Absence à la ronde { $rounds }
       *[other] Absence aux rondes { $rounds }
    }
tournaments-withdrawn = A quitté le tournoi
tournaments-annulled = A quitté le tournoi tôt : ses parties ne comptent pas
tournaments-ahead-opponents-points = Devant grâce aux points des adversaires
tournaments-ahead-mutual-games = Devant grâce aux parties entre eux
tournaments-ahead-seeds = Devant grâce aux graines
tournaments-scoring = Une victoire donne 1 point. Une égalité donne ½ point.
tournaments-ties-original = Si des joueurs ont autant de points, on compare les points de leurs adversaires ({ tournaments-column-opponents }). Puis on compare leurs graines.
tournaments-ties-swiss = Si des joueurs ont autant de points, on compare les points de leurs adversaires ({ tournaments-column-opponents }). Puis on compare les parties jouées entre eux, et enfin leurs graines.
tournaments-ties-all-play-all = Si des joueurs ont autant de points, on compare les parties jouées entre eux. Puis on compare leurs graines.

tournaments-new-introduction = Chaque partie a deux manches. Chaque joueur commence une manche. Celui qui a le plus de graines au total gagne.
tournaments-new-name = Nom du tournoi (facultatif)
tournaments-new-names = Joueurs
tournaments-new-names-hint = Écrivez ou collez les noms : un par ligne, ou avec des virgules. Vous pouvez aussi les copier d’un tableur.
tournaments-new-preview = Les joueurs
tournaments-new-preview-hint = Vous verrez les joueurs ici, et vous pourrez vérifier la liste.
tournaments-new-last-time = Les mêmes joueurs que la dernière fois
tournaments-new-count =
    { $count ->
        [0] La liste n’a aucun joueur.
        [one] La liste a { $count } joueur.
       *[other] La liste a { $count } joueurs.
    }
tournaments-new-left-out =
    { $count ->
        [one] { $count } ligne est laissée de côté.
       *[other] { $count } lignes sont laissées de côté.
    }
tournaments-new-quoted = « { $name } »
tournaments-new-repeats =
    { $count ->
        [one] Ce nom est répété : { $names }.
       *[other] Ces noms sont répétés : { $names }.
    }
tournaments-new-more-repeats =
    { $count ->
        [one] { $count } autre nom est répété.
       *[other] { $count } autres noms sont répétés.
    }
tournaments-new-repeat-advice = Un nom répété compte comme une autre personne. Si c’est une erreur, décochez-le.
tournaments-new-columns = Cochez les colonnes des noms
tournaments-new-column = Colonne { $number }
tournaments-new-row = Chaque ligne contient
tournaments-new-row-one = Une personne
tournaments-new-row-several = Plusieurs personnes
tournaments-new-plays = { $name } joue
tournaments-new-name-in-row = Le nom de la ligne { $row }
tournaments-new-boards = Jouer sur
tournaments-new-boards-devices = Écrans
tournaments-new-boards-wooden = Plateaux en bois
tournaments-new-system = Choix des adversaires
tournaments-new-minutes = Combien de minutes avez-vous ? (facultatif)
tournaments-new-rounds = Rondes
tournaments-new-fits =
    { $rounds ->
        [one] Vous avez le temps de jouer { $rounds } ronde de { $minutes } minutes.
       *[other] Vous avez le temps de jouer { $rounds } rondes de { $minutes } minutes.
    }
tournaments-new-takes =
    { $rounds ->
        [one] Le tournoi aura { $rounds } ronde.
       *[other] Le tournoi aura { $rounds } rondes.
    }
tournaments-new-clock =
    { $minutes ->
        [one] Avec une pendule, donnez à chaque joueur { $minutes } minute par manche.
       *[other] Avec une pendule, donnez à chaque joueur { $minutes } minutes par manche.
    }
tournaments-new-increment =
    { $seconds ->
        [one] Ajoutez { $seconds } seconde par coup.
       *[other] Ajoutez { $seconds } secondes par coup.
    }
tournaments-new-rushed = Il vous faut environ { $minutes } minutes. Sinon, beaucoup de parties ne seront pas finies.
tournaments-new-shorten-swiss = Jouez moins de rondes, ou prévoyez plus de temps.
tournaments-new-shorten-all-play-all = Choisissez « { tournaments-system-swiss } », qui permet de jouer moins de rondes. Ou prévoyez plus de temps.
tournaments-new-find-time = Prévoyez plus de temps, ou terminez la ronde avec « { tournaments-time-up } ».
tournaments-new-too-many-rounds =
    { $most ->
        [one] Personne ne rencontre deux fois le même adversaire. Avec { $players } joueurs, il y a donc { $most } ronde au plus. Choisissez moins de rondes, sauf si d’autres joueurs doivent venir.
       *[other] Personne ne rencontre deux fois le même adversaire. Avec { $players } joueurs, il y a donc { $most } rondes au plus. Choisissez moins de rondes, sauf si d’autres joueurs doivent venir.
    }
tournaments-new-bad-minutes = Pour les minutes, écrivez un nombre entier : 1 ou plus.
tournaments-new-bad-rounds = Pour les rondes, écrivez un nombre entier : 1 ou plus.
tournaments-new-open = Ouvrir le tournoi

tournaments-run-games = Parties
tournaments-run-round-shown = Ronde à afficher
tournaments-run-first = Donnez à chaque joueur son ticket. Il sert pour tout le tournoi. Touchez un nom pour le corriger, ou pour noter une absence.
tournaments-run-first-wooden = Touchez un nom pour le corriger, ou pour noter une absence. Puis lancez la première ronde.
tournaments-run-playing = Pour terminer la ronde avant la fin des parties, appuyez sur « { tournaments-time-up } ». Vous verrez d’abord les scores.
tournaments-run-wooden = Montrez ou imprimez la liste des parties. Quand elles sont finies, saisissez leurs résultats.
tournaments-run-ready = Toutes les parties de la ronde { $round } ont un résultat. Si un joueur doit manquer la ronde suivante, touchez son nom.
tournaments-run-over = Le tournoi est fini. Vous pouvez encore corriger les résultats.
tournaments-run-pair = Lancer la ronde { $round }
tournaments-run-finish = Terminer le tournoi ici
    .detail = Ce sera le classement final. Pour continuer plus tard, appuyez sur « { app-more } » et changez le nombre de rondes.
tournaments-run-tickets = Imprimer les tickets
tournaments-run-projector = Projecteur
tournaments-run-result = Saisir le résultat du plateau { $board }
tournaments-run-standings = Télécharger le classement
tournaments-run-records = Télécharger tous les relevés
tournaments-run-length = Changer le nombre de rondes
tournaments-run-forget-question = Cet appareil est peut-être le seul à pouvoir gérer le tournoi. Sans le lien privé, personne ne pourra plus lancer une ronde ni changer un résultat.
tournaments-run-link-advice = Ouvrez ce lien sur votre autre appareil. Ne le donnez pas aux joueurs. Avec ce lien, on peut lancer les rondes et changer les résultats.

tournaments-time-start = Lancer un compte à rebours
tournaments-time-minutes = Minutes pour cette ronde
tournaments-time-start-yes = Lancer
tournaments-time-stop = Arrêter le compte à rebours
tournaments-time-left = Temps restant pour cette ronde
tournaments-time-up = Temps écoulé
tournaments-time-explanation = L’ordinateur termine chaque partie commencée. Il joue seulement les meilleurs coups, pour les deux joueurs. Voici les scores.
tournaments-time-unplayed =
    { $count ->
        [one] Aucun coup n’a été joué sur le plateau { $boards }. Vous devez saisir son résultat.
       *[other] Aucun coup n’a été joué sur les plateaux { $boards }. Vous devez saisir leurs résultats.
    }
tournaments-time-may-change = Les parties continuent tant que vous ne les terminez pas. Un nouveau coup peut changer un score.
tournaments-time-nothing = L’ordinateur n’a aucune partie à terminer.
tournaments-time-confirm = Terminer ces parties
tournaments-time-by-best-play = Score avec les meilleurs coups
tournaments-time-scored = Le temps est écoulé. L’ordinateur a terminé cette partie avec les meilleurs coups pour les deux joueurs.

tournaments-sheet-print = Imprimer la liste des parties
tournaments-sheet-title = Liste des parties à imprimer
tournaments-sheet-advice = Le joueur du haut commence la manche 1. L’autre joueur commence la manche 2. Notez vos graines. Ensemble, les deux totaux font 96.
tournaments-results-enter = Saisir les résultats
tournaments-results-title = Résultats de la ronde { $round }
tournaments-results-advice = Écrivez les graines de chaque joueur pour les deux manches, ou choisissez qui a gagné. Les graines des deux joueurs font 96 en tout. Les plateaux sans résultat sont en haut. Vous pouvez les laisser vides.
tournaments-results-board = Le résultat du plateau { $board }
tournaments-results-need-seeds = Pour le plateau { $board }, il faut les graines des deux joueurs.
tournaments-results-save = Enregistrer les résultats

tournaments-result = Résultat
tournaments-result-by-seeds = En graines
    .detail = Pour les deux manches ensemble. Il y en a 96 en tout.
tournaments-result-wins = { $name } gagne
tournaments-result-remove = Retirer mon résultat
tournaments-result-seeds-of = Graines pour { $name }
tournaments-result-needs-seeds = Écrivez les graines des deux joueurs, ou choisissez un autre résultat.

tournaments-player-add = Ajouter un joueur
tournaments-player-add-advice = Le nouveau joueur commence à la prochaine ronde, avec zéro point.
tournaments-player-add-yes = Ajouter
tournaments-player-name = Nom
tournaments-player-present = Est là pour jouer
tournaments-player-absent = Manque la prochaine ronde
tournaments-player-withdraw = Quitte le tournoi
tournaments-player-still-paired = { $name } a encore une partie dans cette ronde. Si personne ne la joue, saisissez son résultat.
tournaments-player-withdrew = { $name } a quitté le tournoi. Saisissez un résultat pour terminer cette partie.
tournaments-player-annulled = Les parties jouées par { $name } ne compteront pour personne.
tournaments-player-rename = Corriger le nom

tournaments-tickets-title = Tickets à imprimer
tournaments-tickets-advice = Découpez les tickets, et donnez à chaque joueur le sien. Un ticket ouvre toutes les parties de ce joueur.
tournaments-ticket-show = Afficher le ticket
tournaments-ticket-replace = Remplacer un ticket perdu
    .detail = L’ancien ticket ne marchera plus sur aucun appareil. { $name } aura besoin du nouveau ticket pour jouer.
tournaments-ticket-replace-yes = Remplacer
tournaments-ticket-replaced = Ce ticket a été remplacé. Demandez le nouveau à l’organisateur.
tournaments-ticket-unknown = Aucun ticket n’a ce code. Vérifiez que le lien est complet, ou demandez votre ticket à l’organisateur.
tournaments-ticket-not-here = Cet appareil n’a pas le ticket de ce joueur. Scannez de nouveau le ticket, ou écrivez son code.

tournaments-you-play = Jouer
tournaments-you-go-on = Continuer
tournaments-you-round-begun = La ronde { $round } a commencé.
tournaments-you-result-entered = L’organisateur a saisi le résultat de cette partie.
tournaments-you-game = Vous jouez contre { $opponent }, sur le plateau { $board }.
tournaments-you-bye = Vous êtes au repos : vous ne jouez pas dans cette ronde.
tournaments-you-missed = Vous avez manqué la ronde { $round }.
tournaments-you-wait = Restez sur cette page. Votre prochaine partie s’ouvrira ici.
tournaments-you-wait-for-end = Les dernières parties ne sont pas encore finies.
tournaments-you-are-absent = Votre absence est notée pour la prochaine ronde. Si vous pouvez jouer, dites-le à l’organisateur.
tournaments-you-are-withdrawn = Vous n’êtes plus dans le tournoi. Si vous pouvez jouer, dites-le à l’organisateur.
tournaments-you-over = Le tournoi est fini. Vous êtes numéro { $rank } sur { $players }.
tournaments-you-games = Vos parties
tournaments-you-round-against = Ronde { $round }, contre { $opponent }

tournaments-projector-join = Scannez le code QR de votre ticket. Ou ouvrez { $address } et écrivez votre code.
tournaments-projector-showing = { $first }–{ $last } sur { $all }

tournaments-teach = Notions à revoir
tournaments-teach-nothing = Il n’y a encore rien ici. Revenez après quelques parties.
tournaments-teach-reviewing = Bilan des manches en cours… { $reviewed } sur { $halves }
tournaments-teach-from =
    { $halves ->
        [one] D’après { $halves } manche
       *[other] D’après { $halves } manches
    }
tournaments-teach-topic-mistakes = Les erreurs les plus fréquentes
    .detail = Sur chaque image, c’est à Sud de jouer. On compte aussi la même erreur quand Nord l’a faite.
tournaments-teach-missed =
    { $players ->
        [one] Manqué { $count } fois, par { $players } joueur
       *[other] Manqué { $count } fois, par { $players } joueurs
    }
tournaments-teach-answer = Solution
tournaments-teach-best = Le meilleur coup est { $pits }.
tournaments-teach-played = { $pit } a été joué { $count } fois.
tournaments-teach-study = Étudier la position
tournaments-teach-topic-accuracy = Meilleurs coups trouvés
    .detail = La part des meilleurs coups trouvés par chaque joueur, quand il avait le choix.
tournaments-teach-share = { NUMBER($share, style: "percent") }

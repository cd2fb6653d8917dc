play-new-match = Nouvelle partie
play-from-position = La partie commence à la position que vous avez préparée.
play-opponent = Votre adversaire
play-opponents = Vos adversaires
play-who-plays = Qui joue
play-players = Joueurs
play-player-count =
    { $count ->
        [2] Deux joueurs
       *[other] Trois joueurs
    }
play-person = Une personne
play-computer-at = Ordinateur : { $level }
play-player-of = Qui joue { $seat }
play-name = Nom (facultatif)
play-name-of = Nom du joueur { $seat }
play-level-beginner = Il vient d’apprendre les règles.
play-level-easy = Il pense à son coup, mais pas au vôtre.
play-level-medium = Il pense aussi à votre réponse.
play-level-hard = Il prévoit plusieurs tours.
play-level-perfect = Il ne fait jamais d’erreur.
play-level-perfect-of-three = Il joue comme si les deux autres faisaient équipe contre lui.
play-length = Durée
play-length-round = Une manche
play-length-two = Deux manches
    .detail = Chaque joueur commence une fois. Celui qui a le plus de graines au total gagne.
play-length-short = Partie courte
play-length-traditional = Partie traditionnelle
play-length-long = Partie longue
play-round-detail = Prenez le plus de graines pour gagner. Cela dure environ { $turns } tours.
play-match-detail =
    { $rounds ->
        [one] Il faut { $goal } trous pour gagner. Cela dure environ { $rounds } manche.
       *[other] Il faut { $goal } trous pour gagner. Cela dure environ { $rounds } manches.
    }
play-match-limit = On joue { $limit } manches au plus.
play-match-detail-limited = Pour gagner, il faut { $goal } trous, ou le plus de trous après { $limit } manches.
play-goal = Trous pour gagner
play-starter =
    { $isFavoured ->
        [true] Qui commence, et reçoit les huit dernières
       *[false] Qui commence
    }
play-starter-of-two = Qui commence la première manche
play-head-start = Avance
play-head-start-none = Aucune
play-head-start-size = Trous au départ pour { $seat }
play-head-start-split = { $pits } sur 12
play-start = Commencer

play-more-options = Plus d’options
play-change-starter = { $seat } commence
play-change-head-start = { $seat } a { $pits } trous au départ
play-change-name = { $name } joue { $seat }
play-change-computer = L’ordinateur ({ $level }) joue { $seat }

play-tip-aim = Touchez un trou éclairé pour semer. Prenez le plus de graines pour gagner.
play-tip-fours = Quand un de vos trous passe de trois à quatre graines, vous les prenez.
play-tip-last-seed = Si votre dernière graine fait quatre, même chez l’autre, vous prenez les quatre.
play-tip-last-eight = « { board-last-eight } » montre qui a commencé. Ce joueur aura les huit dernières graines.

play-hint = Indice
play-undo = Reculer
play-redo = Refaire
play-skip-to-end = Aller à la fin

play-title = Partie
play-undone = Le coup est annulé.
play-redone = Le coup est rejoué.
play-result-kept = Le résultat est gardé. « { play-redo } » y ramène. Un autre coup crée une copie de la partie.
play-copied = Vous jouez maintenant une copie. La première partie est dans « { play-matches-title } ».
play-deleted-elsewhere = Cette partie a été supprimée dans un autre onglet.
play-still-going = Après { $rounds } manches de plus, personne n’a encore gagné.
play-no-such-match = Cette partie n’est pas enregistrée dans ce navigateur. Pour envoyer une partie à quelqu’un, utilisez « { play-share-title } ».
play-history-moves = Cette manche
play-history-rounds = Manches
play-history-move = { $who } : { $pit }
play-history-round = Manche { $round }
play-history-review-round = Bilan de la manche { $round }

play-resign-label = Abandonner
play-resign-title = Abandonner cette partie ?
play-resign-as =
    { $who ->
        [you] Vous abandonnez
       *[other] { $who } abandonne
    }
play-resign-result =
    { $who ->
        [you] Si vous abandonnez, voici le résultat.
       *[other] Si { $who } abandonne, voici le résultat.
    }
play-resign-computer = Un ordinateur jouera à cette place. Vous ne pourrez pas revenir en arrière.
play-resign-computer-at = L’ordinateur ({ $level }) jouera à cette place. Vous ne pourrez pas revenir en arrière.
play-resign-successor = Niveau de l’ordinateur
play-resigned = Abandon

play-review = Bilan
play-next-round = Manche suivante
play-second-round = Deuxième manche
play-rematch = Revanche
play-again = Rejouer
play-again-from = Rejouer : { $seat } commence
play-next-level = Niveau suivant : { $level }
play-learn-to-win = Apprendre à battre { level-perfect }
play-study-this = Étudier cette partie

play-share-title = Partager ou exporter
play-share-match-link = Lien vers la partie
play-share-position-link = Lien vers cette position
play-share-position = Position
play-share-record = Relevé
play-share-download = Télécharger le relevé

study-title = Étude

study-step-first = Début
study-step-back = Reculer
study-step-forward = Avancer
study-step-last = Fin
study-best = Meilleur

study-values = Montrer ce que donne chaque coup
study-values-for-two = Chaque trou montre combien de graines son joueur aura à la fin, avec les meilleurs coups. ★ marque le meilleur.
study-values-for-three = Chaque trou montre combien de graines son joueur est sûr d’avoir, quoi que fassent les autres. ★ marque le meilleur.
study-value =
    { $seeds ->
        [one] Ce coup assure { $seeds } graine.
       *[other] Ce coup assure { $seeds } graines.
    }
study-value-loss =
    { $loss ->
        [0] C’est un des meilleurs coups.
       *[other] Le meilleur coup en donne { $loss } de plus.
    }
study-forecast-win =
    { $winner ->
        [you] Avec les meilleurs coups, vous gagnez : { $score }
       *[other] Avec les meilleurs coups, { $winner } gagne : { $score }
    }
study-forecast-draw = Avec les meilleurs coups, il y a égalité : { $score }
study-forecast-sure = Chacun peut avoir au moins : { $score }

study-move = { $number } { $shown } ({ $spoken })
study-variation = Autres coups
study-no-moves = Jouez un coup pour n’importe quel camp. Pour essayer un autre coup, reculez et jouez-le.
study-earlier-round = Manche précédente
study-later-round = Manche suivante

study-comment = Commentaire
study-comment-after = Après { $pit }
study-comment-at-start = Avant le premier coup
study-promote = En faire la suite principale
study-cut = Supprimer à partir de ce coup
study-cut-moves =
    { $moves ->
        [one] Vous allez supprimer { $moves } coup pour toujours.
       *[other] Vous allez supprimer { $moves } coups pour toujours.
    }
study-cut-comments =
    { $comments ->
        [one] Vous allez aussi supprimer { $comments } commentaire.
       *[other] Vous allez aussi supprimer { $comments } commentaires.
    }
study-play-from-here = Jouer d’ici
study-edit-position = Modifier cette position
study-new-board = Nouveau plateau
study-open-record = Ouvrir un relevé
study-first-only = Voici la première des { $matches } parties. Pour toutes les garder, importez-les dans « { play-matches-title } ».

study-numbered = Étude { $number }
study-saved-as = Enregistrée sous le nom « { $name } »
study-kept-apart = Un autre onglet a modifié ou supprimé cette étude. Votre travail est enregistré sous le nom « { $name } ».
study-deleted = Cette étude a été supprimée dans un autre onglet. Ajoutez un coup ou un commentaire pour l’enregistrer de nouveau.
study-no-such-study = Cette étude n’est pas enregistrée dans ce navigateur. Pour envoyer une étude à quelqu’un, utilisez « { play-share-title } ».

study-list-title = Vos études
study-list-introduction = Ce navigateur enregistre une étude dès que vous ajoutez un coup ou un commentaire.
study-list-none = Vous n’avez pas encore d’étude.
study-list-rename = Renommer
study-list-name = Nom
study-list-delete-title = Supprimer cette étude ?
    .detail = Vous allez supprimer « { $title } » pour toujours.

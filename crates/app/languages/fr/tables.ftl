tables-introduction = Ouvrez une table et envoyez son lien. Vous n’avez pas besoin de compte. Une partie peut durer autant de jours que vous voulez.
tables-tile-table = Ouvrir une table
    .detail = Pour deux ou trois joueurs, avec un lien à envoyer
tables-tile-code = Écrire un code
    .detail = Celui d’une invitation, ou d’un ticket de tournoi
tables-tile-class = Tables pour une classe
    .detail = Ouvrez plusieurs tables, imprimez leurs codes et regardez-les toutes
tables-table = Table
tables-numbered = Table { $number }
tables-your-name = Votre nom (facultatif)

tables-form-player-you = Vous
tables-form-player-here = Quelqu’un sur cet appareil
tables-form-player-guest = Un invité
tables-form-needs-you = Choisissez une place pour vous.
tables-form-needs-person = Il faut au moins une personne parmi les joueurs.
tables-form-open = Ouvrir la table
tables-form-class-introduction = Chaque table a un code à imprimer. Vous ne jouez pas. Vous regardez toutes les parties sur une seule page.
tables-form-class-name = Nom de la classe (facultatif)
tables-form-count = Nombre de tables
tables-form-bad-count = Choisissez entre 1 et { $most } tables.
tables-form-open-class = Ouvrir les tables

tables-join-code-introduction = Regardez sous le code QR (un carré de points) de votre invitation ou de votre ticket. Votre code a des lettres et des chiffres, quatre par quatre.
tables-join-code = Code
tables-join-find = Trouver la table
tables-join-unknown-code = Aucune table ni aucun ticket n’a ce code. Vérifiez chaque lettre et chaque chiffre.
tables-join-title = Prenez place
tables-join-invited = On vous invite à une partie du jeu { $game }.
tables-join-invited-by = { $host } vous invite à une partie du jeu { $game }.
tables-join-sit = S’asseoir
tables-join-watch = Seulement regarder
tables-join-no-seat = Aucune place n’est libre
tables-join-full = Toutes les places de cette table sont prises. Si l’une est à vous, utilisez l’appareil où vous avez pris place.
tables-join-over = Cette partie est finie.
tables-join-over-in-class = Cette partie est finie. Demandez à votre enseignant de libérer cette table. Puis essayez de nouveau le code.
tables-join-seated = Cet appareil a déjà la place { $seat } à cette table.
tables-join-resume = Jouer à la place { $seat }
tables-join-sit-again = Prendre une autre place
tables-join-new-here = Vous ne connaissez pas ce jeu ?
tables-join-learn = L’apprendre en quelques minutes
tables-join-rules = Lire les règles

tables-people = À la table
tables-presence-online = En ligne
tables-presence-away = Hors ligne
tables-presence-empty = Place libre
tables-presence-gave-up = Abandon
tables-presence-out-of-time = Temps écoulé
tables-yourself = { $name } (vous)
tables-namesake = { $name } ({ $seat })
tables-then-computer = { $name }, puis l’ordinateur
tables-spectators =
    { $count ->
        [one] { $count } personne regarde
       *[other] { $count } personnes regardent
    }
tables-watching = Vous regardez.
tables-waiting-for =
    { $count ->
        [one] La place { $seats } attend un joueur.
       *[other] Les places { $seats } attendent des joueurs.
    }
tables-sat =
    { $who ->
        [you] Vous avez pris place.
       *[other] { $who } a pris place.
    }
tables-left =
    { $who ->
        [you] Vous avez quitté la table.
       *[other] { $who } a quitté la table.
    }
tables-gave-up =
    { $who ->
        [you] Vous avez abandonné. Un ordinateur joue maintenant à votre place.
       *[other] { $who } a abandonné. Un ordinateur joue maintenant à sa place.
    }
tables-out-of-time =
    { $who ->
        [you] Vous n’avez plus de temps. Un ordinateur joue maintenant à votre place.
       *[other] { $who } n’a plus de temps. Un ordinateur joue maintenant à sa place.
    }
tables-no-seat-here = Cet appareil n’a pas de place à cette table, donc vous regardez. Pour jouer, demandez l’invitation.
tables-seat-gone = Cet appareil n’a plus cette place. Quelqu’un a libéré la place, ou a remplacé son lien.

tables-menu-for-player = { $action } : { $name }
tables-menu-rename = Changer mon nom
tables-menu-leave = Quitter cette place
tables-menu-add-player = Ajouter un joueur sur cet appareil
tables-close = Fermer la table
tables-close-title = Fermer cette table ?
    .detail = Personne ne gagne. Personne ne pourra plus jouer à cette table.

tables-missed = Pendant votre absence…
tables-closed = Fermée
tables-closed-after-moves = Cette partie a été arrêtée sans résultat.
tables-closed-before-moves = Cette partie a été annulée.
tables-freed = Votre enseignant a libéré cette table. Pour y rejouer, écrivez son code.
tables-one-round = Vous jouez une manche.
tables-two-rounds = Vous jouez deux manches. Chacun en commence une. Le joueur qui a le plus de graines sur les deux manches gagne.
tables-wins =
    { $draws ->
        [0] Victoires : { $score }
        [one] Victoires : { $score } · { $draws } égalité
       *[other] Victoires : { $score } · { $draws } égalités
    }
tables-earlier-match = La partie d’avant
tables-look-back = Revoir
tables-look-back-now = Fin
tables-look-back-at =
    { $turns ->
        [0] Avant le premier coup
       *[other] Après le coup { $turns } sur { $all }
    }

tables-clock = Jouer avec une pendule
    .detail = Si vous n’avez plus de temps, vous perdez.
tables-clock-minutes = Minutes pour chaque joueur
tables-clock-increment = Secondes ajoutées à chaque coup
tables-clock-bad = Pour les minutes, écrivez un nombre entier de 1 à { $most }. Pour les secondes, écrivez un nombre entier de 0 à { $most }.
tables-clock-has-minutes =
    { $minutes ->
        [one] Chaque joueur a { $minutes } minute à la pendule.
       *[other] Chaque joueur a { $minutes } minutes à la pendule.
    }
tables-clock-has-seconds =
    { $seconds ->
        [one] Chaque joueur a { $seconds } seconde à la pendule.
       *[other] Chaque joueur a { $seconds } secondes à la pendule.
    }
tables-clock-adds =
    { $seconds ->
        [0] Un coup n’ajoute pas de temps.
        [one] Chaque coup ajoute { $seconds } seconde.
       *[other] Chaque coup ajoute { $seconds } secondes.
    }
tables-clock-owner =
    { $who ->
        [you] Vous
       *[other] { $who }
    }
tables-clock-left =
    { $who ->
        [you]
            { $minutes ->
                [one]
                    { $seconds ->
                        [one] Il vous reste { $minutes } minute et { $seconds } seconde.
                       *[other] Il vous reste { $minutes } minute et { $seconds } secondes.
                    }
               *[other]
                    { $seconds ->
                        [one] Il vous reste { $minutes } minutes et { $seconds } seconde.
                       *[other] Il vous reste { $minutes } minutes et { $seconds } secondes.
                    }
            }
       *[other]
            { $minutes ->
                [one]
                    { $seconds ->
                        [one] { $who } a encore { $minutes } minute et { $seconds } seconde.
                       *[other] { $who } a encore { $minutes } minute et { $seconds } secondes.
                    }
               *[other]
                    { $seconds ->
                        [one] { $who } a encore { $minutes } minutes et { $seconds } seconde.
                       *[other] { $who } a encore { $minutes } minutes et { $seconds } secondes.
                    }
            }
    }
tables-clock-low =
    { $who ->
        [you]
            { $seconds ->
                [one] Il ne vous reste que { $seconds } seconde.
               *[other] Il ne vous reste que { $seconds } secondes.
            }
       *[other]
            { $seconds ->
                [one] { $who } n’a plus que { $seconds } seconde.
               *[other] { $who } n’a plus que { $seconds } secondes.
            }
    }

tables-alerts-start = Me prévenir quand c’est mon tour
tables-alerts-stop = Ne plus me prévenir
tables-alerts-on = Vous recevrez un message quand ce sera votre tour. Gardez cette application ouverte dans un onglet.
tables-alerts-off = Vous ne recevrez plus de message quand ce sera votre tour.
tables-alerts-refused = Ce navigateur ne peut pas vous prévenir ici. Le titre de l’onglet dit quand même si c’est votre tour.

tables-move-sending = Envoi de votre coup…
tables-move-waiting = Votre coup sera envoyé quand la connexion reviendra.
tables-move-unconfirmed = Pas encore de réponse. Votre coup est gardé, et nous le renvoyons.
tables-move-sent = Le serveur a reçu votre coup.
tables-move-refused = Votre coup n’a pas été joué.
tables-reconnecting = Connexion perdue. Nouvel essai… La partie est bien gardée sur le serveur.
tables-reconnected = La connexion est revenue. Vous voyez le dernier coup.

tables-take-back = Reprendre
tables-take-back-asks =
    { $moves ->
        [one] { $name } veut reprendre le dernier coup.
       *[other] { $name } veut reprendre les { $moves } derniers coups.
    }
tables-take-back-waiting =
    { $moves ->
        [one] Reprendre le dernier coup ? On attend { $names }.
       *[other] Reprendre les { $moves } derniers coups ? On attend { $names }.
    }
tables-take-back-too-late = Un nouveau coup a été joué. Il est trop tard pour reprendre.
tables-take-back-stopped = Plus personne ne demande à reprendre un coup.
tables-take-back-button-allow = Accepter
tables-take-back-button-refuse = Refuser
tables-take-back-button-stop = Annuler
tables-take-back-refused = La réponse est non. Vous ne pouvez pas reprendre votre coup.
tables-take-back-done =
    { $moves ->
        [one] { $moves } coup a été repris.
       *[other] { $moves } coups ont été repris.
    }
tables-take-back-turn =
    { $who ->
        [you] C’est de nouveau à vous de jouer.
       *[other] C’est de nouveau à { $who } de jouer.
    }

tables-rematch-offered =
    { $who ->
        [you] Vous proposez une revanche.
       *[other] { $who } propose une revanche.
    }
tables-rematch-join = Jouer la revanche
tables-rematch-watch = Regarder la revanche
tables-rematch-refuse = Refuser
tables-rematch-refuse-in-menu = Refuser la revanche
tables-rematch-refused =
    { $who ->
        [you] Vous avez refusé la revanche.
       *[other] { $who } a refusé la revanche.
    }

tables-share-invite = Inviter
tables-share = Partager
tables-share-invite-title = Inviter quelqu’un à jouer
tables-share-invite-advice = Avec ce lien, ou en scannant le code QR, on peut prendre une place libre.
tables-share-invite-link = Lien pour jouer
tables-share-watch-title = Inviter à regarder
tables-share-watch-advice = Avec ce lien, on peut regarder. On ne peut pas prendre de place.
tables-share-watch-link = Lien pour regarder
tables-share-private-title = Passer sur un autre appareil
tables-share-private-link = Votre lien privé
tables-share-seat-advice = Ouvrez ce lien sur votre autre appareil. Gardez-le secret. Avec ce lien, on peut jouer à votre place.
tables-share-class-advice = Ouvrez ce lien sur votre autre appareil. Ne le donnez pas à la classe. Il montre le code de chaque table.
tables-share-replace = Remplacer ce lien
tables-share-replace-title = Remplacer votre lien privé ?
    .detail = L’ancien lien ne marchera plus, ni pour cette partie ni pour les revanches. Vos autres appareils auront besoin du nouveau lien.
tables-share-replace-yes = Remplacer
tables-share-replaced = Voici votre nouveau lien. L’ancien ne marche plus.
tables-share-send = Envoyer le lien
tables-share-qr-code = Code QR : { $what }
tables-share-local-only = Ce lien marche seulement sur cet ordinateur. Pour inviter d’autres personnes, fermez la fenêtre de texte de Ba-awa. Puis ouvrez « Play with a class ». Si vous avez écrit une commande, ajoutez --host 0.0.0.0.

tables-forget-label = Retirer de cet appareil
tables-forget-title = Retirer de cet appareil ?
tables-forget-question = Les parties d’avant et les revanches sont retirées aussi. Tout reste sur le serveur. Pour y revenir, il vous faut votre lien privé ou votre ticket.
tables-forget-class-question = Cet appareil est peut-être le seul à pouvoir ouvrir la classe. Sans le lien privé, personne ne pourra plus ouvrir sa page ni changer ses tables.
tables-forget-show-link = Montrer le lien privé
tables-forget-yes = Retirer

tables-list-title = Mes tables
tables-list-classes = Mes classes
tables-list-finished = Parties jouées avec un lien, gardées sur le serveur
tables-list-all = Voir les { $count } tables
tables-list-with = Avec { $names }
tables-list-new = Une nouvelle table
tables-list-seats =
    { $count ->
        [one] Votre place : { $seats }
       *[other] Vos places : { $seats }
    }
tables-list-count =
    { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
tables-list-unsent = Votre coup n’est pas encore envoyé
tables-list-waiting = En attente de joueurs
tables-call-your-turn = À vous de jouer
tables-call-take-back = Reprendre un coup ?
tables-call-rematch = Revanche proposée
tables-gone-no-table = N’est plus sur ce serveur
tables-gone-no-token = Ce n’est plus votre place
tables-gone-damaged = Abîmée sur le serveur

tables-class = Classe
tables-class-not-here = Cette classe n’est pas enregistrée sur cet appareil. Ouvrez-la avec son lien privé.
tables-class-count-waiting = { $count } en attente
tables-class-count-playing = { $count } en cours
tables-class-count-over =
    { $count ->
        [one] { $count } finie
       *[other] { $count } finies
    }
tables-class-phase-waiting = En attente
tables-class-phase-playing = En cours
tables-class-phase-over = Finie
tables-class-progress = Manche { $round } · { $score }
tables-class-result = { $result } { $score }
tables-class-match = Partie { $match }
tables-class-earlier-result = Partie { $match } : { $result }
tables-class-results = Résultats
tables-class-no-results = Aucune partie n’est encore finie.
tables-class-more = Autres actions : { $table }
tables-class-add = Ajouter une table
tables-class-added = La table { $number } est ouverte.
tables-class-free-seat = Libérer la place : { $name }
    .detail = La prochaine personne qui écrit le code de cette table prend la place. Elle continue la même partie.
tables-class-free-seat-yes = Libérer la place
tables-class-free-table = Libérer cette table
    .detail = La partie s’arrête, et toutes ses places deviennent libres. Le même code lance ensuite une nouvelle partie. Les résultats sont gardés.
tables-class-free-all = Libérer toutes les tables
    .detail = Toutes les parties s’arrêtent, et toutes les places deviennent libres. Les mêmes codes lancent ensuite de nouvelles parties. Les résultats sont gardés.
tables-class-end = Arrêter la partie
    .detail = La partie s’arrête, et personne ne gagne. Pour recommencer, les élèves peuvent appuyer sur « { play-rematch } ».

tables-class-codes = Imprimer les codes
tables-class-codes-title = Codes à imprimer
tables-class-codes-advice = Découpez-les, et donnez-en un à chaque table.
tables-class-print = Imprimer
tables-class-back = Retour à la classe
tables-ticket-scan = Scannez le code QR, ou ouvrez :
tables-ticket-type = Puis écrivez :

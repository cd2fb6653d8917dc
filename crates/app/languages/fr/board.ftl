seat-S = Sud
seat-E = Est
seat-N = Nord
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-perfect = Parfait

board-you = Vous
board-computer = Ordi
board-holder =
    { $who ->
        [you] vous
       *[other] { $who }
    }
board-skip = Sauter
board-flip = Tourner
board-last-eight = 8 dern.
board-out = Hors jeu
board-tag-last-seed = Dernière graine
board-tag-owner = Au propriétaire

board-label = Plateau
board-pits = Trous
board-tools = Commandes
board-spoken-pit =
    { $isCapital ->
        [true] grand { $letter }
       *[false] petit { $letter }
    }
board-pit =
    { $owner ->
        [you]
            { $seeds ->
                [0] { $pit }, vide, ce trou est à vous
                [one] { $pit }, { $seeds } graine, ce trou est à vous
               *[other] { $pit }, { $seeds } graines, ce trou est à vous
            }
       *[other]
            { $seeds ->
                [0] { $pit }, vide, ce trou est à { $owner }
                [one] { $pit }, { $seeds } graine, ce trou est à { $owner }
               *[other] { $pit }, { $seeds } graines, ce trou est à { $owner }
            }
    }
board-as-sentence = { $label }.
board-barred = Vous ne pouvez pas jouer ce trou, car il ne nourrit pas l’autre joueur.
board-store =
    { $owner ->
        [you]
            { $seeds ->
                [0] Votre grenier est vide.
               *[other] Vous avez { $seeds } graines dans votre grenier.
            }
       *[other]
            { $seeds ->
                [0] { $owner } n’a aucune graine dans son grenier.
               *[other] { $owner } a { $seeds } graines dans son grenier.
            }
    }
board-gets-last-eight =
    { $who ->
        [you] Les huit dernières sont pour vous.
       *[other] Les huit dernières sont pour { $who }.
    }
board-pit-count = { $pit } { $seeds }
board-side =
    { $owner ->
        [you] Chez vous : { $pits }.
       *[other] Chez { $owner } : { $pits }.
    }

board-one-round = Une manche
board-round = Manche { $round }
board-round-of = Manche { $round } sur { $limit }
board-goal = but : { $goal } trous
board-goal-brief = but : { $goal }
board-standing = Trous : { $score }
board-total = total : { $score }

board-turn =
    { $who ->
        [you] À vous de jouer
       *[other] À { $who } de jouer
    }
board-sowing =
    { $who ->
        [you] Vous jouez { $pit }
       *[other] { $who } joue { $pit }
    }
board-handover = Des trous changent de camp
board-no-handover = On remplit les trous

board-starts =
    { $isFavoured ->
        [true]
            { $who ->
                [you] Vous commencez, donc vous aurez les huit dernières graines.
               *[other] { $who } commence, et aura les huit dernières graines.
            }
       *[false]
            { $who ->
                [you] Vous commencez. Chacun peut gagner les huit dernières graines.
               *[other] { $who } commence. Chacun peut gagner les huit dernières graines.
            }
    }
board-started =
    { $isFavoured ->
        [true]
            { $who ->
                [you] Vous avez commencé, donc vous aurez les huit dernières graines.
               *[other] { $who } a commencé, et aura les huit dernières graines.
            }
       *[false]
            { $who ->
                [you] Vous avez commencé. Chacun peut gagner les huit dernières graines.
               *[other] { $who } a commencé. Chacun peut gagner les huit dernières graines.
            }
    }
board-head-start =
    { $who ->
        [you]
            { $pits ->
                [one] Vous avez { $pits } trou d’avance.
               *[other] Vous avez { $pits } trous d’avance.
            }
       *[other]
            { $pits ->
                [one] { $who } a { $pits } trou d’avance.
               *[other] { $who } a { $pits } trous d’avance.
            }
    }

board-pick-up =
    { $seeds ->
        [one] On ramasse { $seeds } graine en { $pit }.
       *[other] On ramasse { $seeds } graines en { $pit }.
    }
board-relay = Relais ! Il y avait déjà des graines en { $pit } : on ramasse les { $seeds }.
board-four-last-seed =
    { $who ->
        [you] Votre dernière graine fait quatre en { $pit } : vous les prenez.
       *[other] { $who } fait quatre en { $pit } avec sa dernière graine, et les prend.
    }
board-four-owner =
    { $who ->
        [you] Votre trou { $pit } arrive à quatre graines : vous les prenez.
       *[other] { $who } prend les quatre graines de son trou { $pit }.
    }
board-pass =
    { $who ->
        [you] Vous n’avez pas de graines, et vous passez votre tour.
       *[other] { $who } n’a pas de graines, et passe son tour.
    }

board-hand-drop =
    { $seeds ->
        [one] Il vous reste une graine. Déposez-la dans le trou suivant.
       *[other] Vous avez { $seeds } graines en main. Déposez-en une dans le trou suivant.
    }
board-hand-lift = Il y avait déjà des graines en { $pit }. Ramassez tout, et semez encore.
board-hand-take-owner =
    { $who ->
        [you] Cela fait quatre en { $pit } ! Prenez-les.
       *[other] Cela fait quatre en { $pit } ! Sortez-les pour { $who }.
    }
board-hand-take-last-seed =
    { $who ->
        [you] Votre dernière graine fait quatre en { $pit } ! Prenez-les.
       *[other] Votre dernière graine fait quatre en { $pit } ! Sortez-les pour { $who }.
    }
board-hand-wrong-drop = Pas celui-là. Chaque trou reçoit une graine, et le suivant est { $pit }.
board-hand-wrong-lift = Pas encore. Ramassez d’abord les graines en { $pit }, où la dernière est tombée.
board-hand-wrong-take = Attendez ! Il y a quatre graines en { $pit }. Prenez-les d’abord.

board-played =
    { $laps ->
        [one]
            { $who ->
                [you] Vous avez semé de { $pit } à { $last }.
               *[other] { $who } a semé de { $pit } à { $last }.
            }
       *[other]
            { $who ->
                [you] Vous avez semé de { $pit } à { $last }, en { $laps } poignées.
               *[other] { $who } a semé de { $pit } à { $last }, en { $laps } poignées.
            }
    }
board-took =
    { $who ->
        [you] Vous avez pris { $seeds } graines.
       *[other] { $who } a pris { $seeds } graines.
    }
board-cut-short = La manche a fini au milieu du coup.
board-must-feed =
    { $who ->
        [you] Vous n’avez pas de graines : il faut vous nourrir. Les trous barrés sont interdits.
       *[other] { $who } n’a pas de graines : il faut nourrir son camp. Les trous barrés sont interdits.
    }

board-preview =
    { $laps ->
        [one] Le coup { $pit } finit en { $last }.
       *[other] Le coup { $pit } finit en { $last }, après { $laps } poignées.
    }
board-takes =
    { $who ->
        [you] Vous prenez { $seeds } graines.
       *[other] { $who } prend { $seeds } graines.
    }
board-tap-again = Touchez encore pour jouer.

board-does-not-feed =
    { $who ->
        [you] Après { $pit }, vous n’auriez pas de graines. Nourrissez votre camp avec un trou éclairé.
       *[other] Après { $pit }, { $who } n’aurait pas de graines. Nourrissez son camp avec un trou éclairé.
    }
board-not-owner =
    { $owner ->
        [you] Le trou { $pit } est à vous. Choisissez un trou éclairé.
       *[other] Le trou { $pit } est à { $owner }. Choisissez un trou éclairé.
    }
board-empty-pit = Le trou { $pit } est vide. Choisissez un trou éclairé.
board-play-over = Il n’y a plus de coup à jouer.

board-end-last-eight = Il ne restait que { $seeds } graines.
board-end-last-four = Après cette prise, il ne restait que quatre graines.
board-end-endless-sowing = Ce coup ne finirait jamais.
board-end-repetition = La même position est revenue.
board-end-no-seeds = Le joueur suivant n’a pas de graines.
board-end-unfed = Un camp est vide, et aucun coup ne peut le nourrir.

board-rest-starter =
    { $who ->
        [you] Vous avez commencé, donc vous prenez les { $seeds } dernières graines.
       *[other] { $who } a commencé, et prend donc les { $seeds } dernières graines.
    }
board-rest-player =
    { $who ->
        [you] Vous prenez les { $seeds } dernières graines.
       *[other] { $who } prend les { $seeds } dernières graines.
    }
board-rest-both = Chacun prend la moitié des { $seeds } dernières graines.
board-rest-no-one = Il ne reste plus de graines : la manche est finie.

board-fours-fill-pits = Quatre graines remplissent un trou.
board-owns =
    { $who ->
        [you]
            { $pits ->
                [0] Vous n’avez plus de trou, et vous ne jouez plus.
                [one] Vous avez { $pits } trou.
               *[other] Vous avez { $pits } trous.
            }
       *[other]
            { $pits ->
                [0] { $who } n’a plus de trou, et ne joue plus.
                [one] { $who } a { $pits } trou.
               *[other] { $who } a { $pits } trous.
            }
    }
board-odd-pit =
    { $who ->
        [you] Il reste deux graines par grenier. Elles remplissent un trou pour vous, qui avez gagné.
       *[other] Il reste deux graines par grenier. Elles remplissent un trou pour { $who }, qui a gagné.
    }

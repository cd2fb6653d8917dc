### Les idées que le jeu enseigne.

idea-bait = Attention à l’appât
    .detail = Comptez les graines de votre camp avant de prendre.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous n’avez pas pris l’appât.
           *[other] Au coup { $move }, { $who } n’a pas pris l’appât.
        }

idea-take-the-four = Trouver le groupe de quatre
    .detail = Suivez chaque coup jusqu’à la dernière graine, et cherchez les groupes de quatre.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez trouvé le bon groupe de quatre.
           *[other] Au coup { $move }, { $who } a trouvé le bon groupe de quatre.
        }

idea-give-no-four = Ne pas donner de groupe de quatre
    .detail = Donnez le moins possible de groupes de quatre.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous n’avez donné aucun groupe de quatre.
           *[other] Au coup { $move }, { $who } n’a donné aucun groupe de quatre.
        }

idea-leave-no-four = Ne rien laisser à prendre
    .detail = Regardez ce que chaque réponse peut prendre.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous n’avez rien laissé à prendre.
           *[other] Au coup { $move }, { $who } n’a rien laissé à prendre.
        }

idea-set-a-trap = Tendre un piège
    .detail = Cherchez un coup qui vous fait prendre quatre graines après n’importe quelle réponse.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez tendu un piège.
           *[other] Au coup { $move }, { $who } a tendu un piège.
        }

idea-see-the-trap = Voir le piège
    .detail = Regardez si une réponse peut vous tendre un piège.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez évité un piège.
           *[other] Au coup { $move }, { $who } a évité un piège.
        }

idea-keep-seeds-at-home = Garder les graines dans son camp
    .detail = Quand il reste huit graines, gardez-les dans votre camp.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez gardé les graines dans votre camp.
           *[other] Au coup { $move }, { $who } a gardé les graines dans son camp.
        }

idea-count-after-the-reply = Compter après la réponse
    .detail = Vers la fin, comptez les graines de votre camp après la réponse.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez protégé vos graines contre la réponse.
           *[other] Au coup { $move }, { $who } a protégé ses graines contre la réponse.
        }

idea-build-threes = Faire des trous de trois
    .detail = Essayez de laisser trois graines dans vos trous.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez fait un trou de trois graines utile.
           *[other] Au coup { $move }, { $who } a fait un trou de trois graines utile.
        }

idea-leave-few-moves = Laisser peu de coups
    .detail = Laissez peu de coups à l’autre joueur.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez laissé peu de coups à l’autre joueur.
           *[other] Au coup { $move }, { $who } a laissé peu de coups à l’autre joueur.
        }

idea-sow-from-the-back = Semer depuis l’arrière
    .detail = Quand vous ne pouvez rien prendre, semez depuis l’arrière de votre camp.
    .praise =
        { $who ->
            [you] Au coup { $move }, vous avez semé depuis l’arrière au bon moment.
           *[other] Au coup { $move }, { $who } a semé depuis l’arrière au bon moment.
        }

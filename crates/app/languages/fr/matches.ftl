play-matches-title = Parties jouées
play-matches-introduction = Les parties jouées sur cet appareil sont gardées seulement dans ce navigateur. Une sauvegarde permet de les emporter sur un autre appareil, avec vos études et vos progrès.
play-matches-none = Vous n’avez pas encore de partie. Chaque partie que vous jouez sera ici.
play-matches-back-up = Sauvegarder
play-matches-import = Importer
play-matches-export-all = Tout exporter

play-matches-against = { $first } contre { $second }
play-matches-player = { $name } ({ $note })
play-matches-in-play = En cours
play-matches-test = Un test du cours
play-matches-with-help = Avec de l’aide
play-matches-head-start =
    { $who ->
        [you]
            { $pits ->
                [one] { $pits } trou d’avance pour vous
               *[other] { $pits } trous d’avance pour vous
            }
       *[other]
            { $pits ->
                [one] { $pits } trou d’avance pour { $who }
               *[other] { $pits } trous d’avance pour { $who }
            }
    }
play-matches-imported-on = Importée le { $date }
play-matches-actions = Autres actions pour « { $title } »
play-matches-delete-title = Supprimer cette partie ?
    .detail = Vous allez supprimer « { $title } » pour toujours.

play-import-title = Importer des relevés ou une sauvegarde
play-import-paste = Collez un relevé, ou choisissez un fichier
play-import-file = Choisir un fichier
play-import-read = Importer
play-import-warnings = Remarques sur ce fichier
play-import-old-encoding = Ce fichier a été lu en Windows-1252, une ancienne façon d’enregistrer les lettres. Vérifiez que les noms sont bien écrits.
play-import-too-large = C’est trop gros. L’application peut lire { $records } Mo de relevés, ou une sauvegarde de { $backup } Mo.
play-matches-too-many = Ce fichier contient { $count } parties. L’application peut en importer seulement { $most } à la fois.
play-matches-cut-title = Ce fichier semble incomplet
    .detail = Le fichier s’arrête au milieu de la partie { $count }. Il n’y a ni résultat ni * à la fin. Il manque peut-être des coups ou des parties.
play-matches-import-anyway = Importer quand même
play-matches-imported =
    { $count ->
        [one] Vous avez importé { $count } partie.
       *[other] Vous avez importé { $count } parties.
    }
play-matches-known =
    { $count ->
        [one] { $count } partie était déjà là.
       *[other] { $count } parties étaient déjà là.
    }

play-matches-files = Il y a { $count } fichiers. Ainsi, chacun est assez petit pour être importé.
play-matches-dated = { $title } ({ $date })
play-matches-not-exported =
    { $count ->
        [one] Cette partie est abîmée, donc elle n’est pas dans le fichier : { $matches }.
       *[other] Ces parties sont abîmées, donc elles ne sont pas dans le fichier : { $matches }.
    }
play-matches-more-damaged =
    { $count ->
        [one] { $count } autre partie est abîmée aussi.
       *[other] { $count } autres parties sont abîmées aussi.
    }

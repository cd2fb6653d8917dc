refusal-place = Regardez la ligne { $line }, colonne { $column }.
refusal-in-tag = La balise { $tag } a un problème.
refusal-in-variation = Une variante a un problème.

refusal-not-a-move = « { $text } » n’est pas un coup. Les coups sont les lettres A à F et a à f.
refusal-not-a-pit = « { $text } » n’est pas un trou. Les trous vont de A à F et de a à f.
refusal-not-a-seat = « { $text } » n’est pas une place. Les places sont S, E et N.
refusal-not-owners = « { $text } » ne dit pas à qui sont les trous. Écrivez 12 lettres, chacune S, E ou N.
refusal-not-seeds = « { $text } » n’est pas un nombre de graines de 0 à 48.
refusal-not-a-rule = « { $text } » n’est pas une règle maison. Les règles maison sont : { $choices }. Les jeux sont : { $games }.
refusal-rule-contradicts = « { $text } » contredit une règle maison écrite avant.
refusal-not-a-position = « { $text } » n’est pas une position. Écrivez « start », ou bien trous/propriétaires/greniers/qui joue/qui a commencé. Voici un exemple : { $example }
refusal-pit-count = Une position a 12 trous, mais celle-ci en a { $count }.
refusal-store-count = Une position a 2 ou 3 greniers, mais celle-ci en a { $count }.

refusal-seed-count =
    { $count ->
        [one] Les trous et les greniers contiennent { $count } graine, mais il en faut 48.
       *[other] Les trous et les greniers contiennent { $count } graines, mais il en faut 48.
    }
refusal-partial-four = { $seat } doit avoir des groupes de quatre dans son grenier : 0, 4, 8, etc.
refusal-no-east = Est apparaît dans cette position, mais il n’y a que deux greniers.
refusal-seat-is-out = { $seat } n’a aucun trou et ne joue plus. { $seat } ne peut donc ni commencer la manche ni prendre de graines.
refusal-mover-has-no-seeds = C’est à { $seat } de jouer, mais { $seat } n’a pas de graines à semer.
refusal-too-few-in-play =
    { $count ->
        [one] Il reste seulement { $count } graine dans les trous. Une manche est finie quand il en reste huit ou moins.
       *[other] Il reste seulement { $count } graines dans les trous. Une manche est finie quand il en reste huit ou moins.
    }
refusal-seeds-after-end = Ce n’est le tour de personne, mais il reste des graines dans les trous.
refusal-last-four = Il reste seulement 4 graines dans les trous. Avec ces règles, une manche est finie quand il en reste quatre.
refusal-cannot-feed = { $seat } ne peut pas nourrir l’autre joueur. Avec ces règles, la manche est finie.

refusal-no-record = Il n’y a pas de relevé ici. Ce texte n’a ni balises ni coups.
refusal-second-match = Une deuxième partie commence ici, mais il en faut une seule.
refusal-record-too-large = Un relevé ne peut pas dépasser { $most } Mo.
refusal-too-many-moves = Un fichier ne peut pas contenir plus de { $most } coups.
refusal-too-many-notes = Un fichier ne peut pas contenir plus de { $most } signes, commentaires, variantes et balises.
refusal-too-many-matches = Un fichier ne peut pas contenir plus de { $most } parties.
refusal-old-encoding = Ce fichier n’est pas en UTF-8 : il a été lu en Windows-1252. Vérifiez les lettres des noms et des commentaires.

refusal-more-warnings =
    { $count ->
        [one] À partir d’ici, { $count } autre remarque n’est pas affichée.
       *[other] À partir d’ici, { $count } autres remarques ne sont pas affichées.
    }
refusal-about-stray-tags = Il s’agit de texte qui ressemble à une balise.
refusal-about-stray-moves = Il s’agit de titres qui contiennent des coups.
refusal-about-tags = Il s’agit de balises.
refusal-about-case = Il s’agit de coups écrits tous en majuscules ou tous en minuscules.
refusal-about-semicolons = Il s’agit de commentaires placés après un point-virgule.
refusal-about-results = Il s’agit de résultats.
refusal-about-variations = Il s’agit de variantes.

refusal-title-like-tag = « { $text } » a été lu comme un titre, pas comme une balise. Pour en faire une balise, mettez ce texte entre [ ], seul sur une ligne, parmi les balises.
refusal-title-like-moves = « { $text } » a été lu comme un titre, pas comme des coups. Pour jouer ces coups, enlevez les autres mots, la date et l’heure.
refusal-title-like-move = « { $text } » a été lu comme un titre, pas comme un coup. Pour jouer ce coup, mettez-le après les balises de sa partie.
refusal-comment-like-tag = « { $text } » a été lu comme un commentaire, pas comme une balise.
refusal-after-semicolon = « { $text } » vient après un point-virgule. Ce texte a donc été lu comme un commentaire.

refusal-closes-nothing = Le signe « { $bracket } » ne ferme rien.
refusal-open-comment = Il manque « { "}" } » à la fin de ce commentaire.
refusal-open-variation = Il manque « ) » à la fin de cette variante.
refusal-too-deep = Il ne peut pas y avoir plus de { $most } variantes les unes dans les autres.
refusal-control-character = Un relevé est du texte simple, mais ce mot contient le signe caché { $character }. Il vient peut-être des couleurs d’un terminal, ou d’un fichier qui n’est pas du texte.
refusal-not-a-result = « { $text } » n’est ni un coup, ni un numéro de coup, ni un résultat.
refusal-not-a-capture = « { $text } » n’est pas un nombre de graines prises, comme +4.
refusal-not-a-mark = « { $text } » n’est pas un signe pour juger un coup.

refusal-not-a-tag = Une balise a un nom, puis une valeur entre guillemets, le tout entre [ ]. Voici un exemple : [South "Ama"]
refusal-bold-tag = Cette balise est en gras. Enlevez ses étoiles (*).
refusal-cut-tag = Le relevé est coupé au milieu d’une balise, à « { $text } ».
refusal-open-tag = Il manque un guillemet et « ] » à la fin de la balise « { $tag } ».
refusal-tag-holds-next = Il semble manquer un guillemet à la fin de la balise « { $tag } ». La balise suivante a été lue comme sa suite.
refusal-time-stamp = « { $text } » ressemble à l’heure d’un message. Enlevez ce texte, et enlevez le nom de l’expéditeur.
refusal-unknown-tag = « { $text } » n’est pas une balise connue. Mettez sa valeur entre guillemets. Si c’est un commentaire, mettez-le entre { "{" } { "}" }.
refusal-bare-tag-among-moves = Parmi les coups, un commentaire se met entre { "{" } { "}" }. La valeur d’une balise se met entre guillemets.
refusal-bare-tag-alone = Une balise sans guillemets n’est pas une partie. Mettez sa valeur entre guillemets. Si c’est un commentaire, mettez-le entre { "{" } { "}" }.
refusal-bare-tag-begins-match = Une balise sans guillemets commence une autre partie ici. Mettez sa valeur entre guillemets. Si c’est un commentaire, mettez-le entre { "{" } { "}" }.
refusal-tag-too-long = Le nom ou la valeur d’une balise ne peut pas dépasser { $most } caractères.
refusal-too-many-tags = Une partie ne peut pas avoir plus de { $most } balises.

refusal-tag-contradicts = Cette balise { $tag } contredit celle de la ligne { $line }.
refusal-tag-ignored = La balise [{ $tag } "{ $text }"] ne va pas avec sa partie. Le résultat n’en tient pas compte.
refusal-not-a-number = « { $text } » n’est pas un nombre entier, ou bien ce nombre est trop grand ou trop petit.
refusal-two-or-three-players = Il faut 2 ou 3 joueurs.
refusal-no-starter = Cette position ne dit pas qui a commencé. Sud compte donc comme le joueur qui a commencé.
refusal-cannot-resign = { $seat } ne peut pas abandonner ici.
refusal-another-game = « { $text } » est un autre jeu. Seuls les relevés de Ba-awa, de Nam-Nam et d’Obridjie peuvent être lus.
refusal-read-as-ba-awa = Ce relevé n’a pas de balise Rules : il a été lu comme du Ba-awa. Pour le jeu Nam-Nam, ajoutez la balise [Rules "nam-nam"].
refusal-needs-rules-tag = « { $text } » ne fixe pas les règles. Ajoutez la balise [Rules "{ $game }"].

refusal-illegal-letter = Le coup « { $pit } » n’est pas permis.
refusal-capture-without-move = Il n’y a pas de coup avant +{ $stated }.
refusal-wrong-capture =
    { $seeds ->
        [one] Le relevé indique +{ $stated }, mais { $seat } a pris { $seeds } graine avec le coup « { $pit } ».
       *[other] Le relevé indique +{ $stated }, mais { $seat } a pris { $seeds } graines avec le coup « { $pit } ».
    }
refusal-wrong-result =
    { $ended ->
        [true] Le relevé donne le résultat { $stated }, mais la manche a fini sur le score de { $score }.
       *[false] Le relevé donne le résultat { $stated }, mais la manche n’est pas finie. Le score est de { $score }.
    }
refusal-wrong-draw =
    { $ended ->
        [true] Le relevé indique une égalité, mais la manche a fini sur le score de { $score }.
       *[false] Le relevé indique une égalité, mais la manche n’est pas finie. Le score est de { $score }.
    }
refusal-result-contradicts = Ce résultat contredit celui de la ligne { $line }.
refusal-early-win = Le résultat arrive avant la fin de la manche. Dans ce cas, on considère que le joueur { $seat } a abandonné.
refusal-early-draw = Le résultat arrive avant la fin de la manche. Les joueurs ne peuvent pas décider d’une égalité. La partie compte donc comme non finie.
refusal-one-case = Les coups sont tous en majuscules ou tous en minuscules. Ils ont été lus de la seule façon permise par les règles.
refusal-one-case-unclear = Les coups sont tous en majuscules ou tous en minuscules. Celui-ci peut être « { $pit } » ou « { $other } ». Écrivez A à F et a à f.
refusal-one-case-too-long = Les coups sont tous en majuscules ou tous en minuscules. Il y a trop de façons de les lire. Écrivez A à F et a à f.

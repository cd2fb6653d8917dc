### Les raisons : pourquoi un coup est bon ou mauvais.

## Prendre des groupes de quatre

reason-takes-with-last-seed =
    { $who ->
        [you] La dernière graine du coup { $pit } fait un groupe de quatre en { $target }. Vous le prenez.
       *[other] La dernière graine du coup { $pit } fait un groupe de quatre en { $target }. { $who } le prend.
    }

reason-makes-four-for-owner =
    { $who ->
        [you] Le coup { $pit } fait un groupe de quatre en { $target }. Vous le prenez, car ce trou est à vous.
       *[other] Le coup { $pit } fait un groupe de quatre en { $target }. { $who } le prend, car c’est son trou.
    }

reason-misses-four = Ce coup rate un groupe de quatre.

reason-takes-missed-four = Le coup { $pit } prend quatre graines dans le trou { $target }.

reason-gives-no-four =
    { $who ->
        [you] Le coup { $pit } ne vous donne aucun groupe de quatre.
       *[other] Le coup { $pit } ne donne aucun groupe de quatre à { $who }.
    }

reason-leaves-three =
    { $who ->
        [you] Ce coup laisse trois graines en { $target }. Vous pouvez jouer { $reply } et y prendre quatre graines.
       *[other] Ce coup laisse trois graines en { $target }. { $who } peut jouer { $reply } et y prendre quatre graines.
    }

reason-allows-four =
    { $who ->
        [you] Après ce coup, vous pouvez jouer { $reply } et prendre quatre graines en { $target }.
       *[other] Après ce coup, { $who } peut jouer { $reply } et prendre quatre graines en { $target }.
    }

reason-denies-four =
    { $who ->
        [you] Après ce coup, vous n’avez aucun groupe de quatre à prendre.
       *[other] Après ce coup, { $who } n’a aucun groupe de quatre à prendre.
    }

reason-bait = Le groupe de quatre en { $target } est un appât.

## Les pièges

reason-this-sets-trap = Ce coup tend un piège. Après chaque réponse, celui qui l’a tendu peut prendre quatre graines.

reason-sets-trap = Le coup { $pit } tend un piège. Après chaque réponse, celui qui l’a tendu peut prendre quatre graines.

reason-sets-no-trap = Le coup { $pit } ne tend pas de piège qui gagne des graines.

reason-allows-trap =
    { $who ->
        [you] Après { $pit }, vous pouvez tendre un piège avec { $reply }. Ensuite, chaque coup vous laisse quatre graines à prendre.
       *[other] Après { $pit }, { $who } peut tendre un piège avec { $reply }. Ensuite, chaque coup lui laisse quatre graines à prendre.
    }

reason-allows-no-trap =
    { $who ->
        [you] Après { $pit }, vous n’avez aucun piège à tendre.
       *[other] Après { $pit }, { $who } n’a aucun piège à tendre.
    }

## Où sont les graines

reason-on-side =
    { $who ->
        [you]
            { $seeds ->
                [one] Après { $pit }, vous avez { $seeds } graine dans votre camp.
               *[other] Après { $pit }, vous avez { $seeds } graines dans votre camp.
            }
       *[other]
            { $seeds ->
                [one] Après { $pit }, { $who } a { $seeds } graine dans son camp.
               *[other] Après { $pit }, { $who } a { $seeds } graines dans son camp.
            }
    }

reason-more-on-side =
    { $seeds ->
        [one] Avec { $pit }, il reste { $seeds } graine dans ce camp.
       *[other] Avec { $pit }, il reste { $seeds } graines dans ce camp.
    }

reason-few-after-reply =
    { $who ->
        [you]
            { $seeds ->
                [one] Après { $pit } et la réponse { $reply }, vous avez { $seeds } graine dans votre camp.
               *[other] Après { $pit } et la réponse { $reply }, vous avez { $seeds } graines dans votre camp.
            }
       *[other]
            { $seeds ->
                [one] Après { $pit } et la réponse { $reply }, { $who } a { $seeds } graine dans son camp.
               *[other] Après { $pit } et la réponse { $reply }, { $who } a { $seeds } graines dans son camp.
            }
    }

reason-many-after-reply =
    { $who ->
        [you]
            { $seeds ->
                [one] Avec { $pit }, vous gardez au moins { $seeds } graine dans votre camp après chaque réponse.
               *[other] Avec { $pit }, vous gardez au moins { $seeds } graines dans votre camp après chaque réponse.
            }
       *[other]
            { $seeds ->
                [one] Avec { $pit }, { $who } garde au moins { $seeds } graine dans son camp après chaque réponse.
               *[other] Avec { $pit }, { $who } garde au moins { $seeds } graines dans son camp après chaque réponse.
            }
    }

reason-few-threes =
    { $who ->
        [you]
            { $threes ->
                [0] Après { $pit }, vous n’avez aucun trou de trois graines dans votre camp.
                [one] Après { $pit }, vous avez { $threes } trou de trois graines dans votre camp.
               *[other] Après { $pit }, vous avez { $threes } trous de trois graines dans votre camp.
            }
       *[other]
            { $threes ->
                [0] Après { $pit }, { $who } n’a aucun trou de trois graines dans son camp.
                [one] Après { $pit }, { $who } a { $threes } trou de trois graines dans son camp.
               *[other] Après { $pit }, { $who } a { $threes } trous de trois graines dans son camp.
            }
    }

reason-builds-three =
    { $who ->
        [you] Le coup { $pit } laisse trois graines en { $target }. Elles peuvent devenir un groupe de quatre pour vous.
       *[other] Le coup { $pit } laisse trois graines en { $target }. Elles peuvent devenir un groupe de quatre pour { $who }.
    }

reason-not-from-the-back = Le trou { $pit } est trop loin de l’arrière.

reason-from-the-back =
    { $who ->
        [you] Il n’y a rien à prendre, alors semez depuis l’arrière : jouez { $pit }. L’arrière, c’est le début de votre camp.
       *[other] { $who } n’a rien à prendre, et doit donc semer depuis l’arrière, avec { $pit }. L’arrière, c’est le début de son camp.
    }

## Les coups de l’autre joueur

reason-many-moves =
    { $who ->
        [you]
            { $moves ->
                [one] Après { $pit }, vous avez { $moves } coup possible.
               *[other] Après { $pit }, vous avez { $moves } coups possibles.
            }
       *[other]
            { $moves ->
                [one] Après { $pit }, { $who } a { $moves } coup possible.
               *[other] Après { $pit }, { $who } a { $moves } coups possibles.
            }
    }

reason-few-moves =
    { $who ->
        [you]
            { $moves ->
                [0] Après { $pit }, vous n’avez aucun coup possible.
                [one] Après { $pit }, vous avez seulement { $moves } coup possible.
               *[other] Après { $pit }, vous avez seulement { $moves } coups possibles.
            }
       *[other]
            { $moves ->
                [0] Après { $pit }, { $who } n’a aucun coup possible.
                [one] Après { $pit }, { $who } a seulement { $moves } coup possible.
               *[other] Après { $pit }, { $who } a seulement { $moves } coups possibles.
            }
    }

reason-moves-again = Après ce coup, personne d’autre n’a de graines. Le même joueur joue donc encore.

reason-forces-reply =
    { $who ->
        [you] Après ce coup, vous pouvez seulement jouer { $reply }.
       *[other] Après ce coup, { $who } peut seulement jouer { $reply }.
    }

## La fin de la manche

reason-ends-round =
    { $end ->
        [endless-sowing] Ce coup ne s’arrêterait jamais, donc la manche est finie.
        [repetition] Ce coup répète une position déjà vue, donc la manche est finie.
        [no-seeds] Ce coup laisse un camp sans graines, donc la manche est finie.
        [last-four] Ce coup fait le groupe de quatre qui termine la manche.
       *[last-eight] Ce coup fait le groupe de quatre qui termine la manche.
    }

reason-takes-rest =
    { $who ->
        [you] Vous prenez les { $seeds } dernières graines.
       *[other] { $who } prend les { $seeds } dernières graines.
    }

reason-shares-rest = Chacun prend la moitié des { $seeds } dernières graines.

reason-last-eight =
    { $seeds ->
        [8]
            { $who ->
                [you] Après { $pit }, vous pouvez prendre les huit dernières graines.
               *[other] Après { $pit }, { $who } peut prendre les huit dernières graines.
            }
        [4] Après { $pit }, chaque joueur a la moitié des huit dernières graines.
       *[other]
            { $who ->
                [you] Après { $pit }, vous prenez { $seeds } des huit dernières graines.
               *[other] Après { $pit }, { $who } prend { $seeds } des huit dernières graines.
            }
    }

reason-then-last-eight =
    { $seeds ->
        [8]
            { $who ->
                [you] Vous pouvez alors prendre les huit dernières.
               *[other] { $who } peut alors prendre les huit dernières.
            }
        [4] Chacun a alors la moitié des huit dernières.
       *[other]
            { $who ->
                [you] Vous prenez alors { $seeds } des huit dernières.
               *[other] { $who } prend alors { $seeds } des huit dernières.
            }
    }

reason-draws = Après { $pit }, les meilleurs coups mènent à une égalité.

reason-wins =
    { $who ->
        [you] Après { $pit }, vous pouvez gagner la manche avec { $seeds } graines.
       *[other] Après { $pit }, { $who } peut gagner la manche avec { $seeds } graines.
    }

reason-secures =
    { $who ->
        [you]
            { $seeds ->
                [one] Après { $pit }, vous pouvez finir la manche avec au moins { $seeds } graine.
               *[other] Après { $pit }, vous pouvez finir la manche avec au moins { $seeds } graines.
            }
       *[other]
            { $seeds ->
                [one] Après { $pit }, { $who } peut finir la manche avec au moins { $seeds } graine.
               *[other] Après { $pit }, { $who } peut finir la manche avec au moins { $seeds } graines.
            }
    }

reason-this-secures =
    { $seeds ->
        [one] Ce coup permet de finir la manche avec au moins { $seeds } graine.
       *[other] Ce coup permet de finir la manche avec au moins { $seeds } graines.
    }

coach-try = Essayez { $pit }.
coach-best-ending = Score final avec les meilleurs coups : { $score }.
coach-sure-seeds =
    { $seeds ->
        [one] Ce coup assure { $seeds } graine, quoi que fassent les autres.
       *[other] Ce coup assure { $seeds } graines, quoi que fassent les autres.
    }
coach-as-good = C’est aussi bien de jouer { $pits }.

coach-is-best = Le coup { $pit } est un des meilleurs.
coach-no-choice = Ici, le coup { $pit } est aussi bon que les autres.
coach-costs = Le coup { $pit } fait perdre { $loss } graines.
coach-changes-result =
    { $before ->
        [open]
            { $after ->
                [draw] Avant, le résultat n’était pas sûr. Maintenant, c’est une égalité.
               *[other] Avant, le résultat n’était pas sûr. Maintenant, c’est une défaite.
            }
        [draw] L’égalité devient une défaite.
       *[other]
            { $after ->
                [open] La victoire n’est plus sûre.
                [draw] La victoire devient une égalité.
               *[other] La victoire devient une défaite.
            }
    }
coach-best-move = Le meilleur coup est { $pits }.

coach-right = { $pit } est le bon coup.
coach-wrong = { $pit } n’est pas le bon coup.
coach-enough =
    { $outlook ->
        [win] { $pit } suffit pour gagner, mais ce n’est pas le meilleur coup.
        [draw] { $pit } suffit pour faire égalité, mais ce n’est pas le meilleur coup.
       *[other] { $pit } ne change pas le résultat, mais ce n’est pas le meilleur coup.
    }

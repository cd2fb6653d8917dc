editor-title = Créer une position

editor-brush = Ce qui se passe quand vous choisissez un trou
editor-brush-add = + Graine
editor-brush-take = − Graine
editor-brush-owner = Camp
editor-opening = Plateau de départ
editor-clear = Vider
editor-stores = Graines dans les greniers
editor-fewer = Quatre de moins pour { $seat }
editor-more = Quatre de plus pour { $seat }
editor-to-move = Qui doit jouer
editor-starter = Qui a commencé la manche

editor-legal = Vous pouvez jouer cette position.
editor-too-few-seeds =
    { $seeds ->
        [one] Il y a { $seeds } graine en tout. Il en faut 48. Ajoutez-en { $difference }.
       *[other] Il y a { $seeds } graines en tout. Il en faut 48. Ajoutez-en { $difference }.
    }
editor-too-many-seeds = Il y a { $seeds } graines en tout. Il en faut 48. Enlevez-en { $difference }.
editor-fault-too-few-in-play =
    { $seeds ->
        [one] Avec { $seeds } graine dans les trous, la manche est finie. Il en faut plus de huit.
       *[other] Avec { $seeds } graines dans les trous, la manche est finie. Il en faut plus de huit.
    }
editor-fault-last-four = Avec ces règles, la manche est finie quand il reste quatre graines. Il en faut plus.
editor-fault-rules-are-for-two = Ces règles sont pour deux joueurs. Nous ne les connaissons pas pour trois.
editor-fault-no-east = Quand il y a deux joueurs, Est ne joue pas.
editor-fault-seeds-after-end = Ce n’est le tour de personne, mais il reste des graines dans les trous.
editor-fault-cannot-feed = { $seat } ne peut pas nourrir l’autre camp. La manche est donc finie.
editor-fault-partial-four = Dans son grenier, { $seat } doit avoir des groupes de quatre : 0, 4, 8, etc.
editor-fault-seat-is-out = { $seat } n’a aucun trou. { $seat } ne peut donc ni commencer, ni avoir pris des graines.
editor-fault-mover-has-no-seeds = { $seat } doit jouer, mais n’a aucune graine à semer.

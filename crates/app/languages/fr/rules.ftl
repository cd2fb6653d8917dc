### La page des règles.

rules-title = Les règles
rules-heading = { $game } : les règles
rules-introduction = Faites des groupes de quatre pour gagner des graines. Après chaque manche, vos graines vous donnent des trous.

rules-section-board = Le plateau
rule-board = Le plateau a deux rangées de six trous. Au début, chaque trou contient quatre graines.
rule-direction = On sème dans le sens inverse des aiguilles d’une montre.
rule-two-sides = À deux, chaque joueur a une rangée. Vos trous forment votre camp.
rule-three-sides = À trois, chaque joueur a quatre trous.
rule-ours-three-seats = À trois, Sud a les trous de ⟦A⟧ à ⟦D⟧. Est a les trous ⟦E⟧, ⟦F⟧, ⟦a⟧ et ⟦b⟧. Nord a les trous de ⟦c⟧ à ⟦f⟧. Sud joue, puis Est, puis Nord.

rules-section-turn = Un tour
rule-sow = Ramassez toutes les graines d’un de vos trous. Déposez-les une par une dans les trous suivants. Cela s’appelle semer.
rule-owners-four = Quand un trou arrive à exactement quatre graines, son propriétaire prend ce groupe de quatre. On continue à semer.
rule-last-seed-four = Si votre dernière graine fait un groupe de quatre, vous le prenez, même chez un autre joueur. Votre tour est fini.
rule-empty-pit = Si votre dernière graine tombe dans un trou vide, votre tour est fini.
rule-relay = Si votre dernière graine tombe sur d’autres graines sans faire quatre, ramassez-les toutes et semez encore. C’est un relais : vous semez une nouvelle poignée.
rule-ours-either-row = Vous pouvez jouer n’importe lequel de vos trous, dans les deux rangées.
rule-ours-full-circle = Avec douze graines ou plus, vous semez tout autour du plateau. Déposez aussi une graine dans le trou que vous avez vidé.
rule-ours-first-fours = Personne ne prend les quatre graines qui sont dans un trou au début.

rule-ours-pass = Un joueur sans graines passe son tour. Un joueur qui a des graines doit jouer.
rule-ours-end = À deux, la manche finit si le joueur suivant n’a pas de graines. Le joueur qui vient de jouer prend le reste.
rule-share = Si le joueur suivant n’a pas de graines, la manche finit. Dans la tradition, personne ne reçoit les graines qui restent.
rule-ours-share-equally = Ici, si le joueur suivant n’a pas de graines, chacun reçoit la moitié des graines qui restent. Cela ne change pas le gagnant.
rule-feed = Un joueur sans graines passe son tour. L’autre joueur doit lui donner des graines. Cela s’appelle nourrir.
rule-ours-feeding-move = Pour nourrir un joueur, votre coup doit laisser des graines dans son camp. Un coup qui prend des graines et finit la manche est aussi permis. Un coup sans fin aussi.
rule-cannot-feed = Si aucun coup ne nourrit l’autre joueur ou ne finit la manche, on s’arrête. Vous prenez les graines de votre camp.

rules-section-end = La fin d’une manche
rule-at-once = Quand un joueur prend quatre graines et qu’il en reste huit, la manche finit. Le joueur qui a commencé la manche prend ces huit graines.
rule-ours-seeds-in-hand = Les graines dans votre main font partie des huit dernières. Arrêtez de semer dès qu’il en reste huit.
rule-ours-turn-end = S’il reste huit graines ou moins après un tour, la manche finit. Le joueur qui a commencé la manche les prend.
rule-play-on = Continuez à jouer quand il reste huit graines. Le joueur qui en prend quatre reçoit aussi les quatre dernières, même pendant le tour de l’autre. Puis la manche finit.
rule-never = Continuez à jouer même quand il reste peu de graines. Il faut jouer pour chaque groupe de quatre.
rule-ours-endless-starter = Parfois, on sème autour du plateau sans jamais pouvoir s’arrêter. Alors la manche finit. Elle finit aussi si la même position revient, et que c’est au même joueur de jouer. Le joueur qui a commencé prend alors toutes les graines qui restent.
rule-ours-endless-shared = Parfois, on sème autour du plateau sans jamais pouvoir s’arrêter. Alors la manche finit. Elle finit aussi si la même position revient, et que c’est au même joueur de jouer. Chaque joueur reçoit alors la moitié des graines qui restent.
rule-ours-most-seeds = Le joueur qui a le plus de graines gagne la manche. Si plusieurs joueurs en ont le plus, il y a égalité.

rules-section-match = Une partie
rule-pits = À la manche suivante, vous avez un trou pour chaque groupe de quatre que vous avez gagné. On remet quatre graines dans chaque trou.
rule-ours-pits-together = Les trous de chaque joueur se suivent. Le joueur qui en a le plus compte les siens d’abord, dans le sens où on sème. Il part de son premier trou de la manche 1. Pour Sud, c’est ⟦A⟧.
rule-ours-next-starter = Les joueurs commencent les manches chacun à leur tour.
rule-ours-odd-pit = Après un partage, chaque grenier peut avoir deux graines hors des groupes de quatre. Ensemble, elles remplissent un trou pour le gagnant de la manche.
rule-ours-out = Un joueur qui n’a plus de trou quitte la partie.
rule-two-remain = Quand un des trois joueurs quitte la partie, les deux autres jouent pour tout le plateau.
rule-goal-ba-awa = Pour gagner la partie, il faut avoir assez de trous. Il en faut parfois douze, mais le plus souvent dix ou onze.
rule-goal-nam-nam = Dans la tradition, il faut avoir les douze trous pour gagner la partie.
rule-ours-goal-obridjie = Dans la tradition, l’Obridjie se joue en une seule manche. Ici, vous pouvez aussi jouer une partie en plusieurs manches.
rule-ours-traditional-match = Ici, il faut { $goal } trous pour gagner une partie traditionnelle.
rule-ours-long-match = Ici, il faut { $goal } trous pour gagner une partie longue.
rule-ours-short-match = Il faut { $shortGoal } trous pour gagner une partie courte. Après { $rounds } manches, le joueur qui a le plus de trous la gagne. Vous pouvez aussi choisir un autre but.

rules-keys = Avec un clavier
rules-key-letters = A à F
    .detail = Jouer le trou qui porte cette lettre
rules-key-tab = Tab, flèches, Entrée
    .detail = Aller d’un trou à l’autre, et semer
rules-key-escape = Échap
    .detail = Aller à la fin du tour
rules-key-read = R
    .detail = Écouter tout le plateau, avec un lecteur d’écran
rules-key-steps = ← → Début Fin
    .detail = Reculer et avancer dans les coups, dans une étude ou un bilan

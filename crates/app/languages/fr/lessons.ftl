### Les leçons sur les règles du Ba-awa.

## Semer

lesson-sowing = Semer
    .detail = Une graine dans chaque trou
learn-example-before = Les six trous marqués d’un rond sont à vous. À votre tour, vous semez les graines d’un de ces trous. Regardez d’abord.
learn-example-during = Ramassez toutes les graines du trou ⟦C⟧. Déposez-les une par une dans les trous suivants.
learn-example-after = Les trois graines de ⟦C⟧ sont allées en ⟦D⟧, ⟦E⟧ et ⟦F⟧. Cela s’appelle semer.
lesson-sowing-first = C’est à vous. Choisissez ⟦C⟧ pour ramasser ses trois graines et les semer.
    .right = Chaque trou a reçu une graine. La dernière est tombée dans un trou vide, donc votre tour est fini.
    .wrong = Choisissez ⟦C⟧.
lesson-sowing-corner = Les graines suivent les flèches, et vont aussi chez Nord. Si vous jouez ⟦E⟧, où tombera la dernière graine ? Choisissez ce trou.
    .right = Oui. ⟦F⟧, ⟦a⟧ et ⟦b⟧ reçoivent chacun une graine.
    .wrong = Ce n’est pas { $pit }. Le trou ⟦E⟧ a trois graines. Suivez les flèches, et comptez trois trous après ⟦E⟧.
lesson-sowing-aim = Maintenant, faites tomber votre dernière graine en ⟦a⟧. Quel trou faut-il jouer ?
    .right = Les trois graines de ⟦D⟧ sont allées en ⟦E⟧, ⟦F⟧ et ⟦a⟧. Vous compterez comme cela à chaque tour.
    .wrong = Comptez un trou par graine. Trouvez le coup qui finit en ⟦a⟧.

## Le relais

lesson-relay = Le relais
    .detail = Ramasser d’autres graines, et semer encore
lesson-relay-first = Votre dernière graine tombe sur d’autres graines ? Ramassez-les toutes, et semez encore. C’est un relais. Faites-en un !
    .right = Votre dernière graine est tombée en ⟦C⟧, sur une autre graine. Vous avez ramassé les deux, et semé jusqu’à un trou vide.
    .wrong = Ce trou était vide, donc pas de relais. Faites tomber votre dernière graine sur d’autres graines.
lesson-relay-follow = Si vous jouez ⟦B⟧, il y aura un relais. Dans quel trou votre tour va-t-il finir ?
    .right = Oui. Les graines de ⟦B⟧ arrivent en ⟦D⟧, qui en a alors trois. Ces trois graines arrivent en ⟦a⟧.
    .wrong = Ce n’est pas { $pit }. Les deux graines de ⟦B⟧ arrivent en ⟦D⟧. Ramassez tout en ⟦D⟧, avec la graine déposée. Puis comptez encore.
    .first-lap = La dernière graine de ⟦B⟧ tombe bien en ⟦D⟧. Mais ce trou n’est pas vide. Vous ramassez donc les trois graines, et vous semez encore.
lesson-relay-aim = Un relais peut lancer un autre relais. Trouvez le coup qui finit en ⟦d⟧.
    .right = Vous avez semé trois poignées : de ⟦D⟧ à ⟦F⟧, de ⟦F⟧ à ⟦b⟧, puis de ⟦b⟧ à ⟦d⟧.
    .wrong = Suivez chaque coup jusqu’au bout. Trouvez celui qui finit en ⟦d⟧.

## Quatre graines pour le propriétaire du trou

lesson-owners-four = Quatre chez soi
    .detail = Faire un groupe de quatre, et le prendre
lesson-owner-first = Quand un trou arrive à quatre graines, son propriétaire prend ce groupe de quatre. Faites un groupe de quatre dans un de vos trous.
    .right = Le trou ⟦C⟧ est à vous, donc ses quatre graines vont dans votre grenier. Et vous avez continué à semer.
    .wrong = Aucun trou n’est arrivé à quatre. Cherchez chez vous un trou de trois graines, et semez-y une graine.
lesson-owner-gift = Nord aussi peut prendre, même pendant votre tour ! Son trou ⟦a⟧ contient trois graines. Trouvez le coup qui ne lui donne rien à prendre.
    .right = Vous n’avez rien déposé en ⟦a⟧. Avant de semer, cherchez toujours les trous de trois graines.
    .wrong = Trouvez un coup qui finit avant ⟦a⟧.
lesson-owner-double = Vous pouvez prendre plusieurs fois dans le même tour. Prenez deux groupes de quatre.
    .right = Huit graines ! Le trou ⟦A⟧ avait quatre graines au début, mais personne ne les a prises. On prend seulement quand la quatrième vient de tomber.
    .wrong = ⟦B⟧ et ⟦C⟧ avaient trois graines chacun. Quel coup sème dans les deux ?

## Quatre graines avec la dernière graine

lesson-last-seed-four = La dernière graine
    .detail = Prendre des graines dans l’autre camp
lesson-last-seed-first = Si votre dernière graine fait un groupe de quatre, vous le prenez, même chez Nord. Il y a trois graines en ⟦a⟧. Prenez-y un groupe de quatre.
    .right = Votre dernière graine a fait le groupe de quatre, donc il est à vous. Votre tour est fini.
    .wrong = Votre dernière graine doit tomber en ⟦a⟧.
lesson-last-seed-relay = La dernière graine d’un relais peut prendre aussi. Prenez un groupe de quatre en ⟦b⟧.
    .right = Les graines de ⟦C⟧ sont arrivées en ⟦E⟧. Puis les trois graines de ⟦E⟧ ont fini en ⟦b⟧.
    .wrong = Il manquait une graine en ⟦E⟧ pour arriver en ⟦b⟧. Quel coup dépose sa dernière graine en ⟦E⟧ ?

## Les huit dernières

lesson-last-eight = Les huit dernières
    .detail = Comment finit une manche
lesson-last-eight-first = Au Ba-awa, la manche finit quand il reste huit graines. Le joueur qui a commencé les prend. Ici, c’est vous. Il en reste douze : prenez-en quatre !
    .right = Vous avez pris quatre graines. Les huit dernières sont à vous, car vous avez commencé. Vous avez le plus de graines : vous gagnez la manche.
    .wrong = Vous n’avez rien pris, donc la manche continue. ⟦E⟧ avait trois graines. Ajoutez-y la quatrième.
lesson-last-eight-starter = Voici la même position, mais cette fois Nord a commencé. Si vous prenez ce groupe de quatre, qui reçoit les huit dernières ?
    .right = C’est Nord, car Nord a commencé. L’étiquette « { board-last-eight } » montre qui les recevra. Le Nam-Nam et l’Obridjie sont différents : ils ont leurs leçons.
    .wrong = Au Ba-awa, on ne partage jamais les huit dernières. Prendre ce groupe ne vous les donne pas. Cherchez l’étiquette « { board-last-eight } ».
learn-half-each = Moitié chacun

## Passer son tour

lesson-passing = Passer son tour
    .detail = Sans graines, on ne joue pas
lesson-passing-first = Au Ba-awa, un joueur sans graines doit passer son tour. Nord n’a pas de graines. Ne lui en donnez pas, et vous rejouerez.
    .right = Nord passe son tour, donc c’est encore à vous. Un joueur qui a des graines doit jouer. Au Nam-Nam, il faut donner des graines à Nord si possible.
    .wrong = Maintenant, Nord a des graines à jouer. Gardez toutes les graines dans votre camp.

## Gagner des trous

lesson-winning-pits = Gagner des trous
    .detail = De la manche à la partie
lesson-pits-count = Dans une partie, quatre graines gagnées vous donnent un trou à la manche suivante. Ici, au Ba-awa, vous gagnez 28 graines. Combien de trous aurez-vous ?
    .right = Sept groupes de quatre remplissent sept trous, donc ⟦a⟧ est à vous. Nord commence la manche suivante.
    .wrong = Il faut quatre graines par trou. Combien de fois quatre y a-t-il dans 28 ?
lesson-pits-corner = Un trou gagné est comme vos autres trous. Il est aussi marqué d’un rond. Jouez le trou que vous avez gagné chez Nord.
    .right = Votre camp continue maintenant sur l’autre rangée. Le trou ⟦a⟧ est à vous : s’il arrive à quatre graines, vous les prenez.
    .wrong = Le trou { $pit } était déjà à vous. Cherchez le rond à côté des trous de Nord.
lesson-pits-goal = Pour gagner une partie traditionnelle de Ba-awa, il faut avoir dix trous. Combien de graines faut-il gagner en une manche ?
    .right = Quarante graines remplissent dix trous, donc vous gagnez la partie.
    .wrong = Il y a dix trous, et il faut quatre graines par trou.

## Trois joueurs

lesson-three-players = Trois joueurs
    .detail = Quatre trous chacun
lesson-three-first = À trois, chaque joueur a quatre trous. Les trous du joueur Est sont marqués d’un losange. Prenez un groupe de quatre dans son trou ⟦E⟧.
    .right = À trois, les règles sont les mêmes. Sud joue, puis Est, puis Nord. C’est donc au joueur Est de jouer.
    .wrong = Votre dernière graine doit faire le groupe de quatre en ⟦E⟧.
lesson-three-out = Un joueur qui ne gagne aucune graine n’a plus de trou, et quitte la partie. Est n’a encore rien pris. Finissez la manche sans rien lui donner.
    .right = Est quitte la partie. Nord et vous continuez à jouer, pour tout le plateau.
    .wrong = La manche continue. Prenez un groupe de quatre, pour laisser huit graines.
    .gift = Avec ce groupe, Est reste dans la partie. Prenez-le vous-même, avec votre dernière graine.

## Premières tactiques

lesson-tactics = Prévoir la suite
    .detail = Penser au tour suivant
lesson-tactics-safe = Avant de jouer, pensez à la réponse de Nord. Dans cette manche de Ba-awa, trouvez le seul coup qui ne lui laisse rien à prendre.
    .right = C’est sans danger. Nord ne peut rien prendre maintenant.
    .wrong = Cherchez les trous de trois graines que Nord peut atteindre. Regardez aussi dans votre camp.
lesson-tactics-grab = Ici, deux coups prennent un groupe de quatre. Choisissez celui qui ne laisse rien à prendre à Nord.
    .right = Vous avez pris deux groupes de quatre, en ⟦C⟧ et en ⟦b⟧. Nord n’a rien pris. La manche est finie, et les huit dernières sont à vous.
    .wrong = Vous n’avez rien pris. ⟦B⟧ et ⟦C⟧ avaient trois graines chacun.
    .other = Essayez l’autre coup qui prend.
lesson-tactics-trap = Vous ne pouvez encore rien prendre, alors tendez un piège. Trouvez le coup qui permet de prendre au prochain tour, après n’importe quelle réponse.
    .right = Maintenant, les graines de ⟦B⟧ peuvent arriver en ⟦D⟧. Le relais finira en ⟦F⟧. Nord ne peut pas vous empêcher de prendre.
    .wrong = Vous n’aurez rien à prendre. ⟦F⟧ avait trois graines. Préparez un relais qui finit là.
lesson-tactics-spring = Nord a joué ⟦a⟧. Utilisez votre piège, et prenez le groupe de quatre.
    .right = Ce groupe finit la manche, donc les huit dernières sont aussi à vous. Maintenant, vous savez jouer !
    .wrong = Vous n’avez rien pris. Suivez les graines de ⟦B⟧ jusqu’en ⟦D⟧. Puis suivez le relais.

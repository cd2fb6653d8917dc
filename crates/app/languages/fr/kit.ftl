### Le kit du club : six séances qu'un enseignant peut animer.

kit-title = Kit du club
kit-introduction = Voici six séances de 45 minutes pour des élèves de 8 à 12 ans. Un ordinateur portable suffit, sans Internet.
kit-untried = Ces séances n’ont pas été essayées en classe. Les durées sont approximatives.
kit-print = Imprimer cette page
kit-print-session = Imprimer le plan et la fiche
kit-any-lesson = Projeter une leçon au choix
kit-project = Projeter : { $lesson }
kit-more-sheets = Autres fiches de ce type
kit-back = Retour au kit
kit-no-such-session = Cette séance n’existe pas.
kit-session = Séance { $number } : { $name }

## À préparer

kit-guide = Avant de commencer
kit-advice-things = Les élèves travaillent par deux, en binômes. Chaque binôme a un plateau, un crayon, 48 cailloux ou haricots, et deux gobelets comme greniers.
kit-advice-egg-box = Une boîte à œufs de deux rangées de six peut servir de plateau. Écrivez les lettres dessus, comme sur l’image.
kit-advice-sides = Sud a les trous de ⟦A⟧ à ⟦F⟧, et Nord ceux de ⟦a⟧ à ⟦f⟧. Si un élève reste seul, trois élèves partagent un plateau et jouent à tour de rôle.
kit-advice-offline = Sans Internet, utilisez le programme baawa ou le fichier baawa.html. Téléchargez l’un des deux avant la première séance.
kit-advice-copies = Pour chaque séance, vous pouvez imprimer un plan, une fiche et ses solutions. Faites une copie de la fiche par binôme.
kit-advice-no-printer = Sans imprimante, montrez la fiche à l’écran ou dessinez-la. Recopiez la feuille de scores à la main.
kit-advice-projector = Pour projeter une leçon, ouvrez sa séance ici et appuyez sur le nom de la leçon. Sans projecteur, rassemblez les élèves autour de l’ordinateur.
kit-advice-one-game = Choisissez le Ba-awa ou le Nam-Nam, et gardez ce jeu pour toutes les séances. Les séances 1 et 2 sont les mêmes pour les deux jeux. Certaines personnes appellent aussi le Ba-awa « Nam-Nam ».
kit-advice-difference = Au Ba-awa, le joueur qui a commencé prend les huit dernières graines. Au Nam-Nam de cette application, on joue pour les gagner. Une manche est donc bien plus longue.

## Les titres d'un plan

kit-heading-aim = Objectif
kit-heading-practises = Calcul et raisonnement
kit-heading-lessons = Leçons à projeter
kit-heading-points = À expliquer
kit-column-minutes = Minutes
kit-column-step = À faire

## Étapes communes

kit-step-lessons = Expliquez les points ci-dessus, et projetez les leçons. Avant chaque coup, les élèves votent pour une solution.
kit-step-sheet = Distribuez la fiche. Les binômes placent chaque position sur leur plateau, et essaient leur solution.
kit-step-pack-up = Lisez les solutions. Chaque binôme compte 48 graines et les range dans son plateau.
kit-step-play = Les binômes jouent une manche.
kit-step-stop = Après six minutes, on finit le tour. Chacun reçoit la moitié des graines du plateau.

## Séance 1

kit-plan-sowing = Semer
    .detail = Les élèves savent semer, et dire où un tour va finir.
    .practises = Les élèves comptent à partir d’un trou. Ils prévoient le résultat, puis le vérifient.
kit-point-sow = Ramassez toutes les graines d’un de vos trous. Déposez-les une par une dans les trous suivants, dans le sens inverse des aiguilles d’une montre.
kit-point-empty-pit = Si la dernière graine tombe dans un trou vide, votre tour est fini.
kit-point-relay = Si elle tombe sur d’autres graines, ramassez-les toutes et semez encore. C’est un relais. Les graines ramassées forment une poignée.
kit-step-boards = Donnez un plateau à chaque binôme. Nommez les joueurs Sud et Nord. Montrez du doigt dans quel sens on sème.
kit-step-count-aloud = Expliquez les points ci-dessus, et projetez les leçons. Cliquez sur chaque trou pour déposer une graine. La classe compte à voix haute.
kit-step-predict = Un élève place 12 graines, pas plus de deux par trou. Il choisit un trou. Son partenaire dit où le tour va finir, puis sème pour vérifier. On s’arrête si on revient au premier trou. Puis on change de rôle.

## Séance 2

kit-plan-fours = Prendre des groupes de quatre
    .detail = Les élèves connaissent les deux façons de prendre un groupe de quatre, et savent qui le reçoit.
    .practises = Les élèves reconnaissent les petites quantités sans compter. Ils comptent de quatre en quatre.
kit-point-owners-four = Quand un trou arrive à exactement quatre graines, son propriétaire les prend tout de suite. On continue à semer.
kit-point-last-seed-four = Si votre dernière graine fait le groupe de quatre, vous le prenez, dans n’importe quel trou. Votre tour est fini.
kit-point-store = Mettez les graines prises dans votre grenier. Personne ne prend les quatre graines qui sont dans un trou au début.
kit-step-count-in-fours = Comptez ensemble de quatre en quatre jusqu’à 48. Demandez à un élève de montrer un relais.
kit-step-first-play = Les binômes mettent quatre graines par trou, et jouent chacun à leur tour. Le partenaire surveille les groupes de quatre. Aujourd’hui, on s’arrête quand les deux greniers ont 32 graines en tout. On s’arrête aussi si un joueur n’a plus de graines, ou après cinq minutes. On compte les greniers par quatre, puis on recommence.

## Séance 3

kit-plan-round = Une manche entière
    .detail = Les élèves savent jouer une manche jusqu’au bout, et dire qui a gagné.
    .practises = Les élèves additionnent des 4 et des 8. Ils font une soustraction à partir de 48 pour trouver le reste.
kit-point-last-eight = Quand on prend quatre graines et qu’il en reste huit, on s’arrête. Les graines en main comptent aussi. Le joueur qui a commencé prend ces huit graines.
kit-point-pass = Un joueur sans graines passe son tour. Un joueur qui a des graines doit jouer.
kit-point-play-on = Continuez à jouer quand il reste huit graines. Le joueur qui en prend quatre reçoit aussi les quatre dernières.
kit-point-feed = Si l’autre joueur n’a pas de graines, vous devez lui en donner. Si c’est impossible, vous prenez le reste, et la manche finit.
kit-point-winner = Le joueur qui a le plus de graines gagne. Avec 24 graines chacun, il y a égalité.
kit-point-endless-starter = On s’arrête si on sème en rond sans fin, ou si une position revient pour le même joueur. Le joueur qui a commencé prend le reste.
kit-point-endless-shared = On s’arrête si on sème en rond sans fin, ou si une position revient pour le même joueur. Chacun reçoit la moitié du reste.
kit-step-subtract = Dites à la classe que les greniers ont 16 et 20 graines. Demandez combien il en reste sur le plateau. Il en reste 12.
kit-step-whole-rounds = Les binômes jouent des manches entières, avec quatre graines par trou au début.
kit-step-short-rounds = Une manche entière est longue. Les binômes commencent donc avec deux graines par trou, et 12 par grenier.
kit-step-scores = On note chaque score, et on vérifie que le total fait 48. Chacun commence à son tour.
kit-step-sheet-with-stores = Distribuez la fiche. Les binômes placent chaque position, avec ses greniers. Donnez un indice : le bon coup prend un groupe de quatre.

## Séance 4

kit-plan-reply = Penser à la réponse
    .detail = Les élèves regardent la réponse de l’autre joueur avant de jouer.
    .practises = Les élèves font la liste de tous les choix. Ils expliquent avec « si » et « alors ».
kit-point-check-take = Suivez chacun de vos coups jusqu’à sa dernière graine. Pouvez-vous prendre un groupe de quatre ?
kit-point-check-give = Vos graines vont-elles faire un groupe de quatre pour l’autre joueur ?
kit-point-check-leave = Après votre coup, l’autre joueur peut-il prendre ? Regardez chaque trou de trois graines.
kit-step-write-questions = Écrivez les trois questions ci-dessus là où toute la classe les voit.
kit-step-sheet-no-four = Distribuez la fiche. Les binômes placent chaque position. Ils cherchent le coup qui ne laisse rien à prendre à Nord.
kit-step-play-twice = Les binômes jouent deux fois, avec quatre graines par trou au début.
kit-step-say-reply = Avant chaque coup, le joueur dit une réponse possible de son partenaire.

## Séance 5, pour le Ba-awa

kit-plan-traps = Tendre des pièges
    .detail = Les élèves savent montrer qu’un coup réussit contre toutes les réponses.
    .practises = Les élèves essaient tous les cas, pour prouver qu’une chose est vraie.
kit-point-trap = Un piège est un coup qui ne laisse aucune bonne réponse. Après chaque réponse, vous pouvez prendre un groupe de quatre.
kit-point-test-trap = Pour vérifier un piège, essayez toutes les réponses. Une seule bonne réponse suffit pour y échapper.
kit-step-recall-questions = Demandez à la classe les trois questions de la séance 4.
kit-step-sheet-traps = Distribuez la fiche. Chaque solution est un piège. Sud joue un coup sur le plateau, et Nord essaie toutes les réponses. On change de rôle à chaque problème.
kit-step-say-trap = L’élève qui tend un piège l’annonce. Son partenaire essaie d’y échapper.

## Séance 5, pour le Nam-Nam

kit-plan-last-eight = Jouer pour les huit dernières
    .detail = Les élèves gardent les graines dans leur camp à la fin d’une manche.
    .practises = Les élèves décomposent huit en deux nombres. Ils comparent les résultats de leurs choix.
kit-point-more-seeds = Quand il reste huit graines, le joueur qui en a le plus prend en général le prochain groupe de quatre.
kit-point-count-side = Pour chaque coup possible, comptez les graines qui restent dans votre camp. Comptez encore après la réponse.
kit-step-split-eight = Demandez à la classe toutes les façons de répartir huit graines entre deux camps.
kit-step-sheet-keep = Distribuez la fiche. Les binômes placent chaque position. Ils cherchent le coup qui garde le plus de graines chez Sud.
kit-step-play-eight = Chaque élève met quatre graines dans son camp, pas plus de deux par trou. Les binômes jouent pour ces huit graines. Après chaque coup, chacun compte les graines de son camp à voix haute. Puis on rejoue, et l’autre élève commence.

## Séance 6

kit-plan-tournament = Un tournoi
    .detail = Les élèves jouent des parties équitables contre plusieurs camarades, et notent les scores.
    .practises = Les élèves additionnent deux scores, vérifient un total de 96, et classent les résultats.
kit-point-halves = Une partie a deux manches entières. Chaque joueur en commence une. Le joueur qui a le plus de graines au total gagne.
kit-point-points = Une victoire vaut 1 point, et une égalité un demi-point.
kit-point-time-ba-awa = Quand le temps est écoulé, on finit le tour. Le joueur qui a commencé prend huit graines, et on partage le reste en deux. Une manche non commencée donne 28 au joueur qui devait commencer, et 20 à l’autre. Cette règle sert seulement au club.
kit-point-time-nam-nam = Quand le temps est écoulé, on finit le tour. Chacun reçoit la moitié des graines du plateau. Une manche non commencée donne 20 au joueur qui devait commencer, et 28 à l’autre. Cette règle sert seulement au club.
kit-step-warm-up = Projetez la leçon, pour la mise en train.
kit-step-pairings = Expliquez les points ci-dessus. Montrez qui joue contre qui.
kit-step-games = Chacun joue { $games } parties de { $minutes } minutes. Après chaque partie, prenez { $pause } minutes pour noter les résultats. Les élèves qui attendent font la fiche.
kit-step-standings = Lisez le classement et les solutions de la fiche. Chacun remercie son dernier adversaire.

kit-run-tournament = Organiser un tournoi
kit-with-server = Avec le programme baawa
    .detail = Avant la séance, ouvrez ce plan dans l’application et appuyez sur « { kit-run-tournament } ». Écrivez les noms. Choisissez votre jeu, « { tournaments-new-boards-wooden } », { $minutes } minutes et { $rounds } rondes. Avant chaque partie, lancez la ronde et affichez « { tournaments-run-projector } ». Après la partie, appuyez sur « { tournaments-results-enter } ».
kit-on-paper = Avec seulement le site ou baawa.html
    .detail = Ils ne peuvent pas gérer un tournoi. Formez des groupes de quatre élèves, avec une feuille de scores par groupe. Un élève sans groupe fait équipe avec un autre joueur. Chaque groupe a son gagnant.

## La feuille de scores

kit-card = Feuille de scores
    .detail = Écrivez un nom pour chaque numéro. Le joueur de gauche commence la première manche. Le joueur qui a le plus de points gagne. À égalité de points, celui qui a le plus de graines gagne.
kit-column-player = Joueur
kit-column-name = Nom
kit-column-points = Points
kit-column-total = Total des graines
kit-column-game = Partie
kit-column-seeds = Graines

## Les fiches des séances 1 et 2

kit-sheet-note = Vous êtes Sud, et vous avez les trous de ⟦A⟧ à ⟦F⟧. Semez dans le sens des flèches. Suivez chaque relais.
kit-ask-last-pit = { $number }. Jouez { $pit }. Où finit le tour ?
kit-ask-seeds = { $number }. Jouez { $pit }. Combien de graines prenez-vous ?
kit-sheet-answer =
    { $seeds ->
        [0] Vous ne prenez aucune graine.
       *[other] Vous prenez { $seeds } graines.
    }

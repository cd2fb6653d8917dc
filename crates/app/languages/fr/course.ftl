### Les deux cours, et l'entraînement du jour.

## Le cours de Ba-awa

course-ba-awa-title = Battre l’ordinateur parfait
    .detail = Le cours de Ba-awa : les coups qui gagnent toujours quand vous commencez
course-ba-awa-invitation = Vous n’avez rien à réviser aujourd’hui. Apprenez d’autres positions, et battez l’ordinateur parfait.
course-ba-awa-introduction = Le joueur qui commence une manche de Ba-awa peut toujours la gagner. Il faut retenir { $positions } positions, et vous les apprenez petit à petit. Ensuite, un seul coup suffit pour gagner la manche ou pour arriver à 20 graines. C’est assez, car vous recevez aussi les huit dernières.
course-ba-awa-tests = Chaque chapitre porte sur une réponse de Nord à votre premier coup. Dans le test, l’ordinateur parfait joue cette réponse. Gagnez la manche sans indice et sans reculer.
course-ba-awa-test-passed =
    { $passed ->
        [one] Bravo ! Vous avez réussi { $passed } test sans aide.
       *[other] Bravo ! Vous avez réussi { $passed } tests sans aide.
    }
course-ba-awa-complete = Vous avez battu l’ordinateur parfait dans tous les tests, sans aide. Quand vous commencez, personne ne peut vous arrêter.

course-chapter-name-f = Après ⟦f⟧, prendre trois groupes en un tour
course-chapter-name-b = Après ⟦b⟧, Nord mène mais vous gagnez
course-chapter-name-a = Avec ⟦a⟧, Nord vous donne huit graines
course-chapter-name-e = Avec ⟦e⟧, Nord vous donne quatre graines
course-chapter-name-d = Après ⟦d⟧, il y a le plus à apprendre

## Le cours de Nam-Nam

course-nam-nam-title = Gagner les huit dernières
    .detail = Le cours de Nam-Nam : quatre idées pour la fin d’une manche
course-nam-nam-invitation = Vous n’avez rien à réviser aujourd’hui. Apprenez d’autres positions, et gagnez les huit dernières.
course-nam-nam-introduction = Au Nam-Nam, le joueur qui prend quatre des huit dernières les reçoit toutes. Ces { $positions } positions vous montrent comment faire.
course-nam-nam-tests = Chaque test est une fin de manche contre l’ordinateur parfait. Vous pouvez la gagner. Faites-le sans indice et sans reculer.
course-nam-nam-test-passed =
    { $passed ->
        [one] Bravo ! Vous avez réussi { $passed } test sans aide.
       *[other] Bravo ! Vous avez réussi { $passed } tests sans aide.
    }
course-nam-nam-complete = Vous avez gagné tous les tests contre l’ordinateur parfait, sans aide. Utilisez maintenant ces idées dans vos parties.

course-chapter-name-take-or-trap = Prendre, ou tendre un piège
course-chapter-name-keep-at-home = Garder les graines dans son camp
course-chapter-name-count-after-reply = Compter après la réponse
course-chapter-name-bait-at-twelve = À douze graines, attention à l’appât

## La liste des chapitres

course-no-such-chapter = Ce chapitre n’existe pas dans le cours.
course-chapter = Chapitre { $number }
course-learnt =
    { $learnt ->
        [0] { $all } positions
        [one] { $learnt } apprise sur { $all }
       *[other] { $learnt } apprises sur { $all }
    }
course-button-learn = Apprendre
    .spoken = Apprendre : chapitre { $number }
course-button-repeat = Revoir
    .spoken = Revoir : chapitre { $number }
course-button-test = Test
    .spoken = Test : chapitre { $number }

## Un test

course-test-heading = Test · sans indice, sans reculer
course-test-aim = Gagnez cette manche pour réussir le test. Une égalité ne suffit pas.
course-back = Le cours

## Les questions

course-practice = Révision du jour
course-mistakes = Vos erreurs
course-to-go = Encore { $count }
course-show-first = Au début, jouez { $pit }.
course-show = Après { $moves }, jouez { $pit }.
course-ask-first = Au début, que jouez-vous ?
course-ask = Après { $moves }, que jouez-vous ?
course-ask-ending = C’est la fin d’une manche de Nam-Nam. Quel coup gagne ?
course-own-mistake = Vous avez fait une erreur ici, dans une de vos parties. Trouvez le meilleur coup.
course-now-play = Maintenant, jouez { $pit }.
course-watch = Regardez la réponse : { $pit }.
course-finish = Il faut finir. Arrivez à 20 graines ou plus dans votre grenier, ou terminez la manche en gagnant.
course-finish-with = Jouez { $pits } pour finir.

## Après une réponse

course-right = { $pit } est le bon coup.
course-wrong = Ce n’est pas le meilleur coup.
course-only-win = Aucun autre coup ne gagne.
course-easiest-win = D’autres coups gagnent aussi, mais celui-ci est le plus facile à apprendre.
course-last-to-remember = C’est le dernier coup à retenir dans cette manche.
course-loses-the-win = Après { $pit }, Nord peut vous empêcher de gagner.
course-also-wins = { $pit } gagne aussi, ce n’est donc pas une erreur. Mais le cours enseigne { $taught }.
course-wins-later = { $pit } gagne aussi, ce n’est donc pas une erreur. Mais un autre coup finit tout de suite.
course-wins-too = { $pit } gagne, mais un autre coup gagne avec plus de graines.
course-finished = Bravo. Ce coup gagne la manche.

## Après les questions

course-drill-over =
    { $left ->
        [one] Bravo. Vous reverrez ces positions un autre jour. Il reste { $left } position dans ce chapitre.
       *[other] Bravo. Vous reverrez ces positions un autre jour. Il reste { $left } positions dans ce chapitre.
    }
course-chapter-over = Le chapitre est terminé. Utilisez-le maintenant pour battre l’ordinateur parfait.
course-more-due =
    { $count ->
        [one] Bravo. Il vous reste { $count } position à réviser aujourd’hui.
       *[other] Bravo. Il vous reste { $count } positions à réviser aujourd’hui.
    }
course-more-mistakes =
    { $count ->
        [one] Bravo. Il vous reste { $count } erreur à corriger.
       *[other] Bravo. Il vous reste { $count } erreurs à corriger.
    }
course-practice-over = C’est fini. Demain, vous reverrez les positions où vous avez fait une erreur. Vous reverrez les autres plus tard.

course-short = Cours
course-learn-more = Continuer
course-take-test = Passer le test
course-done = Terminer

## Le cours de Ba-awa sur papier

course-printed = Toute la stratégie
    .detail = Toutes les positions, sur quelques pages à imprimer
course-printed-heading = Ba-awa : comment gagner quand on commence
course-printed-key =
    Vous êtes Sud, et vous commencez. Chaque position a un numéro, et montre les coups déjà joués. Jouez le trou au cadre épais. Les réponses de Nord sont sous le plateau.
    « b → 7 » veut dire : après b, allez à la position 7.
    « b : C » veut dire : après b, jouez C pour gagner.
    « b : gagné » et « puis gagné » veulent dire que vous avez déjà gagné.
    Une majuscule entre deux réponses est votre seul coup possible.
    Vous gagnez si la manche finit et que vous avez le plus de graines. Vous gagnez aussi quand votre grenier a 20 graines. Tous les coups sont alors bons, car vous recevez les huit dernières.
course-printed-chapter = Chapitre { $number } : après A, Nord répond { $reply }
course-printed-play = Jouez { $pit }.
course-printed-stores = Vous { $own }, Nord { $other }.
course-printed-reply-move = { $replies } : { $pit }
course-printed-reply-won = { $replies } : gagné
course-printed-then-move = puis { $pit }
course-printed-then-won = puis gagné

### Les leçons sur les idées de ideas.ftl.

idea-lesson-bait = Avec douze graines en jeu, un groupe de quatre peut être un appât. Ici, ⟦D⟧ le prend, mais vous laisse peu de graines. Nord gagne alors les huit dernières.
    .task = Vous pouvez prendre un groupe de quatre, mais c’est un appât. Trouvez un meilleur coup.

idea-lesson-take-the-four = Un groupe de quatre est parfois difficile à voir. Suivez chaque coup jusqu’à sa dernière graine, avec tous les relais.
    .task = Un coup prend un groupe de quatre. Suivez chaque coup dans votre tête, et trouvez-le.

idea-lesson-give-no-four = Cherchez les trous de trois graines chez Nord. Si vous y déposez la quatrième et continuez à semer, Nord les prend.
    .task = Trouvez le seul coup qui ne donne aucun groupe de quatre à Nord.

idea-lesson-leave-no-four = Avant de jouer, pensez à la réponse de Nord. Ne laissez pas trois graines dans un trou où Nord peut prendre.
    .task = Trouvez le seul coup qui ne laisse rien à prendre à Nord.

idea-lesson-set-a-trap = Un piège est un coup qui ne laisse aucune bonne réponse à Nord. Après chaque réponse, vous pouvez prendre quatre graines.
    .task = Tendez un piège. Trouvez le coup qui permet de prendre quatre graines après n’importe quelle réponse.

idea-lesson-see-the-trap = Nord aussi tend des pièges. Votre coup semble sans danger. Mais après la réponse, tous vos coups lui laissent quatre graines à prendre.
    .task = Trouvez le seul coup qui empêche Nord de tendre un piège.

idea-lesson-keep-seeds-at-home = Quand il reste huit graines, le joueur qui en a le plus prend en général le prochain groupe. Gardez donc les graines dans votre camp.
    .task = Il reste huit graines. Trouvez le coup qui en garde le plus dans votre camp.

idea-lesson-count-after-the-reply = La réponse de Nord peut faire sortir des graines de votre camp. Vers la fin, comptez les graines que vous aurez après cette réponse.
    .task = Trouvez le coup qui garde le plus de graines dans votre camp après la réponse de Nord.

idea-lesson-build-threes = Dans un trou de trois graines, il en manque une seule. Si ce trou est à vous, une graine qui y passe vous donne un groupe de quatre.
    .task = Il n’y a encore rien à prendre. Trouvez le coup qui laisse le plus de trous de trois graines dans votre camp.

idea-lesson-leave-few-moves = Nord peut seulement jouer un trou qui a des graines. Avec peu de choix, Nord n’aura peut-être aucun bon coup.
    .task = Trouvez le coup qui laisse à Nord le moins de trous à jouer.

idea-lesson-sow-from-the-back = Votre premier trou, ⟦A⟧, est à l’arrière de votre camp. Les graines de l’arrière tombent dans vos trous, donc elles vous aident souvent.
    .task = Il n’y a rien à prendre. Trouvez le coup qui part le plus près de l’arrière de votre camp.

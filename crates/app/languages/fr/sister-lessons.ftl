### Les leçons sur ce qui change au Nam-Nam et à l'Obridjie.

lesson-nam-nam-last-eight = Nam-Nam : les huit dernières
    .detail = On joue pour les gagner
lesson-playing-on-first = Au Nam-Nam, on sème comme au Ba-awa, mais la fin est différente. Il reste douze graines. Prenez-en quatre, et regardez.
    .right = Il reste huit graines, et la manche continue. Vous avez commencé, mais cela ne vous les donne pas.
    .wrong = ⟦E⟧ avait trois graines. Ajoutez-y la quatrième.
lesson-playing-on-all = Le joueur qui prend quatre des huit dernières reçoit aussi les quatre autres. Gagnez les huit graines.
    .right = Vous avez pris quatre graines, donc vous recevez aussi les quatre dernières. Nord a commencé, mais cela ne change rien.
    .wrong = ⟦E⟧ avait trois graines. Ajoutez-y la quatrième.
lesson-playing-on-gift = Nord peut les gagner même pendant votre tour, avec un groupe de quatre dans son trou. Trouvez le coup qui ne lui donne pas les huit.
    .right = Vous n’avez rien déposé en ⟦a⟧. Quand il reste huit graines, une seule graine mal placée peut faire perdre la manche.
    .wrong = Nord a donc reçu aussi les quatre dernières. Trouvez un coup qui finit avant ⟦a⟧.

lesson-nam-nam-feeding = Nam-Nam : nourrir
    .detail = Donner des graines à un camp vide
lesson-feeding-first = Nord n’a pas de graines. Vous devez lui en donner : cela s’appelle nourrir. Les trous barrés n’en donnent pas, donc ils sont interdits. Nourrissez Nord.
    .right = Les graines de ⟦F⟧ arrivent chez Nord, qui peut donc jouer.
    .wrong = Choisissez le trou éclairé.
lesson-feeding-few = Vous devez nourrir Nord, mais vous pouvez choisir comment. Trouvez le coup qui lui donne le moins de graines.
    .right = ⟦F⟧ donne seulement deux graines à Nord. Vous en gardez six, et vous pouvez gagner les huit dernières.
    .wrong = Nord a reçu trois graines, et peut gagner les huit dernières. Donnez-en moins.

lesson-obridjie = Obridjie
    .detail = Continuer, puis partager le reste
lesson-obridjie-first = À l’Obridjie, la manche continue même quand il reste peu de graines. Il en reste huit. Prenez un groupe de quatre.
    .right = Vous recevez seulement ces quatre graines. On continue à jouer pour les quatre dernières.
    .wrong = ⟦E⟧ avait trois graines. Ajoutez-y la quatrième.
lesson-obridjie-shared = La manche finit quand le joueur suivant n’a pas de graines. Si vous jouez ⟦A⟧, Nord n’en aura toujours pas. Qui reçoit les quatre graines qui restent ?
    .right = Dans la tradition, personne ne les reçoit. Ici, chacun en reçoit la moitié, et le gagnant reste le même.
    .wrong = Personne n’a pris ces graines. Elles n’aident donc pas un joueur plus que l’autre.
lesson-obridjie-odd = Vous aurez 26 graines, et Nord 22. Dans une partie, quatre graines donnent un trou. Les graines en trop donnent un trou au gagnant. Combien de trous aurez-vous ?
    .right = Vos six groupes de quatre remplissent six trous. Vous recevez un trou de plus, car vous avez gagné la manche.
    .wrong = 26 graines font six groupes de quatre. Le gagnant reçoit aussi un trou de plus.

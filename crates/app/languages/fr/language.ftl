language-name = Français
language-note = Traduit par un modèle d’IA. Pas encore relu par une personne de langue maternelle française.
language-unfinished = Cette traduction n’est pas finie. Certains mots sont en anglais.
language-choose = Langue
language-not-loaded = Cette langue n’a pas pu être téléchargée. Vérifiez la connexion, puis choisissez-la de nouveau.

start-loading = Chargement…
start-too-old = Ce navigateur est trop ancien pour Ba-awa. Mettez-le à jour, ou essayez un autre navigateur.
start-in-folder = Cette page ne marche que sur un site web. Pour jouer depuis un dossier, ouvrez ce fichier :
start-not-loaded = Ba-awa n’a pas pu se charger. Vérifiez la connexion, puis rechargez cette page.

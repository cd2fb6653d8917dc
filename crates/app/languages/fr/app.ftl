app-name = Ba-awa
app-title = { $screen } · { app-name }

app-sections = Rubriques
section-new = Jouer
section-learn = Apprendre
section-progress = Progrès
section-puzzles = Problèmes
section-study = Étude
section-tables = Amis
section-matches = Parties

app-home = Retour à l’accueil
app-close = Fermer
app-save = Enregistrer
app-delete = Supprimer
app-cancel = Annuler
app-dismiss = Fermer le message
app-retry = Réessayer
app-more = Plus
app-copy = Copier : { $what }
app-copied = Copié.
app-copy-by-hand = Le texte est sélectionné. Copiez-le maintenant.

app-broken-link = Ce lien ne marche pas
app-failed = Il y a eu un problème
app-no-such-page = Cette page n’existe pas.
app-nothing-lost = Vos parties n’ont pas changé.
app-unexpected = Il y a eu un problème. Le navigateur indique : { $cause }
app-server-unreachable = Le serveur ne répond pas. Vérifiez la connexion, et vérifiez que le serveur est allumé.
app-engine-failed = Une partie de l’application n’a pas démarré. Vérifiez la connexion, ou essayez un autre navigateur.
app-waiting-for-server = En attente du serveur…
app-working = Calcul en cours…

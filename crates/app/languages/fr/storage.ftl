storage-unsaved = Non enregistré
storage-not-saved = Votre travail n’est pas enregistré.
storage-troubles-full = La mémoire du navigateur est pleine.
storage-troubles-blocked = Ce navigateur empêche d’enregistrer.
storage-troubles-newer = Les données enregistrées viennent d’une version plus récente de Ba-awa.
storage-remedies-full = Vous pouvez continuer à jouer. Mais si vous fermez l’onglet, vous perdrez vos derniers changements. Téléchargez une sauvegarde. Puis supprimez d’anciennes parties pour faire de la place.
storage-remedies-blocked = Vous pouvez continuer à jouer. Mais si vous fermez l’onglet, vous perdrez tout. Téléchargez une sauvegarde pour tout garder.
storage-remedies-newer = L’application n’a pas touché à ces données. Pour avoir la nouvelle version, fermez tous les onglets de l’application, puis rouvrez-la.
storage-not-imported-full = Rien n’a été importé. { storage-troubles-full } Supprimez d’anciennes parties pour faire de la place.
storage-not-imported-blocked = Rien n’a été importé. { storage-troubles-blocked }
storage-not-imported-newer = Rien n’a été importé. { storage-troubles-newer }
storage-newer = Certaines données viennent d’une version plus récente de Ba-awa. L’application n’y a pas touché.
storage-damaged = Certaines données sont abîmées, donc l’application ne les utilise pas.

storage-title = Protégez votre travail
storage-risk-blocked = Ce navigateur n’enregistre rien pour cette page. Quand vous le fermez, vous perdez vos parties, vos études et vos progrès. Téléchargez une sauvegarde pour les garder.
storage-risk-one-file = Ce navigateur garde vos parties, vos études et vos progrès. Ils ne sont pas dans ce fichier. Si vous déplacez, renommez ou copiez le fichier, vous risquez de ne plus les voir. Faites une sauvegarde pour les emporter.
storage-risk-kept = Vos parties, vos études et vos progrès sont seulement dans ce navigateur. Il les gardera tant que vous n’effacez pas ses données.
storage-risk-installable = Vos parties, vos études et vos progrès sont seulement dans ce navigateur. Il peut les effacer. Safari le fait après sept jours sans visite. Pour l’éviter, ajoutez Ba-awa à l’écran d’accueil et importez-y une sauvegarde.
storage-risk-plain = Vos parties, vos études et vos progrès sont seulement dans ce navigateur. Il peut les effacer. Safari le fait après sept jours sans visite. À cette adresse, on ne peut pas installer l’application. Téléchargez donc souvent une sauvegarde.
storage-backup-detail = Une sauvegarde est un seul fichier, avec vos parties, vos études et vos progrès. Vous pouvez l’importer sur n’importe quel appareil. Elle s’ajoute à ce qui s’y trouve déjà.
storage-back-up = Télécharger une sauvegarde
storage-take-home = Télécharger le jeu
    .detail = Emportez tout le jeu dans un seul fichier, baawa.html. Il s’ouvre dans un navigateur, sans Internet. Vous pouvez le copier ou l’envoyer à vos amis.
storage-left-out =
    { $count ->
        [one] { $count } élément enregistré est illisible, donc il n’est pas dans le fichier.
       *[other] { $count } éléments enregistrés sont illisibles, donc ils ne sont pas dans le fichier.
    }

storage-whose-title = Est-ce votre sauvegarde ?
storage-whose-other = Cette sauvegarde appartient à { $owner }.
storage-whose-unknown = Cette sauvegarde ne dit pas à qui elle appartient.
storage-whose-playing = Vous jouez sous le nom « { $name } ».
storage-whose-mixes = Si vous l’importez, ses parties et ses progrès seront mélangés aux vôtres. Vous ne pourrez pas revenir en arrière.
storage-whose-yes = L’importer
storage-not-whole = Cette sauvegarde est abîmée ou incomplète. Rien n’a été importé.
storage-too-new = Cette sauvegarde vient d’une version plus récente de Ba-awa. Rien n’a été importé.
storage-damaged-match = La partie { $number } de cette sauvegarde est abîmée. Rien n’a été importé.
storage-damaged-study = L’étude { $number } de cette sauvegarde est abîmée. Rien n’a été importé.
storage-imported-studies =
    { $count ->
        [one] Vous avez importé { $count } étude.
       *[other] Vous avez importé { $count } études.
    }
storage-imported-progress = Vous avez importé vos progrès.
storage-from-backup = { $name } (sauvegarde)
storage-nothing-new = Tout le contenu de cette sauvegarde est déjà là.

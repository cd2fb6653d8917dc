settings-title = Réglages

settings-speed = Vitesse des graines
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-instant = Immédiate
settings-layout = Plateau
settings-layout-auto = Automatique
settings-layout-across = Horizontal
settings-layout-upright = Vertical
settings-theme = Clair ou sombre
settings-theme-auto = Automatique
settings-theme-light = Clair
settings-theme-dark = Sombre

settings-sound = Son
settings-by-hand = Semer à la main
    .detail = C’est vous qui déposez chaque graine, ramassez chaque relais et prenez chaque groupe de quatre.
settings-preview = Montrer où finit un coup
    .detail = Pointez un trou, ou touchez-le une fois. Touchez-le encore pour le jouer.

people-open = Partager cet appareil
people-title = Qui joue ?
people-introduction = Chaque personne a ses propres progrès, parties, études et réglages.
people-unnamed = Premier joueur
people-playing = C’est { $name } qui joue
people-another = Nom d’une autre personne
people-add = Ajouter
people-name = Nom
people-needs-name = Écrivez d’abord un nom.
people-taken = Quelqu’un s’appelle déjà { $name } sur cet appareil.
people-actions = Autres actions pour { $name }
people-rename = Renommer
people-remove = Retirer de cet appareil
people-remove-title = Retirer cette personne ?
    .detail = { $name } perdra ses progrès, ses parties, ses études et ses places. Vous ne pourrez pas revenir en arrière.
people-not-stored = { $trouble ->
        [full] La mémoire du navigateur est pleine. Supprimez d’anciennes parties, puis réessayez.
        [blocked] Ce navigateur ne permet pas d’enregistrer. Il ne peut donc pas garder une liste de personnes.
       *[newer] Une version plus récente de Ba-awa a enregistré la liste des personnes. Fermez tous les onglets de Ba-awa, puis rouvrez-le.
    }
people-leave-title = Non enregistré
    .detail = Vos derniers changements ne sont pas enregistrés. Vous allez les perdre. Pour les garder, annulez et téléchargez d’abord une sauvegarde.
people-leave-anyway = Changer de personne

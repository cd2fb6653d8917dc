refusal-unknown = Cela n’a pas marché. Rechargez la page, puis réessayez.
refusal-malformed = Le jeu n’a pas compris cette demande. Si vous avez utilisé un lien, vérifiez qu’il est complet.
refusal-cancelled = L’ordinateur a été arrêté avant de trouver la solution.

refusal-illegal-turn = Le coup { $number } n’est pas permis.
refusal-not-owner = Le trou « { $pit } » appartient à { $owner }, mais c’est à { $mover } de jouer.
refusal-empty-pit = Le trou « { $pit } » est vide.
refusal-does-not-feed = { $seat } n’a plus de graines : il faut nourrir son camp. Le trou « { $pit } » ne le fait pas.
refusal-round-over = La manche est finie.
refusal-over = La partie est finie.

refusal-player-count = Une partie se joue à 2 ou à 3, pas à { $count }.
refusal-goal = Le but doit être de 7 à 12 trous, pas de { $goal }.
refusal-no-rounds = Il faut au moins une manche dans une partie.
refusal-east-cannot-start = Est ne peut pas commencer. À deux joueurs, il n’y a pas de place Est.
refusal-rules-are-for-two = Ces règles sont seulement pour deux joueurs : { $rules }.
refusal-players-contradict-position = Le nombre de joueurs ne va pas avec la position. La position est pour { $count } joueurs.
refusal-first-contradicts-position = Le joueur qui commence ne va pas avec la position. Dans la position, { $seat } a commencé.
refusal-position-is-over = Une partie ne peut pas commencer par une manche déjà finie.
refusal-head-start-players = Une avance est possible seulement à deux joueurs, Sud et Nord.
refusal-head-start-size = Une avance est de 1 à { $most } trous, pas de { $pits }.
refusal-two-rounds = « Deux manches » se joue seulement à deux. Chacune des deux doit être une partie d’une seule manche.
refusal-first-round-seeds = Le total des graines de la première manche doit faire 48.
refusal-first-round-not-over = La première des deux manches n’est pas finie.
refusal-no-such-round = Cette partie n’a pas de manche { $round }.

refusal-no-passing = Dans ce jeu, personne ne passe son tour. Il n’y a donc pas de problèmes sur ce thème.
refusal-idea-not-taught = Ce jeu n’a pas de problèmes sur cette idée. Essayez un autre jeu, comme Nam-Nam ou Ba-awa.

friends-title = Jouer avec un lien
friends-needs-server = Pour jouer avec un lien, il faut un serveur. Cette copie de Ba-awa n’a pas de serveur. Elle marche seulement sur votre appareil.
friends-server-advice = Un ordinateur qui a le programme baawa peut être le serveur de son réseau. Sur cet ordinateur, ouvrez « Play with a class », ou écrivez cette commande :
friends-instead = Jouer ensemble sur cet appareil

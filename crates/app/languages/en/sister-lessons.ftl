### The lessons on what is different in Nam-Nam and Obridjie. The notes at the top of lessons.ftl apply here too.

## The last eight in Nam-Nam

lesson-nam-nam-last-eight = Nam-Nam: the last eight
    .detail = You play to win them
lesson-playing-on-first = In Nam-Nam you sow as in Ba-awa, but the end is different. Twelve seeds are left. Take a four, and see what happens.
    .right = Eight seeds are left, and the round continues. You do not get them just because you started.
    .wrong = ⟦E⟧ began with three seeds. Make four there.
lesson-playing-on-all = The player who takes four of the last eight gets the other four too. Win all eight.
    .right = You took a four, so you get the last four too. It does not matter that North started.
    .wrong = ⟦E⟧ began with three seeds. Make four there.
lesson-playing-on-gift = North can win them with an owner’s four, even on your turn. Find the move that does not give North all eight.
    .right = You dropped no seed in ⟦a⟧. When eight are left, one seed in the wrong pit can lose the round.
    .wrong = With that four, North got the last four too. Find a move that ends before ⟦a⟧.

## Feeding in Nam-Nam

lesson-nam-nam-feeding = Nam-Nam: feeding
    .detail = Give seeds to an empty side
lesson-feeding-first = North has no seeds, so you must give North some. That is feeding. Pits with a cross give none, so you may not play them. Feed North.
    .right = ⟦F⟧ reaches North’s side, so North can play again.
    .wrong = Choose the bright pit.
lesson-feeding-few = You must feed North, but you can choose how. Find the move that gives North the fewest seeds.
    .right = ⟦F⟧ gives North only two seeds. You keep six, and you can win the last eight.
    .wrong = That gave North three seeds, so North can win the last eight. Give fewer seeds.

## Obridjie

lesson-obridjie = Obridjie
    .detail = Keep playing, then share the rest
lesson-obridjie-first = In Obridjie, the round continues even when few seeds are left. Eight are left now. Take a four.
    .right = You get only those four. You both keep playing for the last four.
    .wrong = ⟦E⟧ began with three seeds. Make four there.
lesson-obridjie-shared = The round ends when the next player has no seeds. If you sow ⟦A⟧, North will still have none. Who gets the four seeds that are left?
    .right = By tradition, nobody gets them. Here each player gets half, and the winner is the same.
    .wrong = Nobody took these seeds, so they do not help one player more than the other.
lesson-obridjie-odd = You will have 26 seeds, and North 22. In a match, each four fills a pit. The extra seeds fill one more pit, for the winner. How many pits will you own?
    .right = Your six fours fill six pits. You get one more pit, because you won the round.
    .wrong = 26 seeds make six fours. The winner also gets one more pit.

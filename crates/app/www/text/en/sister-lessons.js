// What differs in Nam-Nam and Obridjie.

import { step } from "./lessons.js";

export default {
  playingOn: {
    label: "Nam-Nam: the last eight",
    detail: "They are played for",
    first: step(
      "Nam-Nam is sown like Ba-awa, but it ends differently. Twelve seeds are left. Capture a four, and see.",
      "Eight are left, and the round goes on. The starter has no claim to them.",
      () => "⟦E⟧ began with three: make it four.",
    ),
    all: step(
      "Whoever captures four of the last eight takes the other four too. Win all eight.",
      "Four for the capture, and the last four with them. It does not matter that North started.",
      () => "⟦E⟧ began with three: make it four.",
    ),
    gift: step(
      "An owner’s four counts too, even on your turn. Find the move that does not hand North all eight.",
      "You stayed clear of ⟦a⟧. With eight left, one careless seed can cost the round.",
      () => "That four won North the last four as well. Stop short of ⟦a⟧.",
    ),
  },
  feeding: {
    label: "Nam-Nam: feeding",
    detail: "Give an empty side some seeds",
    first: step(
      "North has no seeds, so you must give it some. The crossed pits would not, and may not be played. Feed North.",
      "⟦F⟧ reaches North’s row, and North can play on.",
      () => "Choose the lit pit.",
    ),
    few: step(
      "You must feed North, but you can choose how. Find the move that gives North the fewest seeds.",
      "⟦F⟧ gives North only two seeds. You keep six, and can win the last eight.",
      () => "That gave North three seeds, and North can win the last eight. Give fewer.",
    ),
  },
  obridjie: {
    label: "Obridjie",
    detail: "Play on, then share the rest",
    first: step(
      "In Obridjie no count of seeds ends the round. Eight are left. Capture a four.",
      "You take just those four. The last four are played for like any others.",
      () => "⟦E⟧ began with three: make it four.",
    ),
    shared: {
      ...step(
        "The round ends when the next player has no seeds. North has none, and sowing ⟦A⟧ will not change that. Who gets the four that are left?",
        "By tradition they count for no one. Sharing them comes to the same thing.",
        () => "Neither player has captured them, so neither gains by them.",
      ),
      options: ["You", "North", "Half each"],
    },
    odd: {
      ...step(
        "Sharing will make it 26 to 22, so each store has two seeds over. In a match, they fill one pit for the winner. How many pits will you own?",
        "Six for your whole fours, and the odd pit for winning the round.",
        () => "26 seeds make six whole fours. Then there is the odd pit.",
      ),
      options: ["6", "7", "8"],
    },
  },
};

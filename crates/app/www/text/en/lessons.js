/** @import { Try } from "../../learn/course.js" */

/**
 * After a wrong move the lesson first says what the move did. `wrong` is the advice that follows, so it speaks of
 * the step's first position in the past tense.
 * @type {(task: string, right: string, wrong: (facts: Try) => string) => { task: string, right: string, wrong: typeof wrong }}
 */
export const step = (task, right, wrong) => ({ task, right, wrong });

export default {
  sowing: {
    label: "Sowing",
    detail: "One seed into each pit",
    example: {
      before:
        "The six pits with round markers are yours. On your turn, you sow the seeds from one of them. First, watch how.",
      during: "Lift all the seeds from ⟦C⟧. Drop one into each pit that follows.",
      after: "The three seeds from ⟦C⟧ went into ⟦D⟧, ⟦E⟧ and ⟦F⟧. That is sowing.",
    },
    first: step(
      "Now it is your turn. Choose ⟦C⟧ to lift its three seeds and sow them.",
      "One seed goes into each pit that follows. The last one fell into an empty pit, so your turn ends.",
      () => "Choose ⟦C⟧.",
    ),
    corner: step(
      "Seeds go anticlockwise, round the corner and into North’s pits too. If you sow ⟦E⟧, where will the last seed fall? Choose that pit.",
      "Yes: one seed each for ⟦F⟧, ⟦a⟧ and ⟦b⟧.",
      ({ pit }) => `Not ${pit}. ⟦E⟧ holds three seeds, so count three pits on from ⟦E⟧, the way the arrows point.`,
    ),
    aim: step(
      "Now aim. Sow from the pit whose last seed will fall in ⟦a⟧.",
      "Three seeds from ⟦D⟧ reach ⟦E⟧, ⟦F⟧ and ⟦a⟧. Counting like this is the heart of the game.",
      () => "Count one pit for each seed, and find the one that stops in ⟦a⟧.",
    ),
  },
  relay: {
    label: "The relay",
    detail: "Land on seeds, and keep going",
    first: step(
      "If your last seed falls among other seeds, you lift them all and sow on. That is a relay. Start one!",
      "Your last seed joined the one in ⟦C⟧, so you lifted both and sowed on, to an empty pit.",
      () => "That pit was empty, so there was no relay. Aim at a pit that holds seeds.",
    ),
    follow: step(
      "If you sow ⟦B⟧, there will be a relay. In which pit will the whole turn end?",
      "Yes. ⟦B⟧ reaches ⟦D⟧, which then holds three, and those three reach ⟦a⟧.",
      ({ pit }) =>
        pit === "⟦D⟧"
          ? "The first lap does end in ⟦D⟧. But ⟦D⟧ holds seeds, so you lift all three and sow on."
          : `Not ${pit}. ⟦B⟧’s two seeds reach ⟦D⟧. Lift all that ⟦D⟧ then holds, your own seed too, and count on.`,
    ),
    aim: step(
      "One relay can lead to another. Find the move that travels all the way to ⟦d⟧.",
      "Three laps: from ⟦D⟧ to ⟦F⟧, from ⟦F⟧ to ⟦b⟧, and from ⟦b⟧ to ⟦d⟧.",
      () => "Follow each move to its end, and find the one that stops in ⟦d⟧.",
    ),
  },
  owner: {
    label: "The owner’s four",
    detail: "Make four, and capture",
    first: step(
      "When a seed makes exactly four in a pit, the pit’s owner captures them. Make four in one of your pits.",
      "⟦C⟧ was yours, so its four seeds went to your store, and the sowing went on.",
      () => "No pit reached four. Find a pit of yours that holds three, and sow a seed into it.",
    ),
    gift: step(
      "It works for North too, even on your turn! North’s pit ⟦a⟧ holds three. Find the move that gives nothing away.",
      "You stayed clear of ⟦a⟧. Always check which threes your seeds will pass.",
      () => "Find a move that stops short of ⟦a⟧.",
    ),
    double: step(
      "One turn can capture more than once. Take two fours.",
      "Eight seeds! The four in ⟦A⟧ were no capture: a pit has to reach four from three.",
      () => "⟦B⟧ and ⟦C⟧ both began with three. Which move sows into both?",
    ),
  },
  lastSeed: {
    label: "The last-seed four",
    detail: "Capture on the other side",
    first: step(
      "If your very last seed makes four, you capture them, whoever owns the pit. Take North’s three in ⟦a⟧.",
      "Your last seed made the four, so it is yours. That ends your turn.",
      () => "Your very last seed must fall in ⟦a⟧.",
    ),
    relay: step(
      "The last seed of a relay counts too. Capture the three in ⟦b⟧.",
      "⟦C⟧ reached ⟦E⟧, and ⟦E⟧’s three reached ⟦b⟧ exactly.",
      () => "⟦E⟧ began one seed short of reaching ⟦b⟧. Can a relay bring it that seed?",
    ),
  },
  lastEight: {
    label: "The last eight",
    detail: "How a round ends",
    first: step(
      "In Ba-awa, when only eight seeds are left, the round ends, and whoever started it takes them. You started, and twelve are left. Capture a four!",
      "Four for the capture and eight for starting. You have the most seeds, so you win the round.",
      () => "With no capture, the round goes on. ⟦E⟧ began with three: make it four.",
    ),
    starter: {
      ...step(
        "The same board, but this time North started. If you capture that four, who takes the last eight?",
        "North does, for starting. The “Last 8” badge always shows who will. Nam-Nam and Obridjie differ, and have their own lessons.",
        () =>
          "In Ba-awa the last eight are never shared, and the last capture does not win them. Look for the “Last 8” badge.",
      ),
      options: ["You", "North", "Half each"],
    },
  },
  passing: {
    label: "Passing",
    detail: "No seeds, no turn",
    first: step(
      "In Ba-awa, a player with no seeds must pass. North has none. Keep it that way, and you move again.",
      "North passes, and it is your turn again. No one may pass by choice. In Nam-Nam you would have to feed North instead.",
      () => "So North has seeds to play. Keep every seed on your side.",
    ),
  },
  pits: {
    label: "Winning pits",
    detail: "From rounds to a match",
    count: {
      ...step(
        "In a match, every four seeds that you win fill one pit for the next round. You are about to win 28 in this round of Ba-awa. How many pits will you own?",
        "Seven fours make seven pits, so ⟦a⟧ is now yours. The start passes to North.",
        () => "Each pit takes four seeds. How many fours are there in 28?",
      ),
      options: ["6", "7", "8"],
    },
    corner: step(
      "A pit that you have won is yours in every way. Its marker shows it. Sow from your pit in North’s row.",
      "Your pits now run round the corner. Any four made there in passing is yours too.",
      ({ pit }) => `${pit} was always yours. Look for the round marker in North’s row.`,
    ),
    goal: {
      ...step(
        "A traditional match of Ba-awa is won by owning ten pits. How many seeds do you need in one round?",
        "Forty seeds fill ten pits, and the match is yours.",
        () => "Ten pits need four seeds each.",
      ),
      options: ["28", "40", "48"],
    },
  },
  three: {
    label: "Three players",
    detail: "Four pits each",
    first: step(
      "With three players, each owns four pits. East’s have diamond markers. Capture East’s three in ⟦E⟧.",
      "The same rules hold for three. Turns go South, East, North, so East is next.",
      () => "Your very last seed must make the four in ⟦E⟧.",
    ),
    out: step(
      "A player who wins no seeds gets no pits, and is out. East has none so far. End the round that way.",
      "East is out. You and North play on, for the whole board.",
      ({ theirs }) =>
        theirs
          ? "That is enough for East to play on. Take it with your last seed."
          : "The round goes on. Capture one four to leave eight.",
    ),
  },
  tactics: {
    label: "First tactics",
    detail: "Think one turn ahead",
    safe: step(
      "Before you move, look at the reply. In this round of Ba-awa, find the one move after which North cannot capture.",
      "Safe. None of North’s moves makes a four now.",
      () => "Look for the threes that North can reach, on your side too.",
    ),
    grab: step(
      "Two moves capture here. Take the one that leaves North nothing in return.",
      "Two fours for you, in ⟦C⟧ and ⟦b⟧, and none for North. That ends the round, so the last eight are yours too.",
      ({ mine }) => (mine ? "Try the other capture." : "That captures nothing. ⟦B⟧ and ⟦C⟧ each began with three."),
    ),
    trap: step(
      "You cannot capture yet. Set a trap: find the quiet move that wins a four next turn, whatever North does.",
      "Now ⟦B⟧ would land on ⟦D⟧, and the relay would end in ⟦F⟧. North cannot stop you capturing.",
      () => "That leaves you no four. ⟦F⟧ began with three: prepare a relay that ends there.",
    ),
    spring: step(
      "North has sown ⟦a⟧. Now spring the trap.",
      "That four ends the round, and the last eight are yours too. You are ready to play!",
      () => "That is no four for you. Follow ⟦B⟧’s seeds to ⟦D⟧, and on from there.",
    ),
  },
};

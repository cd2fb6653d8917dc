/** @import { Players } from "../board/words.js" */
/** @import { MatchState, Summary } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { IdeaStep, Lesson, Move, Step, Try } from "./course.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { who } from "../board/words.js";
import { ideaTask } from "../course/tasks.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf } from "../engine/games.js";
import { limitsOf } from "../engine/rule-sets.js";
import { against, startMatch } from "../play/new-match.js";
import { gameTitle, linkName } from "../play/rules-choice.js";
import { button, tick } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { preferences } from "../shell/preferences.js";
import { finish, finished } from "../shell/progress.js";
import { route } from "../shell/router.js";
import { locale, sentences, text } from "../text/index.js";
import { courseFor, LESSONS, rulesFor, SHARED } from "./course.js";
import { ideaLessonsFor } from "./ideas.js";

/** Turns are slower in a lesson, because the learner counts the seeds as they fall. */
const SLOWNESS = 1.7;
/** The first lessons are sown by hand, and have no captures. */
const SOWING_LESSONS = 2;

/**
 * A projected lesson is in large type, follows the club's rules, and leads back to the club kit.
 * A whole class answers it, so it adds nothing to anyone's progress.
 * @typedef {{ rules: string, addressOf: (step: number) => string, back: string }} Projection
 */

/**
 * @param {Visit} visit
 * @param {Lesson} lesson
 * @param {Projection} [projection]
 */
export async function showLesson({ root, path, signal }, lesson, projection) {
  const view = new Exercise(text(lesson.title));
  view.slowness = SLOWNESS;
  if (LESSONS.slice(0, SOWING_LESSONS).includes(lesson)) view.isByHand = true;
  view.board.showsStores = !view.isByHand;
  view.board.showsLastEight = !SHARED.includes(lesson);
  view.betweenRounds = async () => {};
  view.panel.classList.add("lesson-panel");
  const usualRules = projection?.rules ?? preferences.rules;
  const rules = rulesFor(lesson, usualRules);
  if (projection) view.classList.add("projected");
  else view.panel.append(lessonLinks(lesson.idea ? ideaLessonsFor(rules) : LESSONS, text("learn-lessons"), lesson));
  const done = finished();
  /** This is the index of the step on show. */
  let current = path[1] ? Number(path[1]) - 1 : done.has(`lesson/${lesson.id}`) ? 0 : firstUnsolved(lesson);
  await begin(lesson.steps[current] ? current : 0, true);
  root.append(view);

  /** @type {(index: number, isOpening?: boolean) => Promise<void>} */
  async function begin(index, isOpening) {
    const { id, steps } = lesson;
    const step = steps[index];
    if (!step) return;
    const isMatch = step.kind !== "idea" && step.isMatch;
    const game = newGame({ position: step.position, rules, ...(isMatch && limitsOf("traditional", rules)) });
    const state = await ask("state", { game });
    if (signal.aborted) return;
    current = index;
    remember(projection?.addressOf(index + 1) ?? `#/learn/${id}/${index + 1}`);
    const dots = steps.map((_, other) => h("i", { class: other <= index ? "reached" : null }));
    const label = text("learn-step", { step: index + 1, steps: steps.length });
    fill(view.aside, h("span", { class: "dots", role: "img", "aria-label": label }, dots));
    if (step.kind === "idea") return askByIdea(step, state);
    if (isOpening && step.example) return offerExample(step.example, state);
    view.mine = step.kind === "move" ? ["S"] : [];
    view.show(state);
    view.tell("task", text(`lesson-${step.name}`));
    if (step.kind === "quiz") {
      const labels = step.options.map((it) => (typeof it === "number" ? it.toLocaleString(locale()) : text(it)));
      view.offer(...labels.map((label, option) => button(label, () => answer(step, state, option === step.answer))));
    } else offer();
    if (step.kind === "move") view.onPick = (pit) => judge(step, state, pit);
    if (step.kind === "point") {
      const sown = state.legal.find(({ pit }) => pit === pitOf(step.pit));
      view.board.mark("chosen", [pitOf(step.pit)]);
      view.askForPit((pit) => answer(step, state, pit === sown?.lastPit, pit).catch(reportFailure));
    }
  }

  /**
   * The first step explains the idea and gives the move. The later steps ask for it.
   * @param {IdeaStep} step
   * @param {MatchState} state
   */
  async function askByIdea({ idea }, state) {
    const task = ideaTask(state.game, idea);
    const { pits = [] } = current === 0 ? await task.answer(view.players) : {};
    if (signal.aborted) return;
    view.mine = ["S"];
    view.show(state);
    view.board.mark("hint", pits);
    const otherGame = rules !== usualRules && text("learn-played-as", { game: gameTitle(rules) });
    const asking = text(current === 0 ? `idea-lesson-${idea}` : `idea-lesson-${idea}.task`);
    const given = pits.map((pit) => text("learn-play", { pit: pitName(pit) }));
    view.tell("task", sentences(otherGame, asking, given));
    offer();
    view.onPick = async (pit) => {
      const [played, verdict] = await Promise.all([
        ask("play", { game: state.game, pit }),
        task.judge(pit, view.players),
      ]);
      const isRight = verdict.kind === "right";
      if (isRight) keepProgress();
      view.mine = [];
      await view.play(withinRound(played));
      if (signal.aborted) return;
      // The reason names pits, so an emptied board goes back to the position before the try.
      if (played.summary.ending && !isRight) view.show(state);
      view.tell(isRight ? "right" : "wrong", verdict.words, verdict.reason);
      if (isRight) offerNext();
      else offer(tryAgainButton(() => begin(current)));
    };
  }

  /**
   * Offers to sow a pit for the learner to watch, before they are asked to sow one.
   * @param {string} pit
   * @param {MatchState} state
   */
  function offerExample(pit, state) {
    const watch = async () => {
      const played = await ask("play", { game: state.game, pit: pitOf(pit) });
      view.tell("task", text("learn-example-during"));
      offer();
      // An instant sowing would show nothing.
      view.speed = "normal";
      await view.play(played);
      view.speed = undefined;
      if (signal.aborted) return;
      view.tell("task", text("learn-example-after"));
      const again = button(text("learn-again"), watch, { icon: "again", kind: "tool" });
      offer(
        again,
        button(text("learn-my-turn"), () => begin(current), { kind: "primary" }),
      );
    };
    view.show(state);
    view.board.mark("chosen", [pitOf(pit)]);
    view.tell("task", text("learn-example-before"));
    offer(button(text("learn-show-me"), watch, { icon: "play", kind: "primary" }));
  }

  /**
   * Judges the answer to a question. If it is right, the move is then played on the board.
   * @param {Step & { pit: string }} step
   * @param {MatchState} state
   * @param {boolean} isRight
   * @param {number} [pit] the pit that the learner pointed to
   */
  async function answer(step, { game }, isRight, pit = pitOf(step.pit)) {
    if (!isRight) return view.tell("wrong", adviceOn(step, { pit, mine: 0, theirs: 0 }));
    const played = await ask("play", { game, pit: pitOf(step.pit) });
    keepProgress();
    view.tell("right", text(`lesson-${step.name}.right`));
    offer();
    if (await view.play(played)) offerNext();
  }

  /**
   * @param {Step & Move} step
   * @param {MatchState} start
   * @param {number} pit
   */
  async function judge(step, start, pit) {
    const { game } = start;
    const played = await ask("play", { game, pit });
    const isOnTarget = step.solves(played.summary);
    const reply = isOnTarget ? await step.refutation?.(played.state) : undefined;
    const answered = reply === undefined ? undefined : await ask("play", { game: played.state.game, pit: reply });
    const isRight = isOnTarget && !answered;
    if (isRight) keepProgress();
    view.mine = [];
    await view.play(isRight ? played : withinRound(played));
    if (answered && !signal.aborted) await view.play(withinRound(answered));
    if (signal.aborted) return;
    if (isRight) {
      view.tell("right", text(`lesson-${step.name}.right`));
      offerNext();
    } else {
      // The advice names pits, so an emptied board goes back to the position before the try.
      if ((answered ?? played).summary.ending) view.show(start);
      const { S, E, N } = played.summary.captured;
      const advice = adviceOn(step, { pit, mine: S, theirs: E + N });
      view.tell("wrong", sentences(describeTry(view.players, played.summary, answered?.summary), advice));
      offer(tryAgainButton(() => begin(current)));
    }
  }

  /** Call this before the turn is shown, so that a reload during the sowing loses nothing. */
  function keepProgress() {
    if (projection) return;
    finish(stepName(lesson, current));
    if (firstUnsolved(lesson) < 0) finish(`lesson/${lesson.id}`);
  }

  /** Offers the next step. After the last, it offers the idea's puzzles, or the next lesson, or else a first match. */
  function offerNext() {
    const again = button(text("learn-again"), () => begin(current), { icon: "again", kind: "tool" });
    /** @type {(label: string, action: string | (() => unknown)) => void} */
    const offerOnward = (label, action) => offer(again, button(label, action, { kind: "primary" }));
    if (current + 1 < lesson.steps.length) return offerOnward(text("learn-next"), () => begin(current + 1));
    if (projection) return view.offer(again, button(text("kit-back"), projection.back, { kind: "primary" }));
    if (!finished().has(`lesson/${lesson.id}`))
      return offerOnward(text("learn-next"), () => begin(firstUnsolved(lesson)));
    if (lesson.idea)
      return offerOnward(text("learn-puzzles"), route(`puzzles/${lesson.idea}/1`, { rules: linkName(rules) }));
    const course = courseFor(rules);
    const next = course[course.indexOf(lesson) + 1];
    if (next) return offerOnward(text("learn-carry-on", { lesson: text(next.title) }), `#/learn/${next.id}`);
    offerOnward(text("learn-play-now"), () => startMatch({ rules }, against("beginner")));
  }

  /** @param {...Child} tools shown after the link to the list of lessons */
  function offer(...tools) {
    const label = text(projection ? "kit-title" : "learn-lessons");
    view.offer(button(label, projection?.back ?? "#/learn", { icon: "learn", kind: "tool" }), ...tools);
  }
}

/** Names a step in the saved progress. @type {(lesson: Lesson, index: number) => string} */
const stepName = ({ id }, index) => `step/${id}/${index + 1}`;

/** @type {(lesson: Lesson) => number} the index of a step, or -1 if all are solved */
const firstUnsolved = (lesson) => lesson.steps.findIndex((_, index) => !finished().has(stepName(lesson, index)));

/** @type {(step: Step, tried: Try) => string} */
function adviceOn({ name, advice }, tried) {
  const special = advice?.(tried);
  return special ? text(special) : text(`lesson-${name}.wrong`, { pit: pitName(tried.pit) });
}

/**
 * @param {Players} players
 * @param {Summary} tried
 * @param {Summary} [reply]
 * @returns {string} what the try and its reply did
 */
export function describeTry(players, tried, reply) {
  /** @type {(summary: Summary) => string[]} */
  const fours = ({ captures }) =>
    captures.map(({ by, pit, kind }) => text(`learn-took-${kind}`, { who: who(players, by), pit: pitName(pit) }));
  return sentences(
    text("learn-tried", { pit: pitName(tried.pit), laps: tried.laps, last: pitName(tried.lastPit) }),
    tried.isCutShort && text("board-cut-short"),
    fours(tried),
    reply && [text("learn-replied", { who: who(players, reply.seat), pit: pitName(reply.pit) }), ...fours(reply)],
  );
}

/**
 * @param {Lesson[]} lessons
 * @param {string} name the list's name for screen readers
 * @param {Lesson} [current]
 * @returns {HTMLElement} a short line for each lesson
 */
export function lessonLinks(lessons, name, current) {
  const done = finished();
  const links = lessons.map(({ id, title, idea }, index) => {
    const attributes = { class: "inline", href: `#/learn/${id}`, "aria-current": id === current?.id };
    const number = !idea && h("small", {}, index + 1);
    return h("a", attributes, number, text(title), done.has(`lesson/${id}`) && tick(text("learn-done")));
  });
  return h("nav", { class: "lesson-links", "aria-label": name }, links);
}

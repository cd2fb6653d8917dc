/** @import { Players } from "../board/words.js" */
/** @import { MatchState, Summary } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson, Move, Step, Try } from "./course.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf } from "../engine/games.js";
import { limitsOf } from "../engine/rule-sets.js";
import { against, startMatch } from "../play/new-match.js";
import { button, tick } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { finish, finished } from "../shell/progress.js";
import { text } from "../text/index.js";
import { courseFor, LESSONS, rulesFor } from "./course.js";

/** Turns are slower in a lesson, because the learner counts the seeds as they fall. */
const SLOWNESS = 1.7;
const LESSONS_BY_HAND = 2;

/**
 * @param {Visit} visit
 * @param {Lesson} lesson
 */
export async function showLesson({ root, path, signal }, lesson) {
  const screen = new LessonScreen(lesson, signal);
  const done = finished();
  const unsolved = lesson.steps.findIndex((_, index) => !done.has(stepName(lesson, index)));
  const index = path[1] ? Number(path[1]) - 1 : done.has(`lesson/${lesson.id}`) ? 0 : unsolved;
  await screen.begin(lesson.steps[index] ? index : 0);
  root.append(screen.view);
}

/** Names a step in the saved progress. @type {(lesson: Lesson, index: number) => string} */
const stepName = ({ id }, index) => `step/${id}/${index + 1}`;

class LessonScreen {
  #lesson;
  #signal;
  #index = 0;

  /**
   * @param {Lesson} lesson
   * @param {AbortSignal} signal
   */
  constructor(lesson, signal) {
    this.#lesson = lesson;
    this.#signal = signal;
    this.view = new Exercise(lesson.label);
    this.view.slowness = SLOWNESS;
    if (LESSONS.indexOf(lesson) < LESSONS_BY_HAND) this.view.isByHand = true;
    this.view.betweenRounds = async () => {};
    this.view.panel.append(lessonLinks(lesson));
  }

  /** @param {number} index */
  async begin(index) {
    const { view } = this;
    const { id, steps } = this.#lesson;
    const rules = rulesFor(this.#lesson, preferences.rules);
    const step = steps[index];
    if (!step) return;
    const game = newGame({ position: step.position, rules, ...(step.isMatch && limitsOf("traditional", rules)) });
    const state = await ask("state", { game });
    if (this.#signal.aborted) return;
    this.#index = index;
    remember(`#/learn/${id}/${index + 1}`);
    const dots = steps.map((_, other) => h("i", { class: other <= index ? "reached" : null }));
    const label = text.learn.step(index + 1, steps.length);
    fill(view.aside, h("span", { class: "dots", role: "img", "aria-label": label }, dots));
    view.mine = step.kind === "move" ? ["S"] : [];
    view.show(state);
    view.tell("task", step.words.task);
    if (step.kind === "quiz") {
      const choose = (/** @type {number} */ option) => this.#answer(step, state, option === step.answer, "");
      view.offer(...step.words.options.map((words, option) => button(words, () => choose(option))));
    } else this.#offer();
    if (step.kind === "move") view.onPick = (pit) => this.#judge(step, state, pit);
    if (step.kind === "point") {
      const sown = state.legal.find(({ pit }) => pit === pitOf(step.pit));
      view.board.mark("chosen", [pitOf(step.pit)]);
      view.askForPit((pit) => this.#answer(step, state, pit === sown?.lastPit, pitName(pit)).catch(reportFailure));
    }
  }

  /**
   * Judges the answer to a question. If it is right, the move is then played on the board.
   * @param {Step & { pit: string }} step
   * @param {MatchState} state
   * @param {boolean} isRight
   * @param {string} pit the pit that the learner pointed to
   */
  async #answer(step, { game }, isRight, pit) {
    if (!isRight) return this.view.tell("wrong", step.words.wrong({ pit, mine: 0, theirs: 0 }));
    const played = await ask("play", { game, pit: pitOf(step.pit) });
    this.#keepProgress();
    this.view.tell("right", step.words.right);
    this.#offer();
    if (await this.view.play(played)) this.#offerNext();
  }

  /**
   * @param {Step & Move} step
   * @param {MatchState} start
   * @param {number} pit
   */
  async #judge(step, start, pit) {
    const { game } = start;
    const { view } = this;
    const played = await ask("play", { game, pit });
    const isOnTarget = step.solves(played.summary);
    const reply = isOnTarget ? await step.refutation?.(played.state) : undefined;
    const answered = reply === undefined ? undefined : await ask("play", { game: played.state.game, pit: reply });
    const isRight = isOnTarget && !answered;
    if (isRight) this.#keepProgress();
    view.mine = [];
    await view.play(isRight ? played : withinRound(played));
    if (answered && !this.#signal.aborted) await view.play(withinRound(answered));
    if (this.#signal.aborted) return;
    if (isRight) {
      view.tell("right", step.words.right);
      this.#offerNext();
    } else {
      // The advice names pits, so an emptied board goes back to the position before the try.
      if ((answered ?? played).summary.ending) view.show(start);
      const advice = step.words.wrong(factsOf(played.summary));
      view.tell("wrong", `${describeTry(view.players, played.summary, answered?.summary)} ${advice}`);
      this.#offer(tryAgainButton(() => this.begin(this.#index)));
    }
  }

  /** Call this before the turn is shown, so that a reload during the sowing loses nothing. */
  #keepProgress() {
    finish(stepName(this.#lesson, this.#index));
    if (this.#index + 1 === this.#lesson.steps.length) finish(`lesson/${this.#lesson.id}`);
  }

  /** Offers the next step, or else the next lesson, or else a first match. */
  #offerNext() {
    const words = text.learn;
    const again = button(words.again, () => this.begin(this.#index), { icon: "again", kind: "tool" });
    /** @type {(label: string, action: string | (() => unknown)) => void} */
    const offer = (label, action) => this.#offer(again, button(label, action, { kind: "primary" }));
    if (this.#index + 1 < this.#lesson.steps.length) return offer(words.next, () => this.begin(this.#index + 1));
    const rules = rulesFor(this.#lesson, preferences.rules);
    const course = courseFor(rules);
    const next = course[course.indexOf(this.#lesson) + 1];
    if (next) return offer(words.carryOn(next.label), `#/learn/${next.id}`);
    offer(words.playNow, () => {
      if (rules) prefer({ rules });
      startMatch({ rules }, against("beginner"));
    });
  }

  /** @param {...Child} tools shown after the link to the list of lessons */
  #offer(...tools) {
    this.view.offer(button(text.learn.lessons, "#/learn", { icon: "learn", kind: "tool" }), ...tools);
  }
}

/** @type {(summary: Summary) => Try} */
const factsOf = ({ pit, captured }) => ({ pit: pitName(pit), mine: captured.S, theirs: captured.E + captured.N });

/**
 * @param {Players} players
 * @param {Summary} tried
 * @param {Summary} [reply]
 * @returns {string} what the try and its reply did
 */
function describeTry(players, tried, reply) {
  const words = text.learn;
  /** @type {(summary: Summary) => string[]} */
  const fours = ({ captures }) => captures.map(({ by, pit, kind }) => words.took(who(players, by), pitName(pit), kind));
  const answer = reply ? [words.replied(who(players, reply.seat), pitName(reply.pit)), ...fours(reply)] : [];
  const sowing = words.tried(pitName(tried.pit), tried.laps, pitName(tried.lastPit));
  return [sowing, tried.isCutShort && text.board.cutShort, ...fours(tried), ...answer].filter(Boolean).join(" ");
}

/**
 * @param {Lesson} current
 * @returns {HTMLElement} links to every lesson, which only a large screen shows
 */
function lessonLinks(current) {
  const done = finished();
  const links = LESSONS.map(({ id, label }, index) => {
    const attributes = { class: "inline", href: `#/learn/${id}`, "aria-current": id === current.id };
    return h("a", attributes, h("small", {}, index + 1), label, done.has(`lesson/${id}`) && tick(text.learn.done));
  });
  return h("nav", { class: "lesson-links", "aria-label": text.learn.lessons }, links);
}

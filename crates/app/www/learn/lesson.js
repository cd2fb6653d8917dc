/** @import { Players } from "../board/words.js" */
/** @import { MatchState, Summary } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson, Move, Quiz, Step, Try } from "./course.js" */

import { Exercise } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf } from "../engine/games.js";
import { termsOf } from "../engine/rule-sets.js";
import { against, startMatch } from "../play/new-match.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { reportFailure } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { finish, finished } from "../shell/progress.js";
import { text } from "../text/index.js";
import { courseFor, LESSONS, rulesFor } from "./course.js";

/** A learner is counting along. */
const SLOWNESS = 1.7;
const LESSONS_BY_HAND = 2;

/**
 * @param {Visit} visit
 * @param {Lesson} lesson
 */
export async function showLesson({ root, path, signal }, lesson) {
  const teacher = new Teacher(lesson, signal);
  const done = finished();
  const unsolved = lesson.steps.findIndex((_, index) => !done.has(stepName(lesson, index)));
  const index = path[1] ? Number(path[1]) - 1 : done.has(`lesson/${lesson.id}`) ? 0 : unsolved;
  await teacher.begin(lesson.steps[index] ? index : 0);
  root.append(teacher.view);
}

/** Its name in the saved progress. @type {(lesson: Lesson, index: number) => string} */
const stepName = ({ id }, index) => `step/${id}/${index + 1}`;

class Teacher {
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
    this.view.players = { S: { name: text.board.you, you: true } };
    this.view.slowness = SLOWNESS;
    if (LESSONS.indexOf(lesson) < LESSONS_BY_HAND) this.view.isByHand = true;
    this.view.betweenRounds = async () => {};
    this.view.panel.append(syllabus(lesson));
  }

  /** @param {number} index */
  async begin(index) {
    const { view } = this;
    const { id, steps } = this.#lesson;
    const rules = rulesFor(this.#lesson, preferences.rules);
    const step = steps[index];
    if (!step) return;
    const game = newGame({ position: step.position, rules, ...(step.isMatch && termsOf("traditional", rules)) });
    const state = await ask("state", { game });
    if (this.#signal.aborted) return;
    this.#index = index;
    remember(`#/learn/${id}/${index + 1}`);
    const dots = steps.map((_, other) => h("i", { class: other <= index ? "reached" : null }));
    fill(
      view.aside,
      h("span", { class: "dots", role: "img", "aria-label": text.learn.step(index + 1, steps.length) }, dots),
    );
    view.mine = step.kind === "move" ? ["S"] : [];
    view.show(state);
    view.tell("task", step.words.task);
    view.offer(...(step.kind === "quiz" ? this.#options(step, state) : [this.#listTool()]));
    if (step.kind === "move") view.onPick = (pit) => this.#judge(step, state, pit);
    if (step.kind === "point") {
      const sown = state.legal.find(({ pit }) => pit === pitOf(step.pit));
      view.board.mark("chosen", [pitOf(step.pit)]);
      view.askForPit((pit) => this.#answer(step, state, pit === sown?.lastPit, pitName(pit)).catch(reportFailure));
    }
  }

  /**
   * @param {Step & Quiz} step
   * @param {MatchState} state
   * @returns {HTMLElement[]}
   */
  #options(step, state) {
    return step.words.options.map((option, index) =>
      button(option, () => this.#answer(step, state, index === step.answer, "")),
    );
  }

  /**
   * A right answer is then shown on the board.
   * @param {Step & { pit: string }} step
   * @param {MatchState} state
   * @param {boolean} isRight
   * @param {string} pit the one that was pointed to
   */
  async #answer(step, { game }, isRight, pit) {
    if (!isRight) return this.view.tell("wrong", step.words.wrong({ pit, mine: 0, theirs: 0 }));
    const played = await ask("play", { game, pit: pitOf(step.pit) });
    this.#keepProgress();
    this.view.tell("right", step.words.right);
    this.view.offer(this.#listTool());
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
      // An empty board would leave the advice nothing to point at.
      if ((answered ?? played).summary.ending) view.show(start);
      const advice = step.words.wrong(factsOf(played.summary));
      view.tell("wrong", `${account(view.players, played.summary, answered?.summary)} ${advice}`);
      view.offer(
        this.#listTool(),
        button(text.learn.tryAgain, () => this.begin(this.#index), { icon: "again", kind: "primary" }),
      );
    }
  }

  /** Before the turn is shown, so that a reload in mid-sowing loses nothing. */
  #keepProgress() {
    finish(stepName(this.#lesson, this.#index));
    if (this.#index + 1 === this.#lesson.steps.length) finish(`lesson/${this.#lesson.id}`);
  }

  #offerNext() {
    const words = text.learn;
    const again = button(words.again, () => this.begin(this.#index), { icon: "again", kind: "tool" });
    const [label, action] = this.#whatFollows();
    this.view.offer(this.#listTool(), again, button(label, action, { kind: "primary" }));
  }

  /** @returns {[string, string | (() => unknown)]} */
  #whatFollows() {
    const words = text.learn;
    if (this.#index + 1 < this.#lesson.steps.length) return [words.next, () => this.begin(this.#index + 1)];
    const rules = rulesFor(this.#lesson, preferences.rules);
    const course = courseFor(rules);
    const next = course[course.indexOf(this.#lesson) + 1];
    if (next) return [words.carryOn(next.label), `#/learn/${next.id}`];
    const play = () => {
      if (rules) prefer({ rules });
      startMatch({ rules }, against("beginner"));
    };
    return [words.playNow, play];
  }

  /** @returns {HTMLElement} */
  #listTool() {
    return button(text.learn.lessons, "#/learn", { icon: "learn", kind: "tool" });
  }
}

/** @type {(summary: Summary) => Try} */
const factsOf = ({ pit, captured }) => ({ pit: pitName(pit), mine: captured.S, theirs: captured.E + captured.N });

/**
 * @param {Players} players
 * @param {Summary} tried
 * @param {Summary} [reply]
 * @returns {string} what the engine says that they did
 */
function account(players, tried, reply) {
  const words = text.learn;
  /** @type {(summary: Summary) => string[]} */
  const fours = ({ captures }) => captures.map(({ by, pit, kind }) => words.took(who(players, by), pitName(pit), kind));
  const answer = reply ? [words.replied(who(players, reply.seat), pitName(reply.pit)), ...fours(reply)] : [];
  return [
    words.tried(pitName(tried.pit), tried.laps, pitName(tried.lastPit)),
    ...(tried.isCutShort ? [text.board.cutShort] : []),
    ...fours(tried),
    ...answer,
  ].join(" ");
}

/**
 * @param {Lesson} current
 * @returns {HTMLElement} every lesson, for a screen with room for it
 */
function syllabus(current) {
  const done = finished();
  const links = LESSONS.map(({ id, label }, index) => {
    const tick =
      done.has(`lesson/${id}`) &&
      h("span", { class: "tick", role: "img", "aria-label": text.learn.done }, icon("check"));
    return h("a", { href: `#/learn/${id}`, "aria-current": id === current.id }, h("small", {}, index + 1), label, tick);
  });
  return h("nav", { class: "syllabus", "aria-label": text.learn.lessons }, links);
}

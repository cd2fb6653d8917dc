// The two courses. Ba-awa's teaches the starter's winning strategy, and Nam-Nam's teaches how to win the last eight.

import { gameOf } from "../engine/rule-sets.js";
import { finished } from "../shell/progress.js";
import { route } from "../shell/router.js";

/**
 * @typedef {object} Course
 * @property {"ba-awa" | "nam-nam"} game
 * @property {string} cardKind the first word in the names of its cards
 * @property {string} testKind the first word in the saved names of its passed tests
 * @property {string} doneName its name in the saved progress, once every test is passed
 */

/** @type {Course} */
export const STRATEGY_COURSE = { game: "ba-awa", cardKind: "course", testKind: "defence", doneName: "course" };
/** @type {Course} */
export const ENDINGS_COURSE = { game: "nam-nam", cardKind: "ending", testKind: "ending", doneName: "course/nam-nam" };
export const COURSES = [STRATEGY_COURSE, ENDINGS_COURSE];

/** A game with no course of its own gets Ba-awa's. @type {(rules: string) => Course} */
export const courseOf = (rules) => COURSES.find(({ game }) => game === gameOf(rules)) ?? STRATEGY_COURSE;

/** @type {(course: Course) => string} */
export const courseRoute = ({ game }) => route("course", { rules: game });

/** Names a chapter's test in the saved progress. @type {(course: Course, chapter: string) => string} */
export const testName = ({ testKind }, chapter) => `${testKind}/${chapter}`;

/** @type {(course: Course) => number} */
export const testsPassed = (course) => [...finished()].filter((name) => name.startsWith(testName(course, ""))).length;

import { warnOfUnsaved } from "./backup/safety.js";
import { showCourse } from "./course/index.js";
import { showPractice } from "./course/practice.js";
import { isStaticSite } from "./engine/build.js";
import { startWorker } from "./engine/client.js";
import { showHome } from "./home.js";
import { showKit } from "./kit/index.js";
import { showLearn } from "./learn/index.js";
import { showOrigins, showRules } from "./learn/rules.js";
import { showMatches } from "./play/matches.js";
import { showNewMatch } from "./play/new-match.js";
import { showPlay } from "./play/play.js";
import { showProgress } from "./progress/index.js";
import { showPuzzles } from "./puzzles/index.js";
import { showSheet } from "./puzzles/sheet.js";
import { h } from "./shell/dom.js";
import { markSection, topBar } from "./shell/header.js";
import { startLanguage } from "./shell/language.js";
import { announcer, showWaits, toasts } from "./shell/notices.js";
import { startRouter } from "./shell/router.js";
import { guardSecondTaps } from "./shell/second-tap.js";
import { showEditor } from "./study/editor.js";
import { showStudies } from "./study/list.js";
import { showReview } from "./study/review.js";
import { adoptOnlyStudy } from "./study/saved.js";
import { showStudy } from "./study/study.js";
import { keepUpWithTables, showTableScreen, showTournamentScreen } from "./tables/index.js";

const screens = {
  "": showHome,
  new: showNewMatch,
  play: showPlay,
  matches: showMatches,
  learn: showLearn,
  kit: showKit,
  rules: showRules,
  origins: showOrigins,
  progress: showProgress,
  course: showCourse,
  practice: showPractice,
  puzzles: showPuzzles,
  sheet: showSheet,
  study: showStudy,
  studies: showStudies,
  review: showReview,
  editor: showEditor,
  tables: showTableScreen,
  tournaments: showTournamentScreen,
};

async function start() {
  const main = h("main");
  // check.js hears of this, and says that the app could not be loaded.
  if (!(await startLanguage())) return dispatchEvent(new Event("nolanguage"));
  document.getElementById("start")?.replaceWith(topBar(), main, toasts, announcer);
  warnOfUnsaved();
  guardSecondTaps();
  showWaits();
  adoptOnlyStudy();
  const engineLoaded = startWorker();
  startRouter(main, screens, markSection);
  keepUpWithTables();

  // The service worker fetches every file, so it waits until the files that play needs have arrived.
  // Without one, as over plain HTTP, the site still works while there is a network.
  await engineLoaded;
  if (isStaticSite) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

// check.js has already said why the app cannot start, if it cannot.
if (!document.documentElement.dataset.problem) start();

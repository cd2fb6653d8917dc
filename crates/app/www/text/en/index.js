import app from "./app.js";
import board from "./board.js";
import coach from "./coach.js";
import course from "./course.js";
import family from "./family.js";
import ideaLessons from "./idea-lessons.js";
import ideas from "./ideas.js";
import kit from "./kit.js";
import learn from "./learn.js";
import lessons from "./lessons.js";
import people from "./people.js";
import play from "./play.js";
import progress from "./progress.js";
import puzzles from "./puzzles.js";
import reasons from "./reasons.js";
import rules from "./rules.js";
import sisterLessons from "./sister-lessons.js";
import storage from "./storage.js";
import study from "./study.js";
import tables from "./tables.js";
import tournaments from "./tournaments.js";

export default {
  app,
  board,
  coach,
  family,
  storage,
  ideas,
  ideaLessons,
  kit,
  learn,
  lessons,
  sisterLessons,
  play,
  course,
  people,
  progress,
  puzzles,
  reasons,
  rules,
  study,
  tables,
  tournaments,
};

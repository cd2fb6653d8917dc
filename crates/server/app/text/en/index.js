import app from "./app.js";
import board from "./board.js";
import learn from "./learn.js";
import lessons from "./lessons.js";
import play from "./play.js";
import rules from "./rules.js";
import study from "./study.js";
import tables from "./tables.js";

export default { app, board, learn, lessons, study, play, rules, tables };

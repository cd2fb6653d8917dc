import app from "./app.js";
import board from "./board.js";
import play from "./play.js";
import rules from "./rules.js";
import tables from "./tables.js";

export default { app, board, play, rules, tables };

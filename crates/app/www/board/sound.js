// Plays quiet knocks and chimes. They are synthesised, so there is nothing to download.

import { preferences } from "../shell/preferences.js";

/** Each sound has its notes in hertz, and the time that each note rings in seconds. */
const SOUNDS = {
  drop: { notes: [520], ring: 0.05 },
  lift: { notes: [300, 380], ring: 0.05 },
  capture: { notes: [660, 880], ring: 0.22 },
  end: { notes: [440, 550, 660, 880], ring: 0.35 },
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after the user has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!preferences.sound || audio?.state !== "running") return;
  const { notes, ring } = SOUNDS[name];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + (index * ring) / 3;
    const frequency = name === "drop" ? note * (0.85 + 0.3 * Math.random()) : note;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0005, start + ring);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

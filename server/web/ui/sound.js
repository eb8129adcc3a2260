// The chime that says that it is one's turn.

import { recall, remember } from "./storage.js";

const NOTES_HZ = [587, 784];

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only from a context that was started by the user's own doing.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => void (audio ??= new AudioContext()).resume().catch(() => {}));
}

export function isMuted() {
  return recall("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
}

export function chime() {
  if (!audio || isMuted()) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.08;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.1, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  }
}

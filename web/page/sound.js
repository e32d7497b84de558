// Sound: a few buffers go round between the mixer here and the worklet. Memory cannot be shared
// without special headers, so more buffers join whenever slow frames let the worklet run dry.
import { element, notify } from './dom.js';

export const SAMPLE_RATE = 48000;
const BUFFER_FRAMES = 512;
const FEWEST_BUFFERS = 4;
const MOST_BUFFERS = 12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {import('./module.js').Module} engine */
async function connectSpeaker(engine) {
  if (navigator.audioSession) navigator.audioSession.type = 'playback'; // or an iPhone's silent mode mutes it
  audio = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
  // From a file, a worklet loads by a data: address but not by a blob: one.
  const source = encodeURIComponent(element('worklet', HTMLScriptElement).text);
  await audio.audioWorklet.addModule(`data:text/javascript,${source}`);
  const speaker = new AudioWorkletNode(audio, 'speaker', { numberOfInputs: 0, outputChannelCount: [2] });
  let buffers = 0;
  /** @param {Int16Array | null} spent */
  const send = (spent) => {
    if (!spent && buffers === MOST_BUFFERS) return;
    buffers += spent ? 0 : 1;
    const stereo = spent ?? new Int16Array(2 * BUFFER_FRAMES);
    engine.mix(stereo);
    speaker.port.postMessage(stereo, [stereo.buffer]);
  };
  speaker.port.onmessage = ({ data }) => send(data);
  while (buffers < FEWEST_BUFFERS) send(null);
  speaker.connect(audio.destination);
}

/** Browsers allow this only after a click or a key. @param {import('./module.js').Module} engine */
export function startSound(engine) {
  if (audio) return;
  connectSpeaker(engine).catch(() =>
    notify(
      isSecureContext
        ? 'This browser gives the game no sound.'
        : 'There is sound only from an https address or a file.',
    ),
  );
  // A phone may also stop it by itself, as for a call.
  const follow = () => (document.hidden ? audio?.suspend() : audio?.state === 'running' || audio?.resume());
  for (const event of ['visibilitychange', 'pointerup', 'keydown']) document.addEventListener(event, follow);
}

// Runs on the sound thread. It plays the buffers that it is sent, and sends each back to be filled
// again; `null` says that it ran dry.

class Speaker extends AudioWorkletProcessor {
  /** Left and right in turn. @type {Int16Array[]} */
  queue = [];
  at = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.queue.push(data);
  }

  /** @param {Float32Array[][]} _ @param {Float32Array[][]} outputs */
  process(_, [[left, right]]) {
    for (let i = 0; i < left.length && this.queue.length; i++) {
      const [stereo] = this.queue;
      left[i] = stereo[this.at++] / 32768;
      right[i] = stereo[this.at++] / 32768;
      if (this.at < stereo.length) continue;
      this.at = 0;
      this.queue.shift();
      this.port.postMessage(stereo, [stereo.buffer]);
      if (!this.queue.length) this.port.postMessage(null);
    }
    return true;
  }
}

registerProcessor('speaker', Speaker);

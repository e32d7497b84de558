// Pictures and sounds of the kinds that the browser can decode and the engine cannot.

/** @typedef {{ data: Int16Array<ArrayBuffer>, channels: number, rate: number }} Samples */

const LONGEST_SIDE = 1024; // in pixels
const CONVERTED_RATE = 22050;
const LONGEST_MINUTES = 10;
const LARGEST_CONVERTED = 100 << 20;

/** What to convert a file as, by its first bytes and then its name. @param {File} file */
export async function mediumOf(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 40).arrayBuffer()));
  if (/^(.PNG|PK|RIFF....WAVE|OggS.{25}vorbis)/s.test(start)) return undefined;
  if (/^(\xff\xd8\xff|GIF8|RIFF....WEBP)/s.test(start)) return 'picture';
  if (/^(ID3|\xff[\xf2\xf3\xfa\xfb]|OggS|fLaC)/.test(start)) return 'sound';
  return file.type.startsWith('image/') ? 'picture' : /^(audio|video)\//.test(file.type) ? 'sound' : undefined;
}

/** @template T @param {File} file @param {string} medium @param {() => Promise<T>} decode */
async function decoded(file, medium, decode) {
  if (file.size > LARGEST_CONVERTED) throw new Error(`it is larger than the limit of ${LARGEST_CONVERTED >> 20} MB`);
  return decode().catch(() => {
    throw new Error(`it is damaged, or a kind of ${medium} that this browser cannot read`);
  });
}

/** As a PNG file, the right way up. @param {File} file */
export async function convertPicture(file) {
  const picture = await decoded(file, 'picture', () => createImageBitmap(file));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('out of memory');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** It has two channels only if they differ. @param {File} file @returns {Promise<Samples>} */
export async function convertSound(file) {
  const decoder = new OfflineAudioContext(1, 1, CONVERTED_RATE);
  const sound = await decoded(file, 'sound', async () => decoder.decodeAudioData(await file.arrayBuffer()));
  if (sound.duration > 60 * LONGEST_MINUTES)
    throw new Error(`it is longer than the limit of ${LONGEST_MINUTES} minutes`);
  const [left, right] = await mixedToStereo(sound);
  const sides = left.some((sample, i) => Math.abs(sample - right[i]) > 1 / 256) ? [left, right] : [left];
  const data = new Int16Array(left.length * sides.length);
  sides.forEach((side, channel) => {
    for (let i = 0; i < side.length; i++)
      data[i * sides.length + channel] = Math.round(32767 * Math.max(-1, Math.min(side[i], 1)));
  });
  return { data, channels: sides.length, rate: CONVERTED_RATE };
}

/** @param {AudioBuffer} buffer */
async function mixedToStereo(buffer) {
  const mixer = new OfflineAudioContext(2, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  const mixed = await mixer.startRendering();
  return [mixed.getChannelData(0), mixed.getChannelData(1)];
}

// How a frame gets to a canvas.

/**
 * The canvas takes the frame's size, unless it is given a greater height.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./module.js').Frame} frame
 */
export function paint(canvas, { rows, width }, { height = rows.height, alpha = false } = {}) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d', { alpha })?.putImageData(rows, 0, 0);
}

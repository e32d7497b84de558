// What the page carries in base 64. Each thing is in a <script> with its id, and in any without one
// that follow. A worker unpacks it, while the browser is still reading the rest.

/** Runs in the worker, which is sent the packing, then each piece, and then null. */
function serve() {
  /** @param {string} text */
  const decodeSlowly = (text) => {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
  };
  const decode = Uint8Array.fromBase64 ?? decodeSlowly;
  onmessage = ({ data: packing }) => {
    const { readable, writable } = packing === 'none' ? new TransformStream() : new DecompressionStream(packing);
    const writer = writable.getWriter();
    onmessage = ({ data }) => (data === null ? writer.close() : writer.write(decode(data))).catch(() => {});
    new Response(readable).arrayBuffer().then((whole) => postMessage(whole, { transfer: [whole] }), reportError);
  };
}

/** Waits while the page is being read, until there is such an element. @param {() => Element | null} find */
async function whenRead(find) {
  while (!find() && document.readyState === 'loading') {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { childList: true });
      document.addEventListener('readystatechange', resolve, { once: true });
    });
  }
  return find();
}

/** @param {string} id @param {Worker} worker */
async function sendPieces(id, worker) {
  let next = await whenRead(() => document.getElementById(id));
  if (!next) throw new Error(`no ${id}`);
  worker.postMessage(next.getAttribute('data-packing') ?? 'deflate');
  do {
    /** @type {Element} */
    const piece = next;
    next = await whenRead(() => piece.nextElementSibling); // and so this one is whole
    worker.postMessage(piece.textContent);
  } while (next?.matches('script[type="text/plain"]:not([id])'));
  worker.postMessage(null);
}

/** @param {string} id @returns {Promise<import('./module.js').Bytes>} */
export function unpack(id) {
  const worker = new Worker(`data:text/javascript,(${encodeURIComponent(String(serve))})()`);
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error('This page is damaged or cut short. Please get another copy of it.'));
    worker.onmessage = ({ data }) => resolve(new Uint8Array(data));
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    sendPieces(id, worker).catch(fail);
  }).finally(() => worker.terminate());
}

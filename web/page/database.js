// IndexedDB, with promises.

const OPENING_SECONDS = 4; // some browsers that block storage never answer

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBOpenDBRequest} request */
export function whenOpen(request) {
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => setTimeout(reject, OPENING_SECONDS * 1000));
  return Promise.race([answerTo(request), silence]);
}

/** @param {unknown} error */
export function isFullError(error) {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

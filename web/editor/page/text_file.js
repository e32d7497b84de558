// A file of text as lines, which gives back the very bytes that it was made of: the same mark, encoding
// and line ends, however mixed.

/** @typedef {import('../../page/module.js').Bytes} Bytes */
/** @typedef {{ decode: (bytes: Bytes) => string, encode: (text: string) => Bytes }} Encoding */

const ORDER_MARK = '\ufeff';

/** @param {ArrayLike<number>} codes */
const fromCodes = (codes) => Array.from(codes, (code) => String.fromCharCode(code)).join('');

/** @type {Encoding} */
const UTF_8 = {
  decode: (bytes) => new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes),
  encode: (text) => new TextEncoder().encode(text),
};

/** @param {number} low which of each two bytes is the lesser @returns {Encoding} */
const utf16 = (low) => ({
  decode: (bytes) =>
    fromCodes(Array.from({ length: bytes.length / 2 }, (_, i) => bytes[2 * i + low] | (bytes[2 * i + 1 - low] << 8))),
  encode: (text) =>
    Uint8Array.from({ length: 2 * text.length }, (_, i) => text.charCodeAt(i >> 1) >> (i % 2 === low ? 0 : 8)),
});

/** A byte is a letter. In XML, one beyond `last` is written by its number. @param {number} last @param {boolean} isXml @returns {Encoding} */
const bytewise = (last, isXml) => ({
  decode: fromCodes,
  encode(text) {
    const parts = [...text].map((letter) => {
      const code = letter.codePointAt(0) ?? 0;
      return code <= last ? [code] : [...UTF_8.encode(isXml ? `&#${code};` : letter)];
    });
    return Uint8Array.from(parts.flat());
  },
});

/** @param {Bytes} bytes @param {boolean} isXml */
function encodingOf(bytes, isXml) {
  const start = fromCodes(bytes.subarray(0, 200));
  if (bytes.length % 2 === 0 && /^(\xff\xfe|[^\0]\0)/.test(start)) return utf16(0);
  if (bytes.length % 2 === 0 && /^(\xfe\xff|\0)/.test(start)) return utf16(1);
  const declared = isXml ? /^<\?xml[^>]*encoding\s*=\s*["']([^"']*)/.exec(start)?.[1].toLowerCase() : '';
  if (declared === 'iso-8859-1') return bytewise(0xff, isXml);
  if (declared === 'us-ascii' && bytes.every((byte) => byte < 0x80)) return bytewise(0x7f, isXml);
  try {
    UTF_8.decode(bytes);
    return UTF_8;
  } catch {
    return bytewise(0xff, isXml);
  }
}

export class TextFile {
  #encoding;
  #mark;
  /** What follows each line but the last. */
  #ends;

  /** @param {Bytes} bytes @param {boolean} isXml */
  constructor(bytes, isXml) {
    this.#encoding = encodingOf(bytes, isXml);
    const text = this.#encoding.decode(bytes);
    this.#mark = text.startsWith(ORDER_MARK) ? ORDER_MARK : '';
    this.#ends = [...(text.match(/\r\n?|\n/g) ?? [])];
    /** As it was read, with newlines. */
    this.text = text.slice(this.#mark.length).replace(/\r\n?/g, '\n');
  }

  /** Lines `first` to `last` have become `count` lines, which end as the first did. @param {number} first @param {number} last @param {number} count */
  noteChange(first, last, count) {
    const usual = this.#ends[first] ?? this.#ends.at(-1) ?? '\n';
    this.#ends = [...this.#ends.slice(0, first), ...Array(count - 1).fill(usual), ...this.#ends.slice(last)];
  }

  /** @param {string} text as those changes have left it */
  encode(text) {
    let line = 0;
    return this.#encoding.encode(this.#mark + text.replace(/\n/g, () => this.#ends[line++]));
  }
}

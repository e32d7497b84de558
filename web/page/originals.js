// What the module does with the player's Wolfenstein files. web/module/originals.c is the other side.

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./module.js').NamedBytes} NamedBytes */
/**
 * A release is a whole game with no file changed. A mod has no edition.
 * @typedef {{ kind: 'release' | 'game' | 'mod', edition: string, files: NamedBytes[] }} Original
 */

/**
 * The module has the files while `use` runs, which is given the addresses of the other values.
 * @template T
 * @param {Engine} engine
 * @param {NamedBytes[]} files
 * @param {(import('./module.js').Bytes | string)[]} others
 * @param {(...pointers: number[]) => T} use
 */
function offerFiles(engine, files, others, use) {
  return engine.lend([...files.flatMap(({ name, bytes }) => [name, bytes]), ...others], (...lent) => {
    try {
      files.forEach(({ bytes }, i) => engine.exports.offer_file(lent[2 * i], lent[2 * i + 1], bytes.length));
      return use(...lent.slice(2 * files.length));
    } finally {
      engine.exports.end_offer();
    }
  });
}

/** @param {string} folder @param {NamedBytes[]} files */
const inFolder = (folder, files) => files.map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));

/** How large a file of that name may be; 0 if it is of no use. @param {Engine} engine @param {string} name */
export function sizeWanted(engine, name) {
  return engine.lend([name], engine.exports.size_wanted);
}

/** @param {Engine} engine @param {string} name */
export function isArchive(engine, name) {
  return engine.lend([name], engine.exports.is_archive) !== 0;
}

/**
 * The whole games, the fullest first, or else the one mod.
 * @param {Engine} engine
 * @param {string} path of the folder or zip that holds them; empty for loose files
 * @param {NamedBytes[]} files
 * @returns {Original[]}
 */
export function findOriginals(engine, path, files) {
  /** @param {string} field */
  const copyFile = (field) => {
    const parts = field.split('/');
    const [at, size] = parts.splice(-2).map(Number);
    return { name: parts.join('/'), bytes: engine.copyOf(at, size) };
  };
  return offerFiles(engine, files, [path], (at) => {
    const found = engine.exports.find_originals(at);
    if (!found) engine.check(engine.exports.last_errors());
    return engine
      .text(found)
      .split('\n')
      .slice(0, -1)
      .map((line) => {
        const [kind, edition, ...fields] = line.split('\t');
        return { kind: /** @type {Original['kind']} */ (kind), edition, files: fields.map(copyFile) };
      });
  });
}

/**
 * The index of the game that suits the mod best. It throws if none does.
 * @param {Engine} engine
 * @param {string} name
 * @param {NamedBytes[]} mod
 * @param {NamedBytes[][]} games
 */
export function chooseGame(engine, name, mod, games) {
  const files = [...inFolder(name, mod), ...games.flatMap((game, i) => inFolder(`.${i}`, game))];
  return offerFiles(engine, files, [name], (at) => {
    const chosen = engine.exports.choose_game(at, games.length);
    if (chosen < 0) engine.check(engine.exports.last_errors());
    return chosen;
  });
}

/**
 * Opens the page's game, from a game's files, and with any mod.
 * @param {Engine} engine
 * @param {NamedBytes[]} game
 * @param {NamedBytes[]} mod
 */
export function openGame(engine, game, name = '', mod = []) {
  return offerFiles(engine, [...inFolder('.0', game), ...inFolder(name, mod)], [engine.pack, name], (pack, at) => {
    if (!engine.exports.open(pack, engine.pack.length, at)) engine.check(engine.exports.last_errors());
    return { edition: engine.text(engine.exports.edition()), warning: engine.text(engine.exports.first_warning()) };
  });
}

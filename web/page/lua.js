// Lua's errors, which need a longjmp that WebAssembly lacks. src/script/lua/core.c is the other side.

/** @param {() => Record<string, (...numbers: number[]) => number>} exportsOf the module, once there is one */
export function luaImports(exportsOf) {
  const jump = Symbol('an error in Lua');
  return {
    /** @param {number} work @param {number} lua @param {number} data */
    attempt(work, lua, data) {
      try {
        exportsOf().lua_call_back(work, lua, data);
      } catch (thrown) {
        if (thrown !== jump) throw thrown;
      }
    },
    raise() {
      throw jump;
    },
  };
}

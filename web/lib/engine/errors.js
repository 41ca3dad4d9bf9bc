// Errors from the WebAssembly, made fit for a reader.
//
// A panic in Rust ends in a trap. All that the module remembers belongs to one object or another,
// so only the object that was called is spoiled, and the other figures carry on.

/** @type {{ pointer: WebAssembly.Global, top: number }[]} */
const stacks = [];
let lastPanic = "";

/**
 * The module calls this just before it traps.
 * @param {string} message It begins "panicked at".
 */
export function notePanic(message) {
  lastPanic = message.replace(/\s+/g, " ");
}

/** @param {object} exports The exports of a module that has just started. */
export function watchStack(exports) {
  const pointer = /** @type {{ __stack_pointer: WebAssembly.Global }} */ (exports).__stack_pointer;
  stacks.push({ pointer, top: pointer.value });
}

/**
 * Turns a trap into an error that says what happened, and leaves any other error as it is.
 * @param {unknown} error
 */
export function explained(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return error;
  // A trap leaves the stack as deep as it was, and enough of them would fill it.
  for (const { pointer, top } of stacks) pointer.value = top;
  const detail = lastPanic || `stopped: ${error.message}`;
  lastPanic = "";
  return new Error(`This is a bug in Hangtime, and other figures should still work. It ${detail}`, { cause: error });
}

/** @param {unknown} error */
export function messageOf(error) {
  const told = explained(error);
  return told instanceof Error ? told.message : String(told);
}

/**
 * Frees an object, unless a trap has spoiled it. That would only hide the first error.
 * @param {{ free(): void } | undefined} object
 */
export function discard(object) {
  try {
    object?.free();
  } catch {}
}

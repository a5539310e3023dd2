// Starts the bundle from compiled code. Deno's own cache holds only a file's top level, and compiling
// each function at its first call would take a third of the time to the first frame.
//
// The launcher makes the file once for each bundle, by having this rehearse a start. It holds the
// source too, since V8 would accept the code with any source of the same length.
import process from "node:process";

const { Script } = process.getBuiltinModule("node:vm");
const { ARCADE_BUNDLE: filename, ARCADE_COMPILED: path, ARCADE_REHEARSAL } = process.env;
/** The lengths of the source and of the code come first. */
const HEAD_BYTES = 8;

function run(source, cachedData) {
  const script = new Script(new TextDecoder().decode(source), { filename, cachedData });
  script.runInThisContext();
  return script;
}

function rehearse() {
  const source = Deno.readFileSync(filename);
  const script = run(source);
  addEventListener("unload", () => {
    const code = script.createCachedData();
    const head = new Uint8Array(Uint32Array.of(source.length, code.length).buffer);
    for (const part of [head, source, code]) Deno.writeFileSync(path, part, { append: true });
    // V8 does not check the code, and a power cut could leave blocks of it unwritten.
    Deno.openSync(path).syncSync();
  });
}

/** Undefined if the file has gone, or only a part of it is left. */
function readParts() {
  try {
    const file = Deno.readFileSync(path);
    const [source, code] = new Uint32Array(file.buffer, file.byteOffset, 2);
    const end = HEAD_BYTES + source;
    if (end + code === file.length) return [file.subarray(HEAD_BYTES, end), file.subarray(end)];
  } catch {
    return undefined;
  }
}

if (ARCADE_REHEARSAL) rehearse();
else run(...readParts() ?? [Deno.readFileSync(filename)]);

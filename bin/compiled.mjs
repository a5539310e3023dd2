// Starts the bundle from compiled code. Deno's own cache holds only a file's top level, and compiling
// each function at its first call would take a third of the time to the first frame.
//
// The launcher makes the file once for each bundle, by having this rehearse a start. It holds the
// source too, since V8 would accept the code with any source of the same length.
import process from "node:process";

const { Script } = process.getBuiltinModule("node:vm");
const { ARCADE_BUNDLE: filename, ARCADE_COMPILED: path, ARCADE_REHEARSAL } = process.env;
const HEAD_BYTES = 4;

function run(source, cachedData) {
  const script = new Script(new TextDecoder().decode(source), { filename, cachedData });
  script.runInThisContext();
  return script;
}

if (ARCADE_REHEARSAL) {
  const source = Deno.readFileSync(filename);
  const script = run(source);
  addEventListener("unload", () => {
    const head = new Uint8Array(Uint32Array.of(source.length).buffer);
    const { Buffer } = process.getBuiltinModule("node:buffer");
    Deno.writeFileSync(path, Buffer.concat([head, source, script.createCachedData()]));
  });
} else {
  const file = Deno.readFileSync(path);
  const end = HEAD_BYTES + new Uint32Array(file.buffer, file.byteOffset, 1)[0];
  run(file.subarray(HEAD_BYTES, end), file.subarray(end));
}

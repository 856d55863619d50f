// Runs Python from standard input in the Pyodide whose folder is given, and prints its value.
// A second argument names a packed library, to be used in place of Pyodide's own.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const [folder, library] = process.argv.slice(2);
const code = await text(process.stdin);
// Bytecode is far smaller without its columns. Tracebacks keep their line numbers.
const options = { indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } };
if (library) {
  const scratch = mkdtempSync(join(tmpdir(), "hanoi-"));
  process.on("exit", () => rmSync(scratch, { recursive: true }));
  options.stdLibURL = join(scratch, "library.zip");
  writeFileSync(options.stdLibURL, gunzipSync(readFileSync(library)));
}
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide(options);
try {
  process.stdout.write(await pyodide.runPythonAsync(code));
} catch (error) {
  console.error(error.message); // Node would add the whole of Pyodide's one line of source
  process.exitCode = 1;
}

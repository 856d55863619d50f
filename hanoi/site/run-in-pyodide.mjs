// Runs Python from standard input in the Pyodide whose folder is given, and prints its value.
// Bytecode for the browser can only be made by the browser's own Python.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const code = await text(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder });
process.stdout.write(await pyodide.runPythonAsync(code));

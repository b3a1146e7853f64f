// Runs precompile.py in Pyodide, whose byte code no other Python can write.
// Usage: node compile.mjs STAGE, where STAGE holds the folders `pyodide` and `packages`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const stage = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(stage, "pyodide", "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.mkdir("/stage");
python.FS.mount(python.FS.filesystems.NODEFS, { root: stage }, "/stage");
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));

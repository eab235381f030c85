// Compiles the modules that every start of Python imports. Only Pyodide's own Python can, since
// bytecode differs between versions. It rewrites two archives in the folder that it runs in.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide();
const read = (name) => new Uint8Array(readFileSync(name));
pyodide.unpackArchive(read("numpy.zip"), "zip");
const compiled = pyodide.runPython(`
import difflib, html, importlib.resources, sqlite3, statistics, symtable, uuid
import numpy.ma, numpy.random, sys

LOADED = [str(getattr(module, "__file__", "")) for module in sys.modules.values()]

import io, py_compile, zipfile
from pathlib import Path

def compiled(archive):
    # Stored plain, since the whole is gzipped, which the browser undoes faster than Python.
    with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as old:
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
            for name in old.namelist():
                content = old.read(name)
                if name.endswith(".py") and any(path.endswith("/" + name) for path in LOADED):
                    Path("source").write_bytes(content)
                    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
                    py_compile.compile("source", "bytecode", name, True, invalidation_mode=mode)
                    name, content = name + "c", Path("bytecode").read_bytes()
                new.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()

compiled
`);
for (const name of ["python_stdlib.zip", "numpy.zip"]) {
  writeFileSync(name, compiled(read(name)).toJs());
}

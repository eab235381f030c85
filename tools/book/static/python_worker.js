// Runs Pyodide off the page's thread. python.js sends it its files, and then one check at a time.
const MOST_MEMORY = 400 * 2 ** 20; // A phone closes a tab that takes much more.

// Python's heap never shrinks, so the page replaces a worker that asks for too much.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 <= MOST_MEMORY) return grow.call(this, pages);
  postMessage({ failure: "memory" });
  throw new RangeError("Out of memory");
};

async function start(files) {
  const typed = (name, type) => new Blob([files[name]], { type });
  const load = (name) => import(URL.createObjectURL(typed(name, "text/javascript")));
  // Pyodide takes these two by address only. It gets them from memory, and reaches no host.
  self.fetch = async (address) =>
    new Response(
      String(address).endsWith(".wasm")
        ? typed("pyodide.asm.wasm", "application/wasm")
        : files["python_stdlib.zip"],
    );
  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: await files["pyodide-lock.json"].text(),
    stdin: () => null,
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of ["numpy.zip", "course.zip"]) {
    pyodide.unpackArchive(await files[name].arrayBuffer(), "zip", { extractDir });
  }
  return pyodide.pyimport("in_page").respond;
}

let respond;
self.onmessage = async ({ data: { files, request } }) => {
  try {
    if (files) respond = await start(files);
    postMessage({ reply: request && JSON.parse(respond(JSON.stringify(request))) });
  } catch (error) {
    console.warn(error);
    postMessage({ failure: "crash" });
  }
};

// Fetches Python at the first check, keeps it in a worker, and replaces a worker that runs away.
// A host that sends no special headers allows no way to interrupt one.
import { OFFER } from "./offer.js";

export const python = (() => {
  const CHECK_SECONDS = 10; // Room for the heaviest exercise on a slow phone.
  const START_SECONDS = 180;
  const SILENCE_SECONDS = 30;
  const base = document.currentScript.src;
  const total = OFFER.files.reduce((sum, { size }) => sum + size, 0);
  const files = {}; // Kept, so that a second try or a new worker fetches nothing twice.
  const received = {};
  let ready = null; // A promise of the worker.
  let turn = Promise.resolve();
  let stage = null;
  const watchers = new Set();

  const failure = (trouble, details) => Object.assign(new Error(trouble), { trouble, ...details });

  function report(now) {
    stage = now;
    for (const watcher of watchers) watcher(stage);
  }

  async function download({ name, address }) {
    const patience = new AbortController();
    let timer;
    const heard = (bytes) => {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), SILENCE_SECONDS * 1000);
      received[name] = bytes;
      const sum = Object.values(received).reduce((a, b) => a + b);
      report({ name: "download", done: Math.min(sum, total), total });
    };
    const counter = new TransformStream({
      transform(chunk, onward) {
        heard(received[name] + chunk.length);
        onward.enqueue(chunk);
      },
    });
    // After a failure, the browser's cache may hold what a hotel's login page sent in its place.
    const cache = name in received ? "reload" : "default";
    try {
      heard(0);
      const { body } = await fetch(new URL(address, base), { signal: patience.signal, cache });
      // An error page or half a file is not gzip, so it fails here.
      const content = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      files[name] = await new Response(content).blob();
    } finally {
      clearTimeout(timer);
    }
  }

  function ask(worker, message, seconds) {
    return new Promise((resolve, reject) => {
      const fail = (trouble) => {
        clearTimeout(timer);
        worker.terminate();
        reject(failure(trouble, { seconds }));
      };
      const timer = setTimeout(fail, seconds * 1000, "endless");
      worker.onerror = () => fail("crash");
      worker.onmessage = ({ data }) => {
        if (data.failure) return fail(data.failure);
        clearTimeout(timer);
        resolve(data.reply);
      };
      worker.postMessage(message);
    });
  }

  async function start() {
    try {
      for (const file of OFFER.files) if (!files[file.name]) await download(file);
    } catch {
      throw failure("download");
    }
    report({ name: "start" });
    try {
      const script = new Blob([files["worker.js"]], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(script), { type: "module" });
      await ask(worker, { files }, START_SECONDS);
      return worker;
    } catch {
      throw failure("start");
    }
  }

  function startOnce() {
    ready ??= start().catch((error) => {
      ready = null;
      throw error;
    });
    return ready;
  }

  async function answer(request) {
    const worker = await startOnce();
    report({ name: "check" });
    try {
      return await ask(worker, { request }, CHECK_SECONDS);
    } catch (error) {
      ready = null;
      startOnce().catch(() => {}); // While the learner reads why.
      throw error;
    }
  }

  return {
    megabytes: total / 1e6,
    /** Python's reply, or {trouble}. Until then, onStage hears what is being waited for. */
    check(request, onStage) {
      watchers.add(onStage);
      if (stage) onStage(stage);
      turn = turn
        .then(() => answer(request))
        .catch(({ trouble = "crash", seconds }) => ({ trouble, seconds }))
        .finally(() => watchers.delete(onStage));
      return turn;
    },
  };
})();

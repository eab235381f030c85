// Requests to Python, and files in both directions. Each piece waits for the reply to the last.

/** Resolves with Python's reply, whose `piece` is any bytes that came with it. */
export function ask(model, request, piece) {
  const id = Math.random().toString(36);
  return new Promise((resolve, reject) => {
    const listen = (reply, buffers) => {
      if (reply.id !== id) return;
      model.off("msg:custom", listen);
      if (reply.failed) reject(new Error(`Python could not ${request.do}`));
      else resolve({ ...reply, piece: buffers?.[0] });
    };
    model.on("msg:custom", listen);
    model.send({ ...request, id }, undefined, piece && [piece]);
  });
}

/** `onProgress` hears the share that has been sent, which is 1 as the last piece leaves. */
export const sendFile = async (model, which, file, pieceSize, onProgress) => {
  const request = { do: "upload", file: which, name: file.name, size: file.size };
  for (let start = 0, more = true; more; start += pieceSize) {
    const piece = await file.slice(start, start + pieceSize).arrayBuffer();
    onProgress(start + pieceSize >= file.size ? 1 : start / file.size);
    ({ more } = await ask(model, { ...request, start }, piece));
  }
};

export const downloadPage = async (model, name) => {
  const pieces = [];
  for (let start = 0; ; start += pieces.at(-1).byteLength) {
    const { piece } = await ask(model, { do: "download", start });
    if (!piece) break;
    pieces.push(piece);
  }
  saveFile(new Blob(pieces, { type: "text/html" }), name);
};

export const saveFile = (blob, name) => {
  const href = URL.createObjectURL(blob);
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.append(link); // VS Code saves a file when it sees the click reach the body.
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

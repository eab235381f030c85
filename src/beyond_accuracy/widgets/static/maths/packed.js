// Long arrays travel as "type:base64", which is exact and stays one line in a saved notebook.
// _packing.py writes them.

const ARRAY_TYPES = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};

export function unpack(text) {
  const [type, base64] = text.split(":");
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new ARRAY_TYPES[type](bytes.buffer);
}

export function unpackTally({ scores, positives, negatives }) {
  return { scores: unpack(scores), positives: unpack(positives), negatives: unpack(negatives) };
}

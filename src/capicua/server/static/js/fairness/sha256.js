// SHA-256 (FIPS 180-4). Browsers offer their own only over HTTPS, and a home network has none.

const PRIMES = [2];
for (let n = 3; PRIMES.length < 64; n += 2) if (PRIMES.every((p) => n % p)) PRIMES.push(n);

/** The first 32 bits after the point of a root, exactly. @param {number} n @param {bigint} degree */
function rootBits(n, degree) {
  const scaled = BigInt(n) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asIntN(32, root));
}

const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUNDS = PRIMES.map((prime) => rootBits(prime, 3n));

/** @type {(word: number, bits: number) => number} */
const rotateRight = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** The hash of `text` as UTF-8, in hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let hash = START;
  for (let block = 0; block < padded.length; block += 64) {
    const mixed = compress(hash, schedule(message, block));
    hash = hash.map((word, at) => (word + mixed[at]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {DataView} message @param {number} block */
function schedule(message, block) {
  const words = new Int32Array(64);
  for (let at = 0; at < 16; at++) words[at] = message.getInt32(block + at * 4);
  for (let at = 16; at < 64; at++) {
    const [far, near] = [words[at - 15], words[at - 2]];
    const s0 = rotateRight(far, 7) ^ rotateRight(far, 18) ^ (far >>> 3);
    const s1 = rotateRight(near, 17) ^ rotateRight(near, 19) ^ (near >>> 10);
    words[at] = words[at - 16] + s0 + words[at - 7] + s1;
  }
  return words;
}

/** @param {number[]} hash @param {Int32Array} words */
function compress([a, b, c, d, e, f, g, h], words) {
  for (let at = 0; at < 64; at++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const t1 =
      h +
      (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25)) +
      choice +
      ROUNDS[at] +
      words[at];
    const t2 = (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h];
}

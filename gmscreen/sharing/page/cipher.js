// X25519 (RFC 7748), HKDF with SHA-256 (RFC 5869) and ChaCha20-Poly1305 (RFC 8439), on Uint8Arrays.
// Browsers withhold their own from a page on plain http. sealing.py is the other end.

const [ZERO, ONE, EIGHT, BYTE] = [0, 1, 8, 255].map(BigInt);
const twoTo = (power) => ONE << BigInt(power);
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const roundUp = (length, step) => Math.ceil(length / step) * step;

export function joined(...parts) {
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

// Both are little-endian.
const numberOf = (bytes) => bytes.reduceRight((sum, byte) => (sum << EIGHT) | BigInt(byte), ZERO);
const bytesOf = (number, length) =>
  new Uint8Array(length).map((_, at) => Number((number >> BigInt(8 * at)) & BYTE));

// X25519. Its time depends on the key, which is used for one connection only.

const FIELD = twoTo(255) - BigInt(19);
const A24 = BigInt(121665);
const times = (a, b) => (a * b) % FIELD;

function inverse(number) {
  let result = ONE;
  for (const bit of (FIELD - ONE - ONE).toString(2)) {
    result = times(times(result, result), bit === "1" ? number : ONE);
  }
  return result;
}

export function x25519(secret, point = [9]) {
  const scalar = (numberOf(secret) & (twoTo(254) - EIGHT)) | twoTo(254);
  const u = numberOf(point) % twoTo(255);
  let [low, high] = [[ONE, ZERO], [u, ONE]]; // the two rungs of the ladder, each as x and z
  for (const bit of scalar.toString(2)) {
    const [[x2, z2], [x3, z3]] = bit === "1" ? [high, low] : [low, high];
    const [aa, bb] = [times(x2 + z2, x2 + z2), times(x2 - z2, x2 - z2)];
    const [da, cb] = [times(x3 - z3, x2 + z2), times(x3 + z3, x2 - z2)];
    const doubled = [times(aa, bb), times(aa - bb, aa + A24 * (aa - bb))];
    const added = [times(da + cb, da + cb), times(u, times(da - cb, da - cb))];
    [low, high] = bit === "1" ? [added, doubled] : [doubled, added];
  }
  return bytesOf((times(low[0], inverse(low[1])) + FIELD) % FIELD, 32);
}

// SHA-256. Its constants are the fractions of the roots of the first primes.

const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const right = (word, by) => (word >>> by) | (word << (32 - by));

export function sha256(bytes) {
  const padded = new Uint8Array(roundUp(bytes.length + 9, 64));
  const view = viewOf(padded);
  padded.set(joined(bytes, [0x80]));
  view.setUint32(padded.length - 4, 8 * bytes.length);
  let hash = FIRST_HASH;
  for (let start = 0; start < padded.length; start += 64) {
    const w = new Int32Array(64).map((_, at) => (at < 16 ? view.getInt32(start + 4 * at) : 0));
    for (let at = 16; at < 64; at++) {
      const [x, y] = [w[at - 15], w[at - 2]];
      const mixed = (right(x, 7) ^ right(x, 18) ^ (x >>> 3)) + (right(y, 17) ^ right(y, 19) ^ (y >>> 10));
      w[at] = w[at - 16] + w[at - 7] + mixed;
    }
    const worked = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, at) => {
      const first = h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + ((e & f) ^ (~e & g)) + constant + w[at];
      const second = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }, hash);
    hash = hash.map((word, at) => (word + worked[at]) | 0);
  }
  return new Uint8Array(32).map((_, at) => hash[at >> 2] >>> (24 - 8 * (at % 4)));
}

function hmac(key, message) {
  const block = new Uint8Array(64);
  block.set(key.length > 64 ? sha256(key) : key);
  const hashed = (mask, bytes) => sha256(joined(block.map((byte) => byte ^ mask), bytes));
  return hashed(0x5c, hashed(0x36, message));
}

export function hkdf(salt, secret, about, length) {
  const key = hmac(salt, secret);
  const blocks = [[]];
  for (let at = 1; 32 * (at - 1) < length; at++) blocks.push(hmac(key, joined(blocks[at - 1], about, [at])));
  return joined(...blocks).slice(0, length);
}

// ChaCha20 and Poly1305. Every byte of a picture passes through them, so their loops allocate nothing.

const SIGMA = new TextEncoder().encode("expand 32-byte k");
const left = (word, by) => (word << by) | (word >>> (32 - by));

function quarterRound(x, a, b, c, d) {
  x[d] = left(x[d] ^ (x[a] = (x[a] + x[b]) | 0), 16);
  x[b] = left(x[b] ^ (x[c] = (x[c] + x[d]) | 0), 12);
  x[d] = left(x[d] ^ (x[a] = (x[a] + x[b]) | 0), 8);
  x[b] = left(x[b] ^ (x[c] = (x[c] + x[d]) | 0), 7);
}

// Typed arrays are little-endian in every browser.
function chacha20(key, counter, nonce, bytes) {
  const state = new Int32Array(joined(SIGMA, key, [counter, 0, 0, 0], nonce).buffer);
  const [x, words] = [new Int32Array(16), new Int32Array(roundUp(bytes.length, 64) / 4)];
  const result = new Uint8Array(words.buffer, 0, bytes.length);
  result.set(bytes);
  for (let start = 0; start < words.length; start += 16, state[12]++) {
    x.set(state);
    for (let round = 0; round < 10; round++) {
      for (let at = 0; at < 4; at++) quarterRound(x, at, 4 + at, 8 + at, 12 + at);
      for (let at = 0; at < 4; at++) quarterRound(x, at, 4 + ((at + 1) & 3), 8 + ((at + 2) & 3), 12 + ((at + 3) & 3));
    }
    for (let at = 0; at < 16; at++) words[start + at] ^= (x[at] + state[at]) | 0;
  }
  return result;
}

const LIMB = 2 ** 22; // With six such limbs, every sum of products is exact in a double.
const WRAP = 20; // 2 ** 132, modulo 2 ** 130 - 5
const CLAMP = BigInt("0x0ffffffc0ffffffc0ffffffc0fffffff");

// Of whole blocks of 16 bytes, which is all that a seal needs.
export function poly1305(key, blocks) {
  const clamped = numberOf(key.subarray(0, 16)) & CLAMP;
  const r = [0, 1, 2, 3, 4, 5].map((at) => Number((clamped >> BigInt(22 * at)) % twoTo(22)));
  const factors = Float64Array.from([...r.map((limb) => WRAP * limb), ...r]);
  const [h, sum, words] = [new Float64Array(6), new Float64Array(6), new Int32Array(blocks.slice().buffer)];
  for (let start = 0; start < words.length; start += 4) {
    sum[0] = h[0] + (words[start] & (LIMB - 1));
    sum[1] = h[1] + (((words[start] >>> 22) | (words[start + 1] << 10)) & (LIMB - 1));
    sum[2] = h[2] + (((words[start + 1] >>> 12) | (words[start + 2] << 20)) & (LIMB - 1));
    sum[3] = h[3] + ((words[start + 2] >>> 2) & (LIMB - 1));
    sum[4] = h[4] + (((words[start + 2] >>> 24) | (words[start + 3] << 8)) & (LIMB - 1));
    sum[5] = h[5] + ((words[start + 3] >>> 14) | (1 << 18));
    let carry = 0;
    for (let at = 0; at < 6; at++) {
      let total = carry;
      for (let from = 0; from < 6; from++) total += sum[from] * factors[6 + at - from];
      carry = Math.floor(total / LIMB);
      h[at] = total - carry * LIMB;
    }
    const lowest = h[0] + WRAP * carry;
    carry = Math.floor(lowest / LIMB);
    h[0] = lowest - carry * LIMB;
    h[1] += carry;
  }
  const whole = h.reduceRight((total, limb) => total * twoTo(22) + BigInt(limb), ZERO);
  return bytesOf((whole % (twoTo(130) - BigInt(5))) + numberOf(key.subarray(16)), 16);
}

function tagOf(key, nonce, hidden, extra) {
  const padded = (bytes) => [bytes, new Uint8Array(-bytes.length & 15)];
  const lengths = [extra, hidden].map((bytes) => bytesOf(BigInt(bytes.length), 8));
  const once = chacha20(key, 0, nonce, new Uint8Array(32));
  return poly1305(once, joined(...padded(extra), ...padded(hidden), ...lengths));
}

export function seal(key, nonce, plain, extra = []) {
  const hidden = chacha20(key, 1, nonce, plain);
  return joined(hidden, tagOf(key, nonce, hidden, extra));
}

// Null if the seal is broken.
export function unseal(key, nonce, sealed, extra = []) {
  if (sealed.length < 16) return null;
  const [hidden, tag] = [sealed.subarray(0, -16), sealed.subarray(-16)];
  const differs = tagOf(key, nonce, hidden, extra).reduce((bits, byte, at) => bits | (byte ^ tag[at]), 0);
  return differs ? null : chacha20(key, 1, nonce, hidden);
}

// The page's end of one connection. Each message's nonce is its number.
export function channelTo(serversKey, linkKey) {
  const encoded = (text) => new TextEncoder().encode(text);
  const own = crypto.getRandomValues(new Uint8Array(32));
  const [pagesKey, secret] = [x25519(own), x25519(own, serversKey)];
  if (!secret.some(Boolean)) return null;
  const keys = hkdf(encoded(linkKey), secret, joined(encoded("gmscreen pages 1"), pagesKey, serversKey), 64);
  let [sent, heard] = [ZERO, ZERO];
  const sealText = (text) => seal(keys.subarray(0, 32), bytesOf(sent++, 12), encoded(text));
  const unsealText = (sealed) => {
    const plain = unseal(keys.subarray(32), bytesOf(heard++, 12), sealed);
    return plain && new TextDecoder().decode(plain);
  };
  return { greeting: joined(pagesKey, sealText("")), seal: sealText, unseal: unsealText };
}

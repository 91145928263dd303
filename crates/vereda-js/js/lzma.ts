// Unpacks a raw LZMA stream (Igor Pavlov's format) with no context but its state: lc, lp and pb are 0.

/** Where each family of probabilities starts. A family of lengths holds two choices and three trees. */
const IS_MATCH = 0, IS_REPEAT = 12, IS_OLDER = 24, IS_LONG = 36, IS_THIRD = 48, IS_FOURTH = 60;
const SLOT = 72, NEAR = 328, ALIGN = 456, MATCH_LENGTH = 472, REPEAT_LENGTH = 746, LITERAL = 1020;
/** The states below this one follow a literal. */
const AFTER_MATCH = 7;

class RangeDecoder {
  #input: string;
  #at = 5;
  /** Both are unsigned, but stored signed so that they stay small integers. */
  #range = -1;
  #code = 0;
  #odds = new Uint16Array(LITERAL + 0x300).fill(1024);

  constructor(input: string) {
    this.#input = input;
    for (let at = 1; at < 5; at++) this.#code = (this.#code << 8) | input.charCodeAt(at);
  }

  #refill(): void {
    if (this.#range >>> 24) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | this.#input.charCodeAt(this.#at++);
  }

  bit(context: number): number {
    const odds = this.#odds[context], bound = Math.imul(this.#range >>> 11, odds);
    const isSet = this.#code >>> 0 >= bound >>> 0;
    this.#range = isSet ? (this.#range - bound) | 0 : bound;
    if (isSet) this.#code = (this.#code - bound) | 0;
    this.#odds[context] = isSet ? odds - (odds >> 5) : odds + ((2048 - odds) >> 5);
    this.#refill();
    return isSet ? 1 : 0;
  }

  #evenBit(): number {
    this.#range >>>= 1;
    const isSet = this.#code >>> 0 >= this.#range;
    if (isSet) this.#code = (this.#code - this.#range) | 0;
    this.#refill();
    return isSet ? 1 : 0;
  }

  tree(context: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + this.bit(context + node);
    return node - (1 << bits);
  }

  #reversedTree(context: number, bits: number): number {
    const forward = this.tree(context, bits);
    let value = 0;
    for (let bit = 0; bit < bits; bit++) value = value * 2 + ((forward >> bit) & 1);
    return value;
  }

  /** A byte that is likely to begin with the bits of `guess`. */
  literalLike(guess: number): number {
    let node = 1, agrees = true;
    for (let shift = 7; shift >= 0; shift--) {
      const guessed = (guess >> shift) & 1;
      const bit = this.bit(LITERAL + (agrees ? (1 + guessed) << 8 : 0) + node);
      agrees &&= bit === guessed;
      node = node * 2 + bit;
    }
    return node & 0xff;
  }

  length(family: number): number {
    if (!this.bit(family)) return 2 + this.tree(family + 2, 3);
    return this.bit(family + 1) ? 18 + this.tree(family + 18, 8) : 10 + this.tree(family + 10, 3);
  }

  distance(length: number): number {
    const slot = this.tree(SLOT + Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1, base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.#reversedTree(NEAR + base - slot, bits) + 1;
    let high = 0;
    for (let bit = 4; bit < bits; bit++) high = high * 2 + this.#evenBit();
    return base + (high << 4) + this.#reversedTree(ALIGN, 4) + 1;
  }
}

/** `input` has a character for each byte, and unpacks to `size` bytes. */
export function unpack(input: string, size: number): Uint8Array<ArrayBuffer> {
  const decoder = new RangeDecoder(input), output = new Uint8Array(size);
  const recent = [1, 1, 1, 1];
  let state = 0, at = 0;
  while (at < size) {
    const followsLiteral = state < AFTER_MATCH;
    if (!decoder.bit(IS_MATCH + state)) {
      output[at] = followsLiteral ? decoder.tree(LITERAL, 8) : decoder.literalLike(output[at - recent[0]]);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length, distance, rank = 3;
    if (decoder.bit(IS_REPEAT + state)) {
      rank = decoder.bit(IS_OLDER + state) && 1 + (decoder.bit(IS_THIRD + state) && 1 + decoder.bit(IS_FOURTH + state));
      length = rank === 0 && !decoder.bit(IS_LONG + state) ? 1 : decoder.length(REPEAT_LENGTH);
      distance = recent[rank];
      state = !followsLiteral ? 11 : length === 1 ? 9 : 8;
    } else {
      length = decoder.length(MATCH_LENGTH);
      distance = decoder.distance(length);
      state = followsLiteral ? 7 : 10;
    }
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1];
    recent[0] = distance;
    for (; length > 0; length--, at++) output[at] = output[at - distance];
  }
  return output;
}

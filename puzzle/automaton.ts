// The automaton of a Sequence, unrolled into one layer of transitions for each cell. It is deterministic and minimal,
// and each transition lies on some way from the start to the end.
import { type Name, boundedCache } from "./cache.js";
import { outOfTime, timeoutError } from "./clock.js";
import { SudokuError } from "./errors.js";

/**
 * States are numbered layer by layer: 0 is the start, and the last is the only end. A transition takes two words:
 *
 *   word 0   | to: 16 bits | from: 16 bits |
 *   word 1   the values that take it, with v as bit v - 1
 *
 * One that accepts nothing has no transitions.
 */
export interface Automaton {
  stateCount: number;
  /** The transitions of cell k are those from `layers[k]` up to `layers[k + 1]`, ordered by their `from`. */
  layers: readonly number[];
  transitions: Int32Array;
}

/** A rule that reads values in order. A state is any whole number from 0, and the first is 0. */
export interface Reader {
  /** The state after `value` at `place`, or REJECT. */
  step(state: number, value: number, place: number): number;
  accepts(state: number): boolean;
}

export const REJECT = -1;
const MAX_STATES = 0xffff;
/** A layer with more states takes long enough to look at the clock. */
const QUICK_STATES = 100;

/**
 * For a reader of cells that all differ: the mask `taken` with one more value, or REJECT if it has that one. To know
 * this rules out far more, but above nine values it would take too many states, so there the mask stays empty.
 */
export function withValue(taken: number, value: number, size: number): number {
  return size > 9 ? 0 : (taken >> (value - 1)) & 1 ? REJECT : taken | (1 << (value - 1));
}

/** For each layer, where each of its states goes on each value, as an index in the next; and the last one's states. */
function explore(size: number, length: number, { step }: Reader): [targets: number[][], ends: number[]] {
  const targets: number[][] = [];
  let states = [0];
  for (let place = 0, total = 2; place < length; place++) {
    const indexes = new Map<number, number>();
    const layer: number[] = [];
    for (const state of states) {
      for (let value = 1; value <= size; value++) {
        const next = step(state, value, place);
        let index = next === REJECT ? REJECT : indexes.get(next);
        if (index === undefined) indexes.set(next, (index = indexes.size));
        layer.push(index);
      }
    }
    if (states.length > QUICK_STATES && outOfTime()) throw timeoutError();
    targets.push(layer);
    states = [...indexes.keys()];
    if ((total += states.length) > MAX_STATES) throw new SudokuError("too-large", `has over ${MAX_STATES} states`);
  }
  return [targets, states];
}

/** Drops the states that lead nowhere and merges those that go the same ways, from the end back. */
function minimize(size: number, targets: number[][], accepted: boolean[]): number[][][] {
  const layers: number[][][] = [];
  let merged = accepted.map((accepts): number => (accepts ? 0 : REJECT));
  for (const layer of targets.reverse()) {
    const indexes = new Map<string, number>();
    const kept: number[][] = [];
    const later = merged;
    merged = [];
    for (let first = 0; first < layer.length; first += size) {
      const ways: number[] = [];
      let leadsOn = false;
      for (let at = first; at < first + size; at++) {
        const way = layer[at] === REJECT ? REJECT : later[layer[at]];
        ways.push(way);
        leadsOn ||= way !== REJECT;
      }
      const key = leadsOn ? ways.join() : "";
      if (!indexes.has(key)) indexes.set(key, leadsOn ? kept.push(ways) - 1 : REJECT);
      merged.push(indexes.get(key)!);
    }
    layers.unshift(kept);
  }
  return layers;
}

function build(size: number, length: number, reader: Reader): Automaton {
  const [targets, ends] = explore(size, length, reader);
  const words: number[] = [];
  const layers = [0];
  let from = 0;
  for (const states of minimize(size, targets, ends.map(reader.accepts))) {
    const nextLayer = from + states.length;
    for (const ways of states) {
      for (let bit = 0; bit < size; bit++) {
        const way = ways[bit];
        if (way === REJECT || ways.indexOf(way) < bit) continue;
        let mask = 0;
        for (let at = bit; at >= 0; at = ways.indexOf(way, at + 1)) mask |= 1 << at;
        words.push(from | ((nextLayer + way) << 16), mask);
      }
      from++;
    }
    layers.push(words.length / 2);
  }
  return { stateCount: Math.max(from + 1, 2), layers, transitions: Int32Array.from(words) };
}

const automata = /* @__PURE__ */ boundedCache<Automaton>(1_000_000, ({ transitions }) => transitions.length + 100);

/** `name` must tell readers apart: the same name, size and length give the same object. */
export function automaton(name: Name, size: number, length: number, reader: Reader): Automaton {
  return automata(name, () => build(size, length, reader), length * 32 + size);
}

/** Whether some way through takes, at each place, one of the values that `maskAt` gives. */
export function canAccept({ stateCount, layers, transitions }: Automaton, maskAt: (place: number) => number): boolean {
  const reached = new Uint8Array(stateCount);
  reached[0] = 1;
  for (let place = 0; place + 1 < layers.length; place++) {
    const mask = maskAt(place);
    for (let word = 2 * layers[place]; word < 2 * layers[place + 1]; word += 2) {
      if (reached[transitions[word] & 0xffff] && transitions[word + 1] & mask) reached[transitions[word] >>> 16] = 1;
    }
  }
  return reached[stateCount - 1] === 1;
}

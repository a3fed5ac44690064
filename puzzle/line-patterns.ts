// Ways of lowering that several kinds of line share. Each `name` must tell its tests apart from all others.
import { REJECT } from "./automaton.js";
import type { Name } from "./cache.js";
import { type Primitive, type Sequence, pairsAlong, relation, sequence } from "./primitives.js";

/** Any `period` cells in a row are of different classes, of which there are that many; so the classes repeat. */
export function cycling(
  cells: readonly number[],
  name: string,
  size: number,
  period: number,
  classOf: (value: number) => number,
): Primitive[] {
  // Each period has two numbers under the name, one for each relation.
  const other = relation([name, 2 * period], size, (a, b) => classOf(a) !== classOf(b));
  const same = relation([name, 2 * period + 1], size, (a, b) => classOf(a) === classOf(b));
  const pairs: Primitive[] = [];
  for (let apart = 1; apart <= period; apart++) pairs.push(...pairsAlong(cells, apart < period ? other : same, apart));
  return pairs;
}

interface EndTests {
  ends(low: number, high: number): boolean;
  inner(value: number, low: number, high: number): boolean;
}

/** A line whose inner values are each compared with the two ends, which the automaton therefore reads first. */
export function judgedByEnds(cells: readonly number[], name: Name, size: number, { ends, inner }: EndTests): Sequence {
  return sequence([cells[0], cells[cells.length - 1]].concat(cells.slice(1, -1)), name, size, {
    // A state is the lower end times 32, plus the higher.
    step(state, value, place) {
      if (place === 0) return value;
      if (place > 1) return inner(value, state >> 5, state & 31) ? state : REJECT;
      const [low, high] = [Math.min(state, value), Math.max(state, value)];
      return ends(low, high) ? (low << 5) | high : REJECT;
    },
    accepts: () => true,
  });
}

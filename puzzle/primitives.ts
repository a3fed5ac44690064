// The four things that a rule can say. The search, the techniques, the generator, CNF and the check of a player's
// entries see nothing else. Make them with the functions below, which keep their cells different from each other.
import { type Automaton, REJECT, type Reader, automaton } from "./automaton.js";
import { type Name, boundedCache } from "./cache.js";

/** What a step or a message calls a set of cells that must differ. */
export type SetName =
  | "row"
  | "column"
  | "box"
  | "region"
  | "diagonal"
  | "antidiagonal"
  | "cage"
  | "window"
  | "disjoint-group"
  | "extra-region";

export interface SetLabel {
  name: SetName;
  /** From 0. Rows and columns count over the whole figure. */
  index: number;
  /** The index of its grid, for a set that each grid has anew. */
  grid?: number;
}

/** These cells differ. */
export interface Distinct {
  kind: "distinct";
  cells: readonly number[];
  /** Whether it is reasoned with as holding every value once. */
  isHouse: boolean;
  /** `null` for cells that only see each other, such as two a knight's move apart. */
  label: SetLabel | null;
}

/** Two cells take one of these pairs of values. */
export interface Pair {
  kind: "pair";
  cells: readonly [number, number];
  relation: Relation;
}

/** A weighted sum of cells has this total. No weight is 0. */
export interface Linear {
  kind: "linear";
  cells: readonly number[];
  weights: readonly number[];
  total: number;
}

/** An automaton accepts the values of these cells in order. This one alone may list a cell twice. */
export interface Sequence {
  kind: "sequence";
  cells: readonly number[];
  automaton: Automaton;
}

export type Primitive = Distinct | Pair | Linear | Sequence;

/** For each value of the first cell, the mask of the second's; then the same from the second to the first. */
export type Relation = Int32Array;

type Test = (first: number, second: number) => boolean;

const relations = /* @__PURE__ */ boundedCache<Relation>(1000);

function tabulate(size: number, allows: Test): Relation {
  const masks = new Int32Array(2 * size);
  for (let first = 0; first < size; first++) {
    for (let second = 0; second < size; second++) {
      if (!allows(first + 1, second + 1)) continue;
      masks[first] |= 1 << second;
      masks[size + second] |= 1 << first;
    }
  }
  return masks;
}

/** `name` must tell tests apart: the same name and size give the same object. */
export function relation(name: Name, size: number, allows: Test): Relation {
  return relations(name, () => tabulate(size, allows), size);
}

export function house(cells: readonly number[], label: SetLabel): Distinct {
  return { kind: "distinct", cells, isHouse: true, label };
}

export function distinct(cells: readonly number[], label: SetLabel | null = null): Distinct {
  return { kind: "distinct", cells, isHouse: false, label };
}

/** `name` must tell readers apart. */
export function sequence(cells: readonly number[], name: Name, size: number, reader: Reader): Sequence {
  return { kind: "sequence", cells, automaton: automaton(name, size, cells.length, reader) };
}

/** One cell takes only the values that pass. */
export function restricted(cell: number, size: number, allows: (value: number) => boolean): Sequence {
  let mask = 0;
  for (let value = 1; value <= size; value++) if (allows(value)) mask |= 1 << (value - 1);
  return sequence([cell], ["among", mask], size, {
    step: (_, value) => (allows(value) ? 0 : REJECT),
    accepts: () => true,
  });
}

/** What a rule comes to when no values can meet it. */
export function impossible(cell: number, size: number): Sequence {
  return restricted(cell, size, () => false);
}

export function pair(first: number, second: number, relation: Relation): Primitive {
  if (first !== second) return { kind: "pair", cells: [first, second], relation };
  return restricted(first, relation.length / 2, (value) => ((relation[value - 1] >> (value - 1)) & 1) === 1);
}

/** Each two cells that are `distance` apart along a line. */
export function pairsAlong(cells: readonly number[], relation: Relation, distance = 1): Primitive[] {
  const pairs = [];
  for (let at = distance; at < cells.length; at++) pairs.push(pair(cells[at - distance], cells[at], relation));
  return pairs;
}

/** No sum of cells comes near it, and it fits 32 bits. */
const UNREACHABLE_TOTAL = 2 ** 30;

/** The weights of a plain sum. A loop is quicker than `fill` or `map` until they are compiled. */
export function ones(length: number): number[] {
  const weights = [];
  while (length--) weights.push(1);
  return weights;
}

/** Different cells, which add up to `total`. */
export function plainSum(cells: readonly number[], total: number): Linear {
  return { kind: "linear", cells, weights: ones(cells.length), total: Math.min(total, UNREACHABLE_TOTAL) };
}

/** A cell that is listed twice has its weights added. Terms may cancel, so this can come to nothing. */
export function linear(cells: readonly number[], weights: readonly number[], total: number, size: number): Primitive[] {
  const sum = { kind: "linear" as const, cells: [] as number[], weights: [] as number[], total: 0 };
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cells.indexOf(cell) < index) continue;
    let weight = 0;
    for (let at = index; at >= 0; at = cells.indexOf(cell, at + 1)) weight += weights[at];
    if (!weight) continue;
    sum.cells.push(cell);
    sum.weights.push(weight);
  }
  sum.total = Math.max(-UNREACHABLE_TOTAL, Math.min(total, UNREACHABLE_TOTAL));
  return sum.cells.length ? [sum] : total ? [impossible(cells[0], size)] : [];
}

/** Two lists of cells have the same sum. */
export function equalSums(left: readonly number[], right: readonly number[], size: number): Primitive[] {
  const cells = left.concat(right);
  const weights = ones(left.length);
  while (weights.length < cells.length) weights.push(-1);
  return linear(cells, weights, 0, size);
}

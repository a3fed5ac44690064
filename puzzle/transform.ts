// Moving a puzzle's cells, and telling whether that gives an equivalent puzzle. It knows no rule: a move is good if
// the rules, with their cells moved, lower to the moved primitives.
import { SudokuError } from "./errors.js";
import { Fields } from "./fields.js";
import type { Corner, Geometry } from "./geometry.js";
import { gridText } from "./grid.js";
import type { Layout } from "./layout.js";
import type { Primitive } from "./primitives.js";
import { readRules, writeRules } from "./read-rules.js";
import { CONSTRAINTS, type Constraint } from "./rules/index.js";

/** Where each cell goes. */
export type Move = readonly number[];

/** `items` with that of each cell in the cell's new place. */
export function moved<Item>(items: ArrayLike<Item>, move: Move): Item[] {
  const result = new Array<Item>(move.length);
  move.forEach((to, from) => (result[to] = items[from]));
  return result;
}

/** The turns and mirrors that leave every cell on the board, the one that moves nothing first. */
export function turnsAndMirrors(geometry: Geometry): Move[] {
  const { rowOf, columnOf, rows, columns } = geometry;
  const moves = Array.from({ length: 8 }, (_, bits) =>
    rowOf.map((row, cell) => {
      const place: Corner = [bits & 1 ? rows - 1 - row : row, bits & 2 ? columns - 1 - columnOf[cell] : columnOf[cell]];
      return bits & 4 ? geometry.cellAt(place[1], place[0]) : geometry.cellAt(...place);
    }),
  );
  return moves.filter((move) => !move.includes(-1));
}

const tableNames = new WeakMap<object, string>();

/** 64 bits that stand for a table of any length. */
function nameOfTable(words: Int32Array): string {
  if (!tableNames.has(words)) {
    const hash = (factor: number): number =>
      words.reduce((sum, word) => Math.imul((sum ^ (sum >>> 15)) + word, factor), words.length);
    tableNames.set(words, `${hash(0x9e3779b1)}:${hash(0x85ebca6b)}`);
  }
  return tableNames.get(words)!;
}

function describe(primitive: Primitive, move: Move): string {
  const cells = primitive.cells.map((cell) => move[cell]);
  switch (primitive.kind) {
    case "distinct":
      return `d${cells.sort()}`;
    case "pair": {
      const { relation } = primitive;
      const [side, half] = [+(cells[0] > cells[1]), relation.length / 2];
      return `p${cells[side]},${cells[1 - side]}:${relation.subarray(side * half, (side + 1) * half)}`;
    }
    case "linear":
      return `l${cells.map((cell, index) => `${cell}*${primitive.weights[index]}`).sort()}=${primitive.total}`;
    case "sequence":
      return `s${cells}:${nameOfTable(primitive.automaton.transitions)}`;
  }
}

/** What the rules say once their cells are moved, as text that does not depend on the order in which they say it. */
export function meaningOf({ primitives, geometry }: Layout, move: Move = [...geometry.rowOf.keys()]): string {
  return [...new Set(primitives.map((primitive) => describe(primitive, move)))].sort().join(" ");
}

function movedConstraint(constraint: Constraint, geometry: Geometry, move: Move): Constraint {
  const fields = new Fields(constraint, geometry, () => constraint.type);
  fields.cellLists = [];
  const value: Record<string, unknown> = CONSTRAINTS.find(({ type }) => type === constraint.type)!.read(
    fields,
    geometry,
  );
  for (const name of fields.cellLists) value[name] = (value[name] as number[]).map((cell) => move[cell]);
  return { ...constraint, ...value };
}

/** The rules with their cells moved, or `undefined` if they would then say something else. */
export function movedLayout(layout: Layout, move: Move): Layout | undefined {
  const { geometry } = layout;
  const rules = writeRules(layout);
  if (rules.regions) rules.regions = moved(rules.regions as string, move).join("");
  rules.cages &&= rules.cages.map((cage) => ({
    ...cage,
    cells: cage.cells.map((cell) => move[cell]).sort((a, b) => a - b),
  }));
  rules.constraints &&= rules.constraints.map((constraint) => movedConstraint(constraint, geometry, move));
  try {
    const result = readRules(rules, geometry);
    return meaningOf(result) === meaningOf(layout, move) ? result : undefined;
  } catch (error) {
    // Where grids overlap unevenly, a moved row may be no row.
    if (error instanceof SudokuError) return undefined;
    throw error;
  }
}

/** A grid as text, with its values renamed in order of their first appearance. */
export function labelledInOrder(values: readonly number[]): string {
  const order = [...new Set([0, ...values])];
  return gridText(Uint8Array.from(values, (value) => order.indexOf(value)));
}

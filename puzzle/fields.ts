// Checks the fields of one constraint. Each fault is named with the constraint's place.
import { onceEach } from "./cache.js";
import { invalidPuzzle, likelyMeant, quote } from "./describe.js";
import { SudokuError } from "./errors.js";
import type { Geometry, Offset } from "./geometry.js";
import { MAX_LIST_LENGTH } from "./maxima.js";

// prettier-ignore
const ALONG_LINES: readonly Offset[] = [[0, 1], [0, -1], [1, 0], [-1, 0]];
// prettier-ignore
const ALONG_DIAGONALS: readonly Offset[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

interface Bounds {
  least?: number;
  most?: number;
}

const cellsOf = /* @__PURE__ */ onceEach(({ cellCount }: Geometry) => ({
  description: `cells from 0 to ${cellCount - 1}`,
  isCell: (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < cellCount,
}));

export class Fields {
  // With `declare`, a field is not first set to `undefined` for every constraint.
  /** If a caller sets it, it gets the names of the fields that are read as cells. */
  declare cellLists?: string[];
  declare private readonly given: Record<string, unknown>;
  declare private readonly geometry: Geometry;
  declare private readonly place: () => string;
  declare private readonly asked: string[];

  constructor(given: object, geometry: Geometry, place: () => string) {
    this.given = given as Record<string, unknown>;
    this.geometry = geometry;
    this.place = place;
    this.asked = ["type"];
  }

  /** `fault` goes on from the constraint's place: "needs two cells". */
  refuse(fault: string): never {
    throw invalidPuzzle(`${this.place()} ${fault}`);
  }

  /** Whether an optional field is there. */
  has(name: string): boolean {
    return this.take(name) !== undefined;
  }

  /** With a `fallback`, the field is optional. */
  integer(name: string, { least = 0, most = Infinity, fallback }: Bounds & { fallback?: number } = {}): number {
    const given = this.take(name);
    if (given === undefined && fallback !== undefined) return fallback;
    if (Number.isInteger(given) && (given as number) >= least && (given as number) <= most) return given as number;
    const range = `${least > -Infinity ? ` from ${least}` : ""}${most < Infinity ? ` to ${most}` : ""}`;
    return this.wrong(name, given, `a whole number${range}`);
  }

  choice<Choice>(name: string, choices: readonly Choice[]): Choice {
    const given = this.take(name) as Choice;
    return choices.includes(given) ? given : this.wrong(name, given, choices.map(quote).join(" or "));
  }

  /** A copy of a list whose items all pass. `items` describes them. */
  list<Item>(name: string, items: string, passes: (item: Item) => boolean, { least = 1, most }: Bounds = {}): Item[] {
    const given = this.take(name);
    if (!Array.isArray(given)) return this.wrong(name, given, `a list of ${items}`);
    const { length } = given;
    if (length > MAX_LIST_LENGTH) {
      throw new SudokuError("too-large", `${this.place()} has ${length} in "${name}"; the most is ${MAX_LIST_LENGTH}`);
    }
    if (length < least || length > (most ?? length)) {
      const count = most === undefined ? `at least ${least}` : most === least ? least : `${least} to ${most}`;
      this.refuse(`needs ${count} in "${name}", not ${length}`);
    }
    const list: Item[] = [...given];
    for (let index = 0; index < length; index++) {
      if (!passes(list[index])) this.refuse(`has ${quote(list[index])} in "${name}"; expected ${items}`);
    }
    return list;
  }

  /** Cells in order, where one may come again, as on a line that closes or crosses itself. */
  path(bounds?: Bounds, name = "cells"): number[] {
    const { description, isCell } = cellsOf(this.geometry);
    this.cellLists?.push(name);
    return this.list(name, description, isCell, bounds);
  }

  /** Different cells. */
  cells(bounds?: Bounds, name = "cells"): number[] {
    const cells = this.path(bounds, name);
    for (let at = 1; at < cells.length; at++) {
      if (cells.indexOf(cells[at]) < at) this.refuse(`lists ${this.geometry.name(cells[at])} twice`);
    }
    return cells;
  }

  /** A whole row or column of a grid, from either end. */
  rowOrColumn(): number[] {
    const cells = this.path();
    return this.crossesGrid(cells, ALONG_LINES)
      ? cells
      : this.refuse("needs the cells of a whole row or column, in order");
  }

  /** A whole diagonal of a grid, of any length, from either end. */
  diagonal(): number[] {
    const cells = this.path();
    return this.crossesGrid(cells, ALONG_DIAGONALS)
      ? cells
      : this.refuse("needs the cells of a diagonal from edge to edge, in order");
  }

  /** Refuses a field that nothing has asked for. */
  refuseOthers(): void {
    for (const name in this.given) {
      if (this.asked.includes(name) || this.given[name] === undefined) continue;
      const meant = likelyMeant(name, this.asked);
      const known = this.asked.slice(1).map(quote).join(", ");
      this.refuse(
        `has ${quote(name)}; ${meant ? `did you mean "${meant}"?` : known ? `its fields are ${known}` : "it has no fields"}`,
      );
    }
  }

  private take(name: string): unknown {
    if (!this.asked.includes(name)) this.asked.push(name);
    return this.given[name];
  }

  private wrong(name: string, given: unknown, expected: string): never {
    if (given !== undefined) this.refuse(`has ${quote(given)} as "${name}"; expected ${expected}`);
    const misspelt = Object.keys(this.given).find((key) => !this.asked.includes(key) && likelyMeant(key, [name]));
    return this.refuse(misspelt ? `has ${quote(misspelt)}; did you mean "${name}"?` : `needs "${name}": ${expected}`);
  }

  /** Whether the cells run straight from one edge of some grid to another. */
  private crossesGrid(cells: readonly number[], directions: readonly Offset[]): boolean {
    const { geometry } = this;
    const row = geometry.rowOf[cells[0]];
    const column = geometry.columnOf[cells[0]];
    return directions.some((move) => {
      for (let at = 1; at < cells.length; at++) if (cells[at] !== geometry.moved(cells[at - 1], move)) return false;
      return geometry.grids.some((corner) => {
        const has = (step: number): boolean => geometry.covers(corner, row + step * move[0], column + step * move[1]);
        return !has(-1) && has(0) && has(cells.length - 1) && !has(cells.length);
      });
    });
  }
}

// The one compiled description of a board: its geometry, its rules, and the primitives that they come to. Whatever
// else a layer wants to know about the rules is derived here.
import { mindClock } from "./clock.js";
import { SudokuError } from "./errors.js";
import type { Geometry } from "./geometry.js";
import { MAX_PRIMITIVES, MAX_TRANSITIONS } from "./maxima.js";
import type { Automaton } from "./automaton.js";
import type { Distinct, Primitive } from "./primitives.js";
import { type Rule, type StatedRule, placeOfRule } from "./rule.js";

export class Layout {
  // With `declare`, a field is not first set to `undefined` in every new layout.
  declare readonly geometry: Geometry;
  declare readonly rules: readonly StatedRule[];
  /** In the order of the rules: rows, columns, boxes or regions, diagonals, cages, constraints. */
  declare readonly primitives: readonly Primitive[];
  /** The rule that each primitive came from. */
  declare readonly sources: readonly StatedRule[];
  /** The cells of each box or region, grid by grid; empty on a Latin square. */
  declare readonly regions: readonly (readonly number[])[];
  /** Whether these are the rules of ordinary 9×9 Sudoku. */
  declare readonly isClassic: boolean;
  /** Whether swapping two values throughout turns any solution of the rules into another. */
  declare readonly valuesSwap: boolean;
  declare private knownHouses: Distinct[] | undefined;
  declare private knownPeers: number[][] | undefined;

  /** `base` is a layout of the first rules, with all that lay down regions. Those are then not lowered again. */
  constructor(geometry: Geometry, rules: readonly StatedRule[], base?: Layout) {
    this.geometry = geometry;
    this.rules = rules;
    this.regions = base?.regions ?? regionsOf(geometry, rules);
    const primitives = (this.primitives = base?.primitives.slice() ?? []);
    const sources = (this.sources = base?.sources.slice() ?? []);
    const onlyDistincts = lower(this, base?.rules.length ?? 0, primitives, sources);
    this.valuesSwap = onlyDistincts && (base?.valuesSwap ?? true);
    this.isClassic = primitives.length === 27 && geometry.cellCount === 81 && isSquareBox(primitives[18]);
  }

  get houses(): readonly Distinct[] {
    return (this.knownHouses ??= this.primitives.filter(
      (primitive): primitive is Distinct => primitive.kind === "distinct" && primitive.isHouse,
    ));
  }

  /** For each cell, in order, the others that a Distinct keeps from holding its value. */
  get peers(): readonly (readonly number[])[] {
    if (this.knownPeers) return this.knownPeers;
    const seen = this.geometry.rowOf.map(() => new Set<number>());
    for (const { kind, cells } of this.primitives) {
      if (kind === "distinct")
        for (const cell of cells) for (const other of cells) if (other !== cell) seen[cell].add(other);
    }
    return (this.knownPeers = seen.map((others) => [...others].sort((a, b) => a - b)));
  }

  /** The checked value of each rule of one type. */
  valuesOf<Value>(wanted: Rule<Value>): Value[] {
    return this.rules.filter(({ rule }) => rule === wanted).map(({ value }) => value as Value);
  }
}

function regionsOf(geometry: Geometry, rules: readonly StatedRule[]): number[][] {
  const regional = rules.find(({ rule }) => rule.regions);
  return regional?.rule.regions!(regional.value, geometry) ?? [];
}

function isSquareBox(primitive: Primitive): boolean {
  return primitive.kind === "distinct" && primitive.label?.name === "box" && primitive.cells[8] === 20;
}

/** Appends what the rules from `first` on come to. Returns whether that is Distincts alone. */
function lower(layout: Layout, first: number, primitives: Primitive[], sources: StatedRule[]): boolean {
  const { geometry, rules } = layout;
  let automata: Set<Automaton> | undefined;
  let transitions = 0;
  let onlyDistincts = true;
  for (let at = first; at < rules.length; at++) {
    const stated = rules[at];
    if (stated.property === "constraints") mindClock(stated.index!);
    try {
      const lowered = stated.rule.lower(stated.value, geometry, layout);
      for (let index = 0; index < lowered.length; index++) {
        const primitive = lowered[index];
        primitives.push(primitive);
        sources.push(stated);
        onlyDistincts &&= primitive.kind === "distinct";
        if (primitive.kind !== "sequence" || (automata ??= new Set()).has(primitive.automaton)) continue;
        automata.add(primitive.automaton);
        transitions += primitive.automaton.transitions.length / 2;
      }
      if (primitives.length > MAX_PRIMITIVES) throw tooMuch(MAX_PRIMITIVES, "primitives");
      if (transitions > MAX_TRANSITIONS) throw tooMuch(MAX_TRANSITIONS, "transitions");
    } catch (error) {
      throw error instanceof SudokuError && error.code !== "timeout"
        ? new SudokuError(error.code, `${placeOfRule(stated)} ${error.message}`)
        : error;
    }
  }
  return onlyDistincts;
}

function tooMuch(most: number, things: string): SudokuError {
  return new SudokuError("too-large", `takes the puzzle's rules past ${most} ${things}`);
}

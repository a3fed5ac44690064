import { onceEach } from "../cache.js";
import { type Geometry, SIDE_BY_SIDE } from "../geometry.js";
import { pair, relation } from "../primitives.js";
import type { ConstraintRule } from "../rule.js";

/** All such marks are given: side-by-side cells with none do not have what the mark would say. */
export interface NoUnmarked {
  type: "no-unmarked";
  of: "difference" | "ratio" | "xv";
}

/** A dot of either colour spares its pair, since 1 and 2 could have both. */
const DOTS = ["difference", "ratio"];
const KINDS = {
  difference: { marks: DOTS, holds: (a: number, b: number) => Math.abs(a - b) === 1 },
  ratio: { marks: DOTS, holds: (a: number, b: number) => a === 2 * b || b === 2 * a },
  xv: { marks: ["xv"], holds: (a: number, b: number) => a + b === 5 || a + b === 10 },
};

const sidesOf = /* @__PURE__ */ onceEach((geometry: Geometry) => geometry.pairsApart(SIDE_BY_SIDE));

export const noUnmarked: ConstraintRule<NoUnmarked> = {
  type: "no-unmarked",
  read: (fields) => ({ of: fields.choice("of", ["difference", "ratio", "xv"] as const) }),
  lower({ of }, geometry, { rules }) {
    const { marks, holds } = KINDS[of];
    const keyOf = (cells: readonly number[]): number =>
      Math.min(cells[0], cells[1]) * geometry.cellCount + Math.max(cells[0], cells[1]);
    const marked = new Set<number>();
    for (const { rule, value } of rules) {
      if (marks.includes(rule.type)) marked.add(keyOf((value as { cells: number[] }).cells));
    }
    const unmarked = relation(`no ${of}`, geometry.size, (a, b) => !holds(a, b));
    const pairs = [];
    for (const cells of sidesOf(geometry))
      if (!marked.has(keyOf(cells))) pairs.push(pair(cells[0], cells[1], unmarked));
    return pairs;
  },
  draw: () => [],
};

// From a puzzle's properties to its layout, and back. No other file knows which property holds which rule.
import { onceEach } from "./cache.js";
import { mindClock } from "./clock.js";
import { invalidPuzzle, likelyMeant, quote } from "./describe.js";
import { SudokuError } from "./errors.js";
import { Fields } from "./fields.js";
import type { Geometry } from "./geometry.js";
import { Layout } from "./layout.js";
import { MAX_CONSTRAINTS } from "./maxima.js";
import { figureName } from "./overlapping.js";
import { type ConstraintRule, type StatedRule, placeOfRule } from "./rule.js";
import { antidiagonal } from "./rules/antidiagonal.js";
import { type BoxShape, box, defaultBox, readBox } from "./rules/box.js";
import { cage, readCages } from "./rules/cage.js";
import { diagonal } from "./rules/diagonal.js";
import { CONSTRAINTS, type Constraint } from "./rules/index.js";
import { lines } from "./rules/lines.js";
import { readRegions, regions } from "./rules/regions.js";
import type { Rules } from "./types.js";

/** The properties of a puzzle that hold rules. */
export const RULE_NAMES = [
  "box",
  "regions",
  "diagonal",
  "cages",
  "constraints",
  "grids",
] as const satisfies (keyof Rules)[];

let rulesByType: Map<unknown, unknown> | undefined;

function readConstraint(given: unknown, index: number, geometry: Geometry): StatedRule {
  mindClock(index);
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw invalidPuzzle(`constraints[${index}] must be an object with a "type", not ${quote(given)}`);
  }
  const { type } = given as { type?: unknown };
  const rule = (rulesByType ??= new Map(CONSTRAINTS.map((known) => [known.type, known]))).get(type) as
    ConstraintRule<{ type: string }> | undefined;
  if (!rule) {
    const types = CONSTRAINTS.map((known) => known.type);
    const meant = typeof type === "string" && likelyMeant(type, types);
    const fault = type === undefined ? 'needs a "type"' : `has the unknown type ${quote(type)}`;
    throw invalidPuzzle(
      `constraints[${index}] ${fault}; ${meant ? `did you mean "${meant}"?` : `the types are ${types.join(", ")}`}`,
    );
  }
  const fields = new Fields(given, geometry, () => placeOfRule({ rule, property: "constraints", index }));
  const value = rule.read(fields, geometry);
  fields.refuseOthers();
  return { rule, value, property: "constraints", index };
}

/** Appends them to `rules`. */
function readConstraints(given: unknown, geometry: Geometry, rules: StatedRule[]): void {
  if (!given) return;
  if (!Array.isArray(given)) throw invalidPuzzle(`"constraints" must be an array, not ${quote(given)}`);
  if (given.length > MAX_CONSTRAINTS) {
    throw new SudokuError("too-large", `The puzzle has ${given.length} constraints; the most is ${MAX_CONSTRAINTS}`);
  }
  for (let index = 0; index < given.length; index++) rules.push(readConstraint(given[index], index, geometry));
}

function houseRules(shape: BoxShape | null, regionOf: readonly number[] | null, diagonals: boolean): StatedRule[] {
  const rules: StatedRule[] = [{ rule: lines, value: {}, property: "grid" }];
  if (regionOf) rules.push({ rule: regions, value: regionOf, property: "regions" });
  else if (shape) rules.push({ rule: box, value: shape, property: "box" });
  if (diagonals) for (const rule of [diagonal, antidiagonal]) rules.push({ rule, value: {}, property: "diagonal" });
  return rules;
}

/** Layouts with nothing but boxes and diagonals, by `2 * the box's rows + diagonals`. */
const plainLayouts = /* @__PURE__ */ onceEach<Geometry, Layout[]>(() => []);

function plainLayout(geometry: Geometry, shape: BoxShape | null, diagonals: boolean): Layout {
  const key = 2 * (shape?.[0] ?? 0) + +diagonals;
  return (plainLayouts(geometry)[key] ??= new Layout(geometry, houseRules(shape, null, diagonals)));
}

/** `geometry` already follows `given.grids`. The same plain rules give the same object. */
export function readRules(given: Rules, geometry: Geometry): Layout {
  const { diagonal: diagonals = false, regions: labels } = given;
  if (typeof diagonals !== "boolean") throw invalidPuzzle(`"diagonal" must be true or false, not ${quote(diagonals)}`);
  const shape = readBox(given.box, geometry.size);
  if (geometry.grids.length > 1 && (labels !== undefined || shape?.[0] !== 3)) {
    throw invalidPuzzle(
      `Overlapping "grids" have boxes of 3×3, so they take no ${labels === undefined ? 'other "box"' : '"regions"'}`,
    );
  }
  const cages = readCages(given.cages, geometry);
  const regionOf = labels === undefined ? null : readRegions(labels, geometry);
  const houses = regionOf
    ? new Layout(geometry, houseRules(shape, regionOf, diagonals))
    : plainLayout(geometry, shape, diagonals);
  if (!cages.length && !given.constraints) return houses;
  const rules = houses.rules.slice();
  for (let index = 0; index < cages.length; index++) {
    rules.push({ rule: cage, value: cages[index], property: "cages", index });
  }
  readConstraints(given.constraints, geometry, rules);
  return rules.length > houses.rules.length ? new Layout(geometry, rules, houses) : houses;
}

/** The rules as plain JSON that `readRules` reads back to the same layout. Defaults are left out. */
export function writeRules(layout: Layout): Rules {
  const { geometry, rules } = layout;
  const stated = (name: StatedRule["property"]): StatedRule[] => rules.filter(({ property }) => property === name);
  const written: Rules = {};
  const [regionOf] = layout.valuesOf(regions);
  const [shape = null] = layout.valuesOf(box);
  if (regionOf) written.regions = regionOf.map((region) => String.fromCharCode(65 + region)).join("");
  else if (String(shape) !== String(defaultBox(geometry.size))) written.box = shape;
  if (stated("diagonal").length) written.diagonal = true;
  if (stated("cages").length)
    written.cages = layout.valuesOf(cage).map(({ sum, cells }) => (sum === undefined ? { cells } : { sum, cells }));
  const constraints = stated("constraints").map(
    ({ rule, value }) => ({ type: rule.type, ...(value as object) }) as Constraint,
  );
  if (constraints.length) written.constraints = constraints;
  if (geometry.rows + geometry.columns > 2 * geometry.size) written.grids = figureName(geometry) ?? geometry.grids;
  return JSON.parse(JSON.stringify(written));
}

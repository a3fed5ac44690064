// Steps that follow from one rule and its own cells.

import { MAX_CELLS, clueAt } from "../../board/input";
import { otherAt, otherCount, size } from "../../board/layout";
import { DISTINCT, LINEAR, PAIR, kindOf, lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { countOf, lowest } from "../bits";
import { allDigits } from "../geometry";
import { digitsAt } from "../position";
import { addCell, addRule, begin, eliminate, found, foundPlacing, hasCell, step, stepCells } from "../step";
import { Technique } from "../techniques";
import { sourceOf } from "../touches";
import { mustStop, spend } from "../work";
import { filter, needsFilter } from "./filter";
import { KEPT, MASKS, MAX_LENGTH, loadMasks, optionsAt } from "./masks";
import { supportOf } from "./pairs";
import { RuleScan, isQuiet, markQuiet } from "./quiet";

/** For each cell of the step: what the rule leaves it so far. */
const LEFT = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));

/** Takes a cell into the step, if it is new, and leaves it only `kept`. */
function narrow(cell: i32, kept: u32): void {
  if (!hasCell(cell)) {
    addCell(cell);
    LEFT[cell] = optionsAt(cell);
  }
  LEFT[cell] &= kept;
}

function foundNarrowed(): bool {
  for (let i = 0; i < step.cellCount; i++) eliminate(stepCells[i], ~LEFT[stepCells[i]]);
  for (let i = 0; i < step.cellCount; i++) step.digits |= LEFT[stepCells[i]];
  return found();
}

/** The index of a primitive's only open cell, or -1. */
function onlyOpenIndex(primitive: i32): i32 {
  if (kindOf(primitive) == DISTINCT) return -1;
  let open = -1;
  spend(2);
  for (let i = 0; i < lengthOf(primitive); i++) {
    if (clueAt(memberOf(primitive, i))) continue;
    if (open >= 0) return -1;
    open = i;
  }
  return open;
}

/** The digits that the filled cells of a primitive allow the one at `index`, whatever its candidates. */
function allowedByFilled(primitive: i32, index: i32): u32 {
  if (!loadMasks(primitive)) return allDigits;
  MASKS[index] = allDigits;
  filter(primitive);
  return KEPT[index];
}

/** A rule's filled cells allow its last open one a single digit. */
export function findRuleSingle(): bool {
  for (let other = 0; other < otherCount && !mustStop(); other++) {
    const primitive = otherAt(other);
    const index = onlyOpenIndex(primitive);
    if (index < 0 || isQuiet(other, RuleScan.Filled)) continue;
    const cell = memberOf(primitive, index);
    const digits = allowedByFilled(primitive, index);
    if (countOf(digits) != 1 || !(digits & digitsAt(cell))) {
      if (!(digitsAt(cell) & ~digits)) markQuiet(other, RuleScan.Filled);
      continue;
    }
    begin(Technique.RuleSingle, digits);
    addRule(primitive);
    addCell(cell);
    if (foundPlacing(cell, lowest(digits))) return true;
  }
  return false;
}

/** Adds to the step what the filled cells of a primitive rule out, if anything. */
function narrowByFilled(other: i32): bool {
  const primitive = otherAt(other);
  const index = onlyOpenIndex(primitive);
  if (index < 0 || isQuiet(other, RuleScan.Filled)) return false;
  const digits = allowedByFilled(primitive, index);
  if (!(digitsAt(memberOf(primitive, index)) & ~digits)) {
    markQuiet(other, RuleScan.Filled);
    return false;
  }
  addRule(primitive);
  narrow(memberOf(primitive, index), digits);
  return true;
}

/** The filled cell of a Pair, or -1 for a primitive of one cell. Primitives with the same one make one step. */
function anchorOf(primitive: i32): i32 {
  if (kindOf(primitive) != PAIR) return lengthOf(primitive) == 1 ? -1 : -2 - primitive;
  return memberOf(primitive, i32(!clueAt(memberOf(primitive, 0))));
}

/** Or they allow it only some of its candidates. */
export function findRuleElimination(): bool {
  begin(Technique.RuleElimination, 0);
  for (let other = 0; other < otherCount && !mustStop(); other++) {
    if (!narrowByFilled(other)) continue;
    const first = otherAt(other);
    for (let later = other + 1; later < otherCount && sourceOf(otherAt(later)) == sourceOf(first); later++) {
      spend(1);
      if (anchorOf(otherAt(later)) == anchorOf(first)) narrowByFilled(later);
    }
    if (foundNarrowed()) return true;
    begin(Technique.RuleElimination, 0);
  }
  return false;
}

/** Whether the next of the others is a Pair of the same rule that starts where this one ends. */
function lineGoesOn(other: i32): bool {
  if (other + 1 == otherCount) return false;
  const pair = otherAt(other);
  const next = otherAt(other + 1);
  return kindOf(next) == PAIR && sourceOf(next) == sourceOf(pair) && memberOf(next, 0) == memberOf(pair, 1);
}

function narrowAcross(pair: i32, side: i32): void {
  spend(size + step.cellCount);
  narrow(memberOf(pair, side), ~0);
  narrow(memberOf(pair, side ^ 1), supportOf(pair, side, LEFT[memberOf(pair, side)]));
}

/** A candidate has no partner in the other cell of a Pair. Along a line of Pairs, that is followed to both ends. */
export function findRulePair(): bool {
  for (let first = 0, last = 0; first < otherCount && !mustStop(); first = ++last) {
    if (kindOf(otherAt(first)) != PAIR) continue;
    let quiet = isQuiet(first, RuleScan.Filter);
    while (lineGoesOn(last)) if (!isQuiet(++last, RuleScan.Filter)) quiet = false;
    if (quiet) continue;
    begin(Technique.RulePair, 0);
    for (let other = first; other <= last; other++) addRule(otherAt(other));
    for (let other = first; other <= last; other++) narrowAcross(otherAt(other), 0);
    for (let other = last; other >= first; other--) narrowAcross(otherAt(other), 1);
    if (foundNarrowed()) return true;
    for (let other = first; other <= last; other++) markQuiet(other, RuleScan.Filter);
  }
  return false;
}

function openCount(primitive: i32): i32 {
  let count = 0;
  for (let i = 0; i < lengthOf(primitive); i++) count += i32(!clueAt(memberOf(primitive, i)));
  return count;
}

function tryFilter(technique: Technique, primitive: i32): bool {
  if (!loadMasks(primitive)) return false;
  filter(primitive);
  begin(technique, 0);
  addRule(primitive);
  for (let i = 0; i < lengthOf(primitive); i++)
    if (!clueAt(memberOf(primitive, i))) narrow(memberOf(primitive, i), KEPT[i]);
  return foundNarrowed();
}

/** A candidate is in no way to meet a sum, or another rule. Those with the fewest open cells are the easiest to see. */
export function findInRules(technique: Technique): bool {
  for (let wanted = 0, next = 0; wanted <= MAX_LENGTH; wanted = next) {
    next = MAX_LENGTH + 1;
    spend(otherCount);
    for (let other = 0; other < otherCount && !mustStop(); other++) {
      const primitive = otherAt(other);
      const kind = kindOf(primitive);
      if (kind == PAIR || !needsFilter(primitive) || (kind == LINEAR) != (technique == Technique.RuleSum)) continue;
      if (isQuiet(other, RuleScan.Filter)) continue;
      const open = openCount(primitive);
      if (open > wanted) next = min(next, open);
      if (open != wanted) continue;
      if (tryFilter(technique, primitive)) return true;
      markQuiet(other, RuleScan.Filter);
    }
  }
  return false;
}

// The step being put together. A technique calls `begin`, describes its pattern, lists what follows, and asks
// `found`. record.ts hands it over, and bindings/logic/read-facts.ts tells what each technique puts where.

import { MAX_CELLS } from "../board/input";
import { houseCell } from "../board/layout";
import { subjectOf } from "../shared/literal";
import { Table } from "./arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, digitOf, lowest, saysTrue } from "./bits";
import { SET_WORDS, peerWord, setWords } from "./geometry";
import { digitsAt, fill, strike } from "./position";
import { Technique, baseRating } from "./techniques";

@unmanaged
export class Header {
  technique: Technique;
  rating: i32;
  /** Which form of the technique. */
  variant: i32;
  /** A candidate, or -1. */
  placement: i32;
  /** The digits of the pattern. */
  digits: u32;
  /** One more number, whose meaning depends on the technique. */
  detail: i32;
  cellCount: i32;
  houseCount: i32;
  ruleCount: i32;
  eliminationCount: i32;
  noteCount: i32;
  linkCount: i32;
}

const MAX_LINKS: i32 = 1 << 15;

// The reason of a link. The last two have a number from bit 2 up.
/** Two candidates clash, or one is the last of its cell or house. */
export const DIRECT: i32 = 0;
export const BY_PATTERN: i32 = 1;
/** With a primitive. */
export const BY_RULE: i32 = 2;
/** With the offset of a record. */
export const BY_STEP: i32 = 3;

export const step = changetype<Header>(memory.data(offsetof<Header>(), 16));
export const stepCells = changetype<Table<u16>>(memory.data(MAX_CELLS * 4, 16));
/** Cage k is house `houseCount + k`. */
export const stepHouses = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
export const stepRules = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
/** Candidates. */
export const stepEliminations = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
export const stepNotes = changetype<Table<i32>>(memory.data(MAX_CELLS * 4, 16));
/** Three words each: the cause's literal << 16 | the effect's, the branch, and the reason. */
export const stepLinks = changetype<Table<i32>>(memory.data(MAX_LINKS * 12, 16));
const SIGHT = changetype<Table<u64>>(memory.data(SET_WORDS * 8, 16));

/** If not -1, only steps that settle this candidate count. */
let target: i32 = -1;
let listener: (() => void) | null = null;

export function aimAt(candidate: i32): void {
  target = candidate;
}

export function hasTarget(): bool {
  return target >= 0;
}

/** While there is a listener, it is shown every step that a technique can find, and the search goes on. */
export function listen(next: (() => void) | null): void {
  listener = next;
}

export function begin(technique: Technique, digits: u32): void {
  step.technique = technique;
  step.rating = baseRating(technique);
  step.variant = 0;
  step.placement = -1;
  step.digits = digits;
  step.detail = 0;
  step.cellCount = 0;
  step.houseCount = 0;
  step.ruleCount = 0;
  step.eliminationCount = 0;
  step.noteCount = 0;
  step.linkCount = 0;
}

export function addCell(cell: i32): void {
  stepCells[step.cellCount++] = <u16>cell;
}

export function addCells(house: i32, places: u32): void {
  for (; places; places &= places - 1) addCell(houseCell(house, lowest(places)));
}

export function hasCell(cell: i32): bool {
  for (let i = 0; i < step.cellCount; i++) if (<i32>stepCells[i] == cell) return true;
  return false;
}

export function addHouse(house: i32): void {
  stepHouses[step.houseCount++] = <u16>house;
}

/** Names a primitive that is no house or cage. */
export function addRule(primitive: i32): void {
  if (step.ruleCount < MAX_CELLS) stepRules[step.ruleCount++] = <u16>primitive;
}

/** Any further number that the technique's facts need. */
export function addNote(note: i32): void {
  if (step.noteCount < MAX_CELLS) stepNotes[step.noteCount++] = note;
}

/** Links are only for show, so those of an enormous net may be dropped. */
export function addLink(cause: i32, effect: i32, branch: i32, reason: i32 = DIRECT): void {
  if (step.linkCount == MAX_LINKS) return;
  const at = 3 * step.linkCount++;
  stepLinks[at] = (cause << 16) | effect;
  stepLinks[at + 1] = branch;
  stepLinks[at + 2] = reason;
}

/** Lists those of `digits` that the cell still has. */
export function eliminate(cell: i32, digits: u32): void {
  for (let rest = digits & digitsAt(cell); rest; rest &= rest - 1) {
    stepEliminations[step.eliminationCount++] = <u16>candidateOf(cell, lowest(rest));
  }
}

export function eliminateIn(house: i32, places: u32, digits: u32): void {
  for (; places; places &= places - 1) eliminate(houseCell(house, lowest(places)), digits);
}

/** Starts a set of cells, which `mustSee` narrows and `eliminateInSight` uses. */
export function openSight(): void {
  for (let word = 0; word < setWords; word++) SIGHT[word] = ~0;
}

export function mustSee(cell: i32): void {
  for (let word = 0; word < setWords; word++) SIGHT[word] &= peerWord(cell, word);
}

export function eliminateInSight(digits: u32): void {
  for (let word = 0; word < setWords; word++) {
    for (let rest = SIGHT[word]; rest; rest &= rest - 1) eliminate((word << 6) + <i32>ctz(rest), digits);
  }
}

/** Makes a literal the step's outcome. */
export function conclude(literal: i32): void {
  const candidate = subjectOf(literal);
  if (saysTrue(literal)) step.placement = candidate;
  else eliminate(cellOf(candidate), bit(digitOf(candidate)));
}

/** Whether a step that proves this literal would count. */
export function isWanted(literal: i32): bool {
  return (
    target < 0 || (saysTrue(literal) ? cellOf(subjectOf(literal)) == cellOf(target) : subjectOf(literal) == target)
  );
}

/** Whether the step changes something and is the one to take. */
export function found(): bool {
  if (step.placement < 0 && !step.eliminationCount) return false;
  const notify = listener;
  if (notify) {
    notify();
    return false;
  }
  if (target < 0 || cellOf(step.placement) == cellOf(target)) return true;
  for (let i = 0; i < step.eliminationCount; i++) if (<i32>stepEliminations[i] == target) return true;
  return false;
}

/** `found`, for a step that ends by placing a digit. */
export function foundPlacing(cell: i32, digit: i32): bool {
  step.placement = candidateOf(cell, digit);
  return found();
}

export function applyStep(): void {
  for (let i = 0; i < step.eliminationCount; i++) strike(cellOf(stepEliminations[i]), digitOf(stepEliminations[i]));
  if (step.placement >= 0) fill(cellOf(step.placement), digitOf(step.placement));
}

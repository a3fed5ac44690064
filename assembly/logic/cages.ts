// Steps within one killer cage: its last cell, the combinations that make its sum, and the digits it must hold.

import { MAX_SIZE, clueAt } from "../board/input";
import { cageCell, cageCount, cageOf, cageSize, cageSum, houseCell, houseCount, size } from "../board/layout";
import { Table } from "./arrays";
import { bit, hasSeveral, highest, lowest } from "./bits";
import { houseInTurn } from "./geometry";
import { cageScans, digitsAt, isStale, markScanned, placesOf } from "./position";
import { CageScan } from "./scans";
import {
  addCell,
  addCells,
  addHouse,
  addNote,
  begin,
  eliminate,
  eliminateInSight,
  found,
  foundPlacing,
  mustSee,
  openSight,
  step,
} from "./step";
import { Technique } from "./techniques";
import { mustStop, spend } from "./work";

/** A cage with more partial fillings than this is left for later. On 9×9 there are at most 512. */
const MAX_STATES: i32 = 4096;
const MAX_LISTED: i32 = 8;

/** The first few sets of digits that can fill the open cells of the cage last examined. */
const COMBINATIONS = changetype<Table<u32>>(memory.data(MAX_LISTED * 4, 16));

const OPEN = changetype<Table<u16>>(memory.data(MAX_SIZE * 2, 16));
/** For each open cell: the digits that it has in some filling. */
const USABLE = changetype<Table<u32>>(memory.data(MAX_SIZE * 4, 16));
// The least and the most that the open cells from this one on can add up to.
const LEAST = changetype<Table<i32>>(memory.data((MAX_SIZE + 1) * 4, 16));
const MOST = changetype<Table<i32>>(memory.data((MAX_SIZE + 1) * 4, 16));
/** A hash set. An entry is the digits used so far << 2, with 2 set, and 1 if they can be completed. */
const STATES = changetype<Table<u32>>(memory.data(2 * MAX_STATES * 4, 16));
const FILLED_SLOTS = changetype<Table<u16>>(memory.data((MAX_STATES + MAX_SIZE + 1) * 2, 16));

let openCount: i32 = 0;
let stateCount: i32 = 0;
let combinationCount: i32 = 0;
/** The digits that every filling has. */
let needed: u32 = 0;

/** What the open cells of a cage with a sum must add up to. */
export function missingSum(cage: i32): i32 {
  let sum = cageSum(cage);
  for (let i = 0; i < cageSize(cage); i++) sum -= clueAt(cageCell(cage, i));
  return sum;
}

function listOpenCells(cage: i32): i32 {
  openCount = 0;
  spend(cageSize(cage));
  for (let i = 0; i < cageSize(cage); i++) if (!clueAt(cageCell(cage, i))) OPEN[openCount++] = <u16>cageCell(cage, i);
  return openCount;
}

/** Whether the cells from `index` on can be filled. The digits used fix both `index` and `missing`. */
function canFill(index: i32, used: u32, missing: i32, summed: bool): bool {
  spend(4);
  if (stateCount >= MAX_STATES || (summed && (missing < LEAST[index] || missing > MOST[index]))) return false;
  let slot = <i32>((used * 0x9e3779b1) >> 19);
  for (; STATES[slot]; slot = (slot + 1) & (2 * MAX_STATES - 1))
    if (STATES[slot] >> 2 == used) return (STATES[slot] & 1) != 0;
  STATES[slot] = (used << 2) | 2;
  FILLED_SLOTS[stateCount++] = <u16>slot;

  if (index == openCount) {
    if (combinationCount < MAX_LISTED) COMBINATIONS[combinationCount] = used;
    combinationCount++;
    needed &= used;
    STATES[slot] |= 1;
    return true;
  }
  for (let rest = digitsAt(OPEN[index]) & ~used; rest; rest &= rest - 1) {
    if (!canFill(index + 1, used | (rest & -rest), missing - lowest(rest) - 1, summed)) continue;
    USABLE[index] |= rest & -rest;
    STATES[slot] |= 1;
  }
  return (STATES[slot] & 1) != 0;
}

/** Works out USABLE and `needed` for the cells in OPEN. False if there are too many ways to try. */
function examine(cage: i32): bool {
  LEAST[openCount] = 0;
  MOST[openCount] = 0;
  for (let i = openCount - 1; i >= 0; i--) {
    USABLE[i] = 0;
    LEAST[i] = LEAST[i + 1] + lowest(digitsAt(OPEN[i])) + 1;
    MOST[i] = MOST[i + 1] + highest(digitsAt(OPEN[i])) + 1;
  }
  stateCount = 0;
  combinationCount = 0;
  needed = ~0;
  canFill(0, 0, missingSum(cage), cageSum(cage) >= 0);
  for (let i = 0; i < stateCount; i++) STATES[FILLED_SLOTS[i]] = 0;
  return stateCount < MAX_STATES;
}

function describe(technique: Technique, cage: i32, digits: u32): void {
  begin(technique, digits);
  addHouse(houseCount + cage);
  step.detail = combinationCount;
}

export function findCageSingle(): bool {
  for (let cage = 0; cage < cageCount; cage++) {
    if (cageSum(cage) < 0 || listOpenCells(cage) != 1) continue;
    const digit = missingSum(cage) - 1;
    describe(Technique.CageSingle, cage, bit(digit));
    addCell(OPEN[0]);
    if (foundPlacing(OPEN[0], digit)) return true;
  }
  return false;
}

function tryCombinations(cage: i32): bool {
  describe(Technique.CageCombination, cage, 0);
  for (let i = 0; i < openCount; i++) {
    addCell(OPEN[i]);
    step.digits |= USABLE[i];
    eliminate(OPEN[i], ~USABLE[i]);
  }
  for (let i = 0; i < min(combinationCount, MAX_LISTED); i++) addNote(COMBINATIONS[i]);
  return found();
}

/** A digit that the cage must hold cannot be in a cell that sees all of its places there. */
function tryNeededDigits(cage: i32): bool {
  for (let rest = combinationCount ? needed : 0; rest; rest &= rest - 1) {
    describe(Technique.CagePointing, cage, rest & -rest);
    openSight();
    for (let i = 0; i < openCount; i++) {
      if (!(USABLE[i] & step.digits)) continue;
      addCell(OPEN[i]);
      mustSee(OPEN[i]);
    }
    eliminateInSight(step.digits);
    if (found()) return true;
  }
  return false;
}

/** Cages with the fewest open cells come first: they are the easiest to see. */
function findInCages(scan: CageScan): bool {
  for (let wanted = 0, next = 0; wanted <= size; wanted = next) {
    next = size + 1;
    spend(cageCount);
    for (let cage = 0; cage < cageCount; cage++) {
      if (!isStale(cageScans(cage), scan)) continue;
      if (listOpenCells(cage) > wanted) next = min(next, openCount);
      if (openCount != wanted) continue;
      if (mustStop()) return false;
      if (examine(cage) && (scan == CageScan.Pointing ? tryNeededDigits(cage) : tryCombinations(cage))) {
        return true;
      }
      markScanned(cageScans(cage), scan);
    }
  }
  return false;
}

export function findCageCombination(): bool {
  return findInCages(CageScan.Combination);
}

/** If a house has a digit only inside one cage, the rest of the cage cannot hold it. */
function tryClaim(house: i32, digit: i32): bool {
  const places = placesOf(house, digit);
  if (!hasSeveral(places)) return false;
  const cage = cageOf(houseCell(house, lowest(places)));
  for (let rest = places; rest; rest &= rest - 1) {
    if (cage < 0 || cageOf(houseCell(house, lowest(rest))) != cage) return false;
  }
  describe(Technique.CagePointing, cage, bit(digit));
  step.variant = 1;
  addHouse(house);
  addCells(house, places);
  openSight();
  for (let rest = places; rest; rest &= rest - 1) mustSee(houseCell(house, lowest(rest)));
  eliminateInSight(bit(digit));
  return found();
}

export function findCagePointing(): bool {
  if (findInCages(CageScan.Pointing)) return true;
  spend(houseCount * size);
  for (let turn = 0; turn < houseCount; turn++) {
    for (let digit = 0; digit < size; digit++) if (tryClaim(houseInTurn(turn), digit)) return true;
  }
  return false;
}

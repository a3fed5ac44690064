// What every module derives from the primitives. Each primitive ends up in exactly one of three lists:
//
//   houses   Distincts that hold every value: rows, then columns, then regions, then any others
//   cages    named Distincts that share no cell, each with the total of a Linear over just its cells, if one follows
//   others   all the rest, which a module must read through primitives.ts

import { MAX_CELLS } from "./input";
import {
  DISTINCT,
  EXTRA_HOUSE,
  LINEAR,
  MAX_PRIMITIVES,
  NAMED,
  REGION,
  ROW,
  VALUES_SWAP,
  cellOf,
  detailOf,
  findRecords,
  hasFlag,
  kindOf,
  lengthOf,
  primitiveCount,
  weightOf,
  wordAt,
} from "./primitives";

/** A house past either of these is only a Distinct among the others, which says the same. */
export const MAX_HOUSES: i32 = 224;
export const MAX_HOUSES_AT_CELL: i32 = 7;
/** Fits an i16, and no cage can add up to it. */
const UNREACHABLE_SUM: i32 = 1000;

const HOUSE_CELLS = memory.data(MAX_HOUSES * 32 * 2, 16);
const HOUSE_ROLES = memory.data(MAX_HOUSES, 16);
const HOUSE_PRIMITIVES = memory.data(MAX_HOUSES * 2, 16);
const CELL_HOUSES = memory.data(MAX_CELLS * 8, 16); // a cell's count of houses, then those
/** i16 a cell: its cage, or -1. */
export const CAGE_OF = memory.data(MAX_CELLS * 2, 16);
/** i16 a cage: its sum, or -1 where it has none. A sum may be one that cannot be made, 0 included. */
export const CAGE_SUMS = memory.data(MAX_CELLS * 2, 16);
const CAGE_CELLS = memory.data(MAX_CELLS * 2, 16);
const CAGE_STARTS = memory.data((MAX_CELLS + 1) * 2, 16);
const CAGE_PRIMITIVES = memory.data(MAX_CELLS * 2, 16);
const OTHERS = memory.data(MAX_PRIMITIVES * 2, 16);

export let size: i32 = 0;
export let cellCount: i32 = 0;
export let houseCount: i32 = 0;
export let cageCount: i32 = 0;
export let otherCount: i32 = 0;
export let hasRegions: bool = false;
export let hasExtraHouses: bool = false;
/** Whether swapping two values throughout keeps the rules. */
export let valuesSwap: bool = true;
/** Goes up whenever the rules change: the key of whatever a module keeps about them. */
export let layoutVersion: i32 = 0;

@inline
export function houseCell(house: i32, index: i32): i32 {
  return load<u16>(HOUSE_CELLS + (house * 32 + index) * 2);
}

/** ROW, COLUMN, REGION or EXTRA_HOUSE. */
@inline
export function houseRole(house: i32): i32 {
  return load<u8>(HOUSE_ROLES + house);
}

@inline
export function housePrimitive(house: i32): i32 {
  return load<u16>(HOUSE_PRIMITIVES + house * 2);
}

@inline
export function houseCountAt(cell: i32): i32 {
  return load<u8>(CELL_HOUSES + cell * 8);
}

/** A cell's houses come in the order of their numbers. */
@inline
export function houseAt(cell: i32, index: i32): i32 {
  return load<u8>(CELL_HOUSES + cell * 8 + index, 1);
}

@inline
export function cageOf(cell: i32): i32 {
  return load<i16>(CAGE_OF + cell * 2);
}

@inline
export function cageSum(cage: i32): i32 {
  return load<i16>(CAGE_SUMS + cage * 2);
}

@inline
function cageStart(cage: i32): i32 {
  return load<u16>(CAGE_STARTS + cage * 2);
}

/** May exceed `size`, and then the puzzle has no solution. */
@inline
export function cageSize(cage: i32): i32 {
  return cageStart(cage + 1) - cageStart(cage);
}

/** A cage's cells come in rising order. */
@inline
export function cageCell(cage: i32, index: i32): i32 {
  return load<u16>(CAGE_CELLS + (cageStart(cage) + index) * 2);
}

/** Its Distinct. If it has a sum, its Linear is the next. */
@inline
export function cagePrimitive(cage: i32): i32 {
  return load<u16>(CAGE_PRIMITIVES + cage * 2);
}

/** A primitive that is no house and no part of a cage. */
@inline
export function otherAt(index: i32): i32 {
  return load<u16>(OTHERS + index * 2);
}

/** Whether two different cells share a house or a cage. */
export function arePeers(a: i32, b: i32): bool {
  for (let i = 0; i < houseCountAt(a); i++) {
    for (let j = 0; j < houseCountAt(b); j++) if (houseAt(a, i) == houseAt(b, j)) return true;
  }
  return cageOf(a) >= 0 && cageOf(a) == cageOf(b);
}

@inline
function join(cell: i32, house: i32, index: i32): void {
  store<u16>(HOUSE_CELLS + (house * 32 + index) * 2, cell);
  const houses = houseCountAt(cell);
  store<u8>(CELL_HOUSES + cell * 8 + houses, house, 1);
  store<u8>(CELL_HOUSES + cell * 8, houses + 1);
}

/** False if there is no room. */
function addHouse(primitive: i32): bool {
  if (houseCount == MAX_HOUSES) return false;
  for (let i = 0; i < size; i++) if (houseCountAt(cellOf(primitive, i)) == MAX_HOUSES_AT_CELL) return false;
  for (let i = 0; i < size; i++) join(cellOf(primitive, i), houseCount, i);
  const role = detailOf(primitive);
  if (role == REGION) hasRegions = true;
  if (role == EXTRA_HOUSE) hasExtraHouses = true;
  store<u8>(HOUSE_ROLES + houseCount, role);
  store<u16>(HOUSE_PRIMITIVES + houseCount++ * 2, primitive);
  return true;
}

/** Whether the primitive after a Distinct is a plain sum of the same cells. */
function isSummed(distinct: i32): bool {
  const next = distinct + 1;
  if (next == primitiveCount() || kindOf(next) != LINEAR || lengthOf(next) != lengthOf(distinct)) return false;
  for (let i = 0; i < lengthOf(next); i++)
    if (cellOf(next, i) != cellOf(distinct, i) || weightOf(next, i) != 1) return false;
  return detailOf(next) >= 0;
}

/** How many primitives the cage takes, or 0 if another cage has one of its cells. */
function addCage(primitive: i32): i32 {
  for (let i = 0; i < lengthOf(primitive); i++) if (cageOf(cellOf(primitive, i)) >= 0) return 0;
  for (let i = 0; i < lengthOf(primitive); i++) store<i16>(CAGE_OF + cellOf(primitive, i) * 2, cageCount);
  const summed = isSummed(primitive);
  store<i16>(CAGE_SUMS + cageCount * 2, summed ? min(detailOf(primitive + 1), UNREACHABLE_SUM) : -1);
  store<u16>(CAGE_PRIMITIVES + cageCount++ * 2, primitive);
  return summed ? 2 : 1;
}

/** Lists the cells of the cages that CAGE_OF gives: a counting sort, in which each start moves down from its end. */
export function listCages(count: i32): void {
  cageCount = count;
  layoutVersion++;
  memory.fill(CAGE_STARTS, 0, (cageCount + 1) * 2);
  if (!count) return;
  for (let cell = 0; cell < cellCount; cell++) {
    const cage = cageOf(cell);
    if (cage >= 0) store<u16>(CAGE_STARTS + cage * 2, cageStart(cage) + 1);
  }
  for (let cage = 1; cage <= cageCount; cage++) {
    store<u16>(CAGE_STARTS + cage * 2, cageStart(cage) + cageStart(cage - 1));
  }
  for (let cell = cellCount - 1; cell >= 0; cell--) {
    const cage = cageOf(cell);
    if (cage < 0) continue;
    store<u16>(CAGE_STARTS + cage * 2, cageStart(cage) - 1);
    store<u16>(CAGE_CELLS + cageStart(cage) * 2, cell);
  }
}

function clearHouses(): void {
  houseCount = 0;
  hasRegions = hasExtraHouses = false;
  memory.fill(CELL_HOUSES, 0, cellCount * 8);
}

/** Moves the cages among the others, which leaves their lists free for cages that the generator draws. */
export function releaseCages(): void {
  for (let cage = 0; cage < cageCount; cage++) {
    store<u16>(OTHERS + otherCount++ * 2, cagePrimitive(cage));
    if (cageSum(cage) >= 0) store<u16>(OTHERS + otherCount++ * 2, cagePrimitive(cage) + 1);
  }
  memory.fill(CAGE_OF, 255, cellCount * 2);
  listCages(0);
}

/** Builds the lists from the primitives. */
export function layOut(): void {
  findRecords();
  size = wordAt(0);
  cellCount = wordAt(1);
  valuesSwap = hasFlag(VALUES_SWAP);
  cageCount = otherCount = 0;
  clearHouses();
  memory.fill(CAGE_OF, 255, cellCount * 2);
  for (let primitive = 0; primitive < primitiveCount();) {
    const role = kindOf(primitive) == DISTINCT ? detailOf(primitive) : -1;
    const taken = role >= ROW ? i32(addHouse(primitive)) : role == NAMED ? addCage(primitive) : 0;
    if (!taken) store<u16>(OTHERS + otherCount++ * 2, primitive);
    primitive += max(taken, 1);
  }
  listCages(cageCount);
}

// Unique rectangles and loops. Take a ring of cells that can all hold the same two digits, and that meets each house
// and cage in no cell, or in one odd and one even cell. If the ring held only those digits they could be exchanged,
// and the puzzle would have a second solution. So one of the cells with other candidates, the roof, holds one of them.

import { MAX_CELLS } from "../board/input";
import { MAX_HOUSES, cageOf, cellCount, houseCell, houseCount, houseCountAt, size } from "../board/layout";
import { Table } from "./arrays";
import { bit, countOf, hasSeveral, highest, lowest } from "./bits";
import { houseOf, membershipAt, placeIn, placeOf, sees } from "./geometry";
import { clearMasks, offerMask, pickNext, picked, startPicking, union } from "./picker";
import { digitsAt, openPlaces, placesOf } from "./position";
import { isThorough, isUsed } from "./rungs";
import {
  addCell,
  addCells,
  addHouse,
  begin,
  eliminate,
  eliminateIn,
  eliminateInSight,
  found,
  mustSee,
  openSight,
  step,
} from "./step";
import { offerCells } from "./subsets";
import { Technique } from "./techniques";
import { isPlain } from "./touches";
import { mustStop, spend } from "./work";

const LARGEST_SUBSET: i32 = 4;
const HIDDEN_TYPE_3: i32 = 5;
const NONE: i32 = i32.MAX_VALUE;

const RING = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
const ROOF = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
/** For each house, then each cage: 1 if the ring has an even cell in it, 2 if an odd one, 3 if both. */
const VISITS = changetype<Table<u8>>(memory.data(MAX_HOUSES + MAX_CELLS, 16));

let pair: u32 = 0;
let ringSize: i32 = 0;
let roofSize: i32 = 0;
/** The houses and cages that the ring has met only once. */
let unmatched: i32 = 0;
// The search runs twice: to learn the best rank, then to stop at it.
let bestRank: i32 = NONE;
let collecting: bool = false;

function describe(type: i32, subsetRating: i32 = 0): void {
  begin(ringSize == 4 ? Technique.UniqueRectangle : Technique.UniqueLoop, pair);
  step.rating += subsetRating + (ringSize >= 10 ? 4 : ringSize == 8 ? 1 : 0);
  step.variant = type;
  step.detail = ringSize;
  for (let i = 0; i < ringSize; i++) addCell(RING[i]);
}

function isBest(): bool {
  if (!found()) return false;
  const rank = step.rating * 8 + (step.variant == HIDDEN_TYPE_3 ? 3 : step.variant);
  bestRank = min(bestRank, rank);
  return collecting && rank == bestRank;
}

/** Type 3: the roof acts as one cell that holds the extra digits, in a naked subset. */
function tryNakedSubset(house: i32, roof: u32, extras: u32, count: i32): bool {
  clearMasks(count);
  offerCells(house, openPlaces(house) & ~roof);
  for (startPicking(count - 1, extras); pickNext();) {
    describe(3, count - 1);
    addHouse(house);
    addCells(house, picked);
    eliminateIn(house, openPlaces(house) & ~roof & ~picked, union);
    if (isBest()) return true;
  }
  return false;
}

/** Type 3 again: the roof holds at most one of the pair, so it acts as one place in a hidden subset. */
function tryHiddenSubset(house: i32, roof: u32, extras: u32, count: i32): bool {
  clearMasks(count - 1);
  for (let digit = 0; digit < size; digit++) {
    if (!((pair | extras) & bit(digit))) offerMask(digit, placesOf(house, digit), 1);
  }
  const seed = (placesOf(house, lowest(pair)) | placesOf(house, highest(pair))) & ~roof;
  for (startPicking(count - 2, seed); pickNext();) {
    describe(HIDDEN_TYPE_3, count - 2);
    step.digits |= picked;
    addHouse(house);
    addCells(house, union);
    eliminateIn(house, union, ~step.digits);
    if (isBest()) return true;
  }
  return false;
}

/** Type 4: if the roof must hold one digit of the pair, it cannot hold the other. */
function tryLockedDigit(house: i32, roof: u32, digit: i32): bool {
  if (placesOf(house, digit) != roof) return false;
  describe(4);
  addHouse(house);
  eliminateIn(house, roof, pair ^ bit(digit));
  return isBest();
}

function tryRoofInHouse(house: i32, roof: u32, extras: u32): bool {
  const open = countOf(openPlaces(house));
  for (let count = countOf(extras); count > 1 && count <= LARGEST_SUBSET; count++) {
    if ((2 * count <= open || isThorough()) && tryNakedSubset(house, roof, extras, count)) return true;
    if (2 * count < open && tryHiddenSubset(house, roof, extras, count)) return true;
  }
  return tryLockedDigit(house, roof, lowest(pair)) || tryLockedDigit(house, roof, highest(pair));
}

function tryRing(extras: u32): bool {
  if (!roofSize || !isUsed(ringSize == 4 ? Technique.UniqueRectangle : Technique.UniqueLoop)) return false;
  if (roofSize == 1) {
    describe(1);
    eliminate(ROOF[0], pair);
    return isBest();
  }
  if (!hasSeveral(extras)) {
    describe(2);
    openSight();
    for (let i = 0; i < roofSize; i++) mustSee(ROOF[i]);
    eliminateInSight(extras);
    if (isBest()) return true;
  }
  for (let i = 0; roofSize == 2 && i < houseCountAt(ROOF[0]); i++) {
    const membership = membershipAt(ROOF[0], i);
    const other = placeIn(houseOf(membership), ROOF[1]);
    if (other && tryRoofInHouse(houseOf(membership), other | bit(placeOf(membership)), extras)) return true;
  }
  return false;
}

/** The houses of a cell, then its cage if it has one. */
function groupAt(cell: i32, index: i32): i32 {
  return index < houseCountAt(cell) ? houseOf(membershipAt(cell, index)) : houseCount + cageOf(cell);
}

function groupCount(cell: i32): i32 {
  return houseCountAt(cell) + i32(cageOf(cell) >= 0);
}

function placesOfPair(house: i32): u32 {
  return placesOf(house, lowest(pair)) & placesOf(house, highest(pair));
}

function fits(cell: i32, parity: u8): bool {
  if (!isPlain(cell)) return false;
  for (let i = 0; i < houseCountAt(cell); i++)
    if (!hasSeveral(placesOfPair(houseOf(membershipAt(cell, i))))) return false;
  for (let i = 0; i < groupCount(cell); i++) if (VISITS[groupAt(cell, i)] & parity) return false;
  return true;
}

/** Enters the cell in its groups, or takes it out again. */
function toggle(cell: i32, parity: u8): void {
  for (let i = 0; i < groupCount(cell); i++) {
    const visits = VISITS[groupAt(cell, i)] ^ parity;
    VISITS[groupAt(cell, i)] = visits;
    unmatched += visits == 1 || visits == 2 ? 1 : -1;
  }
}

function growFrom(cell: i32, extras: u32): bool {
  if (!unmatched) return ringSize >= 4 && sees(cell, RING[0]) && tryRing(extras);
  for (let i = 0; i < houseCountAt(cell); i++) {
    const membership = membershipAt(cell, i);
    const house = houseOf(membership);
    if (VISITS[house] == 3) continue;
    const places = placesOfPair(house) & ~bit(placeOf(membership));
    for (let rest = places; rest; rest &= rest - 1) if (extend(houseCell(house, lowest(rest)), extras)) return true;
  }
  return false;
}

/** A roof has at most two cells, unless they all have the same one extra digit. */
function extend(cell: i32, extras: u32): bool {
  const parity = <u8>(1 + (ringSize & 1));
  const own = digitsAt(cell) & ~pair;
  spend(8);
  if ((own && roofSize >= 2 && hasSeveral(extras | own)) || !fits(cell, parity) || mustStop()) return false;
  if (!own && ringSize && cell < <i32>RING[0]) return false; // that ring was met from its first plain cell
  RING[ringSize++] = <u16>cell;
  if (own) ROOF[roofSize++] = <u16>cell;
  toggle(cell, parity);
  const done = growFrom(cell, extras | own);
  toggle(cell, parity);
  if (own) roofSize--;
  ringSize--;
  return done;
}

function searchRings(): bool {
  for (let cell = 0; cell < cellCount; cell++) {
    pair = digitsAt(cell);
    if (countOf(pair) == 2 && extend(cell, 0)) return true;
  }
  return false;
}

export function findUniqueLoop(): bool {
  bestRank = NONE;
  collecting = false;
  searchRings();
  collecting = true;
  return bestRank != NONE && searchRings();
}

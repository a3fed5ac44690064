// The bivalue universal grave. If every open cell had two candidates, and every digit two places in each house that
// lacks it, then taking the other candidate in each cell would turn a solution into a second one. So where a few
// extra candidates are all that keep a position from that, one of them is true.

import { MAX_CELLS } from "../board/input";
import { cageOf, cellCount, houseCell, houseCount, size } from "../board/layout";
import { Table } from "./arrays";
import { bit, countOf, hasSeveral, lowest } from "./bits";
import { houseInTurn, placeIn } from "./geometry";
import { clearMasks, pickNext, picked, startPicking, union } from "./picker";
import { digitsAt, openPlaces, placesOf } from "./position";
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
import { spend } from "./work";

const LARGEST_SUBSET: i32 = 6;

const EXTRAS = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));
/** The cells that have extras. */
const HOSTS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
let hostCount: i32 = 0;
let allExtras: u32 = 0;

/** A digit is extra in a cell if it has too many places in a house, and no other of them can spare a candidate. */
function markExtras(): bool {
  EXTRAS.clear(cellCount);
  for (let house = 0; house < houseCount; house++) {
    let roomy: u32 = 0;
    for (let place = 0; place < size; place++) roomy |= u32(countOf(digitsAt(houseCell(house, place))) > 2) << place;
    spend(2 * size);
    for (let digit = 0; digit < size; digit++) {
      const places = placesOf(house, digit);
      if (!places || countOf(places) == 2) continue;
      if (!(places & roomy)) return false;
      if (!hasSeveral(places & roomy)) EXTRAS[houseCell(house, lowest(places & roomy))] |= bit(digit);
    }
  }
  return true;
}

function isGraveWithoutExtras(): bool {
  hostCount = 0;
  allExtras = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (!digitsAt(cell)) continue;
    // The second solution need not keep a cage, or any further rule.
    if (cageOf(cell) >= 0 || !isPlain(cell) || countOf(digitsAt(cell) & ~EXTRAS[cell]) != 2) return false;
    if (EXTRAS[cell]) HOSTS[hostCount++] = <u16>cell;
    allExtras |= EXTRAS[cell];
  }
  for (let house = 0; house < houseCount; house++) {
    let once: u32 = 0;
    let twice: u32 = 0;
    for (let place = 0; place < size; place++) {
      const digits = digitsAt(houseCell(house, place)) & ~EXTRAS[houseCell(house, place)];
      if (twice & digits) return false;
      twice |= once & digits;
      once |= digits;
    }
    if (once != twice) return false;
  }
  return hostCount > 0;
}

function describe(type: i32, addedRating: i32): void {
  begin(Technique.Bug, allExtras);
  step.rating += addedRating;
  step.variant = type;
  step.detail = hostCount;
  for (let i = 0; i < hostCount; i++) addCell(HOSTS[i]);
}

/** The hosts' places in a house that has them all, or 0. */
function hostsIn(house: i32): u32 {
  let places: u32 = 0;
  for (let i = 0; i < hostCount; i++) places |= placeIn(house, HOSTS[i]);
  return countOf(places) == hostCount ? places : 0;
}

/** Type 2: the extras are all one digit. */
function trySharedExtra(): bool {
  if (hasSeveral(allExtras)) return false;
  describe(2, 1);
  openSight();
  for (let i = 0; i < hostCount; i++) mustSee(HOSTS[i]);
  eliminateInSight(allExtras);
  return found();
}

/** Type 4: two hosts are a digit's only places in a house, so each holds that digit or an extra. */
function tryLockedDigit(house: i32): bool {
  const shared = digitsAt(HOSTS[0]) & digitsAt(HOSTS[1]) & ~allExtras;
  if (countOf(shared) != 1 || !hostsIn(house)) return false;
  describe(4, 1);
  addHouse(house);
  for (let i = 0; i < 2; i++) eliminate(HOSTS[i], ~(EXTRAS[HOSTS[i]] | shared));
  return found();
}

/** Type 3: the hosts act as one cell that holds the extras, in a naked subset. */
function trySubset(house: i32): bool {
  const hosts = hostsIn(house);
  for (let count = 2; hosts && count <= LARGEST_SUBSET; count++) {
    clearMasks(count);
    offerCells(house, openPlaces(house) & ~hosts);
    for (startPicking(count - 1, allExtras); pickNext();) {
      describe(3, count);
      addHouse(house);
      addCells(house, picked);
      eliminateIn(house, openPlaces(house) & ~hosts & ~picked, union);
      if (found()) return true;
    }
  }
  return false;
}

export function findBug(): bool {
  if (!markExtras() || !isGraveWithoutExtras()) return false;
  if (hostCount == 1) {
    describe(1, 0);
    eliminate(HOSTS[0], ~allExtras);
    return found();
  }
  if (trySharedExtra()) return true;
  for (let turn = 0; hostCount == 2 && turn < houseCount; turn++) if (tryLockedDigit(houseInTurn(turn))) return true;
  for (let turn = 0; hasSeveral(allExtras) && turn < houseCount; turn++) if (trySubset(houseInTurn(turn))) return true;
  return false;
}

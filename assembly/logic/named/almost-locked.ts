// Almost locked sets: n cells of one house with n + 1 digits between them. A set that loses one digit holds all its
// others. Two sets are linked by a digit if all its places in one see all its places in the other, so that at most one
// of them holds it.

import { MAX_SIZE } from "../../board/input";
import { cellCount, houseAt, houseCell, houseCount, houseCountAt, size } from "../../board/layout";
import { Table } from "../arrays";
import { bit, countOf, lowest } from "../bits";
import { SET_WORDS, overlap, peerWord, setWords } from "../geometry";
import { clearMasks, pickNext, picked, startPicking, union } from "../picker";
import { digitsAt, openPlaces, placesOf } from "../position";
import { addCells, addHouse, addNote, eliminate } from "../step";
import { offerCells } from "../subsets";
import { mustStop, spend } from "../work";
import { placesSeenBy } from "./links";

/** The sets are listed from the smallest, so only large ones on large boards are left out. */
export const MAX_SETS: i32 = 1024;
const MOST_CELLS: i32 = 8;

/** Three words a set: its house, its places and its digits. */
const SETS = changetype<Table<u32>>(memory.data(MAX_SETS * 12, 16));
/** For each digit, the cells that can hold it. */
const HOLDERS = changetype<Table<u64>>(memory.data(MAX_SIZE * SET_WORDS * 8, 16));

export let setCount: i32 = 0;

@inline
function houseOfSet(set: i32): i32 {
  return SETS[3 * set];
}

@inline
export function digitsOfSet(set: i32): u32 {
  return SETS[3 * set + 2];
}

@inline
function placesInSet(set: i32, digit: i32): u32 {
  return SETS[3 * set + 1] & placesOf(houseOfSet(set), digit);
}

function liesInEarlierHouse(house: i32, places: u32): bool {
  const cell = houseCell(house, lowest(places));
  for (let i = 0; i < houseCountAt(cell); i++)
    if (houseAt(cell, i) < house && !(places & ~overlap(house, houseAt(cell, i)))) return true;
  return false;
}

export function listSets(): void {
  setCount = 0;
  for (let cells = 1; cells <= MOST_CELLS; cells++) {
    for (let house = 0; house < houseCount && !mustStop(); house++) {
      if (countOf(openPlaces(house)) <= cells) continue;
      clearMasks(cells + 1);
      offerCells(house, openPlaces(house));
      for (startPicking(cells); setCount < MAX_SETS && pickNext();) {
        if (liesInEarlierHouse(house, picked)) continue;
        SETS[3 * setCount] = house;
        SETS[3 * setCount + 1] = picked;
        SETS[3 * setCount++ + 2] = union;
      }
    }
  }
  HOLDERS.clear(size * SET_WORDS);
  for (let cell = 0; cell < cellCount; cell++) {
    for (let rest = digitsAt(cell); rest; rest &= rest - 1)
      HOLDERS[lowest(rest) * SET_WORDS + (cell >> 6)] |= (<u64>1) << cell;
  }
}

/** The digits that link two sets. */
export function linksBetween(a: i32, b: i32): u32 {
  let links = digitsOfSet(a) & digitsOfSet(b);
  spend(1 + countOf(links));
  for (let common = links; common; common &= common - 1) {
    const digit = lowest(common);
    const there = placesInSet(b, digit);
    for (let rest = placesInSet(a, digit); rest && links & bit(digit); rest &= rest - 1) {
      if (placesSeenBy(houseCell(houseOfSet(a), lowest(rest)), houseOfSet(b), there) != there) links ^= bit(digit);
    }
  }
  return links;
}

function seeingAll(cells: u64, set: i32, digit: i32, word: i32): u64 {
  for (let rest = placesInSet(set, digit); rest && cells; rest &= rest - 1)
    cells &= peerWord(houseCell(houseOfSet(set), lowest(rest)), word);
  return cells;
}

/** One of two sets holds each of `digits`, so no cell that sees all its places in both does. */
export function eliminateSeenBySets(a: i32, b: i32, digits: u32): void {
  for (; digits; digits &= digits - 1) {
    const digit = lowest(digits);
    spend(4 * setWords);
    for (let word = 0; word < setWords; word++) {
      let cells = seeingAll(seeingAll(HOLDERS[digit * SET_WORDS + word], a, digit, word), b, digit, word);
      for (; cells; cells &= cells - 1) eliminate((word << 6) + <i32>ctz(cells), bit(digit));
    }
  }
}

/** Adds its house and cells to the step, and notes how many cells those are. */
export function addSet(set: i32): void {
  addHouse(houseOfSet(set));
  addCells(houseOfSet(set), SETS[3 * set + 1]);
  addNote(countOf(SETS[3 * set + 1]));
}

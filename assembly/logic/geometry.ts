// Which cells see which, and how the houses lie, worked out once for each layout. A place is the index of a cell in
// a house.
//
//   membership   house << 5 | the cell's place in that house

import { MAX_CELLS } from "../board/input";
import {
  MAX_HOUSES,
  cageCell,
  cageOf,
  cageSize,
  cellCount,
  houseCell,
  houseCount,
  houseCountAt,
  houseRole,
  layoutVersion,
  size,
} from "../board/layout";
import { COLUMN, DISTINCT, EXTRA_HOUSE, REGION, ROW, kindOf, lengthOf } from "../board/primitives";
import { cellOf as memberOf } from "../board/primitives";
import { Table } from "./arrays";
import { bit } from "./bits";
import { findGrids } from "./grids";
import { firstTouch, listTouches, nextTouch, primitiveOf } from "./touches";

/** The u64 words in a set of cells, at most. */
export const SET_WORDS: i32 = 10;

const MEMBERSHIPS = changetype<Table<u16>>(memory.data(MAX_CELLS * 8 * 2, 16));
const SCAN_ORDER = changetype<Table<u8>>(memory.data(MAX_HOUSES));
const TURNS = changetype<Table<u8>>(memory.data(2 * (EXTRA_HOUSE + 1))); // for each role, its first turn and its end
const OVERLAPS = changetype<Table<u32>>(memory.data(MAX_HOUSES * MAX_HOUSES * 4, 16));
const PEER_SETS = changetype<Table<u64>>(memory.data(MAX_CELLS * SET_WORDS * 8, 16));
const PEER_STARTS = changetype<Table<i32>>(memory.data((MAX_CELLS + 1) * 4, 16));
const PEERS = changetype<Table<u16>>(memory.data(MAX_CELLS * MAX_CELLS * 2, 16));
const LISTED = changetype<Table<u8>>(memory.data(MAX_CELLS, 16));

let knownVersion: i32 = 0;

export let setWords: i32 = 0;
export let allDigits: u32 = 0;

/** A cell has `houseCountAt(cell)` of them, as regions, rows, columns, others: the order in which chains spread. */
@inline
export function membershipAt(cell: i32, index: i32): i32 {
  return MEMBERSHIPS[(cell << 3) + index];
}

@inline
export function houseOf(membership: i32): i32 {
  return membership >> 5;
}

@inline
export function placeOf(membership: i32): i32 {
  return membership & 31;
}

/** Houses in the order in which patterns are sought: regions, columns, rows, others. */
@inline
export function houseInTurn(turn: i32): i32 {
  return SCAN_ORDER[turn];
}

/** The houses of a role have the turns from here up to `turnsEnd`. */
@inline
export function firstTurn(role: i32): i32 {
  return TURNS[2 * role];
}

@inline
export function turnsEnd(role: i32): i32 {
  return TURNS[2 * role + 1];
}

@inline
export function isRegion(house: i32): bool {
  return houseRole(house) == REGION;
}

/** The places of `house` that also lie in `other`. */
@inline
export function overlap(house: i32, other: i32): u32 {
  return OVERLAPS[house * houseCount + other];
}

/** The place of `cell` in `house` as a mask, or 0. */
export function placeIn(house: i32, cell: i32): u32 {
  for (let i = 0; i < houseCountAt(cell); i++) {
    if (houseOf(membershipAt(cell, i)) == house) return bit(placeOf(membershipAt(cell, i)));
  }
  return 0;
}

@inline
export function peerWord(cell: i32, word: i32): u64 {
  return PEER_SETS[cell * SET_WORDS + word];
}

/** Whether two cells share a house, a cage or any other Distinct. No cell sees itself. */
@inline
export function sees(cell: i32, other: i32): bool {
  return ((peerWord(cell, other >> 6) >> other) & 1) != 0;
}

/** The peers of a cell are `peerAt(i)` from `firstPeer(cell)` up to `firstPeer(cell + 1)`. */
@inline
export function firstPeer(cell: i32): i32 {
  return PEER_STARTS[cell];
}

@inline
export function peerAt(index: i32): i32 {
  return PEERS[index];
}

/** Gives the houses of a role the turns from `turn` on, and returns the next. */
function giveTurns(role: i32, turn: i32): i32 {
  TURNS[2 * role] = <u8>turn;
  for (let house = 0; house < houseCount; house++) if (houseRole(house) == role) SCAN_ORDER[turn++] = <u8>house;
  TURNS[2 * role + 1] = <u8>turn;
  return turn;
}

function listMemberships(role: i32): void {
  for (let turn = firstTurn(role); turn < turnsEnd(role); turn++) {
    const house = houseInTurn(turn);
    for (let place = 0; place < size; place++) {
      const cell = houseCell(house, place);
      MEMBERSHIPS[(cell << 3) + LISTED[cell]] = <u16>((house << 5) | place);
      LISTED[cell] += 1;
    }
  }
}

function addPeer(cell: i32, peer: i32): void {
  if (peer == cell || sees(cell, peer)) return;
  PEER_SETS[cell * SET_WORDS + (peer >> 6)] |= (<u64>1) << peer;
  PEERS[PEER_STARTS[cell + 1]] = <u16>peer;
  PEER_STARTS[cell + 1] += 1;
}

function relate(cell: i32): void {
  PEER_STARTS[cell + 1] = PEER_STARTS[cell];
  for (let i = 0; i < houseCountAt(cell); i++) {
    const house = houseOf(membershipAt(cell, i));
    for (let place = 0; place < size; place++) addPeer(cell, houseCell(house, place));
    for (let j = 0; j < houseCountAt(cell); j++) {
      OVERLAPS[house * houseCount + houseOf(membershipAt(cell, j))] |= bit(placeOf(membershipAt(cell, i)));
    }
  }
  const cage = cageOf(cell);
  if (cage >= 0) for (let i = 0; i < cageSize(cage); i++) addPeer(cell, cageCell(cage, i));
  for (let touch = firstTouch(cell); touch; touch = nextTouch(touch)) {
    const primitive = primitiveOf(touch);
    if (kindOf(primitive) != DISTINCT) continue;
    for (let i = 0; i < lengthOf(primitive); i++) addPeer(cell, memberOf(primitive, i));
  }
}

/** Brings all of this up to date with the layout. */
export function prepareGeometry(): void {
  if (knownVersion == layoutVersion) return;
  knownVersion = layoutVersion;
  setWords = (cellCount + 63) >> 6;
  allDigits = bit(size) - 1;
  giveTurns(EXTRA_HOUSE, giveTurns(ROW, giveTurns(COLUMN, giveTurns(REGION, 0))));
  LISTED.clear(cellCount);
  listMemberships(REGION);
  listMemberships(ROW);
  listMemberships(COLUMN);
  listMemberships(EXTRA_HOUSE);
  listTouches();
  findGrids();
  OVERLAPS.clear(houseCount * houseCount);
  PEER_SETS.clear(cellCount * SET_WORDS);
  for (let cell = 0; cell < cellCount; cell++) relate(cell);
}

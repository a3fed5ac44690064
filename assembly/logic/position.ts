// The position being solved, seen both ways: the digits that a cell can hold, and the places in a house that a
// digit can take. Placed values go straight into the board's CLUES.
//
//   a house's row of 32 words   0 .. 24          25             26                         27
//                               each digit's     open places    digits that may be down    stale scans
//                               places                          to one place
//
// A scan that finds nothing in a house, digit or cage need not look again until that changes. Each change sets all
// of its stale bits, and a scan clears its own (scans.ts).

import { ALLOWED, CLUES, MAX_CELLS, allowedAt, clueAt } from "../board/input";
import { MAX_HOUSES, cageCount, cageOf, cellCount, houseCell, houseCount, houseCountAt, size } from "../board/layout";
import { Table } from "./arrays";
import { bit, hasSeveral, lowest } from "./bits";
import { allDigits, firstPeer, houseOf, membershipAt, peerAt, placeOf, prepareGeometry } from "./geometry";
import { isPlain } from "./touches";

const OPEN: i32 = 25;
const LONE: i32 = 26;
const STALE: i32 = 27;

// Offsets in a state, in words.
const CAGES_AT: i32 = MAX_CELLS;
const DIGITS_AT: i32 = 2 * MAX_CELLS;
const HOUSES_AT: i32 = DIGITS_AT + 32;
const STATE_BYTES: i32 = (HOUSES_AT + MAX_HOUSES * 32) * 4;

const STATE_ADDRESS = memory.data(STATE_BYTES, 16);
const SAVED = memory.data(STATE_BYTES, 16);
const STATE = changetype<Table<u32>>(STATE_ADDRESS);
const TAKEN = changetype<Table<u32>>(memory.data((MAX_HOUSES + MAX_CELLS) * 4, 16));

export let openCells: i32 = 0;

/** 0 for a filled cell. */
@inline
export function digitsAt(cell: i32): u32 {
  return STATE[cell];
}

@inline
function wordOf(house: i32, index: i32): i32 {
  return HOUSES_AT + (house << 5) + index;
}

/** 0 once the digit is placed in the house. */
@inline
export function placesOf(house: i32, digit: i32): u32 {
  return STATE[wordOf(house, digit)];
}

@inline
export function openPlaces(house: i32): u32 {
  return STATE[wordOf(house, OPEN)];
}

/** Holds every digit with exactly one place in the house, and perhaps some with none. */
@inline
export function loneDigits(house: i32): u32 {
  return STATE[wordOf(house, LONE)];
}

@inline
export function forgetLoneDigit(house: i32, digit: i32): void {
  STATE[wordOf(house, LONE)] &= ~bit(digit);
}

@inline
export function houseScans(house: i32): i32 {
  return wordOf(house, STALE);
}

@inline
export function digitScans(digit: i32): i32 {
  return DIGITS_AT + digit;
}

@inline
export function cageScans(cage: i32): i32 {
  return CAGES_AT + cage;
}

/** `scans` comes from one of the three functions above, and `scan` from the matching list in scans.ts. */
@inline
export function isStale(scans: i32, scan: i32): bool {
  return (STATE[scans] & bit(scan)) != 0;
}

@inline
export function markScanned(scans: i32, scan: i32): void {
  STATE[scans] &= ~bit(scan);
}

export function staleDigits(scan: i32): u32 {
  let digits: u32 = 0;
  for (let digit = 0; digit < size; digit++) digits |= u32(isStale(digitScans(digit), scan)) << digit;
  return digits;
}

export function markDigitsScanned(scan: i32): void {
  for (let digit = 0; digit < size; digit++) markScanned(digitScans(digit), scan);
}

/** Takes away a candidate, which must be there. */
export function strike(cell: i32, digit: i32): void {
  STATE[cell] &= ~bit(digit);
  STATE[digitScans(digit)] = ~0;
  if (cageCount && cageOf(cell) >= 0) STATE[cageScans(cageOf(cell))] = ~0;
  for (let i = 0, houses = houseCountAt(cell); i < houses; i++) {
    const membership = membershipAt(cell, i);
    const house = houseOf(membership);
    const places = placesOf(house, digit) & ~bit(placeOf(membership));
    STATE[wordOf(house, digit)] = places;
    STATE[wordOf(house, LONE)] |= u32(!hasSeveral(places)) << digit;
    STATE[houseScans(house)] = ~0;
  }
}

export function fill(cell: i32, digit: i32): void {
  store<u8>(CLUES + cell, digit + 1);
  openCells--;
  for (let rest = digitsAt(cell); rest; rest &= rest - 1) strike(cell, lowest(rest));
  for (let i = firstPeer(cell), end = firstPeer(cell + 1); i < end; i++) {
    if (digitsAt(peerAt(i)) & bit(digit)) strike(peerAt(i), digit);
  }
  for (let i = 0; i < houseCountAt(cell); i++) {
    const membership = membershipAt(cell, i);
    STATE[wordOf(houseOf(membership), OPEN)] &= ~bit(placeOf(membership));
  }
}

/** The digit of a filled cell as a mask, or 0. */
@inline
export function placedAt(cell: i32): u32 {
  return bit(clueAt(cell)) >> 1;
}

function openCell(cell: i32): void {
  let digits = allowedAt(cell) & allDigits;
  if (cageOf(cell) >= 0) digits &= ~TAKEN[houseCount + cageOf(cell)];
  for (let i = 0; i < houseCountAt(cell); i++) digits &= ~TAKEN[houseOf(membershipAt(cell, i))];
  if (!isPlain(cell)) for (let i = firstPeer(cell); i < firstPeer(cell + 1); i++) digits &= ~placedAt(peerAt(i));
  STATE[cell] = digits;
  openCells++;
  for (let i = 0; i < houseCountAt(cell); i++) {
    const house = houseOf(membershipAt(cell, i));
    const here = bit(placeOf(membershipAt(cell, i)));
    STATE[wordOf(house, OPEN)] |= here;
    STATE[wordOf(house, LONE)] &= ~(digits & STATE[houseScans(house)]);
    STATE[houseScans(house)] |= digits; // for now, the digits met so far
    for (let rest = digits; rest; rest &= rest - 1) STATE[wordOf(house, lowest(rest))] |= here;
  }
}

/** Sets up the position of the board's clues and marks. */
export function readPosition(): void {
  prepareGeometry();
  STATE.clear(cellCount);
  memory.fill(STATE_ADDRESS + HOUSES_AT * 4, 0, houseCount * 128);
  TAKEN.clear(houseCount + cageCount);
  for (let house = 0; house < houseCount; house++) {
    let taken: u32 = 0;
    for (let place = 0; place < size; place++) taken |= placedAt(houseCell(house, place));
    TAKEN[house] = taken;
    STATE[wordOf(house, LONE)] = allDigits & ~taken;
  }
  for (let cell = 0; cageCount && cell < cellCount; cell++) {
    if (cageOf(cell) >= 0) TAKEN[houseCount + cageOf(cell)] |= placedAt(cell);
  }
  openCells = 0;
  for (let cell = 0; cell < cellCount; cell++) if (!clueAt(cell)) openCell(cell);
  for (let house = 0; house < houseCount; house++) STATE[houseScans(house)] = ~0;
  memory.fill(STATE_ADDRESS + CAGES_AT * 4, 255, cageCount * 4);
  memory.fill(STATE_ADDRESS + DIGITS_AT * 4, 255, size * 4);
}

/** Puts the candidates back in the board's marks, so that `readPosition` can resume from them. */
export function writePosition(): void {
  for (let cell = 0; cell < cellCount; cell++) store<u32>(ALLOWED + cell * 4, digitsAt(cell) | placedAt(cell));
}

function copyState(to: usize, from: usize): void {
  memory.copy(to, from, cellCount * 4);
  if (cageCount) memory.copy(to + CAGES_AT * 4, from + CAGES_AT * 4, cageCount * 4);
  memory.copy(to + DIGITS_AT * 4, from + DIGITS_AT * 4, 128 + houseCount * 128);
}

/** Keeps a copy of the position, so that `strike` can try out an assumption. */
export function savePosition(): void {
  copyState(SAVED, STATE_ADDRESS);
}

export function restorePosition(): void {
  copyState(STATE_ADDRESS, SAVED);
}

@inline
export function savedDigitsAt(cell: i32): u32 {
  return changetype<Table<u32>>(SAVED)[cell];
}

@inline
export function savedPlacesOf(house: i32, digit: i32): u32 {
  return changetype<Table<u32>>(SAVED)[wordOf(house, digit)];
}

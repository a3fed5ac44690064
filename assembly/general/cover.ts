// The board as an exact cover: variables, and groups of them in which exactly one is true.
//
// A variable is a candidate ("this cell holds v") or an absence ("this cage lacks v"). Only what singles left open
// gets one; a solved cell's mask is its value, with no variable behind it. A unit is a house or a cage.
// A group is a bitboard of its members that are not false:
//
//   group                            bit i                         bit 31
//   cell                             the cell holds value i + 1
//   cellCount + unit * size + v      the unit's i-th cell holds v  the unit, a cage, lacks v
//
// A slot, group * 32 + bit, is one variable's bit in one group.

import { MAX_CELLS, MAX_SIZE } from "../board/input";
import { MAX_HOUSES, cellCount, houseCount, size } from "../board/layout";
import { allocate } from "./heap";

/** Cages, given or implied, that can have absences. Given ones of two or more cells always fit. */
export const MAX_CAGES: i32 = 400;
/** Variable 0 is not used, so that 0 can end a list. A literal must fit a u16. */
export const MAX_VARIABLES: i32 = 1 + (MAX_CELLS + MAX_CAGES) * MAX_SIZE;
export const MAX_GROUPS: i32 = MAX_CELLS + (MAX_HOUSES + MAX_CAGES) * MAX_SIZE;
export const ABSENCE_BIT: i32 = 31;

/** The plain search keeps its tallies just before the masks, so that one copy saves both. */
export const TALLY_BYTES: i32 = MAX_HOUSES * 3 * 8;
export const MASKS = memory.data(TALLY_BYTES + MAX_GROUPS * 4, 64) + TALLY_BYTES;
/** u16 a group: its unit. */
const UNITS = memory.data(MAX_GROUPS * 2, 64);
/** u16 a variable: its owner, which is its cell, or cellCount + its cage. */
const OWNERS = memory.data(MAX_VARIABLES * 2, 64);
/** u32 a variable: the address of its slots, as u32s that end with NO_SLOT. */
const SLOT_LISTS = memory.data(MAX_VARIABLES * 4, 64);
export const NO_SLOT: i32 = -1;

/** u16 a slot: its variable. */
let members: usize = 0;
let groupCount: i32 = 0;
/** One more than the last variable. */
export let variableEnd: i32 = 1;

/** Larger than 9×9. A guess then costs more, and learning nearly always wins. */
@inline
export function isLarge(): bool {
  return cellCount > 81;
}

@inline
export function maskOf(group: i32): u32 {
  return load<u32>(group << 2, MASKS);
}

@inline
export function setMask(group: i32, mask: u32): void {
  store<u32>(group << 2, mask, MASKS);
}

/** A group's mask before any decision. */
@inline
export function fullMaskOf(group: i32): u32 {
  return load<u32>(members + (group << 6), 56);
}

@inline
export function memberOf(group: i32, bit: i32): i32 {
  return load<u16>(members + (group << 6) + (bit << 1));
}

@inline
export function groupOf(unit: i32, value: i32): i32 {
  return cellCount + unit * size + value;
}

@inline
export function slotsOf(variable: i32): usize {
  return load<u32>(variable << 2, SLOT_LISTS);
}

@inline
export function ownerOf(variable: i32): i32 {
  return load<u16>(variable << 1, OWNERS);
}

/** A candidate's value, less one. */
@inline
export function bitOf(variable: i32): i32 {
  return load<i32>(slotsOf(variable)) & 31;
}

@inline
export function absenceOf(cage: i32, bit: i32): i32 {
  return memberOf(groupOf(houseCount + cage, bit), ABSENCE_BIT);
}

/** An absence's value, less one. */
export function absentBitOf(variable: i32): i32 {
  return ((load<i32>(slotsOf(variable)) >> 5) - cellCount) % size;
}

export function clearCover(units: i32): void {
  groupCount = groupOf(units, 0);
  variableEnd = 1;
  members = allocate(groupCount << 6);
  memory.fill(MASKS, 0, groupCount << 2);
}

/** The caller writes the list at `slots` with `takeSlot`. */
@inline
export function addVariable(owner: i32, slots: usize): i32 {
  store<u16>(variableEnd << 1, owner, OWNERS);
  store<u32>(variableEnd << 2, slots, SLOT_LISTS);
  return variableEnd++;
}

/** Writes the slot at `entry` of the variable's list. */
@inline
export function takeSlot(variable: i32, entry: usize, group: i32, bit: i32): void {
  const slot = (group << 5) + bit;
  store<i32>(entry, slot);
  store<u16>(members + (slot << 1), variable);
  setMask(group, maskOf(group) | (1 << bit));
}

/** Bits 25 to 30 are never used, so a group's row of members has room for its full mask. */
export function setFullMasks(groups: i32): void {
  for (let group = 0; group < groups; group++) store<u32>(members + (group << 6), maskOf(group), 56);
}

export function sealCover(): void {
  setFullMasks(groupCount);
  for (let group = cellCount, unit = 0; group < groupCount; unit++) {
    for (let value = 0; value < size; value++) store<u16>(group++ << 1, unit, UNITS);
  }
}

@inline
export function unitOf(group: i32): i32 {
  return load<u16>(group << 1, UNITS);
}

// The cages of the rules, and the cages and sums that follow from them, in one form. They do not depend on the clues.
//
//   equation   0: total (i16)   2: length (u8)   3: traits (u8)   4: terms (u16 each: cell, | MINUS if subtracted)

import { MAX_SIZE } from "../board/input";
import { cageCell, cageCount, cageSize, cageSum, size } from "../board/layout";
import { candidatesAt, hasSeveral } from "./singles";

export const MINUS: i32 = 0x8000;
export const MAX_TERMS: i32 = MAX_SIZE;
const MAX_EQUATIONS: i32 = 1024;
/** The terms leave the last ten bytes free for other uses. */
export const EQUATION_BYTES: i32 = 64;
const FINGERPRINT: i32 = 60;

/** The cells add up to the total. */
export const ADDS_UP: i32 = 1;
/** The cells all differ, and none is subtracted. */
export const ALL_DIFFER: i32 = 2;
/** The cells all differ, and hold one of a list of sets of values. */
export const LISTED: i32 = 4;

const EQUATIONS = memory.data(MAX_EQUATIONS * EQUATION_BYTES, 64);
export let equationCount: i32 = 0;
let givenCount: i32 = 0;
/** Whether any cage has a sum. */
export let hasSums: bool = false;

@inline
export function equationAt(index: i32): usize {
  return EQUATIONS + index * EQUATION_BYTES;
}

@inline
export function totalOf(equation: usize): i32 {
  return load<i16>(equation);
}

@inline
export function termCountOf(equation: usize): i32 {
  return load<u8>(equation, 2);
}

@inline
export function traitsOf(equation: usize): i32 {
  return load<u8>(equation, 3);
}

@inline
export function termOf(equation: usize, index: i32): i32 {
  return load<u16>(equation + (index << 1), 4);
}

@inline
export function setTerm(equation: usize, index: i32, term: i32): void {
  store<u16>(equation + (index << 1), term, 4);
}

@inline
export function setHead(equation: usize, total: i32, length: i32, traits: i32): void {
  // A total this far out cannot be made either way, and must fit its field.
  store<i16>(equation, max(-1000, min(total, 1000)));
  store<u8>(equation, length, 2);
  store<u8>(equation, traits, 3);
}

/** The address of the sets of an equation that is LISTED: u32 masks that end with 0. */
@inline
export function listOf(equation: usize): usize {
  return load<u32>(equation, 56);
}

@inline
export function setList(equation: usize, list: usize): void {
  store<u32>(equation, list, 56);
}

/** The Sequence that an equation which is LISTED says all of, or 0. */
@inline
export function replacedBy(equation: usize): i32 {
  return load<u16>(equation, 54);
}

@inline
export function setReplaced(equation: usize, primitive: i32): void {
  store<u16>(equation, primitive, 54);
}

/** Where to write the next equation, or 0 if there is no room. */
export function draftEquation(): usize {
  return equationCount < MAX_EQUATIONS ? equationAt(equationCount) : 0;
}

/** Keeps the equation that was written at `draftEquation`. */
export function keepEquation(): void {
  equationCount++;
}

/** Lists the given cages. False if one has more cells than there are values. */
export function listGivenCages(): bool {
  equationCount = 0;
  hasSums = false;
  for (let cage = 0; cage < cageCount; cage++) {
    const length = cageSize(cage);
    if (length > size) return false;
    const equation = equationAt(equationCount++);
    setHead(equation, cageSum(cage), length, cageSum(cage) < 0 ? ALL_DIFFER : ALL_DIFFER | ADDS_UP);
    if (cageSum(cage) >= 0) hasSums = true;
    for (let i = 0; i < length; i++) setTerm(equation, i, cageCell(cage, i));
  }
  return true;
}

/** Goes by a hash of the cells and the total. A rare false match only loses an equation that nothing depends on. */
export function isKnown(equation: usize, length: i32, total: i32): bool {
  let fingerprint: u32 = abs(total);
  for (let i = 0; i < length; i++) {
    const mixed: u32 = ((termOf(equation, i) & ~MINUS) + 1) * 0x9e3779b1;
    fingerprint += (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
  }
  store<u32>(equation, fingerprint, FINGERPRINT);
  for (let i = givenCount; i < equationCount; i++)
    if (load<u32>(equationAt(i), FINGERPRINT) == fingerprint) return true;
  return false;
}

/** The equations that follow are implied by those so far. */
export function endGivenEquations(): void {
  givenCount = equationCount;
}

/** Copies an equation without its solved cells. */
export function withoutSolvedCells(equation: usize, reduced: usize): void {
  let total = totalOf(equation);
  let length = 0;
  for (let i = 0; i < termCountOf(equation); i++) {
    const term = termOf(equation, i);
    const mask = candidatesAt(term & ~MINUS);
    if (hasSeveral(mask)) setTerm(reduced, length++, term);
    else total -= term & MINUS ? -1 - ctz(mask) : 1 + ctz(mask);
  }
  setHead(reduced, total, length, traitsOf(equation));
}

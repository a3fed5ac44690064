// The rules as the binding hands them over: primitives, which puzzle/primitives.ts defines. They lie at the start of
// the heap, as i32 words, and an offset counts words from there.
//
//   header     size | cells | primitives | flags
//   a record   kind | length | offset of the next | detail | cells     one for each primitive
//
//   kind       detail                     then
//   DISTINCT   its role
//   PAIR       offset of its relation     `size` masks from the first cell to the second, and `size` back
//   LINEAR     its total                  its weights follow its cells
//   SEQUENCE   offset of its automaton    states | `length` + 1 starts of layers | transitions
//
//   a transition   to << 16 | from, then the mask of its values. State 0 is the start, and the last is the end.

export const DISTINCT: i32 = 0;
export const PAIR: i32 = 1;
export const LINEAR: i32 = 2;
export const SEQUENCE: i32 = 3;

// The roles of a Distinct. From ROW up it holds every value.
/** Cells that only see each other. */
export const UNNAMED: i32 = 0;
/** A set that a step can name. */
export const NAMED: i32 = 1;
export const ROW: i32 = 2;
export const COLUMN: i32 = 3;
export const REGION: i32 = 4;
export const EXTRA_HOUSE: i32 = 5;

export const VALUES_SWAP: i32 = 1;
export const CLASSIC: i32 = 2;

/** As in puzzle/maxima.ts. */
export const MAX_PRIMITIVES: i32 = 30_000;
const HEADER_WORDS: i32 = 4;
/** u32 a primitive: the address of its record. */
const RECORDS = memory.data(MAX_PRIMITIVES * 4, 16);

/** The first byte past the rules. A module's own heap starts here. */
export let rulesEnd: usize = 0;

@inline
function rules(): usize {
  return (__heap_base + 15) & ~15;
}

/** Makes room for this many words, and gives their address. */
export function reserveRules(words: i32): usize {
  rulesEnd = rules() + (words << 2);
  const missing = <i32>(rulesEnd >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  return rules();
}

@inline
export function wordAt(offset: i32): i32 {
  return load<i32>(rules() + (offset << 2));
}

@inline
export function primitiveCount(): i32 {
  return wordAt(2);
}

@inline
export function hasFlag(flag: i32): bool {
  return (wordAt(3) & flag) != 0;
}

/** Call it before any primitive is read. */
export function findRecords(): void {
  for (let primitive = 0, offset = HEADER_WORDS; primitive < primitiveCount(); primitive++) {
    store<u32>(primitive << 2, rules() + (offset << 2), RECORDS);
    offset = wordAt(offset + 2);
  }
}

@inline
function recordOf(primitive: i32): usize {
  return load<u32>(primitive << 2, RECORDS);
}

@inline
export function kindOf(primitive: i32): i32 {
  return load<i32>(recordOf(primitive));
}

@inline
export function lengthOf(primitive: i32): i32 {
  return load<i32>(recordOf(primitive), 4);
}

@inline
export function cellOf(primitive: i32, index: i32): i32 {
  return load<i32>(recordOf(primitive) + (index << 2), 16);
}

/** A Distinct's role, a Linear's total, or the offset of a table. */
@inline
export function detailOf(primitive: i32): i32 {
  return load<i32>(recordOf(primitive), 12);
}

@inline
export function weightOf(linear: i32, index: i32): i32 {
  return cellOf(linear, lengthOf(linear) + index);
}

/** The values of a Pair's other cell that go with value `bit + 1` in the cell on `side`, 0 or 1. */
@inline
export function partnersOf(pair: i32, side: i32, bit: i32): u32 {
  return wordAt(detailOf(pair) + side * wordAt(0) + bit);
}

@inline
export function stateCountOf(sequence: i32): i32 {
  return wordAt(detailOf(sequence));
}

/** The address of the first transition of a Sequence's cell; they take 8 bytes each, and end at the next cell's. */
@inline
export function layerOf(sequence: i32, index: i32): usize {
  const table = detailOf(sequence);
  return rules() + ((table + lengthOf(sequence) + 2) << 2) + (wordAt(table + 1 + index) << 3);
}

@inline
export function fromState(transition: usize): i32 {
  return load<u16>(transition);
}

@inline
export function toState(transition: usize): i32 {
  return load<u16>(transition, 2);
}

@inline
export function valuesOfTransition(transition: usize): u32 {
  return load<u32>(transition, 4);
}

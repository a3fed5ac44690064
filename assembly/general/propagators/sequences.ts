// Sequences. A value stays only if some way through the automaton takes it, and takes only candidates elsewhere.
//
// A run keeps only the transitions that are on such a way. Once those are few, it stores them as a snapshot, from which
// later runs start for as long as the cells have no candidates but those that they had then.
//
// Most runs along a whole row find nothing. So in the plain search a long Sequence has a delay: it runs again only once
// it has lost that many candidates, or all its cells are solved.
//
// A walk holds the states of a layer in a u64, by their number modulo 64. In a wide automaton, where a layer has more
// and some share a bit, it also marks them in memory, which is slower.
//
//   sequence   0: its Sequence (u32)   4: its latest snapshot (u32)   8: the end of its room for them (u32)
//              12: whether it is wide (u32)   16: its open candidates at the last run (u32)   20: its delay (u32)
//   snapshot   0: the one before (u32)   4: where its transitions start (u32)   8: their bytes (u32)   12: layers
//   layer      0: the cell (u32)   4: its candidates (u32)   8: the bytes of its transitions (u32)

import {
  cellOf,
  fromState,
  layerOf,
  lengthOf,
  stateCountOf,
  toState,
  valuesOfTransition,
} from "../../board/primitives";
import { listen } from "../agenda";
import { bitOf, fullMaskOf, maskOf, ownerOf } from "../cover";
import { allocate, allocateCleared, heapTop } from "../heap";
import { IDEMPOTENT, LATE, definePropagator, newPropagator } from "../propagator";
import { isLearning, strikeValues } from "../strike";
import { NO_REASON, because, listMembers, maskAt } from "../trail";
import { spend } from "../work";

const SEQUENCE_TASK = newPropagator();
const REPEATING_TASK = newPropagator();

const REACHED: u32 = 1;
const LEADS_TO_END: u32 = 2;

const FIRST_SNAPSHOT: usize = 24;
const LAYERS: u32 = 12;
const LAYER_BYTES: u32 = 12;
/** Fewer transitions than this are not worth a snapshot. */
const LEAST_BYTES: u32 = 8 * 8;
const DELAYED_FROM_CELLS: u32 = 8;
const LONGEST_DELAY: u32 = 6;
/** A delay is one candidate for this many bytes of transitions. */
const BYTES_PER_DELAY: u32 = 4 * 8;
const MOST_ROOM: u32 = 32 << 10;
/** Once the heap has grown this far, further Sequences get no room. */
const HEAP_FOR_ROOM: usize = 8 << 20;

/** u8 a state, after one that takes the marks of transitions that fail. A state is marked if it holds `stamp`. */
let marks: usize = 0;
let stamp: u32 = 0;
/** The snapshot that a run makes, and room for its transitions. */
let draft: usize = 0;
let taken: usize = 0;
let mostStates: i32 = 0;
let mostBytes: usize = 0;

function subscribe(sequence: usize): void {
  const primitive = load<i32>(sequence);
  // No search may depend on the one before.
  store<u32>(sequence, 0, 20);
  // One cell is dealt with for good in the first run.
  if (lengthOf(primitive) > 1) for (let i = 0; i < lengthOf(primitive); i++) listen(cellOf(primitive, i));
}

function clearMarks(): void {
  memory.fill(marks, 0, mostStates);
  stamp = 0;
}

/** The latest snapshot that still holds. `head` is its size, but for the transitions. */
@inline
function snapshotFor(sequence: usize, head: usize): usize {
  let snapshot: usize = load<u32>(sequence, 4);
  while (true) {
    let gained: u32 = 0;
    for (let layer = snapshot + LAYERS; layer < snapshot + head; layer += LAYER_BYTES) {
      gained |= maskOf(load<i32>(layer)) & ~load<u32>(layer, 4);
    }
    if (!gained) return snapshot;
    snapshot = load<u32>(snapshot);
  }
}

@inline
function isDelayed(sequence: usize, head: usize): bool {
  const first = sequence + FIRST_SNAPSHOT;
  let open: u32 = 0;
  for (let layer = first + LAYERS; layer < first + head; layer += LAYER_BYTES) {
    const count = popcnt(maskOf(load<i32>(layer)));
    open += select<u32>(count, 0, count > 1);
  }
  if (open && load<u32>(sequence, 16) - open < load<u32>(sequence, 20)) return true;
  store<u32>(sequence, open, 16);
  return false;
}

/** Marks a state if the transition is `open` and its other state is marked. Returns 1 if so, and else 0. */
@inline
function passOn(open: i32, marked: i32, state: i32): i32 {
  open &= <i32>(load<u8>(marks + marked) == stamp);
  store<u8>(marks + (state | (open - 1)), stamp);
  return open;
}

/** Copies to `taken` every transition that the candidates allow, from the start on. Returns their end, or 0. */
@inline
function walkForward(snapshot: usize, head: usize, isWide: bool): usize {
  let next: usize = load<u32>(snapshot, 4);
  let out = taken;
  let reached: u64 = 1;
  store<u8>(marks, ++stamp);
  for (let at: usize = LAYERS; at < head; at += LAYER_BYTES) {
    const cell = load<i32>(snapshot + at);
    const mask = maskOf(cell);
    const first = out;
    let reaching: u64 = 0;
    for (const end = next + load<u32>(snapshot + at, 8); next < end; next += 8) {
      const transition = load<u64>(next);
      let passes = (<i32>(reached >> transition)) & (<i32>(((<u32>(transition >> 32)) & mask) != 0));
      if (isWide) passes = passOn(passes, fromState(next), toState(next));
      reaching |= (<u64>passes) << (transition >> 16);
      store<u64>(out, transition);
      out += passes << 3;
    }
    reached = reaching;
    if (out == first) return 0;
    store<i32>(draft + at, cell);
    store<u32>(draft + at, mask, 4);
    store<u32>(draft + at, out - first, 8);
  }
  return out;
}

/** Strikes the values that lead to no end, and packs the transitions that do before `end`. Returns their start. */
@inline
function walkBack(end: usize, head: usize, isWide: bool, reason: i32): usize {
  let next = end - 8;
  let live: u64 = ~0;
  store<u8>(marks + toState(next), ++stamp);
  for (let layer = draft + head - LAYER_BYTES; layer > draft; layer -= LAYER_BYTES) {
    const last = end;
    let used: u32 = 0;
    let leading: u64 = 0;
    for (const before = next - load<u32>(layer, 8); next > before; next -= 8) {
      const transition = load<u64>(next);
      let leads = (<i32>(live >> (transition >> 16))) & 1;
      if (isWide) leads = passOn(leads, toState(next), fromState(next));
      leading |= (<u64>leads) << transition;
      used |= (<u32>(transition >> 32)) & -leads;
      store<u64>(end - 8, transition);
      end -= leads << 3;
    }
    live = leading;
    store<u32>(layer, last - end, 8);
    if (maskOf(load<i32>(layer)) & ~used) strikeValues(load<i32>(layer), ~used, reason);
  }
  return end;
}

function propagate(sequence: usize): i32 {
  const head: usize = LAYERS + lengthOf(load<i32>(sequence)) * LAYER_BYTES;
  if (!isLearning && head >= LAYERS + DELAYED_FROM_CELLS * LAYER_BYTES && isDelayed(sequence, head)) return NO_REASON;
  const reason = because(SEQUENCE_TASK, sequence);
  const snapshot = snapshotFor(sequence, head);
  const bytes: usize = load<u32>(snapshot, 8);
  store<u32>(sequence, snapshot, 4);
  spend(<i32>((bytes + head) >> 5));
  if (stamp > 253) clearMarks();
  const isWide = load<bool>(sequence, 12);
  // Each walk is compiled twice, since to ask within its loop slows it.
  const end = isWide ? walkForward(snapshot, head, true) : walkForward(snapshot, head, false);
  if (!end) return reason;
  const start = isWide ? walkBack(end, head, true, reason) : walkBack(end, head, false, reason);
  store<u32>(sequence, min(<u32>(end - start) / BYTES_PER_DELAY, LONGEST_DELAY), 20);
  // The transitions of the first snapshot lie among the rules.
  const later = snapshot + head + (load<u32>(snapshot) ? bytes : 0);
  if ((end - start) * 2 + LEAST_BYTES <= bytes && later + head + end - start <= load<u32>(sequence, 8)) {
    memory.copy(later, draft, head);
    memory.copy(later + head, start, end - start);
    store<u32>(later, snapshot);
    store<u32>(later, later + head, 4);
    store<u32>(later, end - start, 8);
    store<u32>(sequence, later, 4);
  }
  return NO_REASON;
}

/** Cell by cell, it lets back in every lost candidate that would not have led to the end, and cites the others. */
function explain(sequence: usize, variable: i32, time: i32, out: usize): usize {
  const primitive = load<i32>(sequence);
  const length = lengthOf(primitive);
  const owner = variable ? ownerOf(variable) : -1;
  const marked = marks;
  clearMarks();
  store<u8>(marked + stateCountOf(primitive) - 1, LEADS_TO_END);
  for (let i = length - 1; i >= 0; i--) {
    const cell = cellOf(primitive, i);
    const mask = cell == owner ? 1 << bitOf(variable) : maskAt(cell, time);
    for (let next = layerOf(primitive, i), end = layerOf(primitive, i + 1); next < end; next += 8) {
      const leads = select<u32>(load<u8>(marked + toState(next)), 0, valuesOfTransition(next) & mask);
      store<u8>(marked + fromState(next), load<u8>(marked + fromState(next)) | leads);
    }
  }
  assert(!load<u8>(marked));
  store<u8>(marked, REACHED);
  for (let i = 0; i < length; i++) {
    const cell = cellOf(primitive, i);
    const mask = cell == owner ? 1 << bitOf(variable) : fullMaskOf(cell);
    const first = layerOf(primitive, i);
    const end = layerOf(primitive, i + 1);
    let cited: u32 = 0;
    for (let next = first; next < end; next += 8) {
      const joins = load<u8>(marked + fromState(next)) & (load<u8>(marked + toState(next)) >> 1) & REACHED;
      cited |= select<u32>(valuesOfTransition(next), 0, joins);
    }
    for (let next = first; next < end; next += 8) {
      const reached = select<u32>(
        load<u8>(marked + fromState(next)) & REACHED,
        0,
        valuesOfTransition(next) & mask & ~cited,
      );
      store<u8>(marked + toState(next), load<u8>(marked + toState(next)) | reached);
    }
    out = listMembers(cell, cited & mask, out);
  }
  stamp = REACHED | LEADS_TO_END;
  spend(<i32>((layerOf(primitive, length) - layerOf(primitive, 0)) >> 5) + length);
  return out;
}

definePropagator(SEQUENCE_TASK, LATE, IDEMPOTENT, subscribe, propagate, explain);
/** What one mention of a cell rules out can matter to another. */
definePropagator(REPEATING_TASK, LATE, 0, subscribe, propagate, explain);

export function clearSequences(): void {
  mostBytes = mostStates = 0;
}

/** Gives its task. */
export function studySequence(primitive: i32, repeatsCell: bool): i32 {
  const length = lengthOf(primitive);
  const head: usize = LAYERS + length * LAYER_BYTES;
  const bytes = layerOf(primitive, length) - layerOf(primitive, 0);
  const sequence = allocate(FIRST_SNAPSHOT + head + (heapTop < HEAP_FOR_ROOM ? min<usize>(bytes * 2, MOST_ROOM) : 0));
  const snapshot = sequence + FIRST_SNAPSHOT;
  let widest = 0;
  store<i32>(sequence, primitive);
  store<u32>(sequence, snapshot, 4);
  store<u32>(sequence, heapTop, 8);
  store<u32>(snapshot, 0);
  store<u32>(snapshot, layerOf(primitive, 0), 4);
  store<u32>(snapshot, bytes, 8);
  for (let i = 0, layer = snapshot + LAYERS; i < length; i++, layer += LAYER_BYTES) {
    store<i32>(layer, cellOf(primitive, i));
    store<u32>(layer, ~0, 4);
    const first = layerOf(primitive, i);
    const end = layerOf(primitive, i + 1);
    store<u32>(layer, end - first, 8);
    if (bytes) widest = max(widest, fromState(end - 8) - fromState(first) + 1);
  }
  store<bool>(sequence, widest > 64, 12);
  mostStates = max(mostStates, stateCountOf(primitive));
  mostBytes = max(mostBytes, bytes);
  return because(repeatsCell ? REPEATING_TASK : SEQUENCE_TASK, sequence);
}

/** Call it once all have been studied. `longest` is the most cells that one has. */
export function sealSequences(longest: i32): void {
  marks = allocateCleared(mostStates + 1) + 1;
  draft = allocate(LAYERS + longest * LAYER_BYTES);
  // Transitions are moved eight bytes at a time.
  taken = (allocate(mostBytes + 12) + 4) & ~7;
}

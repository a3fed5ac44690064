// Hands a board to any module that exports assembly/board/exports.ts. primitives.ts there has the diagram.
import type { Layout } from "../../puzzle/layout.js";
import type { Distinct, Pair, Primitive, Sequence, SetName } from "../../puzzle/primitives.js";
import type { Board } from "../../puzzle/puzzle.js";
import type { Constant, WasmExports } from "./load.js";

export interface BoardExports extends WasmExports {
  CLUES: Constant;
  ALLOWED: Constant;
  reserveRules(words: number): number;
  layOut(): void;
}

const HEADER_WORDS = 4;
const RECORD_WORDS = 4;
const [VALUES_SWAP, CLASSIC] = [1, 2];
const [DISTINCT, PAIR, LINEAR, SEQUENCE] = [0, 1, 2, 3];
const [UNNAMED, NAMED, ROW, COLUMN, REGION, EXTRA_HOUSE] = [0, 1, 2, 3, 4, 5];

function roleOf({ isHouse, label }: Distinct): number {
  if (!isHouse) return label ? NAMED : UNNAMED;
  const name: SetName = label!.name;
  return name === "row" ? ROW : name === "column" ? COLUMN : name === "box" || name === "region" ? REGION : EXTRA_HOUSE;
}

let scratch = new Int32Array(0);
let end = 0;
/** The primitives that `scratch` holds. */
let encoded: readonly Primitive[] = [];

/** Returns where the room starts. */
function reserve(words: number): number {
  if ((end += words) > scratch.length) {
    const full = scratch;
    (scratch = new Int32Array(2 * end)).set(full);
  }
  return end - words;
}

/** For short lists, where a loop is quicker than `set`. */
function append(words: readonly number[]): void {
  const start = reserve(words.length);
  const target = scratch;
  for (let index = 0; index < words.length; index++) target[start + index] = words[index];
}

function appendTable(primitive: Pair | Sequence): number {
  const start = end;
  const isPair = primitive.kind === "pair";
  if (!isPair) append([primitive.automaton.stateCount].concat(primitive.automaton.layers));
  const words = isPair ? primitive.relation : primitive.automaton.transitions;
  const at = reserve(words.length);
  scratch.set(words, at);
  return start;
}

/** The layout as words, in `scratch`. Returns how many. */
function encode({ geometry, primitives, valuesSwap, isClassic }: Layout): number {
  // Many primitives share one relation or automaton, which is written once.
  const tables = new Map<object, number>();
  let index = 0;
  end = HEADER_WORDS;
  // Most layouts start with the same houses, whose words are still there.
  for (; index < primitives.length && primitives[index] === encoded[index] && scratch[end] === DISTINCT; index++) {
    end = scratch[end + 2];
  }
  encoded = primitives;

  for (; index < primitives.length; index++) {
    const primitive = primitives[index];
    const record = reserve(RECORD_WORDS);
    append(primitive.cells);
    let kind = DISTINCT;
    let detail: number | undefined;
    if (primitive.kind === "distinct") {
      detail = roleOf(primitive);
    } else if (primitive.kind === "linear") {
      kind = LINEAR;
      append(primitive.weights);
      detail = primitive.total;
    } else {
      kind = primitive.kind === "pair" ? PAIR : SEQUENCE;
      const table = primitive.kind === "pair" ? primitive.relation : primitive.automaton;
      if (!(detail = tables.get(table))) tables.set(table, (detail = appendTable(primitive)));
    }
    scratch[record] = kind;
    scratch[record + 1] = primitive.cells.length;
    scratch[record + 2] = end;
    scratch[record + 3] = detail;
  }
  scratch[0] = geometry.size;
  scratch[1] = geometry.cellCount;
  scratch[2] = primitives.length;
  scratch[3] = (valuesSwap ? VALUES_SWAP : 0) | (isClassic ? CLASSIC : 0);
  return end;
}

const layouts = new WeakMap<BoardExports, Layout>();

/**
 * Whether the module had other rules before. Its copy of the words is the key of all that it derives from them, so it
 * lays out nothing anew for equal rules. This may grow its memory.
 */
export function writeLayout(wasm: BoardExports, layout: Layout): boolean {
  const before = layouts.get(wasm);
  if (before === layout) return false;
  const length = encode(layout);
  const address = wasm.reserveRules(length);
  const words = new Int32Array(wasm.memory.buffer, address, length);
  layouts.set(wasm, layout);
  // The header and the records fix the length, so equal words leave nothing over.
  let equal = 0;
  while (equal < length && words[equal] === scratch[equal]) equal++;
  if (before && equal === length) return false;
  words.set(scratch.subarray(0, length));
  wasm.layOut();
  return true;
}

/** Hands over the rules, the clues and the pencil marks. Returns what `writeLayout` does. */
export function writeBoard(wasm: BoardExports, { layout, size, values, allowed }: Board): boolean {
  const isNew = writeLayout(wasm, layout);
  const { buffer } = wasm.memory;
  new Uint8Array(buffer).set(values, wasm.CLUES.value);
  const masks = new Uint32Array(buffer, wasm.ALLOWED.value, values.length);
  if (allowed) masks.set(allowed);
  else masks.fill((1 << size) - 1);
  return isNew;
}

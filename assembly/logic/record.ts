// Steps as the binding reads them (bindings/logic/record.ts): i32 words, one record after another. A step that rests
// on others is written after them, and its links say where they are.
//
//   a record   the header of step.ts | cells | houses | rules | eliminations | notes | links
//
// Houses, cages and rules are all given as primitives.

import { cagePrimitive, houseCount, housePrimitive } from "../board/layout";
import { Table } from "./arrays";
import { Header, step, stepCells, stepEliminations, stepHouses, stepLinks, stepNotes, stepRules } from "./step";

const MAX_WORDS: i32 = 1 << 20;
/** The most that one record takes. */
const RECORD_WORDS: i32 = 1 << 17;

export const RECORDS = memory.data(MAX_WORDS * 4, 16);
const WORDS = changetype<Table<i32>>(RECORDS);

let end: i32 = 0;

/** Whether the caller will read the steps. A rating does not. */
export let isRecording: bool = false;

export function startRecords(recording: bool): void {
  isRecording = recording;
  end = 0;
}

/** Whether a step can be written, and leave room for those that it is nested in. */
export function hasRoomToNest(): bool {
  return end < MAX_WORDS - 4 * RECORD_WORDS;
}

function append<T>(list: Table<T>, length: i32): void {
  for (let i = 0; i < length; i++) WORDS[end++] = <i32>list[i];
}

/** Writes `step` down, and gives the offset of its record in words. */
export function recordStep(): i32 {
  const start = end;
  append(changetype<Table<i32>>(step), offsetof<Header>() / 4);
  append(stepCells, step.cellCount);
  for (let i = 0; i < step.houseCount; i++) {
    const house = <i32>stepHouses[i];
    WORDS[end++] = house < houseCount ? housePrimitive(house) : cagePrimitive(house - houseCount);
  }
  append(stepRules, step.ruleCount);
  append(stepEliminations, step.eliminationCount);
  append(stepNotes, step.noteCount);
  append(stepLinks, 3 * step.linkCount);
  return start;
}

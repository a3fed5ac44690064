// Which digits a Linear leaves its cells. Cells of one weight that all see each other form a group, whose digits
// differ. First each group's possible sums are found, then the sums that the other groups can make up for.
//
// A set of sums is a u64. It adds up digits, not values, so that it fits.

import { size } from "../../board/layout";
import { detailOf, lengthOf, weightOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { bit, countOf, hasSeveral, lowest } from "../bits";
import { sees } from "../geometry";
import { spend } from "../work";
import { KEPT, MASKS, MAX_LENGTH } from "./masks";

/** Up to this size a group may be a whole house, since a table has room for each set of digits. */
const SMALL: i32 = 9;
/** With more partial totals than this, each group is only held between the bounds that the others leave it. */
const MAX_TOTALS: i32 = 1 << 14;

/** The indexes of the cells with several digits, group after group. */
const MEMBERS = changetype<Table<i32>>(memory.data(MAX_LENGTH * 4, 16));
const GROUP_STARTS = changetype<Table<i32>>(memory.data((MAX_LENGTH + 1) * 4, 16));
const WEIGHTS = changetype<Table<i32>>(memory.data(MAX_LENGTH * 4, 16));
const POSSIBLE = changetype<Table<u64>>(memory.data(MAX_LENGTH * 8, 16));
const USABLE = changetype<Table<u64>>(memory.data(MAX_LENGTH * 8, 16));
/** For each member and digit, the sums that its group can have then. */
const SUMS_WITH = changetype<Table<u64>>(memory.data(MAX_LENGTH * 32 * 8, 16));
// For each set of digits used, the sums that it leads to, if its stamp is the group's.
const KNOWN_SUMS = changetype<Table<u64>>(memory.data(8 << SMALL, 16));
const STAMPS = changetype<Table<u64>>(memory.data(8 << SMALL, 16));
// The least and the most that the groups from this one on can add, and where their totals lie in REACHES.
const LEAST = changetype<Table<i64>>(memory.data((MAX_LENGTH + 1) * 8, 16));
const MOST = changetype<Table<i64>>(memory.data((MAX_LENGTH + 1) * 8, 16));
const OFFSETS = changetype<Table<i32>>(memory.data(MAX_LENGTH * 4, 16));
/** 0 if not yet known, 1 for no, 2 for yes. */
const REACHES = changetype<Table<u8>>(memory.data(MAX_TOTALS, 16));

let groupCount: i32 = 0;
let stamp: u64 = 0;

function joinsGroup(linear: i32, index: i32, start: i32, end: i32): bool {
  if (weightOf(linear, index) != WEIGHTS[groupCount]) return false;
  for (let i = start; i < end; i++) if (!sees(memberOf(linear, MEMBERS[i]), memberOf(linear, index))) return false;
  return true;
}

function formGroups(linear: i32, members: i32): void {
  const longest = size <= SMALL ? SMALL : min(3, 63 / (size - 1));
  groupCount = 0;
  for (let start = 0, end = 1; start < members; start = end++, groupCount++) {
    GROUP_STARTS[groupCount] = start;
    WEIGHTS[groupCount] = weightOf(linear, MEMBERS[start]);
    spend(members - start);
    for (let i = end; i < members && end - start < longest; i++) {
      const index = MEMBERS[i];
      if (!joinsGroup(linear, index, start, end)) continue;
      MEMBERS[i] = MEMBERS[end];
      MEMBERS[end++] = index;
    }
  }
  GROUP_STARTS[groupCount] = members;
}

/** The sums of a group whose members before `member` have the digits `used`, which add up to `sum`. */
function sumsFrom(member: i32, end: i32, used: u32, sum: i32): u64 {
  const isKept = size <= SMALL;
  if (isKept && STAMPS[used] == stamp) return KNOWN_SUMS[used];
  let sums: u64 = 0;
  let rest = MASKS[MEMBERS[member]] & ~used;
  spend(countOf(rest) + 1);
  for (; rest; rest &= rest - 1) {
    const digit = lowest(rest);
    const further =
      member + 1 == end ? (<u64>1) << (sum + digit) : sumsFrom(member + 1, end, used | bit(digit), sum + digit);
    SUMS_WITH[(member << 5) + digit] |= further;
    sums |= further;
  }
  if (!isKept) return sums;
  STAMPS[used] = stamp;
  KNOWN_SUMS[used] = sums;
  return sums;
}

/** Whether the groups from this one on can add `missing`. It marks each sum that helps. */
function canReach(group: i32, missing: i64): bool {
  if (missing < LEAST[group] || missing > MOST[group]) return false;
  if (group == groupCount) return true;
  const at = OFFSETS[group] + <i32>(missing - LEAST[group]);
  if (REACHES[at]) return REACHES[at] == 2;
  let usable: u64 = 0;
  spend(<i32>popcnt(POSSIBLE[group]));
  for (let rest = POSSIBLE[group]; rest; rest &= rest - 1) {
    if (canReach(group + 1, missing - WEIGHTS[group] * <i64>ctz(rest))) usable |= rest & -rest;
  }
  USABLE[group] |= usable;
  REACHES[at] = usable ? 2 : 1;
  return usable != 0;
}

function keepWithinBounds(missing: i64): bool {
  for (let group = 0; group < groupCount; group++) {
    const least = missing - (MOST[0] - MOST[group] + MOST[group + 1]);
    const most = missing - (LEAST[0] - LEAST[group] + LEAST[group + 1]);
    for (let rest = POSSIBLE[group]; rest; rest &= rest - 1) {
      const term = WEIGHTS[group] * <i64>ctz(rest);
      if (term >= least && term <= most) USABLE[group] |= rest & -rest;
    }
    if (!USABLE[group]) return false;
  }
  return true;
}

/** Finds each group's sums and the bounds. Returns how many partial totals there can be, or -1 for none. */
function measureGroups(): i64 {
  let totals: i64 = 0;
  LEAST[groupCount] = 0;
  MOST[groupCount] = 0;
  for (let group = groupCount - 1; group >= 0; group--) {
    stamp++;
    const sums = sumsFrom(GROUP_STARTS[group], GROUP_STARTS[group + 1], 0, 0);
    if (!sums) return -1;
    const low = WEIGHTS[group] * <i64>ctz(sums);
    const high = WEIGHTS[group] * (63 - <i64>clz(sums));
    POSSIBLE[group] = sums;
    USABLE[group] = 0;
    LEAST[group] = LEAST[group + 1] + min(low, high);
    MOST[group] = MOST[group + 1] + max(low, high);
    OFFSETS[group] = <i32>totals;
    totals += MOST[group] - LEAST[group] + 1;
  }
  return totals;
}

/** Fills KEPT from MASKS. False if the sum cannot be made. */
export function filterSum(linear: i32): bool {
  let missing = <i64>detailOf(linear);
  let members = 0;
  for (let i = 0; i < lengthOf(linear); i++) {
    const isOpen = hasSeveral(MASKS[i]);
    KEPT[i] = isOpen ? 0 : MASKS[i];
    missing -= <i64>weightOf(linear, i) * (isOpen ? 1 : lowest(MASKS[i]) + 1);
    if (!isOpen) continue;
    for (let rest = MASKS[i]; rest; rest &= rest - 1) SUMS_WITH[(members << 5) + lowest(rest)] = 0;
    MEMBERS[members++] = i;
  }
  formGroups(linear, members);
  const totals = measureGroups();
  if (totals < 0) return false;
  if (totals <= MAX_TOTALS) REACHES.clear(<i32>totals);
  if (!(totals <= MAX_TOTALS ? canReach(0, missing) : keepWithinBounds(missing))) return false;
  for (let group = 0; group < groupCount; group++) {
    for (let member = GROUP_STARTS[group]; member < GROUP_STARTS[group + 1]; member++) {
      for (let rest = MASKS[MEMBERS[member]]; rest; rest &= rest - 1) {
        if (SUMS_WITH[(member << 5) + lowest(rest)] & USABLE[group]) KEPT[MEMBERS[member]] |= rest & -rest;
      }
    }
  }
  return true;
}

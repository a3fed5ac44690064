/** Text, or text and a whole number from 0, as in `["ratio", 2]`. To join the two would cost more than the look-up. */
export type Name = string | readonly [string, number];

const NUMBERS = 1024;

/**
 * Remembers what was made for each name and `shape`, a whole number. It starts afresh once the weights of its values
 * pass `capacity`.
 */
export function boundedCache<Value>(
  capacity: number,
  weigh: (value: Value) => number = () => 1,
): (name: Name, make: () => Value, shape?: number) => Value {
  const known = new Map<string, Map<number, Value>>();
  let weight = 0;
  return (name, make, shape = 0) => {
    const isNumbered = typeof name !== "string" && name[1] < NUMBERS;
    const text = isNumbered ? name[0] : `${name}`;
    const number = shape * NUMBERS + (isNumbered ? name[1] : 0);
    let value = known.get(text)?.get(number);
    if (value !== undefined) return value;
    value = make();
    if ((weight += weigh(value)) > capacity) {
      known.clear();
      weight = weigh(value);
    }
    known.set(text, (known.get(text) ?? new Map<number, Value>()).set(number, value));
    return value;
  };
}

/** Remembers what was made for each object, such as a geometry, for as long as that lives. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key)!;
}

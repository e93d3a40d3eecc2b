/** What the oldest supported browsers lack. */

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_item, index) => first + index);
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** Lowest first. Each item is weighed once. */
export function sortedBy<Item>(items: Item[], weigh: (item: Item) => number): Item[] {
  const weighed = items.map((item) => ({ item, weight: weigh(item) }));
  return weighed.sort((a, b) => a.weight - b.weight).map(({ item }) => item);
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * Returns a maximum matching of a bipartite graph as [left, right] pairs, by augmenting paths.
 * `findNeighbours(left)` lists the right vertices of each of the `leftCount` left ones.
 */
export function findMaxMatching(
  leftCount: number,
  findNeighbours: (left: number) => number[],
): [number, number][] {
  const leftByRight = new Map<number, number>();
  const rightByLeft = new Map<number, number>();
  for (let root = 0; root < leftCount; root++) {
    // A breadth-first search, since a long path would overflow the stack of a recursive one.
    const parentByRight = new Map<number, number>();
    const queue = [root];
    let right: number | undefined;
    for (const left of queue) {
      const unvisited = findNeighbours(left).filter((other) => !parentByRight.has(other));
      for (const other of unvisited) {
        parentByRight.set(other, left);
        const partner = leftByRight.get(other);
        if (partner === undefined) right ??= other;
        else queue.push(partner);
      }
      if (right !== undefined) break;
    }
    while (right !== undefined) {
      const left = parentByRight.get(right) as number;
      const previous = rightByLeft.get(left);
      leftByRight.set(right, left);
      rightByLeft.set(left, right);
      right = previous;
    }
  }
  return [...rightByLeft];
}

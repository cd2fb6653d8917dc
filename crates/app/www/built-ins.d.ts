// The type checker knows the JavaScript of 2022, which the oldest supported browsers have. They also have these.

interface Array<T> {
  findLast(isWanted: (item: T) => unknown): T | undefined;
}

export const IS_FULL = process.env.TEST_SIZE === 'full';

let isRefused = false;

/** The size of a test that can be long: the first under `npm test`, and the second under `npm run test:slow`. */
export function sized<T>(quick: T, full: T): T {
  if (isRefused) throw new Error('End this test’s title with @sized, or it never runs at its full size.');
  return IS_FULL ? full : quick;
}

/** Makes `sized` throw until the returned function is called. */
export function refuseSizes(): () => void {
  isRefused = true;
  return () => {
    isRefused = false;
  };
}

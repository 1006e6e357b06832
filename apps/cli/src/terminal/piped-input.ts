import { type Readable, Transform } from 'node:stream';

/** No answer or roll is anywhere near this many bytes. */
export const LONGEST_LINE = 4096;

const [NEWLINE, RETURN] = [10, 13];

/** Standard input, which ends just after a line has passed the limit, so that an endless one cannot fill the memory. */
export function pipedInput(): Readable {
  let length = 0;
  const guard = new Transform({
    transform(chunk: Buffer, _, done): void {
      const excess = chunk.findIndex((byte) => {
        length = byte === NEWLINE || byte === RETURN ? 0 : length + 1;
        return length > LONGEST_LINE;
      });
      if (excess === -1) done(null, chunk);
      else {
        process.stdin.destroy();
        this.push(chunk.subarray(0, excess + 1));
        this.push(null);
      }
    },
  });
  return process.stdin.pipe(guard);
}

import type { Room } from '@zilch-dice/client';
import { UsageError } from '../errors.js';

/** Settles once a room meets a condition. It is refused if the table disappears first. */
export function until(room: Room, holds: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (room.connection !== 'gone' && !holds()) return;
      for (const stop of stops) stop?.();
      if (room.connection === 'gone') reject(new UsageError('This table is no longer on the server.'));
      else resolve();
    };
    const stops = [room.subscribe(check), room.table?.subscribe(check)];
    check();
  });
}

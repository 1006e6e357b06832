import type { DeviceClub } from '@zilch-dice/client/internal';
import { useEffect, useState } from 'preact/hooks';
import { clubNotes } from '../storage/club-notes.js';
import { gameChanges } from '../storage/games.js';
import { clubOn } from './device-clubs.js';

type Waiting = Awaited<ReturnType<DeviceClub['waiting']>>;

/** The games on this device that a club does not have as they are here. */
export function useWaiting(clubId: string | undefined): Waiting {
  const [waiting, setWaiting] = useState<Waiting>([]);
  useEffect(() => {
    let isWanted = true;
    if (clubId)
      void clubOn(clubId)
        .waiting()
        .then((found) => isWanted && setWaiting(found));
    return () => {
      isWanted = false;
    };
  }, [clubId, clubId && clubNotes(clubId).value, gameChanges.value]);
  return waiting;
}

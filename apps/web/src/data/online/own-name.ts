import { attemptAsync } from '../../platform/attempt.js';
import { givenName, setOwnName } from '../storage/own-name.js';
import { me } from './me.js';

/** Gives this device and its linked ones the same name, which is the latest. With no answer, nothing changes. */
export async function shareOwnName(): Promise<void> {
  const { value: latest } = await attemptAsync(() => me.shareName(givenName()));
  if (latest && latest.at >= (givenName()?.at ?? 0)) setOwnName(latest);
}

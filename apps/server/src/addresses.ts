import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** What to open on this machine. */
  readonly own: string;
  /** What other devices open. Null on loopback. */
  readonly shared: string | null;
}

export function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address.startsWith('127.') || address === '::1') return { own: urlOf(address), shared: null };
  if (address !== '0.0.0.0' && address !== '::') return { own: urlOf(address), shared: urlOf(address) };
  const outward = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => found.address);
  // A home network is far more often in this range than a container's bridge or a VPN is.
  const likeliest = outward.find((host) => host.startsWith('192.168.')) ?? outward[0];
  return { own: urlOf('127.0.0.1'), shared: likeliest ? urlOf(likeliest) : null };
}

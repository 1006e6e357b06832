export interface TableAddress {
  /** Ends with a slash. */
  readonly server: string;
  readonly id: string;
}

/** The id is in the hash, which a browser sends to no server and puts in no referrer. */
export function linkTo({ server, id }: TableAddress): string {
  return `${server}#/table/${id}`;
}

/** A server's address as people type it, with or without `http://`. Null if it is not one. */
export function readServer(text: string): string | null {
  const address = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  if (!URL.canParse(address)) return null;
  const { protocol, origin, pathname } = new URL(address);
  return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/?(index\.html)?$/, '/') : null;
}

/** A link without the brackets or the punctuation that a chat may put round it. */
function bareLink(text: string): string {
  return text.trim().replace(/^<|[/>.,!?)»。！），？]+$/g, '');
}

/** Null if the text is not a table's link. */
export function readLink(text: string): TableAddress | null {
  const [, address = '', id] = /^(.+?)(?:#\/table|api\/tables)\/([\w-]+)$/.exec(bareLink(text)) ?? [];
  const server = readServer(address);
  return server && id ? { server, id } : null;
}

/** Anyone may follow the club with this. With its invitation, it makes a keeper. */
export function clubLink({ server, id }: TableAddress, invitation?: string): string {
  return `${server}#/club/${id}${invitation ? `/keep/${invitation}` : ''}`;
}

/** The link to any page of a club will do. Null if the text is not one. */
export function readClubLink(text: string): TableAddress | null {
  const [, address = '', id] = /^(.+?)(?:#\/club|api\/clubs)\/([\w-]+)(\/.*)?$/.exec(bareLink(text)) ?? [];
  const server = readServer(address);
  return server && id ? { server, id } : null;
}

/** Whoever opens this link becomes one of the devices of the person who made the code. */
export function deviceLink(server: string, code: string): string {
  return `${server}#/link/${code}`;
}

/** Null if the text is not a device's link. */
export function readDeviceLink(text: string): { server: string; code: string } | null {
  const [, address = '', code] = /^(.+?)#\/link\/([\w-]+)$/.exec(bareLink(text.normalize('NFKC'))) ?? [];
  const server = readServer(address);
  return server && code ? { server, code } : null;
}

/** Whether an address works only on the machine that it is opened on. */
export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost\.?|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}

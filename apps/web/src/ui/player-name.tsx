import type { VNode } from 'preact';

/** Names that share fewer letters than this are told apart however they are cut. */
const ALIKE = 4;

/** Where a name first differs from the one most like it, moved back to the start of that word if it is near. */
function partingOf(name: string, among: readonly string[]): number {
  const letters = [...name.toLowerCase()];
  const sharedWith = (other: string): number => {
    const theirs = [...other.toLowerCase()];
    const at = letters.findIndex((letter, index) => letter !== theirs[index]);
    return at === -1 ? Math.max(0, letters.length - 2) : at;
  };
  const shared = Math.max(0, ...among.filter((other) => other !== name).map(sharedWith));
  const wordStart = letters.lastIndexOf(' ', shared - 1) + 1;
  return shared < ALIKE ? 0 : shared - wordStart <= 2 ? wordStart : shared - 1;
}

/** A name on one line. Where it has to be cut, what it shares with another at the table goes first. */
export function PlayerName({ name, among }: { name: string; among: readonly string[] }): VNode {
  const letters = [...name];
  const parting = partingOf(name, among);
  return (
    <bdi class="name" title={name}>
      {parting > 0 && <span class="shared">{letters.slice(0, parting).join('')}</span>}
      <span>{letters.slice(parting).join('')}</span>
    </bdi>
  );
}

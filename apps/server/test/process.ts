import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BIN = join(import.meta.dirname, '../dist/main.js');

/** The built server on a free port of loopback, with a database of its own. `limits` are shell commands run before it. */
export async function launchServer(args = '--tables-per-hour 0', limits = '') {
  const data = mkdtempSync(join(tmpdir(), 'zilch-server-'));
  let child: ReturnType<typeof spawn>;
  const server = {
    data,
    url: '',
    port: 0,
    log: '',
    async start(before = limits) {
      const command = `${before}\nexec "${process.execPath}" "${BIN}" --data "${data}" --port ${server.port} ${args}`;
      child = spawn('bash', ['-c', command]);
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          server.log += chunk;
        });
      }
      const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
      server.url = /http\S+/.exec(String(line))?.[0];
      if (!server.url) throw new Error(`The server did not start: ${server.log}`);
      server.port = Number(new URL(server.url).port);
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    async restart() {
      await server.kill();
      await server.start('');
    },
    async remove() {
      await server.kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

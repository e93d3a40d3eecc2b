/** Runs `deno test` with one server for all files. Arguments go to `deno test`, in place of the usual folder. */

import { ADDRESS_VARIABLE, startServer } from "./support/server.ts";

const server = await startServer();
try {
  const chosen = Deno.args.length ? Deno.args : [import.meta.dirname];
  const tests = new Deno.Command(Deno.execPath(), {
    args: ["test", "--allow-all", "--no-check", "--parallel", ...chosen],
    env: { [ADDRESS_VARIABLE]: server.address },
  });
  Deno.exitCode = (await tests.spawn().status).code;
} finally {
  await server.stop();
}

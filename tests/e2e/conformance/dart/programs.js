// Running Dart's tools from a test.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
export const ROOT = join(HERE, "../../../..");

/** Gives what the program printed. One that does not exit by itself fails. */
export async function run(program, values, options) {
  const running = promisify(execFile)(program, values, { timeout: 300_000, ...options });
  const { stdout } = await running.catch(({ message, stdout }) => Promise.reject(new Error(message + stdout)));
  return stdout;
}

/** A directory for the tests of the calling file. */
export function scratchForFile() {
  const scratch = mkdtempSync(join(tmpdir(), "hiddenfleet-dart-"));
  after(() => rmSync(scratch, { recursive: true }));
  return scratch;
}

// Runs the programs that the C# tests build.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const RUNTIMES = ["dotnet", "mono"];

/** Gives the program's output. If it fails, the error has all that it wrote. */
export async function run(program, args, options) {
  const ran = promisify(execFile)(program, args, { timeout: 600_000, ...options });
  return (await ran.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))).stdout;
}

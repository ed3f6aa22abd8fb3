import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './checkout.js';
import { ScriptError } from './script.js';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/**
 * For preparation, which must leave stdout to the command that the user asked for.
 * @type {import('node:child_process').StdioOptions}
 */
export const TO_STDERR = ['ignore', 2, 2];

/**
 * Runs a program in the checkout and gives its exit code. A signal to stop goes on to the program,
 * and then ends this process too, so that the next step does not start.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runProgram(program, args, options = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    child.once('exit', () => process.exit(128 + constants.signals[signal]));
    child.kill(signal);
  };
  process.on('SIGINT', passOn).on('SIGTERM', passOn);

  /** @type {Promise<number>} */
  const ended = new Promise((resolve, reject) => {
    child.once('error', ({ message }) =>
      reject(new ScriptError(`Cannot run ${program}: ${message}`)),
    );
    child.once('exit', (code) => resolve(code ?? 1));
  });
  return ended.finally(() => process.off('SIGINT', passOn).off('SIGTERM', passOn));
}

/**
 * The script behind an installed package's command. Node runs it without a shell on every system.
 * @param {string} packageName
 * @returns {string}
 */
export function toolPath(packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const [script] = typeof bin === 'string' ? [bin] : Object.values(bin);
  if (!script) throw new Error(`${packageName} has no command.`);
  return join(folder, script);
}

/**
 * @param {string} packageName
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runTool(packageName, args, options) {
  return runProgram(process.execPath, [toolPath(packageName), ...args], options);
}

import { spawn } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

/** A program could not be run to a good end. The message says why, as the rest of a sentence. */
export class ProgramFailure extends Error {}

export interface ProgramOptions {
  /** Its working, home and temporary folder, so that it reads nobody's configuration. */
  folder: string;
  /** Where its standard output is kept. */
  outputPath: string;
  /** For standard output and standard error together. */
  maxBytes: number;
  signal: AbortSignal;
  /** Hears each line of both streams, cut to a length that suits progress and errors. */
  onLine?(line: string): void;
}

const MAX_LINE = 1000;
/** All that a program learns of this process's environment, which holds secrets. */
const INHERITED = ['PATH', 'JAVA_HOME'];

function environmentIn(folder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.includes(name));
  return { ...Object.fromEntries(inherited), HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8' };
}

function lineSplitter(onLine: (line: string) => void): (chunk: Buffer) => void {
  let begun = '';
  return (chunk) => {
    const lines = (begun + chunk.toString()).split('\n').map((line) => line.slice(0, MAX_LINE));
    begun = lines.pop() ?? '';
    lines.forEach((line) => onLine(line));
  };
}

/**
 * Runs a program without a shell, in a process group of its own that ends when it does. Give it
 * only addresses from `Outbound.destinations`. It throws a `ProgramFailure`, or the signal's reason.
 */
export async function runProgram(
  path: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<void> {
  const { folder, outputPath, maxBytes, signal } = options;
  signal.throwIfAborted();
  const output = openSync(outputPath, 'w', 0o600);
  const child = spawn(path, args, {
    cwd: folder,
    env: environmentIn(folder),
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const endGroup = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  // A process that left the group could otherwise hold the pipes open for ever.
  const abandon = (): void => {
    endGroup();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  let problem: string | undefined;
  let lastWords = '';
  let bytes = 0;

  const listen = (stream: NodeJS.ReadableStream, isOutput: boolean): void => {
    const split = lineSplitter((line) => {
      if (!isOutput && line.trim()) lastWords = stripVTControlCharacters(line).trim();
      options.onLine?.(line);
    });
    stream.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) problem ??= `wrote more than ${maxBytes / 2 ** 20} MB, and was ended.`;
      try {
        if (isOutput && !problem) writeSync(output, chunk);
      } catch {
        problem = 'wrote output that could not be kept. The disk may be full.';
      }
      if (problem) abandon();
      else split(chunk);
    });
  };
  listen(child.stdout, true);
  listen(child.stderr, false);
  child.on('error', (error: NodeJS.ErrnoException) => {
    problem ??= `could not be started (${error.code}).`;
  });
  child.once('exit', endGroup);
  signal.addEventListener('abort', abandon);
  process.once('exit', endGroup);

  await new Promise((resolve) => child.once('close', resolve));
  process.off('exit', endGroup);
  signal.removeEventListener('abort', abandon);
  closeSync(output);
  signal.throwIfAborted();
  if (problem) throw new ProgramFailure(problem);
  if (child.exitCode === 0) return;
  const ending = child.signalCode
    ? `was ended by ${child.signalCode}`
    : `exited with status ${child.exitCode}`;
  throw new ProgramFailure(lastWords ? `${ending}: ${lastWords.slice(0, 200)}` : `${ending}.`);
}

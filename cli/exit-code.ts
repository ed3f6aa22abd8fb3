import { StartupError } from '../api/platform/settings/settings';

/** A command line that cannot be understood. */
export class UsageError extends Error {}

function isUsageError(error: unknown): error is Error {
  const isFromParser =
    error instanceof TypeError &&
    'code' in error &&
    String(error.code).startsWith('ERR_PARSE_ARGS');
  return error instanceof UsageError || isFromParser;
}

/** Runs a command. A failure that the user can mend is printed without a stack trace. */
export async function exitCodeOf(command: () => Promise<number>, usage: string): Promise<number> {
  try {
    return await command();
  } catch (error) {
    if (isUsageError(error)) {
      console.error(`${error.message}\n\n${usage}`);
      return 2;
    }
    console.error(error instanceof StartupError ? error.message : error);
    return 1;
  }
}

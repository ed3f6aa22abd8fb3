import { ApiError } from '../../platform/errors';

export interface Problem {
  line: number;
  column: string;
  cause: string;
}

const MAX_TOLD = 50;

/** The reply's `error` is the first cause, and `fields.file` has the others too. */
export function badFile(causes: string[]): ApiError {
  const untold = causes.length - MAX_TOLD;
  const file = [...causes.slice(0, MAX_TOLD), ...(untold > 0 ? [`And ${untold} more.`] : [])];
  const extra = { error: causes[0] ?? '' };
  return new ApiError(422, 'INVALID_DEMO_FILE', 'The demo file was refused', { file }, extra);
}

export function requireNone(problems: Problem[]): void {
  if (problems.length === 0) return;
  throw badFile(
    [...problems]
      .sort((left, right) => left.line - right.line)
      .map(({ line, column, cause }) => `Line ${line}, ${column}: ${cause}`),
  );
}

/** For rows that no file holds. */
export function withoutPlace(cause: string): string {
  return cause.replace(/^Line \d+, \w+: /, '');
}

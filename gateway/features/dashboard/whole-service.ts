import type { Context } from '../../context';
import { orNull } from '../../upstream';

interface Named {
  company?: unknown;
  organisation?: unknown;
}

/** A resolver of `Query` as one of `Workspace`: null within a company or an organisation, or without the right. */
export function forWholeService<Args, Result>(
  resolve: (parent: unknown, args: Args, context: Context) => Promise<Result>,
): (workspace: Named, args: Args, context: Context) => Promise<Result | null> | null {
  return ({ company, organisation }, args, context) =>
    company || organisation ? null : orNull(resolve(undefined, args, context), 403);
}

import { graphql } from 'react-relay';
import { replace, useNavigate, useSearchParams, type LoaderFunctionArgs } from 'react-router';
import type { visitorQuery as VisitorQuery } from '../../__generated__/visitorQuery.graphql';
import { safeNext } from '../../app/guards';
import { resetEnvironment } from '../../app/loaded';
import { runUnstored } from '../../app/unstored';

export const visitorQuery = graphql`
  query visitorQuery {
    viewer {
      isAdmin
      email
      isPasswordChangeRequired
      isMfaRequired
      isMfaEnabled
      isSingleSignOn
      isImpersonating
      passwordUpdatedAt
    }
    isMfaChallengePending
    signInProviders {
      key
      label
      isEnabled
    }
  }
`;

export type Visitor = VisitorQuery['response'];

/** The loader of a screen outside the shell. `elsewhere` says where this visitor belongs instead. */
export function visitorLoader(
  elsewhere: (visitor: Visitor, next: string | null) => string | false | undefined,
): (args: LoaderFunctionArgs) => Promise<Visitor> {
  return async ({ request }) => {
    resetEnvironment();
    const visitor = await runUnstored<VisitorQuery>(visitorQuery, {});
    const to = elsewhere(visitor, new URL(request.url).searchParams.get('next'));
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader redirects
    if (to) throw replace(to);
    return visitor;
  };
}

export const loggedOutOnly = visitorLoader(({ viewer }) => Boolean(viewer) && '/');

/** Leaves a step of signing in for the screen that the address names, with nothing loaded before it. */
export function useOnward(): (isAdmin: boolean) => void {
  const navigate = useNavigate();
  const next = useSearchParams()[0].get('next');
  return (isAdmin) => {
    resetEnvironment();
    void navigate(safeNext(next, isAdmin), { replace: true });
  };
}

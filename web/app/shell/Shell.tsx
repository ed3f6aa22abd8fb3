import { Suspense, useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import {
  fetchQuery,
  RelayEnvironmentProvider,
  useFragment,
  useLazyLoadQuery,
  useRelayEnvironment,
} from 'react-relay';
import { Navigate, useLocation, useNavigate, useParams, useRouteError } from 'react-router';
import type { workspace_query$key } from '../../__generated__/workspace_query.graphql';
import type { workspaceQuery as WorkspaceQuery } from '../../__generated__/workspaceQuery.graphql';
import { useLogOut } from '../../features/auth/use-log-out';
import { Empty, PageSpinner } from '../../ui/states';
import { toastError } from '../../ui/toasts';
import { CrashScreen } from '../error-screens';
import { guard, onTheWayTo } from '../guards';
import { RequestError } from '../http';
import { useChangeStream } from '../live/stream';
import { currentEnvironment } from '../relay';
import { scopeOf, type Scope } from '../scope';
import { useRouteRules } from '../screen-route';
import { createWorkspace, WorkspaceContext, workspaceFragment, workspaceQuery } from '../workspace';
import { Layout } from './Layout';

const NOTICE_MS = 1500;
const REFRESH_MS = 60_000;

function Unauthorised(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate('/', { replace: true }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <main>
      <Empty title="Unauthorised access, redirecting..." />
    </main>
  );
}

function LostContext(): ReactNode {
  useEffect(() => {
    toastError('Company context is missing or invalid. Redirecting to the dashboard for safety.');
  }, []);
  return <Navigate to="/" replace />;
}

/** Without their own company there is no dashboard to fall back on. */
function LostOwnCompany(): ReactNode {
  const logOut = useLogOut();
  const leave = useEffectEvent(() => {
    toastError('Company not found.');
    logOut();
  });
  useEffect(() => leave(), []);
  return <PageSpinner />;
}

/** So that a changed role, licence or grant shows without a reload. */
function useWorkspaceRefresh(scope: Scope): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    const refresh = (): void =>
      void fetchQuery(environment, workspaceQuery, scope).subscribe({ error: () => undefined });
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [environment, scope]);
}

function ChangeStream(): ReactNode {
  useChangeStream();
  return null;
}

function Guarded(): ReactNode {
  const location = useLocation();
  const rules = useRouteRules();
  const { companyUuid, organisationUuid } = useParams();
  const scope = useMemo(
    () => scopeOf({ companyUuid, organisationUuid }),
    [companyUuid, organisationUuid],
  );
  useWorkspaceRefresh(scope);
  // The screen's own query has brought this along, so it is read from the store.
  const query = useLazyLoadQuery<WorkspaceQuery>(workspaceQuery, scope);
  const { viewer, workspace: loaded } = useFragment<workspace_query$key>(workspaceFragment, query);
  const workspace = useMemo(
    () => viewer && loaded && createWorkspace(viewer, loaded, scope),
    [viewer, loaded, scope],
  );

  const verdict = guard(viewer, location, rules);
  if (verdict) return verdict.denied ? <Unauthorised /> : <Navigate to={verdict.to} replace />;
  if (!workspace) return companyUuid || organisationUuid ? <LostContext /> : <LostOwnCompany />;
  return (
    <WorkspaceContext value={workspace}>
      <ChangeStream />
      <Layout />
    </WorkspaceContext>
  );
}

/** Everything behind the login. */
export function Component(): ReactNode {
  const [environment] = useState(currentEnvironment);
  return (
    <RelayEnvironmentProvider environment={environment}>
      <Suspense fallback={<PageSpinner />}>
        <Guarded />
      </Suspense>
    </RelayEnvironmentProvider>
  );
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  const { pathname, search } = useLocation();
  const detour = error instanceof RequestError && error.detour;
  return detour ? <Navigate to={onTheWayTo(detour, pathname + search)} replace /> : <CrashScreen />;
}

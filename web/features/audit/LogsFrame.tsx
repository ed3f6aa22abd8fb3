import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen } from '../../ui/Screen';

const PAGES = {
  'Activity Log': 'activity-log',
  'Login Audit': 'login-audit',
  'API Requests': 'api-request-logs',
};

/** Staff see every company's entries, unless the address names one. */
export function useSpansCompanies(): boolean {
  const { viewer, scope, singleCompany } = useWorkspace();
  return !singleCompany || (viewer.isAdmin && !scope.companyUuid);
}

export function LogsFrame({
  page,
  actions,
  children,
}: {
  page: keyof typeof PAGES;
  actions: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { path } = useWorkspace();
  const tabs = Object.entries(PAGES).map(([label, to]) => ({
    label,
    to: path(to),
    isCurrent: label === page,
  }));
  return (
    <Screen
      title="Logs"
      trail={[{ label: 'Logs', to: path('activity-log') }, { label: page }]}
      actions={actions}
    >
      <LinkTabs label="Logs" tabs={tabs} />
      {children}
    </Screen>
  );
}

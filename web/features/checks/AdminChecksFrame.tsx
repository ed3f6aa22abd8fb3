import type { ReactNode } from 'react';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen } from '../../ui/Screen';

export const ADMIN_TABS = {
  Checks: '/admin/checks',
  'OSINT Plugins': '/admin/checks/osint-plugins',
  'External Search': '/admin/checks/external-search',
  'Vulnerability Scans': '/admin/checks/vulnerability-scans',
  'News Feeds': '/admin/checks/news-feeds',
};

/** The frame that the tabs of the admin's Checks page share. */
export function AdminChecksFrame({
  tab,
  actions,
  children,
}: {
  tab: keyof typeof ADMIN_TABS;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const tabs = Object.entries(ADMIN_TABS).map(([label, to]) => ({
    label,
    to,
    isCurrent: label === tab,
  }));
  return (
    <Screen title="Checks" actions={actions}>
      <LinkTabs label="Checks" tabs={tabs} />
      {children}
    </Screen>
  );
}

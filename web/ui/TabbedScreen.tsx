import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LinkTabs } from './LinkTabs';
import { Screen } from './Screen';

interface TabbedScreenProps {
  title: string;
  /** Each tab's label and address. With only one, there are none. */
  tabs: readonly (readonly [label: string, to: string])[];
  actions?: ReactNode;
  children: ReactNode;
}

/** A screen whose parts have addresses of their own. */
export function TabbedScreen({ title, tabs, actions, children }: TabbedScreenProps): ReactNode {
  const { pathname } = useLocation();
  const links = tabs.map(([label, to]) => ({ label, to, isCurrent: pathname === to }));
  return (
    <Screen title={title} actions={actions}>
      {tabs.length > 1 && <LinkTabs label={title} tabs={links} />}
      {children}
    </Screen>
  );
}

import type { ReactNode } from 'react';
import { TabbedScreen } from '../../ui/TabbedScreen';

const TABS = [
  ['General', '/admin/settings'],
  ['Environment', '/admin/settings/environment'],
  ['Tests', '/tests'],
  ['Jobs', '/tests/jobs'],
  ['Demo Accounts', '/demo-accounts'],
] as const;

export function AdminSettingsFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <TabbedScreen title="Settings" tabs={TABS} actions={actions}>
      {children}
    </TabbedScreen>
  );
}

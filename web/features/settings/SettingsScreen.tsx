import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { settingsItems } from '../../app/shell/navigation';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen, type Crumb } from '../../ui/Screen';

/** The frame that the settings pages share. */
export function SettingsScreen({
  page,
  parent,
  actions,
  children,
}: {
  page: string;
  /** The settings page that this one is a part of. */
  parent?: Crumb;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const workspace = useWorkspace();
  const { pathname } = useLocation();
  const tabs = settingsItems(workspace).map((item) => ({
    ...item,
    isCurrent: pathname === item.to || parent?.to === item.to,
  }));
  return (
    <Screen
      title="Settings"
      trail={[
        { label: 'Settings', to: workspace.path('settings') },
        ...(parent ? [parent] : []),
        { label: page },
      ]}
      actions={actions}
    >
      <LinkTabs label="Settings" tabs={tabs} />
      {children}
    </Screen>
  );
}

import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Screen } from '../../ui/Screen';

interface FrameProps {
  page: string;
  actions?: ReactNode;
  children: ReactNode;
}

function tabsOf(
  page: string,
  paths: Record<string, string | false>,
): Parameters<typeof LinkTabs>[0]['tabs'] {
  return Object.entries(paths).flatMap(([label, to]) =>
    to ? [{ label, to, isCurrent: label === page }] : [],
  );
}

export function AccountFrame({ page, children }: FrameProps): ReactNode {
  return (
    <Screen title="Account" trail={[{ label: 'Account', to: '/account' }, { label: page }]}>
      <LinkTabs
        label="Account"
        tabs={tabsOf(page, { Profile: '/account', Security: '/account/security' })}
      />
      {children}
    </Screen>
  );
}

export function AdminUsersFrame({ page, actions, children }: FrameProps): ReactNode {
  const { can } = useWorkspace();
  const tabs = tabsOf(page, {
    Users: can('users:viewAny') && '/admin/users',
    Roles: can('aclRoles:viewAny') && '/admin/user-roles',
    'Registration Requests': can('companies:viewAny') && '/admin/registration-requests',
  });
  return (
    <Screen title={page} actions={actions}>
      <LinkTabs label="Users and roles" tabs={tabs} />
      {children}
    </Screen>
  );
}

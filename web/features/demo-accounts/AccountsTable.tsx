import { Menu, Text } from '@chakra-ui/react';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AccountsTable_accounts$data,
  AccountsTable_accounts$key,
} from '../../__generated__/AccountsTable_accounts.graphql';
import { AppLink } from '../../ui/AppLink';
import { titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { roleLabel } from '../roles/wording';

type Account = AccountsTable_accounts$data[number];
export type Deed = 'password' | 'reset' | 'remove';

interface AccountsTableProps {
  accounts: AccountsTable_accounts$key;
  /** What the viewer may do now. */
  deeds: readonly Deed[];
  onChoose: (deed: Deed, account: { id: string; name: string }) => void;
}

const LABELS: Record<Deed, string> = { password: 'New password', reset: 'Reset', remove: 'Remove' };

function suits(deed: Deed, { isStandard, logins }: Account): boolean {
  if (deed === 'password') return logins.length > 0;
  return deed === 'remove' || !isStandard;
}

function LoginList({ logins }: Pick<Account, 'logins'>): ReactNode {
  if (logins.length === 0) return <Text color="fg.muted">None</Text>;
  return logins.map(({ email, roles }) => (
    <Text key={email} truncate>
      {email}{' '}
      <Text as="span" color="fg.muted" fontSize="xs" ms="1">
        {roles.map(roleLabel).join(', ')}
      </Text>
    </Text>
  ));
}

export function AccountsTable({ accounts, deeds, onChoose }: AccountsTableProps): ReactNode {
  const rows = useFragment(
    graphql`
      fragment AccountsTable_accounts on DemoAccount @relay(plural: true) {
        id
        uuid
        name
        tier
        isArchived
        isStandard
        logins {
          email
          roles
        }
      }
    `,
    accounts,
  );
  const menuOf = (account: Account): ReactNode => {
    const offered = deeds.filter((deed) => suits(deed, account));
    const trigger = (
      <IconAction label={`Actions for ${account.name}`} size="xs" disabled={offered.length === 0}>
        <Ellipsis />
      </IconAction>
    );
    return (
      <DropMenu trigger={trigger}>
        {offered.map((deed) => (
          <Menu.Item key={deed} value={deed} onClick={() => onChoose(deed, account)}>
            {LABELS[deed]}
          </Menu.Item>
        ))}
      </DropMenu>
    );
  };
  return (
    <DataTable
      label="Demo accounts"
      rows={rows}
      columns={[
        {
          header: 'Company',
          width: '30%',
          cell: ({ uuid, name, isArchived, isStandard }) => (
            <>
              {isArchived ? (
                name
              ) : (
                <AppLink to={`/company/${uuid}`} fontWeight="medium">
                  {name}
                </AppLink>
              )}
              <SecondLine>
                {isStandard ? 'Standard demo' : 'Your own'}
                {isArchived && ', archived'}
              </SecondLine>
            </>
          ),
        },
        { header: 'Licence', width: '28', cell: ({ tier }) => titleCase(tier) },
        { header: 'Logins', cell: ({ logins }) => <LoginList logins={logins} /> },
        { header: 'Actions', hideHeader: true, width: '16', cell: menuOf },
      ]}
    />
  );
}

import { Button, HStack } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { DemoAccountsScreenQuery } from '../../__generated__/DemoAccountsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { AdminSettingsFrame } from '../settings/AdminSettingsFrame';
import { AccountsTable, type Deed } from './AccountsTable';
import { LoginsDialog, type Logins } from './LoginsDialog';
import { NewAccountDialog } from './NewAccountDialog';
import { SeederPanel } from './SeederPanel';
import { TaskNotice } from './TaskNotice';
import { useDemoActions } from './use-demo-actions';

const query = graphql`
  query DemoAccountsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    demoOverview {
      staffEmails
      accounts {
        isStandard
        ...AccountsTable_accounts
      }
      upload {
        ...SeederPanel_upload
      }
      latestTask {
        status
        ...TaskNotice_task
      }
    }
  }
`;

const REFRESH_MS = 1500;

const QUESTIONS: Record<Deed, (subject: string) => string> = {
  password: (subject) => `Give the logins of ${subject} a new password? They are logged out.`,
  reset: (subject) =>
    `Seed ${subject} afresh? Whatever has been changed in it is lost, and its logins get a new password.`,
  remove: (subject) =>
    `Remove ${subject} for good, logins included? Real companies are not touched.`,
};

interface Question {
  deed: Deed;
  name: string;
  id?: string;
}

export const loader = screenLoader<DemoAccountsScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<DemoAccountsScreenQuery>>();
  const { demoOverview: overview } = usePreloadedQuery<DemoAccountsScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [logins, setLogins] = useState<Logins>();
  const [question, setQuestion] = useState<Question>();
  const [isCreating, setCreating] = useState(false);
  const { reset, remove, renewPassword } = useDemoActions(setLogins);
  const isBusy = overview?.latestTask?.status === 'RUNNING';
  useRefresh(query, queryRef.variables, isBusy ? REFRESH_MS : null);
  const { accounts = [], staffEmails = [] } = overview ?? {};
  const maySeed = can('settings:update') && can('companies:create');
  const mayRemove = maySeed && can('companies:delete');
  const hasStandard = accounts.some(({ isStandard }) => isStandard);
  const deeds: Deed[] = mayRemove ? ['password', 'reset', 'remove'] : ['password'];

  const showSeeded = (made: Logins | undefined): void => {
    setCreating(false);
    setLogins(made);
    void revalidate();
  };
  const confirm = ({ deed, id }: Question): void => {
    if (deed === 'reset') reset(id);
    else if (deed === 'remove') remove(id);
    else if (id) renewPassword(id);
  };
  const askOf = (deed: Deed, name: string, label: string): ReactNode => (
    <Button
      size="xs"
      variant="outline"
      disabled={isBusy}
      onClick={() => setQuestion({ deed, name })}
    >
      {label}
    </Button>
  );
  const forAll = (
    <HStack>
      {(hasStandard ? mayRemove : maySeed) &&
        askOf(
          'reset',
          'the standard demo',
          `${hasStandard ? 'Reset' : 'Install'} the standard demo`,
        )}
      {mayRemove && accounts.length > 0 && askOf('remove', 'all demo data', 'Remove all')}
    </HStack>
  );
  const create = maySeed && (
    <Button size="sm" colorPalette="brand" disabled={isBusy} onClick={() => setCreating(true)}>
      <Plus /> New demo account
    </Button>
  );

  return (
    <AdminSettingsFrame actions={create}>
      {overview?.latestTask && <TaskNotice task={overview.latestTask} />}
      {staffEmails.length > 0 && (
        <Notice tone="warning" title={`${staffEmails.join(', ')} is a demo login for staff`}>
          It reaches every company, and nothing here resets or removes it. Before you add real
          companies, invite an admin of your own and delete it, under Users.
        </Notice>
      )}
      <Panel title="Demo companies" action={forAll} flush>
        {accounts.length > 0 ? (
          <AccountsTable
            accounts={accounts}
            deeds={maySeed && !isBusy ? deeds : []}
            onChoose={(deed, { id, name }) => setQuestion({ deed, id, name })}
          />
        ) : (
          <Empty
            title="No demo accounts"
            hint="A demo company holds invented data, and is never scanned or mailed. Make one, or install the standard demo."
          />
        )}
      </Panel>
      {maySeed && <SeederPanel upload={overview?.upload} onSeeded={showSeeded} />}
      {isCreating && <NewAccountDialog onCreated={showSeeded} onClose={() => setCreating(false)} />}
      {logins && <LoginsDialog logins={logins} onClose={() => setLogins(undefined)} />}
      {question && (
        <Confirm onConfirm={() => confirm(question)} onClose={() => setQuestion(undefined)}>
          {QUESTIONS[question.deed](question.name)}
        </Confirm>
      )}
    </AdminSettingsFrame>
  );
}

import { Button, Stack } from '@chakra-ui/react';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { CompanyChecksScreenQuery } from '../../__generated__/CompanyChecksScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { UpgradeButton } from '../licences/UpgradeButton';
import { SettingsScreen } from '../settings/SettingsScreen';
import { CompanyCheckRow } from './CompanyCheckRow';

const query = graphql`
  query CompanyChecksScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        scanning {
          obstacle
        }
        checks {
          id
          name
          status
          result
          ...CompanyCheckRow_check
        }
      }
    }
  }
`;

export const loader = screenLoader<CompanyChecksScreenQuery>(query, () => ({}));

function UpgradePrompt({ names }: { names: string[] }): ReactNode {
  const { viewer } = useWorkspace();
  const action = viewer.isAdmin ? (
    <Button asChild size="sm" colorPalette="brand">
      <Link to="/admin/companies">Change the licence</Link>
    </Button>
  ) : (
    <UpgradeButton />
  );
  return (
    <Notice
      tone="info"
      title={`Upgrade to run ${countOf(names.length, 'more check')}`}
      actions={action}
    >
      A free licence does not include {new Intl.ListFormat('en-GB').format(names)}.
    </Notice>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<CompanyChecksScreenQuery>>();
  const company = usePreloadedQuery<CompanyChecksScreenQuery>(query, queryRef).workspace?.company;
  const checks = company?.checks ?? [];
  const isRunning = checks.some(({ status }) => status === 'RUNNING');
  useRefresh(query, queryRef.variables, isRunning ? WHILE_RUNNING : EVERY_MINUTE);
  if (!company) {
    return (
      <SettingsScreen page="Checks">
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Checks run for each company. Press Ctrl+Space to switch to one."
        />
      </SettingsScreen>
    );
  }
  const locked = checks.filter(({ result }) => result === 'NEEDS_UPGRADE').map(({ name }) => name);
  const obstacle = company.scanning?.obstacle;
  return (
    <SettingsScreen page="Checks">
      {locked.length > 0 && <UpgradePrompt names={locked} />}
      {obstacle && (
        <Notice tone="info" title="Nothing is scheduled">
          {obstacle}
        </Notice>
      )}
      <Panel flush>
        {checks.length > 0 ? (
          <Stack as="ul" aria-label="Checks" gap="0" divideY="1px">
            {checks.map((check) => (
              <CompanyCheckRow key={check.id} check={check} />
            ))}
          </Stack>
        ) : (
          <Empty title="No items yet" hint="Your provider has not made any check visible." />
        )}
      </Panel>
    </SettingsScreen>
  );
}

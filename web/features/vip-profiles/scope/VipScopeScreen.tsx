import { Button, HStack, Text } from '@chakra-ui/react';
import { Crown, Link2, Plus, Trash2, Unlink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { VipScopeScreenQuery } from '../../../__generated__/VipScopeScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { countOf } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { useIsFree } from '../../free-licence/use-is-free';
import { RaiseLimitButton } from '../../licences/RaiseLimitButton';
import { PersonName } from '../../people/PersonName';
import { NoCompany } from '../../scope/NoCompany';
import { ScopeFrame } from '../../scope/ScopeFrame';
import { VipUpsell } from '../VipUpsell';
import { ConfirmEnd, ConfirmUnlink } from './confirmations';
import { VipDialog } from './VipDialog';

const query = graphql`
  query VipScopeScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        uuid
        ...ScopeFrame_company
        vipAllowance {
          used
          limit
        }
        vipProfiles(first: 1000) {
          nodes {
            id
            uuid
            login {
              userId
              email
            }
            person {
              id
              name
              ...PersonName_person
            }
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<VipScopeScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const { revalidate } = useRevalidator();
  const queryRef = useLoaderData<PreloadedQuery<VipScopeScreenQuery>>();
  const company = usePreloadedQuery<VipScopeScreenQuery>(query, queryRef).workspace?.company;
  const [opened, setOpened] = useState<{ action: 'login' | 'end' | 'add'; id?: string }>();
  const isFree = useIsFree();
  if (!company) return <NoCompany />;
  const { used = 0, limit = null } = company.vipAllowance ?? {};
  if (limit === 0 && (isFree || used === 0)) {
    return (
      <ScopeFrame company={company} kind="VIPS">
        <VipUpsell />
      </ScopeFrame>
    );
  }

  const rows = (company.vipProfiles?.nodes ?? []).flatMap(({ person, ...profile }) =>
    person ? { ...profile, person } : [],
  );
  const isFull = limit !== null && used >= limit;
  const chosen = rows.find(({ id }) => id === opened?.id);
  const overlay = {
    onClose: () => setOpened(undefined),
    onDone() {
      setOpened(undefined);
      void revalidate();
    },
  };
  const actionsOf = ({ id, login, person }: (typeof rows)[number]): ReactNode => (
    <HStack gap="1" justify="end">
      {can('users:update') && (
        <IconAction
          size="2xs"
          label={login ? `Unlink the login of ${person.name}` : `Link a login to ${person.name}`}
          onClick={() => setOpened({ action: 'login', id })}
        >
          {login ? <Unlink /> : <Link2 />}
        </IconAction>
      )}
      {can('vipProfiles:delete') && (
        <IconAction
          size="2xs"
          label={`Delete the profile of ${person.name}`}
          onClick={() => setOpened({ action: 'end', id })}
        >
          <Trash2 />
        </IconAction>
      )}
    </HStack>
  );
  return (
    <ScopeFrame company={company} kind="VIPS">
      <HStack gap="3">
        {can('vipProfiles:create') && (
          <Button
            size="sm"
            colorPalette="brand"
            disabled={isFull}
            onClick={() => setOpened({ action: 'add' })}
          >
            <Plus /> Add VIP
          </Button>
        )}
        <Text color="fg.muted">
          {limit === null
            ? countOf(used, 'VIP')
            : `${used} of ${countOf(limit, 'VIP')} in the licence.`}
          {isFull && ' VIP license block limit reached.'}
        </Text>
        {isFull && <RaiseLimitButton kind="VIPS" />}
      </HStack>
      <Panel flush>
        {rows.length > 0 ? (
          <DataTable
            label="VIPs"
            rows={rows}
            columns={[
              {
                header: 'Name',
                cell: ({ uuid, person }) => (
                  <PersonName person={person} to={path(`vip-profiles/${uuid}/settings`)} />
                ),
              },
              {
                header: 'Login',
                width: '64',
                cell: ({ login }) => login?.email ?? <Text color="fg.muted">None</Text>,
              },
              { header: 'Actions', hideHeader: true, width: '20', cell: actionsOf },
            ]}
          />
        ) : (
          <Empty
            icon={<Crown />}
            title="No items yet"
            hint="Add those whom attackers single out, such as directors and whoever approves payments."
          />
        )}
      </Panel>
      {(opened?.action === 'add' || (opened?.action === 'login' && !chosen?.login)) && (
        <VipDialog
          companyUuid={company.uuid}
          person={chosen?.person}
          takenIds={rows.flatMap(({ login }) => login?.userId ?? [])}
          {...overlay}
        />
      )}
      {opened?.action === 'login' && chosen?.login && (
        <ConfirmUnlink login={chosen.login} {...overlay} />
      )}
      {opened?.action === 'end' && chosen && (
        <ConfirmEnd id={chosen.id} name={chosen.person.name} {...overlay} />
      )}
    </ScopeFrame>
  );
}

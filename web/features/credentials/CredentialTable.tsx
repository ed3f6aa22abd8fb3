import { Badge, HStack, Text, Wrap } from '@chakra-ui/react';
import { differenceInDays } from 'date-fns';
import { Pencil, ScrollText, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router';
import type {
  CredentialTable_credentials$data,
  CredentialTable_credentials$key,
} from '../../__generated__/CredentialTable_credentials.graphql';
import { useWorkspace } from '../../app/workspace';
import { CopyButton, Time } from '../../ui/displays';
import { formatDate } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DataTable } from '../../ui/table/DataTable';
import { scopeLabel } from './scopes';

export const SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'EXPIRES_AT', direction: 'ASC' },
  { key: 'LAST_USED_AT', direction: 'DESC' },
] as const;

const WARN_DAYS = 14;

const fragment = graphql`
  fragment CredentialTable_credentials on Credential @relay(plural: true) {
    id
    uuid
    name
    hint
    scopes
    creatorName
    isExpired
    expiresAt
    lastUsedAt
    createdAt
    organisation {
      name
    }
    ... on OAuthClient {
      clientId
    }
  }
`;

export type Credential = CredentialTable_credentials$data[number];

function Expiry({ credential: { isExpired, expiresAt } }: { credential: Credential }): ReactNode {
  if (isExpired)
    return (
      <Badge colorPalette="critical" title={formatDate(expiresAt)}>
        Expired
      </Badge>
    );
  const isSoon = differenceInDays(expiresAt, new Date()) < WARN_DAYS;
  return isSoon ? (
    <Badge colorPalette="high">
      <Time value={expiresAt} />
    </Badge>
  ) : (
    formatDate(expiresAt)
  );
}

interface CredentialTableProps {
  label: string;
  credentials: CredentialTable_credentials$key;
  /** Left out when the user may not. */
  onAct?: (action: 'rename' | 'revoke', credential: Credential) => void;
}

export function CredentialTable({ label, credentials, onAct }: CredentialTableProps): ReactNode {
  const { can, path } = useWorkspace();
  const navigate = useNavigate();
  const actions = (row: Credential): ReactNode => (
    <HStack gap="0.5" justify="end">
      {row.clientId && (
        <CopyButton label={`the client id of ${row.name}`} text={() => row.clientId ?? ''} />
      )}
      {can('audit:viewAny') && (
        <IconAction
          size="2xs"
          label={`Requests of ${row.name}`}
          onClick={() => void navigate(path(`api-request-logs?credential=${row.uuid}`))}
        >
          <ScrollText />
        </IconAction>
      )}
      {onAct && (
        <>
          <IconAction size="2xs" label={`Rename ${row.name}`} onClick={() => onAct('rename', row)}>
            <Pencil />
          </IconAction>
          <IconAction size="2xs" label={`Revoke ${row.name}`} onClick={() => onAct('revoke', row)}>
            <Trash2 />
          </IconAction>
        </>
      )}
    </HStack>
  );
  return (
    <DataTable
      label={label}
      rows={useFragment(fragment, credentials)}
      sortKeys={SORT_KEYS}
      columns={[
        {
          header: 'Name',
          sortKey: 'NAME',
          cell: ({ name, hint, creatorName }) => (
            <>
              <Text fontWeight="medium" truncate title={name}>
                {name}
              </Text>
              <Text color="fg.muted" fontSize="xs" truncate>
                Ends in {hint} · acts as {creatorName}
              </Text>
            </>
          ),
        },
        {
          header: 'Access',
          cell: ({ scopes, organisation }) => (
            <Wrap gap="1">
              {organisation && (
                <Badge colorPalette="informational">All of {organisation.name}</Badge>
              )}
              {scopes.map((scope) => (
                <Badge key={scope} colorPalette={scope.endsWith('WRITE') ? 'medium' : 'unset'}>
                  {scopeLabel(scope)}
                </Badge>
              ))}
            </Wrap>
          ),
        },
        {
          header: 'Last Used',
          sortKey: 'LAST_USED_AT',
          width: '36',
          cell: ({ lastUsedAt }) =>
            lastUsedAt ? <Time value={lastUsedAt} /> : <Text color="fg.muted">Never</Text>,
        },
        {
          header: 'Expires',
          sortKey: 'EXPIRES_AT',
          width: '36',
          cell: (row) => <Expiry credential={row} />,
        },
        {
          header: 'Created',
          sortKey: 'CREATED_AT',
          width: '36',
          isOptional: true,
          cell: (row) => <Time value={row.createdAt} />,
        },
        { header: 'Actions', hideHeader: true, width: '36', cell: actions },
      ]}
    />
  );
}

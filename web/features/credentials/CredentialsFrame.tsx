import { Button, Flex, Link, Text } from '@chakra-ui/react';
import { KeyRound, Plus, Radio, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator, useSearchParams } from 'react-router';
import type { CredentialsFrame_company$key } from '../../__generated__/CredentialsFrame_company.graphql';
import type { CredentialTable_credentials$key } from '../../__generated__/CredentialTable_credentials.graphql';
import type { CredentialCreateInput } from '../../__generated__/TokensScreenCreateMutation.graphql';
import { Confirm } from '../../ui/dialogs';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { formatNumber } from '../../ui/format';
import { FormDialog } from '../../ui/FormDialog';
import { announce, type Callbacks, type MutationResponse } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination, type Paged } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { Upsell } from '../../ui/Upsell';
import { SettingsScreen } from '../settings/SettingsScreen';
import { CreateDrawer } from './CreateDrawer';
import { CredentialTable, type Credential } from './CredentialTable';
import { SecretDialog, type Issued } from './SecretDialog';

const BENEFITS = [
  [
    KeyRound,
    'All that you can do here',
    'GraphQL and REST, with as little access as a program needs.',
  ],
  [RefreshCw, 'A sync that misses nothing', 'One feed of every change, deletions included.'],
  [Radio, 'Live', 'Subscribe, and hear of a new risk as it is found.'],
] as const;

const fragment = graphql`
  fragment CredentialsFrame_company on Company {
    organisation {
      id
    }
    credentialAllowance {
      used
      limit
    }
  }
`;

type Commit<Input, Response = MutationResponse> = (
  config: { variables: { input: Input } } & Callbacks<Response>,
) => unknown;

interface CredentialsFrameProps<Created extends MutationResponse> {
  page: string;
  noun: string;
  purpose: string;
  company: CredentialsFrame_company$key | null | undefined;
  list: (Paged & { nodes: CredentialTable_credentials$key }) | null | undefined;
  mayManage: boolean;
  isSaving: boolean;
  create: Commit<CredentialCreateInput, Created>;
  rename: Commit<{ id: string; name: string }>;
  revoke: Commit<{ ids: string[] }>;
  issuedIn: (response: Created) => Issued;
}

/** What the screens of API tokens and of OAuth clients share. */
export function CredentialsFrame<Created extends MutationResponse>(
  props: CredentialsFrameProps<Created>,
): ReactNode {
  const { page, noun, purpose, list, mayManage, isSaving } = props;
  const company = useFragment(fragment, props.company);
  const { revalidate } = useRevalidator();
  const isSearching = useSearchParams()[0].has('search');
  const [opened, setOpened] = useState<
    { action: 'create' } | { action: 'rename' | 'revoke'; credential: Credential }
  >();
  const [issued, setIssued] = useState<Issued>();
  const renaming = useForm({ defaultValues: { name: '' } });
  const close = (): void => setOpened(undefined);
  const finish = (): void => {
    close();
    void revalidate();
  };
  const act = (action: 'rename' | 'revoke', credential: Credential): void => {
    renaming.reset({ name: credential.name });
    setOpened({ action, credential });
  };

  const { used = 0, limit } = company?.credentialAllowance ?? {};
  if (!company || !list)
    return (
      <SettingsScreen page={page}>
        <Empty title="Choose a company" />
      </SettingsScreen>
    );
  if (limit === 0 && list.totalCount === 0 && !isSearching) {
    return (
      <SettingsScreen page={page}>
        <Upsell
          title="Upgrade to use the API"
          hint="Every paid licence includes it: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      </SettingsScreen>
    );
  }
  const add = mayManage && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpened({ action: 'create' })}>
      <Plus /> Create {noun}
    </Button>
  );
  return (
    <SettingsScreen page={page} actions={add}>
      <Text color="fg.muted">
        {purpose} Try queries in{' '}
        <Link href="/graphql" target="_blank" variant="underline">
          GraphiQL
        </Link>
        , or read the{' '}
        <Link href="/v1/reference" target="_blank" variant="underline">
          REST reference
        </Link>
        .
      </Text>
      <Flex justify="space-between" align="center" gap="3">
        <SearchBox placeholder="Search by name" />
        {typeof limit === 'number' && (
          <Text color="fg.muted">
            {formatNumber(used)} of the licence's {formatNumber(limit)} tokens and clients are in
            use.
          </Text>
        )}
      </Flex>
      <Panel flush>
        {list.totalCount > 0 ? (
          <>
            <CredentialTable
              label={page}
              credentials={list.nodes}
              onAct={mayManage ? act : undefined}
            />
            <Pagination totalCount={list.totalCount} pageInfo={list.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<KeyRound />}
            title={isSearching ? 'No results found.' : 'No items yet'}
            hint={`Give each program its own ${noun}, so that one can be revoked alone.`}
          />
        )}
      </Panel>
      {opened?.action === 'create' && (
        <CreateDrawer
          title={`Create ${page.replace(/s$/, '')}`}
          organisationId={company.organisation?.id}
          isSaving={isSaving}
          onClose={close}
          onCreate={(input, form) =>
            props.create({
              variables: { input },
              ...showingErrorsIn(form, (response: Created) => {
                close();
                setIssued(props.issuedIn(response));
              }),
            })
          }
        />
      )}
      {opened?.action === 'rename' && (
        <FormDialog
          title={`Rename ${noun}`}
          form={renaming}
          submitLabel="Save"
          isSaving={isSaving}
          onClose={close}
          onSubmit={({ name }) =>
            props.rename({
              variables: { input: { id: opened.credential.id, name } },
              ...showingErrorsIn(renaming, finish),
            })
          }
        >
          <TextField name="name" label="Name" required input={{ maxLength: 255 }} />
        </FormDialog>
      )}
      {opened?.action === 'revoke' && (
        <Confirm
          confirmLabel="Revoke"
          onClose={close}
          onConfirm={() =>
            props.revoke({
              variables: { input: { ids: [opened.credential.id] } },
              ...announce({
                success: `${opened.credential.name} was revoked`,
                failure: `Could not revoke the ${noun}`,
                onSuccess: finish,
              }),
            })
          }
        >
          Revoke {opened.credential.name}? Whatever uses it stops working at once, and this cannot
          be undone.
        </Confirm>
      )}
      {/* The list is loaded again only afterwards, as a failure to load it would take the secret away. */}
      {issued && (
        <SecretDialog
          issued={issued}
          onClose={() => {
            setIssued(undefined);
            finish();
          }}
        />
      )}
    </SettingsScreen>
  );
}

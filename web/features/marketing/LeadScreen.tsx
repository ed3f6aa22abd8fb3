import { Button, HStack, SimpleGrid, Stack } from '@chakra-ui/react';
import { Building2, FileText, RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData, useNavigate } from 'react-router';
import type { LeadScreenDeleteMutation } from '../../__generated__/LeadScreenDeleteMutation.graphql';
import type { LeadScreenPreviewMutation } from '../../__generated__/LeadScreenPreviewMutation.graphql';
import type { LeadScreenQuery } from '../../__generated__/LeadScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Confirm } from '../../ui/dialogs';
import { Facts } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { useDelivery } from '../invitations/use-delivery';
import { LiveReport } from '../live-risks/LiveReport';
import { QuoteStatusBadge } from '../quotes/labels';
import { ConvertDialog } from './ConvertDialog';
import { LeadStatusBadge } from './labels';
import { LeadNotes } from './LeadNotes';

const query = graphql`
  query LeadScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    lead(uuid: $uuid) {
      id
      uuid
      name
      email
      telephone
      companyName
      domain
      consentText
      status
      createdAt
      form {
        name
      }
      customer {
        uuid
        name
      }
      preview {
        status
        ...LiveReport_search
      }
      ...LeadNotes_lead
    }
    quotes(filter: { leadUuid: $uuid }) {
      nodes {
        uuid
        reference
        status
      }
    }
  }
`;

const previewMutation = graphql`
  mutation LeadScreenPreviewMutation($id: ID!) {
    leadPreviewStart(input: { id: $id }) {
      lead {
        preview {
          status
          ...LiveReport_search
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation LeadScreenDeleteMutation($id: ID!) {
    leadDelete(input: { id: $id }) {
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<LeadScreenQuery>(query, ({ params }) => ({
  uuid: params.leadUuid ?? '',
}));

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<LeadScreenQuery>>();
  const { lead, quotes } = usePreloadedQuery<LeadScreenQuery>(query, queryRef);
  const isRunning = lead?.preview?.status === 'RUNNING';
  useRefresh(query, queryRef.variables, isRunning ? WHILE_RUNNING : null);
  const [question, ask] = useState<'convert' | 'delete'>();
  const [tell, deliveryDialog] = useDelivery();
  const [preview, isStarting] = useMutation<LeadScreenPreviewMutation>(previewMutation);
  const [remove] = useMutation<LeadScreenDeleteMutation>(deleteMutation);
  if (!lead) return <Navigate to="/404" replace />;
  const { id, customer } = lead;
  const close = (): void => ask(undefined);
  const erase = (): void =>
    void remove({
      variables: { id },
      ...announce({
        success: `${lead.name} removed successfully!`,
        failure: `Removing ${lead.name} failed`,
        onSuccess: () => void navigate(path('marketing')),
      }),
    });
  const actions = (
    <>
      {can('leadCaptureForms:delete') && (
        <IconAction label="Erase this lead" onClick={() => ask('delete')}>
          <Trash2 />
        </IconAction>
      )}
      {lead.status !== 'CONVERTED' && can('companies:create') && (
        <Button size="sm" variant="outline" onClick={() => ask('convert')}>
          <Building2 /> Convert to company
        </Button>
      )}
      {can('quotes:create') && (
        <Button asChild size="sm" colorPalette="brand">
          <Link to={path(`quotes/new?lead=${lead.uuid}`)}>
            <FileText /> Create quote
          </Link>
        </Button>
      )}
    </>
  );
  const check = lead.domain && can('leadCaptureForms:update') && (
    <Button
      size="xs"
      variant="outline"
      disabled={isRunning}
      loading={isStarting}
      onClick={() =>
        preview({ variables: { id }, ...announce({ failure: 'The preview did not start' }) })
      }
    >
      <RefreshCw /> {lead.preview ? 'Check again' : 'Check now'}
    </Button>
  );
  const quoted = quotes?.nodes.map(({ uuid, reference, status }) => (
    <HStack key={uuid}>
      <AppLink color="brand.fg" to={path(`quotes/${uuid}`)}>
        {reference}
      </AppLink>
      <QuoteStatusBadge status={status} />
    </HStack>
  ));
  return (
    <Screen
      title={lead.name}
      description={
        <HStack>
          {lead.companyName} <LeadStatusBadge status={lead.status} />
        </HStack>
      }
      trail={[{ label: 'Marketing', to: path('marketing') }, { label: lead.name }]}
      actions={actions}
    >
      <SimpleGrid columns={2} gap="4">
        <Panel title="What they sent">
          <Facts
            facts={[
              ['Email', lead.email],
              ['Telephone', lead.telephone],
              [
                'Received',
                formatDateTime(lead.createdAt) + (lead.form ? `, through ${lead.form.name}` : ''),
              ],
              ['Agreed to', lead.consentText],
              [
                'Quotes',
                Boolean(quoted?.length) && (
                  <Stack key="quotes" gap="1">
                    {quoted}
                  </Stack>
                ),
              ],
              [
                'Company',
                customer && (
                  <AppLink color="brand.fg" to={path('', customer.uuid)}>
                    {customer.name}
                  </AppLink>
                ),
              ],
            ]}
          />
        </Panel>
        <LeadNotes lead={lead} />
      </SimpleGrid>
      <Panel title="Risk preview" action={check}>
        {lead.preview ? (
          <LiveReport search={lead.preview} />
        ) : (
          <Empty
            title={lead.domain ? 'Not checked yet' : 'No domain'}
            hint="The preview reads only what any visitor or mail server can see of their domain."
          />
        )}
      </Panel>
      {question === 'convert' && <ConvertDialog lead={lead} tell={tell} onClose={close} />}
      {question === 'delete' && (
        <Confirm confirmLabel="Erase" onConfirm={erase} onClose={close}>
          Erase {lead.name} for good? A quote or a company that came of this lead stays.
        </Confirm>
      )}
      {deliveryDialog}
    </Screen>
  );
}

import { Badge, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { Code2, ExternalLink, Megaphone, Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { FormsScreenQuery } from '../../__generated__/FormsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { CodeBlock } from '../../ui/displays';
import { formatNumber } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { marketingTabs } from './labels';
import { LeadFormDrawer } from './LeadFormDrawer';
import { NewFormDialog } from './NewFormDialog';

const query = graphql`
  query FormsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    leadForms(companyUuid: $companyUuid, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        path
        allowedOrigins
        isEnabled
        leadCount
        ...LeadFormDrawer_form
      }
    }
  }
`;

export const loader = screenLoader<FormsScreenQuery>(query, ({ url }) => pageVariables(url));

function EmbedDialog({
  form,
  onClose,
}: {
  form: { path: string; allowedOrigins: readonly string[] };
  onClose: () => void;
}): ReactNode {
  const address = location.origin + form.path;
  const frame = `<iframe src="${address}"\n  title="Contact form" width="100%" height="640" style="border: 0"></iframe>`;
  return (
    <Modal title="Embed this form" size="lg" onClose={onClose}>
      <Stack gap="3">
        {form.allowedOrigins.length === 0 && (
          <Notice tone="warning" title="No site may embed it yet">
            Add yours under Allowed sites, or browsers show an empty frame.
          </Notice>
        )}
        <Text>
          Paste this into a page of {form.allowedOrigins.join(' or ') || 'your site'}. It sets no
          cookie, and calls no third party.
        </Text>
        <CodeBlock label="embed code" code={frame} />
        <Text>Or link to it:</Text>
        <CodeBlock label="link" code={address} />
      </Stack>
    </Modal>
  );
}

export function Component(): ReactNode {
  const workspace = useWorkspace();
  const { company, can } = workspace;
  const { leadForms } = usePreloadedQuery<FormsScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<FormsScreenQuery>>(),
  );
  const [open, setOpen] = useState<{ dialog: 'new' | 'edit' | 'embed'; id?: string }>();
  const close = (): void => setOpen(undefined);
  const chosen = leadForms?.nodes.find(({ id }) => id === open?.id);
  const create = company && can('leadCaptureForms:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpen({ dialog: 'new' })}>
      <Plus /> New form
    </Button>
  );
  return (
    <TabbedScreen title="Marketing" tabs={marketingTabs(workspace)} actions={create}>
      <Panel flush>
        {leadForms && leadForms.nodes.length > 0 ? (
          <>
            <DataTable
              label="Forms"
              rows={leadForms.nodes}
              columns={[
                {
                  header: 'Form',
                  cell: ({ name }) => (
                    <Text fontWeight="medium" truncate>
                      {name}
                    </Text>
                  ),
                },
                {
                  header: 'Allowed sites',
                  cell: ({ allowedOrigins }) => (
                    <Text truncate color="fg.muted">
                      {allowedOrigins.join(', ') || 'None: by link only'}
                    </Text>
                  ),
                },
                {
                  header: 'Status',
                  width: '24',
                  cell: ({ isEnabled }) => (
                    <Badge colorPalette={isEnabled ? 'low' : 'unset'}>
                      {isEnabled ? 'Open' : 'Closed'}
                    </Badge>
                  ),
                },
                { header: 'Leads', width: '20', cell: ({ leadCount }) => formatNumber(leadCount) },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '15rem',
                  cell: ({ id, name, path }) => (
                    <HStack justify="end">
                      <Button asChild size="xs" variant="outline">
                        <a href={path} target="_blank" rel="noreferrer">
                          <ExternalLink /> View
                        </a>
                      </Button>
                      <Button
                        size="xs"
                        variant="outline"
                        onClick={() => setOpen({ dialog: 'embed', id })}
                      >
                        <Code2 /> Embed
                      </Button>
                      {can('leadCaptureForms:update') && (
                        <IconAction
                          size="2xs"
                          label={`Edit ${name}`}
                          onClick={() => setOpen({ dialog: 'edit', id })}
                        >
                          <Pencil />
                        </IconAction>
                      )}
                    </HStack>
                  ),
                },
              ]}
            />
            <Pagination totalCount={leadForms.totalCount} pageInfo={leadForms.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Megaphone />}
            title="No forms yet"
            hint="A form on your own site, in your brand, turns visitors into leads."
          >
            {create}
          </Empty>
        )}
      </Panel>
      {open?.dialog === 'new' && <NewFormDialog onClose={close} />}
      {open?.dialog === 'edit' && chosen && <LeadFormDrawer leadForm={chosen} onClose={close} />}
      {open?.dialog === 'embed' && chosen && <EmbedDialog form={chosen} onClose={close} />}
    </TabbedScreen>
  );
}

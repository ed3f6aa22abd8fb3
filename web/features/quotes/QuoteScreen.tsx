import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { QuoteScreenQuery } from '../../__generated__/QuoteScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Facts } from '../../ui/displays';
import { formatDate, formatDateTime, titleCase } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { quotesPath, QuoteStatusBadge } from './labels';
import { QuoteActions } from './QuoteActions';
import { QuoteSheet } from './QuoteSheet';

const query = graphql`
  query QuoteScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    quote(uuid: $uuid) {
      reference
      status
      customerName
      obstacle
      declineReason
      creatorName
      createdAt
      sentAt
      decidedAt
      decidedBy
      seller {
        name
      }
      customer {
        uuid
        name
      }
      lead {
        uuid
        name
        company {
          uuid
        }
      }
      ...QuoteSheet_quote
      ...QuoteActions_quote
    }
  }
`;

export const loader = screenLoader<QuoteScreenQuery>(query, ({ params }) => ({
  uuid: params.quoteUuid ?? '',
}));

export function Component(): ReactNode {
  const workspace = useWorkspace();
  const { viewer, path } = workspace;
  const { quote } = usePreloadedQuery<QuoteScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<QuoteScreenQuery>>(),
  );
  if (!quote) return <Navigate to="/404" replace />;
  const { reference, status, customer, lead, sentAt, decidedAt } = quote;
  return (
    <Screen
      title={`${reference} for ${quote.customerName}`}
      trail={[{ label: 'Quotes', to: quotesPath(workspace) }, { label: reference }]}
      actions={<QuoteActions quote={quote} />}
    >
      {quote.obstacle && status === 'SENT' && (
        <Notice tone="warning" title="The customer tried to accept, and could not">
          {quote.obstacle} Their link still works, once this is put right.
        </Notice>
      )}
      <Grid templateColumns="minmax(0, 1fr) 19rem" gap="4" alignItems="start" maxW="7xl">
        <Panel>
          <QuoteSheet quote={quote} />
        </Panel>
        <Panel title="Progress">
          <Facts
            facts={[
              ['Status', <QuoteStatusBadge key="status" status={status} />],
              ['Seller', viewer.isAdmin && (quote.seller?.name ?? 'Provider')],
              ['Written', `${formatDate(quote.createdAt)}, by ${quote.creatorName}`],
              ['Sent', sentAt && formatDateTime(sentAt)],
              [
                titleCase(status),
                decidedAt &&
                  formatDateTime(decidedAt) + (quote.decidedBy ? `, by ${quote.decidedBy}` : ''),
              ],
              ['Reason', quote.declineReason],
              [
                'Lead',
                lead && (
                  <AppLink
                    color="brand.fg"
                    to={path(`marketing/leads/${lead.uuid}`, lead.company?.uuid)}
                  >
                    {lead.name}
                  </AppLink>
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
      </Grid>
    </Screen>
  );
}

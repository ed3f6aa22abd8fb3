import { addDays } from 'date-fns';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useLocation } from 'react-router';
import type { EditorScreenQuery } from '../../__generated__/EditorScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { NOBODY, UUID } from '../../app/scope';
import { useWorkspace } from '../../app/workspace';
import { toDateInput } from '../../ui/format';
import { Screen } from '../../ui/Screen';
import type { DraftValues } from './draft';
import { quotesPath } from './labels';
import { QuoteForm } from './QuoteForm';

const query = graphql`
  query EditorScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $quoteUuid: UUID!
    $withQuote: Boolean!
    $leadUuid: UUID!
    $withLead: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      companies(first: 1000) {
        nodes {
          id
          name
          isMaster
          organisation {
            id
          }
        }
      }
    }
    priceItems(first: 1000) {
      nodes {
        slug
        name
        price
        grants
        isMonthly
        isActive
      }
    }
    quote(uuid: $quoteUuid) @include(if: $withQuote) {
      id
      uuid
      reference
      status
      customerName
      contactName
      contactEmail
      currency
      enteredRate
      discountPercent
      taxPercent
      termMonths
      validUntil
      notes
      items {
        slug
        quantity
        unitPrice
      }
      seller {
        id
        organisation {
          id
        }
      }
      customer {
        id
      }
      lead {
        id
      }
    }
    lead(uuid: $leadUuid) @include(if: $withLead) {
      id
      name
      email
      companyName
      customer {
        id
      }
    }
  }
`;

const VALID_DAYS = 30;

export const loader = screenLoader<EditorScreenQuery>(query, ({ url, params }) => {
  const named = (name: string): string | undefined =>
    UUID.exec(url.searchParams.get(name) ?? '')?.[0];
  const [quoteUuid, leadUuid] = [params.quoteUuid ?? named('copy'), named('lead')];
  return {
    quoteUuid: quoteUuid ?? NOBODY,
    withQuote: Boolean(quoteUuid),
    leadUuid: leadUuid ?? NOBODY,
    withLead: Boolean(leadUuid),
  };
});

function initialValues(
  { quote, lead }: EditorScreenQuery['response'],
  isCopy: boolean,
): DraftValues {
  return {
    customerId: (quote ?? lead)?.customer?.id ?? '',
    leadId: (quote ? quote.lead : lead)?.id ?? '',
    customerName: quote?.customerName ?? lead?.companyName ?? '',
    contactName: quote?.contactName ?? lead?.name ?? '',
    contactEmail: quote?.contactEmail ?? lead?.email ?? '',
    items: (quote?.items ?? [{ slug: 'pro', quantity: 1, unitPrice: null }]).map(
      ({ slug, quantity, unitPrice }) => ({
        slug,
        quantity: String(quantity),
        unitPrice: unitPrice ?? '',
      }),
    ),
    currency: quote?.currency ?? 'USD',
    exchangeRate: quote?.enteredRate ?? '',
    discountPercent: quote?.discountPercent ?? '0',
    taxPercent: quote?.taxPercent ?? '0',
    termMonths: String(quote?.termMonths ?? 12),
    validUntil:
      quote && !isCopy
        ? quote.validUntil
        : toDateInput(addDays(new Date(), VALID_DAYS).toISOString()),
    notes: quote?.notes ?? '',
  };
}

export function Component(): ReactNode {
  const workspace = useWorkspace();
  const { viewer, company, organisation, path } = workspace;
  const data = usePreloadedQuery<EditorScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<EditorScreenQuery>>(),
  );
  const { quote } = data;
  const { pathname, search } = useLocation();
  const isNew = pathname.endsWith('/new');
  if (!isNew && quote?.status !== 'DRAFT')
    return <Navigate to={quote ? path(`quotes/${quote.uuid}`) : '/404'} replace />;
  const partner = company?.licence.tier === 'PARTNER' ? { id: company.id, organisation } : null;
  // The provider sells to every company, and within one of them the others are not listed.
  if (viewer.isAdmin && company && !partner)
    return <Navigate to={isNew ? `/quotes/new${search}` : `/quotes/${quote?.uuid}/edit`} replace />;
  const seller = quote ? quote.seller : partner;
  const customers = (data.workspace?.companies?.nodes ?? [])
    .filter((one) => !seller || (one.organisation?.id === seller.organisation?.id && !one.isMaster))
    .map(({ id, name }) => ({ value: id, label: name }));
  const priceList = (data.priceItems?.nodes ?? []).map((item) => ({
    ...item,
    isOnSale:
      item.isActive && !(seller && (item.grants === 'PARTNER' || item.grants === 'ENTERPRISE')),
  }));
  const title = isNew ? 'New quote' : `Edit ${quote?.reference}`;
  return (
    <Screen
      title={title}
      trail={[{ label: 'Quotes', to: quotesPath(workspace) }, { label: title }]}
    >
      <QuoteForm
        quoteId={isNew ? undefined : quote?.id}
        sellerId={seller?.id ?? null}
        initial={initialValues(data, isNew)}
        customers={customers}
        priceList={priceList}
      />
    </Screen>
  );
}

import { useEffect, useState } from 'react';
import { commitMutation, graphql, useRelayEnvironment } from 'react-relay';
import type { usePricingMutation } from '../../__generated__/usePricingMutation.graphql';
import { useDebounced } from '../../ui/use-debounced';
import { termsOf, type DraftValues } from './draft';

const mutation = graphql`
  mutation usePricingMutation($input: QuotePriceInput!) {
    quotePrice(input: $input) {
      pricing {
        subtotal
        discount
        tax
        total
        exchangeRate
        lines {
          slug
          amount
        }
      }
      userErrors {
        message
      }
    }
  }
`;

interface Priced {
  pricing?: usePricingMutation['response']['quotePrice']['pricing'];
  /** Why there is none. */
  problem?: string;
}

/** What a draft comes to, as it is typed. The server does the sums, so that they are done in one place. */
export function usePricing(values: DraftValues): Priced {
  const environment = useRelayEnvironment();
  const [priced, setPriced] = useState<Priced>({});
  const terms = useDebounced(JSON.stringify(termsOf(values)));
  useEffect(() => {
    const input: usePricingMutation['variables']['input'] = JSON.parse(terms);
    const request = commitMutation<usePricingMutation>(environment, {
      mutation,
      variables: { input },
      onCompleted: ({ quotePrice: { pricing, userErrors } }) =>
        setPriced({
          pricing,
          problem: pricing
            ? undefined
            : (userErrors[0]?.message ?? 'No exchange rate is known. Enter one.'),
        }),
      onError: () => setPriced({ problem: 'The total cannot be worked out. Check the numbers.' }),
    });
    return () => request.dispose();
  }, [environment, terms]);
  return priced;
}

import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { RateFormMutation } from '../../__generated__/RateFormMutation.graphql';
import type { RateForm_rate$key } from '../../__generated__/RateForm_rate.graphql';
import { TextField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { formatDate } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import { checkDecimal } from './labels';

const fragment = graphql`
  fragment RateForm_rate on ExchangeRate {
    rate
    isLive
    asOf
    manualRate
  }
`;

const mutation = graphql`
  mutation RateFormMutation($rate: Decimal) {
    exchangeRateChange(input: { rate: $rate }) {
      userErrors {
        field
        message
      }
    }
  }
`;

export function RateForm({ rate: key }: { rate: RateForm_rate$key }): ReactNode {
  const { rate, isLive, asOf, manualRate } = useFragment(fragment, key);
  const { revalidate } = useRevalidator();
  const form = useForm({ values: { rate: manualRate ?? '' } });
  const [commit, isSaving] = useMutation<RateFormMutation>(mutation);
  const save = (values: { rate: string }): void =>
    void commit({
      variables: { rate: values.rate.trim() || null },
      ...showingErrorsIn(form, () => {
        toastSuccess('Settings updated');
        void revalidate();
      }),
    });
  const origin = isLive ? 'From the exchange-rate source' : 'Entered by hand';
  return (
    <Panel title="Exchange rate">
      <Form form={form} onSubmit={save}>
        <div>
          <Text fontSize="lg" fontWeight="semibold">
            {rate ? `1 USD = ${rate} GBP` : 'None yet'}
          </Text>
          <Text color="fg.muted">
            {asOf
              ? `${origin}, ${formatDate(asOf)}.`
              : 'A quote in pounds needs one of its own until then.'}
          </Text>
        </div>
        <TextField
          name="rate"
          label="Pounds for a dollar"
          validate={checkDecimal(6)}
          input={{ inputMode: 'decimal' }}
          hint="Used while the Frankfurter source is off, or does not answer."
        />
        <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
      </Form>
    </Panel>
  );
}

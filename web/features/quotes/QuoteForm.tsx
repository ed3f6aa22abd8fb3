import { Box, Button, Grid, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { Link, Navigate } from 'react-router';
import type { QuoteFormCreateMutation } from '../../__generated__/QuoteFormCreateMutation.graphql';
import type { QuoteFormUpdateMutation } from '../../__generated__/QuoteFormUpdateMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { SelectField, TextAreaField, TextField } from '../../ui/fields';
import { Form, showingErrorsIn } from '../../ui/Form';
import { LeaveGuard } from '../../ui/LeaveGuard';
import { Panel } from '../../ui/Panel';
import { checkWholeNumber } from '../licences/wording';
import { draftOf, type DraftValues } from './draft';
import { ItemFields } from './ItemFields';
import { checkDecimal, quotesPath } from './labels';
import { Totals } from './Totals';
import { usePricing } from './use-pricing';

const createMutation = graphql`
  mutation QuoteFormCreateMutation($input: QuoteCreateInput!) {
    saved: quoteCreate(input: $input) {
      quote {
        uuid
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const updateMutation = graphql`
  mutation QuoteFormUpdateMutation($input: QuoteUpdateInput!) {
    saved: quoteUpdate(input: $input) {
      quote {
        uuid
        ...QuoteSheet_quote
      }
      userErrors {
        field
        message
      }
    }
  }
`;

type Saved = QuoteFormCreateMutation['response'];

/** Values with no input of their own. An error set at one would be neither shown nor cleared. */
const UNTYPED = /^(leadId|items(\.\d+(\.slug)?)?)$/;

/** Makes their refusals the whole form's. */
function placed({ saved }: Saved): Saved {
  const userErrors = saved.userErrors.map((error) =>
    UNTYPED.test(error.field ?? '') ? { ...error, field: null } : error,
  );
  return { saved: { ...saved, userErrors } };
}

interface QuoteFormProps {
  /** Of the draft that is being edited. */
  quoteId: string | undefined;
  /** Null for the provider. */
  sellerId: string | null;
  initial: DraftValues;
  customers: readonly { value: string; label: string }[];
  priceList: ComponentProps<typeof ItemFields>['priceList'];
}

export function QuoteForm({
  quoteId,
  sellerId,
  initial,
  customers,
  priceList,
}: QuoteFormProps): ReactNode {
  const workspace = useWorkspace();
  const form = useForm({ defaultValues: initial });
  useWatch({ control: form.control });
  const values = form.getValues();
  const { pricing, problem } = usePricing(values);
  const [savedUuid, setSavedUuid] = useState<string>();
  const [create, isCreating] = useMutation<QuoteFormCreateMutation>(createMutation);
  const [update, isUpdating] = useMutation<QuoteFormUpdateMutation>(updateMutation);
  if (savedUuid) return <Navigate to={workspace.path(`quotes/${savedUuid}`)} replace />;
  const save = (given: DraftValues): void => {
    const { onCompleted, onError } = showingErrorsIn(form, ({ saved }: Saved) =>
      setSavedUuid(saved.quote?.uuid),
    );
    const callbacks = { onError, onCompleted: (response: Saved) => onCompleted(placed(response)) };
    if (quoteId)
      update({ variables: { input: { id: quoteId, draft: draftOf(given) } }, ...callbacks });
    else
      create({
        variables: { input: { companyId: sellerId, draft: draftOf(given) } },
        ...callbacks,
      });
  };
  const { currency, discountPercent, taxPercent } = values;
  const decimal = { inputMode: 'decimal' } as const;
  return (
    <Form form={form} onSubmit={save}>
      <Grid templateColumns="minmax(0, 1fr) 18rem" gap="4" alignItems="start" maxW="7xl">
        <Stack gap="4">
          <Panel title="Customer">
            <SimpleGrid columns={2} gap="4">
              <SelectField
                name="customerId"
                label="Company"
                placeholder="A new company"
                options={customers}
              />
              {values.customerId ? (
                <span />
              ) : (
                <TextField
                  name="customerName"
                  label="Company name"
                  required
                  hint="It is created when the quote is accepted."
                />
              )}
              <TextField name="contactName" label="Contact name" required />
              <TextField
                name="contactEmail"
                label="Contact email"
                required
                input={{ type: 'email' }}
                hint={!values.customerId && 'They become the new company’s admin.'}
              />
            </SimpleGrid>
          </Panel>
          <Panel title="Items">
            <ItemFields priceList={priceList} amounts={pricing?.lines} currency={currency} />
            <Text color="fg.muted" fontSize="xs" mt="3">
              A quote with a licence states all of it, and extends its term. One without adds to
              what the company has.
            </Text>
          </Panel>
          <Panel title="Terms">
            <SimpleGrid columns={3} gap="4" mb="4">
              <TextField
                name="termMonths"
                label="Term in months"
                required
                validate={checkWholeNumber}
                input={{ inputMode: 'numeric' }}
              />
              <TextField
                name="discountPercent"
                label="Discount %"
                validate={checkDecimal(3)}
                input={decimal}
              />
              <TextField
                name="taxPercent"
                label="Tax %"
                validate={checkDecimal(3)}
                input={decimal}
              />
              <TextField name="validUntil" label="Valid until" required input={{ type: 'date' }} />
              <SelectField
                name="currency"
                label="Currency"
                options={['USD', 'GBP'].map((value) => ({ value, label: value }))}
              />
              {currency === 'GBP' && (
                <TextField
                  name="exchangeRate"
                  label="Pounds for a dollar"
                  validate={checkDecimal(6)}
                  input={{ ...decimal, placeholder: pricing?.exchangeRate ?? '' }}
                  hint="Leave it empty for the day’s rate."
                />
              )}
            </SimpleGrid>
            <TextAreaField name="notes" label="Notes for the customer" />
          </Panel>
        </Stack>
        <Panel title="Summary" position="sticky" top="4">
          <Stack gap="4">
            <Box aria-live="polite" minH="24">
              {pricing && (
                <Totals
                  pricing={pricing}
                  terms={{
                    currency,
                    discountPercent: discountPercent || '0',
                    taxPercent: taxPercent || '0',
                  }}
                />
              )}
              {problem && <Text color="high.fg">{problem}</Text>}
            </Box>
            <Button type="submit" size="sm" colorPalette="brand" loading={isCreating || isUpdating}>
              Save draft
            </Button>
            <Button asChild size="sm" variant="outline">
              <Link to={quotesPath(workspace)}>Cancel</Link>
            </Button>
          </Stack>
        </Panel>
      </Grid>
      {form.formState.isDirty && (
        <LeaveGuard title="Are you sure?">Your changes have not been saved.</LeaveGuard>
      )}
    </Form>
  );
}

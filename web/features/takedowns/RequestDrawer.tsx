import { Box, Button, List, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link } from 'react-router';
import type { RequestDrawer_company$key } from '../../__generated__/RequestDrawer_company.graphql';
import type { RequestDrawerMutation } from '../../__generated__/RequestDrawerMutation.graphql';
import type { RequestDrawerRiskMutation } from '../../__generated__/RequestDrawerRiskMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { defang } from '../../ui/defang';
import { TextAreaField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { toastSuccess } from '../../ui/toasts';
import { DrawerForm } from './DrawerForm';
import { NOTES_LABEL } from './notes';
import { NO_CREDITS, NOT_LICENSED } from './TakedownUpsell';

const fragment = graphql`
  fragment RequestDrawer_company on Company {
    id
    uuid
    takedownCredits {
      remaining
      isLicensed
    }
  }
`;

const mutation = graphql`
  mutation RequestDrawerMutation($input: TakedownRequestInput!) {
    takedownRequest(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const riskMutation = graphql`
  mutation RequestDrawerRiskMutation($input: RiskTakedownRequestInput!) {
    riskTakedownRequest(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

interface RequestDrawerProps {
  company: RequestDrawer_company$key;
  /** The risk that it is requested from, and the address that this suggests. */
  risk?: { id: string; url: string };
  onRequested: () => void;
  onClose: () => void;
}

export default function RequestDrawer({
  company,
  risk,
  onRequested,
  onClose,
}: RequestDrawerProps): ReactNode {
  const {
    id: companyId,
    uuid: companyUuid,
    takedownCredits: credits,
  } = useFragment(fragment, company);
  const { viewer, can, path } = useWorkspace();
  const form = useForm({ defaultValues: { url: defang(risk?.url ?? ''), notes: '' } });
  const [request, isRequesting] = useMutation<RequestDrawerMutation>(mutation);
  const [requestForRisk, isRequestingForRisk] =
    useMutation<RequestDrawerRiskMutation>(riskMutation);
  const send = ({ url, notes }: { url: string; notes: string }): void => {
    const additionalInformation = notes.trim() ? [{ label: NOTES_LABEL, value: notes.trim() }] : [];
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess('Takedown requested');
      onRequested();
      onClose();
    });
    if (!risk) {
      request({ variables: { input: { companyId, url, additionalInformation } }, ...callbacks });
      return;
    }
    // Left as it was, the risk's own address is used, letter for letter.
    const changedUrl = url === defang(risk.url) ? undefined : url;
    const input = { riskId: risk.id, url: changedUrl, additionalInformation };
    requestForRisk({ variables: { input }, ...callbacks });
  };
  const remaining = credits?.remaining ?? null;
  return (
    <DrawerForm
      title="Takedown Request"
      action="Send Request"
      form={form}
      isSending={isRequesting || isRequestingForRisk}
      isDisabled={remaining === 0}
      onSend={send}
      onClose={onClose}
    >
      {remaining === 0 && (
        <Notice
          tone="warning"
          title={credits?.isLicensed ? NO_CREDITS : NOT_LICENSED}
          actions={
            viewer.isAdmin &&
            credits?.isLicensed &&
            can('companies:update') && (
              <Button asChild size="xs" variant="outline">
                <Link to={path('settings/takedowns', companyUuid)}>Give credits</Link>
              </Button>
            )
          }
        />
      )}
      <TextField
        name="url"
        label="URL"
        required
        input={{ fontFamily: 'mono', spellCheck: false, placeholder: 'https://example.com/login' }}
        hint="The page or domain to take down, defanged or not. It cannot be changed afterwards."
      />
      <TextAreaField
        name="notes"
        label="Notes"
        rows={4}
        hint="How you came across it, and who has been affected."
      />
      <Box p="4" bg="bg.subtle" borderWidth="1px" rounded="lg">
        <Text fontWeight="semibold">What happens next</Text>
        <List.Root as="ol" mt="2" ps="5" gap="1" color="fg.muted">
          <List.Item>The site is visited, and evidence is kept of what is there.</List.Item>
          <List.Item>Staff review that, and write to the registrar and the host.</List.Item>
          <List.Item>The site is checked until it is gone, and watched afterwards.</List.Item>
        </List.Root>
        {remaining !== null && remaining > 0 && (
          <Text mt="3">
            This uses 1 of {countOf(remaining, 'available credit')}. Deleting the request while it
            is open returns it.
          </Text>
        )}
      </Box>
    </DrawerForm>
  );
}

import { Badge, Box, Flex, Link, Stack, Text } from '@chakra-ui/react';
import { ExternalLink, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  AccreditationsPanel_states$data,
  AccreditationsPanel_states$key,
} from '../../../__generated__/AccreditationsPanel_states.graphql';
import { TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { formatDate, titleCase } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import type { Callbacks, MutationResponse } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';

type State = AccreditationsPanel_states$data[number];
type Evidence = { url: string; expiresOn: string };

/** Stores an entry, or removes it with null. */
export type Accredit = (
  entry: { accreditation: State['accreditation']; evidence: Evidence | null },
  callbacks: Callbacks<MutationResponse>,
) => void;

const PALETTES = {
  VERIFIED: 'low',
  ACTIVE: 'low',
  SELF_DECLARED: 'medium',
  EXPIRED: 'critical',
  UNKNOWN: 'unset',
};

const fragment = graphql`
  fragment AccreditationsPanel_states on SupplierAccreditation @relay(plural: true) {
    accreditation
    label
    status
    reason
    url
    expiresOn
    isOwn
  }
`;

interface EditingProps {
  /** Left out for someone who may not enter any. */
  accredit?: Accredit;
  isSaving: boolean;
}

function EvidenceDrawer({
  state,
  accredit,
  isSaving,
  onClose,
}: EditingProps & { state: State; onClose: () => void }): ReactNode {
  const { revalidate } = useRevalidator();
  const { accreditation, label, isOwn, url, expiresOn } = state;
  const form = useForm<Evidence>({
    defaultValues: { url: (isOwn && url) || '', expiresOn: (isOwn && expiresOn) || '' },
  });
  const save = (evidence: Evidence | null): void =>
    accredit?.(
      { accreditation, evidence },
      showingErrorsIn(form, () => {
        onClose();
        void revalidate();
      }),
    );
  return (
    <FormDrawer
      title={label}
      mode={isOwn ? 'update' : 'create'}
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
      deletion={
        isOwn
          ? { question: `Remove the entry for ${label}?`, onDelete: () => save(null) }
          : undefined
      }
    >
      <TextField
        name="url"
        label="Link"
        required
        hint="The certificate, or its entry in a register."
        input={{ placeholder: 'https://', spellCheck: false }}
      />
      <TextField
        name="expiresOn"
        label="Expires on"
        required
        input={{ type: 'date', max: '9999-12-31' }}
      />
    </FormDrawer>
  );
}

export function AccreditationsPanel({
  states: statesKey,
  ...editing
}: EditingProps & { states: AccreditationsPanel_states$key }): ReactNode {
  const states = useFragment(fragment, statesKey);
  const [edited, edit] = useState<State>();
  return (
    <Panel title="Accreditations">
      <Stack as="ul" gap="2.5">
        {states.map((state) => {
          const { label, status, reason, url, expiresOn } = state;
          const until =
            expiresOn &&
            `${status === 'EXPIRED' ? 'Expired on' : 'Until'} ${formatDate(expiresOn)}. `;
          return (
            <Flex as="li" key={label} gap="2" align="center">
              <Box flex="1" minW="0">
                {url ? (
                  <Link href={url} target="_blank" rel="noopener noreferrer" fontWeight="medium">
                    {label} <ExternalLink size={11} />
                  </Link>
                ) : (
                  <Text fontWeight="medium">{label}</Text>
                )}
                <Text color="fg.muted" fontSize="xs" title={reason} truncate>
                  {until}
                  {reason}
                </Text>
              </Box>
              <Badge colorPalette={PALETTES[status]} variant="surface">
                {titleCase(status)}
              </Badge>
              {editing.accredit && (
                <IconAction size="2xs" label={`Enter ${label}`} onClick={() => edit(state)}>
                  <Pencil />
                </IconAction>
              )}
            </Flex>
          );
        })}
      </Stack>
      {edited && <EvidenceDrawer {...editing} state={edited} onClose={() => edit(undefined)} />}
    </Panel>
  );
}

import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { NotesPanel_takedown$key } from '../../../__generated__/NotesPanel_takedown.graphql';
import { defangWithin } from '../../../ui/defang';
import { Facts, LongText } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { DeleteMediaButton } from '../../media/DeleteMediaButton';
import { FileLink } from '../../media/FileLink';
import { MediaUpload } from '../../media/MediaUpload';
import { NOTES_LABEL } from '../notes';
import { useRights } from './rights';
import { TextDrawer } from './TextDrawer';

const fragment = graphql`
  fragment NotesPanel_takedown on Takedown {
    id
    uuid
    host
    additionalInformation {
      label
      value
    }
    attachments {
      id
      ...FileLink_media
      ...DeleteMediaButton_media
    }
  }
`;

/** What people add: their notes, and such files as the phishing mail or a registrar's answer. */
export function NotesPanel({ takedown }: { takedown: NotesPanel_takedown$key }): ReactNode {
  const {
    id,
    uuid,
    host,
    additionalInformation: facts,
    attachments,
  } = useFragment(fragment, takedown);
  const { mayEdit, mayUpload } = useRights();
  const { revalidate } = useRevalidator();
  const [isEditing, setEditing] = useState(false);
  const notes = facts.find(({ label }) => label === NOTES_LABEL);
  const withNotes = (value: string): typeof facts => [
    ...(value.trim() ? [{ label: NOTES_LABEL, value }] : []),
    ...facts.filter((fact) => fact !== notes),
  ];
  const edit = mayEdit && (
    <Button size="xs" variant="outline" onClick={() => setEditing(true)}>
      <Pencil /> Edit notes
    </Button>
  );
  return (
    <Panel title="Additional Information" action={edit}>
      <Stack gap="3">
        {facts.length > 0 ? (
          <Facts
            facts={facts.map(({ label, value }) => [
              label,
              <LongText text={defangWithin(value, host)} />,
            ])}
          />
        ) : (
          <Text color="fg.muted">No notes.</Text>
        )}
        {attachments.map((media) => (
          <Flex key={media.id} align="center" justify="space-between" gap="2">
            <FileLink media={media} />
            {mayUpload && <DeleteMediaButton media={media} />}
          </Flex>
        ))}
        {mayUpload && (
          <MediaUpload
            resource="takedown"
            resourceUuid={uuid}
            collection="attachments"
            onUploaded={() => void revalidate()}
          />
        )}
      </Stack>
      {isEditing && (
        <TextDrawer
          label={NOTES_LABEL}
          text={notes?.value ?? ''}
          inputOf={(text) => ({ id, additionalInformation: withNotes(text) })}
          onClose={() => setEditing(false)}
        />
      )}
    </Panel>
  );
}

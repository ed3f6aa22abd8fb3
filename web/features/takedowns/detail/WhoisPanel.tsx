import { Button, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { WhoisPanel_takedown$key } from '../../../__generated__/WhoisPanel_takedown.graphql';
import { defangWithin } from '../../../ui/defang';
import { CodeBlock } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { ReadOnlyMark } from './ReadOnlyMark';
import { useRights } from './rights';
import { TextDrawer } from './TextDrawer';

const fragment = graphql`
  fragment WhoisPanel_takedown on Takedown {
    id
    host
    status
    whois
  }
`;

export function WhoisPanel({ takedown }: { takedown: WhoisPanel_takedown$key }): ReactNode {
  const { id, host, status, whois } = useFragment(fragment, takedown);
  const { mayAdvance } = useRights();
  const [isEditing, setEditing] = useState(false);
  const edit = mayAdvance && (
    <Button size="xs" variant="outline" aria-label="Edit WHOIS" onClick={() => setEditing(true)}>
      <Pencil /> Edit
    </Button>
  );
  return (
    <Panel title="WHOIS" action={status === 'FINISHED' ? <ReadOnlyMark /> : edit}>
      {whois ? (
        <CodeBlock label="WHOIS" code={defangWithin(whois, host)} />
      ) : (
        <Text color="fg.muted">
          No registration record yet. It is filled in from RDAP, or by staff.
        </Text>
      )}
      {isEditing && (
        <TextDrawer
          label="WHOIS"
          text={whois ?? ''}
          inputOf={(text) => ({ id, whois: text })}
          onClose={() => setEditing(false)}
        />
      )}
    </Panel>
  );
}

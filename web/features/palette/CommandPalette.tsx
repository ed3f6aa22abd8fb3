import { Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { Destinations } from '../../ui/Destinations';
import { Modal } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { matching } from './matching';
import { screensFor } from './screens';
import { LEAST_LENGTH, useRecords } from './use-records';

const MOST_SCREENS = 6;

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const search = text.trim();
  const screens = matching(screensFor(useWorkspace()), search);
  const records = useRecords(search);
  const groups = [
    { heading: 'Screens', destinations: search ? screens.slice(0, MOST_SCREENS) : screens },
    ...records.groups,
  ];
  const count = groups.flatMap(({ destinations }) => destinations).length;

  function status(): string {
    if (search.length < LEAST_LENGTH)
      return `Type ${LEAST_LENGTH} characters to search assets, risks, people, suppliers and CVEs too.`;
    if (records.isSearching) return 'Searching…';
    if (records.problem) return `Only screens were searched: ${records.problem}`;
    return count === 0 ? 'No Matches Found' : countOf(count, 'result');
  }

  return (
    <Modal title="Go to" size="lg" onClose={onClose} initialFocusEl={() => input.current}>
      <Destinations
        label="Results"
        prompt="Search for anything"
        text={text}
        onType={setText}
        groups={groups}
        inputRef={input}
        onDone={onClose}
      >
        <Text role="status" px="3" color="fg.muted" fontSize="xs">
          {status()}
        </Text>
      </Destinations>
    </Modal>
  );
}

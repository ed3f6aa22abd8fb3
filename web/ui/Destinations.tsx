import { Box, Flex, Input, Stack, Text } from '@chakra-ui/react';
import { useId, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { useNavigate } from 'react-router';

export interface Destination {
  name: string;
  to: string;
  /** Follows the name, in a quieter colour. */
  context?: string;
  /** At the end of the row. */
  detail?: ReactNode;
}

export interface DestinationGroup {
  heading?: string;
  destinations: Destination[];
}

interface DestinationsProps {
  /** Names the list. */
  label: string;
  prompt: string;
  text: string;
  onType: (text: string) => void;
  groups: DestinationGroup[];
  /** Shown under the list, or in its place. */
  children?: ReactNode;
  inputRef: Ref<HTMLInputElement>;
  onDone: () => void;
}

/** A search box over a list of places to go, which the arrow keys and Enter work. */
export function Destinations(props: DestinationsProps): ReactNode {
  const { label, prompt, text, onType, groups, inputRef, onDone, children } = props;
  const id = useId();
  const navigate = useNavigate();
  // By address, so that results which arrive late do not move the choice.
  const [chosen, setChosen] = useState<string>();
  const all = groups.flatMap(({ destinations }) => destinations);
  const index = Math.max(
    0,
    all.findIndex(({ to }) => to === chosen),
  );
  const current = all[index];

  const go = (destination: Destination | undefined): void => {
    if (!destination) return;
    onDone();
    void navigate(destination.to);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') go(current);
    else if (event.key === 'ArrowDown') setChosen((all[index + 1] ?? all[0])?.to);
    else if (event.key === 'ArrowUp') setChosen(all.at(index - 1)?.to);
    else return;
    event.preventDefault();
  };
  const option = (destination: Destination): ReactNode => (
    <Flex
      key={destination.to}
      id={destination === current ? `${id}-current` : undefined}
      role="option"
      aria-selected={destination === current}
      ref={destination === current ? (row) => row?.scrollIntoView({ block: 'nearest' }) : undefined}
      px="3"
      minH="9"
      gap="3"
      align="center"
      rounded="md"
      cursor="pointer"
      _selected={{ bg: 'bg.muted' }}
      onMouseMove={() => setChosen(destination.to)}
      onClick={() => go(destination)}
    >
      <Text flex="1" truncate>
        {destination.name}{' '}
        <Text as="span" ms="1" color="fg.muted">
          {destination.context}
        </Text>
      </Text>
      {destination.detail}
    </Flex>
  );

  return (
    <Stack gap="3">
      <Input
        ref={inputRef}
        role="combobox"
        aria-label={prompt}
        aria-expanded={all.length > 0}
        aria-controls={id}
        aria-activedescendant={current && `${id}-current`}
        placeholder={prompt}
        autoComplete="off"
        maxLength={255}
        value={text}
        onChange={(event) => {
          onType(event.target.value);
          setChosen(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <Box
        id={id}
        role="listbox"
        aria-label={label}
        hidden={all.length === 0}
        maxH="96"
        overflowY="auto"
      >
        {groups
          .filter(({ destinations }) => destinations.length > 0)
          .map(({ heading = label, destinations }) => (
            <div key={heading} role="group" aria-label={heading}>
              {heading !== label && (
                <Text
                  aria-hidden
                  px="3"
                  pt="2"
                  pb="1"
                  fontSize="xs"
                  fontWeight="medium"
                  color="fg.muted"
                >
                  {heading}
                </Text>
              )}
              {destinations.map(option)}
            </div>
          ))}
      </Box>
      {children}
    </Stack>
  );
}

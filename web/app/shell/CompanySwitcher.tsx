import { Flex, Input, Stack, Text } from '@chakra-ui/react';
import {
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { useNavigate } from 'react-router';
import type { CompanySwitcherQuery } from '../../__generated__/CompanySwitcherQuery.graphql';
import { ScoreBadge } from '../../ui/badges';
import { Modal } from '../../ui/dialogs';
import { Empty, Loading } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { useWorkspace } from '../workspace';

const companiesQuery = graphql`
  query CompanySwitcherQuery($search: String) {
    companies(first: 50, filter: { search: $search }) {
      nodes {
        uuid
        name
        hasDataAccess
        threatScore {
          grade
          value
        }
      }
    }
  }
`;

function CompanySearch({
  inputRef,
  onDone,
}: {
  inputRef: RefObject<HTMLInputElement | null>;
  onDone: () => void;
}): ReactNode {
  const { viewer } = useWorkspace();
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [position, setPosition] = useState(0);
  const search = useDeferredValue(useDebounced(text.trim()));
  const { companies } = useLazyLoadQuery<CompanySwitcherQuery>(
    companiesQuery,
    { search },
    { fetchPolicy: 'store-and-network' },
  );
  useEffect(() => inputRef.current?.focus(), [inputRef]);

  const options = [
    ...(viewer.isAdmin ? [{ name: 'All companies', to: '/', detail: null }] : []),
    ...(companies?.nodes ?? []).map(({ uuid, name, hasDataAccess, threatScore }) => ({
      name,
      to: `/company/${uuid}`,
      detail: hasDataAccess ? (
        <ScoreBadge score={threatScore} />
      ) : (
        <Text color="fg.muted">Restricted</Text>
      ),
    })),
    // Narrowed here too, so that Enter never opens a result of the text typed before.
  ].filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()));
  const current = Math.min(position, options.length - 1);
  const choose = (to: string | undefined): void => {
    if (!to) return;
    onDone();
    void navigate(to);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') choose(options[current]?.to);
    else if (event.key === 'ArrowDown') setPosition((current + 1) % options.length || 0);
    else if (event.key === 'ArrowUp')
      setPosition((current + options.length - 1) % options.length || 0);
    else return;
    event.preventDefault();
  };

  return (
    <Stack gap="3">
      <Input
        ref={inputRef}
        role="combobox"
        aria-label="Search companies"
        aria-expanded={options.length > 0}
        aria-controls="company-options"
        aria-activedescendant={current >= 0 ? `company-option-${current}` : undefined}
        placeholder="Search companies"
        maxLength={255}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setPosition(0);
        }}
        onKeyDown={onKeyDown}
      />
      {options.length === 0 && <Empty title="No Matches Found" />}
      <Stack
        id="company-options"
        role="listbox"
        aria-label="Companies"
        hidden={options.length === 0}
        gap="0.5"
        maxH="80"
        overflowY="auto"
      >
        {options.map(({ name, to, detail }, index) => (
          <Flex
            key={to}
            id={`company-option-${index}`}
            role="option"
            aria-selected={index === current}
            ref={
              index === current
                ? (option) => option?.scrollIntoView({ block: 'nearest' })
                : undefined
            }
            px="3"
            minH="10"
            gap="3"
            align="center"
            justify="space-between"
            rounded="md"
            cursor="pointer"
            _selected={{ bg: 'bg.muted' }}
            onMouseMove={() => setPosition(index)}
            onClick={() => choose(to)}
          >
            <Text truncate>{name}</Text>
            {detail}
          </Flex>
        ))}
      </Stack>
    </Stack>
  );
}

export function CompanySwitcher({
  isOpen,
  onOpenChange,
}: {
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  const isAvailable = !useWorkspace().viewer.vipPersonUuid;
  useEffect(() => {
    const listen = (event: globalThis.KeyboardEvent): void => {
      if (!isAvailable || !event.ctrlKey || event.code !== 'Space') return;
      event.preventDefault();
      onOpenChange(true);
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [isAvailable, onOpenChange]);
  if (!isOpen) return null;
  const close = (): void => onOpenChange(false);
  return (
    <Modal title="Switch Company" onClose={close} initialFocusEl={() => inputRef.current}>
      <Loading>
        <CompanySearch inputRef={inputRef} onDone={close} />
      </Loading>
    </Modal>
  );
}

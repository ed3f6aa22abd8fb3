import { Text } from '@chakra-ui/react';
import {
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { CompanySwitcherQuery } from '../../__generated__/CompanySwitcherQuery.graphql';
import { ScoreBadge } from '../../ui/badges';
import { Destinations } from '../../ui/Destinations';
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
  const [text, setText] = useState('');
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
  return (
    <Destinations
      label="Companies"
      prompt="Search companies"
      text={text}
      onType={setText}
      groups={[{ destinations: options }]}
      inputRef={inputRef}
      onDone={onDone}
    >
      {options.length === 0 && <Empty title="No Matches Found" />}
    </Destinations>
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
    const listen = (event: KeyboardEvent): void => {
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

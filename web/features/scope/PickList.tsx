import {
  Button,
  Flex,
  Heading,
  Input,
  InputGroup,
  SimpleGrid,
  Stack,
  Tag,
  Text,
} from '@chakra-ui/react';
import { Plus, Search } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Tick } from '../../ui/fields';
import { SaveBar } from '../../ui/Form';
import { LeaveGuard } from '../../ui/LeaveGuard';
import { Panel } from '../../ui/Panel';

interface Choice {
  readonly name: string;
  readonly category?: string;
}

interface PickListProps {
  /** In the plural. */
  noun: string;
  choices: readonly Choice[];
  saved: readonly string[];
  /** Names that are offered above the list. */
  suggestions?: { title: string; names: readonly string[] };
  /** Whether a name that is not among the choices can be added. */
  takesOwn?: boolean;
  mayChange: boolean;
  isSaving: boolean;
  onSave: (names: readonly string[], onSaved: () => void) => void;
}

function holds(names: readonly string[], name: string): boolean {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

function AddButton({ name, onAdd }: { name: string; onAdd: (name: string) => void }): ReactNode {
  return (
    <Button
      size="xs"
      variant="outline"
      maxW="full"
      aria-label={`Add ${name}`}
      onClick={() => onAdd(name)}
    >
      <Plus /> <Text truncate>{name}</Text>
    </Button>
  );
}

function Choices({
  choices,
  chosen,
  onToggle,
}: {
  choices: readonly Choice[];
  chosen: readonly string[];
  onToggle: (name: string) => void;
}): ReactNode {
  const categories = [...new Set(choices.map(({ category }) => category))].sort();
  return categories.map((category = '') => (
    <Stack key={category} gap="2">
      {category && (
        <Heading as="h3" size="xs" color="fg.muted">
          {category}
        </Heading>
      )}
      <SimpleGrid
        templateColumns="repeat(auto-fill, minmax(13rem, 1fr))"
        gap="2.5"
        alignItems="start"
      >
        {choices
          .filter((choice) => (choice.category ?? '') === category)
          .map(({ name }) => (
            <Tick key={name} checked={holds(chosen, name)} onChange={() => onToggle(name)}>
              {name}
            </Tick>
          ))}
      </SimpleGrid>
    </Stack>
  ));
}

/** Any number of names from a long list, which are saved together. */
export function PickList(props: PickListProps): ReactNode {
  const { noun, choices, saved, suggestions, takesOwn, mayChange, isSaving, onSave } = props;
  const [draft, setDraft] = useState<readonly string[]>();
  const [search, setSearch] = useState('');
  const chosen = draft ?? saved;
  const isModified = chosen.length !== saved.length || chosen.some((name) => !holds(saved, name));
  const toggle = (name: string): void =>
    setDraft(
      holds(chosen, name) ? chosen.filter((other) => !holds([name], other)) : [...chosen, name],
    );

  const typed = search.trim();
  const matches = choices.filter(({ name, category = '' }) =>
    `${name} ${category}`.toLowerCase().includes(typed.toLowerCase()),
  );
  const exact = choices.find(({ name }) => holds([name], typed));
  const own = takesOwn && !exact && !holds(chosen, typed) ? typed : '';
  const suggested = suggestions?.names.filter((name) => !holds(chosen, name)) ?? [];
  const addTyped = (name: string): void => {
    if (!holds(chosen, name)) toggle(name);
    setSearch('');
  };
  const pickOnEnter = (event: KeyboardEvent): void => {
    const only = matches.length > 1 ? undefined : (matches[0]?.name ?? own);
    const name = exact?.name ?? only;
    if (event.key === 'Enter' && name) addTyped(name);
  };
  // What was ticked while the save was under way is kept.
  const save = (): void =>
    onSave(chosen, () => setDraft((latest) => (latest === chosen ? undefined : latest)));

  return (
    <>
      <Panel title={`Your ${noun}`}>
        <Stack gap="4" asChild>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              save();
            }}
          >
            <Flex gap="2" wrap="wrap" minH="6">
              {chosen.length === 0 && <Text color="fg.muted">None chosen yet.</Text>}
              {chosen.map((name) => (
                <Tag.Root key={name} size="lg">
                  <Tag.Label>{name}</Tag.Label>
                  {mayChange && (
                    <Tag.EndElement>
                      <Tag.CloseTrigger
                        type="button"
                        cursor="pointer"
                        aria-label={`Remove ${name}`}
                        onClick={() => toggle(name)}
                      />
                    </Tag.EndElement>
                  )}
                </Tag.Root>
              ))}
            </Flex>
            {mayChange && <SaveBar isModified={isModified} isSaving={isSaving} />}
          </form>
        </Stack>
      </Panel>
      {mayChange && suggested.length > 0 && (
        <Panel title={suggestions?.title}>
          <Flex gap="2" wrap="wrap">
            {suggested.map((name) => (
              <AddButton key={name} name={name} onAdd={toggle} />
            ))}
          </Flex>
        </Panel>
      )}
      {mayChange && (
        <Panel>
          <Stack gap="5">
            <InputGroup startElement={<Search size={15} />} maxW="sm">
              <Input
                type="search"
                size="sm"
                maxLength={255}
                aria-label={`Search ${noun}`}
                placeholder={takesOwn ? 'Search, or type one that is not listed' : `Search ${noun}`}
                value={search}
                onChange={({ target }) => setSearch(target.value)}
                onKeyDown={pickOnEnter}
              />
            </InputGroup>
            <Stack gap="5" maxH="26rem" overflowY="auto" position="relative" p="1" m="-1">
              <Choices choices={matches} chosen={chosen} onToggle={toggle} />
              {matches.length === 0 && !own && <Text color="fg.muted">No Matches Found</Text>}
              {own && (
                <Flex gap="3" align="center" wrap="wrap">
                  <AddButton name={own} onAdd={addTyped} />
                  <Text color="fg.muted">It is not listed, so only this company will have it.</Text>
                </Flex>
              )}
            </Stack>
          </Stack>
        </Panel>
      )}
      {isModified && (
        <LeaveGuard title="Are you sure?">Your changes have not been saved.</LeaveGuard>
      )}
    </>
  );
}

import { Flex, Input, Text } from '@chakra-ui/react';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import {
  drawnBranches,
  keepLayout,
  MAX_DRAWN,
  openedAtFirst,
  recallLayout,
  withClosed,
  withOpened,
  type Opened,
} from './folding';
import { GraphCanvas } from './GraphCanvas';
import { SelectionPanel } from './SelectionPanel';
import type { Branch, Tree } from './tree';

interface ExplorerProps {
  tree: Tree;
  /** Which graph this is, with its filters: what was left open is kept under this name. */
  viewName: string;
  showsDetails: boolean;
}

function neighbourOf(tree: Tree, branch: Branch | undefined, key: string): Branch | undefined {
  if (!branch) return tree.root.children[0];
  const siblings = (branch.parent ?? tree.root).children;
  const index = siblings.indexOf(branch);
  const moves: Record<string, Branch | undefined> = {
    ArrowUp: siblings[index - 1],
    ArrowDown: siblings[index + 1],
    ArrowLeft: branch.parent,
    ArrowRight: branch.children[0],
  };
  return moves[key] ?? branch;
}

/** The graph, with what is open and what is selected in it. Give it a new key for a new view. */
export function Explorer({ tree, viewName, showsDetails }: ExplorerProps): ReactNode {
  const [chosen, setChosen] = useState(() => recallLayout(viewName));
  const opened = useMemo(
    () =>
      chosen && drawnBranches(tree, chosen).length <= MAX_DRAWN ? chosen : openedAtFirst(tree),
    [tree, chosen],
  );
  const [selectedKey, setSelectedKey] = useState('');
  const selected = tree.byKey.get(selectedKey);
  const [search, setSearch] = useState('');
  const matches = useMemo(() => {
    const text = search.trim().toLowerCase();
    const isMatch = ({ node }: Branch): boolean =>
      `${node?.label ?? ''} ${node?.detail ?? ''}`.toLowerCase().includes(text);
    return text ? [...tree.byKey.values()].filter(isMatch) : [];
  }, [tree, search]);

  const open = (next: Opened): void => {
    setChosen(next);
    keepLayout(viewName, next);
  };
  const select = (branch: Branch | undefined): void => {
    if (branch?.parent) open(withOpened(tree, opened, branch.parent));
    setSelectedKey(branch?.key ?? '');
  };
  const toggle = (branch: Branch): void =>
    open(opened.has(branch.key) ? withClosed(opened, branch) : withOpened(tree, opened, branch));
  const onPick = (key = ''): void => {
    const branch = tree.byKey.get(key);
    if (branch && (branch === selected || !opened.has(key))) toggle(branch);
    setSelectedKey(key);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key.startsWith('Arrow')) select(neighbourOf(tree, selected, event.key));
    else if (event.key === 'Enter' && selected) toggle(selected);
    else if (event.key === 'Escape') select(undefined);
    else return;
    event.preventDefault();
  };

  if (tree.root.children.length === 0) {
    return (
      <Panel>
        <Empty
          title="No assets found"
          hint="Nothing is left with these filters. Turn one back on to see more."
        />
      </Panel>
    );
  }
  const position = selected ? matches.indexOf(selected) : -1;
  return (
    <Panel flush>
      <SelectionPanel branch={selected} onSelect={select} />
      <Flex h="max(26rem, calc(100vh - 16rem))" position="relative">
        <GraphCanvas {...{ tree, viewName, opened, selected, showsDetails, onPick, onKeyDown }} />
        <Flex
          as="form"
          role="search"
          position="absolute"
          top="3"
          right="3"
          direction="row-reverse"
          gap="2"
          align="center"
          onSubmit={(event) => {
            event.preventDefault();
            select(matches[(position + 1) % matches.length]);
          }}
        >
          <Input
            size="sm"
            w="56"
            bg="bg.panel"
            aria-label="Find an asset"
            placeholder="Find an asset"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          {search.trim() && (
            <Text
              role="status"
              fontSize="xs"
              color="fg.muted"
              bg="bg.panel"
              px="2"
              py="1"
              rounded="md"
            >
              {matches.length === 0
                ? 'No Matches Found'
                : position < 0
                  ? `${countOf(matches.length, 'match', 'matches')}: press Enter`
                  : `${formatNumber(position + 1)} of ${formatNumber(matches.length)}`}
            </Text>
          )}
        </Flex>
      </Flex>
    </Panel>
  );
}

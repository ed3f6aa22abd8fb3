import { Breadcrumb, Button, Flex, HStack, Text } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { UUID } from '../../app/scope';
import { useWorkspace } from '../../app/workspace';
import { SeverityBadge } from '../../ui/badges';
import { countOf } from '../../ui/format';
import { nameOf, TYPE_LABELS } from './drawing';
import { pathTo, type Branch } from './tree';

/** The chain to the selected node, and where to go from it. */
export function SelectionPanel({
  branch,
  onSelect,
}: {
  branch: Branch | undefined;
  onSelect: (branch: Branch) => void;
}): ReactNode {
  const { path } = useWorkspace();
  const node = branch?.node;
  return (
    <Flex
      minH="12"
      px="4"
      py="1.5"
      gap="4"
      align="center"
      borderBottomWidth="1px"
      aria-live="polite"
    >
      {!branch && (
        <Text color="fg.muted">
          Select an asset to see what leads to it. Select it again to open or close it.
        </Text>
      )}
      {branch && (
        <Breadcrumb.Root aria-label="Chain" minW="0">
          <Breadcrumb.List flexWrap="wrap">
            {pathTo(branch.parent)
              .filter((step) => step.node)
              .map((step) => (
                <Fragment key={step.key}>
                  <Breadcrumb.Item>
                    <Breadcrumb.Link as="button" cursor="pointer" onClick={() => onSelect(step)}>
                      {nameOf(step)}
                    </Breadcrumb.Link>
                  </Breadcrumb.Item>
                  <Breadcrumb.Separator />
                </Fragment>
              ))}
            <Breadcrumb.Item>
              <Breadcrumb.CurrentLink fontWeight="semibold" overflowWrap="anywhere">
                {nameOf(branch)}
              </Breadcrumb.CurrentLink>
            </Breadcrumb.Item>
          </Breadcrumb.List>
        </Breadcrumb.Root>
      )}
      {branch && (
        <Text color="fg.muted" flex="1" truncate>
          {node
            ? [TYPE_LABELS[node.type], node.detail].filter(Boolean).join(' · ')
            : countOf(branch.size, 'asset')}
        </Text>
      )}
      {node && UUID.test(node.key) && (
        <HStack flexShrink="0">
          {node.severity && <SeverityBadge severity={node.severity} />}
          {node.riskCount > 0 && (
            <Button asChild size="xs" variant="outline">
              <Link to={path(`risks?affectable_uuid=${node.key}`)}>See risks</Link>
            </Button>
          )}
          <Button asChild size="xs" variant="outline">
            <Link to={path(`assets/${node.key}`)}>Open asset</Link>
          </Button>
        </HStack>
      )}
    </Flex>
  );
}
